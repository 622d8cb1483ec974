/* The process's arguments and standard streams, in UTF-8 on every system. */
#pragma once

#include "core/error.h"
#include "core/log.h"

#include <stddef.h>

typedef enum SkStream {
    SK_STANDARD_OUTPUT,
    SK_STANDARD_ERROR,
} SkStream;

/* A file or a pipe gets exactly these bytes, and a Windows console shows them as text. A windowed
 * program writes to the console that started it. False if there is nowhere to write. */
bool sk_terminal_write(SkStream stream, const char *bytes, size_t length);
bool sk_terminal_print(SkStream stream, const char *format, ...) SK_PRINTF(2);
/* An SkLogFn that writes on standard error. */
void sk_terminal_log(void *user, const SkProblem *line);

#ifdef _WIN32
/* The words of the command line, the program's name first and NULL last. Free them with
 * sk_terminal_free_words. */
char **sk_terminal_words(int *count);
void sk_terminal_free_words(char **words);
#endif
