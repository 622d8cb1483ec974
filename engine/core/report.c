#include "core/report.h"

const char *const sk_severity_names[] = {
    [SK_DETAIL] = "detail", [SK_NOTE] = "note", [SK_WARNING] = "warning", [SK_ERROR] = "error"};

const char *const sk_subsystem_names[] = {
    [SK_LOG_GAME] = "game",       [SK_LOG_SCENE] = "scene",   [SK_LOG_SCRIPT] = "script",
    [SK_LOG_PHYSICS] = "physics", [SK_LOG_RENDER] = "render", [SK_LOG_SOUND] = "sound",
    [SK_LOG_NET] = "net",         [SK_LOG_GUI] = "gui",       [SK_LOG_DEBUGGER] = "debugger",
    [SK_LOG_EDITOR] = "editor",
};

void sk_report_release(SkReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        SkProblem *problem = &report->problems.items[i];
        free((void *)problem->where.file);
        free((void *)problem->where.key);
        free(problem->message);
    }
    SK_RELEASE(&report->problems);
}

void sk_report_add(SkReport *report, SkSeverity severity, SkWhere where, const char *format, ...)
{
    if (!report)
        return;
    SkText message = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&message, format, arguments);
    va_end(arguments);

    SkProblem problem = {
        .severity = severity,
        .where = {.file = sk_strdup(where.file), .line = where.line, .key = sk_strdup(where.key)},
        .message = sk_text_take(&message),
    };
    SK_PUSH(&report->problems, problem);
}

void sk_report_append(SkReport *report, const SkReport *other)
{
    for (size_t i = 0; i < other->problems.count; i++) {
        const SkProblem *problem = &other->problems.items[i];
        sk_report_add(report, problem->severity, problem->where, "%s", problem->message);
    }
}

size_t sk_report_count(const SkReport *report, SkSeverity at_least)
{
    size_t count = 0;
    for (size_t i = 0; i < report->problems.count; i++)
        count += report->problems.items[i].severity >= at_least;
    return count;
}

void sk_problem_format(const SkProblem *problem, SkText *out)
{
    if (problem->where.file && problem->where.line > 0)
        sk_text_printf(out, "%s:%d: ", problem->where.file, problem->where.line);
    else if (problem->where.file)
        sk_text_printf(out, "%s: ", problem->where.file);
    sk_text_printf(out, "%s: %s", sk_severity_names[problem->severity], problem->message);
}
