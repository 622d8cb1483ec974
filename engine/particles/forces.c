#include "particles/forces.h"

/* Below this product of drag and time, the closed form would lose its digits. */
#define LEAST_SLOWING 1e-7

SkFlight sk_flight(vec3s gravity, float drag, float seconds)
{
    double slowing = (double)drag * seconds;
    bool slows = fabs(slowing) > LEAST_SLOWING;
    double coasting = slows ? -expm1(-slowing) / drag : seconds;
    double falling = slows ? (seconds - coasting) / drag : (double)seconds * seconds / 2;
    return (SkFlight){
        .seconds = seconds,
        .decay = (float)exp(-slowing),
        .coasting = (float)coasting,
        .velocity_gain = glms_vec3_scale(gravity, (float)coasting),
        .position_gain = glms_vec3_scale(gravity, (float)falling),
    };
}

void sk_particles_fly(SkParticlePool *pool, SkFlight flight)
{
    for (int axis = 0; axis < 3; axis++) {
        float *positions = pool->position[axis];
        float *velocities = pool->velocity[axis];
        for (size_t i = 0; i < pool->count; i++) {
            positions[i] += velocities[i] * flight.coasting + flight.position_gain.raw[axis];
            velocities[i] = velocities[i] * flight.decay + flight.velocity_gain.raw[axis];
        }
    }
    for (size_t i = 0; i < pool->count; i++)
        pool->age[i] += flight.seconds;
}

/* Like a sine of period 1, but made of parabolas, so that every C library gives the same bits. */
static float wave(float turns)
{
    float phase = turns - floorf(turns) - 0.5F;
    return 16 * phase * (0.5F - fabsf(phase));
}

void sk_particles_stir(SkParticlePool *pool, float push, float wavelength, double time)
{
    /* Turns a second, and the ratio of the two waves. None is a simple multiple of another, so the
     * pattern does not visibly repeat. */
    static const double drifts[3][2] = {{0.31, -0.47}, {-0.37, 0.53}, {0.43, -0.29}};
    const float second_wave = 1.37F;
    for (int axis = 0; axis < 3; axis++) {
        const float *across = pool->position[(axis + 1) % 3];
        const float *along = pool->position[(axis + 2) % 3];
        float first = (float)fmod(time * drifts[axis][0], 1);
        float second = (float)fmod(time * drifts[axis][1], 1);
        for (size_t i = 0; i < pool->count; i++) {
            float u = across[i] / wavelength;
            float v = along[i] / wavelength;
            pool->velocity[axis][i] +=
                push / 2 * (wave(u + first) + wave(v * second_wave + second));
        }
    }
}
