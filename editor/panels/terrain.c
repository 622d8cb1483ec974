/* The terrain brushes, and their settings. */
#include "scene/targets/terrain.h"
#include "editor/model/assets.h"
#include "editor/model/properties.h"
#include "editor/model/selection.h"
#include "editor/panels/asset_picker.h"
#include "editor/panels/panel.h"
#include "editor/viewport/sculpting.h"

typedef enum Row {
    ROW_RADIUS,
    ROW_STRENGTH,
    ROW_SOFTNESS,
    ROW_LAYER,
    ROW_PROPS,
    ROW_ADD_PROPS,
    ROW_COUNT,
} Row;

static const UiProperty rows[ROW_COUNT] = {
    [ROW_RADIUS] = {UI_PROPERTY_NUMBER, .name = "radius", .label = "Radius", .unit = "m",
                    .help = "Ctrl and the wheel change it too.", .min = ED_SCULPT_LEAST_RADIUS,
                    .max = ED_SCULPT_MOST_RADIUS, .step = 0.1},
    [ROW_STRENGTH] = {UI_PROPERTY_NUMBER, .name = "strength", .label = "Strength",
                      .help = "How fast it works; for props, how thickly they stand.", .min = 0.01,
                      .max = 1, .shows_range = true},
    [ROW_SOFTNESS] = {UI_PROPERTY_NUMBER, .name = "softness", .label = "Softness",
                      .help = "The outer share of the radius, over which it fades.", .max = 1,
                      .shows_range = true},
    [ROW_LAYER] = {UI_PROPERTY_PICK, .name = "layer", .label = "Paints",
                   .help = "Properties has each layer's colour and texture."},
    [ROW_PROPS] = {UI_PROPERTY_PICK, .name = "props", .label = "Scatters",
                   .help = "Properties has their spacing, size and steepest slope."},
    [ROW_ADD_PROPS] = {UI_PROPERTY_BUTTONS, .name = "add_props", .label = "",
                       .field_labels = {"Add Props…"}},
};

static const char *const layer_names[SK_TERRAIN_LAYERS] = {"Layer 1", "Layer 2", "Layer 3",
                                                           "Layer 4"};

typedef struct Panel {
    EdEditor *editor;
    EdViewport *viewport;
    UiControl *grid;
    EdSculpt shown;
    SkId shown_scatter;
} Panel;

static float *number_of(EdSculpt *sculpt, int row)
{
    float *const numbers[ROW_COUNT] = {&sculpt->radius, &sculpt->strength, &sculpt->softness};
    return numbers[row];
}

static void refresh(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    panel->shown = *ed_viewport_sculpt(panel->viewport);
    panel->shown_scatter = ed_selected_scatter(panel->editor);
    const char *props = sk_scene_name(ed_scene(panel->editor), panel->shown_scatter);
    for (int i = 0; i < ROW_COUNT; i++) {
        UiProperty row = rows[i];
        if (row.kind == UI_PROPERTY_NUMBER)
            row.numbers[0] = round(*number_of(&panel->shown, i) * 100.0) / 100;
        else if (i == ROW_LAYER)
            row.text = layer_names[panel->shown.layer];
        else if (i == ROW_PROPS)
            row.text = props ? props : "Nothing";
        ui_property_grid_update(panel->grid, i, &row);
    }
}

static void on_viewport_changed(void *user)
{
    Panel *panel = user;
    if (ui_control_is_showing(panel->grid) &&
        (ed_viewport_sculpt(panel->viewport)->radius != panel->shown.radius ||
         !sk_id_equal(ed_selected_scatter(panel->editor), panel->shown_scatter)))
        refresh(panel->grid, panel);
}

static void pick_up(Panel *panel, const char *brush)
{
    if (!ed_action_is_checked(panel->editor, ed_find_action(panel->editor, brush)))
        ed_run_action(panel->editor, brush);
    refresh(panel->grid, panel);
}

static void on_layer_picked(const char *text, void *user)
{
    Panel *panel = user;
    for (int i = 0; i < SK_TERRAIN_LAYERS; i++) {
        if (sk_equal(text, layer_names[i]))
            ed_viewport_sculpt(panel->viewport)->layer = i;
    }
    pick_up(panel, "terrain.paint");
}

/* The selected terrain's scatter after `id`. None starts them. */
static SkId next_scatter(EdEditor *editor, SkId id)
{
    const SkScene *scene = ed_scene(editor);
    SkId terrain = ed_selected_terrain(editor);
    if (sk_id_is_none(terrain))
        return SK_NO_ID;
    id =
        sk_id_is_none(id) ? sk_scene_first_child(scene, terrain) : sk_scene_next_sibling(scene, id);
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_scatter_target))
        id = sk_scene_next_sibling(scene, id);
    return id;
}

static void on_props_picked(const char *text, void *user)
{
    Panel *panel = user;
    SkId id = next_scatter(panel->editor, SK_NO_ID);
    while (!sk_id_is_none(id) && !sk_equal(sk_scene_name(ed_scene(panel->editor), id), text))
        id = next_scatter(panel->editor, id);
    if (sk_id_is_none(id))
        return;
    ed_select(panel->editor, id, ED_SELECT_ONLY);
    pick_up(panel, "terrain.scatter");
}

static void on_model_picked(const char *text, void *user)
{
    Panel *panel = user;
    SkError err;
    if (ed_add_scatter(panel->editor, text, &err))
        pick_up(panel, "terrain.scatter");
    else
        ui_property_grid_refuse(panel->grid, ROW_ADD_PROPS, err.message);
}

static void pick(Panel *panel, const UiPropertyEvent *event)
{
    UiPickerDesc desc = {
        .owner = panel->grid, .anchor = event->area, .on_pick = on_model_picked, .user = panel};
    if (event->row != ROW_ADD_PROPS)
        desc.on_pick = event->row == ROW_LAYER ? on_layer_picked : on_props_picked;
    UiControl *picker = ui_picker_create(&desc);
    if (event->row == ROW_ADD_PROPS) {
        ed_picker_add_assets(picker, panel->editor, ED_ASSET_MODEL);
    } else if (event->row == ROW_LAYER) {
        for (int i = 0; i < SK_TERRAIN_LAYERS; i++)
            ui_picker_add(picker, &(UiPickerItem){.text = layer_names[i]});
    } else {
        for (SkId id = next_scatter(panel->editor, SK_NO_ID); !sk_id_is_none(id);
             id = next_scatter(panel->editor, id))
            ui_picker_add(picker,
                          &(UiPickerItem){.text = sk_scene_name(ed_scene(panel->editor), id),
                                          .icon = "scatter"});
    }
    ui_picker_show(picker);
}

static void set_number(Panel *panel, int row, double number)
{
    *number_of(ed_viewport_sculpt(panel->viewport), row) =
        (float)fmin(fmax(number, rows[row].min), rows[row].max);
    refresh(panel->grid, panel);
}

static void on_event(UiControl *grid, const UiPropertyEvent *event, void *user)
{
    double number = 0;
    SkError err;
    if (event->action == UI_PROPERTY_PRESSED)
        pick(user, event);
    else if (event->action == UI_PROPERTY_CHANGED)
        set_number(user, event->row, event->numbers[0]);
    else if (event->action != UI_PROPERTY_TYPED)
        return;
    else if (ed_evaluate(event->text, &number, &err))
        set_number(user, event->row, number);
    else
        ui_property_grid_refuse(grid, event->row, err.message);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    Panel *panel = user;
    ed_viewport_unlisten(panel->viewport, on_viewport_changed, panel);
    free(panel);
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    static const char *const brushes[][4] = {
        {"terrain.raise", "terrain.lower", "terrain.smooth", "terrain.flatten"},
        {"terrain.noise", "terrain.paint", "terrain.scatter", "terrain.clear"},
    };
    Panel *panel = SK_NEW(Panel, 1);
    panel->editor = bench->editor;
    panel->viewport = ed_viewport_of(bench->editor);
    for (size_t line = 0; line < SK_COUNT(brushes); line++) {
        UiControl *bar = ui_toolbar_create(control, &(UiOptions){0});
        for (size_t i = 0; i < SK_COUNT(brushes[line]); i++)
            ed_action_button_create(bar, bench, brushes[line][i]);
    }
    panel->grid = ui_property_grid_create(
        control,
        &(UiPropertyGridDesc){.base = {"terrain.grid"}, .on_event = on_event, .user = panel});
    for (int i = 0; i < ROW_COUNT; i++)
        ui_property_grid_add(panel->grid, &rows[i]);
    ed_viewport_listen(panel->viewport, on_viewport_changed, panel);
    ui_control_listen(control, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_terrain_panel = {
    .name = "terrain", .title = "Terrain", .icon = "terrain", .create = create};
