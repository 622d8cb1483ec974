/* Draws an overlay over a finished sRGB picture and its depth, on any path. */
#pragma once

#include "render/stage.h"

/* An empty cache for the pictures of icons and texts. */
SkCache sk_symbol_cache(void);
/* A run of its layers. The grid goes with the tested one. */
void sk_overlay_draw(const SkStage *stage, const SkOverlay *overlay, SkCache *symbols,
                     SkOverlayLayer first, SkOverlayLayer last);
