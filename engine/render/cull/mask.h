/* One bit for each pixel of a picture: whether something is known to cover its centre.
 *
 * A word holds 32 pixels of a row, and the words of one strip of columns lie together, so that SIMD
 * works on several rows at once. Every set of kernels gives the same bits. */
#pragma once

#include "core/array.h"
#include "render/cull/screen.h"

#include <stdint.h>

enum {
    SK_MASK_WORD = 32,
    SK_MASK_MOST_LANES = 8,
    SK_MOST_POLYGON_SIDES = 9, /* A triangle, cut by six planes. */
};

/* At the height y, it is at x + (y - its y) * slope. */
typedef struct SkMaskEdge {
    float x, y, slope;
} SkMaskEdge;

/* A convex polygon: the pixels of `rect` whose centres are at or right of all its left edges, and
 * left of all its right edges. So two polygons that share an edge leave no gap. */
typedef struct SkMaskPolygon {
    SkCullRect rect; /* Within the picture, and not empty. */
    SkMaskEdge lefts[SK_MOST_POLYGON_SIDES];
    SkMaskEdge rights[SK_MOST_POLYGON_SIDES];
    int left_count, right_count;
} SkMaskPolygon;

/* Zeroed has no pixels. */
typedef struct SkMask {
    SK_ARRAY(uint32_t) words;
    size_t stride; /* Words in a strip: its rows, and room for a kernel's last lanes. */
} SkMask;

typedef struct SkMaskKernels {
    void (*fill)(SkMask *mask, const SkMaskPolygon *polygon);
    /* The rectangle is within the picture, and not empty. */
    bool (*covers)(const SkMask *mask, SkCullRect rect);
} SkMaskKernels;

extern const SkMaskKernels sk_mask_kernels_sse2;
extern const SkMaskKernels sk_mask_kernels_avx2;
/* The fastest that this processor runs. */
const SkMaskKernels *sk_mask_kernels(void);

/* Gives it a size, with nothing covered. */
void sk_mask_reset(SkMask *mask, int width, int height);

/* The bits of a strip's word that lie in a rectangle. */
static inline uint32_t sk_mask_strip_bits(SkCullRect rect, int strip)
{
    int from = rect.left - strip * SK_MASK_WORD;
    int to = rect.right - strip * SK_MASK_WORD;
    return (from > 0 ? UINT32_MAX << from : UINT32_MAX) &
           (to < SK_MASK_WORD ? ~(UINT32_MAX << to) : UINT32_MAX);
}
