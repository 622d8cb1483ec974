#include "editor/model/internal/disk.h"

#include "core/path.h"
#include "core/random.h"

EdFileVersion ed_file_glance(const char *path)
{
    SkFileInfo info;
    if (!sk_file_info(path, &info))
        return (EdFileVersion){0};
    return (EdFileVersion){.size = info.size, .modified = info.modified};
}

bool ed_file_looks_same(EdFileVersion a, EdFileVersion b)
{
    return a.size == b.size && a.modified == b.modified;
}

bool ed_file_read_version(const char *path, SkText *bytes, EdFileVersion *version, SkError *err)
{
    /* The glance comes first, so that a write in mid-read shows at the next one. */
    *version = ed_file_glance(path);
    if (!sk_file_read(path, ED_MAX_SCRIPT_BYTES, bytes, err)) {
        sk_text_truncate(bytes, 0);
        return false;
    }
    version->hash = sk_hash(sk_text_string(bytes), bytes->length);
    return true;
}

bool ed_same_path(const char *a, const char *b)
{
    if (!a || !b)
        return a == b;
#ifdef _WIN32
    return sk_equal_nocase(a, b);
#else
    return sk_equal(a, b);
#endif
}

uint64_t ed_path_hash(const char *path)
{
    char *folded = sk_fold_case(path);
    const char *hashed = ed_same_path(path, folded) ? folded : path;
    uint64_t hash = sk_hash(hashed, strlen(hashed));
    free(folded);
    return hash;
}

char *ed_folder_of(const char *path)
{
    return path ? sk_path_folder(path) : NULL;
}

char *ed_free_path(const char *path)
{
    const char *extension = sk_path_extension(path);
    int length = (int)(strlen(path) - strlen(extension));
    char *candidate = sk_strdup(path);
    for (int number = 2; sk_file_info(candidate, NULL); number++) {
        free(candidate);
        candidate = sk_format("%.*s %d%s", length, path, number, extension);
    }
    return candidate;
}

bool ed_make_folder_for(const char *path, SkError *err)
{
    char *folder = sk_path_folder(path);
    bool is_made = sk_folder_make(folder, err);
    free(folder);
    return is_made;
}
