/* Kinds of asset, and finding them. */
#include "editor/model/assets.h"

#include "asset/import.h"
#include "core/path.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"

enum {
    MAX_LOOSE_FOLDERS = 64
};

typedef struct KindInfo {
    const char *noun, *icon, *folder, *filter_name, *patterns;
} KindInfo;

static const KindInfo kinds[ED_ASSET_KIND_COUNT] = {
    [ED_ASSET_OTHER] = {"file", "file", "", "Files", "*.*"},
    [ED_ASSET_MODEL] = {"model", "mesh", "models", "Models", SK_MODEL_PATTERNS},
    [ED_ASSET_IMAGE] = {"image", "image", "textures", "Images", "*.png;*.jpg;*.jpeg;*.tga;*.bmp"},
    [ED_ASSET_LEVEL] = {"level", "import", "maps", "Quake III levels", "*.bsp"},
    [ED_ASSET_PREFAB] = {"prefab", "prefab", "prefabs", "Prefabs", "*.lua"},
    [ED_ASSET_SCENE] = {"scene", "scene", "scenes", "Scenes", "*.lua"},
    [ED_ASSET_SCRIPT] = {"script", "script", "scripts", "Scripts", "*.lua"},
    [ED_ASSET_SHADER] = {"shader", "script", "shaders", "Shaders", "*.glsl;*.frag"},
    [ED_ASSET_FONT] = {"font", "gui_text", "fonts", "Fonts", "*.ttf"},
    [ED_ASSET_SOUND] = {"sound", "sound", "sounds", "Sounds", "*.wav;*.ogg;*.spx"},
    [ED_ASSET_ARCHIVE] = {"archive", "folder", "", "Archives", "*.pk3;*.zip"},
};

bool ed_path_suits(EdAssetKind kind, const char *path)
{
    const char *extension = sk_path_extension(path);
    size_t length = strlen(extension);
    for (const char *star = kinds[kind].patterns; length > 0 && star;
         star = strchr(star + 1, '*')) {
        if (sk_starts_with_nocase(star + 1, extension) && strchr(";", star[1 + length]))
            return true;
    }
    return false;
}

/* The nearest of the folders for scripts decides. */
static EdAssetKind script_kind(const char *path)
{
    EdAssetKind kind = ED_ASSET_PREFAB;
    for (size_t length; path[length = strcspn(path, "/\\")]; path += length + 1) {
        char *folder = sk_strndup(path, length);
        for (EdAssetKind other = ED_ASSET_PREFAB; other <= ED_ASSET_SCRIPT; other++)
            kind = sk_equal_nocase(folder, kinds[other].folder) ? other : kind;
        free(folder);
    }
    return kind;
}

EdAssetKind ed_asset_kind(const char *path)
{
    for (EdAssetKind kind = ED_ASSET_MODEL; kind < ED_ASSET_KIND_COUNT; kind++) {
        if (ed_path_suits(kind, path))
            return kind == ED_ASSET_PREFAB ? script_kind(path) : kind;
    }
    return ED_ASSET_OTHER;
}

EdAssetKind ed_asset_kind_for(SkFileKind kind)
{
    static const EdAssetKind by_file_kind[] = {
        [SK_FILE_KIND_MODEL] = ED_ASSET_MODEL,   [SK_FILE_KIND_IMAGE] = ED_ASSET_IMAGE,
        [SK_FILE_KIND_LEVEL] = ED_ASSET_LEVEL,   [SK_FILE_KIND_SCRIPT] = ED_ASSET_SCRIPT,
        [SK_FILE_KIND_SHADER] = ED_ASSET_SHADER, [SK_FILE_KIND_PREFAB] = ED_ASSET_PREFAB,
        [SK_FILE_KIND_SCENE] = ED_ASSET_SCENE,   [SK_FILE_KIND_FONT] = ED_ASSET_FONT,
        [SK_FILE_KIND_SOUND] = ED_ASSET_SOUND,
    };
    return (size_t)kind < SK_COUNT(by_file_kind) ? by_file_kind[kind] : ED_ASSET_OTHER;
}

const char *ed_asset_icon(EdAssetKind kind)
{
    return kinds[kind].icon;
}

const char *ed_asset_noun(EdAssetKind kind)
{
    return kinds[kind].noun;
}

const char *ed_usual_folder(EdAssetKind kind)
{
    return kinds[kind].folder;
}

/* Finding. */

const char *ed_assets_folder(const EdEditor *editor)
{
    const EdDocument *document = editor->document;
    return document->workspace->root ? document->workspace->root : document->folder;
}

static void take_assets(SkPathList *files, const char *prefix, SkPathList *paths)
{
    for (size_t i = 0; i < files->count; i++) {
        if (ed_asset_kind(files->items[i]) != ED_ASSET_OTHER)
            SK_PUSH(paths, sk_format("%s%s", prefix, files->items[i]));
    }
    sk_path_list_release(files);
}

/* A scene outside a project may lie in a home folder, so this goes only one folder deep. */
static void list_loose_assets(const char *folder, const char *prefix, SkPathList *paths)
{
    SkFolderList entries = {0};
    SkPathList files = {0};
    size_t folders = *prefix ? MAX_LOOSE_FOLDERS : 0;
    sk_folder_list(folder, &entries, NULL);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (!entries.items[i].is_folder) {
            SK_PUSH(&files, sk_strdup(name));
        } else if (name[0] != '.' && folders++ < MAX_LOOSE_FOLDERS) {
            char *below = sk_path_join(folder, name), *below_prefix = sk_format("%s/", name);
            list_loose_assets(below, below_prefix, paths);
            free(below_prefix);
            free(below);
        }
    }
    take_assets(&files, prefix, paths);
    sk_folder_list_release(&entries);
}

void ed_list_assets(const EdEditor *editor, SkPathList *paths)
{
    if (!editor->document->workspace->root && editor->document->folder)
        list_loose_assets(editor->document->folder, "", paths);
    SkPathList files = {0};
    sk_mounts_list(sk_assets_mounts(ed_assets(editor)), (SkListing){.is_recursive = true}, &files);
    take_assets(&files, "", paths);
}

static char *find_from(const EdEditor *editor, const char *folder, const char *path, SkError *err)
{
    char *found = sk_mounts_find(sk_assets_mounts(ed_assets(editor)), folder, path, NULL);
    if (!found)
        sk_fail(err, "cannot find '%s'", path);
    return found;
}

char *ed_find_asset(const EdEditor *editor, const char *path, SkError *err)
{
    return find_from(editor, ed_assets_folder(editor), path, err);
}

char *ed_find_reference(const EdEditor *editor, const char *reference, SkError *err)
{
    return find_from(editor, editor->document->folder, reference, err);
}

bool ed_owns_asset(const EdEditor *editor, const char *path)
{
    const char *root = ed_assets_folder(editor);
    if (!root)
        return false;
    char *absolute = sk_path_join(root, path);
    bool is_owned = sk_path_is_inside(root, absolute) && !ed_same_path(root, absolute) &&
                    sk_file_info(absolute, NULL);
    free(absolute);
    return is_owned;
}

static bool leads_to(const EdEditor *editor, const char *reference, const char *found)
{
    char *reached = ed_find_reference(editor, reference, NULL);
    bool is_same = ed_same_path(reached, found);
    free(reached);
    return is_same;
}

char *ed_reference_to(const EdEditor *editor, const char *found)
{
    if (!sk_path_is_absolute(found))
        return NULL;
    /* The longest tail is the one from the project's root, or from a mount. */
    for (const char *slash = strchr(found, '/'); slash; slash = strchr(slash + 1, '/')) {
        if (leads_to(editor, slash + 1, found))
            return sk_strdup(slash + 1);
    }
    const char *folder = editor->document->folder;
    char *relative = folder ? sk_path_relative(folder, found) : NULL;
    return relative ? relative : sk_strdup(found);
}

char *ed_pick_asset(EdEditor *editor, EdAssetKind kind)
{
    const char *root = ed_assets_folder(editor);
    char *usual = root ? sk_path_join(root, kinds[kind].folder) : NULL;
    char *title = sk_format("Choose the %s", kinds[kind].noun);
    const char *path =
        ed_pick_file(editor, &(EdFilePick){ED_PICK_OPEN, title,
                                           usual && sk_file_info(usual, NULL) ? usual : root, NULL,
                                           kinds[kind].filter_name, kinds[kind].patterns});
    free(title);
    free(usual);
    return path ? sk_path_absolute(path) : NULL;
}

bool ed_fail_from_report(const SkReport *report, SkError *err)
{
    SkText cause = {0};
    for (size_t i = 0; i < report->problems.count && cause.length == 0; i++) {
        if (report->problems.items[i].severity == SK_ERROR)
            sk_problem_format(&report->problems.items[i], &cause);
    }
    sk_fail(err, "%s", sk_text_string(&cause));
    sk_text_release(&cause);
    return false;
}
