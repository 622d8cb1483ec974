#include "core/archive_writer.h"

#include "core/memory.h"

#include <minizip/zip.h>

#include <limits.h>
#include <string.h>

#define UTF8_NAME_FLAG (1U << 11)
#define DEFLATE_MEMORY_LEVEL 8

struct SkArchiveWriter {
    zipFile zip;
    SkText *out;
    size_t position;
};

static voidpf stream_open(voidpf opaque, const void *writer, int mode)
{
    (void)opaque, (void)mode;
    return (voidpf)writer;
}

static uLong stream_write(voidpf opaque, voidpf stream, const void *bytes, uLong length)
{
    (void)opaque;
    SkArchiveWriter *writer = stream;
    size_t end = writer->position + length;
    if (end > writer->out->length)
        sk_text_extend(writer->out, end - writer->out->length);
    if (length)
        memcpy(writer->out->data + writer->position, bytes, length);
    writer->position = end;
    return length;
}

static ZPOS64_T stream_tell(voidpf opaque, voidpf stream)
{
    (void)opaque;
    return ((SkArchiveWriter *)stream)->position;
}

/* While writing, minizip seeks only from the start. */
static long stream_seek(voidpf opaque, voidpf stream, ZPOS64_T offset, int origin)
{
    (void)opaque;
    ((SkArchiveWriter *)stream)->position = (size_t)offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int stream_succeed(voidpf opaque, voidpf stream)
{
    (void)opaque, (void)stream;
    return 0;
}

SkArchiveWriter *sk_archive_writer_start(SkText *out)
{
    zlib_filefunc64_def functions = {.zopen64_file = stream_open,
                                     .zwrite_file = stream_write,
                                     .ztell64_file = stream_tell,
                                     .zseek64_file = stream_seek,
                                     .zclose_file = stream_succeed,
                                     .zerror_file = stream_succeed};
    SkArchiveWriter *writer = SK_NEW(SkArchiveWriter, 1);
    writer->out = out;
    writer->zip = zipOpen2_64(writer, APPEND_STATUS_CREATE, NULL, &functions);
    return writer;
}

bool sk_archive_writer_add(SkArchiveWriter *writer, const char *name, const SkText *bytes,
                           SkError *err)
{
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    bool ok =
        bytes->length < UINT_MAX &&
        zipOpenNewFileInZip4_64(writer->zip, name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEFLATE_MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, 0, UTF8_NAME_FLAG, 0) == ZIP_OK &&
        zipWriteInFileInZip(writer->zip, sk_text_string(bytes), (unsigned)bytes->length) ==
            ZIP_OK &&
        zipCloseFileInZip(writer->zip) == ZIP_OK;
    return ok || sk_fail(err, "cannot put '%s' into a zip file", name);
}

void sk_archive_writer_finish(SkArchiveWriter *writer)
{
    zipClose(writer->zip, NULL);
    free(writer);
}
