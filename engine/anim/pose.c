#include "anim/pose.h"

#include "anim/affine.h"
#include "anim/channel.h"
#include "core/memory.h"

#include <string.h>

void sk_pose_rest(SkPose *pose)
{
    const SkModel *model = pose->model;
    for (uint32_t i = 0; i < model->node_count; i++)
        pose->locals[i] = model->nodes[i].rest;
    for (uint32_t i = 0; i < model->weight_count; i++)
        pose->weights[i] = model->rest_weights[i];
    memset(pose->is_pinned, 0, model->node_count * sizeof(bool));
}

static size_t joints_before(const SkModel *model, uint32_t skin)
{
    size_t count = 0;
    for (uint32_t i = 0; i < skin; i++)
        count += model->skins[i].joint_count;
    return count;
}

static SkPosedPart link_part(const SkPose *pose, const SkModelPart *part)
{
    const SkModel *model = pose->model;
    SkPosedPart posed = {0};
    if (part->skin == SK_NO_INDEX) {
        posed.matrix = &pose->matrices[part->node];
    } else {
        posed.joints = pose->joints + joints_before(model, part->skin);
        posed.joint_count = model->skins[part->skin].joint_count;
    }
    if (model->meshes[part->mesh].morph_count > 0)
        posed.weights = pose->weights + model->nodes[part->node].first_weight;
    return posed;
}

void sk_pose_init(SkPose *pose, const SkModel *model)
{
    *pose = (SkPose){
        .model = model,
        .locals = SK_NEW(SkTransform, model->node_count),
        .matrices = SK_NEW(mat4s, model->node_count),
        .joints = SK_NEW(mat4s, joints_before(model, model->skin_count)),
        .weights = SK_NEW(float, model->weight_count),
        .is_pinned = SK_NEW(bool, model->node_count),
        .parts = SK_NEW(SkPosedPart, model->part_count),
    };
    for (uint32_t i = 0; i < model->part_count; i++)
        pose->parts[i] = link_part(pose, &model->parts[i]);
    sk_pose_rest(pose);
    sk_pose_solve(pose);
}

void sk_pose_release(SkPose *pose)
{
    free(pose->locals);
    free(pose->matrices);
    free(pose->joints);
    free(pose->weights);
    free(pose->is_pinned);
    free(pose->cursors);
    free(pose->parts);
    *pose = (SkPose){0};
}

static float *driven_value(SkPose *pose, const SkChannel *channel)
{
    SkTransform *local = &pose->locals[channel->node];
    if (channel->path == SK_CHANNEL_ROTATION)
        return local->rotation.raw;
    if (channel->path == SK_CHANNEL_POSITION)
        return local->position.raw;
    if (channel->path == SK_CHANNEL_SCALE)
        return local->scale.raw;
    return pose->weights + pose->model->nodes[channel->node].first_weight;
}

void sk_pose_sample(SkPose *pose, const SkClip *clip, float time)
{
    if (clip != pose->clip) {
        sk_pose_rest(pose);
        free(pose->cursors);
        pose->cursors = clip ? SK_NEW(uint32_t, clip->channel_count) : NULL;
        pose->clip = clip;
    }
    for (uint32_t i = 0; clip && i < clip->channel_count; i++) {
        const SkChannel *channel = &clip->channels[i];
        sk_channel_sample(channel, time, &pose->cursors[i], driven_value(pose, channel));
    }
}

static void blend_channel(SkPose *pose, const SkChannel *channel, float time, float weight)
{
    vec4s few = {0};
    float *value = channel->width <= 4 ? few.raw : SK_NEW(float, channel->width);
    uint32_t cursor = 0;
    sk_channel_sample(channel, time, &cursor, value);
    if (channel->path == SK_CHANNEL_ROTATION) {
        versors *rotation = &pose->locals[channel->node].rotation;
        *rotation = sk_rotation_mix(*rotation, glms_quat_init(few.x, few.y, few.z, few.w), weight);
    } else {
        float *driven = driven_value(pose, channel);
        for (uint32_t i = 0; i < channel->width; i++)
            driven[i] += (value[i] - driven[i]) * weight;
    }
    if (value != few.raw)
        free(value);
}

void sk_pose_blend(SkPose *pose, const SkClip *clip, float time, float weight, const float *mask)
{
    for (uint32_t i = 0; i < clip->channel_count; i++) {
        const SkChannel *channel = &clip->channels[i];
        float share = mask ? weight * mask[channel->node] : weight;
        if (share > 0)
            blend_channel(pose, channel, time, share);
    }
}

void sk_pose_pin(SkPose *pose, uint32_t node, mat4s matrix)
{
    pose->is_pinned[node] = true;
    pose->matrices[node] = matrix;
}

static SkBounds morphed_bounds(const SkModelMesh *mesh, const float *weights)
{
    SkBounds bounds = mesh->bounds;
    for (uint32_t i = 0; weights && i < mesh->morph_count; i++) {
        vec3s one_end = glms_vec3_scale(mesh->morphs[i].reach.min, weights[i]);
        vec3s other_end = glms_vec3_scale(mesh->morphs[i].reach.max, weights[i]);
        bounds.min = glms_vec3_add(bounds.min, glms_vec3_minv(one_end, other_end));
        bounds.max = glms_vec3_add(bounds.max, glms_vec3_maxv(one_end, other_end));
    }
    return bounds;
}

static SkBounds part_bounds(const SkPosedPart *part, const SkModelMesh *mesh)
{
    if (part->matrix) {
        SkBounds own = morphed_bounds(mesh, part->weights);
        return sk_affine_bounds(&own, part->matrix);
    }
    SkWideBounds bounds = sk_wide_bounds_empty();
    for (uint32_t joint = 0; joint < mesh->joint_count; joint++) {
        const SkBounds *box = &mesh->joint_bounds[joint];
        if (box->min.x <= box->max.x)
            sk_wide_bounds_add(&bounds, box, &part->joints[joint]);
    }
    return sk_wide_bounds_narrow(bounds);
}

void sk_pose_solve(SkPose *pose)
{
    const SkModel *model = pose->model;
    mat4s *matrices = pose->matrices;
    for (uint32_t i = 0; i < model->node_count; i++) {
        if (pose->is_pinned[i])
            continue;
        uint32_t parent = model->nodes[i].parent;
        sk_affine_compose(parent == SK_NO_INDEX ? &model->root : &matrices[parent],
                          &pose->locals[i], &matrices[i]);
    }
    mat4s *joint = pose->joints;
    for (uint32_t i = 0; i < model->skin_count; i++) {
        const SkSkin skin = model->skins[i];
        for (uint32_t j = 0; j < skin.joint_count; j++)
            sk_affine_multiply(&matrices[skin.joints[j]], &skin.inverse_binds[j], joint++);
    }
    for (uint32_t i = 0; i < model->part_count; i++)
        pose->parts[i].bounds = part_bounds(&pose->parts[i], &model->meshes[model->parts[i].mesh]);
}
