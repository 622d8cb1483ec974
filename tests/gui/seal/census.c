/* Wine's GetGuiResources always gives 0, and OpenGL has no count, so every handle is tried. */
#include "tests/gui/seal/census.h"

#include <GL/gl.h>
#include <stdio.h>
#include <string.h>

enum {
    WM_DESCRIBE = WM_APP + 1,
    MOST_HANDLES =
        0x4000, /* Wine gives out the lowest that is free, and takes its low word alone. */
    MOST_GL_NAMES = 1 << 17,
};

static size_t count_gdi_objects(void)
{
    size_t count = 0;
    for (ULONG_PTR handle = 1; handle < MOST_HANDLES; handle++)
        count += GetObjectType((HGDIOBJ)handle) != 0;
    return count;
}

static size_t count_user_objects(void)
{
    size_t count = 0;
    for (ULONG_PTR handle = 2; handle < MOST_HANDLES; handle += 2) {
        DWORD owner = 0;
        ICONINFO icon;
        GetWindowThreadProcessId((HWND)handle, &owner);
        count += owner == GetCurrentProcessId() || IsMenu((HMENU)handle);
        if (!owner && GetIconInfo((HICON)handle, &icon)) {
            DeleteObject(icon.hbmColor);
            DeleteObject(icon.hbmMask);
            count++;
        }
    }
    return count;
}

static size_t count_kernel_objects(void)
{
    size_t count = 0;
    for (ULONG_PTR handle = 4; handle < MOST_HANDLES; handle += 4)
        count += GetHandleInformation((HANDLE)handle, &(DWORD){0}) != 0;
    return count;
}

typedef GLboolean APIENTRY IsObject(GLuint name);

static IsObject *gl_function(const char *name)
{
    return (IsObject *)(void (*)(void))wglGetProcAddress(name);
}

static size_t count_gl_names(IsObject *is_object)
{
    size_t count = 0;
    for (GLuint name = 1; is_object && name < MOST_GL_NAMES && wglGetCurrentContext(); name++)
        count += is_object(name);
    return count;
}

/* All but programs and their shaders. */
static size_t count_gl_objects(void)
{
    static const char *const tests[] = {"glIsBuffer", "glIsFramebuffer", "glIsQuery",
                                        "glIsRenderbuffer", "glIsVertexArray"};
    size_t count = count_gl_names(glIsTexture);
    for (size_t i = 0; i < ARRAYSIZE(tests); i++)
        count += count_gl_names(gl_function(tests[i]));
    return count;
}

static size_t count_gl_programs(void)
{
    return count_gl_names(gl_function("glIsProgram"));
}

static size_t count_gl_shaders(void)
{
    return count_gl_names(gl_function("glIsShader"));
}

static const struct {
    const char *name;
    size_t (*count)(void);
} counters[] = {
    {"gdi", count_gdi_objects}, {"user", count_user_objects},    {"kernel", count_kernel_objects},
    {"gl", count_gl_objects},   {"programs", count_gl_programs}, {"shaders", count_gl_shaders},
};

/* A census takes a second, so it is taken only while a file of this name exists. */
static BOOL is_census_wanted(void)
{
    return GetFileAttributesW(L"C:\\census") != INVALID_FILE_ATTRIBUTES;
}

static LRESULT CALLBACK answer(HWND handle, UINT id, WPARAM wparam, LPARAM lparam)
{
    if (id != WM_DESCRIBE)
        return DefWindowProcW(handle, id, wparam, lparam);
    char lines[512] = "sealed\t0\t0\t0\t0\t0\t\n";
    for (size_t i = 0; i < ARRAYSIZE(counters) && is_census_wanted(); i++) {
        size_t length = strlen(lines);
        snprintf(lines + length, sizeof lines - length, "census/%s\t0\t0\t0\t0\t0\t%zu\n",
                 counters[i].name, counters[i].count());
    }
    COPYDATASTRUCT data = {.cbData = (DWORD)strlen(lines) + 1, .lpData = lines};
    SendMessageW((HWND)wparam, WM_COPYDATA, 0, (LPARAM)&data);
    return 0;
}

/* The probe asks every window of this class. The editor's own class belongs to another module. */
BOOL census_start(HINSTANCE library)
{
    RegisterClassW(
        &(WNDCLASSW){.lpfnWndProc = answer, .hInstance = library, .lpszClassName = L"UiApp"});
    return CreateWindowW(L"UiApp", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, library, NULL) != NULL;
}
