/* OpenGL in a control. Any number of views draw with one context, so they share everything.
 * On Windows a view swaps the buffers of a child window. Under Wine such a window stays black, so
 * there the view draws into a framebuffer object and its pixels are copied to the screen. */
#pragma once

#include "ui/control.h"

typedef struct UiGl UiGl;
typedef void (*UiGlProc)(void);

/* Asks for a 3.3 compatibility context, settles for a legacy one and leaves it current. Never NULL:
 * if there is no OpenGL, ui_gl_error says why and the views show that instead of a picture. */
UiGl *ui_gl_create(UiApp *app);
void ui_gl_destroy(UiGl *gl);                        /* After its views. Accepts NULL. */
const char *ui_gl_error(const UiGl *gl);             /* NULL while all is well. */
void ui_gl_set_error(UiGl *gl, const char *message); /* As when the caller's shaders fail. */
bool ui_gl_make_current(UiGl *gl);                   /* For GL calls outside on_render. */
UiGlProc ui_gl_proc_address(const char *name);       /* Fits gladLoadGL. */

typedef struct UiGlFrame {
    unsigned framebuffer; /* Already bound: RGBA8, with 24 bits of depth and 8 of stencil. */
    int width, height;    /* Pixels; never 0. */
} UiGlFrame;

typedef struct UiGlViewDesc {
    UiOptions base;
    UiGl *gl;
    void (*on_render)(UiControl *view, const UiGlFrame *frame, void *user);
    UiEvents events;
    void *user;
} UiGlViewDesc;

/* It takes the keyboard when clicked. on_render runs after ui_control_redraw or a resize, at most
 * once per paint and only while the view is showing. */
UiControl *ui_gl_view_create(UiControl *parent, const UiGlViewDesc *desc);
void ui_gl_view_render_now(UiControl *view); /* Renders and presents before it returns. */

/* For text and icons over the picture: call at the end of on_render, paint inside `area` in the
 * view's pixels, then end. Keep the area small. Changes framebuffer and texture bindings. */
UiPainter *ui_gl_view_begin_overlay(UiControl *control, UiRect area);
void ui_gl_view_end_overlay(UiControl *control);
