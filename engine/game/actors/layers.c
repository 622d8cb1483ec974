/* From an animator's layers to a pose. */
#include "game/actors/animator.h"

static float share_shown(const SkLayer *layer, float behind)
{
    float share = layer->share - behind * layer->stride;
    return layer->loops ? share - floorf(share) : glm_clamp_zo(share);
}

/* A loop keeps its sway, and loses only its steady progress. */
static vec2s travel_of(const SkLayer *layer, float share)
{
    if (layer->loops)
        return glms_vec2_scale(layer->study->travel[SK_STUDY_SPANS], share);
    return sk_study_travel(layer->study, share);
}

typedef struct Mix {
    const SkAnimator *animator;
    SkPose *pose;
    float behind;
    vec2s travel; /* That the clips have put into the pose so far. */
} Mix;

static void lay(Mix *mix, int index, float weight, const float *mask)
{
    const SkLayer *layer = &mix->animator->layers[index];
    if (!layer->clip || weight <= 0)
        return;
    const SkClip *clip = &mix->pose->model->clips[layer->clip - 1];
    float share = share_shown(layer, mix->behind);
    sk_pose_blend(mix->pose, clip, share * clip->duration, weight, mask);
    if (!mask && index != SK_MOTION_DIE)
        mix->travel = glms_vec2_lerp(mix->travel, travel_of(layer, share), weight);
}

/* Moves the whole model, in the mesh's space. */
static void shift(SkPose *pose, mat4s by)
{
    const SkModel *model = pose->model;
    mat4s in_file = glms_mat4_mul(glms_mat4_inv(model->root), glms_mat4_mul(by, model->root));
    SkTransform change = sk_transform_from_matrix(in_file);
    for (uint32_t node = 0; node < model->node_count; node++) {
        if (model->nodes[node].parent != SK_NO_INDEX)
            continue;
        SkTransform *local = &pose->locals[node];
        local->position = glms_mat4_mulv3(in_file, local->position, 1);
        local->rotation = glms_quat_mul(change.rotation, local->rotation);
    }
}

static void settle_body(const Mix *mix)
{
    const SkAnimator *animator = mix->animator;
    vec3s offset = {{0, 0, animator->sag / animator->scale}};
    offset = glms_quat_rotatev(glms_quat_conjugate(animator->to_actor), offset);
    if (animator->removes_travel)
        offset = glms_vec3_sub(offset, (vec3s){{mix->travel.x, mix->travel.y, 0}});
    if (glms_vec3_norm2(offset) < 1e-10F && fabsf(animator->pitch) < 0.01F)
        return;
    vec3s right = glms_quat_rotatev(glms_quat_conjugate(animator->to_actor), GLMS_XUP);
    shift(mix->pose, glms_translate(glms_rotate_make(glm_rad(animator->pitch), right), offset));
}

void sk_animator_pose(const SkAnimator *animator, float behind, SkPose *pose)
{
    Mix mix = {.animator = animator, .pose = pose, .behind = behind};
    const SkLayer *layers = animator->layers;
    /* Each takes its share of all that are laid so far, which makes a weighted mean. */
    float total = 0;
    for (int motion = SK_MOTION_IDLE; motion <= SK_MOTION_DIE; motion++) {
        total += layers[motion].weight;
        if (total > 0)
            lay(&mix, motion, layers[motion].weight / total, NULL);
    }
    /* The legs join in an attack only as far as they have nothing else to do. */
    float standing = animator->upper_body && total > 0 ? layers[SK_MOTION_IDLE].weight / total : 1;
    float attack = layers[SK_MOTION_ATTACK].weight;
    lay(&mix, SK_MOTION_ATTACK, attack * standing, NULL);
    if (standing < 1)
        lay(&mix, SK_MOTION_ATTACK, attack * (1 - standing) / (1 - attack * standing),
            animator->upper_body);
    for (int index = SK_LAYER_OUTGOING; index <= SK_LAYER_PLAYED; index++)
        lay(&mix, index, layers[index].weight,
            layers[index].is_upper_body ? animator->upper_body : NULL);
    settle_body(&mix);
}
