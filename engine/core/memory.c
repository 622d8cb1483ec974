#include "core/memory.h"

#include <stdio.h>
#include <string.h>

static void *or_exit(void *memory)
{
    if (!memory) {
        (void)fputs("skene: error: out of memory\n", stderr);
        _Exit(EXIT_FAILURE);
    }
    return memory;
}

void *sk_alloc(size_t count, size_t size)
{
    return or_exit(count && size ? calloc(count, size) : calloc(1, 1));
}

void *sk_realloc(void *memory, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes))
        return or_exit(NULL);
    return or_exit(realloc(memory, bytes ? bytes : 1));
}

void *sk_memdup(const void *memory, size_t size)
{
    void *copy = sk_realloc(NULL, size, 1);
    return size ? memcpy(copy, memory, size) : copy;
}

char *sk_strdup(const char *text)
{
    return text ? sk_memdup(text, strlen(text) + 1) : NULL;
}

char *sk_strndup(const char *text, size_t length)
{
    char *copy = sk_realloc(NULL, length + 1, 1);
    if (length)
        memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}
