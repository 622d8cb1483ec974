/* Marks the pixels that an occluder is sure to cover.
 *
 * A card rounds vertices, so the occluder's outline is drawn a little inside where it is. Edges
 * between its own triangles are not, and leave no cracks. */
#pragma once

#include "render/cull/hull.h"
#include "render/cull/mask.h"
#include "render/draw_list.h"

/* Set `kernels`, and zero the rest. */
typedef struct SkRaster {
    const SkMaskKernels *kernels;
    SkMask mask;
    SK_ARRAY(vec4s) points;  /* As SkCullScreen.to_clip gives them. */
    SK_ARRAY(uint8_t) codes; /* By point: the planes that it is outside. */
    SK_ARRAY(int) facings;   /* By triangle: 1 if it winds anticlockwise, -1 if not, 0 if unseen. */
} SkRaster;

void sk_raster_release(SkRaster *raster);
/* Draws the part of it that is less than `reach` metres ahead of the eye. */
void sk_raster_draw(SkRaster *raster, const SkCullScreen *screen, const SkDraw *draw,
                    const SkHull *hull, float reach);
