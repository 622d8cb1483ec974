/* The context that GL views share, and the few functions beyond OpenGL 1.1 that they call. */
#pragma once

#include "ui/gl_view.h"

#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>

struct UiGl {
    HWND home; /* Never shown. It has the pixel format, which a visible one cannot under Wine. */
    HDC home_dc;
    HGLRC context;
    int pixel_format;
    bool swaps_buffers; /* Otherwise views draw to a framebuffer object and copy its pixels. */
    char *error;

    PFNGLGENFRAMEBUFFERSPROC gen_framebuffers;
    PFNGLDELETEFRAMEBUFFERSPROC delete_framebuffers;
    PFNGLBINDFRAMEBUFFERPROC bind_framebuffer;
    PFNGLGENRENDERBUFFERSPROC gen_renderbuffers;
    PFNGLDELETERENDERBUFFERSPROC delete_renderbuffers;
    PFNGLBINDRENDERBUFFERPROC bind_renderbuffer;
    PFNGLRENDERBUFFERSTORAGEPROC renderbuffer_storage;
    PFNGLFRAMEBUFFERRENDERBUFFERPROC framebuffer_renderbuffer;
    PFNGLUSEPROGRAMPROC use_program;
    PFNGLWINDOWPOS2IPROC window_position;
};

/* A window with the context's pixel format, which leaves the mouse to its parent. `parent` may be
 * NULL. Returns NULL on failure. */
HWND ui_gl_create_surface_window(UiGl *gl, HWND parent, UiRect bounds);
