/* Drag and turbulence. A spray with neither uses the kernels instead. */
#pragma once

#include "particles/pool.h"

/* A stretch of time under gravity and drag, solved in closed form. */
typedef struct SkFlight {
    float seconds;
    float decay;    /* The share of the velocity that is left. */
    float coasting; /* The distance covered for each metre a second at the start. */
    vec3s velocity_gain, position_gain; /* From gravity. */
} SkFlight;

/* Negative seconds go back. */
SkFlight sk_flight(vec3s gravity, float drag, float seconds);

static inline void sk_flight_apply(const SkFlight *flight, vec3s *position, vec3s *velocity)
{
    *position = glms_vec3_add(
        *position, glms_vec3_muladds(*velocity, flight->coasting, flight->position_gain));
    *velocity = glms_vec3_muladds(*velocity, flight->decay, flight->velocity_gain);
}

void sk_particles_fly(SkParticlePool *pool, SkFlight flight);
/* Changes each velocity by at most `push` along each axis. No axis's push varies along that axis,
 * so the field has no divergence, and particles swirl without gathering. */
void sk_particles_stir(SkParticlePool *pool, float push, float wavelength, double time);
