#pragma once

#include "scene/target.h"

/* In the order of SkSkyKind. */
typedef enum SkEnvironmentSky {
    SK_ENVIRONMENT_GRADIENT,
    SK_ENVIRONMENT_COLOR,
    SK_ENVIRONMENT_PANORAMA,
    SK_ENVIRONMENT_BOX,
} SkEnvironmentSky;

typedef struct SkEnvironment {
    SkObject object;
    bool is_enabled;
    int32_t sky; /* SkEnvironmentSky */
    vec3s zenith_color;
    vec3s horizon_color;
    vec3s ground_color;
    bool shows_sun;
    const char *panorama;
    const char *faces[6]; /* Towards +X, -X, +Y, -Y, +Z and -Z. */
    float sky_rotation;
    float ambient;
    vec3s ambient_color;
    float reflections;
    float exposure;
    float fog_density;
    vec3s fog_color;
    float fog_start;
} SkEnvironment;

extern const SkTarget sk_environment_target;
