/* How a kind of asset plugs into the cache (asset/cache.h). */
#pragma once

#include "asset/image.h"
#include "core/mounts.h"

/* One file being loaded. The functions below may be called from several threads at once, so a
 * loader can spread its work over a job pool. */
typedef struct SkLoad SkLoad;

/* A kind is a constant, told from others by its address. */
typedef struct SkAssetKind {
    const char *noun; /* For messages: "cannot find model 'a.glb'". */
    /* Runs on any thread. On failure it returns NULL and gives the cause, which the cache puts
     * after the file's name. */
    void *(*load)(SkLoad *load, SkError *err);
    void (*destroy)(void *data);
    /* Makes what stands in for a file that failed; may be NULL. */
    void *(*create_placeholder)(void);
} SkAssetKind;

/* The found path (core/mounts.h) of the file to load. */
const char *sk_load_path(const SkLoad *load);
/* The folder of the scene that first asked for it, or NULL. */
const char *sk_load_scene_folder(const SkLoad *load);
const SkMounts *sk_load_mounts(const SkLoad *load);
/* The lines that followed the path when the asset was asked for, or "". */
const char *sk_load_companions(const SkLoad *load);

/* A load of another file, which this one takes only clips from. What it reads is watched as a part
 * of this load; its reports and progress are dropped. `found` must outlast it. */
SkLoad *sk_load_nest(SkLoad *load, const char *found);
void sk_load_unnest(SkLoad *nested);
bool sk_load_is_nested(const SkLoad *load);

/* Reads a found path. The asset is loaded again when a file that it read changes. */
bool sk_load_read(SkLoad *load, const char *found, size_t limit, SkText *out, SkError *err);
/* The cache's one copy of the image at a found path, watched likewise; NULL if it is damaged.
 * The caller becomes a holder, and so calls sk_image_destroy. */
const SkImage *sk_load_image(SkLoad *load, const char *found, SkError *err);
/* Notes a file that was looked for in vain, as by sk_mounts_find. The asset is loaded again if the
 * file appears. */
void sk_load_await(SkLoad *load, const char *folder, const char *path);

/* Adds a problem that does not stop the load: a warning for what is missing or damaged, a note for
 * what cannot be carried over. The cache adds the file's name and drops repeats. */
void sk_load_report(SkLoad *load, SkSeverity severity, const char *format, ...) SK_PRINTF(3);
/* From 0 to 1. */
void sk_load_set_progress(SkLoad *load, float fraction);
/* A long load asks now and then, and fails if so. */
bool sk_load_is_cancelled(const SkLoad *load);
