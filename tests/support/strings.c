#include "tests/support/test.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct Kept {
    struct Kept *next;
    char text[];
} Kept;

/* The list keeps each block reachable, so that none is reported as a leak. */
char *test_buffer(size_t length)
{
    static Kept *volatile newest;
    Kept *kept = calloc(1, sizeof *kept + length + 1);
    if (!kept)
        abort();
    kept->next = newest;
    newest = kept;
    return kept->text;
}

const char *test_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = test_buffer(length);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}
