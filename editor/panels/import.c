/* The import settings of the selected mesh's model. */
#include "core/number.h"
#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/model_import.h"
#include "editor/panels/asset_picker.h"
#include "editor/panels/panel.h"

/* Rows that stand for no field. */
enum {
    NO_FIELD = ED_IMPORT_FIELD_COUNT,
    FITTINGS,
};

typedef struct Row {
    int field;
    size_t index;
} Row;

typedef struct Panel {
    EdEditor *editor;
    UiControl *grid;
    SK_ARRAY(Row) rows;
    int picking_row;
    const SkModel *model; /* The one shown; only ever compared. */
} Panel;

static void add_row(Panel *panel, int field, size_t index, UiProperty property)
{
    char *name = sk_format("%s%zu", property.name, index + 1);
    if (field > ED_IMPORT_FACING && field < NO_FIELD && property.kind != UI_PROPERTY_BUTTONS)
        property.name = name;
    ui_property_grid_add(panel->grid, &property);
    SK_PUSH(&panel->rows, (Row){field, index});
    free(name);
}

static void add_group(Panel *panel, const char *label, const char *help)
{
    add_row(panel, NO_FIELD, 0,
            (UiProperty){UI_PROPERTY_GROUP, .name = label, .label = label, .help = help});
}

/* Typed and not scrubbed, since each change imports the model again. */
static void add_number(Panel *panel, int field, size_t index, UiProperty property, float number)
{
    SkText text = {0};
    sk_text_add_float(&text, number);
    property.kind = UI_PROPERTY_TEXT;
    property.text = text.data;
    add_row(panel, field, index, property);
    sk_text_release(&text);
}

static void add_button(Panel *panel, int field, size_t index, const char *name, const char *text)
{
    add_row(panel, field, index,
            (UiProperty){UI_PROPERTY_BUTTONS, .name = name, .label = "", .field_labels = {text}});
}

static void add_placing(Panel *panel, const char *file, const SkImportSettings *settings)
{
    add_group(panel, sk_path_name(file), "These settings apply wherever the model is used.");
    add_number(panel, ED_IMPORT_SCALE, 0,
               (UiProperty){.name = "scale",
                            .label = "Scale",
                            .unit = "×",
                            .help = "Multiplies the file's own unit."},
               settings->scale);
    add_number(panel, ED_IMPORT_FACING, 0,
               (UiProperty){.name = "facing",
                            .label = "Facing",
                            .unit = "°",
                            .help = "Turns it about Z. An actor's forward is +Y."},
               settings->facing);
    if (panel->model && panel->model->light_count + panel->model->camera_count > 0)
        add_button(panel, FITTINGS, 0, "fittings", "Add Lights and Cameras");
}

static void add_clip_files(Panel *panel, const SkPathList *files)
{
    add_group(panel, "Clips from other files", "Bones are matched by name.");
    for (size_t i = 0; i < files->count; i++)
        add_row(panel, ED_IMPORT_CLIP_FILE, i,
                (UiProperty){UI_PROPERTY_NOTE, .name = "clip_file", .label = "File",
                             .text = files->items[i], .can_remove = true});
    add_button(panel, ED_IMPORT_CLIP_FILE, files->count, "add_clip_file", "Add File…");
}

static void add_cuts(Panel *panel, const SkImportSettings *settings)
{
    add_group(panel, "Cut clips", "Further clips, each a stretch of another.");
    for (size_t i = 0; i < settings->clip_ranges.count; i++) {
        const SkClipRange *cut = &settings->clip_ranges.items[i];
        add_row(panel, ED_IMPORT_CUT_NAME, i,
                (UiProperty){UI_PROPERTY_TEXT, .name = "cut", .label = "Name", .text = cut->name,
                             .can_remove = true});
        add_row(panel, ED_IMPORT_CUT_SOURCE, i,
                (UiProperty){UI_PROPERTY_PICK, .name = "source", .label = "From",
                             .text = cut->source ? cut->source : "The first clip"});
        add_number(panel, ED_IMPORT_CUT_START, i,
                   (UiProperty){.name = "start", .label = "Start", .unit = "s"}, cut->start);
        add_number(panel, ED_IMPORT_CUT_END, i,
                   (UiProperty){.name = "end", .label = "End", .unit = "s"}, cut->end);
    }
    add_button(panel, ED_IMPORT_CUT_NAME, settings->clip_ranges.count, "add_cut", "Add Clip…");
}

static void add_map(Panel *panel, int field, size_t index, UiProperty property, const char *path)
{
    property.kind = UI_PROPERTY_PICK;
    property.icon = "image";
    property.text = path ? path : "The model's own";
    property.can_reset = path != NULL;
    add_row(panel, field, index, property);
}

static void add_materials(Panel *panel, const SkImportSettings *settings)
{
    for (uint32_t i = 0; panel->model && i < panel->model->material_count; i++) {
        const char *name = panel->model->materials[i].name;
        if (!name || !*name)
            continue;
        const SkMaterialSettings *own = ed_material_settings(settings, name);
        char *title = sk_format("Material: %s", name);
        add_group(panel, title, NULL);
        free(title);
        add_map(panel, ED_IMPORT_COLOR_MAP, i, (UiProperty){.name = "color_map", .label = "Colour"},
                own ? own->maps[SK_MAP_BASE_COLOR] : NULL);
        add_map(panel, ED_IMPORT_NORMAL_MAP, i,
                (UiProperty){.name = "normal_map", .label = "Normals"},
                own ? own->maps[SK_MAP_NORMAL] : NULL);
    }
}

static void refresh(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ui_property_grid_clear(panel->grid);
    panel->rows.count = 0;
    panel->model = ed_selected_model(panel->editor);
    char *file = ed_selected_model_file(panel->editor);
    if (!file)
        return;
    SkImportSettings settings;
    SkError err;
    bool is_read = sk_import_settings_read(&settings, file, &err);
    add_placing(panel, file, &settings);
    add_clip_files(panel, &settings.clip_files);
    add_cuts(panel, &settings);
    add_materials(panel, &settings);
    if (!is_read)
        ui_property_grid_refuse(panel->grid, 1, err.message);
    sk_import_settings_release(&settings);
    free(file);
}

static void set_field(Panel *panel, int number, const char *text)
{
    if ((size_t)number >= panel->rows.count)
        return;
    Row row = panel->rows.items[number];
    SkError err;
    if (ed_set_import_field(panel->editor, (EdImportField)row.field, row.index, text, &err))
        ui_timer_start(panel->grid, 0, refresh, panel);
    else
        ui_property_grid_refuse(panel->grid, number, err.message);
}

static void on_picked(const char *text, void *user)
{
    Panel *panel = user;
    set_field(panel, panel->picking_row, text);
}

static void pick(Panel *panel, const UiPropertyEvent *event, int field)
{
    panel->picking_row = event->row;
    UiControl *picker = ui_picker_create(&(UiPickerDesc){
        .owner = panel->grid, .anchor = event->area, .on_pick = on_picked, .user = panel});
    const SkModel *model = ed_selected_model(panel->editor);
    if (field != ED_IMPORT_CUT_SOURCE)
        ed_picker_add_assets(picker, panel->editor,
                             field == ED_IMPORT_CLIP_FILE ? ED_ASSET_MODEL : ED_ASSET_IMAGE);
    for (uint32_t i = 0; field == ED_IMPORT_CUT_SOURCE && model && i < model->clip_count; i++)
        ui_picker_add(picker, &(UiPickerItem){.text = model->clips[i].name});
    ui_picker_show(picker);
}

static void press(Panel *panel, const UiPropertyEvent *event)
{
    int field = panel->rows.items[event->row].field;
    SkError err;
    if (field == FITTINGS) {
        if (!ed_add_model_fittings(panel->editor, &err))
            ui_property_grid_refuse(panel->grid, event->row, err.message);
    } else if (field == ED_IMPORT_CUT_NAME) {
        const char *name = ed_ask_text(panel->editor, "Cut a Clip", "Name", "");
        if (name)
            set_field(panel, event->row, name);
    } else {
        pick(panel, event, field);
    }
}

static void on_event(UiControl *grid, const UiPropertyEvent *event, void *user)
{
    (void)grid;
    if (event->action == UI_PROPERTY_TYPED)
        set_field(user, event->row, event->text);
    else if (event->action == UI_PROPERTY_RESET || event->action == UI_PROPERTY_REMOVE)
        set_field(user, event->row, NULL);
    else if (event->action == UI_PROPERTY_PRESSED)
        press(user, event);
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    Panel *panel = user;
    if (!ui_control_is_showing(panel->grid))
        return;
    bool may_have_reloaded = event->kind == ED_EVENT_ASSETS || event->kind == ED_EVENT_EDITED;
    if (event->kind == ED_EVENT_SELECTION || event->kind == ED_EVENT_DOCUMENT ||
        (may_have_reloaded && ed_selected_model(editor) != panel->model))
        ui_timer_start(panel->grid, 0, refresh, panel);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ed_unlisten(panel->editor, on_editor_event, panel);
    SK_RELEASE(&panel->rows);
    free(panel);
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    Panel *panel = SK_NEW(Panel, 1);
    panel->editor = bench->editor;
    panel->grid = ui_property_grid_create(
        control, &(UiPropertyGridDesc){.base = {"import.grid"},
                                       .empty_text = "Select a mesh to see how its model is read.",
                                       .on_event = on_event,
                                       .user = panel});
    ed_listen(bench->editor, on_editor_event, panel);
    ui_control_listen(control, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_import_panel = {
    .name = "import", .title = "Import", .icon = "mesh", .create = create};
