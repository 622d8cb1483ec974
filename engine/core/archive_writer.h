/* Makes a zip file in memory, through minizip. The same entries give the same bytes. */
#pragma once

#include "core/error.h"
#include "core/text.h"

typedef struct SkArchiveWriter SkArchiveWriter;

/* `out` must be empty, and is a whole archive once the writer has finished. */
SkArchiveWriter *sk_archive_writer_start(SkText *out);
/* `name` is UTF-8, with forward slashes. An entry holds less than 4 GiB. */
bool sk_archive_writer_add(SkArchiveWriter *writer, const char *name, const SkText *bytes,
                           SkError *err);
/* Frees the writer. */
void sk_archive_writer_finish(SkArchiveWriter *writer);
