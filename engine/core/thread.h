/* Threads, and a lock with its condition. Counters and flags use <stdatomic.h>. */
#pragma once

typedef struct SkThread SkThread;
typedef void SkThreadFn(void *user);

/* NULL if the system refuses. */
SkThread *sk_thread_start(SkThreadFn *run, void *user);
/* Waits for the thread to end, and frees it. Accepts NULL. */
void sk_thread_join(SkThread *thread);

/* A mutex, not recursive, that threads can also wait on. */
typedef struct SkMonitor SkMonitor;

SkMonitor *sk_monitor_create(void);
void sk_monitor_destroy(SkMonitor *monitor);
void sk_monitor_lock(SkMonitor *monitor);
void sk_monitor_unlock(SkMonitor *monitor);
/* Unlocks, sleeps until woken, and locks again. It may wake for no reason: call it in a loop. */
void sk_monitor_wait(SkMonitor *monitor);
void sk_monitor_wake_all(SkMonitor *monitor);
