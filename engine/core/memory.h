/* Allocation that cannot fail: running out of memory ends the process with a message. So sizes
 * that come from a file are checked against a limit first. Free with free(). */
#pragma once

#include <stddef.h>
#include <stdlib.h>

#define SK_COUNT(array) (sizeof(array) / sizeof((array)[0]))
/* `count` zeroed elements. */
#define SK_NEW(type, count) ((type *)sk_alloc((count), sizeof(type)))

/* Zeroed, aligned to 16 bytes, and not NULL even for a count of 0. */
void *sk_alloc(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
/* Keeps the contents; what is added is not initialised. */
void *sk_realloc(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));
void *sk_memdup(const void *memory, size_t size) __attribute__((returns_nonnull));
/* NULL gives NULL. */
char *sk_strdup(const char *text);
/* Exactly `length` bytes, then a NUL. */
char *sk_strndup(const char *text, size_t length) __attribute__((returns_nonnull));
