/* The cache's decoded images, one for each file, which any thread may ask for. */
#pragma once

#include "asset/image.h"
#include "core/mounts.h"

typedef struct SkImagePool SkImagePool;

SkImagePool *sk_image_pool_create(void);
void sk_image_pool_destroy(SkImagePool *pool);

/* Decodes the file unless the pool has it at this stamp, or waits for the thread that is decoding
 * it. The caller becomes a holder. */
const SkImage *sk_image_pool_get(SkImagePool *pool, const SkMounts *mounts, const char *found,
                                 uint64_t stamp, SkError *err);
/* Frees the images that only the pool holds. */
void sk_image_pool_trim(SkImagePool *pool);

/* What names a file in a map, since Windows has many spellings of one path. The caller frees it. */
char *sk_found_path_key(const char *found);
