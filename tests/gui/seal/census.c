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

static size_t count_gl_objects(void)
{
    typedef GLboolean APIENTRY IsObject(GLuint name);
    static const char *const names[] = {"glIsBuffer",     "glIsFramebuffer",  "glIsProgram",
                                        "glIsQuery",      "glIsRenderbuffer", "glIsShader",
                                        "glIsVertexArray"};
    size_t count = 0;
    for (size_t i = 0; i <= ARRAYSIZE(names) && wglGetCurrentContext(); i++) {
        IsObject *is_object = i < ARRAYSIZE(names)
                                  ? (IsObject *)(void (*)(void))wglGetProcAddress(names[i])
                                  : glIsTexture;
        for (GLuint name = 1; is_object && name < MOST_GL_NAMES; name++)
            count += is_object(name);
    }
    return count;
}

static const struct {
    const char *name;
    size_t (*count)(void);
} counters[] = {
    {"gdi", count_gdi_objects},
    {"user", count_user_objects},
    {"kernel", count_kernel_objects},
    {"gl", count_gl_objects},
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
