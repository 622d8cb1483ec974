#include "asset/clip_edit.h"

#include "asset/model_build.h"
#include "core/name_map.h"

typedef struct Adoption {
    SkModel *model, *source;
    uint32_t *matches; /* For each of the source's nodes, the model's or SK_NO_INDEX. */
    mat4s *matrices, *source_matrices;
} Adoption;

/* Mixamo writes mixamorig:Hips or mixamorig7:Hips, and some exporters make that mixamorig_Hips or
 * mixamorigHips. The caller frees the result. */
static char *bare_name(const char *name)
{
    const char *colon = strrchr(name, ':');
    const char *bare = colon ? colon + 1 : name;
    if (sk_starts_with_nocase(bare, "mixamorig")) {
        bare += strlen("mixamorig");
        bare += strspn(bare, "0123456789");
        bare += *bare == '_';
    }
    return sk_fold_case(bare);
}

static uint32_t *match_nodes(const SkModel *model, const SkModel *source)
{
    SkNameMap exact = {0};
    SkNameMap bare = {0};
    SkPathList bare_names = {0};
    for (uint32_t i = model->node_count; i-- > 0;) {
        SK_PUSH(&bare_names, bare_name(model->nodes[i].name));
        sk_name_map_put(&bare, SK_LAST(&bare_names), i);
        sk_name_map_put(&exact, model->nodes[i].name, i);
    }
    uint32_t *matches = SK_NEW(uint32_t, source->node_count);
    for (uint32_t i = 0; i < source->node_count; i++) {
        char *name = bare_name(source->nodes[i].name);
        if (!sk_name_map_get(&exact, source->nodes[i].name, &matches[i]) &&
            !sk_name_map_get(&bare, name, &matches[i]))
            matches[i] = SK_NO_INDEX;
        free(name);
    }
    sk_name_map_release(&exact);
    sk_name_map_release(&bare);
    sk_path_list_release(&bare_names);
    return matches;
}

static mat4s parent_matrix(const SkModel *model, const mat4s *matrices, uint32_t node)
{
    uint32_t parent = model->nodes[node].parent;
    return parent == SK_NO_INDEX ? model->root : matrices[parent];
}

static float scale_ratio(mat4s from, mat4s to)
{
    float ratio = cbrtf(fabsf(glms_mat4_det(from) / glms_mat4_det(to)));
    return isfinite(ratio) && ratio > 0 ? ratio : 1;
}

/* From the space of a source node's parent to that of its match's. Under parents that match too
 * only the unit can differ; at the top of a rig so can the axes. */
static SkTransform change_of_space(const Adoption *adoption, uint32_t node)
{
    uint32_t match = adoption->matches[node];
    uint32_t parent = adoption->source->nodes[node].parent;
    mat4s from = parent_matrix(adoption->source, adoption->source_matrices, node);
    mat4s to = parent_matrix(adoption->model, adoption->matrices, match);
    SkTransform change = {.rotation = glms_quat_identity()};
    bool is_top = parent == SK_NO_INDEX || adoption->matches[parent] == SK_NO_INDEX;
    if (is_top && fabsf(glms_mat4_det(to)) > 1e-30f)
        change = sk_transform_from_matrix(glms_mat4_mul(glms_mat4_inv(to), from));
    change.scale = glms_vec3_broadcast(scale_ratio(from, to));
    return change;
}

static void convert_keys(const Adoption *adoption, SkChannel *channel)
{
    uint32_t match = adoption->matches[channel->node];
    SkTransform change = change_of_space(adoption, channel->node);
    mat4s matrix = sk_transform_matrix(change);
    float growth = change.scale.x /
                   scale_ratio(adoption->source_matrices[channel->node], adoption->matrices[match]);
    size_t count = sk_channel_float_count(channel) / channel->width;
    for (size_t i = 0; i < count; i++) {
        float *value = &channel->values[i * channel->width];
        bool is_tangent = channel->interpolation == SK_INTERPOLATE_CUBIC && i % 3 != 1;
        if (channel->path == SK_CHANNEL_POSITION) {
            glm_mat4_mulv3(matrix.raw, value, is_tangent ? 0 : 1, value);
        } else if (channel->path == SK_CHANNEL_SCALE) {
            glm_vec3_scale(value, growth, value);
        } else if (channel->path == SK_CHANNEL_ROTATION) {
            versors rotation = {{value[0], value[1], value[2], value[3]}};
            rotation = glms_quat_mul(change.rotation, rotation);
            memcpy(value, &rotation, sizeof rotation);
        }
    }
    channel->node = match;
}

static void adopt_clip(const Adoption *adoption, SkClip *source, char *name, bool *is_unmatched)
{
    SkModel *model = adoption->model;
    SkClip *clip = SK_APPEND(model->clips, model->clip_count);
    *clip = (SkClip){.name = name, .duration = source->duration};
    for (uint32_t i = 0; i < source->channel_count; i++) {
        SkChannel *channel = &source->channels[i];
        uint32_t match = adoption->matches[channel->node];
        if (match == SK_NO_INDEX || (channel->path == SK_CHANNEL_WEIGHTS &&
                                     channel->width != model->nodes[match].weight_count)) {
            is_unmatched[channel->node] = true;
            continue;
        }
        convert_keys(adoption, channel);
        *SK_APPEND(clip->channels, clip->channel_count) = *channel;
        *channel = (SkChannel){0};
    }
}

void sk_model_adopt_clips(SkModel *model, SkModel *source, const char *name, SkText *unmatched)
{
    Adoption adoption = {model, source, match_nodes(model, source),
                         SK_NEW(mat4s, model->node_count), SK_NEW(mat4s, source->node_count)};
    sk_model_rest_matrices(model, adoption.matrices);
    sk_model_rest_matrices(source, adoption.source_matrices);
    bool *is_unmatched = SK_NEW(bool, source->node_count);
    for (uint32_t i = 0; i < source->clip_count; i++) {
        SkClip *clip = &source->clips[i];
        adopt_clip(&adoption, clip,
                   source->clip_count == 1 ? sk_strdup(name) : sk_format("%s/%s", name, clip->name),
                   is_unmatched);
    }
    for (uint32_t i = 0; i < source->node_count; i++) {
        if (is_unmatched[i])
            sk_text_printf(unmatched, "%s%s", unmatched->length ? ", " : "", source->nodes[i].name);
    }
    free(is_unmatched);
    free(adoption.matches);
    free(adoption.matrices);
    free(adoption.source_matrices);
}
