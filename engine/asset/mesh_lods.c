/* Levels of detail, each with about half the triangles of the one before. */
#include "asset/mesh_build.h"

#include "core/memory.h"

#include <meshoptimizer.h>

/* With fewer indices than this, a draw costs more than its triangles. */
#define FEWEST_INDICES (3 * 128)
/* As a part of the mesh's size. */
#define LARGEST_ERROR 0.1f

/* What the simplifier must keep besides the shape. Without the last two it would take the rings
 * out of a straight limb, which then could not bend, and flatten what only a morph raises. */
typedef struct Traits {
    vec3s normal;
    vec2s uv;
    vec3s color;
    vec3s pivot; /* The weighted centre of the vertex's joints, in mesh sizes. */
    vec3s reach; /* The sum of its morph offsets, in mesh sizes. */
} Traits;

#define TRAIT_COUNT (sizeof(Traits) / sizeof(float))

static const float trait_weights[TRAIT_COUNT] = {0.5f, 0.5f, 0.5f, 1, 1, 1, 1, 1, 4, 4, 4, 4, 4, 4};

static Traits vertex_traits(const SkModelMesh *mesh, uint32_t vertex, float size)
{
    Traits traits = {.normal = mesh->normals[vertex]};
    if (mesh->uv0)
        traits.uv = mesh->uv0[vertex];
    if (mesh->colors)
        traits.color = glms_vec3(mesh->colors[vertex]);
    for (int i = 0; mesh->joints && i < SK_JOINTS_PER_VERTEX; i++) {
        float weight = mesh->weights[vertex].raw[i];
        if (weight > 0) {
            vec3s centre = sk_bounds_centre(mesh->joint_bounds[mesh->joints[vertex].index[i]]);
            traits.pivot = glms_vec3_muladds(glms_vec3_sub(centre, mesh->bounds.min), weight / size,
                                             traits.pivot);
        }
    }
    for (uint32_t i = 0; i < mesh->morph_count; i++) {
        vec3s offset = glms_vec3_abs(mesh->morphs[i].positions[vertex]);
        traits.reach = glms_vec3_muladds(offset, 1 / size, traits.reach);
    }
    return traits;
}

static bool add_level(SkModelMesh *mesh, const Traits *traits, float size)
{
    SkLod finer = mesh->lods[mesh->lod_count - 1];
    if (finer.index_count < FEWEST_INDICES)
        return false;
    mesh->indices =
        sk_realloc(mesh->indices, (size_t)mesh->index_count + finer.index_count, sizeof(uint32_t));
    uint32_t *indices = mesh->indices + mesh->index_count;
    float error = 0;
    size_t count = meshopt_simplifyWithAttributes(
        indices, mesh->indices + finer.first_index, finer.index_count, mesh->positions->raw,
        mesh->vertex_count, sizeof(vec3s), traits->normal.raw, sizeof(Traits), trait_weights,
        TRAIT_COUNT, NULL, (size_t)finer.index_count / 6 * 3, LARGEST_ERROR, 0, &error);
    if (!count || count > (size_t)finer.index_count * 4 / 5 || !(error <= 1))
        return false;
    meshopt_optimizeVertexCache(indices, indices, count, mesh->vertex_count);
    mesh->lods[mesh->lod_count++] =
        (SkLod){mesh->index_count, (uint32_t)count, finer.error + error * size};
    mesh->index_count += (uint32_t)count;
    return true;
}

void sk_mesh_build_lods(SkModelMesh *mesh)
{
    float size = meshopt_simplifyScale(mesh->positions->raw, mesh->vertex_count, sizeof(vec3s));
    if (mesh->index_count < FEWEST_INDICES || !(size > 1e-9f))
        return;
    Traits *traits = SK_NEW(Traits, mesh->vertex_count);
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        traits[i] = vertex_traits(mesh, i, size);
    bool can_go_on = true;
    while (can_go_on && mesh->lod_count < SK_MAX_LODS)
        can_go_on = add_level(mesh, traits, size);
    mesh->indices = sk_realloc(mesh->indices, mesh->index_count, sizeof(uint32_t));
    free(traits);
}
