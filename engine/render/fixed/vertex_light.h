/* Lighting at vertices, on the processor. OpenGL's own would add lights up in sRGB and fade them by
 * another law, so that a scene would look different on an old card. No GL. */
#pragma once

#include "render/lights.h"

enum {
    SK_OBJECT_LIGHTS = 8
};

/* What shines on one draw. */
typedef struct SkObjectLights {
    SkAmbient ambient;
    const SkDrawLight *lights[SK_OBJECT_LIGHTS]; /* Strongest first. */
    vec2s cones[SK_OBJECT_LIGHTS]; /* The cosines of a spot's outer and inner angles. */
    int count;
} SkObjectLights;

/* Picks the lights that are strongest anywhere in the bounds. It leaves `ambient` alone. */
void sk_object_lights_pick(SkObjectLights *picked, const SkLights *lights, SkBounds bounds);

/* A point of a surface, as shaders/surface.glsl has it. Directions have unit length. */
typedef struct SkLitPoint {
    vec3s position;
    vec3s normal;
    vec3s to_eye;
    vec3s diffuse;
    vec3s mirror;
    float roughness;
} SkLitPoint;

/* The linear light that it sends to the eye from the ambient light and the picked lights. */
vec3s sk_object_lights_shade(const SkObjectLights *lights, const SkLitPoint *point);
