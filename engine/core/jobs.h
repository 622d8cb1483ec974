/* A pool of threads that share the turns of a loop. */
#pragma once

#include <stddef.h>

typedef struct SkJobs SkJobs;
/* Does the items in [begin, end). Its result must not depend on how the range was cut. */
typedef void SkJobFn(void *user, size_t begin, size_t end);

/* `thread_count` includes the caller's thread; 0 is one for each core. The threads start when
 * they are first needed. */
SkJobs *sk_jobs_create(int thread_count);
void sk_jobs_destroy(SkJobs *jobs);

/* Runs `job` over [0, count) in ranges of about `batch` items, and returns when all are done. It
 * allocates nothing. The calling thread takes part, and does it all if the pool is NULL or busy,
 * so any thread may call this, and so may a job. */
void sk_jobs_run(SkJobs *jobs, size_t count, size_t batch, SkJobFn *job, void *user);
