/* Memory, strings and numbers. Running out of memory ends the program with a message. */
#pragma once

#include "ui/types.h"

#include <wchar.h>

#define UI_COUNT(array) (sizeof(array) / sizeof((array)[0]))

__attribute__((returns_nonnull)) void *ui_allocate(size_t size); /* Zeroed. */
/* Returns `items` with room for `needed` of them, moved if it had to grow. */
void *ui_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

char *ui_string_copy(const char *text);                 /* NULL stays NULL. */
bool ui_string_equal(const char *a, const char *b);     /* NULL equals "". */
bool ui_string_replace(char **owned, const char *text); /* True if that changed it. */
bool ui_string_is_empty(const char *text);

wchar_t *ui_to_wide(const char *text); /* The caller frees all four. */
char *ui_to_utf8(const wchar_t *text);
char *ui_path_from_wide(const wchar_t *path); /* With forward slashes. */
wchar_t *ui_path_to_wide(const char *path);   /* With backslashes. */

typedef struct UiBuffer {
    char *text; /* Terminated, once anything has been appended. */
    size_t length, capacity;
} UiBuffer;

void ui_buffer_append(UiBuffer *buffer, const char *text);
void ui_buffer_printf(UiBuffer *buffer, const char *format, ...)
    __attribute__((format(gnu_printf, 2, 3)));
void ui_buffer_release(UiBuffer *buffer);

static inline int ui_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int ui_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the range is empty. */
static inline int ui_clamp(int value, int low, int high)
{
    return ui_max(low, ui_min(value, high));
}

static inline float ui_saturate(float value)
{
    if (value > 1.0f)
        return 1.0f;
    return value > 0.0f ? value : 0.0f;
}
