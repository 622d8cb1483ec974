#include "ui/internal/gl.h"
#include "ui/internal/window.h"

#include <GL/wglext.h>
#include <stdlib.h>

#define SURFACE_CLASS L"UiGlSurface"

static const PIXELFORMATDESCRIPTOR wanted_format = {
    .nSize = sizeof(PIXELFORMATDESCRIPTOR),
    .nVersion = 1,
    .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
    .iPixelType = PFD_TYPE_RGBA,
    .cColorBits = 32,
    .cAlphaBits = 8,
    .cDepthBits = 24,
    .cStencilBits = 8,
};

static LRESULT CALLBACK surface_procedure(HWND handle, UINT id, WPARAM wparam, LPARAM lparam)
{
    UiControl *view = (UiControl *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    if (id == WM_NCHITTEST)
        return HTTRANSPARENT;
    if (id == WM_ERASEBKGND)
        return TRUE;
    if (id == WM_PAINT && view)
        ui_control_redraw(view);
    return DefWindowProcW(handle, id, wparam, lparam);
}

HWND ui_gl_create_surface_window(UiGl *gl, HWND parent, UiRect bounds)
{
    DWORD style = (parent ? WS_CHILD | WS_VISIBLE : WS_POPUP) | WS_CLIPSIBLINGS | WS_CLIPCHILDREN;
    HWND handle = CreateWindowW(SURFACE_CLASS, L"", style, bounds.x, bounds.y, bounds.width,
                                bounds.height, parent, NULL, GetModuleHandleW(NULL), NULL);
    if (!handle)
        return NULL;
    HDC dc = GetDC(handle); /* The window's own, which needs no release. */
    if (!gl->pixel_format)
        gl->pixel_format = ChoosePixelFormat(dc, &wanted_format);
    if (gl->pixel_format && SetPixelFormat(dc, gl->pixel_format, &wanted_format))
        return handle;
    DestroyWindow(handle);
    return NULL;
}

UiGlProc ui_gl_proc_address(const char *name)
{
    /* Drivers answer for what came after 1.1, and some fail with a small number instead of NULL. */
    PROC address = wglGetProcAddress(name);
    if ((INT_PTR)address >= -1 && (INT_PTR)address <= 3)
        address = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return (UiGlProc)address;
}

static void upgrade_context(UiGl *gl)
{
    static const int attributes[] = {
        WGL_CONTEXT_MAJOR_VERSION_ARB,
        3,
        WGL_CONTEXT_MINOR_VERSION_ARB,
        3,
        WGL_CONTEXT_PROFILE_MASK_ARB,
        WGL_CONTEXT_COMPATIBILITY_PROFILE_BIT_ARB,
        0,
    };
    PFNWGLCREATECONTEXTATTRIBSARBPROC create =
        (PFNWGLCREATECONTEXTATTRIBSARBPROC)ui_gl_proc_address("wglCreateContextAttribsARB");
    const char *version = (const char *)glGetString(GL_VERSION);
    if (!create || (version && version[0] >= '4')) /* The plain context already has it all. */
        return;
    HGLRC modern = create(gl->home_dc, NULL, attributes);
    if (modern && wglMakeCurrent(gl->home_dc, modern)) {
        wglDeleteContext(gl->context);
        gl->context = modern;
    }
}

static void load_functions(UiGl *gl)
{
    gl->gen_framebuffers = (PFNGLGENFRAMEBUFFERSPROC)ui_gl_proc_address("glGenFramebuffers");
    gl->delete_framebuffers =
        (PFNGLDELETEFRAMEBUFFERSPROC)ui_gl_proc_address("glDeleteFramebuffers");
    gl->bind_framebuffer = (PFNGLBINDFRAMEBUFFERPROC)ui_gl_proc_address("glBindFramebuffer");
    gl->gen_renderbuffers = (PFNGLGENRENDERBUFFERSPROC)ui_gl_proc_address("glGenRenderbuffers");
    gl->delete_renderbuffers =
        (PFNGLDELETERENDERBUFFERSPROC)ui_gl_proc_address("glDeleteRenderbuffers");
    gl->bind_renderbuffer = (PFNGLBINDRENDERBUFFERPROC)ui_gl_proc_address("glBindRenderbuffer");
    gl->renderbuffer_storage =
        (PFNGLRENDERBUFFERSTORAGEPROC)ui_gl_proc_address("glRenderbufferStorage");
    gl->framebuffer_renderbuffer =
        (PFNGLFRAMEBUFFERRENDERBUFFERPROC)ui_gl_proc_address("glFramebufferRenderbuffer");
    gl->use_program = (PFNGLUSEPROGRAMPROC)ui_gl_proc_address("glUseProgram");
    gl->window_position = (PFNGLWINDOWPOS2IPROC)ui_gl_proc_address("glWindowPos2i");
}

UiGl *ui_gl_create(UiApp *app)
{
    (void)app;
    UiGl *gl = ui_allocate(sizeof *gl);
    RegisterClassW(&(WNDCLASSW){.style = CS_OWNDC,
                                .lpfnWndProc = surface_procedure,
                                .hInstance = GetModuleHandleW(NULL),
                                .lpszClassName = SURFACE_CLASS});
    gl->swaps_buffers = !ui_is_wine();
    gl->home = ui_gl_create_surface_window(gl, NULL, (UiRect){0, 0, 1, 1});
    gl->home_dc = gl->home ? GetDC(gl->home) : NULL;
    gl->context = gl->home ? wglCreateContext(gl->home_dc) : NULL;
    if (!ui_gl_make_current(gl)) {
        ui_gl_set_error(gl, "OpenGL is not available. Install the graphics card's own driver.");
        return gl;
    }
    upgrade_context(gl);
    load_functions(gl);
    if (!gl->swaps_buffers && !gl->gen_framebuffers)
        ui_gl_set_error(gl, "This OpenGL has no framebuffer objects, which Wine needs to show it.");
    return gl;
}

void ui_gl_destroy(UiGl *gl)
{
    if (!gl)
        return;
    if (gl->context) {
        wglMakeCurrent(NULL, NULL);
        wglDeleteContext(gl->context);
    }
    if (gl->home)
        DestroyWindow(gl->home);
    free(gl->error);
    free(gl);
}

const char *ui_gl_error(const UiGl *gl)
{
    return gl->error;
}

void ui_gl_set_error(UiGl *gl, const char *message)
{
    ui_string_replace(&gl->error, message);
}

bool ui_gl_make_current(UiGl *gl)
{
    if (!gl->context)
        return false;
    return wglGetCurrentContext() == gl->context || wglMakeCurrent(gl->home_dc, gl->context);
}
