/* One layer of the post-processing stack, as the draw list holds it. Colours are linear. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

typedef enum SkPostKind {
    SK_POST_SSAO,
    SK_POST_BLOOM,
    SK_POST_TONE_MAP,
    SK_POST_FXAA,
    SK_POST_RADIAL_BLUR,
    SK_POST_COLOR_GRADE,
    SK_POST_CUSTOM,
    SK_POST_KIND_COUNT,
} SkPostKind;

/* In the order of shaders/post/layer.glsl. */
typedef enum SkPostBlend {
    SK_POST_BLEND_NORMAL,
    SK_POST_BLEND_ADD,
    SK_POST_BLEND_MULTIPLY,
    SK_POST_BLEND_SCREEN,
} SkPostBlend;

/* In the order of shaders/post/tone_map.frag. */
typedef enum SkToneCurve {
    SK_TONE_FILMIC,
    SK_TONE_REINHARD,
} SkToneCurve;

/* Each kind reads only its own fields; docs/post.md says what they mean. */
typedef struct SkPostLayer {
    SkPostKind kind;
    int32_t blend; /* SkPostBlend */
    float opacity;

    float strength;  /* SSAO and bloom. */
    float radius;    /* SSAO, in metres. */
    float threshold; /* Bloom. */
    float spread;

    int32_t curve;  /* SkToneCurve */
    float exposure; /* Stops. */

    vec2s centre; /* Radial blur; (0, 0) is the bottom left corner and (1, 1) the top right. */
    float reach;

    float contrast; /* Colour grading. */
    float saturation;
    float vignette;
    vec3s tint;
    vec3s lift;

    const char *file;   /* Custom: its name in messages. */
    const char *source; /* Its GLSL. */
    vec3s values;
} SkPostLayer;
