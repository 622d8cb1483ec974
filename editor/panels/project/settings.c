/* What project.json holds: the title, the start scene, the icon, what is always packed, and the
 * mounts. */
#include "editor/model/assets.h"
#include "editor/model/project.h"
#include "editor/panels/asset_picker.h"
#include "editor/panels/project/parts.h"

enum {
    ROW_GAME,
    ROW_TITLE,
    ROW_START_SCENE,
    ROW_ICON,
    ROW_CONSOLE,
    ROW_INCLUDES,
    ROW_ADD_INCLUDE,
    ROW_FIRST_INCLUDE, /* The mounts' heading follows the last. */
};

enum {
    BUTTON_FOLDER,
    BUTTON_FILE
};

typedef struct Settings {
    const EdWorkbench *bench;
    UiControl *grid;
    bool shows_mounts;
    int add_mount_row; /* The mounts follow it. */
    int picking_row;
} Settings;

static void add_fields(UiControl *grid, const SkProject *project)
{
    const UiProperty rows[] = {
        [ROW_GAME] = {UI_PROPERTY_GROUP, "game", "Game", .help = project->root},
        [ROW_TITLE] = {UI_PROPERTY_TEXT, "title", "Title",
                       "The name of the game's window and program.", .text = project->title},
        [ROW_START_SCENE] = {UI_PROPERTY_PICK, "start_scene", "Start scene",
                             "The scene that the game opens on.", .icon = "scene",
                             .text = project->start_scene,
                             .can_reset = project->start_scene != NULL},
        [ROW_ICON] = {UI_PROPERTY_PICK, "icon", "Icon",
                      "An image for the game's window and program.", .icon = "image",
                      .text = project->icon, .can_reset = project->icon != NULL},
        [ROW_CONSOLE] = {UI_PROPERTY_CHECK, "console", "Console",
                         "Lets whoever plays the game run Lua in it, with the key under Esc.",
                         .numbers = {project->has_console}},
        [ROW_INCLUDES] =
            {UI_PROPERTY_GROUP, "includes", "Always Include",
             .help = "Files that a built game holds though no scene or script names them."},
        [ROW_ADD_INCLUDE] =
            {UI_PROPERTY_BUTTONS, "add_include", "Add", .field_count = 2,
             .field_labels = {[BUTTON_FOLDER] = "Folder…", [BUTTON_FILE] = "File…"}},
    };
    for (size_t i = 0; i < SK_COUNT(rows); i++)
        ui_property_grid_add(grid, &rows[i]);
}

static void add_paths(UiControl *grid, const SkPathList *paths, const char *prefix,
                      const char *help)
{
    for (size_t i = 0; i < paths->count; i++) {
        char *name = sk_format("%s%zu", prefix, i + 1);
        ui_property_grid_add(grid,
                             &(UiProperty){UI_PROPERTY_NOTE, name, name + strlen(prefix), help,
                                           .text = paths->items[i], .can_remove = true});
        free(name);
    }
}

static void add_mounts(Settings *settings, const SkProject *project)
{
    ui_property_grid_add(settings->grid,
                         &(UiProperty){UI_PROPERTY_GROUP, "mounts", "Mounts",
                                       .help = "Further places to find files in. Later ones win."});
    settings->add_mount_row = ui_property_grid_add(
        settings->grid,
        &(UiProperty){UI_PROPERTY_BUTTONS, "add_mount", "Add", .field_count = 2,
                      .field_labels = {[BUTTON_FOLDER] = "Folder…", [BUTTON_FILE] = "Archive…"}});
    add_paths(settings->grid, &project->mounts, "", "Right-click to reorder.");
}

static void refresh(UiControl *control, void *user)
{
    (void)control;
    Settings *settings = user;
    const SkProject *project = ed_project(settings->bench->editor);
    ui_property_grid_clear(settings->grid);
    if (!project)
        return;
    add_fields(settings->grid, project);
    add_paths(settings->grid, &project->include, "include", NULL);
    if (settings->shows_mounts)
        add_mounts(settings, project);
}

static void set_field(Settings *settings, int row, const char *value)
{
    static const EdProjectField fields[] = {[ROW_TITLE] = ED_PROJECT_TITLE,
                                            [ROW_START_SCENE] = ED_PROJECT_START_SCENE,
                                            [ROW_ICON] = ED_PROJECT_ICON};
    SkError err;
    if (row >= ROW_TITLE && row <= ROW_ICON &&
        !ed_set_project_field(settings->bench->editor, fields[row], value, &err))
        ui_property_grid_refuse(settings->grid, row, err.message);
}

static void flip_console(Settings *settings)
{
    EdEditor *editor = settings->bench->editor;
    SkError err;
    if (!ed_set_project_console(editor, !ed_project(editor)->has_console, &err))
        ui_property_grid_refuse(settings->grid, ROW_CONSOLE, err.message);
}

static void on_picked(const char *path, void *user)
{
    Settings *settings = user;
    set_field(settings, settings->picking_row, path);
}

static void pick_asset(Settings *settings, const UiPropertyEvent *event)
{
    EdAssetKind kind = event->row == ROW_ICON ? ED_ASSET_IMAGE : ED_ASSET_SCENE;
    settings->picking_row = event->row;
    UiControl *picker = ui_picker_create(&(UiPickerDesc){
        .owner = settings->grid, .anchor = event->area, .on_pick = on_picked, .user = settings});
    ed_picker_add_assets(picker, settings->bench->editor, kind);
    ui_picker_show(picker);
}

static void add_path(Settings *settings, const UiPropertyEvent *event)
{
    EdEditor *editor = settings->bench->editor;
    bool is_mount = event->row != ROW_ADD_INCLUDE;
    EdFilePick pick = {.kind = event->field == BUTTON_FOLDER ? ED_PICK_FOLDER : ED_PICK_OPEN,
                       .title = is_mount ? "Add a Mount" : "Always Include",
                       .folder = ed_assets_folder(editor),
                       .filter_name = "Archives",
                       .patterns = is_mount ? "*.pk3;*.zip" : NULL};
    const char *path = ed_pick_file(editor, &pick);
    SkError err;
    if (path && !(is_mount ? ed_add_mount : ed_add_include)(editor, path, &err))
        ui_property_grid_refuse(settings->grid, event->row, err.message);
}

static void remove_include(Settings *settings, int row)
{
    EdEditor *editor = settings->bench->editor;
    const SkProject *project = ed_project(editor);
    size_t index = (size_t)(row - ROW_FIRST_INCLUDE);
    SkError err;
    if (project && index < project->include.count &&
        !ed_remove_include(editor, project->include.items[index], &err))
        ui_property_grid_refuse(settings->grid, row, err.message);
}

static size_t mount_at(const Settings *settings, int row)
{
    return (size_t)(row - settings->add_mount_row - 1);
}

static void move_mount(const char *direction, void *user)
{
    Settings *settings = user;
    size_t index = mount_at(settings, settings->picking_row) - sk_equal(direction, "up");
    SkError err;
    if (!ed_swap_mounts(settings->bench->editor, index, &err))
        ui_property_grid_refuse(settings->grid, settings->picking_row, err.message);
}

static void on_mount_event(Settings *settings, const UiPropertyEvent *event)
{
    EdEditor *editor = settings->bench->editor;
    size_t index = mount_at(settings, event->row);
    SkError err;
    if (event->action == UI_PROPERTY_REMOVE && !ed_remove_mount(editor, index, &err))
        ui_property_grid_refuse(settings->grid, event->row, err.message);
    if (event->action != UI_PROPERTY_MENU)
        return;
    settings->picking_row = event->row;
    UiMenu *menu = ui_menu_create();
    ui_menu_add(menu, &(UiMenuItem){"Move &Up", "up", .icon = "arrow-up", .is_disabled = index == 0,
                                    .run = move_mount, .user = settings});
    ui_menu_add(menu, &(UiMenuItem){"Move &Down", "down", .icon = "arrow-down",
                                    .is_disabled = index + 1 == ed_project(editor)->mounts.count,
                                    .run = move_mount, .user = settings});
    ui_menu_popup(menu, settings->grid, event->area.x, event->area.y);
}

static void on_event(UiControl *grid, const UiPropertyEvent *event, void *user)
{
    (void)grid;
    Settings *settings = user;
    if (settings->shows_mounts && event->row > settings->add_mount_row)
        on_mount_event(settings, event);
    else if (event->row == ROW_CONSOLE && event->action == UI_PROPERTY_CHANGED)
        flip_console(settings);
    else if (event->action == UI_PROPERTY_TYPED)
        set_field(settings, event->row, event->text);
    else if (event->action == UI_PROPERTY_RESET)
        set_field(settings, event->row, NULL);
    else if (event->action == UI_PROPERTY_REMOVE)
        remove_include(settings, event->row);
    else if (event->action == UI_PROPERTY_PRESSED && event->row >= ROW_ADD_INCLUDE)
        add_path(settings, event);
    else if (event->action == UI_PROPERTY_PRESSED)
        pick_asset(settings, event);
}

/* The grid may be in the middle of the edit that caused this, so it is rebuilt afterwards. */
static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_PROJECT)
        ui_timer_start(((Settings *)user)->grid, 0, refresh, user);
}

static void on_destroy(UiControl *grid, void *user)
{
    (void)grid;
    ed_unlisten(((Settings *)user)->bench->editor, on_editor_event, user);
    free(user);
}

void ed_project_settings_create(UiControl *parent, const EdWorkbench *bench, UiOptions options,
                                bool shows_mounts)
{
    Settings *settings = SK_NEW(Settings, 1);
    *settings = (Settings){.bench = bench, .shows_mounts = shows_mounts};
    settings->grid = ui_property_grid_create(
        parent, &(UiPropertyGridDesc){.base = options,
                                      .empty_text = "This scene is in no project.",
                                      .on_event = on_event,
                                      .user = settings});
    refresh(NULL, settings);
    ed_listen(bench->editor, on_editor_event, settings);
    ui_control_listen(settings->grid, &(UiEvents){.on_destroy = on_destroy}, settings);
}
