/* UTF-8 strings. Nothing here depends on the locale. */
#pragma once

#include "core/error.h"

#include <stdarg.h>
#include <stddef.h>

/* A growable run of bytes, text or binary, with a NUL kept after the last. Zeroed is empty. */
typedef struct SkText {
    char *data; /* NULL until something is added; sk_text_string is never NULL. */
    size_t length;
    size_t capacity;
} SkText;

void sk_text_release(SkText *text);
/* Shortens the text and keeps its memory. */
void sk_text_truncate(SkText *text, size_t length);
const char *sk_text_string(const SkText *text);
/* Hands the string to the caller, who frees it, and leaves the text empty. */
char *sk_text_take(SkText *text);
/* Adds `length` bytes for the caller to fill, and returns the first. */
char *sk_text_extend(SkText *text, size_t length);
void sk_text_add(SkText *text, const char *string);
void sk_text_add_char(SkText *text, char character);
void sk_text_add_bytes(SkText *text, const void *bytes, size_t length);
/* Numbers bound for a file go through core/number.h, since "%f" follows the locale. */
void sk_text_printf(SkText *text, const char *format, ...) SK_PRINTF(2);
void sk_text_vprintf(SkText *text, const char *format, va_list arguments);
/* A new string, which the caller frees. */
char *sk_format(const char *format, ...) SK_PRINTF(1);

/* NULL counts as "". */
bool sk_equal(const char *a, const char *b);
bool sk_starts_with(const char *text, const char *prefix);

/* These ignore the case of Latin, Greek and Cyrillic letters. */
int sk_compare_nocase(const char *a, const char *b);
bool sk_equal_nocase(const char *a, const char *b);
bool sk_starts_with_nocase(const char *text, const char *prefix);
bool sk_ends_with_nocase(const char *text, const char *suffix);
bool sk_contains_nocase(const char *text, const char *part);
/* A new string in lower case, which the caller frees. */
char *sk_fold_case(const char *text);
