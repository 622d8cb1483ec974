/* EGL is opened at run time, so that a machine without it can still run what draws nothing. */
#include "render/headless.h"

#include "core/memory.h"

#define EGL_NO_X11
#define EGL_EGL_PROTOTYPES 0
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <dlfcn.h>

struct SkHeadless {
    PFNEGLGETPROCADDRESSPROC get_proc_address;
    EGLDisplay display;
    EGLSurface surface;
    EGLContext context;
};

#define EGL_CALL(type, name) ((type)headless->get_proc_address(name))

static bool load_library(SkHeadless *headless, SkError *err)
{
    /* It is never closed: drivers leave threads and exit handlers behind. */
    void *library = dlopen("libEGL.so.1", RTLD_NOW | RTLD_LOCAL);
    if (library)
        headless->get_proc_address = (PFNEGLGETPROCADDRESSPROC)dlsym(library, "eglGetProcAddress");
    if (!headless->get_proc_address)
        return sk_fail(err, "cannot start OpenGL: libEGL.so.1 is not installed");
    return true;
}

static bool open_display(SkHeadless *headless, SkError *err)
{
    PFNEGLGETPLATFORMDISPLAYEXTPROC get_platform_display =
        EGL_CALL(PFNEGLGETPLATFORMDISPLAYEXTPROC, "eglGetPlatformDisplayEXT");
    PFNEGLINITIALIZEPROC initialize = EGL_CALL(PFNEGLINITIALIZEPROC, "eglInitialize");
    if (!initialize)
        return sk_fail(err, "cannot start OpenGL: EGL is older than 1.5");
    EGLDisplay display = EGL_NO_DISPLAY;
    if (get_platform_display)
        display = get_platform_display(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!display || !initialize(display, NULL, NULL)) {
        display = EGL_CALL(PFNEGLGETDISPLAYPROC, "eglGetDisplay")(EGL_DEFAULT_DISPLAY);
        if (!display || !initialize(display, NULL, NULL))
            return sk_fail(err, "cannot start OpenGL: EGL has no driver for this machine");
    }
    headless->display = display;
    return true;
}

static bool choose_config(const SkHeadless *headless, EGLConfig *config)
{
    static const EGLint wanted[][2] = {
        {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT},
        {EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT},
        {EGL_RED_SIZE, 8},
        {EGL_GREEN_SIZE, 8},
        {EGL_BLUE_SIZE, 8},
        {EGL_ALPHA_SIZE, 8},
        {EGL_DEPTH_SIZE, 24},
        {EGL_STENCIL_SIZE, 8},
        {EGL_NONE, 0},
    };
    EGLint count = 0;
    PFNEGLCHOOSECONFIGPROC choose = EGL_CALL(PFNEGLCHOOSECONFIGPROC, "eglChooseConfig");
    return choose(headless->display, (const EGLint *)wanted, config, 1, &count) && count > 0;
}

static bool make_context(SkHeadless *headless, int width, int height, SkError *err)
{
    EGLConfig config = NULL;
    if (!EGL_CALL(PFNEGLBINDAPIPROC, "eglBindAPI")(EGL_OPENGL_API) ||
        !choose_config(headless, &config))
        return sk_fail(err, "cannot start OpenGL: the EGL driver does not offer it");
    const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
    headless->surface = EGL_CALL(PFNEGLCREATEPBUFFERSURFACEPROC,
                                 "eglCreatePbufferSurface")(headless->display, config, size);
    if (!headless->surface)
        return sk_fail(err, "cannot start OpenGL: no room for a picture of %dx%d", width, height);
    headless->context = EGL_CALL(PFNEGLCREATECONTEXTPROC, "eglCreateContext")(
        headless->display, config, EGL_NO_CONTEXT, NULL);
    PFNEGLMAKECURRENTPROC make_current = EGL_CALL(PFNEGLMAKECURRENTPROC, "eglMakeCurrent");
    if (!headless->context ||
        !make_current(headless->display, headless->surface, headless->surface, headless->context))
        return sk_fail(err, "cannot start OpenGL: the EGL driver gives no context");
    return true;
}

SkHeadless *sk_headless_create(int width, int height, SkError *err)
{
    SkHeadless *headless = SK_NEW(SkHeadless, 1);
    if (load_library(headless, err) && open_display(headless, err) &&
        make_context(headless, width, height, err))
        return headless;
    sk_headless_destroy(headless);
    return NULL;
}

void sk_headless_destroy(SkHeadless *headless)
{
    if (headless && headless->display) {
        EGLDisplay display = headless->display;
        EGL_CALL(PFNEGLMAKECURRENTPROC, "eglMakeCurrent")(display, NULL, NULL, EGL_NO_CONTEXT);
        if (headless->context)
            EGL_CALL(PFNEGLDESTROYCONTEXTPROC, "eglDestroyContext")(display, headless->context);
        if (headless->surface)
            EGL_CALL(PFNEGLDESTROYSURFACEPROC, "eglDestroySurface")(display, headless->surface);
        /* The display is the whole process's, and ending it would end every other context. */
    }
    free(headless);
}

void *sk_headless_lookup(void *headless, const char *name)
{
    return (void *)((SkHeadless *)headless)->get_proc_address(name);
}
