/* Code points, and the encodings in which editors save text. */
#pragma once

#include "core/text.h"

#include <stdint.h>

#define SK_BAD_CODE_POINT 0xFFFFFFFFU

/* Reads one code point of a NUL-terminated string and moves past it. A malformed sequence gives
 * SK_BAD_CODE_POINT and moves one byte. */
uint32_t sk_utf8_next(const char **cursor);
void sk_text_add_code_point(SkText *text, uint32_t code_point);
bool sk_utf8_is_valid(const SkText *text);
bool sk_string_is_utf8(const char *string);
/* The length of the longest start of a string that fits in `most` bytes and ends at a whole letter.
 */
size_t sk_utf8_cut(const char *string, size_t most);
/* Simple case folding for Latin, Greek and Cyrillic. */
uint32_t sk_code_point_lower(uint32_t code_point);

/* Turns a text file's bytes into UTF-8 with no byte order mark, in place. It takes UTF-8, and
 * UTF-16 of either byte order, marked or not; anything else is read as Windows-1252. */
void sk_text_decode(SkText *text);
