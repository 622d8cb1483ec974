/* Errors are values: a function that can fail takes an SkError and returns false or NULL. */
#pragma once

#include <stdbool.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define SK_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#else
#define SK_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#endif

/* The cause, in UTF-8, with no "error:" prefix and no full stop; SkReport adds file and line. */
typedef struct SkError {
    char message[1024];
} SkError;

/* Fills `err`, which may be NULL, and returns false. The arguments may point into `err` itself,
 * so a caller can add context: sk_fail(err, "%s: %s", path, err->message). */
bool sk_fail(SkError *err, const char *format, ...) SK_PRINTF(2);
