/* The cache's worker threads, and the loads that they run. Only the owner calls these. */
#pragma once

#include "asset/cache.h"

/* A file that a load read, or looked for in vain. */
typedef struct SkWatch {
    char *path;     /* A found path; or, if it is awaited, as it was typed. */
    char *folder;   /* Where an awaited path was looked up from; may be NULL. */
    uint64_t stamp; /* From just before it was read. */
    bool is_awaited;
} SkWatch;

/* What one load came to. It never changes afterwards. */
typedef struct SkLoadResult {
    const SkAssetKind *kind;
    char *found; /* NULL if the file is missing. */
    void *data;  /* NULL if it failed. */
    char *error;
    SkReport report;
    SK_ARRAY(SkWatch) watches;
    bool is_marked; /* For the cache's sweep. */
} SkLoadResult;

/* Takes over `error`. */
SkLoadResult *sk_load_result_create_failure(const SkAssetKind *kind, const char *found,
                                            char *error);
void sk_load_result_destroy(SkLoadResult *result);
bool sk_load_result_is_stale(const SkLoadResult *result, const SkMounts *mounts);

typedef struct SkLoadQueue SkLoadQueue;

SkLoadQueue *sk_load_queue_create(void);
void sk_load_queue_destroy(SkLoadQueue *queue);
void sk_load_queue_set_wake(SkLoadQueue *queue, SkWakeFn *wake, void *user);
void sk_load_queue_wake_owner(SkLoadQueue *queue);
/* Frees the decoded images that nothing uses any more. */
void sk_load_queue_trim(SkLoadQueue *queue);

/* The load stays valid until it is taken or abandoned. The mounts must last until then, and for an
 * abandoned load until sk_load_queue_drain. It waits for sk_load_start or sk_load_take. */
SkLoad *sk_load_queue_add(SkLoadQueue *queue, const SkAssetKind *kind, const SkMounts *mounts,
                          const char *scene_folder, const char *found, const char *companions);
/* Leaves it to a worker, unless it is under way. */
void sk_load_start(SkLoad *load);
bool sk_load_is_done(const SkLoad *load);
float sk_load_progress(const SkLoad *load);
/* Runs it here if no worker has begun, or else waits for it; and frees it. */
SkLoadResult *sk_load_take(SkLoad *load);
/* Cancels it without waiting. */
void sk_load_abandon(SkLoad *load);
/* Waits until no load is running. */
void sk_load_queue_drain(SkLoadQueue *queue);
