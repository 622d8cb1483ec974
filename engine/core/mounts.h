/* Finds the files that scenes name: beside the scene, then from the project's root, then in the
 * mounts, the last first. Either slash works, and another letter case is found.
 *
 * A "found path" is absolute, with forward slashes, and opens the file as it is spelt. One inside
 * an archive reads as if the archive were a folder: /games/pak0.pk3/maps/dock.bsp.
 *
 * Once the mounts are added, any number of threads may use the functions that take a const. */
#pragma once

#include "core/array.h"
#include "core/error.h"
#include "core/report.h"
#include "core/text.h"

#include <stdint.h>

typedef struct SkMounts SkMounts;

/* `project_root` is NULL outside a project. See also sk_project_open_mounts. */
SkMounts *sk_mounts_create(const char *project_root);
void sk_mounts_destroy(SkMounts *mounts);
/* Absolute, or NULL. */
const char *sk_mounts_project_root(const SkMounts *mounts);

/* Adds a pk3 or zip file, or a folder. A folder's own pk3 files are added in name order, and its
 * loose files win over them; one of those pk3 files that is damaged is a warning in `report`. */
bool sk_mounts_add(SkMounts *mounts, const char *path, SkReport *report, SkError *err);

typedef enum SkOrigin {
    SK_FOUND_ABSOLUTE,
    SK_FOUND_BESIDE,
    SK_FOUND_IN_PROJECT,
    SK_FOUND_IN_MOUNT,
} SkOrigin;

/* The found path of a file, which the caller frees, or NULL. `folder` is that of the scene or
 * model that names the file, or NULL. When it lies in an archive, only the archive itself and paths
 * that neither climb nor are absolute are searched. `origin` may be NULL. */
char *sk_mounts_find(const SkMounts *mounts, const char *folder, const char *path,
                     SkOrigin *origin);

/* Replaces `out` with the file at a found path. More than `limit` bytes are refused unread. */
bool sk_mounts_read(const SkMounts *mounts, const char *found, size_t limit, SkText *out,
                    SkError *err);
bool sk_mounts_is_archived(const SkMounts *mounts, const char *found);
/* A number that changes when the file at a found path does; 0 if it is not there. */
uint64_t sk_mounts_stamp(const SkMounts *mounts, const char *found);

typedef SK_ARRAY(char *) SkPathList;

void sk_path_list_release(SkPathList *list);

typedef struct SkListing {
    const char *folder;    /* Searched first, as in sk_mounts_find; may be NULL. */
    const char *under;     /* Such as "scripts"; NULL or "" for the top. */
    const char *extension; /* Such as ".shader"; NULL for every file. */
    bool is_recursive;     /* Folders whose names start with a dot are left out. */
} SkListing;

/* Fills an empty list with paths for sk_mounts_find, such as "scripts/sky.shader": each once,
 * sorted without regard to case. */
void sk_mounts_list(const SkMounts *mounts, SkListing listing, SkPathList *list);
