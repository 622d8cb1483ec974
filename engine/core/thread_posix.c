#include "core/thread.h"

#include "core/memory.h"

#include <pthread.h>

struct SkThread {
    pthread_t handle;
    SkThreadFn *run;
    void *user;
};

struct SkMonitor {
    pthread_mutex_t mutex;
    pthread_cond_t condition;
};

static void *thread_main(void *argument)
{
    SkThread *thread = argument;
    thread->run(thread->user);
    return NULL;
}

SkThread *sk_thread_start(SkThreadFn *run, void *user)
{
    SkThread *thread = SK_NEW(SkThread, 1);
    *thread = (SkThread){.run = run, .user = user};
    if (pthread_create(&thread->handle, NULL, thread_main, thread) == 0)
        return thread;
    free(thread);
    return NULL;
}

void sk_thread_join(SkThread *thread)
{
    if (thread)
        pthread_join(thread->handle, NULL);
    free(thread);
}

SkMonitor *sk_monitor_create(void)
{
    SkMonitor *monitor = SK_NEW(SkMonitor, 1);
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_cond_init(&monitor->condition, NULL);
    return monitor;
}

void sk_monitor_destroy(SkMonitor *monitor)
{
    if (!monitor)
        return;
    pthread_cond_destroy(&monitor->condition);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void sk_monitor_lock(SkMonitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

void sk_monitor_unlock(SkMonitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void sk_monitor_wait(SkMonitor *monitor)
{
    // NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions): the caller loops.
    pthread_cond_wait(&monitor->condition, &monitor->mutex);
}

void sk_monitor_wake_all(SkMonitor *monitor)
{
    pthread_cond_broadcast(&monitor->condition);
}
