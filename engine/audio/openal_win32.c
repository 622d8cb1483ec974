#include "audio/mixer.h"
#include "audio/openal.h"

#include <windows.h>

void *sk_openal_open_library(SkError *err)
{
    HMODULE library =
        LoadLibraryExW(L"" SK_OPENAL_DLL, NULL,
                       LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (!library)
        sk_fail(err, "%s is not beside the program", SK_OPENAL_DLL);
    return library;
}

SkAnyFn *sk_openal_find(void *library, const char *name)
{
    return (SkAnyFn *)GetProcAddress(library, name);
}
