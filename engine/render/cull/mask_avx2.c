/* mask_sse2.c, eight rows at a time. */
#include "render/cull/mask.h"

#include <immintrin.h>

#define KERNEL __attribute__((target("avx2")))
/* Windows does not align the stack for AVX, so no vector may be passed through it. */
#define HELPER KERNEL __attribute__((always_inline)) static inline

enum {
    LANES = 8
};

HELPER __m256 edge_at(const SkMaskEdge *edge, __m256 y)
{
    __m256 rise = _mm256_sub_ps(y, _mm256_set1_ps(edge->y));
    return _mm256_add_ps(_mm256_set1_ps(edge->x), _mm256_mul_ps(rise, _mm256_set1_ps(edge->slope)));
}

HELPER __m256i column_from(__m256 x)
{
    __m256i whole = _mm256_cvttps_epi32(x);
    __m256 centre = _mm256_add_ps(_mm256_cvtepi32_ps(whole), _mm256_set1_ps(0.5F));
    return _mm256_sub_epi32(whole, _mm256_castps_si256(_mm256_cmp_ps(x, centre, _CMP_GT_OQ)));
}

HELPER __m256i bits_from(__m256i place)
{
    return _mm256_sllv_epi32(_mm256_set1_epi32(-1),
                             _mm256_max_epi32(place, _mm256_setzero_si256()));
}

KERNEL static void fill(SkMask *mask, const SkMaskPolygon *polygon)
{
    SkCullRect rect = polygon->rect;
    __m256 least = _mm256_set1_ps((float)rect.left);
    __m256 most = _mm256_set1_ps((float)rect.right);
    __m256 centres = _mm256_setr_ps(0.5F, 1.5F, 2.5F, 3.5F, 4.5F, 5.5F, 6.5F, 7.5F);
    for (int row = rect.bottom; row < rect.top; row += LANES) {
        __m256 y = _mm256_add_ps(_mm256_set1_ps((float)row), centres);
        __m256 left = least;
        __m256 right =
            _mm256_and_ps(most, _mm256_cmp_ps(y, _mm256_set1_ps((float)rect.top), _CMP_LT_OQ));
        for (int i = 0; i < polygon->left_count; i++)
            left = _mm256_max_ps(left, edge_at(&polygon->lefts[i], y));
        for (int i = 0; i < polygon->right_count; i++)
            right = _mm256_min_ps(right, edge_at(&polygon->rights[i], y));
        __m256i from = column_from(_mm256_min_ps(left, most));
        __m256i to = column_from(_mm256_max_ps(right, least));
        for (int strip = rect.left / SK_MASK_WORD; strip * SK_MASK_WORD < rect.right; strip++) {
            __m256i start = _mm256_set1_epi32(strip * SK_MASK_WORD);
            __m256i span = _mm256_andnot_si256(bits_from(_mm256_sub_epi32(to, start)),
                                               bits_from(_mm256_sub_epi32(from, start)));
            void *words = mask->words.items + (size_t)strip * mask->stride + (size_t)row;
            _mm256_storeu_si256(words, _mm256_or_si256(_mm256_loadu_si256(words), span));
        }
    }
}

KERNEL static bool covers(const SkMask *mask, SkCullRect rect)
{
    __m256i lanes = _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7);
    for (int strip = rect.left / SK_MASK_WORD; strip * SK_MASK_WORD < rect.right; strip++) {
        __m256i wanted = _mm256_set1_epi32((int)sk_mask_strip_bits(rect, strip));
        for (int row = rect.bottom; row < rect.top; row += LANES) {
            const void *words = mask->words.items + (size_t)strip * mask->stride + (size_t)row;
            __m256i counts = _mm256_cmpgt_epi32(_mm256_set1_epi32(rect.top - row), lanes);
            if (!_mm256_testc_si256(_mm256_loadu_si256(words), _mm256_and_si256(wanted, counts)))
                return false;
        }
    }
    return true;
}

const SkMaskKernels sk_mask_kernels_avx2 = {fill, covers};
