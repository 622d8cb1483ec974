/* One emitter's particles, as the draw list holds them. The renderer sorts those that need it. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

typedef struct SkImage SkImage;

enum {
    SK_PARTICLE_RAMP = 31
};

/* How one particle's look differs from the next one's. Zeroed is not at all. Each `random_` is the
 * most by which a particle differs, either way. */
typedef struct SkParticleVariety {
    float random_size;             /* A share of the size. */
    float random_rotation;         /* Degrees. */
    float spin, random_spin;       /* Degrees in a life. */
    int frame_columns, frame_rows; /* Of a flip-book; 0 for none. */
    float frames_in_life;          /* It loops after its last. */
    bool random_frame;
} SkParticleVariety;

typedef struct SkParticleBatch {
    const vec4s *points; /* World position, and in w the part of its life gone by, 0 to 1. */
    /* For lines, world metres a second. For a ribbon, the unit vector along which a blade spreads,
     * and in w 1 if the point is joined to the one before. */
    const vec4s *velocities;
    const uint32_t *numbers; /* Each particle's own for life. NULL leaves `variety` out. */
    SkParticleVariety variety;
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
    bool is_ribbon; /* One band through the points, x wide. */
    bool is_blade;  /* The ribbon does not turn to the camera. */
    bool is_additive;
} SkParticleBatch;

static inline bool sk_particle_variety_shows(const SkParticleVariety *variety)
{
    return variety->random_size > 0 || variety->random_rotation > 0 || variety->spin != 0 ||
           variety->random_spin > 0 || variety->frame_columns > 0;
}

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
