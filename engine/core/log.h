/* What a program has to say, by level and subsystem. A line is an SkProblem. It goes at once to the
 * listeners, such as the terminal, a console or a file, and the last few are kept for a crash
 * report. A log belongs to one thread. Every function accepts a NULL log, which drops the line. */
#pragma once

#include "core/report.h"

#include <stdint.h>

enum {
    SK_LOG_RECENT_LINES = 100
};

typedef struct SkLog SkLog;

/* The least level that passes, for each subsystem. */
typedef struct SkLogLevels {
    SkSeverity least[SK_SUBSYSTEM_COUNT];
} SkLogLevels;

SkLogLevels sk_log_levels(SkSeverity least);
/* Applies a list such as "warning,net=detail", from left to right. */
bool sk_log_levels_parse(const char *text, SkLogLevels *levels);

/* Notes and worse pass at first. */
SkLog *sk_log_create(void);
void sk_log_destroy(SkLog *log);
void sk_log_set_levels(SkLog *log, SkLogLevels levels);

void sk_log(SkLog *log, SkSeverity severity, SkSubsystem subsystem, const char *format, ...)
    SK_PRINTF(4);
/* In these, `subsystem` stands in where a problem names none of its own. */
void sk_log_problem(SkLog *log, SkSubsystem subsystem, const SkProblem *problem);
void sk_log_report(SkLog *log, SkSubsystem subsystem, const SkReport *report);
/* Also empties the report. */
void sk_log_flush_report(SkLog *log, SkSubsystem subsystem, SkReport *report);

/* A listener may log, but may not listen or stop listening. */
typedef void SkLogFn(void *user, const SkProblem *line);

void sk_log_listen(SkLog *log, SkLogFn *listener, void *user);
void sk_log_unlisten(SkLog *log, SkLogFn *listener, void *user);

/* The lines that are kept, cut short if they are long, from the oldest at 0. False past the newest.
 * The strings are borrowed until the next line. It allocates nothing. */
bool sk_log_recent(const SkLog *log, size_t index, SkProblem *line);

/* A note with no file, such as a line that a script printed. It is shown with no prefix. */
bool sk_log_is_plain(const SkProblem *line);
/* Appends a line as a terminal or a console shows it, with no line end. */
void sk_log_format_plain(const SkProblem *line, SkText *out);
