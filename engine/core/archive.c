#include "core/archive.h"

#include "core/file.h"
#include "core/name_map.h"
#include "core/path.h"
#include "core/unicode.h"

#include <minizip/unzip.h>

#include <limits.h>

#define MAX_ENTRIES 1000000
#define MAX_NAME_BYTES 1024
/* Deflate cannot shrink anything further, so a larger stated size is false. */
#define MAX_COMPRESSION_RATIO 1032
#define ENCRYPTED_FLAG 1U

typedef struct Entry {
    char *name;
    char *folded_name;
    unz64_file_pos place;
} Entry;

struct SkArchive {
    SkFile *file;
    uint64_t size;
    SK_ARRAY(Entry) entries;
    SkNameMap by_folded_name;
};

/* One reader's position in the shared file. minizip reads headers a byte at a time, hence the
 * window. */
typedef struct Stream {
    const SkArchive *archive;
    uint64_t position;
    uint64_t window_start;
    size_t window_length;
    unsigned char window[16384];
} Stream;

static voidpf stream_open(voidpf opaque, const void *archive, int mode)
{
    (void)opaque, (void)mode;
    Stream *stream = SK_NEW(Stream, 1);
    stream->archive = archive;
    return stream;
}

static bool stream_fill_window(Stream *stream)
{
    uint64_t left = stream->archive->size - stream->position;
    size_t length = left < sizeof stream->window ? (size_t)left : sizeof stream->window;
    bool ok =
        sk_file_read_at(stream->archive->file, stream->position, stream->window, length, NULL);
    stream->window_start = stream->position;
    stream->window_length = ok ? length : 0;
    return ok;
}

static uLong stream_read(voidpf opaque, voidpf handle, void *bytes, uLong wanted)
{
    (void)opaque;
    Stream *stream = handle;
    size_t done = 0;
    while (done < wanted && stream->position < stream->archive->size) {
        bool is_in_window = stream->position >= stream->window_start &&
                            stream->position < stream->window_start + stream->window_length;
        if (!is_in_window && !stream_fill_window(stream))
            break;
        size_t offset = (size_t)(stream->position - stream->window_start);
        size_t length = stream->window_length - offset;
        if (length > wanted - done)
            length = wanted - done;
        memcpy((char *)bytes + done, stream->window + offset, length);
        done += length;
        stream->position += length;
    }
    return (uLong)done;
}

static ZPOS64_T stream_tell(voidpf opaque, voidpf handle)
{
    (void)opaque;
    return ((Stream *)handle)->position;
}

static long stream_seek(voidpf opaque, voidpf handle, ZPOS64_T offset, int origin)
{
    (void)opaque;
    Stream *stream = handle;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR)
        offset += stream->position;
    else if (origin == ZLIB_FILEFUNC_SEEK_END)
        offset += stream->archive->size;
    stream->position = offset;
    return 0;
}

static int stream_close(voidpf opaque, voidpf handle)
{
    (void)opaque;
    free(handle);
    return 0;
}

static int stream_error(voidpf opaque, voidpf handle)
{
    (void)opaque, (void)handle;
    return 0;
}

/* A minizip handle serves one thread, so each read opens its own. */
static unzFile open_reader(const SkArchive *archive)
{
    zlib_filefunc64_def functions = {
        .zopen64_file = stream_open,
        .zread_file = stream_read,
        .ztell64_file = stream_tell,
        .zseek64_file = stream_seek,
        .zclose_file = stream_close,
        .zerror_file = stream_error,
    };
    return unzOpen2_64(archive, &functions);
}

/* NULL for a folder, and for a name that would reach outside the archive. */
static char *entry_name(const char *stored)
{
    if (!*sk_path_name(stored) || sk_path_is_absolute(stored))
        return NULL;
    SkText text = {0};
    sk_text_add(&text, stored);
    if (!sk_utf8_is_valid(&text))
        sk_text_decode(&text);
    char *name = sk_path_normalise(sk_text_string(&text));
    sk_text_release(&text);
    if (sk_equal(name, ".") || sk_equal(name, "..") || sk_starts_with(name, "../")) {
        free(name);
        return NULL;
    }
    return name;
}

static bool add_current_entry(SkArchive *archive, unzFile reader)
{
    char stored[MAX_NAME_BYTES + 1] = "";
    unz_file_info64 info;
    Entry entry = {0};
    if (unzGetCurrentFileInfo64(reader, &info, stored, MAX_NAME_BYTES, NULL, 0, NULL, 0) ||
        unzGetFilePos64(reader, &entry.place))
        return false;
    entry.name = info.size_filename < MAX_NAME_BYTES ? entry_name(stored) : NULL;
    if (entry.name) {
        entry.folded_name = sk_fold_case(entry.name);
        sk_name_map_put(&archive->by_folded_name, entry.folded_name,
                        (uint32_t)archive->entries.count);
        SK_PUSH(&archive->entries, entry);
    }
    return true;
}

static bool read_directory(SkArchive *archive, unzFile reader, SkError *err)
{
    unz_global_info64 info;
    if (unzGetGlobalInfo64(reader, &info) != UNZ_OK)
        return sk_fail(err, "its directory is damaged");
    if (info.number_entry > MAX_ENTRIES)
        return sk_fail(err, "it has more than %d files", MAX_ENTRIES);
    for (uint32_t i = 0; i < info.number_entry; i++) {
        int status = i == 0 ? unzGoToFirstFile(reader) : unzGoToNextFile(reader);
        if (status != UNZ_OK || !add_current_entry(archive, reader))
            return sk_fail(err, "its directory is damaged at entry %u", i + 1);
    }
    return true;
}

SkArchive *sk_archive_open(const char *path, SkError *err)
{
    SkFile *file = sk_file_open(path, SK_FILE_READ, err);
    if (!file)
        return NULL;
    SkArchive *archive = SK_NEW(SkArchive, 1);
    archive->file = file;
    archive->size = sk_file_size(file);

    SkError cause = {"it is not a zip or pk3 file, or it is cut short"};
    unzFile reader = open_reader(archive);
    bool ok = reader && read_directory(archive, reader, &cause);
    if (reader)
        unzClose(reader);
    if (ok)
        return archive;
    sk_archive_close(archive);
    sk_fail(err, "cannot open '%s': %s", path, cause.message);
    return NULL;
}

void sk_archive_close(SkArchive *archive)
{
    if (!archive)
        return;
    for (size_t i = 0; i < archive->entries.count; i++) {
        free(archive->entries.items[i].name);
        free(archive->entries.items[i].folded_name);
    }
    SK_RELEASE(&archive->entries);
    sk_name_map_release(&archive->by_folded_name);
    sk_file_close(archive->file);
    free(archive);
}

uint32_t sk_archive_count(const SkArchive *archive)
{
    return (uint32_t)archive->entries.count;
}

const char *sk_archive_name(const SkArchive *archive, uint32_t entry)
{
    return archive->entries.items[entry].name;
}

bool sk_archive_find(const SkArchive *archive, const char *name, uint32_t *entry)
{
    char *folded = sk_fold_case(name);
    bool is_found = sk_name_map_get(&archive->by_folded_name, folded, entry);
    free(folded);
    return is_found;
}

static bool unpack_current(const SkArchive *archive, unzFile reader, size_t limit, SkText *out,
                           SkError *err)
{
    unz_file_info64 info;
    if (unzGetCurrentFileInfo64(reader, &info, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK)
        return sk_fail(err, "the archive's directory is damaged");
    if (info.flag & ENCRYPTED_FLAG)
        return sk_fail(err, "it is encrypted");
    if (info.compression_method != 0 && info.compression_method != Z_DEFLATED)
        return sk_fail(err, "it is packed by method %lu; only store and deflate are supported",
                       info.compression_method);
    if (info.uncompressed_size > limit || info.uncompressed_size > INT_MAX)
        return sk_fail(err, "it unpacks to more than the limit of %zu bytes", limit);
    if (info.compressed_size > archive->size ||
        info.uncompressed_size / MAX_COMPRESSION_RATIO > info.compressed_size)
        return sk_fail(err, "the archive gives it an impossible size");
    if (unzOpenCurrentFile(reader) != UNZ_OK)
        return sk_fail(err, "its header in the archive is damaged");

    int size = (int)info.uncompressed_size;
    int unpacked = unzReadCurrentFile(reader, sk_text_extend(out, (size_t)size), (unsigned)size);
    if (unzCloseCurrentFile(reader) != UNZ_OK || unpacked != size)
        return sk_fail(err, "its data in the archive is damaged");
    return true;
}

bool sk_archive_read(const SkArchive *archive, uint32_t entry, size_t limit, SkText *out,
                     SkError *err)
{
    sk_text_truncate(out, 0);
    unzFile reader = open_reader(archive);
    bool ok = reader && unzGoToFilePos64(reader, &archive->entries.items[entry].place) == UNZ_OK
                  ? unpack_current(archive, reader, limit, out, err)
                  : sk_fail(err, "the archive has changed since it was opened");
    if (reader)
        unzClose(reader);
    if (!ok)
        sk_text_truncate(out, 0);
    return ok;
}
