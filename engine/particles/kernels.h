/* The loops that touch every particle, once for each instruction set. Every version does the same
 * additions and multiplications on each particle, unfused, so all give the same bits. */
#pragma once

#include "particles/pool.h"

/* One step under a constant acceleration, which is exact however long the step. */
typedef struct SkParticleMotion {
    float seconds;
    vec3s velocity_gain; /* acceleration * seconds */
    vec3s position_gain; /* acceleration * seconds^2 / 2 */
} SkParticleMotion;

/* How particles become points: xyz, and the fraction of life in w. */
typedef struct SkParticlePacking {
    float rewind;           /* Seconds to go back, for a frame drawn between two steps. */
    float inverse_lifetime; /* Per second. */
    vec4s *points;          /* Particle i goes to points[i]. */
} SkParticlePacking;

typedef struct SkParticleKernels {
    const char *name;
    void (*advance)(SkParticlePool *pool, size_t begin, size_t end, const SkParticleMotion *motion);
    /* Returns the box around the points. */
    SkBounds (*pack)(const SkParticlePool *pool, size_t begin, size_t end,
                     const SkParticlePacking *packing);
} SkParticleKernels;

/* The scalar version is the definition, and finishes what does not fill a vector. */
extern const SkParticleKernels sk_particle_kernels_scalar;
extern const SkParticleKernels sk_particle_kernels_sse2;
extern const SkParticleKernels sk_particle_kernels_avx2;

bool sk_processor_has_avx2(void);
/* The fastest that this processor runs. */
const SkParticleKernels *sk_particle_kernels(void);
