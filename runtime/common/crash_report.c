#include "runtime/common/crash_report.h"

#include "core/path.h"
#include "core/platform.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#ifdef _WIN32
#define SYSTEM "Windows"
#else
#define SYSTEM "Linux"
#endif

static void add(SkCrashReport *report, const char *format, ...) SK_PRINTF(2);

static void add(SkCrashReport *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *end = report->text + report->length;
    if (vsnprintf(end, sizeof report->text - report->length, format, arguments) > 0)
        report->length += strlen(end);
    va_end(arguments);
}

void sk_crash_report_init(SkCrashReport *report, const char *program, const SkLog *log)
{
    report->program = program;
    report->log = log;
    char *settings = sk_settings_folder();
    (void)snprintf(report->path, sizeof report->path, "%s/crashes/%s-%lld-%u.txt", settings,
                   program, (long long)time(NULL), (unsigned)sk_process_id());
    free(settings);
}

bool sk_crash_report_begin(SkCrashReport *report, const char *cause, const uintptr_t *address)
{
    if (atomic_exchange(&report->has_begun, true))
        return false;
    add(report, "Skene crash report\n\nprogram: %s\nversion: " SKENE_VERSION " for " SYSTEM "\n",
        report->program);
    add(report, "cause: %s", cause);
    if (address)
        add(report, " at 0x%" PRIxPTR, *address);
    add(report, "\n\nstack:\n");
    return true;
}

void sk_crash_report_add_frame(SkCrashReport *report, uintptr_t address, const char *module,
                               uintptr_t module_start)
{
    add(report, "  0x%016" PRIxPTR, address);
    if (module)
        add(report, "  %s+0x%" PRIxPTR, sk_path_name(module), address - module_start);
    add(report, "\n");
}

void sk_crash_report_end(SkCrashReport *report)
{
    add(report, "\nlog:\n");
    SkProblem line;
    for (size_t i = 0; sk_log_recent(report->log, i, &line); i++) {
        add(report, "  [%s] ", sk_subsystem_names[line.subsystem]);
        if (line.where.file && line.where.line > 0)
            add(report, "%s:%d: ", line.where.file, line.where.line);
        else if (line.where.file)
            add(report, "%s: ", line.where.file);
        add(report, "%s: %s\n", sk_severity_names[line.severity], line.message);
    }
}

void sk_crash_report_make_notice(SkCrashReport *report, bool is_saved)
{
    if (!is_saved) {
        add(report, "\n%s has crashed, and cannot write %s\n", report->program, report->path);
        return;
    }
    report->length = 0;
    add(report, "%s has crashed. The report is %s\n", report->program, report->path);
}
