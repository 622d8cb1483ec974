#include "asset/gltf/reader.h"

#include "asset/mesh_build.h"

static const struct {
    SkAttribute attribute;
    cgltf_attribute_type type;
    int set;
} plain_attributes[] = {
    {SK_ATTRIBUTE_POSITION, cgltf_attribute_type_position, 0},
    {SK_ATTRIBUTE_NORMAL, cgltf_attribute_type_normal, 0},
    {SK_ATTRIBUTE_TANGENT, cgltf_attribute_type_tangent, 0},
    {SK_ATTRIBUTE_UV0, cgltf_attribute_type_texcoord, 0},
    {SK_ATTRIBUTE_UV1, cgltf_attribute_type_texcoord, 1},
    {SK_ATTRIBUTE_COLOR, cgltf_attribute_type_color, 0},
};

static const cgltf_accessor *find_accessor(const cgltf_attribute *attributes, size_t count,
                                           cgltf_attribute_type type, int set)
{
    for (size_t i = 0; i < count; i++) {
        if (attributes[i].type == type && attributes[i].index == set)
            return attributes[i].data;
    }
    return NULL;
}

static const cgltf_accessor *accessor_of(const cgltf_primitive *primitive,
                                         cgltf_attribute_type type, int set)
{
    return find_accessor(primitive->attributes, primitive->attributes_count, type, set);
}

static void *read_per_vertex(SkGltf *gltf, const SkModelMesh *mesh, const cgltf_accessor *accessor,
                             int width)
{
    if (accessor->count == mesh->vertex_count)
        return sk_gltf_read_floats(gltf, accessor, (size_t)width);
    sk_fail(gltf->err, "accessor %zu has %zu elements for %u vertices",
            cgltf_accessor_index(gltf->data, accessor), accessor->count, mesh->vertex_count);
    return NULL;
}

static bool read_attributes(SkGltf *gltf, const cgltf_primitive *primitive, SkModelMesh *mesh)
{
    for (size_t i = 0; i < SK_COUNT(plain_attributes); i++) {
        SkAttribute attribute = plain_attributes[i].attribute;
        const cgltf_accessor *accessor =
            accessor_of(primitive, plain_attributes[i].type, plain_attributes[i].set);
        /* glTF has tangents ignored where there are no normals. */
        if (!accessor || (attribute == SK_ATTRIBUTE_TANGENT && !mesh->normals))
            continue;
        mesh->attributes[attribute] =
            read_per_vertex(gltf, mesh, accessor, sk_attribute_formats[attribute].components);
        if (!mesh->attributes[attribute])
            return false;
    }
    if (accessor_of(primitive, cgltf_attribute_type_texcoord, 2))
        sk_load_report(gltf->load, SK_NOTE, "UV sets beyond the second are left out");
    if (accessor_of(primitive, cgltf_attribute_type_color, 1))
        sk_load_report(gltf->load, SK_NOTE, "colour sets beyond the first are left out");
    return true;
}

static bool add_influences(SkGltf *gltf, SkModelMesh *mesh, const float *joints,
                           const float *weights)
{
    if (!mesh->joints) {
        mesh->joints = SK_NEW(SkVertexJoints, mesh->vertex_count);
        mesh->weights = SK_NEW(vec4s, mesh->vertex_count);
    }
    bool all_fit = true;
    for (size_t i = 0; i < (size_t)mesh->vertex_count * 4; i++) {
        if (!(joints[i] >= 0 && joints[i] < SK_MODEL_MAX_JOINTS))
            return sk_fail(gltf->err, "a joint index is out of range");
        all_fit &= sk_mesh_add_influence(mesh, (uint32_t)(i / 4), (uint16_t)joints[i], weights[i]);
    }
    if (!all_fit)
        sk_load_report(gltf->load, SK_NOTE, "only the four strongest joints of a vertex are kept");
    return true;
}

static bool read_skinning(SkGltf *gltf, const cgltf_primitive *primitive, SkModelMesh *mesh)
{
    bool ok = true;
    for (int set = 0; ok; set++) {
        const cgltf_accessor *joint_set = accessor_of(primitive, cgltf_attribute_type_joints, set);
        const cgltf_accessor *weight_set =
            accessor_of(primitive, cgltf_attribute_type_weights, set);
        if (!joint_set || !weight_set)
            break;
        float *joints = read_per_vertex(gltf, mesh, joint_set, 4);
        float *weights = joints ? read_per_vertex(gltf, mesh, weight_set, 4) : NULL;
        ok = weights && add_influences(gltf, mesh, joints, weights);
        free(weights);
        free(joints);
    }
    return ok;
}

static bool read_morph(SkGltf *gltf, const cgltf_morph_target *target, SkModelMesh *mesh)
{
    const cgltf_accessor *positions = find_accessor(target->attributes, target->attributes_count,
                                                    cgltf_attribute_type_position, 0);
    const cgltf_accessor *normals =
        find_accessor(target->attributes, target->attributes_count, cgltf_attribute_type_normal, 0);
    SkMorphTarget *morph = SK_APPEND(mesh->morphs, mesh->morph_count);
    if (positions)
        morph->positions = read_per_vertex(gltf, mesh, positions, 3);
    else if (sk_model_charge(&gltf->spent, mesh->vertex_count, sizeof(vec3s), gltf->err))
        morph->positions = SK_NEW(vec3s, mesh->vertex_count);
    if (!morph->positions || !normals || !mesh->normals)
        return morph->positions != NULL;
    morph->normals = read_per_vertex(gltf, mesh, normals, 3);
    return morph->normals != NULL;
}

/* Turns a strip or a fan into a list. */
static void unroll(SkModelMesh *mesh, bool is_fan)
{
    uint32_t triangles = mesh->index_count - 2;
    uint32_t *list = SK_NEW(uint32_t, (size_t)triangles * 3);
    for (size_t i = 0; i < triangles; i++) {
        size_t flip = is_fan ? 0 : i % 2;
        list[i * 3] = mesh->indices[is_fan ? 0 : i];
        list[i * 3 + 1] = mesh->indices[i + 1 + flip];
        list[i * 3 + 2] = mesh->indices[i + 2 - flip];
    }
    free(mesh->indices);
    mesh->indices = list;
    mesh->index_count = triangles * 3;
}

static bool read_triangles(SkGltf *gltf, const cgltf_primitive *primitive, SkModelMesh *mesh)
{
    if (primitive->indices) {
        mesh->indices = sk_gltf_read_indices(gltf, primitive->indices);
        if (!mesh->indices)
            return false;
        mesh->index_count = (uint32_t)primitive->indices->count;
    } else {
        mesh->indices = SK_NEW(uint32_t, mesh->vertex_count);
        for (; mesh->index_count < mesh->vertex_count; mesh->index_count++)
            mesh->indices[mesh->index_count] = mesh->index_count;
    }
    if (mesh->index_count < 3)
        return sk_fail(gltf->err, "it has fewer than three vertices");
    if (primitive->type != cgltf_primitive_type_triangles)
        unroll(mesh, primitive->type == cgltf_primitive_type_triangle_fan);
    if (mesh->index_count % 3)
        sk_load_report(gltf->load, SK_WARNING, "a mesh ends in part of a triangle");
    mesh->index_count -= mesh->index_count % 3;
    /* Flat normals give every corner a vertex of its own. */
    size_t corner_size = sizeof(vec4s) * 4 + sizeof(vec3s) * mesh->morph_count;
    return mesh->normals ||
           sk_model_charge(&gltf->spent, mesh->index_count, corner_size, gltf->err);
}

static bool read_primitive(SkGltf *gltf, const cgltf_primitive *primitive)
{
    const cgltf_accessor *positions = accessor_of(primitive, cgltf_attribute_type_position, 0);
    if (primitive->type == cgltf_primitive_type_invalid)
        return sk_fail(gltf->err, "its mode is not one that glTF has");
    if (primitive->type < cgltf_primitive_type_triangles) {
        sk_load_report(gltf->load, SK_NOTE, "points and lines are left out");
        return true;
    }
    if (!positions)
        return true;
    if (primitive->targets_count > SK_MODEL_MAX_MORPHS)
        return sk_fail(gltf->err, "it is over the limit of %d morph targets", SK_MODEL_MAX_MORPHS);

    SkModelMesh *mesh = SK_APPEND(gltf->model->meshes, gltf->model->mesh_count);
    mesh->vertex_count = (uint32_t)positions->count;
    mesh->material = primitive->material
                         ? (uint32_t)cgltf_material_index(gltf->data, primitive->material)
                         : SK_NO_INDEX;
    bool ok = read_attributes(gltf, primitive, mesh) && read_skinning(gltf, primitive, mesh);
    for (size_t i = 0; ok && i < primitive->targets_count; i++)
        ok = read_morph(gltf, &primitive->targets[i], mesh);
    return ok && read_triangles(gltf, primitive, mesh);
}

bool sk_gltf_read_meshes(SkGltf *gltf)
{
    gltf->mesh_ranges = SK_NEW(SkGltfMeshRange, gltf->data->meshes_count);
    for (size_t index = 0; index < gltf->data->meshes_count; index++) {
        const cgltf_mesh *source = &gltf->data->meshes[index];
        SkGltfMeshRange *range = &gltf->mesh_ranges[index];
        range->first = gltf->model->mesh_count;
        for (size_t i = 0; i < source->primitives_count; i++) {
            if (!read_primitive(gltf, &source->primitives[i]))
                return sk_fail(gltf->err, "mesh %zu: %s", index, gltf->err->message);
        }
        range->count = gltf->model->mesh_count - range->first;
        for (uint32_t i = range->first; i < gltf->model->mesh_count; i++) {
            if (gltf->model->meshes[i].morph_count > range->morph_count)
                range->morph_count = gltf->model->meshes[i].morph_count;
        }
    }
    return true;
}
