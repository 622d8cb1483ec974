#include "render/cull/mask.h"

#include <emmintrin.h>

enum {
    LANES = 4
};

static __m128 edge_at(const SkMaskEdge *edge, __m128 y)
{
    __m128 rise = _mm_sub_ps(y, _mm_set1_ps(edge->y));
    return _mm_add_ps(_mm_set1_ps(edge->x), _mm_mul_ps(rise, _mm_set1_ps(edge->slope)));
}

/* The first column whose centre is at or right of x, which is not negative. */
static __m128i column_from(__m128 x)
{
    __m128i whole = _mm_cvttps_epi32(x);
    __m128 is_past = _mm_cmpgt_ps(x, _mm_add_ps(_mm_cvtepi32_ps(whole), _mm_set1_ps(0.5F)));
    return _mm_sub_epi32(whole, _mm_castps_si128(is_past));
}

/* The bits from `place` up: all of them below 0, and none from 32. SSE2 cannot shift each lane by
 * its own count, but -2^place as a float converts to just those bits. */
static __m128i bits_from(__m128i place)
{
    __m128i is_within = _mm_cmplt_epi32(place, _mm_set1_epi32(SK_MASK_WORD));
    place = _mm_and_si128(_mm_andnot_si128(_mm_srai_epi32(place, 31), place), is_within);
    __m128i power = _mm_add_epi32(_mm_castps_si128(_mm_set1_ps(-1)), _mm_slli_epi32(place, 23));
    return _mm_and_si128(_mm_cvttps_epi32(_mm_castsi128_ps(power)), is_within);
}

static void fill(SkMask *mask, const SkMaskPolygon *polygon)
{
    SkCullRect rect = polygon->rect;
    __m128 least = _mm_set1_ps((float)rect.left);
    __m128 most = _mm_set1_ps((float)rect.right);
    for (int row = rect.bottom; row < rect.top; row += LANES) {
        __m128 y = _mm_add_ps(_mm_set1_ps((float)row), _mm_setr_ps(0.5F, 1.5F, 2.5F, 3.5F));
        __m128 left = least;
        __m128 right = _mm_and_ps(most, _mm_cmplt_ps(y, _mm_set1_ps((float)rect.top)));
        for (int i = 0; i < polygon->left_count; i++)
            left = _mm_max_ps(left, edge_at(&polygon->lefts[i], y));
        for (int i = 0; i < polygon->right_count; i++)
            right = _mm_min_ps(right, edge_at(&polygon->rights[i], y));
        __m128i from = column_from(_mm_min_ps(left, most));
        __m128i to = column_from(_mm_max_ps(right, least));
        for (int strip = rect.left / SK_MASK_WORD; strip * SK_MASK_WORD < rect.right; strip++) {
            __m128i start = _mm_set1_epi32(strip * SK_MASK_WORD);
            __m128i span = _mm_andnot_si128(bits_from(_mm_sub_epi32(to, start)),
                                            bits_from(_mm_sub_epi32(from, start)));
            void *words = mask->words.items + (size_t)strip * mask->stride + (size_t)row;
            _mm_storeu_si128(words, _mm_or_si128(_mm_loadu_si128(words), span));
        }
    }
}

static bool covers(const SkMask *mask, SkCullRect rect)
{
    for (int strip = rect.left / SK_MASK_WORD; strip * SK_MASK_WORD < rect.right; strip++) {
        __m128i wanted = _mm_set1_epi32((int)sk_mask_strip_bits(rect, strip));
        for (int row = rect.bottom; row < rect.top; row += LANES) {
            const void *words = mask->words.items + (size_t)strip * mask->stride + (size_t)row;
            __m128i counts =
                _mm_cmpgt_epi32(_mm_set1_epi32(rect.top - row), _mm_setr_epi32(0, 1, 2, 3));
            __m128i open = _mm_andnot_si128(_mm_loadu_si128(words), _mm_and_si128(wanted, counts));
            if (_mm_movemask_epi8(_mm_cmpeq_epi32(open, _mm_setzero_si128())) != 0xFFFF)
                return false;
        }
    }
    return true;
}

const SkMaskKernels sk_mask_kernels_sse2 = {fill, covers};
