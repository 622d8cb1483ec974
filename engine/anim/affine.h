/* The few matrix sums that run for every bone and node in every step, inlined and in SSE2. Each
 * matrix is affine: its bottom row is 0, 0, 0, 1. */
#pragma once

#include "core/maths.h"

#include <emmintrin.h>

/* The matrix's three axes, mixed by x, y and z. */
static inline __m128 sk_affine_turn(const mat4s *matrix, float x, float y, float z)
{
    return _mm_loadu_ps(matrix->raw[0]) * x + _mm_loadu_ps(matrix->raw[1]) * y +
           _mm_loadu_ps(matrix->raw[2]) * z;
}

static inline __m128 sk_affine_move(const mat4s *matrix, float x, float y, float z)
{
    return sk_affine_turn(matrix, x, y, z) + _mm_loadu_ps(matrix->raw[3]);
}

static inline void sk_affine_store(mat4s *out, __m128 x, __m128 y, __m128 z, __m128 origin)
{
    _mm_storeu_ps(out->raw[0], x);
    _mm_storeu_ps(out->raw[1], y);
    _mm_storeu_ps(out->raw[2], z);
    _mm_storeu_ps(out->raw[3], origin);
}

/* out = a * b. `out` may be either of them. */
static inline void sk_affine_multiply(const mat4s *a, const mat4s *b, mat4s *out)
{
    sk_affine_store(
        out, sk_affine_turn(a, b->m00, b->m01, b->m02), sk_affine_turn(a, b->m10, b->m11, b->m12),
        sk_affine_turn(a, b->m20, b->m21, b->m22), sk_affine_move(a, b->m30, b->m31, b->m32));
}

/* out = parent * the matrix of `local`, whose rotation has unit length. */
static inline void sk_affine_compose(const mat4s *parent, const SkTransform *local, mat4s *out)
{
    float x = local->rotation.x;
    float y = local->rotation.y;
    float z = local->rotation.z;
    float w = local->rotation.w;
    float xx = 2 * x * x;
    float yy = 2 * y * y;
    float zz = 2 * z * z;
    float xy = 2 * x * y;
    float xz = 2 * x * z;
    float yz = 2 * y * z;
    float wx = 2 * x * w;
    float wy = 2 * y * w;
    float wz = 2 * z * w;
    sk_affine_store(
        out, sk_affine_turn(parent, 1 - yy - zz, xy + wz, xz - wy) * local->scale.x,
        sk_affine_turn(parent, xy - wz, 1 - xx - zz, yz + wx) * local->scale.y,
        sk_affine_turn(parent, xz + wy, yz - wx, 1 - xx - yy) * local->scale.z,
        sk_affine_move(parent, local->position.x, local->position.y, local->position.z));
}

/* A box in registers, for gathering many. */
typedef struct SkWideBounds {
    __m128 min, max;
} SkWideBounds;

static inline SkWideBounds sk_wide_bounds_empty(void)
{
    return (SkWideBounds){_mm_set1_ps(FLT_MAX), _mm_set1_ps(-FLT_MAX)};
}

/* Grows `wide` to hold the moved box, which is not empty. */
static inline void sk_wide_bounds_add(SkWideBounds *wide, const SkBounds *box, const mat4s *matrix)
{
    __m128 low = _mm_loadu_ps(matrix->raw[3]);
    __m128 high = low;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        __m128 at_min = _mm_loadu_ps(matrix->raw[axis]) * box->min.raw[axis];
        __m128 at_max = _mm_loadu_ps(matrix->raw[axis]) * box->max.raw[axis];
        low += _mm_min_ps(at_min, at_max);
        high += _mm_max_ps(at_min, at_max);
    }
    wide->min = _mm_min_ps(wide->min, low);
    wide->max = _mm_max_ps(wide->max, high);
}

static inline SkBounds sk_wide_bounds_narrow(SkWideBounds wide)
{
    return (SkBounds){{{wide.min[0], wide.min[1], wide.min[2]}},
                      {{wide.max[0], wide.max[1], wide.max[2]}}};
}

/* The box around a moved box, which is not empty. */
static inline SkBounds sk_affine_bounds(const SkBounds *box, const mat4s *matrix)
{
    SkWideBounds wide = sk_wide_bounds_empty();
    sk_wide_bounds_add(&wide, box, matrix);
    return sk_wide_bounds_narrow(wide);
}
