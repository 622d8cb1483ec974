/* A zip or pk3 file, read through minizip. Once it is open, any thread may use it. */
#pragma once

#include "core/error.h"
#include "core/text.h"

#include <stdint.h>

typedef struct SkArchive SkArchive;

/* Reads only the directory. Entries whose names are absolute or climb out are left out. */
SkArchive *sk_archive_open(const char *path, SkError *err);
void sk_archive_close(SkArchive *archive);

uint32_t sk_archive_count(const SkArchive *archive);
/* Normalised, in the stored letter case. */
const char *sk_archive_name(const SkArchive *archive, uint32_t entry);
/* `name` is normalised, and in any letter case. */
bool sk_archive_find(const SkArchive *archive, const char *name, uint32_t *entry);
/* Replaces `out` with an entry, checked against its stated size and checksum. One that states more
 * than `limit` bytes is refused unread. The error gives only the cause. */
bool sk_archive_read(const SkArchive *archive, uint32_t entry, size_t limit, SkText *out,
                     SkError *err);
