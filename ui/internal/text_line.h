/* Moving about in one line of UTF-8. Offsets are bytes, and always fall between characters. */
#pragma once

#include <stddef.h>

size_t ui_line_previous(const char *text, size_t offset);
size_t ui_line_next(const char *text, size_t offset);
size_t ui_line_previous_word(const char *text, size_t offset);
size_t ui_line_next_word(const char *text, size_t offset);
/* The word, or the single character, at `offset`. */
void ui_line_word_at(const char *text, size_t offset, size_t *start, size_t *end);
