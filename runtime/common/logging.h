/* A program's log, as its command line asks for it, and its crash reports. */
#pragma once

#include "core/log_file.h"
#include "runtime/common/arguments.h"

typedef struct SkLoggingDef {
    const char *program; /* "skene-player" */
    /* Without --log-file, the lines go to logs/PROGRAM.log in the settings folder. */
    bool keeps_file;
    bool has_own_console; /* So it prints nothing on standard error. */
} SkLoggingDef;

typedef struct SkLogging {
    SkLog *log;
    SkLogFile *file;
} SkLogging;

/* Sets arguments->log. False if --log-file cannot be written. Stop it either way. */
bool sk_logging_start(SkLogging *logging, SkArguments *arguments, const SkLoggingDef *def,
                      SkError *err);
void sk_logging_stop(SkLogging *logging);
