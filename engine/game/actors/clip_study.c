#include "game/actors/clip_study.h"

#include "anim/pose.h"
#include "core/text.h"

#include <stdlib.h>

/* The likeliest first. Each list ends with NULL. */
static const char *const words[SK_MOTION_COUNT][9] = {
    [SK_MOTION_IDLE] = {"idle", "stand", "survey", "breath", "rest", "wait"},
    [SK_MOTION_WALK] = {"walk", "trot", "move"},
    [SK_MOTION_RUN] = {"run", "sprint", "gallop", "jog"},
    [SK_MOTION_JUMP] = {"jump", "leap", "fall"},
    [SK_MOTION_DIE] = {"die", "death", "dying", "dead"},
    [SK_MOTION_ATTACK] = {"attack", "punch", "bite", "slash", "swing", "shoot", "kick", "strike"},
};

static bool is_lower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

static bool is_upper(char letter)
{
    return letter >= 'A' && letter <= 'Z';
}

/* "Fox|Run" and "fastRunning" have the word "run", and "Soldier" does not have "die". */
static bool has_word(const char *name, const char *word)
{
    for (const char *at = name; *at; at++) {
        bool starts = at == name || !(is_lower(at[-1]) || is_upper(at[-1])) ||
                      (is_lower(at[-1]) && is_upper(*at));
        if (starts && sk_starts_with_nocase(at, word))
            return true;
    }
    return false;
}

uint32_t sk_guess_clip(const SkModel *model, SkMotion motion)
{
    for (const char *const *word = words[motion]; *word; word++) {
        /* The shortest is the plainest: "Walk", and not "WalkBackwards". */
        uint32_t best = SK_NO_INDEX;
        for (uint32_t i = 0; i < model->clip_count; i++) {
            const char *name = model->clips[i].name;
            if (has_word(name, *word) &&
                (best == SK_NO_INDEX || strlen(name) < strlen(model->clips[best].name)))
                best = i;
        }
        if (best != SK_NO_INDEX)
            return best;
    }
    return SK_NO_INDEX;
}

uint32_t sk_guess_upper_body(const SkModel *model, bool is_animal)
{
    static const char *const upright[] = {"spine", "chest", "torso", NULL};
    static const char *const on_all_fours[] = {"neck", "head", NULL};
    for (const char *const *word = is_animal ? on_all_fours : upright; *word; word++) {
        for (uint32_t i = 0; i < model->node_count; i++) {
            if (sk_contains_nocase(model->nodes[i].name, *word))
                return i;
        }
    }
    return SK_NO_INDEX;
}

/* Where every node is at the ends of every span. */
typedef struct Frames {
    const SkModel *model;
    vec3s *positions;
} Frames;

static vec3s position_at(const Frames *frames, int frame, uint32_t node)
{
    return frames->positions[(size_t)frame * frames->model->node_count + node];
}

static vec2s level_way(const Frames *frames, uint32_t node, int from, int to)
{
    vec3s way = glms_vec3_sub(position_at(frames, to, node), position_at(frames, from, node));
    return (vec2s){{way.x, way.y}};
}

static bool shapes_the_body(const SkModel *model, uint32_t node)
{
    for (uint32_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].node == node && model->parts[i].skin == SK_NO_INDEX)
            return true;
    }
    return model->nodes[node].is_joint;
}

/* The topmost node that ends up far from where it began, if most of the body goes with it. */
static uint32_t find_traveller(const Frames *frames, float size)
{
    uint32_t first = SK_NO_INDEX, travellers = 0, joints = 0;
    for (uint32_t node = 0; node < frames->model->node_count; node++) {
        bool counts = shapes_the_body(frames->model, node);
        bool travels = glms_vec2_norm(level_way(frames, node, 0, SK_STUDY_SPANS)) > 0.05F * size;
        joints += counts;
        travellers += counts && travels;
        if (travels && first == SK_NO_INDEX)
            first = node;
    }
    return 2 * travellers >= joints ? first : SK_NO_INDEX;
}

static int compare_floats(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;
    return (first > second) - (first < second);
}

/* In each span the lowest moving node is taken for a foot on the ground. Gives metres a span. */
static float median_foot_stride(const Frames *frames, float size)
{
    float strides[SK_STUDY_SPANS] = {0};
    for (int span = 0; span < SK_STUDY_SPANS; span++) {
        float lowest = INFINITY;
        for (uint32_t node = 0; node < frames->model->node_count; node++) {
            float stride = glms_vec2_norm(level_way(frames, node, span, span + 1));
            float height =
                position_at(frames, span, node).z + position_at(frames, span + 1, node).z;
            if (stride > 1e-4F * size && height < lowest) {
                lowest = height;
                strides[span] = stride;
            }
        }
    }
    qsort(strides, SK_STUDY_SPANS, sizeof *strides, compare_floats);
    return strides[SK_STUDY_SPANS / 2];
}

SkClipStudy sk_study_clip(const SkModel *model, const SkClip *clip)
{
    SkClipStudy study = {0};
    if (clip->duration <= 0)
        return study;
    Frames frames = {model, SK_NEW(vec3s, (size_t)model->node_count * (SK_STUDY_SPANS + 1))};
    SkPose pose;
    sk_pose_init(&pose, model);
    vec3s *next = frames.positions;
    for (int frame = 0; frame <= SK_STUDY_SPANS; frame++) {
        sk_pose_sample(&pose, clip, clip->duration * (float)frame / SK_STUDY_SPANS);
        sk_pose_solve(&pose);
        for (uint32_t node = 0; node < model->node_count; node++)
            *next++ = glms_vec3(pose.matrices[node].col[3]);
    }
    sk_pose_release(&pose);

    float size = sk_bounds_is_empty(model->bounds)
                     ? 1
                     : glms_vec3_distance(model->bounds.min, model->bounds.max);
    uint32_t traveller = find_traveller(&frames, size);
    for (int frame = 0; traveller != SK_NO_INDEX && frame <= SK_STUDY_SPANS; frame++)
        study.travel[frame] = level_way(&frames, traveller, 0, frame);
    float covered = traveller != SK_NO_INDEX ? glms_vec2_norm(study.travel[SK_STUDY_SPANS])
                                             : median_foot_stride(&frames, size) * SK_STUDY_SPANS;
    study.pace = covered > 0.05F * size ? covered / clip->duration : 0;
    free(frames.positions);
    return study;
}

vec2s sk_study_travel(const SkClipStudy *study, float share)
{
    float at = glm_clamp_zo(share) * SK_STUDY_SPANS;
    int span = (int)fminf(at, SK_STUDY_SPANS - 1);
    return glms_vec2_lerp(study->travel[span], study->travel[span + 1], at - (float)span);
}
