/* The promises of asset/model.h, checked in one place for every format. */
#include "asset/model_build.h"

#include "asset/mesh_build.h"

static bool is_unit(const float *quaternion)
{
    float square = 0;
    for (int i = 0; i < 4; i++)
        square += quaternion[i] * quaternion[i];
    return fabsf(square - 1) < 0.01f;
}

static bool check_node(const SkModel *model, uint32_t index, SkError *err)
{
    const SkModelNode *node = &model->nodes[index];
    if (node->parent != SK_NO_INDEX && node->parent >= index)
        return sk_fail(err, "it comes before its parent");
    if (!is_unit(node->rest.rotation.raw) || !sk_floats_are_sound(&node->rest.position, 3) ||
        !sk_floats_are_sound(&node->rest.scale, 3))
        return sk_fail(err, "its transform is not finite");
    if ((uint64_t)node->first_weight + node->weight_count > model->weight_count)
        return sk_fail(err, "its morph weights are out of range");
    return true;
}

static bool check_mesh(const SkModel *model, uint32_t index, SkError *err)
{
    const SkModelMesh *mesh = &model->meshes[index];
    if (mesh->material >= model->material_count)
        return sk_fail(err, "its material is out of range");
    if (!mesh->normals || !mesh->lod_count || mesh->lods[0].first_index)
        return sk_fail(err, "it lacks normals or a first level of detail");
    for (uint32_t i = 0; i < mesh->lod_count; i++) {
        SkLod lod = mesh->lods[i];
        if ((uint64_t)lod.first_index + lod.index_count > mesh->index_count || !lod.index_count ||
            lod.first_index % 3 || lod.index_count % 3 || !sk_floats_are_sound(&lod.error, 1))
            return sk_fail(err, "level of detail %u is out of range", i);
    }
    return true;
}

static bool check_part(const SkModel *model, uint32_t index, SkError *err)
{
    SkModelPart part = model->parts[index];
    if (part.node >= model->node_count || part.mesh >= model->mesh_count ||
        (part.skin != SK_NO_INDEX && part.skin >= model->skin_count))
        return sk_fail(err, "its node, mesh or skin is out of range");
    const SkModelMesh *mesh = &model->meshes[part.mesh];
    if (mesh->morph_count > model->nodes[part.node].weight_count)
        return sk_fail(err, "its mesh has more morph targets than its node has weights");
    if (part.skin == SK_NO_INDEX)
        return true;
    if (!mesh->joints)
        return sk_fail(err, "it has a skin, and its mesh has no joints");
    if (mesh->joint_count > model->skins[part.skin].joint_count)
        return sk_fail(err, "its mesh uses joint %u of a skin with %u", mesh->joint_count - 1,
                       model->skins[part.skin].joint_count);
    return true;
}

static bool check_skin(const SkModel *model, uint32_t index, SkError *err)
{
    const SkSkin *skin = &model->skins[index];
    if (skin->joint_count > SK_MODEL_MAX_JOINTS)
        return sk_fail(err, "it is over the limit of %d joints", SK_MODEL_MAX_JOINTS);
    for (uint32_t i = 0; i < skin->joint_count; i++) {
        if (skin->joints[i] >= model->node_count)
            return sk_fail(err, "joint %u is out of range", i);
    }
    return sk_floats_are_sound(skin->inverse_binds, (size_t)skin->joint_count * 16) ||
           sk_fail(err, "an inverse bind matrix is not finite");
}

static bool check_channel(const SkModel *model, const SkChannel *channel, SkError *err)
{
    if (channel->node >= model->node_count)
        return sk_fail(err, "a channel's node is out of range");
    const SkModelNode *node = &model->nodes[channel->node];
    const uint32_t widths[] = {3, 4, 3, node->weight_count};
    if (!channel->key_count || !channel->width || channel->width != widths[channel->path])
        return sk_fail(err, "a channel of '%s' has no keys, or values of the wrong size",
                       node->name);
    if (!sk_floats_are_sound(channel->times, channel->key_count) ||
        !sk_floats_are_sound(channel->values, sk_channel_float_count(channel)))
        return sk_fail(err, "a key of '%s' is not finite", node->name);
    bool wants_units =
        channel->path == SK_CHANNEL_ROTATION && channel->interpolation != SK_INTERPOLATE_CUBIC;
    for (size_t i = 0; i < channel->key_count; i++) {
        if (i && channel->times[i] <= channel->times[i - 1])
            return sk_fail(err, "the keys of '%s' are out of order", node->name);
        if (wants_units && !is_unit(&channel->values[i * 4]))
            return sk_fail(err, "a key of '%s' is not a rotation", node->name);
    }
    return true;
}

static bool check_clip(const SkModel *model, uint32_t index, SkError *err)
{
    const SkClip *clip = &model->clips[index];
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        if (!check_channel(model, &clip->channels[i], err))
            return false;
    }
    return (clip->duration >= 0 && sk_floats_are_sound(&clip->duration, 1)) ||
           sk_fail(err, "its duration is out of range");
}

static bool check_material(const SkModel *model, uint32_t index, SkError *err)
{
    const SkModelMaterial *material = &model->materials[index];
    const float factors[] = {material->metallic, material->roughness, material->normal_scale,
                             material->occlusion_strength, material->alpha_cutoff};
    bool ok = sk_floats_are_sound(factors, SK_COUNT(factors)) &&
              sk_floats_are_sound(&material->base_color, 4) &&
              sk_floats_are_sound(&material->emissive, 3) &&
              sk_floats_are_sound(&material->specular, 3);
    for (int i = 0; i < SK_MAP_COUNT; i++) {
        const SkTextureMap *map = &material->maps[i];
        ok = ok && sk_floats_are_sound(&map->tiling, 2) && sk_floats_are_sound(&map->offset, 2) &&
             sk_floats_are_sound(&map->rotation, 1);
    }
    return ok || sk_fail(err, "a factor is not finite");
}

static bool check_light(const SkModel *model, uint32_t index, SkError *err)
{
    const SkModelLight *light = &model->lights[index];
    const float values[] = {light->intensity, light->range, light->inner_angle, light->outer_angle};
    return (light->node < model->node_count && sk_floats_are_sound(&light->color, 3) &&
            sk_floats_are_sound(values, SK_COUNT(values))) ||
           sk_fail(err, "its node or a value is out of range");
}

static bool check_camera(const SkModel *model, uint32_t index, SkError *err)
{
    const SkModelCamera *camera = &model->cameras[index];
    const float values[] = {camera->fov, camera->near_plane, camera->far_plane};
    return (camera->node < model->node_count && sk_floats_are_sound(values, SK_COUNT(values))) ||
           sk_fail(err, "its node or a value is out of range");
}

bool sk_model_check(const SkModel *model, SkError *err)
{
    if (model->node_count > SK_MODEL_MAX_NODES || model->part_count > SK_MODEL_MAX_PARTS)
        return sk_fail(err, "it is over the limit of %d nodes and %d parts", SK_MODEL_MAX_NODES,
                       SK_MODEL_MAX_PARTS);
    if (!sk_floats_are_sound(&model->root, 16) ||
        !sk_floats_are_sound(model->rest_weights, model->weight_count))
        return sk_fail(err, "its unit or a morph weight is not finite");
    const struct {
        const char *noun;
        uint32_t count;
        bool (*check)(const SkModel *model, uint32_t index, SkError *err);
    } lists[] = {
        {"node", model->node_count, check_node},
        {"mesh", model->mesh_count, check_mesh},
        {"skin", model->skin_count, check_skin},
        {"part", model->part_count, check_part},
        {"clip", model->clip_count, check_clip},
        {"material", model->material_count, check_material},
        {"light", model->light_count, check_light},
        {"camera", model->camera_count, check_camera},
    };
    for (size_t list = 0; list < SK_COUNT(lists); list++) {
        for (uint32_t i = 0; i < lists[list].count; i++) {
            SkError cause;
            if (!lists[list].check(model, i, &cause))
                return sk_fail(err, "%s %u: %s", lists[list].noun, i, cause.message);
        }
    }
    return true;
}
