/* A child process that does risky work for its parent, and the pipe between the two. */
#pragma once

#include "core/error.h"

#include <stddef.h>

typedef struct SkProcess SkProcess;

/* Starts a second copy of this program with one argument, which holds no space or quote. The child
 * has no window or console, and ends when the calling thread's process does. */
SkProcess *sk_process_start_self(const char *argument, SkError *err);
/* Ends the child if it still runs. Accepts NULL. */
void sk_process_destroy(SkProcess *process);

/* In the child: its end of the pipe. From here on a crash ends it with no dialog or core file. */
SkProcess *sk_process_open_parent(void);

/* Each moves exactly `length` bytes, and fails once the other side has gone. */
bool sk_process_write(SkProcess *process, const void *bytes, size_t length);
bool sk_process_read(SkProcess *process, void *bytes, size_t length);
/* False if the child has neither written nor ended within that time. */
bool sk_process_await(SkProcess *process, int milliseconds);

typedef struct SkProcessUsage {
    double seconds; /* Of processor time, so a busy machine does not count against the child. */
    size_t bytes;   /* Of memory in use. */
} SkProcessUsage;

SkProcessUsage sk_process_usage(const SkProcess *process);
