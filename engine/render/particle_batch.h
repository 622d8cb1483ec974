/* One emitter's particles, as the draw list holds them. The renderer sorts those that need it. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

typedef struct SkImage SkImage;

enum {
    SK_PARTICLE_RAMP = 16
};

typedef struct SkParticleBatch {
    const vec4s *points;     /* World position, and in w the part of its life gone by, 0 to 1. */
    const vec4s *velocities; /* World metres a second. Only lines need them. */
    uint32_t count;
    SkBounds bounds; /* Sizes included. */
    /* Metres. A billboard is x by y. A line is x wide and z long, and trails behind its point. */
    vec3s size;
    /* Both are sampled evenly over a life, and interpolated between samples. */
    vec4s colors[SK_PARTICLE_RAMP]; /* Linear, with straight alpha. */
    float sizes[SK_PARTICLE_RAMP];  /* Factors on `size`. */
    const SkImage *texture;         /* NULL is a soft round sprite. */
    float softness; /* Metres over which a particle fades as it nears a surface. 0 is cheapest. */
    /* Each particle is also a lamp of its own colour times its alpha times this. 0 is none. */
    float light_intensity;
    float light_range; /* Metres. */
    bool is_line;
    bool is_additive;
} SkParticleBatch;

/* The sample of a ramp at or before a part of a life, and in `rest` the way on to the next. */
static inline int sk_ramp_place(float life, float *rest)
{
    float place = glm_clamp_zo(life) * (SK_PARTICLE_RAMP - 1);
    int index = place < SK_PARTICLE_RAMP - 2 ? (int)place : SK_PARTICLE_RAMP - 2;
    *rest = place - (float)index;
    return index;
}

static inline vec4s sk_ramp_color(const vec4s colors[SK_PARTICLE_RAMP], float life)
{
    float rest = 0;
    int index = sk_ramp_place(life, &rest);
    return glms_vec4_lerp(colors[index], colors[index + 1], rest);
}
