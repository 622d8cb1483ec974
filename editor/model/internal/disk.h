/* Small helpers for the files that the editor reads and watches. */
#pragma once

#include "core/file.h"

#define ED_MAX_SCRIPT_BYTES ((size_t)1 << 30)

/* A file as it was last seen. Zeroed is a file that is not there. */
typedef struct EdFileVersion {
    uint64_t size;
    int64_t modified;
    uint64_t hash; /* Of its bytes. */
} EdFileVersion;

/* Size and time alone, with no hash. */
EdFileVersion ed_file_glance(const char *path);
bool ed_file_looks_same(EdFileVersion a, EdFileVersion b);
/* Replaces `bytes`. After a failure they are empty, and the version has no hash. */
bool ed_file_read_version(const char *path, SkText *bytes, EdFileVersion *version, SkError *err);

/* Whether two absolute paths name one file on this system. NULL equals only NULL. */
bool ed_same_path(const char *a, const char *b);
/* The same for paths that name one file. */
uint64_t ed_path_hash(const char *path);
/* NULL gives NULL. The caller frees it. */
char *ed_folder_of(const char *path);
/* `path` if nothing is there, or else the first free one of "NAME 2.EXT", "NAME 3.EXT" and so on.
 * The caller frees it. */
char *ed_free_path(const char *path);
/* Makes the folder that `path` will lie in. */
bool ed_make_folder_for(const char *path, SkError *err);
