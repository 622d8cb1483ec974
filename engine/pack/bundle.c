#include "pack/bundle.h"

#include "core/archive_writer.h"
#include "core/file.h"
#include "core/path.h"
#include "pack/pack.h"

/* One path a line. It is written first, so that a pack that was cut short can be replaced too. */
#define LISTING SK_PACK_DATA_FOLDER "/skene-pack.txt"
#define LISTING_HEADER "Skene pack, format 1\n"

void sk_bundle_add(SkBundle *bundle, char *path, SkText *bytes)
{
    SK_PUSH(bundle, (SkBundleFile){path, *bytes});
    *bytes = (SkText){0};
}

void sk_bundle_release(SkBundle *bundle)
{
    for (size_t i = 0; i < bundle->count; i++) {
        free(bundle->items[i].path);
        sk_text_release(&bundle->items[i].bytes);
    }
    SK_RELEASE(bundle);
}

static bool read_listing(const char *folder, SkText *listing)
{
    char *path = sk_path_join(folder, LISTING);
    bool ok = sk_file_read(path, SK_BUNDLE_MAX_FILE_BYTES, listing, NULL) &&
              sk_starts_with(sk_text_string(listing), LISTING_HEADER);
    free(path);
    return ok;
}

bool sk_bundle_check_folder(const char *folder, SkError *err)
{
    if (!sk_file_info(folder, NULL))
        return true;
    SkFolderList entries = {0};
    SkText listing = {0};
    bool ok = sk_folder_list(folder, &entries, err) &&
              (!entries.count || read_listing(folder, &listing) ||
               sk_fail(err, "'%s' holds other files: name a new or empty folder", folder));
    sk_text_release(&listing);
    sk_folder_list_release(&entries);
    return ok;
}

/* With the folders that it leaves empty. */
static bool remove_file(const char *root, const char *name, SkError *err)
{
    char *path = sk_path_join(root, name);
    bool is_there =
        sk_path_is_inside(root, path) && !sk_equal(root, path) && sk_file_info(path, NULL);
    bool ok = !is_there || sk_file_remove(path, err);
    for (bool is_gone = is_there && ok; is_gone;) {
        char *above = sk_path_folder(path);
        free(path);
        path = above;
        is_gone = !sk_equal(root, path) && sk_file_remove(path, NULL);
    }
    free(path);
    return ok;
}

static bool remove_earlier_pack(const char *root, SkError *err)
{
    SkText listing = {0};
    bool ok = true;
    if (read_listing(root, &listing)) {
        char *line = listing.data + strlen(LISTING_HEADER);
        for (char *end; ok && (end = strchr(line, '\n')); line = end + 1) {
            *end = '\0';
            ok = remove_file(root, line, err);
        }
    }
    sk_text_release(&listing);
    return ok;
}

static bool save(const char *root, const char *name, const SkText *bytes, SkError *err)
{
    char *path = sk_path_join(root, name);
    char *folder = sk_path_folder(path);
    bool ok = sk_folder_make(folder, err) &&
              sk_file_save(path, sk_text_string(bytes), bytes->length, err);
    free(folder);
    free(path);
    return ok;
}

bool sk_bundle_write_folder(const SkBundle *bundle, const char *folder, SkError *err)
{
    SkText listing = {0};
    sk_text_add(&listing, LISTING_HEADER);
    for (size_t i = 0; i < bundle->count; i++)
        sk_text_printf(&listing, "%s\n", bundle->items[i].path);
    char *root = sk_path_absolute(folder);
    bool ok = remove_earlier_pack(root, err) && save(root, LISTING, &listing, err);
    for (size_t i = 0; ok && i < bundle->count; i++)
        ok = save(root, bundle->items[i].path, &bundle->items[i].bytes, err);
    free(root);
    sk_text_release(&listing);
    return ok;
}

bool sk_bundle_write_zip(const SkBundle *bundle, const char *top, const char *path, SkError *err)
{
    SkText zip = {0};
    SkArchiveWriter *writer = sk_archive_writer_start(&zip);
    bool ok = true;
    for (size_t i = 0; ok && i < bundle->count; i++) {
        char *name = sk_path_join(top, bundle->items[i].path);
        ok = sk_archive_writer_add(writer, name, &bundle->items[i].bytes, err);
        free(name);
    }
    sk_archive_writer_finish(writer);
    ok = ok && save(".", path, &zip, err);
    sk_text_release(&zip);
    return ok;
}
