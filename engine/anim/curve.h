/* A curve maps one number, its input, to a value in each of its channels. */
#pragma once

#include "core/array.h"

#include <stdbool.h>

enum {
    SK_CURVE_MAX_CHANNELS = 4
};

/* The weight at which a Bézier segment's input runs evenly. */
#define SK_EVEN_WEIGHT (1.0F / 3)

/* How the values get from one key to the next. */
typedef enum SkSegment {
    SK_SEGMENT_STEP,
    SK_SEGMENT_LINEAR,
    SK_SEGMENT_BEZIER,
    SK_SEGMENT_TCB,
} SkSegment;

/* What the values do before the first key, or after the last. */
typedef enum SkBeyond {
    SK_BEYOND_CONSTANT,
    SK_BEYOND_LINEAR,
    SK_BEYOND_CYCLE,
    SK_BEYOND_CYCLE_RELATIVE,
    SK_BEYOND_OSCILLATE,
} SkBeyond;

typedef enum SkKeySide {
    SK_SIDE_IN,
    SK_SIDE_OUT,
} SkKeySide;

typedef struct SkCurveKey {
    float input;
    SkSegment segment; /* The one after it. */
    float values[SK_CURVE_MAX_CHANNELS];
    /* By SkKeySide, in value for each unit of input. sk_curve_solve sets them unless `has_slopes`.
     */
    float slopes[2][SK_CURVE_MAX_CHANNELS];
    /* By SkKeySide: how far each handle reaches into a Bézier segment, from 0 to 1. */
    float weights[2];
    float tension, continuity, bias; /* From -1 to 1; for a TCB key. */
    bool has_slopes;                 /* Never for a TCB key. */
} SkCurveKey;

/* Zeroed has no keys. */
typedef struct SkCurve {
    SK_ARRAY(SkCurveKey) keys; /* Their inputs rise strictly. */
    int channels;
    SkBeyond pre, post;
} SkCurve;

/* Works out the slopes and weights of the keys that have none of their own. Those of a Bézier
 * segment are smooth, and flat wherever that keeps the curve from overshooting a key. */
void sk_curve_solve(SkCurve *curve);
/* Writes a value for each channel of a solved curve that has keys. */
void sk_curve_sample(const SkCurve *curve, double input, float *values);
/* Whether the values stay as they are from this input on. */
bool sk_curve_has_ended(const SkCurve *curve, double input);
void sk_curve_release(SkCurve *curve);
