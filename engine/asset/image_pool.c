#include "asset/image_pool.h"

#include "core/name_map.h"
#include "core/thread.h"

typedef struct Slot {
    char *key;
    uint64_t stamp;
    const SkImage *image; /* NULL if it failed or was trimmed. */
    bool is_decoding;
} Slot;

struct SkImagePool {
    SkMonitor *monitor;
    SK_ARRAY(Slot) slots; /* Never removed, so an index stays good while the lock is let go. */
    SkNameMap by_key;
};

char *sk_found_path_key(const char *found)
{
#ifdef _WIN32
    return sk_fold_case(found);
#else
    return sk_strdup(found);
#endif
}

SkImagePool *sk_image_pool_create(void)
{
    SkImagePool *pool = SK_NEW(SkImagePool, 1);
    pool->monitor = sk_monitor_create();
    return pool;
}

void sk_image_pool_destroy(SkImagePool *pool)
{
    for (size_t i = 0; i < pool->slots.count; i++) {
        free(pool->slots.items[i].key);
        sk_image_destroy(pool->slots.items[i].image);
    }
    SK_RELEASE(&pool->slots);
    sk_name_map_release(&pool->by_key);
    sk_monitor_destroy(pool->monitor);
    free(pool);
}

static uint32_t slot_for(SkImagePool *pool, const char *found)
{
    char *key = sk_found_path_key(found);
    uint32_t index = 0;
    if (sk_name_map_get(&pool->by_key, key, &index)) {
        free(key);
        return index;
    }
    index = (uint32_t)pool->slots.count;
    SK_PUSH(&pool->slots, (Slot){.key = key});
    sk_name_map_put(&pool->by_key, key, index);
    return index;
}

static SkImage *decode_file(const SkMounts *mounts, const char *found, SkError *err)
{
    SkText bytes = {0};
    SkImage *image = sk_mounts_read(mounts, found, SK_IMAGE_MAX_FILE_BYTES, &bytes, err)
                         ? sk_image_decode(bytes.data, bytes.length, err)
                         : NULL;
    sk_text_release(&bytes);
    return image;
}

const SkImage *sk_image_pool_get(SkImagePool *pool, const SkMounts *mounts, const char *found,
                                 uint64_t stamp, SkError *err)
{
    sk_monitor_lock(pool->monitor);
    uint32_t index = slot_for(pool, found);
    while (pool->slots.items[index].is_decoding)
        sk_monitor_wait(pool->monitor);

    Slot *slot = &pool->slots.items[index];
    if (!slot->image || slot->stamp != stamp) {
        slot->is_decoding = true;
        sk_monitor_unlock(pool->monitor);
        SkImage *decoded = decode_file(mounts, found, err);
        sk_monitor_lock(pool->monitor);
        slot = &pool->slots.items[index];
        sk_image_destroy(slot->image);
        *slot = (Slot){.key = slot->key, .stamp = stamp, .image = decoded};
        sk_monitor_wake_all(pool->monitor);
    }
    const SkImage *image = sk_image_share(slot->image);
    sk_monitor_unlock(pool->monitor);
    return image;
}

void sk_image_pool_trim(SkImagePool *pool)
{
    sk_monitor_lock(pool->monitor);
    for (size_t i = 0; i < pool->slots.count; i++) {
        Slot *slot = &pool->slots.items[i];
        if (slot->image && atomic_load(&slot->image->holders) == 1) {
            sk_image_destroy(slot->image);
            slot->image = NULL;
        }
    }
    sk_monitor_unlock(pool->monitor);
}
