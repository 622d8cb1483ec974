#include "render/gl/cache.h"

/* What was used this recently stays, whatever the budget: it is likely to be wanted again. */
enum {
    FRAMES_OF_GRACE = 8
};

static uint64_t mix(uint64_t key, uint64_t word)
{
    key = (key ^ word) * 0x9E3779B97F4A7C15ULL;
    return key ^ (key >> 29);
}

uint64_t sk_hash_bytes(uint64_t key, const void *bytes, size_t length)
{
    const uint8_t *next = bytes;
    uint64_t word = 0;
    key = mix(key, length + 1);
    for (; length >= sizeof word; length -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        key = mix(key, word);
    }
    if (length > 0)
        memcpy(&word, next, length);
    return mix(key, word);
}

/* The key's slot, or the free one where it would go. */
static SkCacheSlot *slot_for(const SkCache *cache, uint64_t key)
{
    size_t mask = cache->capacity - 1;
    size_t index = mix(0, key) & mask;
    while (cache->slots[index].item && cache->slots[index].key != key)
        index = (index + 1) & mask;
    return &cache->slots[index];
}

static void rehash(SkCache *cache, size_t capacity)
{
    SkCacheSlot *old_slots = cache->slots;
    size_t old_capacity = cache->capacity;
    cache->slots = SK_NEW(SkCacheSlot, capacity);
    cache->capacity = capacity;
    for (size_t i = 0; i < old_capacity; i++) {
        if (old_slots[i].item)
            *slot_for(cache, old_slots[i].key) = old_slots[i];
    }
    free(old_slots);
}

/* It breaks the chains of slots, so the caller rehashes or frees them. */
static bool drop_used_before(SkCache *cache, uint64_t frame)
{
    size_t count = cache->count;
    for (size_t i = 0; i < cache->capacity; i++) {
        SkCacheSlot *slot = &cache->slots[i];
        if (slot->item && slot->last_frame < frame) {
            cache->release(slot->item);
            free(slot->item);
            cache->bytes -= slot->bytes;
            cache->count--;
            *slot = (SkCacheSlot){0};
        }
    }
    return cache->count < count;
}

void sk_cache_release(SkCache *cache)
{
    drop_used_before(cache, UINT64_MAX);
    free(cache->slots);
    *cache = (SkCache){.release = cache->release, .budget = cache->budget};
}

void *sk_cache_find(SkCache *cache, uint64_t key)
{
    if (cache->count == 0)
        return NULL;
    SkCacheSlot *slot = slot_for(cache, key);
    slot->last_frame = cache->frame;
    return slot->item;
}

void *sk_cache_add(SkCache *cache, uint64_t key, size_t item_size, size_t bytes)
{
    if (2 * (cache->count + 1) > cache->capacity)
        rehash(cache, cache->capacity ? 2 * cache->capacity : 64);
    SkCacheSlot *slot = slot_for(cache, key);
    *slot = (SkCacheSlot){key, sk_alloc(1, item_size), bytes, cache->frame};
    cache->count++;
    cache->bytes += bytes;
    return slot->item;
}

void sk_cache_next_frame(SkCache *cache)
{
    cache->frame++;
    if (cache->bytes > cache->budget && cache->frame > FRAMES_OF_GRACE &&
        drop_used_before(cache, cache->frame - FRAMES_OF_GRACE))
        rehash(cache, cache->capacity);
}

void sk_cache_trim(SkCache *cache)
{
    if (drop_used_before(cache, cache->trimmed_frame))
        rehash(cache, cache->capacity);
    cache->trimmed_frame = cache->frame;
}
