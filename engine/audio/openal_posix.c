#include "audio/openal.h"

#include <dlfcn.h>
#include <stddef.h>

void *sk_openal_open_library(SkError *err)
{
    void *library = dlopen("libopenal.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!library)
        sk_fail(err, "libopenal.so.1 is not installed");
    return library;
}

SkAnyFn *sk_openal_find(void *library, const char *name)
{
    return (SkAnyFn *)dlsym(library, name);
}
