/* A hash map from strings to 32-bit values. It borrows its names: each must stay where it is,
 * unchanged, until it is removed. Zeroed is empty. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct SkNameEntry {
    const char *name; /* NULL in a free entry. */
    uint32_t hash;
    uint32_t value;
} SkNameEntry;

typedef struct SkNameMap {
    SkNameEntry *entries;
    size_t capacity; /* 0 or a power of two. */
    size_t count;
} SkNameMap;

void sk_name_map_release(SkNameMap *map);
/* Adds the name, or replaces both its value and the borrowed pointer. */
void sk_name_map_put(SkNameMap *map, const char *name, uint32_t value);
/* `value` may be NULL. */
bool sk_name_map_get(const SkNameMap *map, const char *name, uint32_t *value);
void sk_name_map_remove(SkNameMap *map, const char *name);
