/* A plan is "SKRENAME", a 32-bit version, and pairs of strings: a temporary file and the file that
 * it replaces. An empty first string removes the second. Carrying it out twice does no harm. */
#include "core/file_set.h"

#include "core/bytes.h"
#include "core/file_system.h"
#include "core/path.h"
#include "core/platform.h"

#include <inttypes.h>

#define MAGIC "SKRENAME"

enum {
    VERSION = 1,
    LARGEST_PLAN = 1 << 24,
};

typedef struct Swap {
    char *path;
    char *fresh; /* The temporary file with the new bytes. */
    char *old;   /* The one with the old bytes; NULL if there were none. */
} Swap;

static char *temporary_beside(const char *path)
{
    char *folder = sk_path_folder(path);
    char *temporary = sk_format("%s/.skene-%016" PRIx64 ".tmp", folder, sk_entropy());
    free(folder);
    return temporary;
}

static bool prepare(Swap *swap, const SkFileContents *file, SkError *err)
{
    SkFileInfo info = {0};
    bool exists = sk_file_info(file->path, &info);
    if (info.is_folder || info.is_device)
        return sk_fail(err, "cannot save '%s': it is not an ordinary file", file->path);
    if (info.is_read_only)
        return sk_fail(err, "cannot save '%s': the file is read-only", file->path);
    swap->path = sk_system_real_path(file->path);
    swap->fresh = temporary_beside(swap->path);
    swap->old = exists ? temporary_beside(swap->path) : NULL;
    SkError cause;
    return (sk_file_save(swap->fresh, file->bytes, file->length, &cause) &&
            (!exists || sk_file_copy(swap->path, swap->old, &cause))) ||
           sk_fail(err, "cannot save '%s': %s", file->path, cause.message);
}

static bool write_plan(const char *plan, const Swap *swaps, size_t count, bool goes_back,
                       SkError *err)
{
    SkText bytes = {0};
    sk_text_add(&bytes, MAGIC);
    sk_put_u32(&bytes, VERSION);
    for (size_t i = 0; i < count; i++) {
        sk_put_string(&bytes, goes_back ? swaps[i].old : swaps[i].fresh);
        sk_put_string(&bytes, swaps[i].path);
    }
    bool ok = sk_file_save(plan, bytes.data, bytes.length, err);
    sk_text_release(&bytes);
    return ok;
}

static bool carry_out(SkReader *reader, const char *plan, SkError *err)
{
    const void *magic = sk_take_bytes(reader, strlen(MAGIC));
    if (sk_take_u32(reader) != VERSION || memcmp(magic, MAGIC, strlen(MAGIC)) != 0)
        return sk_fail(err, "'%s' is damaged, or needs a newer Skene", plan);
    while (reader->left) {
        const char *from = sk_take_string(reader);
        const char *to = sk_take_string(reader);
        if (reader->failed)
            return sk_fail(err, "'%s' is damaged", plan);
        if (!sk_file_info(*from ? from : to, NULL))
            continue;
        if (!(*from ? sk_system_replace(from, to, err) : sk_file_remove(to, err)))
            return false;
    }
    return true;
}

bool sk_files_finish(const char *plan, SkError *err)
{
    if (!sk_file_info(plan, NULL))
        return true;
    SkText bytes = {0};
    bool ok = sk_file_read(plan, LARGEST_PLAN, &bytes, err);
    SkReader reader = sk_reader(bytes.data, bytes.length);
    ok = ok && carry_out(&reader, plan, err) && sk_file_remove(plan, err);
    sk_text_release(&bytes);
    return ok;
}

/* Puts back the files that were replaced before a rename failed. */
static bool go_back(const char *plan, const Swap *swaps, size_t count)
{
    size_t done = 0;
    while (done < count && !sk_file_info(swaps[done].fresh, NULL))
        done++;
    return write_plan(plan, swaps, done, true, NULL) && sk_files_finish(plan, NULL);
}

static void discard(char *temporary, bool is_needed)
{
    if (temporary && !is_needed)
        sk_file_remove(temporary, NULL);
    free(temporary);
}

bool sk_files_save(const SkFileContents *files, size_t count, const char *plan, SkError *err)
{
    Swap *swaps = SK_NEW(Swap, count);
    bool ok = sk_files_finish(plan, err);
    for (size_t i = 0; ok && i < count; i++)
        ok = prepare(&swaps[i], &files[i], err);
    bool is_planned = ok && write_plan(plan, swaps, count, false, err);
    ok = is_planned && sk_files_finish(plan, err);
    bool is_pending = is_planned && !ok && !go_back(plan, swaps, count);
    for (size_t i = 0; i < count; i++) {
        discard(swaps[i].fresh, is_pending);
        discard(swaps[i].old, is_pending);
        free(swaps[i].path);
    }
    free(swaps);
    return ok;
}
