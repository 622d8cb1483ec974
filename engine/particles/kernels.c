#include "particles/kernels.h"

static void advance(SkParticlePool *pool, size_t begin, size_t end, const SkParticleMotion *motion)
{
    for (size_t i = begin; i < end; i++) {
        for (int axis = 0; axis < 3; axis++) {
            float velocity = pool->velocity[axis][i];
            pool->position[axis][i] += velocity * motion->seconds + motion->position_gain.raw[axis];
            pool->velocity[axis][i] = velocity + motion->velocity_gain.raw[axis];
        }
        pool->age[i] += motion->seconds;
    }
}

static SkBounds pack(const SkParticlePool *pool, size_t begin, size_t end,
                     const SkParticlePacking *packing)
{
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = begin; i < end; i++) {
        vec4s *point = &packing->points[i];
        for (int axis = 0; axis < 3; axis++) {
            float value = pool->position[axis][i] - pool->velocity[axis][i] * packing->rewind;
            point->raw[axis] = value;
            bounds.min.raw[axis] = glm_min(bounds.min.raw[axis], value);
            bounds.max.raw[axis] = glm_max(bounds.max.raw[axis], value);
        }
        point->w = (pool->age[i] - packing->rewind) * packing->inverse_lifetime;
    }
    return bounds;
}

const SkParticleKernels sk_particle_kernels_scalar = {"scalar", advance, pack};

bool sk_processor_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

const SkParticleKernels *sk_particle_kernels(void)
{
    return sk_processor_has_avx2() ? &sk_particle_kernels_avx2 : &sk_particle_kernels_sse2;
}
