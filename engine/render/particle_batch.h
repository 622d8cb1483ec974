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
