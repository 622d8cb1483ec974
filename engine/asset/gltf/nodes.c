/* Nodes, and what hangs on them: meshes, skins, lights and cameras. */
#include "asset/gltf/reader.h"

static SkTransform read_transform(const cgltf_node *source)
{
    if (source->has_matrix) {
        mat4s matrix;
        memcpy(&matrix, source->matrix, sizeof matrix);
        return sk_transform_from_matrix(matrix);
    }
    SkTransform transform;
    memcpy(&transform.position, source->translation, sizeof transform.position);
    memcpy(&transform.rotation, source->rotation, sizeof transform.rotation);
    memcpy(&transform.scale, source->scale, sizeof transform.scale);
    return transform;
}

static bool read_weights(SkGltf *gltf, const cgltf_node *source, uint32_t node)
{
    uint32_t count = gltf->mesh_ranges[cgltf_mesh_index(gltf->data, source->mesh)].morph_count;
    if (!sk_model_charge(&gltf->spent, count, 2 * sizeof(float), gltf->err))
        return false;
    float *weights = sk_model_add_weights(gltf->model, node, count);
    const float *given = source->weights ? source->weights : source->mesh->weights;
    size_t given_count = source->weights ? source->weights_count : source->mesh->weights_count;
    for (size_t i = 0; i < count && i < given_count; i++)
        weights[i] = given[i];
    return true;
}

static bool read_parts(SkGltf *gltf, const cgltf_node *source, uint32_t node)
{
    SkModel *model = gltf->model;
    SkGltfMeshRange range = gltf->mesh_ranges[cgltf_mesh_index(gltf->data, source->mesh)];
    if (model->part_count + range.count > SK_MODEL_MAX_PARTS)
        return sk_fail(gltf->err, "it is over the limit of %d parts", SK_MODEL_MAX_PARTS);
    for (uint32_t mesh = range.first; mesh < range.first + range.count; mesh++) {
        bool is_skinned = source->skin && model->meshes[mesh].joints;
        uint32_t skin =
            is_skinned ? (uint32_t)cgltf_skin_index(gltf->data, source->skin) : SK_NO_INDEX;
        *SK_APPEND(model->parts, model->part_count) = (SkModelPart){node, mesh, skin};
    }
    return true;
}

static void read_light(SkModel *model, const cgltf_light *source, uint32_t node)
{
    SkModelLight *light = SK_APPEND(model->lights, model->light_count);
    light->node = node;
    light->type = SK_MODEL_LIGHT_POINT;
    if (source->type == cgltf_light_type_directional)
        light->type = SK_MODEL_LIGHT_DIRECTIONAL;
    else if (source->type == cgltf_light_type_spot)
        light->type = SK_MODEL_LIGHT_SPOT;
    memcpy(&light->color, source->color, sizeof light->color);
    light->range = source->range;
    light->inner_angle = glm_deg(source->spot_inner_cone_angle);
    light->outer_angle = glm_deg(source->spot_outer_cone_angle);
    sk_light_set_strength(light, source->intensity);
}

static void read_camera(SkGltf *gltf, const cgltf_camera *source, uint32_t node)
{
    SkModelCamera camera = {.node = node, .fov = 60, .near_plane = 0.1f, .far_plane = 1000};
    if (source->type == cgltf_camera_type_perspective) {
        const cgltf_camera_perspective *lens = &source->data.perspective;
        camera.fov = glm_clamp(glm_deg(lens->yfov), 1, 179);
        camera.near_plane = lens->znear;
        camera.far_plane = lens->has_zfar ? lens->zfar : camera.far_plane;
    } else {
        sk_load_report(gltf->load, SK_NOTE, "an orthographic camera is given a perspective lens");
    }
    *SK_APPEND(gltf->model->cameras, gltf->model->camera_count) = camera;
}

/* Which nodes the default scene shows; all of them, in a file without one. The caller frees it. */
static bool *find_shown_nodes(const cgltf_data *data)
{
    bool *is_shown = SK_NEW(bool, data->nodes_count);
    const cgltf_scene *scene = data->scene ? data->scene : data->scenes;
    if (!data->scenes_count || !scene->nodes_count) {
        memset(is_shown, true, data->nodes_count);
        return is_shown;
    }
    SK_ARRAY(const cgltf_node *) stack = {0};
    for (size_t i = 0; i < scene->nodes_count; i++)
        SK_PUSH(&stack, scene->nodes[i]);
    while (stack.count) {
        const cgltf_node *node = stack.items[--stack.count];
        size_t index = cgltf_node_index(data, node);
        for (size_t i = 0; !is_shown[index] && i < node->children_count; i++)
            SK_PUSH(&stack, node->children[i]);
        is_shown[index] = true;
    }
    SK_RELEASE(&stack);
    return is_shown;
}

static bool read_node(SkGltf *gltf, const cgltf_node *source, bool is_shown)
{
    uint32_t parent =
        source->parent ? (uint32_t)cgltf_node_index(gltf->data, source->parent) : SK_NO_INDEX;
    uint32_t node = sk_model_add_node(gltf->model, source->name, parent);
    gltf->model->nodes[node].rest = read_transform(source);
    if (!is_shown) {
        if (source->mesh)
            sk_load_report(gltf->load, SK_NOTE, "meshes outside its default scene are left out");
        return true;
    }
    if (source->light)
        read_light(gltf->model, source->light, node);
    if (source->camera)
        read_camera(gltf, source->camera, node);
    return !source->mesh || (read_weights(gltf, source, node) && read_parts(gltf, source, node));
}

bool sk_gltf_read_nodes(SkGltf *gltf)
{
    if (gltf->data->nodes_count > SK_MODEL_MAX_NODES)
        return sk_fail(gltf->err, "it is over the limit of %d nodes", SK_MODEL_MAX_NODES);
    bool *is_shown = find_shown_nodes(gltf->data);
    bool ok = true;
    for (size_t i = 0; ok && i < gltf->data->nodes_count; i++)
        ok = read_node(gltf, &gltf->data->nodes[i], is_shown[i]);
    free(is_shown);
    return ok;
}

static bool read_skin(SkGltf *gltf, const cgltf_skin *source)
{
    SkSkin *skin = SK_APPEND(gltf->model->skins, gltf->model->skin_count);
    skin->joint_count = (uint32_t)source->joints_count;
    skin->joints = SK_NEW(uint32_t, skin->joint_count);
    for (uint32_t i = 0; i < skin->joint_count; i++)
        skin->joints[i] = (uint32_t)cgltf_node_index(gltf->data, source->joints[i]);
    if (!source->inverse_bind_matrices) {
        skin->inverse_binds = SK_NEW(mat4s, skin->joint_count);
        for (uint32_t i = 0; i < skin->joint_count; i++)
            skin->inverse_binds[i] = glms_mat4_identity();
        return true;
    }
    if (source->inverse_bind_matrices->count < skin->joint_count)
        return sk_fail(gltf->err, "it has fewer inverse bind matrices than joints");
    skin->inverse_binds = (mat4s *)sk_gltf_read_floats(gltf, source->inverse_bind_matrices, 16);
    return skin->inverse_binds != NULL;
}

bool sk_gltf_read_skins(SkGltf *gltf)
{
    for (size_t i = 0; i < gltf->data->skins_count; i++) {
        if (!read_skin(gltf, &gltf->data->skins[i]))
            return sk_fail(gltf->err, "skin %zu: %s", i, gltf->err->message);
    }
    return true;
}
