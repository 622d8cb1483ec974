#include "runtime/common/logging.h"

#include "core/platform.h"
#include "runtime/common/crash.h"
#include "runtime/common/terminal.h"

bool sk_logging_start(SkLogging *logging, SkArguments *arguments, const SkLoggingDef *def,
                      SkError *err)
{
    *logging = (SkLogging){.log = sk_log_create()};
    arguments->log = logging->log;
    sk_crash_reports_start(def->program, logging->log);
    sk_log_set_levels(logging->log, arguments->log_levels);
    if (!def->has_own_console)
        sk_log_listen(logging->log, sk_terminal_log, NULL);
    if (!arguments->log_file && !def->keeps_file)
        return true;

    char *settings = sk_settings_folder();
    char *usual = sk_format("%s/logs/%s.log", settings, def->program);
    SkLogFileDef file = {.path = arguments->log_file ? arguments->log_file : usual,
                         .limit = SK_LOG_FILE_BYTES,
                         .is_optional = !arguments->log_file};
    logging->file = sk_log_file_open(logging->log, &file, err);
    free(usual);
    free(settings);
    return logging->file != NULL;
}

void sk_logging_stop(SkLogging *logging)
{
    sk_crash_reports_stop();
    sk_log_file_close(logging->file);
    sk_log_destroy(logging->log);
    *logging = (SkLogging){0};
}
