#include "core/file.h"
#include "core/path.h"
#include "editor/model/edit.h"
#include "editor/model/files.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "editor/panels/assets/browser.h"
#include "editor/panels/scripts.h"
#include "editor/viewport/hearing.h"

/* A failure with no message is a cancel. */
static void show_failure(EdBrowser *browser, bool ok, const char *heading, const SkError *err)
{
    if (!ok && err->message[0])
        ed_show_error(browser->bench->editor, heading, err);
}

static void place(EdBrowser *browser, const char *path)
{
    SkError err = {""};
    SkId made = ed_place_asset(browser->bench->editor, path, NULL, &err);
    show_failure(browser, !sk_id_is_none(made), "It could not be placed", &err);
}

static void apply_image(EdBrowser *browser, const char *path)
{
    EdEditor *editor = browser->bench->editor;
    SkError err = {""};
    show_failure(browser, ed_apply_image(editor, ed_primary(editor), path, &err),
                 "The image could not be applied", &err);
}

static void listen_or_stop(EdBrowser *browser, const char *path)
{
    SkError err = {""};
    show_failure(browser, ed_listen_to_file(ed_viewport_of(browser->bench->editor), path, &err),
                 "It could not be played", &err);
}

static bool is_placeable(const char *path)
{
    EdAssetKind kind = ed_asset_kind(path);
    return kind == ED_ASSET_MODEL || kind == ED_ASSET_PREFAB || kind == ED_ASSET_LEVEL ||
           kind == ED_ASSET_SOUND;
}

static void open_script(EdBrowser *browser, const char *path)
{
    EdEditor *editor = browser->bench->editor;
    bool is_scene = ed_asset_kind(path) == ED_ASSET_SCENE;
    SkError err;
    char *found = ed_find_asset(editor, path, &err);
    bool is_behaviour = ed_asset_kind(path) == ED_ASSET_SCRIPT;
    show_failure(browser, found && (!is_behaviour || ed_edit_script(editor, found, &err)),
                 "It could not be opened", &err);
    if (found && !is_behaviour)
        (is_scene ? ed_open : ed_open_prefab)(editor, found);
    free(found);
}

void ed_browser_activate(EdBrowser *browser, const char *path)
{
    char *copy = sk_strdup(path); /* The listing may change on the way. */
    EdAssetKind kind = ed_asset_kind(copy);
    if (kind == ED_ASSET_SCENE || kind == ED_ASSET_PREFAB || kind == ED_ASSET_SCRIPT)
        open_script(browser, copy);
    else if (kind == ED_ASSET_SOUND)
        listen_or_stop(browser, copy);
    else if (is_placeable(copy))
        place(browser, copy);
    free(copy);
}

static void move(EdBrowser *browser, const char *from, const char *to)
{
    SkError err;
    bool ok = ed_move_asset(browser->bench->editor, from, to, &err);
    if (ok)
        ed_browser_keep(&browser->selected, to);
    show_failure(browser, ok, "It could not be moved", &err);
}

void ed_browser_rename(EdBrowser *browser, const char *path)
{
    char *from = sk_strdup(path);
    const char *typed = ed_ask_text(browser->bench->editor, "Rename or Move",
                                    "The new path. Scenes that use it will follow.", from);
    if (typed && *typed) {
        char *to =
            sk_format("%s%s", typed, *sk_path_extension(typed) ? "" : sk_path_extension(from));
        move(browser, from, to);
        free(to);
    }
    free(from);
}

void ed_browser_move_into(EdBrowser *browser, const char *path, const char *folder)
{
    char *to = sk_path_join(folder, sk_path_name(path));
    move(browser, path, to);
    free(to);
}

void ed_browser_delete(EdBrowser *browser, const char *path)
{
    char *copy = sk_strdup(path);
    SkError err;
    show_failure(browser, ed_delete_asset(browser->bench->editor, copy, &err),
                 "It could not be deleted", &err);
    free(copy);
}

void ed_browser_import(EdBrowser *browser, const char *files, const char *folder)
{
    char *destination = *folder ? sk_strdup(folder) : NULL;
    while (*files) {
        size_t length = strcspn(files, "\n");
        char *file = sk_strndup(files, length);
        SkError err = {""};
        char *path = ed_import_asset(browser->bench->editor, file, destination, &err);
        show_failure(browser, path != NULL, "It could not be imported", &err);
        ed_browser_keep(&browser->selected, path);
        free(path);
        free(file);
        files += length + (files[length] != '\0');
    }
    free(destination);
}

void ed_browser_ask_to_import(UiControl *sender, void *user)
{
    (void)sender;
    EdBrowser *browser = user;
    char *file = ed_pick_asset(browser->bench->editor, ED_ASSET_OTHER);
    if (file)
        ed_browser_import(browser, file, browser->folder);
    free(file);
}

/* The context menu. */

static void copy_path(EdBrowser *browser, const char *path)
{
    ui_clipboard_set(browser->bench->app, path);
}

static void show_in_explorer(EdBrowser *browser, const char *path)
{
    char *file = sk_path_join(ed_assets_folder(browser->bench->editor), path);
    char *folder = sk_path_folder(file);
    ui_shell_open(folder);
    free(folder);
    free(file);
}

static void import_here(EdBrowser *browser, const char *path)
{
    (void)path;
    ed_browser_ask_to_import(NULL, browser);
}

static bool is_script(const char *path)
{
    return ed_asset_kind(path) == ED_ASSET_SCENE || ed_asset_kind(path) == ED_ASSET_PREFAB ||
           ed_asset_kind(path) == ED_ASSET_SCRIPT;
}

static bool is_image(const char *path)
{
    return ed_asset_kind(path) == ED_ASSET_IMAGE;
}

static bool is_sound(const char *path)
{
    return ed_asset_kind(path) == ED_ASSET_SOUND;
}

static bool is_any(const char *path)
{
    return *path != '\0';
}

typedef struct Command {
    const char *label, *icon;
    void (*run)(EdBrowser *browser, const char *path);
    bool (*suits)(const char *path); /* NULL is always. */
    bool needs_own_file;
} Command;

static const Command commands[] = {
    {"&Listen or Stop", "sound", listen_or_stop, is_sound, false},
    {"&Place in the Scene", "add", place, is_placeable, false},
    {"&Open", "open", open_script, is_script, false},
    {"&Apply to the Selected Node", "image", apply_image, is_image, false},
    {"&Rename or Move…", "edit", ed_browser_rename, is_any, true},
    {"&Delete…", "delete", ed_browser_delete, is_any, true},
    {"&Copy Path", "copy", copy_path, is_any, false},
    {"Show in &Explorer", "folder", show_in_explorer, is_any, true},
    {"&Import…", "arrow-down", import_here, NULL, false},
};

static void run_command(const char *label, void *user)
{
    EdBrowser *browser = user;
    for (size_t i = 0; i < SK_COUNT(commands); i++) {
        if (sk_equal(commands[i].label, label))
            commands[i].run(browser, browser->menu_path);
    }
}

void ed_browser_open_menu(EdBrowser *browser, UiControl *owner, const char *path, int x, int y)
{
    ed_browser_keep(&browser->menu_path, path ? path : "");
    bool is_own = ed_owns_asset(browser->bench->editor, browser->menu_path);
    UiMenu *menu = ui_menu_create();
    for (const Command *command = commands; command < commands + SK_COUNT(commands); command++) {
        if (!command->suits || command->suits(browser->menu_path))
            ui_menu_add(menu, &(UiMenuItem){.label = command->label,
                                            .command = command->label,
                                            .icon = command->icon,
                                            .is_disabled = command->needs_own_file && !is_own,
                                            .run = run_command,
                                            .user = browser});
    }
    ui_menu_popup(menu, owner, x, y);
}
