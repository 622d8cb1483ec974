/* Saves several files together or not at all. */
#pragma once

#include "core/file.h"

typedef struct SkFileContents {
    const char *path; /* Absolute. Its folder must exist. */
    const void *bytes;
    size_t length;
} SkFileContents;

/* Writes every file under a temporary name, notes the renames in the file `plan`, and makes them.
 * After a failure the old files stand. After a crash, sk_files_finish makes the rest. */
bool sk_files_save(const SkFileContents *files, size_t count, const char *plan, SkError *err);
/* Carries out a plan that was left behind, if there is one. */
bool sk_files_finish(const char *plan, SkError *err);
