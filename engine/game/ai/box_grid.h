/* A spatial index of numbered boxes. Each lies in the one cell that holds its centre, on the level
 * whose cells are large enough for it, so moving one costs the same however many there are. */
#pragma once

#include "core/array.h"
#include "core/maths.h"

#include <stdint.h>

enum {
    SK_GRID_LEVELS = 8
};

typedef struct SkGridCell {
    int32_t x, y, level;
} SkGridCell;

typedef struct SkGridBox {
    SkBounds bounds;
    SkGridCell cell;
    uint32_t previous, next; /* In its bucket, each plus 1. */
    bool is_in;
} SkGridBox;

/* Zeroed is empty. */
typedef struct SkBoxGrid {
    SK_ARRAY(SkGridBox) boxes; /* By number. */
    uint32_t *buckets;
    size_t counts[SK_GRID_LEVELS];
} SkBoxGrid;

typedef struct SkGridHit {
    uint32_t number;
    float distance;
} SkGridHit;

typedef SK_ARRAY(SkGridHit) SkGridHits;

void sk_box_grid_release(SkBoxGrid *grid);
/* Adds or moves a box. Numbers should be dense. */
void sk_box_grid_put(SkBoxGrid *grid, uint32_t number, SkBounds bounds);
void sk_box_grid_remove(SkBoxGrid *grid, uint32_t number);
/* Appends the boxes within `radius` of the point, in no particular order. */
void sk_box_grid_find(const SkBoxGrid *grid, vec3s point, float radius, SkGridHits *hits);
