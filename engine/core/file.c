#include "core/file_system.h"

#include "core/path.h"
#include "core/platform.h"

#include <inttypes.h>

bool sk_file_read(const char *path, size_t limit, SkText *out, SkError *err)
{
    sk_text_truncate(out, 0);
    SkFile *file = sk_file_open(path, SK_FILE_READ, err);
    if (!file)
        return false;
    uint64_t size = sk_file_size(file);
    bool ok =
        size <= limit
            ? sk_file_read_at(file, 0, sk_text_extend(out, size), size, err)
            : sk_fail(err, "cannot read '%s': its %" PRIu64 " bytes are over the limit of %zu",
                      path, size, limit);
    if (!ok)
        sk_text_truncate(out, 0);
    sk_file_close(file);
    return ok;
}

static bool write_and_replace(const char *temporary, const char *path, const void *bytes,
                              size_t length, SkError *err)
{
    SkFile *file = sk_file_open(temporary, SK_FILE_CREATE, err);
    if (!file)
        return false;
    bool ok = sk_file_write(file, bytes, length, err) && sk_file_flush(file, err);
    sk_file_close(file);
    if (ok && sk_system_replace(temporary, path, err))
        return true;
    sk_file_remove(temporary, NULL);
    return false;
}

/* The CAUSE of "cannot VERB 'PATH': CAUSE". */
static const char *cause_of(const SkError *err)
{
    const char *cause = err->message;
    for (const char *at = strstr(cause, "': "); at; at = strstr(cause, "': "))
        cause = at + strlen("': ");
    return cause;
}

bool sk_file_save(const char *path, const void *bytes, size_t length, SkError *err)
{
    SkFileInfo info = {0};
    if (sk_file_info(path, &info)) {
        if (info.is_folder)
            return sk_fail(err, "cannot save '%s': it is a folder", path);
        if (info.is_device)
            return sk_fail(err, "cannot save '%s': it is not an ordinary file", path);
        if (info.is_read_only)
            return sk_fail(err, "cannot save '%s': the file is read-only", path);
    }
    char *real = sk_system_real_path(path);
    char *folder = sk_path_folder(real);
    char *temporary = sk_format("%s/.skene-%016" PRIx64 ".tmp", folder, sk_entropy());
    SkError cause;
    bool ok = write_and_replace(temporary, real, bytes, length, &cause) ||
              sk_fail(err, "cannot save '%s': %s", path, cause_of(&cause));
    free(temporary);
    free(folder);
    free(real);
    return ok;
}

bool sk_file_copy(const char *from, const char *to, SkError *err)
{
    const size_t largest_copy = (size_t)2 << 30;
    SkText bytes = {0};
    bool ok = sk_file_read(from, largest_copy, &bytes, err) &&
              sk_file_save(to, bytes.data, bytes.length, err);
    sk_text_release(&bytes);
    return ok;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const SkFolderEntry *)a)->name, ((const SkFolderEntry *)b)->name);
}

bool sk_folder_list(const char *path, SkFolderList *list, SkError *err)
{
    if (!sk_system_list_folder(path, list, err))
        return false;
    if (list->count)
        qsort(list->items, list->count, sizeof *list->items, compare_entries);
    return true;
}

void sk_folder_list_release(SkFolderList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].name);
    SK_RELEASE(list);
}

bool sk_folder_make(const char *path, SkError *err)
{
    SkFileInfo info;
    if (sk_file_info(path, &info))
        return info.is_folder || sk_fail(err, "cannot make '%s': a file is in the way", path);
    char *above = sk_path_folder(path);
    bool is_root = sk_equal(above, path);
    bool ok = (is_root || sk_folder_make(above, err)) && sk_system_make_folder(path, err);
    free(above);
    return ok;
}
