/* Writes a log's lines to a file that never outgrows a limit: a full file becomes PATH.old. */
#pragma once

#include "core/log.h"

enum {
    SK_LOG_FILE_BYTES = 4 << 20
};

typedef struct SkLogFile SkLogFile;

typedef struct SkLogFileDef {
    const char *path;
    size_t limit; /* Bytes. */
    /* The file and its folder are made by the first line, and no failure is told. While another
     * process has the file, a numbered one beside it is used. */
    bool is_optional;
} SkLogFileDef;

/* Appends to the file. Close it before the log is destroyed. */
SkLogFile *sk_log_file_open(SkLog *log, const SkLogFileDef *def, SkError *err);
/* Accepts NULL. */
void sk_log_file_close(SkLogFile *file);
