/* What the files of this folder share. */
#pragma once

#include "game/curves/clips.h"
#include "game/curves/curves.h"
#include "game/curves/keys.h"
#include "scene/targets/curve.h"

typedef struct SkCurveItem {
    SkItem item;
    SkCurve curve;
    SkSocket output, input; /* The bone's name is borrowed until the curve's next change. */
    SkId clip;
    bool has_input;  /* Even if that names nothing. */
    bool is_applied; /* Its output has a running value of its making. */
    bool is_in_cycle;
} SkCurveItem;

/* Of positions among the curves' items. */
typedef struct SkCurveRange {
    size_t first, count;
} SkCurveRange;

typedef struct SkClipItem {
    SkItem item;
    SkCurveRange curves; /* In `order`; those that run on time. */
    float length;
    bool is_prepared; /* It has been asked whether it plays at the start. */

    bool is_running;  /* Its time moves on. */
    bool is_stopping; /* Its weight falls. */
    bool is_fresh;    /* No step has run since it started. */
    SkClipEnding end;
    float speed;
    double played, stride; /* Steps at a speed of 1, and what the last step added. */
    float weight, last_weight;

    float shown_time, shown_weight;
} SkClipItem;

/* A take's or a bone curve's part in a mesh's pose. */
typedef struct SkPoseLayer {
    SkId mesh;
    size_t turn;
    float weight;
    const SkClip *take; /* NULL for a curve. */
    float time;
    uint32_t bone;
    size_t offset; /* Of its first number in an SkBoneOffset. */
    int channels;
    float values[SK_CURVE_MAX_CHANNELS];
} SkPoseLayer;

/* The state of sk_playing_system. */
typedef struct SkPlaying {
    /* The curves in the order of showing: on the scene's time, in clips, and then those with an
     * input, each after the ones that feed it. */
    SK_ARRAY(uint32_t) order;
    SkCurveRange scene_curves, input_curves;
    SK_ARRAY(SkSocket) abandoned; /* Outputs that may have been left with a running value. */
    SkIdList clips;               /* Those that have a say, in the order of starting. */
    SkId auditioned;
    SkId camera;
    SK_ARRAY(SkClipCall) calls;
    SK_ARRAY(SkPoseLayer) layers; /* By mesh and turn. */
    bool has_order, has_lengths;
    bool is_shown; /* At `shown_time`. */
    double shown_time;
} SkPlaying;

static inline SkPlaying *sk_playing(SkWorld *world)
{
    return sk_world_state(world, &sk_playing_system);
}

/* playing.c */

/* Has the next query show everything again. */
void sk_playing_touch(SkWorld *world);
/* Brings the order, and the clips' lengths and starts, up to date. */
void sk_playing_prepare(SkWorld *world);

/* order.c */

void sk_curves_order(SkWorld *world);

/* clips.c */

void sk_clips_prepare(SkWorld *world);
void sk_clips_step(SkWorld *world);
/* Sets the shown time and weight of each clip that has a say, and the camera. */
void sk_clips_show(SkWorld *world);
void sk_clip_calls_clear(SkPlaying *playing);

/* posing.c */

void sk_layers_clear(SkWorld *world);
void sk_layers_add_takes(SkWorld *world, const SkClipItem *clip);
void sk_layers_add_curve(SkWorld *world, const SkCurveItem *curve, const float *values,
                         float weight);
void sk_layers_finish(SkWorld *world);
