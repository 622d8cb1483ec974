#include "asset/load_queue.h"

#include "asset/image_pool.h"
#include "core/platform.h"
#include "core/thread.h"

#define MAX_WORKERS 4
#define MAX_PROBLEMS 200

typedef enum Stage {
    HELD,
    QUEUED,
    RUNNING,
    DONE
} Stage;

struct SkLoad {
    SkLoadQueue *queue;
    const SkMounts *mounts;
    char *scene_folder;
    char *companions;
    const char *found;
    const SkLoad *outer;  /* NULL unless this one is nested. */
    SkLoadResult *result; /* Its report and watches are guarded by the queue's monitor. */
    _Atomic Stage stage;  /* Written under that monitor. */
    atomic_bool is_abandoned;
    atomic_int percent;
};

struct SkLoadQueue {
    SkMonitor *monitor;
    SkImagePool *images;
    SK_ARRAY(SkLoad *) waiting; /* Oldest first. */
    SK_ARRAY(SkThread *) workers;
    size_t running;
    bool is_closing;
    SkWakeFn *wake;
    void *wake_user;
};

/* Results */

SkLoadResult *sk_load_result_create_failure(const SkAssetKind *kind, const char *found, char *error)
{
    SkLoadResult *result = SK_NEW(SkLoadResult, 1);
    result->kind = kind;
    result->found = sk_strdup(found);
    result->error = error;
    return result;
}

void sk_load_result_destroy(SkLoadResult *result)
{
    if (!result)
        return;
    if (result->data)
        result->kind->destroy(result->data);
    for (size_t i = 0; i < result->watches.count; i++) {
        free(result->watches.items[i].path);
        free(result->watches.items[i].folder);
    }
    SK_RELEASE(&result->watches);
    sk_report_release(&result->report);
    free(result->error);
    free(result->found);
    free(result);
}

static bool has_changed(const SkWatch *watch, const SkMounts *mounts)
{
    if (!watch->is_awaited)
        return sk_mounts_stamp(mounts, watch->path) != watch->stamp;
    char *found = sk_mounts_find(mounts, watch->folder, watch->path, NULL);
    bool has_appeared = found != NULL;
    free(found);
    return has_appeared;
}

bool sk_load_result_is_stale(const SkLoadResult *result, const SkMounts *mounts)
{
    for (size_t i = 0; i < result->watches.count; i++) {
        if (has_changed(&result->watches.items[i], mounts))
            return true;
    }
    return false;
}

/* What a loader sees */

void sk_load_queue_wake_owner(SkLoadQueue *queue)
{
    sk_monitor_lock(queue->monitor);
    SkWakeFn *wake = queue->wake;
    void *user = queue->wake_user;
    sk_monitor_unlock(queue->monitor);
    if (wake)
        wake(user);
}

const char *sk_load_path(const SkLoad *load)
{
    return load->found;
}

const char *sk_load_scene_folder(const SkLoad *load)
{
    return load->scene_folder;
}

const SkMounts *sk_load_mounts(const SkLoad *load)
{
    return load->mounts;
}

const char *sk_load_companions(const SkLoad *load)
{
    return load->companions ? load->companions : "";
}

SkLoad *sk_load_nest(SkLoad *load, const char *found)
{
    SkLoad *nested = SK_NEW(SkLoad, 1);
    nested->queue = load->queue;
    nested->mounts = load->mounts;
    nested->scene_folder = load->scene_folder;
    nested->result = load->result;
    nested->found = found;
    nested->outer = load;
    return nested;
}

void sk_load_unnest(SkLoad *nested)
{
    free(nested);
}

bool sk_load_is_nested(const SkLoad *load)
{
    return load->outer != NULL;
}

static void add_watch(SkLoad *load, const char *folder, const char *path, uint64_t stamp,
                      bool is_awaited)
{
    SkLoadResult *result = load->result;
    sk_monitor_lock(load->queue->monitor);
    bool is_known = false;
    for (size_t i = 0; i < result->watches.count && !is_known; i++) {
        const SkWatch *watch = &result->watches.items[i];
        is_known = watch->is_awaited == is_awaited && sk_equal(watch->path, path) &&
                   sk_equal(watch->folder, folder);
    }
    if (!is_known)
        SK_PUSH(&result->watches, (SkWatch){sk_strdup(path), sk_strdup(folder), stamp, is_awaited});
    sk_monitor_unlock(load->queue->monitor);
}

static uint64_t watch_file(SkLoad *load, const char *found)
{
    uint64_t stamp = sk_mounts_stamp(load->mounts, found);
    add_watch(load, NULL, found, stamp, false);
    return stamp;
}

bool sk_load_read(SkLoad *load, const char *found, size_t limit, SkText *out, SkError *err)
{
    watch_file(load, found);
    return sk_mounts_read(load->mounts, found, limit, out, err);
}

const SkImage *sk_load_image(SkLoad *load, const char *found, SkError *err)
{
    uint64_t stamp = watch_file(load, found);
    return sk_image_pool_get(load->queue->images, load->mounts, found, stamp, err);
}

void sk_load_await(SkLoad *load, const char *folder, const char *path)
{
    add_watch(load, folder, path, 0, true);
}

void sk_load_report(SkLoad *load, SkSeverity severity, const char *format, ...)
{
    if (load->outer)
        return;
    SkText message = {0};
    sk_text_printf(&message, "'%s': ", sk_load_path(load));
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&message, format, arguments);
    va_end(arguments);

    SkReport *report = &load->result->report;
    sk_monitor_lock(load->queue->monitor);
    bool is_wanted = report->problems.count < MAX_PROBLEMS;
    for (size_t i = 0; i < report->problems.count && is_wanted; i++)
        is_wanted = !sk_equal(report->problems.items[i].message, message.data);
    if (is_wanted)
        sk_report_add(report, severity, SK_NOWHERE, "%s", message.data);
    sk_monitor_unlock(load->queue->monitor);
    sk_text_release(&message);
}

void sk_load_set_progress(SkLoad *load, float fraction)
{
    int percent = (int)(glm_clamp(fraction, 0, 1) * 100);
    if (!load->outer && atomic_exchange(&load->percent, percent) != percent)
        sk_load_queue_wake_owner(load->queue);
}

bool sk_load_is_cancelled(const SkLoad *load)
{
    return atomic_load(load->outer ? &load->outer->is_abandoned : &load->is_abandoned);
}

/* Running */

static void destroy_load(SkLoad *load)
{
    sk_load_result_destroy(load->result);
    free(load->scene_folder);
    free(load->companions);
    free(load);
}

/* Called with the monitor locked, which it lets go while the loader runs. */
static void run(SkLoad *load)
{
    SkLoadQueue *queue = load->queue;
    SkLoadResult *result = load->result;
    load->stage = RUNNING;
    queue->running++;
    sk_monitor_unlock(queue->monitor);

    SkError err = {""};
    watch_file(load, result->found);
    result->data = result->kind->load(load, &err);
    if (!result->data) {
        result->error = strstr(err.message, result->found)
                            ? sk_strdup(err.message)
                            : sk_format("cannot load %s '%s': %s", result->kind->noun,
                                        result->found, err.message);
    }

    sk_monitor_lock(queue->monitor);
    load->stage = DONE;
    queue->running--;
    sk_monitor_wake_all(queue->monitor);
}

static void work(void *user)
{
    SkLoadQueue *queue = user;
    sk_monitor_lock(queue->monitor);
    while (!queue->is_closing) {
        if (!queue->waiting.count) {
            sk_monitor_wait(queue->monitor);
            continue;
        }
        SkLoad *load = queue->waiting.items[0];
        SK_REMOVE(&queue->waiting, 0);
        run(load);
        if (load->is_abandoned)
            destroy_load(load);
        sk_monitor_unlock(queue->monitor);
        sk_load_queue_wake_owner(queue);
        sk_monitor_lock(queue->monitor);
    }
    sk_monitor_unlock(queue->monitor);
}

static void stop_waiting(SkLoad *load)
{
    SkLoadQueue *queue = load->queue;
    for (size_t i = 0; load->stage == QUEUED && i < queue->waiting.count; i++) {
        if (queue->waiting.items[i] == load) {
            SK_REMOVE(&queue->waiting, i);
            load->stage = HELD;
        }
    }
}

/* The owner's side */

SkLoadQueue *sk_load_queue_create(void)
{
    SkLoadQueue *queue = SK_NEW(SkLoadQueue, 1);
    queue->monitor = sk_monitor_create();
    queue->images = sk_image_pool_create();
    return queue;
}

void sk_load_queue_destroy(SkLoadQueue *queue)
{
    sk_monitor_lock(queue->monitor);
    queue->is_closing = true;
    queue->wake = NULL;
    sk_monitor_wake_all(queue->monitor);
    sk_monitor_unlock(queue->monitor);
    for (size_t i = 0; i < queue->workers.count; i++)
        sk_thread_join(queue->workers.items[i]);
    SK_RELEASE(&queue->workers);
    SK_RELEASE(&queue->waiting);
    sk_image_pool_destroy(queue->images);
    sk_monitor_destroy(queue->monitor);
    free(queue);
}

void sk_load_queue_set_wake(SkLoadQueue *queue, SkWakeFn *wake, void *user)
{
    sk_monitor_lock(queue->monitor);
    queue->wake = wake;
    queue->wake_user = user;
    sk_monitor_unlock(queue->monitor);
}

void sk_load_queue_trim(SkLoadQueue *queue)
{
    sk_image_pool_trim(queue->images);
}

SkLoad *sk_load_queue_add(SkLoadQueue *queue, const SkAssetKind *kind, const SkMounts *mounts,
                          const char *scene_folder, const char *found, const char *companions)
{
    SkLoad *load = SK_NEW(SkLoad, 1);
    load->queue = queue;
    load->mounts = mounts;
    load->scene_folder = sk_strdup(scene_folder);
    load->result = sk_load_result_create_failure(kind, found, NULL);
    load->found = load->result->found;
    load->companions = sk_strdup(companions);
    return load;
}

static void add_worker_if_needed(SkLoadQueue *queue)
{
    size_t count = queue->workers.count;
    bool is_wanted = count < queue->running + queue->waiting.count && count < MAX_WORKERS &&
                     count <= (size_t)sk_processor_count();
    SkThread *thread = is_wanted ? sk_thread_start(work, queue) : NULL;
    if (thread)
        SK_PUSH(&queue->workers, thread);
}

void sk_load_start(SkLoad *load)
{
    SkLoadQueue *queue = load->queue;
    sk_monitor_lock(queue->monitor);
    if (load->stage == HELD) {
        load->stage = QUEUED;
        SK_PUSH(&queue->waiting, load);
        add_worker_if_needed(queue);
        sk_monitor_wake_all(queue->monitor);
        if (!queue->workers.count) {
            stop_waiting(load);
            run(load);
        }
    }
    sk_monitor_unlock(queue->monitor);
}

bool sk_load_is_done(const SkLoad *load)
{
    return load->stage == DONE;
}

float sk_load_progress(const SkLoad *load)
{
    return load->stage == DONE ? 1 : (float)load->percent / 100;
}

SkLoadResult *sk_load_take(SkLoad *load)
{
    SkMonitor *monitor = load->queue->monitor;
    sk_monitor_lock(monitor);
    stop_waiting(load);
    if (load->stage == HELD)
        run(load);
    while (load->stage != DONE)
        sk_monitor_wait(monitor);
    sk_monitor_unlock(monitor);

    SkLoadResult *result = load->result;
    load->result = NULL;
    destroy_load(load);
    return result;
}

void sk_load_abandon(SkLoad *load)
{
    SkMonitor *monitor = load->queue->monitor;
    sk_monitor_lock(monitor);
    stop_waiting(load);
    if (load->stage == RUNNING)
        load->is_abandoned = true;
    else
        destroy_load(load);
    sk_monitor_unlock(monitor);
}

void sk_load_queue_drain(SkLoadQueue *queue)
{
    sk_monitor_lock(queue->monitor);
    while (queue->running)
        sk_monitor_wait(queue->monitor);
    sk_monitor_unlock(queue->monitor);
}
