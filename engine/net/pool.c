#include "net/pool.h"

#include "core/memory.h"

/* It stands before every block, and keeps what follows aligned to 16 bytes. */
typedef struct Header {
    struct Header **shelf; /* The list to which it goes back; NULL for the heap. */
    struct Header *next;
} Header;

/* Notes, and packets of up to a datagram. */
static const struct {
    size_t size, per_link;
} grades[] = {{240, 384}, {1520, 48}};

enum {
    GRADE_COUNT = SK_COUNT(grades)
};

struct SkPacketPool {
    char *memory[GRADE_COUNT];
    Header *shelves[GRADE_COUNT];
    size_t misses;
};

SkPacketPool *sk_packet_pool_create(size_t link_count)
{
    SkPacketPool *pool = SK_NEW(SkPacketPool, 1);
    for (size_t grade = 0; grade < GRADE_COUNT; grade++) {
        size_t size = sizeof(Header) + grades[grade].size;
        size_t count = grades[grade].per_link * (link_count + 1);
        pool->memory[grade] = sk_alloc(count, size);
        for (size_t i = 0; i < count; i++) {
            Header *block = (Header *)(pool->memory[grade] + i * size);
            block->shelf = &pool->shelves[grade];
            sk_packet_pool_give_back(block + 1);
        }
    }
    return pool;
}

void sk_packet_pool_destroy(SkPacketPool *pool)
{
    for (size_t grade = 0; pool && grade < GRADE_COUNT; grade++)
        free(pool->memory[grade]);
    free(pool);
}

void *sk_packet_pool_take(SkPacketPool *pool, size_t size)
{
    for (size_t grade = 0; pool && grade < GRADE_COUNT; grade++) {
        Header *block = pool->shelves[grade];
        if (block && size <= grades[grade].size) {
            pool->shelves[grade] = block->next;
            return block + 1;
        }
    }
    if (pool)
        pool->misses++;
    return (Header *)sk_alloc(1, sizeof(Header) + size) + 1;
}

void sk_packet_pool_give_back(void *memory)
{
    Header *block = memory ? (Header *)memory - 1 : NULL;
    if (!block || !block->shelf) {
        free(block);
        return;
    }
    block->next = *block->shelf;
    *block->shelf = block;
}

size_t sk_packet_pool_misses(const SkPacketPool *pool)
{
    return pool->misses;
}
