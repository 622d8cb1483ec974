#include "core/maths.h"

#include <immintrin.h>

#define LANES 8
#define KERNEL __attribute__((target("avx2")))
#define load _mm256_loadu_ps
#define store _mm256_storeu_ps
#define splat _mm256_set1_ps
#define lowest _mm256_min_ps
#define highest _mm256_max_ps

typedef __m256 Vector;

KERNEL static inline void store_points(vec4s *points, Vector x, Vector y, Vector z, Vector w)
{
    /* Shuffles stay within each half, so these hold points 0 and 4, 1 and 5, and so on. */
    Vector xy_low = _mm256_unpacklo_ps(x, y);
    Vector xy_high = _mm256_unpackhi_ps(x, y);
    Vector zw_low = _mm256_unpacklo_ps(z, w);
    Vector zw_high = _mm256_unpackhi_ps(z, w);
    Vector points04 = _mm256_shuffle_ps(xy_low, zw_low, _MM_SHUFFLE(1, 0, 1, 0));
    Vector points15 = _mm256_shuffle_ps(xy_low, zw_low, _MM_SHUFFLE(3, 2, 3, 2));
    Vector points26 = _mm256_shuffle_ps(xy_high, zw_high, _MM_SHUFFLE(1, 0, 1, 0));
    Vector points37 = _mm256_shuffle_ps(xy_high, zw_high, _MM_SHUFFLE(3, 2, 3, 2));
    store(points[0].raw, _mm256_permute2f128_ps(points04, points15, 0x20));
    store(points[2].raw, _mm256_permute2f128_ps(points26, points37, 0x20));
    store(points[4].raw, _mm256_permute2f128_ps(points04, points15, 0x31));
    store(points[6].raw, _mm256_permute2f128_ps(points26, points37, 0x31));
}

#include "particles/kernels_vector.h"

const SkParticleKernels sk_particle_kernels_avx2 = {"AVX2", advance, pack};
