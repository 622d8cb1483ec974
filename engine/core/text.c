#include "core/text.h"

#include "core/array.h"
#include "core/unicode.h"

#include <stdio.h>
#include <string.h>

void sk_text_release(SkText *text)
{
    free(text->data);
    *text = (SkText){0};
}

void sk_text_truncate(SkText *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->data[length] = '\0';
    }
}

const char *sk_text_string(const SkText *text)
{
    return text->data ? text->data : "";
}

char *sk_text_take(SkText *text)
{
    char *string = text->data ? text->data : sk_strdup("");
    *text = (SkText){0};
    return string;
}

char *sk_text_extend(SkText *text, size_t length)
{
    enum {
        SMALLEST_CAPACITY = 32
    };
    size_t wanted = text->length + length + 1;
    text->data = sk_array_reserve(text->data, &text->capacity,
                                  wanted < SMALLEST_CAPACITY ? SMALLEST_CAPACITY : wanted, 1);
    char *added = text->data + text->length;
    text->length += length;
    text->data[text->length] = '\0';
    return added;
}

void sk_text_add_bytes(SkText *text, const void *bytes, size_t length)
{
    char *added = sk_text_extend(text, length);
    if (length)
        memcpy(added, bytes, length);
}

void sk_text_add(SkText *text, const char *string)
{
    sk_text_add_bytes(text, string, strlen(string));
}

void sk_text_add_char(SkText *text, char character)
{
    *sk_text_extend(text, 1) = character;
}

void sk_text_vprintf(SkText *text, const char *format, va_list arguments)
{
    char first_try[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(first_try, sizeof first_try, format, arguments);
    if (length >= (int)sizeof first_try)
        (void)vsnprintf(sk_text_extend(text, (size_t)length), (size_t)length + 1, format, again);
    else if (length >= 0)
        sk_text_add_bytes(text, first_try, (size_t)length);
    va_end(again);
}

void sk_text_printf(SkText *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(text, format, arguments);
    va_end(arguments);
}

char *sk_format(const char *format, ...)
{
    SkText text = {0};
    va_list arguments;
    va_start(arguments, format);
    sk_text_vprintf(&text, format, arguments);
    va_end(arguments);
    return sk_text_take(&text);
}

bool sk_equal(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

bool sk_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* The next letter in lower case. A stray byte is a letter of its own, past the last code point. */
static inline uint32_t next_folded(const char **cursor)
{
    enum {
        FIRST_STRAY = 0x110000
    };
    uint32_t byte = (unsigned char)**cursor;
    if (byte < 0x80) {
        (*cursor)++;
        return byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte;
    }
    uint32_t code_point = sk_utf8_next(cursor);
    return code_point == SK_BAD_CODE_POINT ? FIRST_STRAY + byte : sk_code_point_lower(code_point);
}

int sk_compare_nocase(const char *a, const char *b)
{
    for (;;) {
        uint32_t left = next_folded(&a);
        uint32_t right = next_folded(&b);
        if (left != right)
            return left < right ? -1 : 1;
        if (!left)
            return 0;
    }
}

bool sk_equal_nocase(const char *a, const char *b)
{
    return sk_compare_nocase(a ? a : "", b ? b : "") == 0;
}

bool sk_starts_with_nocase(const char *text, const char *prefix)
{
    while (*prefix) {
        if (next_folded(&text) != next_folded(&prefix))
            return false;
    }
    return true;
}

bool sk_ends_with_nocase(const char *text, const char *suffix)
{
    /* Folding keeps a letter's length in bytes. */
    size_t length = strlen(text);
    size_t suffix_length = strlen(suffix);
    return length >= suffix_length && sk_equal_nocase(text + length - suffix_length, suffix);
}

bool sk_contains_nocase(const char *text, const char *part)
{
    while (!sk_starts_with_nocase(text, part)) {
        if (!next_folded(&text))
            return false;
    }
    return true;
}

char *sk_fold_case(const char *text)
{
    SkText folded = {0};
    while (*text) {
        char first = *text;
        uint32_t code_point = sk_utf8_next(&text);
        if (code_point == SK_BAD_CODE_POINT)
            sk_text_add_char(&folded, first);
        else
            sk_text_add_code_point(&folded, sk_code_point_lower(code_point));
    }
    return sk_text_take(&folded);
}
