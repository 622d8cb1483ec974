#include "core/array.h"

#include <assert.h>

void *sk_array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    size_t doubled = *capacity * 2;
    *capacity = wanted > doubled ? wanted : doubled;
    return sk_realloc(items, *capacity, item_size);
}

void *sk_array_resize(void *items, size_t *count, size_t *capacity, size_t wanted, size_t item_size)
{
    char *bytes = sk_array_reserve(items, capacity, wanted, item_size);
    if (wanted > *count)
        memset(bytes + *count * item_size, 0, (wanted - *count) * item_size);
    *count = wanted;
    return bytes;
}

void sk_array_remove(void *items, size_t *count, size_t index, size_t item_size)
{
    assert(index < *count);
    char *gap = (char *)items + index * item_size;
    (*count)--;
    memmove(gap, gap + item_size, (*count - index) * item_size);
}
