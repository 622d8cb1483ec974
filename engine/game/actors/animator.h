/* The layers of clips that make up one actor's pose. */
#pragma once

#include "game/actors/animation.h"
#include "game/actors/clip_study.h"

/* A layer for each SkMotion, and over them these. */
enum {
    SK_LAYER_OUTGOING = SK_MOTION_COUNT, /* The clip played before, as it fades. */
    SK_LAYER_PLAYED,
    SK_LAYER_COUNT,
};

typedef struct SkLayer {
    uint32_t clip; /* From 1; 0 is none. */
    const SkClipStudy *study;
    float share;  /* Of the clip, from 0 to 1. */
    float stride; /* What the last step added to that. */
    float weight;
    bool loops;
    bool is_upper_body;
} SkLayer;

/* Zeroed is unbound. */
typedef struct SkAnimator {
    SkId mesh;
    const SkModel *model; /* As of `asset_revision`; after that it may be gone. */
    uint64_t asset_revision;
    SkLayer layers[SK_LAYER_COUNT];
    float *upper_body; /* 1 or 0 for each node; NULL if there is none. */
    float scale;       /* Metres in one of the model's units. */
    versors to_actor;  /* From the mesh's axes. */
    float pace;        /* m/s, smoothed. */
    float pitch;       /* Degrees, as an animal leans to a slope. */
    float sag;
    vec3s root_step;     /* What a clip moves the actor by in the next step, along its own axes. */
    float root_paces[2]; /* m/s of the walk and the run, if they travel. */
    uint32_t attacks;
    SkClipOptions options; /* Of the played clip. */
    bool is_playing;
    bool removes_travel;
    bool is_bound;
    bool is_posing;
} SkAnimator;

void sk_animator_release(SkAnimator *animator);
/* The mesh keeps its pose, at no cost, until the animator next steps. */
void sk_animator_rest(SkWorld *world, SkAnimator *animator);
static inline bool sk_animator_has(const SkAnimator *animator, SkMotion motion)
{
    return animator->layers[motion].clip != 0;
}
/* m/s of a clip that travels, and otherwise `fallback`. */
float sk_animator_root_pace(const SkAnimator *animator, SkMotion motion, float fallback);
/* Warns of the clips and the bone that the actor's rows name, and that its model lacks. */
void sk_animation_check(SkWorld *world, SkId actor, SkReport *report);

/* layers.c: lays the animator's clips over a pose, as they were `behind` steps ago, from 0 to 1. */
void sk_animator_pose(const SkAnimator *animator, float behind, SkPose *pose);
