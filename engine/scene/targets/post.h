#pragma once

#include "scene/target.h"

/* The order of these, and of the other two choices, is that of render/post/layer.h. */
typedef enum SkPostType {
    SK_POST_TYPE_SSAO,
    SK_POST_TYPE_BLOOM,
    SK_POST_TYPE_TONE_MAP,
    SK_POST_TYPE_FXAA,
    SK_POST_TYPE_RADIAL_BLUR,
    SK_POST_TYPE_COLOR_GRADE,
    SK_POST_TYPE_CUSTOM,
} SkPostType;

typedef struct SkPostObject {
    SkObject object;
    int32_t type; /* SkPostType */
    bool is_enabled;
    int32_t blend;
    float opacity;
    float strength;
    float radius;
    float threshold;
    float spread;
    int32_t curve;
    float exposure;
    vec2s centre;
    float reach;
    vec3s tint;
    float contrast;
    float saturation;
    vec3s lift;
    float vignette;
    const char *file;
    vec3s values;
} SkPostObject;

extern const SkTarget sk_post_target;
