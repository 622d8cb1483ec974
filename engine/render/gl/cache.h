/* Things kept on the card, by a 64-bit key. Past a budget, those that have lain unused go. */
#pragma once

#include "core/array.h"

#include <stdbool.h>
#include <stdint.h>

/* Frees what an item holds, but not the item. */
typedef void SkCacheReleaseFn(void *item);

typedef struct SkCacheSlot {
    uint64_t key;
    void *item; /* NULL in a free slot. */
    size_t bytes;
    uint64_t last_frame;
} SkCacheSlot;

/* Set `release` and `budget`, and zero the rest. */
typedef struct SkCache {
    SkCacheReleaseFn *release;
    size_t budget; /* Bytes. */
    SkCacheSlot *slots;
    size_t capacity; /* A power of two. */
    size_t count;
    size_t bytes;
    uint64_t frame;
    uint64_t trimmed_frame;
} SkCache;

void sk_cache_release(SkCache *cache);
/* NULL if there is none. An item stays where it is, at least until the next frame. */
void *sk_cache_find(SkCache *cache, uint64_t key);
/* A zeroed item for a new key, which counts as `bytes` against the budget. */
void *sk_cache_add(SkCache *cache, uint64_t key, size_t item_size, size_t bytes);
void sk_cache_next_frame(SkCache *cache);
/* Drops what has not been used since the last call, whatever the budget. */
void sk_cache_trim(SkCache *cache);

/* Folds bytes into a key. Start from 0. */
uint64_t sk_hash_bytes(uint64_t key, const void *bytes, size_t length);
