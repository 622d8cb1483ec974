/* A list of problems in the user's files, each with its place. */
#pragma once

#include "core/array.h"
#include "core/error.h"
#include "core/text.h"

typedef enum SkSeverity {
    SK_DETAIL, /* For the log alone, which leaves it out unless asked. */
    SK_NOTE,   /* Worth telling, and no fault. */
    SK_WARNING,
    SK_ERROR,
} SkSeverity;

/* The part of Skene that a line of the log comes from. */
typedef enum SkSubsystem {
    SK_LOG_GAME,  /* And whatever names no other. */
    SK_LOG_SCENE, /* Loading a scene and its files. */
    SK_LOG_SCRIPT,
    SK_LOG_PHYSICS,
    SK_LOG_RENDER,
    SK_LOG_SOUND,
    SK_LOG_NET,
    SK_LOG_GUI,
    SK_LOG_DEBUGGER,
    SK_LOG_EDITOR,
} SkSubsystem;

enum {
    SK_SEVERITY_COUNT = SK_ERROR + 1,
    SK_SUBSYSTEM_COUNT = SK_LOG_EDITOR + 1,
};

extern const char *const sk_severity_names[SK_SEVERITY_COUNT];
extern const char *const sk_subsystem_names[SK_SUBSYSTEM_COUNT];

/* Any part may be absent: NULL, or 0 for the line. */
typedef struct SkWhere {
    const char *file;
    int line;
    const char *key; /* The scene object at fault, for the editor to select. */
} SkWhere;

#define SK_NOWHERE ((SkWhere){0})

typedef struct SkProblem {
    SkSeverity severity;
    SkWhere where; /* Its strings belong to the report. */
    char *message;
    SkSubsystem subsystem;
} SkProblem;

/* Zeroed is empty. */
typedef struct SkReport {
    SK_ARRAY(SkProblem) problems;
} SkReport;

void sk_report_release(SkReport *report);
/* A NULL report drops the problem. */
void sk_report_add(SkReport *report, SkSeverity severity, SkWhere where, const char *format, ...)
    SK_PRINTF(4);
void sk_report_append(SkReport *report, const SkReport *other);
/* How many problems are of this severity or worse. */
size_t sk_report_count(const SkReport *report, SkSeverity at_least);
/* Appends "FILE:LINE: error: cause", with no line end. */
void sk_problem_format(const SkProblem *problem, SkText *out);
