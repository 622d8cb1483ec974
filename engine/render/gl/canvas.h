/* Where a frame goes, on any card, and each pass's part of it. */
#pragma once

#include "render/gl/gpu.h"

/* Zeroed is a canvas with no frame begun. */
typedef struct SkCanvas {
    int width, height;
    bool is_offscreen;
    bool is_blank;  /* Nothing has been drawn since the frame began. */
    GLuint texture; /* On a modern card: the offscreen frame. */
    /* On an old card: the offscreen frame, with its colour and its depth and stencil. */
    GLuint framebuffer;
    GLuint renderbuffers[2];
    GLuint window_framebuffer; /* Not the canvas's own. */
} SkCanvas;

void sk_canvas_release(SkCanvas *canvas);
bool sk_canvas_begin(SkCanvas *canvas, SkGpu *gpu, SkDestination destination, int width, int height,
                     SkError *err);

/* Directs drawing to a viewport. A modern card gets textures of the size given, which are
 * returned; an old one draws straight into the frame. */
SkAttachments sk_canvas_open(SkCanvas *canvas, SkGpu *gpu, SkViewport viewport, int width,
                             int height);
/* Stretches what was drawn over its place in the frame. */
void sk_canvas_close(SkCanvas *canvas, SkGpu *gpu, SkViewport viewport, SkAttachments opened);

/* Makes a frame in which nothing was drawn black. */
void sk_canvas_clear_if_blank(SkCanvas *canvas, SkGpu *gpu);
void sk_canvas_read(SkCanvas *canvas, SkGpu *gpu, SkPixelOrder order, uint8_t *pixels);
