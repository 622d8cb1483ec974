#include "core/mounts.h"

#include "core/archive.h"
#include "core/file.h"
#include "core/path.h"
#include "core/random.h"

/* Stops a listing that a looping symbolic link would never end. */
#define MAX_LISTING_DEPTH 24

typedef struct Mount {
    char *path;         /* Absolute. */
    SkArchive *archive; /* NULL for a folder. */
} Mount;

struct SkMounts {
    char *project_root;
    SK_ARRAY(Mount) mounts; /* Later ones win. */
};

SkMounts *sk_mounts_create(const char *project_root)
{
    SkMounts *mounts = SK_NEW(SkMounts, 1);
    mounts->project_root = project_root ? sk_path_absolute(project_root) : NULL;
    return mounts;
}

void sk_mounts_destroy(SkMounts *mounts)
{
    if (!mounts)
        return;
    for (size_t i = 0; i < mounts->mounts.count; i++) {
        free(mounts->mounts.items[i].path);
        sk_archive_close(mounts->mounts.items[i].archive);
    }
    SK_RELEASE(&mounts->mounts);
    free(mounts->project_root);
    free(mounts);
}

const char *sk_mounts_project_root(const SkMounts *mounts)
{
    return mounts->project_root;
}

void sk_path_list_release(SkPathList *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    SK_RELEASE(list);
}

static int compare_paths(const void *a, const void *b)
{
    const char *left = *(const char *const *)a;
    const char *right = *(const char *const *)b;
    int order = sk_compare_nocase(left, right);
    return order ? order : strcmp(left, right);
}

static void sort_paths(SkPathList *list)
{
    if (list->count)
        qsort((void *)list->items, list->count, sizeof(char *), compare_paths);
}

/* Adding */

static bool add_archive(SkMounts *mounts, const char *path, SkError *err)
{
    SkArchive *archive = sk_archive_open(path, err);
    if (archive)
        SK_PUSH(&mounts->mounts, (Mount){sk_strdup(path), archive});
    return archive != NULL;
}

static bool add_folder(SkMounts *mounts, const char *folder, SkReport *report, SkError *err)
{
    SkFolderList entries = {0};
    if (!sk_folder_list(folder, &entries, err))
        return false;
    SkPathList packs = {0};
    for (size_t i = 0; i < entries.count; i++) {
        if (!entries.items[i].is_folder && sk_ends_with_nocase(entries.items[i].name, ".pk3"))
            SK_PUSH(&packs, sk_path_join(folder, entries.items[i].name));
    }
    sort_paths(&packs);
    for (size_t i = 0; i < packs.count; i++) {
        SkError problem;
        if (!add_archive(mounts, packs.items[i], &problem))
            sk_report_add(report, SK_WARNING, SK_NOWHERE, "%s", problem.message);
    }
    SK_PUSH(&mounts->mounts, (Mount){sk_strdup(folder), NULL});
    sk_path_list_release(&packs);
    sk_folder_list_release(&entries);
    return true;
}

static char *find_on_disk(const char *folder, const char *path, bool wants_folder);

bool sk_mounts_add(SkMounts *mounts, const char *path, SkReport *report, SkError *err)
{
    char *absolute = sk_path_absolute(path);
    char *folder = find_on_disk(NULL, absolute, true);
    char *file = folder ? NULL : find_on_disk(NULL, absolute, false);
    bool ok = false;
    if (folder)
        ok = add_folder(mounts, folder, report, err);
    else if (file)
        ok = add_archive(mounts, file, err);
    else
        sk_fail(err, "cannot mount '%s': there is no such folder or file", path);
    free(file);
    free(folder);
    free(absolute);
    return ok;
}

/* Finding */

static bool exists_as(const char *path, bool is_folder)
{
    SkFileInfo info;
    return sk_file_info(path, &info) && info.is_folder == is_folder;
}

/* Follows a normalised relative path down from a folder, trying every spelling of each step. */
static char *find_in_any_case(const char *folder, const char *path, bool wants_folder)
{
    const char *slash = strchr(path, '/');
    char *step = sk_strndup(path, slash ? (size_t)(slash - path) : strlen(path));
    SkFolderList entries = {0};
    if (sk_equal(step, ".."))
        SK_PUSH(&entries, (SkFolderEntry){sk_strdup(step), true});
    else
        sk_folder_list(folder, &entries, NULL);

    char *found = NULL;
    for (size_t i = 0; i < entries.count && !found; i++) {
        const SkFolderEntry *entry = &entries.items[i];
        if (entry->is_folder != (slash || wants_folder) || !sk_equal_nocase(entry->name, step))
            continue;
        char *next = sk_path_join(folder, entry->name);
        found = slash ? find_in_any_case(next, slash + 1, wants_folder) : sk_strdup(next);
        free(next);
    }
    sk_folder_list_release(&entries);
    free(step);
    return found;
}

/* `path` is normalised; `folder` is absolute, or NULL if the path is. */
static char *find_on_disk(const char *folder, const char *path, bool wants_folder)
{
    char *exact = folder ? sk_path_join(folder, path) : sk_path_absolute(path);
    if (exists_as(exact, wants_folder))
        return exact;
    free(exact);
#ifdef _WIN32
    const bool disk_ignores_case = true;
#else
    const bool disk_ignores_case = false;
#endif
    if (disk_ignores_case || (!folder && path[0] != '/'))
        return NULL;
    return folder ? find_in_any_case(folder, path, wants_folder)
                  : find_in_any_case("/", path + 1, wants_folder);
}

static char *find_in_archive(const Mount *mount, const char *name)
{
    uint32_t entry = 0;
    if (!sk_archive_find(mount->archive, name, &entry))
        return NULL;
    return sk_format("%s/%s", mount->path, sk_archive_name(mount->archive, entry));
}

/* The archive that a found path, or the folder of one, lies in; `inner` is the rest of the path. */
static const Mount *archive_around(const SkMounts *mounts, const char *path, const char **inner)
{
    for (size_t i = 0; path && i < mounts->mounts.count; i++) {
        const Mount *mount = &mounts->mounts.items[i];
        if (!mount->archive || !sk_starts_with(path, mount->path))
            continue;
        const char *rest = path + strlen(mount->path);
        if (*rest == '/' || *rest == '\0') {
            *inner = *rest ? rest + 1 : ".";
            return mount;
        }
    }
    return NULL;
}

static char *find_in_mounts(const SkMounts *mounts, const char *path)
{
    char *found = NULL;
    for (size_t i = mounts->mounts.count; i-- > 0 && !found;) {
        const Mount *mount = &mounts->mounts.items[i];
        found =
            mount->archive ? find_in_archive(mount, path) : find_on_disk(mount->path, path, false);
    }
    return found;
}

static char *find_beside(const SkMounts *mounts, const char *folder, const char *path)
{
    const char *inner = NULL;
    const Mount *mount = archive_around(mounts, folder, &inner);
    char *base = mount ? sk_path_join(inner, path) : sk_path_absolute(folder);
    char *found = mount ? find_in_archive(mount, base) : find_on_disk(base, path, false);
    free(base);
    return found;
}

static char *find_normalised(const SkMounts *mounts, const char *folder, const char *path,
                             SkOrigin *origin)
{
    const char *inner = NULL;
    bool is_confined = folder && sk_mounts_is_archived(mounts, folder);
    if (sk_path_is_absolute(path)) {
        *origin = SK_FOUND_ABSOLUTE;
        if (is_confined)
            return NULL;
        const Mount *mount = archive_around(mounts, path, &inner);
        return mount ? find_in_archive(mount, inner) : find_on_disk(NULL, path, false);
    }
    *origin = SK_FOUND_BESIDE;
    char *found = folder ? find_beside(mounts, folder, path) : NULL;
    if (found || (is_confined && sk_starts_with(path, "../")))
        return found;
    *origin = SK_FOUND_IN_PROJECT;
    found = mounts->project_root ? find_on_disk(mounts->project_root, path, false) : NULL;
    if (found)
        return found;
    *origin = SK_FOUND_IN_MOUNT;
    return find_in_mounts(mounts, path);
}

char *sk_mounts_find(const SkMounts *mounts, const char *folder, const char *path, SkOrigin *origin)
{
    SkOrigin unwanted = SK_FOUND_BESIDE;
    char *normalised = sk_path_normalise(path);
    char *found = find_normalised(mounts, folder, normalised, origin ? origin : &unwanted);
    free(normalised);
    return found;
}

/* Reading */

bool sk_mounts_read(const SkMounts *mounts, const char *found, size_t limit, SkText *out,
                    SkError *err)
{
    const char *inner = NULL;
    const Mount *mount = archive_around(mounts, found, &inner);
    if (!mount)
        return sk_file_read(found, limit, out, err);
    uint32_t entry = 0;
    SkError cause = {"it is not in the archive"};
    if (sk_archive_find(mount->archive, inner, &entry) &&
        sk_archive_read(mount->archive, entry, limit, out, &cause))
        return true;
    return sk_fail(err, "cannot read '%s': %s", found, cause.message);
}

bool sk_mounts_is_archived(const SkMounts *mounts, const char *found)
{
    const char *inner = NULL;
    return archive_around(mounts, found, &inner) != NULL;
}

uint64_t sk_mounts_stamp(const SkMounts *mounts, const char *found)
{
    /* An archive's directory is read once, so what is in it counts as unchanging. */
    if (sk_mounts_is_archived(mounts, found))
        return 1;
    SkFileInfo info;
    if (!sk_file_info(found, &info))
        return 0;
    uint64_t facts[] = {info.size, (uint64_t)info.modified};
    return sk_hash(facts, sizeof facts) | 2U;
}

/* Listing */

static bool has_extension(const char *name, const SkListing *listing)
{
    return !listing->extension || sk_ends_with_nocase(name, listing->extension);
}

/* `prefix` is "" or ends in a slash. */
static void list_folder(const char *folder, const char *prefix, const SkListing *listing, int depth,
                        SkPathList *list)
{
    SkFolderList entries = {0};
    sk_folder_list(folder, &entries, NULL);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (!entries.items[i].is_folder) {
            if (has_extension(name, listing))
                SK_PUSH(list, sk_format("%s%s", prefix, name));
        } else if (listing->is_recursive && name[0] != '.' && depth < MAX_LISTING_DEPTH) {
            char *inner_folder = sk_path_join(folder, name);
            char *inner_prefix = sk_format("%s%s/", prefix, name);
            list_folder(inner_folder, inner_prefix, listing, depth + 1, list);
            free(inner_prefix);
            free(inner_folder);
        }
    }
    sk_folder_list_release(&entries);
}

static void list_disk(const char *root, const char *prefix, const SkListing *listing,
                      SkPathList *list)
{
    if (!root)
        return;
    char *absolute = sk_path_absolute(root);
    char *under = sk_path_normalise(*prefix ? prefix : ".");
    char *folder = find_on_disk(absolute, under, true);
    if (folder)
        list_folder(folder, prefix, listing, 0, list);
    free(folder);
    free(under);
    free(absolute);
}

static void list_archive(const SkArchive *archive, const char *prefix, const SkListing *listing,
                         SkPathList *list)
{
    for (uint32_t i = 0; i < sk_archive_count(archive); i++) {
        const char *name = sk_archive_name(archive, i);
        if (!sk_starts_with_nocase(name, prefix) || !has_extension(name, listing))
            continue;
        if (listing->is_recursive || (size_t)(sk_path_name(name) - name) == strlen(prefix))
            SK_PUSH(list, sk_strdup(name));
    }
}

static void drop_repeats(SkPathList *list)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (kept && sk_equal_nocase(list->items[kept - 1], list->items[i]))
            free(list->items[i]);
        else
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
}

void sk_mounts_list(const SkMounts *mounts, SkListing listing, SkPathList *list)
{
    char *under = sk_path_normalise(listing.under && *listing.under ? listing.under : ".");
    char *prefix = sk_equal(under, ".") ? sk_strdup("") : sk_format("%s/", under);
    list_disk(listing.folder, prefix, &listing, list);
    list_disk(mounts->project_root, prefix, &listing, list);
    for (size_t i = 0; i < mounts->mounts.count; i++) {
        const Mount *mount = &mounts->mounts.items[i];
        if (mount->archive)
            list_archive(mount->archive, prefix, &listing, list);
        else
            list_disk(mount->path, prefix, &listing, list);
    }
    sort_paths(list);
    drop_repeats(list);
    free(prefix);
    free(under);
}
