/* Quadratic Bézier patches, cut into triangles without cracks.
 *
 * A patch is a grid of pieces of 3 by 3 control points. Each column and each row of pieces is a
 * "strip", cut into as many steps as its curvature needs. Strips that share an edge, in whatever
 * patches, are cut alike, so that both sides have the very same vertices. */
#pragma once

#include "asset/quake/bsp_file.h"
#include "asset/quake/level.h"

typedef struct SkPatchPlan {
    uint32_t *first_strip; /* By face. A patch's columns of pieces come first, then its rows. */
    uint8_t *steps;        /* By strip. */
} SkPatchPlan;

void sk_patch_plan_init(SkPatchPlan *plan, const SkBsp *bsp);
void sk_patch_plan_release(SkPatchPlan *plan);

size_t sk_patch_vertex_count(const SkPatchPlan *plan, const SkBsp *bsp, size_t face);
/* Appends the patch's vertices and triangles to the level's. `controls` are the face's vertices,
 * and lie outside the level. */
void sk_patch_add(const SkPatchPlan *plan, const SkBsp *bsp, size_t face,
                  const SkLevelVertex *controls, SkLevel *level);
