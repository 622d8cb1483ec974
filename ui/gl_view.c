#include "ui/internal/gl.h"
#include "ui/internal/window.h"

#include <stdlib.h>
#include <string.h>

typedef struct GlView {
    UiControl base;
    UiGl *gl;
    void (*on_render)(UiControl *view, const UiGlFrame *frame, void *user);
    void *user;
    bool is_stale, is_rendering;
    UiGlFrame frame;

    HWND child;             /* When it swaps buffers. */
    UiRect child_bounds;    /* Where that window was last put. */
    UiRect shown_highlight; /* The child would hide the window's, so the view draws its part. */
    GLuint renderbuffers[2];

    UiSurface picture; /* What is copied to the screen; or, when swapping, room for overlays. */
    bool is_picture_read;
    UiPainter overlay;
    UiRect overlay_area;
} GlView;

static void flip_rows(UiSurface *surface, UiRect area)
{
    size_t size = (size_t)area.width * sizeof *surface->pixels;
    uint32_t *spare = ui_allocate(size);
    uint32_t *top = surface->pixels + (ptrdiff_t)area.y * surface->width + area.x;
    uint32_t *bottom = top + (ptrdiff_t)(area.height - 1) * surface->width;
    for (; top < bottom; top += surface->width, bottom -= surface->width) {
        memcpy(spare, top, size);
        memcpy(top, bottom, size);
        memcpy(bottom, spare, size);
    }
    free(spare);
}

static uint32_t *corner_of(const GlView *view, UiRect area)
{
    return view->picture.pixels + (ptrdiff_t)area.y * view->picture.width + area.x;
}

static void bind_frame(const GlView *view)
{
    if (view->gl->bind_framebuffer)
        view->gl->bind_framebuffer(GL_FRAMEBUFFER, view->frame.framebuffer);
}

static void read_pixels(GlView *view, UiRect area)
{
    bind_frame(view);
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    glPixelStorei(GL_PACK_ALIGNMENT, 4);
    glPixelStorei(GL_PACK_ROW_LENGTH, view->picture.width);
    glReadPixels(area.x, view->frame.height - area.y - area.height, area.width, area.height,
                 GL_BGRA, GL_UNSIGNED_BYTE, corner_of(view, area));
    glPopClientAttrib();
    flip_rows(&view->picture, area);
}

static void read_picture_once(GlView *view)
{
    if (!view->is_picture_read)
        read_pixels(view, (UiRect){0, 0, view->frame.width, view->frame.height});
    view->is_picture_read = true;
}

static void write_pixels(GlView *view, UiRect area)
{
    static const GLenum in_the_way[] = {GL_BLEND,        GL_DEPTH_TEST, GL_STENCIL_TEST,
                                        GL_SCISSOR_TEST, GL_TEXTURE_2D, GL_FOG};
    const UiGl *gl = view->gl;
    GLint program = 0;
    if (gl->use_program) {
        glGetIntegerv(GL_CURRENT_PROGRAM, &program);
        gl->use_program(0);
    }
    glPushAttrib(GL_ENABLE_BIT | GL_PIXEL_MODE_BIT);
    glPushClientAttrib(GL_CLIENT_PIXEL_STORE_BIT);
    for (size_t i = 0; i < UI_COUNT(in_the_way); i++)
        glDisable(in_the_way[i]);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, view->picture.width);
    glPixelZoom(1.0f, -1.0f);
    gl->window_position(area.x, view->frame.height - area.y);
    glDrawPixels(area.width, area.height, GL_BGRA, GL_UNSIGNED_BYTE, corner_of(view, area));
    glPopClientAttrib();
    glPopAttrib();
    if (gl->use_program)
        gl->use_program((GLuint)program);
}

UiPainter *ui_gl_view_begin_overlay(UiControl *control, UiRect area)
{
    GlView *view = (GlView *)control;
    area = ui_rect_intersect(area, (UiRect){0, 0, view->frame.width, view->frame.height});
    if (!view->gl->swaps_buffers)
        read_picture_once(view);
    else if (!ui_rect_is_empty(area))
        read_pixels(view, area);
    view->overlay_area = area;
    view->overlay = (UiPainter){.surface = &view->picture, .control = control, .clip = area};
    return &view->overlay;
}

void ui_gl_view_end_overlay(UiControl *control)
{
    GlView *view = (GlView *)control;
    if (view->gl->swaps_buffers && view->gl->window_position &&
        !ui_rect_is_empty(view->overlay_area))
        write_pixels(view, view->overlay_area);
}

static void resize_framebuffer(GlView *view, int width, int height)
{
    static const GLenum formats[] = {GL_RGBA8, GL_DEPTH24_STENCIL8};
    static const GLenum attachments[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_STENCIL_ATTACHMENT};
    const UiGl *gl = view->gl;
    if (!view->frame.framebuffer) {
        gl->gen_framebuffers(1, &view->frame.framebuffer);
        gl->gen_renderbuffers(2, view->renderbuffers);
    } else if (width == view->frame.width && height == view->frame.height) {
        return;
    }
    bind_frame(view);
    for (size_t i = 0; i < UI_COUNT(formats); i++) {
        gl->bind_renderbuffer(GL_RENDERBUFFER, view->renderbuffers[i]);
        gl->renderbuffer_storage(GL_RENDERBUFFER, formats[i], width, height);
        gl->framebuffer_renderbuffer(GL_FRAMEBUFFER, attachments[i], GL_RENDERBUFFER,
                                     view->renderbuffers[i]);
    }
}

static bool enter_child(GlView *view)
{
    UiRect bounds = view->base.bounds;
    if (!view->child) {
        view->child =
            ui_gl_create_surface_window(view->gl, ui_window_of(&view->base)->handle, bounds);
        if (!view->child)
            return false;
        view->child_bounds = bounds;
        SetWindowLongPtrW(view->child, GWLP_USERDATA, (LONG_PTR)view);
    }
    if (memcmp(&bounds, &view->child_bounds, sizeof bounds) != 0)
        SetWindowPos(view->child, NULL, bounds.x, bounds.y, bounds.width, bounds.height,
                     SWP_NOZORDER | SWP_NOACTIVATE);
    view->child_bounds = bounds;
    HDC dc = GetDC(view->child);
    return wglGetCurrentDC() == dc || wglMakeCurrent(dc, view->gl->context);
}

static void destroy_child(GlView *view)
{
    if (!view->child)
        return;
    wglMakeCurrent(view->gl->home_dc, view->gl->context);
    DestroyWindow(view->child);
    view->child = NULL;
}

static void swap(GlView *view)
{
    UiControl *control = &view->base;
    UiRect highlight = view->shown_highlight;
    if (!ui_rect_is_empty(highlight)) {
        highlight.x -= control->bounds.x;
        highlight.y -= control->bounds.y;
        ui_paint_highlight(control, ui_gl_view_begin_overlay(control, highlight), highlight);
        ui_gl_view_end_overlay(control);
    }
    SwapBuffers(GetDC(view->child));
}

static void render(GlView *view)
{
    UiGl *gl = view->gl;
    int width = view->base.bounds.width, height = view->base.bounds.height;
    view->is_stale = false;
    if (gl->error || !ui_surface_resize(&view->picture, width, height))
        return;
    if (!(gl->swaps_buffers ? enter_child(view) : ui_gl_make_current(gl))) {
        ui_gl_set_error(gl, "OpenGL cannot draw in this window.");
        return;
    }
    if (!gl->swaps_buffers)
        resize_framebuffer(view, width, height);
    view->frame.width = width;
    view->frame.height = height;
    view->is_picture_read = false;
    bind_frame(view);
    glViewport(0, 0, width, height);
    view->is_rendering = true;
    view->on_render(&view->base, &view->frame, view->user);
    view->is_rendering = false;
    if (view->base.is_destroyed)
        return;
    if (gl->swaps_buffers)
        swap(view);
    else
        read_picture_once(view);
}

static void prepare(UiControl *control)
{
    GlView *view = (GlView *)control;
    UiRect highlight = ui_window_of(control)->highlight;
    if (view->child && memcmp(&highlight, &view->shown_highlight, sizeof highlight) != 0)
        view->is_stale = true;
    view->shown_highlight = highlight;
    if (view->is_stale && !view->is_rendering)
        render(view);
    if (view->gl->error)
        destroy_child(view);
}

static void paint(UiControl *control, UiPainter *painter)
{
    GlView *view = (GlView *)control;
    const UiSurface *picture = &view->picture;
    if (view->gl->error) {
        ui_paint_rect(painter, ui_control_area(control), ui_theme(control)->well);
        ui_paint_empty_text(control, painter, view->gl->error);
    } else if (picture->pixels && !view->child) {
        ui_paint_pixels(painter, (UiRect){0, 0, picture->width, picture->height}, picture->pixels,
                        picture->width);
    }
    if (view->is_stale) /* on_render asked for another frame. */
        ui_control_redraw(control);
}

static void mark_stale(UiControl *control)
{
    ((GlView *)control)->is_stale = true;
}

static void hide(UiControl *control)
{
    GlView *view = (GlView *)control;
    destroy_child(view);
    view->is_stale = true;
    if (control->is_destroyed && view->frame.framebuffer && ui_gl_make_current(view->gl)) {
        view->gl->delete_framebuffers(1, &view->frame.framebuffer);
        view->gl->delete_renderbuffers(2, view->renderbuffers);
    }
}

static void probe_error(UiControl *control, UiProbe *probe)
{
    const char *error = ((GlView *)control)->gl->error;
    if (error)
        ui_probe_item_named(probe, "gl.error", ui_control_area(control), error, 0);
}

static void release(UiControl *control)
{
    ui_surface_release(&((GlView *)control)->picture);
}

static const UiClass gl_view_class = {
    .size = sizeof(GlView),
    .focuses_on_click = true,
    .is_view = true,
    .prepare = prepare,
    .paint = paint,
    .redraw = mark_stale,
    .hide = hide,
    .probe = probe_error,
    .release = release,
};

UiControl *ui_gl_view_create(UiControl *parent, const UiGlViewDesc *desc)
{
    GlView *view = ui_control_create(parent->app, parent, &gl_view_class, &desc->base);
    view->gl = desc->gl;
    view->on_render = desc->on_render;
    view->user = desc->user;
    view->is_stale = true;
    ui_control_listen(&view->base, &desc->events, desc->user);
    return &view->base;
}

void ui_gl_view_render_now(UiControl *view)
{
    ui_control_redraw(ui_control_as(view, &gl_view_class));
    ui_window_paint(ui_window_of(view));
}
