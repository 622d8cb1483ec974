#include "script/paths.h"

#include "core/file.h"
#include "core/mounts.h"
#include "core/path.h"

static bool lies_beside(const char *folder, const char *path)
{
    SkMounts *none = sk_mounts_create(NULL);
    char *found = sk_mounts_find(none, folder, path, NULL);
    bool exists = found != NULL;
    free(found);
    sk_mounts_destroy(none);
    return exists;
}

char *sk_rebase_path(const char *path, void *rebase)
{
    const SkRebase *folders = rebase;
    if (sk_path_is_absolute(path)) {
        char *absolute = sk_path_absolute(path);
        char *relative = folders->to ? sk_path_relative(folders->to, absolute) : NULL;
        free(absolute);
        return relative;
    }
    if (!folders->from || sk_equal(folders->from, folders->to) || !lies_beside(folders->from, path))
        return NULL;
    char *absolute = sk_path_join(folders->from, path);
    char *relative = folders->to ? sk_path_relative(folders->to, absolute) : NULL;
    if (!relative)
        return absolute;
    free(absolute);
    return relative;
}
