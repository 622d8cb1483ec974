/* Growable arrays. Zeroed is empty. The macros take a pointer to the array, and may evaluate it
 * more than once:
 *
 *     SK_ARRAY(int) numbers = {0};
 *     SK_PUSH(&numbers, 7);
 *     SK_RELEASE(&numbers);
 */
#pragma once

#include "core/memory.h"

#include <string.h>

#define SK_ARRAY(type)   \
    struct {             \
        type *items;     \
        size_t count;    \
        size_t capacity; \
    }

// NOLINTBEGIN(bugprone-sizeof-expression): the elements may well be pointers.
#define SK_ITEM_SIZE(array) sizeof(*(array)->items)
// NOLINTEND(bugprone-sizeof-expression)

/* Makes room for `wanted` elements in all. Pointers into the array may then be stale. */
#define SK_RESERVE(array, wanted) \
    ((array)->items =             \
         sk_array_reserve((array)->items, &(array)->capacity, (wanted), SK_ITEM_SIZE(array)))

/* The value must not read the array itself. */
#define SK_PUSH(array, ...)                             \
    do {                                                \
        SK_RESERVE(array, (array)->count + 1);          \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)

/* Sets the count; added elements are zeroed. */
#define SK_RESIZE(array, wanted)                                                           \
    ((array)->items = sk_array_resize((array)->items, &(array)->count, &(array)->capacity, \
                                      (wanted), SK_ITEM_SIZE(array)))

/* Keeps the order of the rest. */
#define SK_REMOVE(array, index) \
    sk_array_remove((array)->items, &(array)->count, (index), SK_ITEM_SIZE(array))

#define SK_LAST(array) ((array)->items[(array)->count - 1])

#define SK_RELEASE(array) \
    (free((void *)(array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

void *sk_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));
void *sk_array_resize(void *items, size_t *count, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));
void sk_array_remove(void *items, size_t *count, size_t index, size_t item_size);

static inline void *sk_array_reserve(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    return items && wanted <= *capacity ? items : sk_array_grow(items, capacity, wanted, item_size);
}
