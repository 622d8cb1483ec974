/* Open addressing with linear probing, at most half full. */
#include "core/name_map.h"

#include "core/memory.h"
#include "core/random.h"

#include <string.h>

static uint32_t hash_of(const char *name)
{
    uint64_t hash = sk_hash(name, strlen(name));
    return (uint32_t)(hash ^ hash >> 32);
}

/* The entry that holds the name, or the free one where it belongs. */
static SkNameEntry *probe(const SkNameMap *map, const char *name, uint32_t hash)
{
    size_t mask = map->capacity - 1;
    for (size_t i = hash & mask;; i = (i + 1) & mask) {
        SkNameEntry *entry = &map->entries[i];
        if (!entry->name || (entry->hash == hash && strcmp(entry->name, name) == 0))
            return entry;
    }
}

static void grow(SkNameMap *map)
{
    SkNameMap larger = {.capacity = map->capacity ? map->capacity * 2 : 16, .count = map->count};
    larger.entries = SK_NEW(SkNameEntry, larger.capacity);
    for (size_t i = 0; i < map->capacity; i++) {
        const SkNameEntry *entry = &map->entries[i];
        if (entry->name)
            *probe(&larger, entry->name, entry->hash) = *entry;
    }
    free(map->entries);
    *map = larger;
}

void sk_name_map_release(SkNameMap *map)
{
    free(map->entries);
    *map = (SkNameMap){0};
}

void sk_name_map_put(SkNameMap *map, const char *name, uint32_t value)
{
    if ((map->count + 1) * 2 > map->capacity)
        grow(map);
    uint32_t hash = hash_of(name);
    SkNameEntry *entry = probe(map, name, hash);
    map->count += !entry->name;
    *entry = (SkNameEntry){.name = name, .hash = hash, .value = value};
}

bool sk_name_map_get(const SkNameMap *map, const char *name, uint32_t *value)
{
    if (!map->count)
        return false;
    const SkNameEntry *entry = probe(map, name, hash_of(name));
    if (entry->name && value)
        *value = entry->value;
    return entry->name != NULL;
}

void sk_name_map_remove(SkNameMap *map, const char *name)
{
    if (!map->count)
        return;
    const SkNameEntry *found = probe(map, name, hash_of(name));
    if (!found->name)
        return;

    /* Later entries of the run move back into the gap, unless that is before their home. */
    size_t mask = map->capacity - 1;
    size_t gap = (size_t)(found - map->entries);
    for (size_t i = (gap + 1) & mask; map->entries[i].name; i = (i + 1) & mask) {
        size_t from_home = (i - map->entries[i].hash) & mask;
        if (from_home >= ((i - gap) & mask)) {
            map->entries[gap] = map->entries[i];
            gap = i;
        }
    }
    map->entries[gap] = (SkNameEntry){0};
    map->count--;
}
