#include "asset/mesh_build.h"

#include "asset/serial.h"
#include "core/memory.h"
#include "core/random.h"

#include <meshoptimizer.h>

#include <string.h>

#define LARGEST_NUMBER 1e15f

static bool is_sound(float value)
{
    return fabsf(value) <= LARGEST_NUMBER;
}

bool sk_floats_are_sound(const void *floats, size_t count)
{
    const float *values = floats;
    bool are_sound = true;
    for (size_t i = 0; values && i < count; i++)
        are_sound &= is_sound(values[i]);
    return are_sound;
}

static size_t float_count(const SkModelMesh *mesh, int attribute)
{
    const SkAttributeFormat *format = &sk_attribute_formats[attribute];
    bool has_floats = mesh->attributes[attribute] && format->type == SK_COMPONENT_FLOAT;
    return has_floats ? (size_t)mesh->vertex_count * (size_t)format->components : 0;
}

bool sk_mesh_check(const SkModelMesh *mesh, SkError *err)
{
    if (!mesh->positions || !mesh->vertex_count || !mesh->index_count || mesh->index_count % 3)
        return sk_fail(err, "it has no whole triangles");
    if (!mesh->joints != !mesh->weights)
        return sk_fail(err, "it has joints or weights but not both");
    for (uint32_t i = 0; i < mesh->index_count; i++) {
        if (mesh->indices[i] >= mesh->vertex_count)
            return sk_fail(err, "index %u is out of range for its %u vertices", mesh->indices[i],
                           mesh->vertex_count);
    }
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        if (!sk_floats_are_sound(mesh->attributes[i], float_count(mesh, i)))
            return sk_fail(err, "a %s is not a finite number", sk_attribute_formats[i].name);
    }
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        if (!sk_floats_are_sound(mesh->morphs[i].positions, (size_t)mesh->vertex_count * 3) ||
            !sk_floats_are_sound(mesh->morphs[i].normals, (size_t)mesh->vertex_count * 3))
            return sk_fail(err, "morph target %u holds a number that is not finite", i);
    }
    return true;
}

static void *gather_array(void *array, size_t size, const uint32_t *sources, uint32_t count)
{
    if (!array)
        return NULL;
    char *gathered = sk_alloc(count, size);
    for (size_t i = 0; i < count; i++)
        memcpy(gathered + i * size, (char *)array + sources[i] * size, size);
    free(array);
    return gathered;
}

void sk_mesh_gather(SkModelMesh *mesh, const uint32_t *sources, uint32_t count)
{
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        mesh->attributes[i] =
            gather_array(mesh->attributes[i], sk_attribute_formats[i].size, sources, count);
    }
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        SkMorphTarget *morph = &mesh->morphs[i];
        morph->positions = gather_array(morph->positions, sizeof(vec3s), sources, count);
        morph->normals = gather_array(morph->normals, sizeof(vec3s), sources, count);
    }
    mesh->vertex_count = count;
}

bool sk_mesh_add_influence(SkModelMesh *mesh, uint32_t vertex, uint16_t joint, float weight)
{
    if (!(weight > 0))
        return true;
    float *weights = mesh->weights[vertex].raw;
    int weakest = 0;
    for (int i = 1; i < SK_JOINTS_PER_VERTEX; i++)
        weakest = weights[i] < weights[weakest] ? i : weakest;
    bool had_room = weights[weakest] == 0;
    if (weight > weights[weakest]) {
        weights[weakest] = weight;
        mesh->joints[vertex].index[weakest] = joint;
    }
    return had_room;
}

/* Exporters leave NaN in the normals and UVs of degenerate faces, which is no reason to refuse. */
static void zero_unsound_attributes(SkModelMesh *mesh)
{
    for (int attribute = SK_ATTRIBUTE_NORMAL; attribute < SK_ATTRIBUTE_COUNT; attribute++) {
        float *values = mesh->attributes[attribute];
        size_t count = float_count(mesh, attribute);
        for (size_t i = 0; i < count; i++)
            values[i] = is_sound(values[i]) ? values[i] : 0;
    }
}

static void normalise_weights(SkModelMesh *mesh)
{
    for (uint32_t i = 0; mesh->weights && i < mesh->vertex_count; i++) {
        float total = glms_vec4_hadd(mesh->weights[i]);
        mesh->weights[i] =
            total > 1e-12f ? glms_vec4_divs(mesh->weights[i], total) : (vec4s){{1, 0, 0, 0}};
    }
}

/* `remap` gives each vertex's new place, or UINT32_MAX for one that is unused. Frees it. */
static void apply_remap(SkModelMesh *mesh, uint32_t *remap, size_t count)
{
    uint32_t *sources = SK_NEW(uint32_t, count);
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        if (remap[i] != UINT32_MAX)
            sources[remap[i]] = i;
    }
    meshopt_remapIndexBuffer(mesh->indices, mesh->indices, mesh->index_count, remap);
    sk_mesh_gather(mesh, sources, (uint32_t)count);
    free(sources);
    free(remap);
}

/* One number for all of each vertex's morph offsets, since meshoptimizer takes only 16 streams. */
static uint64_t *hash_morphs(const SkModelMesh *mesh)
{
    uint64_t *hashes = SK_NEW(uint64_t, mesh->vertex_count);
    for (uint32_t morph = 0; morph < mesh->morph_count; morph++) {
        for (uint32_t i = 0; i < mesh->vertex_count; i++) {
            uint64_t offset = sk_hash(&mesh->morphs[morph].positions[i], sizeof(vec3s));
            hashes[i] = hashes[i] * 31 + offset;
        }
    }
    return hashes;
}

static void merge_equal_vertices(SkModelMesh *mesh)
{
    struct meshopt_Stream streams[SK_ATTRIBUTE_COUNT + 1];
    size_t stream_count = 0;
    for (int i = 0; i < SK_ATTRIBUTE_COUNT; i++) {
        size_t size = sk_attribute_formats[i].size;
        if (mesh->attributes[i])
            streams[stream_count++] = (struct meshopt_Stream){mesh->attributes[i], size, size};
    }
    uint64_t *morphs = mesh->morph_count ? hash_morphs(mesh) : NULL;
    if (morphs)
        streams[stream_count++] = (struct meshopt_Stream){morphs, sizeof *morphs, sizeof *morphs};
    uint32_t *remap = SK_NEW(uint32_t, mesh->vertex_count);
    size_t count = meshopt_generateVertexRemapMulti(remap, mesh->indices, mesh->index_count,
                                                    mesh->vertex_count, streams, stream_count);
    free(morphs);
    apply_remap(mesh, remap, count);
}

static void order_for_caches(SkModelMesh *mesh)
{
    meshopt_optimizeVertexCache(mesh->indices, mesh->indices, mesh->index_count,
                                mesh->vertex_count);
    uint32_t *remap = SK_NEW(uint32_t, mesh->vertex_count);
    size_t count = meshopt_optimizeVertexFetchRemap(remap, mesh->indices, mesh->index_count,
                                                    mesh->vertex_count);
    apply_remap(mesh, remap, count);
}

static SkBounds vertex_bounds(const SkModelMesh *mesh, uint32_t vertex)
{
    SkBounds bounds = {mesh->positions[vertex], mesh->positions[vertex]};
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        vec3s offset = mesh->morphs[i].positions[vertex];
        bounds.min = glms_vec3_add(bounds.min, glms_vec3_minv(offset, glms_vec3_zero()));
        bounds.max = glms_vec3_add(bounds.max, glms_vec3_maxv(offset, glms_vec3_zero()));
    }
    return bounds;
}

static void init_joint_bounds(SkModelMesh *mesh)
{
    mesh->joint_count = 0;
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        for (int i = 0; i < SK_JOINTS_PER_VERTEX; i++) {
            if (mesh->joints[vertex].index[i] >= mesh->joint_count)
                mesh->joint_count = mesh->joints[vertex].index[i] + 1U;
        }
    }
    free(mesh->joint_bounds);
    mesh->joint_bounds = SK_NEW(SkBounds, mesh->joint_count);
    for (uint32_t i = 0; i < mesh->joint_count; i++)
        mesh->joint_bounds[i] = sk_bounds_empty();
}

void sk_mesh_measure(SkModelMesh *mesh)
{
    mesh->serial = sk_serial_next();
    mesh->bounds = sk_bounds_empty();
    if (mesh->joints)
        init_joint_bounds(mesh);
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        SkMorphTarget *morph = &mesh->morphs[i];
        morph->reach = (SkBounds){0};
        for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++)
            morph->reach = sk_bounds_with_point(morph->reach, morph->positions[vertex]);
    }
    for (uint32_t vertex = 0; vertex < mesh->vertex_count; vertex++) {
        SkBounds bounds = vertex_bounds(mesh, vertex);
        mesh->bounds = sk_bounds_with_point(mesh->bounds, mesh->positions[vertex]);
        for (int i = 0; mesh->joints && i < SK_JOINTS_PER_VERTEX; i++) {
            SkBounds *joint = &mesh->joint_bounds[mesh->joints[vertex].index[i]];
            if (mesh->weights[vertex].raw[i] > 0)
                *joint = sk_bounds_union(*joint, bounds);
        }
    }
}

bool sk_mesh_finish(SkModelMesh *mesh, SkError *err)
{
    zero_unsound_attributes(mesh);
    if (!sk_mesh_check(mesh, err))
        return false;
    normalise_weights(mesh);
    sk_mesh_mend_normals(mesh);
    merge_equal_vertices(mesh);
    sk_mesh_mend_tangents(mesh);
    order_for_caches(mesh);
    sk_mesh_measure(mesh);
    mesh->lods[0] = (SkLod){.index_count = mesh->index_count};
    mesh->lod_count = 1;
    sk_mesh_build_lods(mesh);
    return true;
}
