#include "core/thread.h"

#include "core/memory.h"

#include <windows.h>

struct SkThread {
    HANDLE handle;
    SkThreadFn *run;
    void *user;
};

struct SkMonitor {
    SRWLOCK lock;
    CONDITION_VARIABLE condition;
};

static DWORD WINAPI thread_main(void *argument)
{
    SkThread *thread = argument;
    thread->run(thread->user);
    return 0;
}

SkThread *sk_thread_start(SkThreadFn *run, void *user)
{
    const SIZE_T stack_bytes = 8 << 20; /* As on Linux, so that both load the same files. */
    SkThread *thread = SK_NEW(SkThread, 1);
    *thread = (SkThread){.run = run, .user = user};
    thread->handle = CreateThread(NULL, stack_bytes, thread_main, thread,
                                  STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
    if (thread->handle)
        return thread;
    free(thread);
    return NULL;
}

void sk_thread_join(SkThread *thread)
{
    if (!thread)
        return;
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

SkMonitor *sk_monitor_create(void)
{
    SkMonitor *monitor = SK_NEW(SkMonitor, 1);
    InitializeSRWLock(&monitor->lock);
    InitializeConditionVariable(&monitor->condition);
    return monitor;
}

void sk_monitor_destroy(SkMonitor *monitor)
{
    free(monitor);
}

void sk_monitor_lock(SkMonitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->lock);
}

void sk_monitor_unlock(SkMonitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->lock);
}

void sk_monitor_wait(SkMonitor *monitor)
{
    SleepConditionVariableSRW(&monitor->condition, &monitor->lock, INFINITE, 0);
}

void sk_monitor_wake_all(SkMonitor *monitor)
{
    WakeAllConditionVariable(&monitor->condition);
}
