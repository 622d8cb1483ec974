#include "ui/internal/support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static void *checked(void *memory)
{
    if (!memory) {
        MessageBoxW(NULL, L"The program has run out of memory.", NULL, MB_ICONERROR);
        abort();
    }
    return memory;
}

void *ui_allocate(size_t size)
{
    return checked(calloc(1, size ? size : 1));
}

void *ui_reserve(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return checked(realloc(items, *capacity * item_size));
}

char *ui_string_copy(const char *text)
{
    if (!text)
        return NULL;
    size_t size = strlen(text) + 1;
    return memcpy(ui_allocate(size), text, size);
}

bool ui_string_equal(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

bool ui_string_replace(char **owned, const char *text)
{
    if (ui_string_equal(*owned, text))
        return false;
    char *copy = ui_string_copy(text); /* First: `text` may point into the old string. */
    free(*owned);
    *owned = copy;
    return true;
}

bool ui_string_is_empty(const char *text)
{
    return !text || !text[0];
}

wchar_t *ui_to_wide(const char *text)
{
    text = text ? text : "";
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ui_allocate((size_t)(count + 1) * sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *ui_to_utf8(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *utf8 = ui_allocate((size_t)size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

char *ui_path_from_wide(const wchar_t *path)
{
    char *utf8 = ui_to_utf8(path);
    for (char *slash = strchr(utf8, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return utf8;
}

wchar_t *ui_path_to_wide(const char *path)
{
    wchar_t *wide = ui_to_wide(path);
    for (wchar_t *slash = wcschr(wide, L'/'); slash; slash = wcschr(slash, L'/'))
        *slash = L'\\';
    return wide;
}

void ui_buffer_append(UiBuffer *buffer, const char *text)
{
    size_t length = strlen(text);
    buffer->text = ui_reserve(buffer->text, &buffer->capacity, buffer->length + length + 1, 1);
    memcpy(buffer->text + buffer->length, text, length + 1);
    buffer->length += length;
}

void ui_buffer_printf(UiBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)ui_max(0, vsnprintf(NULL, 0, format, arguments));
    va_end(arguments);

    buffer->text = ui_reserve(buffer->text, &buffer->capacity, buffer->length + length + 1, 1);
    va_start(arguments, format);
    vsnprintf(buffer->text + buffer->length, length + 1, format, arguments);
    va_end(arguments);
    buffer->length += length;
}

void ui_buffer_release(UiBuffer *buffer)
{
    free(buffer->text);
    *buffer = (UiBuffer){0};
}
