/* What can be found out about a model's clips by looking at them. */
#pragma once

#include "asset/model.h"
#include "scene/targets/actor.h"

/* The clip whose name best suggests the motion, or SK_NO_INDEX. */
uint32_t sk_guess_clip(const SkModel *model, SkMotion motion);
/* The lowest bone of the spine, or an animal's neck; or SK_NO_INDEX. */
uint32_t sk_guess_upper_body(const SkModel *model, bool is_animal);

enum {
    SK_STUDY_SPANS = 32
};

/* In the model's space, with its `root` applied. */
typedef struct SkClipStudy {
    /* How far over the ground the whole body has gone by the start of each span, and by the end of
     * the last. All zero for a clip that stays in place. */
    vec2s travel[SK_STUDY_SPANS + 1];
    float
        pace; /* Per second: of that travel, or else of the ground under its feet. 0 if unknown. */
} SkClipStudy;

SkClipStudy sk_study_clip(const SkModel *model, const SkClip *clip);
/* At a share of the clip, from 0 to 1. */
vec2s sk_study_travel(const SkClipStudy *study, float share);
