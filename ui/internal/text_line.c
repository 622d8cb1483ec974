#include "ui/internal/text_line.h"

#include <ctype.h>
#include <stdbool.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static bool is_in_word(char byte)
{
    return (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte) || byte == '_';
}

size_t ui_line_previous(const char *text, size_t offset)
{
    while (offset > 0 && is_continuation(text[--offset]))
        continue;
    return offset;
}

size_t ui_line_next(const char *text, size_t offset)
{
    while (text[offset] && is_continuation(text[++offset]))
        continue;
    return offset;
}

size_t ui_line_previous_word(const char *text, size_t offset)
{
    while (offset > 0 && !is_in_word(text[offset - 1]))
        offset--;
    while (offset > 0 && is_in_word(text[offset - 1]))
        offset--;
    return offset;
}

size_t ui_line_next_word(const char *text, size_t offset)
{
    while (is_in_word(text[offset]))
        offset++;
    while (text[offset] && !is_in_word(text[offset]))
        offset++;
    return offset;
}

void ui_line_word_at(const char *text, size_t offset, size_t *start, size_t *end)
{
    *start = *end = offset;
    while (*start > 0 && is_in_word(text[*start - 1]))
        --*start;
    while (is_in_word(text[*end]))
        ++*end;
    if (*start == *end)
        *end = ui_line_next(text, *end);
}
