/* The live particles of one emitter, as one array for each component. Particles of an emitter
 * share a lifetime, so they die in the order of their birth: the pool is a queue, oldest first. */
#pragma once

#include "core/maths.h"

#include <stddef.h>
#include <stdint.h>

/* Zeroed is empty. Each component holds `count` values. */
typedef struct SkParticlePool {
    float *position[3]; /* Metres. */
    float *velocity[3]; /* Metres a second. */
    float *age;         /* Seconds; never rises from one particle to the next. */
    size_t count;
    uint64_t dropped; /* How many have left: particle i is the emitter's number `dropped + i`. */

    float *memory;   /* All the components, `capacity` floats apart. */
    size_t capacity; /* The queue creeps along this room, and moves back when it meets the end. */
} SkParticlePool;

void sk_particle_pool_release(SkParticlePool *pool);
/* Makes room for `extra` calls of sk_particle_pool_add. The component pointers may change. */
void sk_particle_pool_reserve(SkParticlePool *pool, size_t extra);
void sk_particle_pool_drop_oldest(SkParticlePool *pool, size_t count);

static inline void sk_particle_pool_add(SkParticlePool *pool, vec3s position, vec3s velocity,
                                        float age)
{
    size_t index = pool->count++;
    for (int axis = 0; axis < 3; axis++) {
        pool->position[axis][index] = position.raw[axis];
        pool->velocity[axis][index] = velocity.raw[axis];
    }
    pool->age[index] = age;
}

static inline vec3s sk_particle_position(const SkParticlePool *pool, size_t index)
{
    return (vec3s){{pool->position[0][index], pool->position[1][index], pool->position[2][index]}};
}

static inline vec3s sk_particle_velocity(const SkParticlePool *pool, size_t index)
{
    return (vec3s){{pool->velocity[0][index], pool->velocity[1][index], pool->velocity[2][index]}};
}
