/* A report of a crash: the version, the cause, the stack and the log's last lines, written to
 * crashes/ under the settings folder. The process then dies as it would have, at once. */
#pragma once

#include "core/log.h"

/* The handlers belong to the process, so a program calls each of these once, from its main thread.
 * A fault that something else already handles, as a sanitizer does, is left to it. */
void sk_crash_reports_start(const char *program, const SkLog *log);
void sk_crash_reports_stop(void);

#ifdef _WIN32
/* A program that crashes with no terminal to tell starts a copy of itself to say where the report
 * is. Call this first: in such a copy it does so, and does not return. */
void sk_crash_notice_enter(int count, char *const *words);
#endif
