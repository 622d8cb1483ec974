#pragma once

#include "scene/target.h"

typedef enum SkClipEnding {
    SK_ENDING_STOP,
    SK_ENDING_HOLD,
    SK_ENDING_LOOP,
} SkClipEnding;

typedef struct SkClipObject {
    SkObject object;
    SkId actor;
    bool plays_at_start;
    int32_t end; /* SkClipEnding */
    float length;
    float speed;
    float fade;
    const SkList *takes, *bursts, *calls, *cuts, *sounds;
} SkClipObject;

extern const SkTarget sk_clip_target;

/* The clip's lists. Every entry starts with its time. */
typedef enum SkClipList {
    SK_CLIP_TAKES,
    SK_CLIP_BURSTS,
    SK_CLIP_CALLS,
    SK_CLIP_CUTS,
    SK_CLIP_SOUNDS,
    SK_CLIP_LIST_COUNT,
} SkClipList;

const SkProperty *sk_clip_row(SkClipList list);

/* The columns of a take. A burst's are time, emitter and count; a call's time, function and actor;
 * a cut's time and camera; and a sound's time and sound. */
typedef enum SkTakeColumn {
    SK_TAKE_TIME,
    SK_TAKE_MESH,
    SK_TAKE_CLIP,
    SK_TAKE_FROM,
    SK_TAKE_TO,
    SK_TAKE_FADE_IN,
    SK_TAKE_FADE_OUT,
    SK_TAKE_WEIGHT,
    SK_TAKE_SPEED,
} SkTakeColumn;
