#include "audio/openal.h"

static SkAnyFn *find(void *library, const char *name, const char **missing)
{
    SkAnyFn *function = sk_openal_find(library, name);
    *missing = function ? *missing : name;
    return function;
}

bool sk_openal_load(SkOpenAl *al, SkError *err)
{
    void *library = sk_openal_open_library(err);
    if (!library)
        return false;
    const char *missing = NULL;
#define FIND(type, name) al->name = (type)find(library, #name, &missing);
    SK_EACH_OPENAL_CALL(FIND)
    return !missing || sk_fail(err, "the OpenAL library is not OpenAL Soft: it has no %s", missing);
}
