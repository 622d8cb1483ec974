/* Blocks for packets and for ENet's notes about them, allocated all at once. What is too large, or
 * comes when they have run out, is taken from the heap. */
#pragma once

#include <stddef.h>

typedef struct SkPacketPool SkPacketPool;

SkPacketPool *sk_packet_pool_create(size_t link_count);
/* Every block must have been given back. Accepts NULL. */
void sk_packet_pool_destroy(SkPacketPool *pool);
/* A NULL pool always takes from the heap. */
void *sk_packet_pool_take(SkPacketPool *pool, size_t size);
/* To wherever it came from. Accepts NULL. */
void sk_packet_pool_give_back(void *memory);
/* How often it has had to turn to the heap. */
size_t sk_packet_pool_misses(const SkPacketPool *pool);
