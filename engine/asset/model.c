#include "asset/model.h"

#include "core/memory.h"

void sk_clip_release(SkClip *clip)
{
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        free(clip->channels[i].times);
        free(clip->channels[i].values);
    }
    free(clip->channels);
    free(clip->name);
    *clip = (SkClip){0};
}

size_t sk_channel_float_count(const SkChannel *channel)
{
    size_t per_key = channel->interpolation == SK_INTERPOLATE_CUBIC ? 3 : 1;
    return per_key * channel->key_count * channel->width;
}

void sk_model_destroy(SkModel *model)
{
    if (!model)
        return;
    for (uint32_t i = 0; i < model->node_count; i++)
        free(model->nodes[i].name);
    for (uint32_t i = 0; i < model->mesh_count; i++)
        sk_mesh_release(&model->meshes[i]);
    for (uint32_t i = 0; i < model->material_count; i++)
        free(model->materials[i].name);
    for (uint32_t i = 0; i < model->texture_count; i++) {
        free(model->textures[i].name);
        sk_image_destroy(model->textures[i].image);
    }
    for (uint32_t i = 0; i < model->skin_count; i++) {
        free(model->skins[i].joints);
        free(model->skins[i].inverse_binds);
    }
    for (uint32_t i = 0; i < model->clip_count; i++)
        sk_clip_release(&model->clips[i]);
    free(model->nodes);
    free(model->parts);
    free(model->meshes);
    free(model->materials);
    free(model->textures);
    free(model->skins);
    free(model->clips);
    free(model->lights);
    free(model->cameras);
    free(model->rest_weights);
    free(model);
}

uint32_t sk_model_find_node(const SkModel *model, const char *name)
{
    for (uint32_t i = 0; i < model->node_count; i++) {
        if (sk_equal(model->nodes[i].name, name))
            return i;
    }
    for (uint32_t i = 0; name && i < model->node_count; i++) {
        if (sk_equal_nocase(model->nodes[i].name, name))
            return i;
    }
    return SK_NO_INDEX;
}

uint32_t sk_model_find_clip(const SkModel *model, const char *name)
{
    for (uint32_t i = 0; i < model->clip_count; i++) {
        if (sk_equal(model->clips[i].name, name))
            return i;
    }
    for (uint32_t i = 0; name && i < model->clip_count; i++) {
        if (sk_equal_nocase(model->clips[i].name, name))
            return i;
    }
    return SK_NO_INDEX;
}

void sk_model_rest_matrices(const SkModel *model, mat4s *matrices)
{
    for (uint32_t i = 0; i < model->node_count; i++) {
        const SkModelNode *node = &model->nodes[i];
        mat4s above = node->parent == SK_NO_INDEX ? model->root : matrices[node->parent];
        matrices[i] = glms_mat4_mul(above, sk_transform_matrix(node->rest));
    }
}

SkModelMaterial sk_material_default(void)
{
    SkModelMaterial material = {
        .base_color = {{1, 1, 1, 1}},
        .specular = {{1, 1, 1}},
        .roughness = 0.8f,
        .normal_scale = 1,
        .occlusion_strength = 1,
        .alpha_cutoff = 0.5f,
    };
    for (int i = 0; i < SK_MAP_COUNT; i++)
        material.maps[i].tiling = glms_vec2_one();
    return material;
}
