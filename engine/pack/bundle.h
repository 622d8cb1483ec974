/* The files of a game, in memory until all are known to be sound. */
#pragma once

#include "core/array.h"
#include "core/error.h"
#include "core/text.h"

typedef struct SkBundleFile {
    char *path; /* From the game's folder. */
    SkText bytes;
} SkBundleFile;

typedef SK_ARRAY(SkBundleFile) SkBundle;

#define SK_BUNDLE_MAX_FILE_BYTES ((size_t)1 << 30)

/* Takes over the path and the bytes, which are left empty. */
void sk_bundle_add(SkBundle *bundle, char *path, SkText *bytes);
void sk_bundle_release(SkBundle *bundle);

/* Refuses a folder that holds anything, unless it is an earlier pack. */
bool sk_bundle_check_folder(const char *folder, SkError *err);
/* Removes an earlier pack's files, and no others. */
bool sk_bundle_write_folder(const SkBundle *bundle, const char *folder, SkError *err);
/* The files lie in one folder, named `top`. */
bool sk_bundle_write_zip(const SkBundle *bundle, const char *top, const char *path, SkError *err);
