/* The two paths that use shaders. Forward lights each surface as it is drawn, by the suns and by
 * its tile's lamps. Deferred differs only in lighting the opaque meshes afterwards, from a
 * G-buffer. */
#pragma once

#include "render/stage.h"

typedef struct SkGlslPainter SkGlslPainter;

SkGlslPainter *sk_glsl_painter_create(SkGpu *gpu);
void sk_glsl_painter_destroy(SkGlslPainter *painter);
void sk_glsl_painter_next_frame(SkGlslPainter *painter);
void sk_glsl_painter_trim(SkGlslPainter *painter);

/* Draws the scene, its post layers and its outlines into `picture`, which it leaves bound, with
 * the scene's depth. It sets the stage's `is_hdr` and `defines`. */
void sk_glsl_painter_draw(SkGlslPainter *painter, SkStage *stage, const SkDrawIds *visible,
                          SkAttachments picture);
