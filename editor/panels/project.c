/* What project.json holds: the title, the start scene, the icon and the mounts. */
#include "editor/model/project.h"

#include "editor/model/assets.h"
#include "editor/panels/asset_picker.h"
#include "editor/panels/panel.h"

enum {
    ROW_GAME,
    ROW_TITLE,
    ROW_START_SCENE,
    ROW_ICON,
    ROW_MOUNTS,
    ROW_ADD_MOUNT,
    ROW_FIRST_MOUNT,
};

enum {
    BUTTON_FOLDER,
    BUTTON_ARCHIVE
};

typedef struct Settings {
    const EdWorkbench *bench;
    UiControl *grid;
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
        [ROW_MOUNTS] = {UI_PROPERTY_GROUP, "mounts", "Mounts",
                        .help = "Further places to find files in. Later ones win."},
        [ROW_ADD_MOUNT] =
            {UI_PROPERTY_BUTTONS, "add_mount", "Add", .field_count = 2,
             .field_labels = {[BUTTON_FOLDER] = "Folder…", [BUTTON_ARCHIVE] = "Archive…"}},
    };
    for (size_t i = 0; i < SK_COUNT(rows); i++)
        ui_property_grid_add(grid, &rows[i]);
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
    for (size_t i = 0; i < project->mounts.count; i++) {
        char *name = sk_format("%zu", i + 1);
        ui_property_grid_add(settings->grid,
                             &(UiProperty){UI_PROPERTY_NOTE, name, name, "Right-click to reorder.",
                                           .text = project->mounts.items[i], .can_remove = true});
        free(name);
    }
}

static void set_field(Settings *settings, int row, const char *value)
{
    static const EdProjectField fields[] = {[ROW_TITLE] = ED_PROJECT_TITLE,
                                            [ROW_START_SCENE] = ED_PROJECT_START_SCENE,
                                            [ROW_ICON] = ED_PROJECT_ICON};
    SkError err;
    if (!ed_set_project_field(settings->bench->editor, fields[row], value, &err))
        ui_property_grid_refuse(settings->grid, row, err.message);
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

static void add_mount(Settings *settings, int button)
{
    EdEditor *editor = settings->bench->editor;
    EdFilePick pick = {
        .kind = ED_PICK_FOLDER, .title = "Add a Mount", .folder = ed_assets_folder(editor)};
    if (button == BUTTON_ARCHIVE) {
        pick.kind = ED_PICK_OPEN;
        pick.filter_name = "Archives";
        pick.patterns = "*.pk3;*.zip";
    }
    const char *path = ed_pick_file(editor, &pick);
    SkError err;
    if (path && !ed_add_mount(editor, path, &err))
        ui_property_grid_refuse(settings->grid, ROW_ADD_MOUNT, err.message);
}

static void move_mount(const char *direction, void *user)
{
    Settings *settings = user;
    size_t index = (size_t)(settings->picking_row - ROW_FIRST_MOUNT) - sk_equal(direction, "up");
    SkError err;
    if (!ed_swap_mounts(settings->bench->editor, index, &err))
        ui_property_grid_refuse(settings->grid, settings->picking_row, err.message);
}

static void on_mount_event(Settings *settings, const UiPropertyEvent *event)
{
    EdEditor *editor = settings->bench->editor;
    size_t index = (size_t)(event->row - ROW_FIRST_MOUNT);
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
    if (event->row >= ROW_FIRST_MOUNT)
        on_mount_event(settings, event);
    else if (event->action == UI_PROPERTY_TYPED)
        set_field(settings, event->row, event->text);
    else if (event->action == UI_PROPERTY_RESET)
        set_field(settings, event->row, NULL);
    else if (event->action == UI_PROPERTY_PRESSED && event->row == ROW_ADD_MOUNT)
        add_mount(settings, event->field);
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

static bool has_project(const EdCall *call)
{
    return ed_project(call->editor) != NULL;
}

static bool show_panel(const EdCall *call, SkError *err)
{
    (void)err;
    return ed_run_action(call->editor, "window.project");
}

static const EdAction actions[] = {
    {.name = "project.settings",
     .label = "Project Se&ttings",
     .icon = "settings",
     .menu = "File",
     .section = 40,
     .is_enabled = has_project,
     .run = show_panel},
};

static void on_destroy(UiControl *panel, void *user)
{
    (void)panel;
    ed_unlisten(((Settings *)user)->bench->editor, on_editor_event, user);
    free(user);
}

static void create(UiControl *panel, const EdWorkbench *bench)
{
    Settings *settings = SK_NEW(Settings, 1);
    settings->bench = bench;
    settings->grid = ui_property_grid_create(
        panel, &(UiPropertyGridDesc){.base = {"project.grid"},
                                     .empty_text = "This scene is in no project.",
                                     .on_event = on_event,
                                     .user = settings});
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), NULL);
    ed_listen(bench->editor, on_editor_event, settings);
    ui_control_listen(panel, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, settings);
}

const EdPanelDef ed_project_panel = {
    .name = "project", .title = "Project", .icon = "settings", .create = create};
