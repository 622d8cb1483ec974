#include "particles/pool.h"

#include "core/memory.h"

#include <string.h>

enum {
    COMPONENT_COUNT = 7,
    LEAST_SLACK = 32,
};

static float **component(SkParticlePool *pool, int index)
{
    if (index < 3)
        return &pool->position[index];
    return index < 6 ? &pool->velocity[index - 3] : &pool->age;
}

void sk_particle_pool_release(SkParticlePool *pool)
{
    free(pool->memory);
    *pool = (SkParticlePool){0};
}

/* Moves the queue to the start of `memory`, which may be where it already lives. */
static void move_to(SkParticlePool *pool, float *memory, size_t capacity)
{
    for (int i = 0; i < COMPONENT_COUNT; i++) {
        float **values = component(pool, i);
        float *start = memory + (size_t)i * capacity;
        if (pool->count > 0)
            memmove(start, *values, pool->count * sizeof(float));
        *values = start;
    }
    if (memory != pool->memory)
        free(pool->memory);
    pool->memory = memory;
    pool->capacity = capacity;
}

void sk_particle_pool_reserve(SkParticlePool *pool, size_t extra)
{
    size_t wanted = pool->count + extra;
    size_t crept = pool->memory ? (size_t)(pool->position[0] - pool->memory) : 0;
    if (crept + wanted <= pool->capacity)
        return;
    /* An eighth to spare keeps the moves rare, at the cost of eight copies for each birth. */
    if (pool->memory && wanted + wanted / 8 <= pool->capacity) {
        move_to(pool, pool->memory, pool->capacity);
        return;
    }
    size_t capacity = wanted + wanted / 4 + LEAST_SLACK;
    move_to(pool, SK_NEW(float, (capacity * COMPONENT_COUNT)), capacity);
}

void sk_particle_pool_drop_oldest(SkParticlePool *pool, size_t count)
{
    if (count == 0)
        return;
    for (int i = 0; i < COMPONENT_COUNT; i++)
        *component(pool, i) += count;
    pool->count -= count;
    pool->dropped += count;
}
