/* The vector kernels, written once for any width. The file that includes this one defines:
 *
 *     LANES          floats in a vector
 *     KERNEL         the attributes of a function that uses the instruction set
 *     Vector         the vector type, on which + - and * work
 *     load, store, splat, lowest, highest, store_points
 */
#pragma once

#include "particles/kernels.h"

KERNEL static void advance(SkParticlePool *pool, size_t begin, size_t end,
                           const SkParticleMotion *motion)
{
    size_t whole = end - (end - begin) % LANES;
    Vector seconds = splat(motion->seconds);
    for (int axis = 0; axis < 3; axis++) {
        float *positions = pool->position[axis];
        float *velocities = pool->velocity[axis];
        Vector position_gain = splat(motion->position_gain.raw[axis]);
        Vector velocity_gain = splat(motion->velocity_gain.raw[axis]);
        for (size_t i = begin; i < whole; i += LANES) {
            Vector velocity = load(velocities + i);
            store(positions + i, load(positions + i) + (velocity * seconds + position_gain));
            store(velocities + i, velocity + velocity_gain);
        }
    }
    float *ages = pool->age;
    for (size_t i = begin; i < whole; i += LANES)
        store(ages + i, load(ages + i) + seconds);
    sk_particle_kernels_scalar.advance(pool, whole, end, motion);
}

KERNEL static SkBounds bounds_of_lanes(const Vector low[3], const Vector high[3])
{
    SkBounds bounds;
    for (int axis = 0; axis < 3; axis++) {
        bounds.min.raw[axis] = low[axis][0];
        bounds.max.raw[axis] = high[axis][0];
        for (int lane = 1; lane < LANES; lane++) {
            bounds.min.raw[axis] = glm_min(bounds.min.raw[axis], low[axis][lane]);
            bounds.max.raw[axis] = glm_max(bounds.max.raw[axis], high[axis][lane]);
        }
    }
    return bounds;
}

KERNEL static SkBounds pack(const SkParticlePool *shared_pool, size_t begin, size_t end,
                            const SkParticlePacking *packing)
{
    const SkParticlePool pool = *shared_pool; /* A copy, which the stores below cannot alias. */
    vec4s *points = packing->points;
    size_t whole = end - (end - begin) % LANES;
    Vector rewind = splat(packing->rewind);
    Vector inverse_lifetime = splat(packing->inverse_lifetime);
    Vector low[3] = {splat(FLT_MAX), splat(FLT_MAX), splat(FLT_MAX)};
    Vector high[3] = {splat(-FLT_MAX), splat(-FLT_MAX), splat(-FLT_MAX)};
    for (size_t i = begin; i < whole; i += LANES) {
        Vector place[3];
#pragma GCC unroll 3
        for (int axis = 0; axis < 3; axis++) {
            place[axis] = load(pool.position[axis] + i) - load(pool.velocity[axis] + i) * rewind;
            low[axis] = lowest(low[axis], place[axis]);
            high[axis] = highest(high[axis], place[axis]);
        }
        Vector life = (load(pool.age + i) - rewind) * inverse_lifetime;
        store_points(points + i, place[0], place[1], place[2], life);
    }
    SkBounds bounds = bounds_of_lanes(low, high);
    return sk_bounds_union(bounds, sk_particle_kernels_scalar.pack(&pool, whole, end, packing));
}
