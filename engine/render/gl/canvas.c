#include "render/gl/canvas.h"

void sk_canvas_release(SkCanvas *canvas)
{
    if (canvas->framebuffer) {
        glDeleteFramebuffers(1, &canvas->framebuffer);
        glDeleteRenderbuffers(2, canvas->renderbuffers);
    }
    *canvas = (SkCanvas){.window_framebuffer = canvas->window_framebuffer};
}

static void make_old_framebuffer(SkCanvas *canvas)
{
    glGenFramebuffers(1, &canvas->framebuffer);
    glGenRenderbuffers(2, canvas->renderbuffers);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->framebuffer);
    const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, canvas->renderbuffers[i]);
        glRenderbufferStorage(GL_RENDERBUFFER, formats[i], canvas->width, canvas->height);
    }
    const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT, GL_STENCIL_ATTACHMENT};
    for (int i = 0; i < 3; i++)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                  canvas->renderbuffers[i > 0]);
}

bool sk_canvas_begin(SkCanvas *canvas, SkGpu *gpu, SkDestination destination, int width, int height,
                     SkError *err)
{
    bool is_offscreen = destination == SK_OFFSCREEN && gpu->card.has_framebuffers;
    GLint largest[2] = {gpu->card.max_texture_size, gpu->card.max_texture_size};
    if (!is_offscreen && !gpu->card.is_modern)
        glGetIntegerv(GL_MAX_VIEWPORT_DIMS, largest);
    sk_targets_return(&gpu->targets, canvas->texture);
    canvas->texture = 0;
    if (width != canvas->width || height != canvas->height)
        sk_canvas_release(canvas);
    if (width < 1 || height < 1 || width > largest[0] || height > largest[1])
        return sk_fail(err, "cannot draw a picture of %dx%d: this card takes 1x1 to %dx%d", width,
                       height, largest[0], largest[1]);

    canvas->width = width;
    canvas->height = height;
    canvas->is_offscreen = is_offscreen;
    canvas->is_blank = true;
    if (is_offscreen && gpu->card.is_modern)
        canvas->texture = sk_targets_borrow(&gpu->targets, SK_TARGET_SRGB, width, height);
    else if (is_offscreen && !canvas->framebuffer)
        make_old_framebuffer(canvas);
    return true;
}

static void bind_frame(const SkCanvas *canvas, SkGpu *gpu)
{
    if (canvas->texture)
        sk_targets_bind(&gpu->targets,
                        (SkAttachments){{canvas->texture}, 0, canvas->width, canvas->height});
    else if (gpu->card.has_framebuffers)
        glBindFramebuffer(GL_FRAMEBUFFER,
                          canvas->is_offscreen ? canvas->framebuffer : canvas->window_framebuffer);
    sk_gpu_set_state(gpu, (SkDrawState){.is_encoded = true});
}

void sk_canvas_clear_if_blank(SkCanvas *canvas, SkGpu *gpu)
{
    if (!canvas->is_blank)
        return;
    bind_frame(canvas, gpu);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas->is_blank = false;
}

static bool is_whole(const SkCanvas *canvas, SkViewport viewport)
{
    return viewport.x == 0 && viewport.y == 0 && viewport.width == canvas->width &&
           viewport.height == canvas->height;
}

/* OpenGL counts rows from the bottom. */
static int bottom_of(const SkCanvas *canvas, SkViewport viewport)
{
    return canvas->height - viewport.y - viewport.height;
}

SkAttachments sk_canvas_open(SkCanvas *canvas, SkGpu *gpu, SkViewport viewport, int width,
                             int height)
{
    if (!is_whole(canvas, viewport))
        sk_canvas_clear_if_blank(canvas, gpu);
    canvas->is_blank = false;
    SkAttachments opened = {.width = width, .height = height};
    if (!gpu->card.is_modern) {
        bind_frame(canvas, gpu);
        glViewport(viewport.x, bottom_of(canvas, viewport), width, height);
        glScissor(viewport.x, bottom_of(canvas, viewport), width, height);
        glEnable(GL_SCISSOR_TEST);
        return opened;
    }
    opened.colors[0] = canvas->texture && is_whole(canvas, viewport) && height == viewport.height
                           ? canvas->texture
                           : sk_targets_borrow(&gpu->targets, SK_TARGET_SRGB, width, height);
    opened.depth = sk_targets_borrow(&gpu->targets, SK_TARGET_DEPTH, width, height);
    sk_targets_bind(&gpu->targets, opened);
    return opened;
}

void sk_canvas_close(SkCanvas *canvas, SkGpu *gpu, SkViewport viewport, SkAttachments opened)
{
    glDisable(GL_SCISSOR_TEST);
    sk_targets_return(&gpu->targets, opened.depth);
    if (opened.colors[0] == canvas->texture)
        return;
    bind_frame(canvas, gpu);
    sk_targets_bind_source(&gpu->targets, opened.colors[0], 0);
    int bottom = bottom_of(canvas, viewport);
    glBlitFramebuffer(0, 0, opened.width, opened.height, viewport.x, bottom,
                      viewport.x + viewport.width, bottom + viewport.height, GL_COLOR_BUFFER_BIT,
                      opened.height == viewport.height ? GL_NEAREST : GL_LINEAR);
    glViewport(viewport.x, bottom, viewport.width, viewport.height);
    sk_targets_return(&gpu->targets, opened.colors[0]);
}

static void turn_upright_and_opaque(uint8_t *pixels, size_t width, size_t height)
{
    static const uint8_t opaque_bytes[4] = {0, 0, 0, 255};
    uint32_t opaque = 0;
    memcpy(&opaque, opaque_bytes, 4);
    for (size_t y = 0; y < (height + 1) / 2; y++) {
        uint8_t *upper = pixels + y * width * 4;
        uint8_t *lower = pixels + (height - 1 - y) * width * 4;
        for (size_t at = 0; at < width * 4; at += 4) {
            uint32_t pair[2];
            memcpy(&pair[0], upper + at, 4);
            memcpy(&pair[1], lower + at, 4);
            pair[0] |= opaque;
            pair[1] |= opaque;
            memcpy(upper + at, &pair[1], 4);
            memcpy(lower + at, &pair[0], 4);
        }
    }
}

static void swap_red_and_blue(uint8_t *pixels, size_t count)
{
    for (uint8_t *pixel = pixels; pixel < pixels + count * 4; pixel += 4) {
        uint8_t red = pixel[0];
        pixel[0] = pixel[2];
        pixel[2] = red;
    }
}

void sk_canvas_read(SkCanvas *canvas, SkGpu *gpu, SkPixelOrder order, uint8_t *pixels)
{
    sk_canvas_clear_if_blank(canvas, gpu);
    bind_frame(canvas, gpu);
    if (canvas->texture)
        sk_targets_bind_source(&gpu->targets, canvas->texture, 0);
    bool reads_bgra = order == SK_PIXELS_BGRA_BOTTOM_UP && gpu->card.version >= 12;
    glReadPixels(0, 0, canvas->width, canvas->height, reads_bgra ? GL_BGRA : GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels);
    if (order == SK_PIXELS_RGBA_TOP_DOWN)
        turn_upright_and_opaque(pixels, (size_t)canvas->width, (size_t)canvas->height);
    else if (!reads_bgra)
        swap_red_and_blue(pixels, (size_t)canvas->width * (size_t)canvas->height);
}
