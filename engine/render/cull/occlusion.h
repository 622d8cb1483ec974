/* What hides what, for a sweep that goes away from the eye.
 *
 * There is no depth buffer. The mask holds just what lies wholly nearer than the sweep, so anything
 * beyond it whose pixels are all marked is hidden. An occluder that reaches past the sweep is drawn
 * up to there, and again as the sweep goes on. */
#pragma once

#include "render/cull/raster.h"

typedef struct SkOccluder {
    const SkDraw *draw;
    uint32_t lod;
    float far_depth;
} SkOccluder;

typedef struct SkOcclusion {
    SkRaster raster;
    SkCache hulls;
    SK_ARRAY(SkOccluder) waiting;
    const SkCullScreen *screen;
    float lod_height;
    bool is_blank;
    /* Triangles that may still be drawn. Hiding something earns more, so a view in which nothing
     * hides anything soon stops trying. */
    int64_t allowance;
} SkOcclusion;

void sk_occlusion_init(SkOcclusion *occlusion);
void sk_occlusion_release(SkOcclusion *occlusion);

/* The screen is borrowed until the sweep ends. `lod_height` is as in SkQueueOrder: a draw hides
 * with the level of detail that will be drawn. */
void sk_occlusion_begin(SkOcclusion *occlusion, const SkCullScreen *screen, float lod_height);
/* A visible draw becomes an occluder if it is solid, large in the picture and simple. */
void sk_occlusion_offer(SkOcclusion *occlusion, const SkDraw *draw, const SkBounds *bounds);
/* From now on, everything that is asked about is at least this many metres ahead of the eye. */
void sk_occlusion_advance(SkOcclusion *occlusion, float depth);
/* Whether a box around that many draws is hidden. */
bool sk_occlusion_hides(SkOcclusion *occlusion, const SkBounds *bounds, uint32_t draw_count);
