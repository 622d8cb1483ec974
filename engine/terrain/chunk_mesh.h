/* The triangles of one chunk. */
#pragma once

#include "terrain/chunks.h"

typedef enum SkSide {
    SK_SIDE_LEFT,
    SK_SIDE_RIGHT,
    SK_SIDE_TOP,
    SK_SIDE_BOTTOM,
    SK_SIDE_COUNT,
} SkSide;

/* The samples that it spans. Its last row and column are the first of its neighbours. */
SkArea sk_chunk_area(const SkGround *ground, const SkGroundChunk *chunk);
SkBounds sk_chunk_bounds(const SkGround *ground, const SkGroundChunk *chunk);
/* Replaces the chunk's mesh. `seams` has a bit for each SkSide with a coarser neighbour. */
void sk_chunk_make_mesh(const SkGround *ground, SkGroundChunk *chunk, unsigned seams);
