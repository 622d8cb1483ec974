/* Draws put in drawing order, and gathered into batches that one call can draw. No GL. */
#pragma once

#include "render/camera.h"
#include "render/draw_list.h"
#include "render/sort.h"

/* Draws that differ only in what an instance carries: place, tint and pose. */
typedef struct SkBatch {
    const SkModelMesh *mesh;
    const SkModelMaterial *material; /* Never NULL. */
    uint32_t lod;
    bool is_skinned;
    bool is_morphed;
    bool is_mirrored;
    bool is_blended;
    uint32_t first, count; /* In the queue's draws. */
    float depth;           /* Of its first draw's centre, in metres along the order's direction. */
} SkBatch;

typedef struct SkQueueOrder {
    const SkView *view; /* Depths are taken from its eye, and levels of detail suit it. */
    vec3s direction;    /* The way that counts as further. */
    float height;       /* Of the view, in units of the error that a level of detail may have. */
    bool keeps_blended_apart; /* One draw in each blended batch, so that others may go between. */
} SkQueueOrder;

/* Opaque batches come first, roughly from front to back, as are the draws in each. Blended ones
 * follow, strictly from back to front. Zeroed is empty. */
typedef struct SkQueue {
    SK_ARRAY(const SkDraw *) draws;
    SK_ARRAY(SkBatch) batches;
    size_t opaque_count; /* Of batches. */

    SK_ARRAY(SkBatch) unsorted;
    SkSorter sorter;
} SkQueue;

/* The level of detail that a queue gives the draw. `height` is as in SkQueueOrder. */
uint32_t sk_draw_pick_lod(const SkDraw *draw, const SkView *view, float height);

void sk_queue_release(SkQueue *queue);
void sk_queue_fill(SkQueue *queue, const SkDrawList *list, const SkDrawIds *ids,
                   const SkQueueOrder *order);
