/* One loop runs at a time. The caller opens it and works on it at once; workers join as they wake,
 * and the caller waits only for those that joined, so a sleeping worker never delays a short loop.
 */
#include "core/jobs.h"

#include "core/memory.h"
#include "core/platform.h"
#include "core/thread.h"

#include <emmintrin.h>
#include <stdatomic.h>

enum {
    MOST_THREADS = 16
};

/* Waking a thread costs about as much as this, so a thread spins as long before it sleeps. */
static const double spin_seconds = 50e-6;

struct SkJobs {
    SkMonitor *monitor;
    SkThread *workers[MOST_THREADS];
    int worker_count;
    bool has_started;
    atomic_flag is_busy;

    /* Written only while the loop is closed and no worker is inside it. */
    SkJobFn *job;
    void *user;
    size_t count, batch;

    atomic_size_t next_item;
    atomic_uint loop_number; /* Counts the loops opened. */
    atomic_bool is_open;
    atomic_int workers_inside;
    atomic_int sleepers;
    atomic_bool is_stopping;
};

typedef bool Condition(SkJobs *jobs, unsigned loop_number);

static void wait_until(SkJobs *jobs, Condition *condition, unsigned loop_number)
{
    double deadline = sk_clock_seconds() + spin_seconds;
    while (!condition(jobs, loop_number)) {
        if (sk_clock_seconds() < deadline) {
            _mm_pause();
            continue;
        }
        sk_monitor_lock(jobs->monitor);
        jobs->sleepers++;
        while (!condition(jobs, loop_number))
            sk_monitor_wait(jobs->monitor);
        jobs->sleepers--;
        sk_monitor_unlock(jobs->monitor);
    }
}

static void wake_sleepers(SkJobs *jobs)
{
    if (!jobs->sleepers)
        return;
    sk_monitor_lock(jobs->monitor);
    sk_monitor_unlock(jobs->monitor); /* A sleeper that held the lock is now waiting. */
    sk_monitor_wake_all(jobs->monitor);
}

static bool has_news(SkJobs *jobs, unsigned loop_number)
{
    return jobs->loop_number != loop_number || jobs->is_stopping;
}

static bool workers_have_left(SkJobs *jobs, unsigned loop_number)
{
    (void)loop_number;
    return jobs->workers_inside == 0;
}

static void take_batches(SkJobs *jobs)
{
    for (;;) {
        size_t begin = atomic_fetch_add(&jobs->next_item, jobs->batch);
        if (begin >= jobs->count)
            return;
        size_t left = jobs->count - begin;
        jobs->job(jobs->user, begin, begin + (left < jobs->batch ? left : jobs->batch));
    }
}

static void work(void *user)
{
    SkJobs *jobs = user;
    while (!jobs->is_stopping) {
        unsigned loop_number = jobs->loop_number;
        jobs->workers_inside++;
        if (jobs->is_open)
            take_batches(jobs);
        if (--jobs->workers_inside == 0)
            wake_sleepers(jobs);
        wait_until(jobs, has_news, loop_number);
    }
}

SkJobs *sk_jobs_create(int thread_count)
{
    SkJobs *jobs = SK_NEW(SkJobs, 1);
    int threads = thread_count > 0 ? thread_count : sk_processor_count();
    jobs->worker_count = (threads < MOST_THREADS ? threads : MOST_THREADS) - 1;
    jobs->monitor = sk_monitor_create();
    return jobs;
}

void sk_jobs_destroy(SkJobs *jobs)
{
    if (!jobs)
        return;
    jobs->is_stopping = true;
    wake_sleepers(jobs);
    for (int i = 0; i < jobs->worker_count; i++)
        sk_thread_join(jobs->workers[i]);
    sk_monitor_destroy(jobs->monitor);
    free(jobs);
}

void sk_jobs_run(SkJobs *jobs, size_t count, size_t batch, SkJobFn *job, void *user)
{
    batch = batch ? batch : 1;
    if (!jobs || !jobs->worker_count || count <= batch ||
        atomic_flag_test_and_set(&jobs->is_busy)) {
        if (count)
            job(user, 0, count);
        return;
    }
    for (int i = 0; !jobs->has_started && i < jobs->worker_count; i++)
        jobs->workers[i] = sk_thread_start(work, jobs);
    jobs->has_started = true;

    jobs->job = job;
    jobs->user = user;
    jobs->count = count;
    jobs->batch = batch;
    jobs->next_item = 0;
    jobs->is_open = true;
    jobs->loop_number++;
    wake_sleepers(jobs);

    take_batches(jobs);
    jobs->is_open = false;
    wait_until(jobs, workers_have_left, 0);
    atomic_flag_clear(&jobs->is_busy);
}
