#include "core/maths.h"

#include <emmintrin.h>

#define LANES 4
#define KERNEL
#define load _mm_loadu_ps
#define store _mm_storeu_ps
#define splat _mm_set1_ps
#define lowest _mm_min_ps
#define highest _mm_max_ps

typedef __m128 Vector;

static inline void store_points(vec4s *points, Vector x, Vector y, Vector z, Vector w)
{
    _MM_TRANSPOSE4_PS(x, y, z, w);
    store(points[0].raw, x);
    store(points[1].raw, y);
    store(points[2].raw, z);
    store(points[3].raw, w);
}

#include "particles/kernels_vector.h"

const SkParticleKernels sk_particle_kernels_sse2 = {"SSE2", advance, pack};
