/* What a shadow tile holds, as a grid of hashes, so that only what differs is drawn again. No GL.
 */
#pragma once

#include "render/queue.h"

enum {
    SK_SHADOW_CELLS = 16 /* Along a tile. */
};

typedef struct SkShadowCells {
    uint64_t keys[SK_SHADOW_CELLS][SK_SHADOW_CELLS]; /* By row, from the bottom. */
} SkShadowCells;

/* `right` and `top` are just outside. */
typedef struct SkCellRect {
    int left, bottom, right, top;
} SkCellRect;

/* The cells that a box may touch. */
SkCellRect sk_shadow_cells_under(const mat4s *view_projection, SkBounds bounds);
/* Makes the cells those of the queue's draws. `shared` is a hash of all else that the tile depends
 * on. Returns a rectangle around the cells that changed, whose `right` is 0 if none did. */
SkCellRect sk_shadow_cells_update(SkShadowCells *cells, const mat4s *view_projection,
                                  const SkQueue *queue, uint64_t shared);

static inline bool sk_cell_rects_meet(SkCellRect a, SkCellRect b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}
