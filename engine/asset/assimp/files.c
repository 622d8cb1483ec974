#include "asset/assimp/files.h"

#include "asset/assimp/collada_keys.h"
#include "core/bytes.h"

typedef struct Stream {
    struct aiFile file; /* First, so that one is the other. */
    SkText bytes;       /* Borrowed. */
    size_t position;
} Stream;

SkFetchedFile sk_assimp_files_fetch(SkAssimpFiles *files, const char *path)
{
    for (size_t i = 0; i < files->fetched.count; i++) {
        if (sk_equal(files->fetched.items[i].path, path))
            return files->fetched.items[i];
    }
    SkFetchedFile file = {.path = sk_strdup(path)};
    SkText request = {0};
    sk_put_string(&request, path);
    files->host.send(files->host.user, SK_MESSAGE_FILE, &request, &file.bytes);
    sk_text_release(&request);
    file.is_found = file.bytes.length > 0;
    if (file.is_found)
        sk_text_truncate(&file.bytes, file.bytes.length - 1);
    if (sk_ends_with_nocase(path, ".dae"))
        sk_collada_bake_keys(&file.bytes);
    SK_PUSH(&files->fetched, file);
    return file;
}

static size_t stream_read(struct aiFile *file, char *bytes, size_t size, size_t count)
{
    Stream *stream = (Stream *)file;
    size_t available = size ? (stream->bytes.length - stream->position) / size : 0;
    count = count < available ? count : available;
    if (count)
        memcpy(bytes, stream->bytes.data + stream->position, count * size);
    stream->position += count * size;
    return count;
}

static size_t stream_tell(struct aiFile *file)
{
    return ((Stream *)file)->position;
}

static size_t stream_size(struct aiFile *file)
{
    return ((Stream *)file)->bytes.length;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    Stream *stream = (Stream *)file;
    if (origin != aiOrigin_SET)
        offset += origin == aiOrigin_CUR ? stream->position : stream->bytes.length;
    if (offset > stream->bytes.length)
        return aiReturn_FAILURE;
    stream->position = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *stream_open(struct aiFileIO *io, const char *path, const char *mode)
{
    SkFetchedFile fetched = sk_assimp_files_fetch((SkAssimpFiles *)io->UserData, path);
    if (!fetched.is_found || mode[0] != 'r')
        return NULL;
    Stream *stream = SK_NEW(Stream, 1);
    stream->file = (struct aiFile){.ReadProc = stream_read,
                                   .TellProc = stream_tell,
                                   .FileSizeProc = stream_size,
                                   .SeekProc = stream_seek};
    stream->bytes = fetched.bytes;
    return &stream->file;
}

static void stream_close(struct aiFileIO *io, struct aiFile *file)
{
    (void)io;
    free(file);
}

struct aiFileIO sk_assimp_files_io(SkAssimpFiles *files)
{
    return (struct aiFileIO){stream_open, stream_close, (char *)files};
}

void sk_assimp_files_release(SkAssimpFiles *files)
{
    for (size_t i = 0; i < files->fetched.count; i++) {
        free(files->fetched.items[i].path);
        sk_text_release(&files->fetched.items[i].bytes);
    }
    SK_RELEASE(&files->fetched);
}
