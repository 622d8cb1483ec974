#include "core/log.h"

#include "core/unicode.h"

/* Of a fixed size, so that a crash report can read it whatever has become of the heap. */
typedef struct RecentLine {
    SkSeverity severity;
    SkSubsystem subsystem;
    int line;
    char file[384];
    char key[128];
    char message[512];
} RecentLine;

typedef struct Listener {
    SkLogFn *call;
    void *user;
} Listener;

struct SkLog {
    SkLogLevels levels;
    SK_ARRAY(Listener) listeners;
    size_t line_count; /* Of all time. */
    RecentLine recent[SK_LOG_RECENT_LINES];
};

SkLogLevels sk_log_levels(SkSeverity least)
{
    SkLogLevels levels;
    for (int i = 0; i < SK_SUBSYSTEM_COUNT; i++)
        levels.least[i] = least;
    return levels;
}

/* The index of the name that these bytes spell, or -1. */
static int find_name(const char *const *names, int count, const char *word, size_t length)
{
    for (int i = 0; i < count; i++) {
        if (strlen(names[i]) == length && memcmp(names[i], word, length) == 0)
            return i;
    }
    return -1;
}

bool sk_log_levels_parse(const char *text, SkLogLevels *levels)
{
    do {
        int subsystem = -1;
        size_t length = strcspn(text, ",=");
        if (text[length] == '=') {
            subsystem = find_name(sk_subsystem_names, SK_SUBSYSTEM_COUNT, text, length);
            if (subsystem < 0)
                return false;
            text += length + 1;
            length = strcspn(text, ",");
        }
        int least = find_name(sk_severity_names, SK_SEVERITY_COUNT, text, length);
        if (least < 0)
            return false;
        if (subsystem < 0)
            *levels = sk_log_levels(least);
        else
            levels->least[subsystem] = least;
        text += length;
    } while (*text++);
    return true;
}

SkLog *sk_log_create(void)
{
    SkLog *log = SK_NEW(SkLog, 1);
    log->levels = sk_log_levels(SK_NOTE);
    return log;
}

void sk_log_destroy(SkLog *log)
{
    if (log)
        SK_RELEASE(&log->listeners);
    free(log);
}

void sk_log_set_levels(SkLog *log, SkLogLevels levels)
{
    if (log)
        log->levels = levels;
}

static bool passes(const SkLog *log, SkSeverity severity, SkSubsystem subsystem)
{
    return log && severity >= log->levels.least[subsystem];
}

static void copy_cut(char *to, size_t size, const char *text)
{
    size_t length = text ? sk_utf8_cut(text, size - 1) : 0;
    if (length)
        memcpy(to, text, length);
    to[length] = '\0';
}

static void keep(SkLog *log, const SkProblem *line)
{
    RecentLine *kept = &log->recent[log->line_count % SK_LOG_RECENT_LINES];
    kept->severity = line->severity;
    kept->subsystem = line->subsystem;
    kept->line = line->where.line;
    copy_cut(kept->file, sizeof kept->file, line->where.file);
    copy_cut(kept->key, sizeof kept->key, line->where.key);
    copy_cut(kept->message, sizeof kept->message, line->message);
    log->line_count++;
}

void sk_log_problem(SkLog *log, SkSubsystem subsystem, const SkProblem *problem)
{
    SkProblem line = *problem;
    if (line.subsystem == SK_LOG_GAME)
        line.subsystem = subsystem;
    if (!passes(log, line.severity, line.subsystem))
        return;
    keep(log, &line);
    for (size_t i = 0; i < log->listeners.count; i++)
        log->listeners.items[i].call(log->listeners.items[i].user, &line);
}

void sk_log(SkLog *log, SkSeverity severity, SkSubsystem subsystem, const char *format, ...)
{
    if (!passes(log, severity, subsystem))
        return;
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    SkProblem line = {.severity = severity, .message = sk_text_take(&text)};
    sk_log_problem(log, subsystem, &line);
    free(line.message);
}

void sk_log_report(SkLog *log, SkSubsystem subsystem, const SkReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++)
        sk_log_problem(log, subsystem, &report->problems.items[i]);
}

void sk_log_flush_report(SkLog *log, SkSubsystem subsystem, SkReport *report)
{
    sk_log_report(log, subsystem, report);
    sk_report_release(report);
}

void sk_log_listen(SkLog *log, SkLogFn *listener, void *user)
{
    if (log)
        SK_PUSH(&log->listeners, (Listener){listener, user});
}

void sk_log_unlisten(SkLog *log, SkLogFn *listener, void *user)
{
    for (size_t i = log ? log->listeners.count : 0; i-- > 0;) {
        if (log->listeners.items[i].call == listener && log->listeners.items[i].user == user)
            SK_REMOVE(&log->listeners, i);
    }
}

bool sk_log_recent(const SkLog *log, size_t index, SkProblem *line)
{
    if (!log)
        return false;
    size_t count = log->line_count < SK_LOG_RECENT_LINES ? log->line_count : SK_LOG_RECENT_LINES;
    if (index >= count)
        return false;
    const RecentLine *kept = &log->recent[(log->line_count - count + index) % SK_LOG_RECENT_LINES];
    *line = (SkProblem){.severity = kept->severity,
                        .where = {.file = *kept->file ? kept->file : NULL,
                                  .line = kept->line,
                                  .key = *kept->key ? kept->key : NULL},
                        .subsystem = kept->subsystem,
                        .message = (char *)kept->message};
    return true;
}

bool sk_log_is_plain(const SkProblem *line)
{
    return line->severity == SK_NOTE && !line->where.file;
}

void sk_log_format_plain(const SkProblem *line, SkText *out)
{
    if (sk_log_is_plain(line))
        sk_text_add(out, line->message);
    else
        sk_problem_format(line, out);
}
