/* What the handlers of the two systems share. After sk_crash_report_init nothing here allocates or
 * takes a lock, since the crash may have come from inside either. */
#pragma once

#include "core/log.h"

#include <stdatomic.h>

enum {
    SK_CRASH_MOST_FRAMES = 64,
    SK_CRASH_PATH_SIZE = 4096,
};

typedef struct SkCrashReport {
    const char *program;
    const SkLog *log;
    char path[SK_CRASH_PATH_SIZE]; /* Absolute, with forward slashes. */
    atomic_bool has_begun;
    size_t length;
    char text[128 << 10];
} SkCrashReport;

void sk_crash_report_init(SkCrashReport *report, const char *program, const SkLog *log);

/* False if another thread, or the handler itself, has crashed first. */
bool sk_crash_report_begin(SkCrashReport *report, const char *cause, const uintptr_t *address);
/* `module` is NULL if the address lies in none. */
void sk_crash_report_add_frame(SkCrashReport *report, uintptr_t address, const char *module,
                               uintptr_t module_start);
void sk_crash_report_end(SkCrashReport *report);
/* Once the text is saved, or could not be: makes it what the user is told. */
void sk_crash_report_make_notice(SkCrashReport *report, bool is_saved);
