#include "render/headless.h"

#include "core/memory.h"

#include <stdint.h>
#include <windows.h>

struct SkHeadless {
    HWND window;
    HDC dc;
    HGLRC context;
};

static bool make_window(SkHeadless *headless, int width, int height, SkError *err)
{
    WNDCLASSW window_class = {.style = CS_OWNDC,
                              .lpfnWndProc = DefWindowProcW,
                              .hInstance = GetModuleHandleW(NULL),
                              .lpszClassName = L"SkeneHeadless"};
    RegisterClassW(&window_class); /* It fails, harmlessly, after the first time. */
    headless->window = CreateWindowW(window_class.lpszClassName, L"", WS_POPUP, 0, 0, width, height,
                                     NULL, NULL, window_class.hInstance, NULL);
    if (!headless->window)
        return sk_fail(err, "cannot start OpenGL: there is no desktop to make a window on");
    headless->dc = GetDC(headless->window);
    return true;
}

static bool make_context(SkHeadless *headless, SkError *err)
{
    PIXELFORMATDESCRIPTOR wanted = {
        .nSize = sizeof wanted,
        .nVersion = 1,
        .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL | PFD_DOUBLEBUFFER,
        .iPixelType = PFD_TYPE_RGBA,
        .cColorBits = 24,
        .cDepthBits = 24,
        .cStencilBits = 8,
    };
    int format = ChoosePixelFormat(headless->dc, &wanted);
    if (!format || !SetPixelFormat(headless->dc, format, &wanted))
        return sk_fail(err, "cannot start OpenGL: the display driver does not offer it");
    headless->context = wglCreateContext(headless->dc);
    if (!headless->context || !wglMakeCurrent(headless->dc, headless->context))
        return sk_fail(err, "cannot start OpenGL: the display driver gives no context");
    return true;
}

SkHeadless *sk_headless_create(int width, int height, SkError *err)
{
    SkHeadless *headless = SK_NEW(SkHeadless, 1);
    if (make_window(headless, width, height, err) && make_context(headless, err))
        return headless;
    sk_headless_destroy(headless);
    return NULL;
}

void sk_headless_destroy(SkHeadless *headless)
{
    if (!headless)
        return;
    if (headless->context) {
        wglMakeCurrent(NULL, NULL);
        wglDeleteContext(headless->context);
    }
    if (headless->window)
        DestroyWindow(headless->window);
    free(headless);
}

void *sk_headless_lookup(void *headless, const char *name)
{
    (void)headless;
    /* WGL knows only what came after OpenGL 1.1, and some drivers say no with -1, 1, 2 or 3. */
    PROC function = wglGetProcAddress(name);
    if ((intptr_t)function >= -1 && (intptr_t)function <= 3)
        function = GetProcAddress(GetModuleHandleW(L"opengl32.dll"), name);
    return (void *)function;
}
