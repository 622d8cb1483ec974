/* Bringing files into the project. */
#include "asset/quake/level_load.h"
#include "asset/skm.h"
#include "audio/sound.h"
#include "core/path.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "editor/model/project.h"

enum {
    QUICK_FILE_BYTES = 2 << 20, /* A file of this size loads before a progress bar could be read. */
    MAX_CLIMB = 2,              /* How many folders above a model its textures keep their layout. */
};

void ed_set_waiter(EdEditor *editor, EdWaitFn *wait, void *user)
{
    editor->wait = wait;
    editor->wait_user = user;
}

/* The loaded asset, which the caller drops, or NULL. */
static SkAsset *load(EdEditor *editor, const SkAssetKind *kind, const char *found, SkError *err)
{
    SkAssets *assets = ed_assets(editor);
    const char *folder = editor->document->folder;
    SkFileInfo info;
    bool blocks = !editor->wait || (sk_file_info(found, &info) && info.size < QUICK_FILE_BYTES);
    SkAsset *asset = blocks ? sk_assets_get(assets, kind, folder, found)
                            : sk_assets_request(assets, kind, folder, found);
    if (!blocks && sk_asset_state(asset) == SK_ASSET_LOADING) {
        editor->open_questions++;
        editor->wait(asset, editor->wait_user);
        editor->open_questions--;
    }
    if (sk_asset_state(asset) == SK_ASSET_READY)
        return asset;
    sk_fail(err, "%s", sk_asset_error(asset) ? sk_asset_error(asset) : "");
    sk_asset_drop(asset);
    return NULL;
}

/* Refuses a damaged file. Lists the file itself, and for a model those that it needs. */
static bool inspect(EdEditor *editor, const char *found, SkPathList *files, SkError *err)
{
    const SkAssetKind *const loaders[ED_ASSET_KIND_COUNT] = {
        [ED_ASSET_MODEL] = &sk_model_kind,
        [ED_ASSET_IMAGE] = &sk_image_kind,
        [ED_ASSET_LEVEL] = &sk_level_kind,
        [ED_ASSET_SOUND] = sk_sound_kind(true),
    };
    const SkAssetKind *loader = loaders[ed_asset_kind(found)];
    SkAsset *asset = loader ? load(editor, loader, found, err) : NULL;
    if (loader && !asset)
        return false;
    if (loader == &sk_model_kind)
        sk_asset_list_files(asset, files);
    if (files->count == 0)
        SK_PUSH(files, sk_strdup(found));
    sk_asset_drop(asset);
    return true;
}

/* Copying. */

/* The folder whose layout the copies keep: the first file's, or one a little above it. */
static char *common_folder(const SkPathList *files)
{
    char *common = sk_path_folder(files->items[0]);
    char *above = sk_strdup(common);
    for (int climb = 0; climb < MAX_CLIMB; climb++) {
        char *higher = sk_path_folder(above);
        for (size_t i = 1; i < files->count; i++) {
            if (!sk_path_is_inside(above, files->items[i]) &&
                sk_path_is_inside(higher, files->items[i])) {
                free(common);
                common = sk_strdup(higher);
            }
        }
        free(above);
        above = higher;
    }
    free(above);
    return common;
}

/* A lone file is copied as `destination`, and several go under it. Those from far away lie beside
 * the first, where a model's loader looks for them by name. */
static void plan_copies(const SkPathList *files, const char *destination, SkPathList *copies)
{
    if (files->count == 1) {
        SK_PUSH(copies, sk_strdup(destination));
        return;
    }
    char *common = common_folder(files);
    char *own_folder = sk_path_folder(files->items[0]);
    for (size_t i = 0; i < files->count; i++) {
        const char *file = files->items[i];
        char *near =
            sk_path_join(own_folder, sk_path_is_inside(common, file) ? file : sk_path_name(file));
        char *relative = sk_path_relative(common, near);
        SK_PUSH(copies, sk_path_join(destination, relative));
        free(relative);
        free(near);
    }
    free(own_folder);
    free(common);
}

static bool read_found(EdEditor *editor, const char *found, SkText *bytes, SkError *err)
{
    return sk_mounts_read(sk_assets_mounts(ed_assets(editor)), found, ED_MAX_SCRIPT_BYTES, bytes,
                          err);
}

static bool are_copied_already(EdEditor *editor, const SkPathList *files, const SkPathList *copies)
{
    SkText original = {0}, copy = {0};
    bool is_same = true;
    for (size_t i = 0; is_same && i < files->count; i++)
        is_same = read_found(editor, copies->items[i], &copy, NULL) &&
                  read_found(editor, files->items[i], &original, NULL) &&
                  original.length == copy.length &&
                  memcmp(sk_text_string(&original), sk_text_string(&copy), copy.length) == 0;
    sk_text_release(&original);
    sk_text_release(&copy);
    return is_same;
}

static bool write_copies(EdEditor *editor, const SkPathList *files, const SkPathList *copies,
                         SkError *err)
{
    SkText bytes = {0};
    size_t done = 0;
    while (done < files->count && read_found(editor, files->items[done], &bytes, err) &&
           ed_make_folder_for(copies->items[done], err) &&
           sk_file_save(copies->items[done], sk_text_string(&bytes), bytes.length, err))
        done++;
    sk_text_release(&bytes);
    for (size_t i = 0; done < files->count && i < done; i++)
        sk_file_remove(copies->items[i], NULL);
    return done == files->count;
}

/* The absolute path of the first file's copy, which the caller frees, or NULL. */
static char *copy_files(EdEditor *editor, const SkPathList *files, const char *folder, SkError *err)
{
    const char *first = files->items[0];
    char *name = files->count > 1 ? sk_path_stem(first) : sk_strdup(sk_path_name(first));
    char *wanted = sk_path_join(folder, name);
    SkPathList copies = {0};
    plan_copies(files, wanted, &copies);
    bool ok = are_copied_already(editor, files, &copies);
    if (!ok) {
        char *vacant = ed_free_path(wanted);
        sk_path_list_release(&copies);
        plan_copies(files, vacant, &copies);
        free(vacant);
        ok = write_copies(editor, files, &copies, err);
        if (ok)
            ed_log(editor, ED_MESSAGE_NOTE, "Copied %s%s into the project.", sk_path_name(first),
                   files->count > 1 ? " and the files that it needs" : "");
        ed_emit(editor, ED_EVENT_ASSET_FILES);
    }
    char *copy = ok && copies.count > 0 ? sk_strdup(copies.items[0]) : NULL;
    sk_path_list_release(&copies);
    free(wanted);
    free(name);
    return copy;
}

static char *destination_folder(const EdEditor *editor, const char *folder, EdAssetKind kind,
                                SkError *err)
{
    const char *root = ed_assets_folder(editor);
    if (root)
        return sk_path_join(root, folder ? folder : ed_usual_folder(kind));
    sk_fail(err, "there is no folder for it yet: save the scene, or make a project");
    return NULL;
}

char *ed_import_asset(EdEditor *editor, const char *file, const char *folder, SkError *err)
{
    char *destination = destination_folder(editor, folder, ed_asset_kind(file), err);
    char *found = destination ? ed_find_asset(editor, file, err) : NULL;
    SkPathList files = {0};
    char *copy = NULL;
    if (found && ed_owns_asset(editor, found))
        copy = sk_strdup(found);
    else if (found && inspect(editor, found, &files, err))
        copy = copy_files(editor, &files, destination, err);
    char *path = copy ? sk_path_relative(ed_assets_folder(editor), copy) : NULL;
    sk_path_list_release(&files);
    free(copy);
    free(found);
    free(destination);
    return path;
}

static bool lies_outside_project(const EdEditor *editor, const char *found, const char *reference)
{
    const char *root = editor->document->workspace->root;
    return root && !sk_path_is_inside(root, found) &&
           (sk_path_is_absolute(reference) || sk_starts_with(reference, "../"));
}

char *ed_take_in_asset(EdEditor *editor, const char *path, SkError *err)
{
    char *found = ed_find_asset(editor, path, err);
    if (!found)
        return NULL;
    char *reference = ed_reference_to(editor, found);
    SkPathList files = {0};
    if (lies_outside_project(editor, found, reference)) {
        char *imported = ed_import_asset(editor, found, NULL, err);
        free(reference);
        reference = imported ? ed_take_in_asset(editor, imported, err) : NULL;
        free(imported);
    } else if (!inspect(editor, found, &files, err)) {
        free(reference);
        reference = NULL;
    }
    sk_path_list_release(&files);
    free(found);
    return reference;
}

/* Converting. */

static char *skm_path(const EdEditor *editor, const char *found, SkError *err)
{
    bool lies_beside = ed_owns_asset(editor, found) || !ed_assets_folder(editor);
    char *folder =
        lies_beside ? sk_path_folder(found) : destination_folder(editor, NULL, ED_ASSET_MODEL, err);
    char *stem = sk_path_stem(found);
    char *wanted = sk_format("%s/%s.skm", folder, stem);
    char *path = ed_free_path(wanted);
    free(wanted);
    free(stem);
    free(folder);
    return path;
}

char *ed_convert_model(EdEditor *editor, const char *path, SkError *err)
{
    char *found = ed_find_asset(editor, path, err);
    SkAsset *asset = found ? load(editor, &sk_model_kind, found, err) : NULL;
    char *converted = asset ? skm_path(editor, found, err) : NULL;
    if (converted && ed_make_folder_for(converted, err) &&
        sk_skm_save(sk_asset_model(asset), converted, err)) {
        SkReport report = {0};
        sk_asset_report(asset, SK_NOWHERE, &report);
        sk_report_add(&report, SK_NOTE, SK_NOWHERE, "wrote '%s'", converted);
        ed_log_report(editor, &report);
        sk_report_release(&report);
        ed_emit(editor, ED_EVENT_ASSET_FILES);
    } else {
        free(converted);
        converted = NULL;
    }
    sk_asset_drop(asset);
    free(found);
    return converted;
}

/* Levels. */

static bool import_archive(EdEditor *editor, const char *file, SkError *err)
{
    SkMounts *alone = sk_mounts_create(NULL);
    SkPathList levels = {0};
    bool ok = sk_mounts_add(alone, file, NULL, err) && ed_add_mount(editor, file, err);
    sk_mounts_list(alone, (SkListing){.extension = ".bsp", .is_recursive = true}, &levels);
    if (ok && levels.count == 1)
        ok = !sk_id_is_none(ed_place_asset(editor, levels.items[0], NULL, err));
    else if (ok)
        ed_log(editor, ED_MESSAGE_NOTE, "%s has %zu levels. Its files are in the Assets panel.",
               sk_path_name(file), levels.count);
    sk_path_list_release(&levels);
    sk_mounts_destroy(alone);
    return ok;
}

bool ed_import_level(EdEditor *editor, const char *file, SkError *err)
{
    if (ed_asset_kind(file) == ED_ASSET_ARCHIVE)
        return import_archive(editor, file, err);
    /* A level's textures and shaders lie around its maps/ folder, so that game folder is mounted.
     */
    char *maps = sk_path_folder(file);
    char *game = sk_path_folder(maps);
    bool needs_mount = sk_path_is_absolute(file) && sk_equal_nocase(sk_path_name(maps), "maps") &&
                       !ed_owns_asset(editor, file);
    bool ok = (!needs_mount || ed_add_mount(editor, game, err)) &&
              !sk_id_is_none(ed_place_asset(editor, file, NULL, err));
    free(game);
    free(maps);
    return ok;
}
