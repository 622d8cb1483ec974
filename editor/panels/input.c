/* The project's actions, and the keys and buttons bound to them. */
#include "core/number.h"
#include "editor/model/project.h"
#include "editor/panels/panel.h"
#include "game/input/bindings.h"

enum {
    ROW_MOUSE,
    ROW_SENSITIVITY,
    ROW_INVERT,
    ROW_ACTIONS,
    ROW_NEW_ACTION,
    ROW_FIRST_ACTION,
};

#define LEAST_SENSITIVITY 0.01
#define MOST_SENSITIVITY 2.0

typedef struct InputPanel {
    const EdWorkbench *bench;
    UiControl *grid;
    SkBindings bindings;
    int picking_row;
} InputPanel;

static void add_action_row(UiControl *grid, const SkAction *action)
{
    char *controls = sk_action_controls_text(action);
    char *help = sk_format("%s Click to add or take away a key.",
                           action->help ? action->help : "For scripts.");
    ui_property_grid_add(
        grid, &(UiProperty){UI_PROPERTY_PICK, action->name, action->name, help, .text = controls,
                            .can_reset = action->help && !sk_action_is_default(action),
                            .can_remove = !action->help});
    free(help);
    free(controls);
}

static void refresh(UiControl *control, void *user)
{
    (void)control;
    InputPanel *panel = user;
    const SkProject *project = ed_project(panel->bench->editor);
    ui_property_grid_clear(panel->grid);
    sk_bindings_release(&panel->bindings);
    if (!project)
        return;
    SkError err;
    bool is_sound = sk_bindings_read(&panel->bindings, project->root, &err);
    const UiProperty rows[] = {
        [ROW_MOUSE] = {UI_PROPERTY_GROUP, "mouse", "Looking"},
        [ROW_SENSITIVITY] = {UI_PROPERTY_NUMBER, "mouse_sensitivity", "Mouse sensitivity",
                             "Degrees that the camera turns for each count of the mouse.", "°",
                             .numbers = {sk_float_as_typed(panel->bindings.mouse_sensitivity)},
                             .min = LEAST_SENSITIVITY, .max = MOST_SENSITIVITY, .step = 0.002},
        [ROW_INVERT] = {UI_PROPERTY_CHECK, "invert_look", "Invert up and down",
                        .numbers = {panel->bindings.inverts_look}},
        [ROW_ACTIONS] = {UI_PROPERTY_GROUP, "actions", "Actions"},
        [ROW_NEW_ACTION] = {UI_PROPERTY_TEXT, "new_action", "New action",
                            "Type a name, by which scripts can ask for it.",
                            .warning = is_sound ? NULL : err.message},
    };
    for (size_t i = 0; i < SK_COUNT(rows); i++)
        ui_property_grid_add(panel->grid, &rows[i]);
    for (size_t i = 0; i < panel->bindings.actions.count; i++)
        add_action_row(panel->grid, &panel->bindings.actions.items[i]);
}

/* The grid may be in the middle of the edit that caused this, so it is rebuilt afterwards. */
static void refresh_soon(InputPanel *panel)
{
    ui_timer_start(panel->grid, 0, refresh, panel);
}

static void save(InputPanel *panel, int row)
{
    const SkProject *project = ed_project(panel->bench->editor);
    SkError err;
    if (project && !sk_bindings_write(&panel->bindings, project->root, &err))
        ui_property_grid_refuse(panel->grid, row, err.message);
    else
        refresh_soon(panel);
}

static SkAction *action_at(InputPanel *panel, int row)
{
    size_t index = (size_t)(row - ROW_FIRST_ACTION);
    return index < panel->bindings.actions.count ? &panel->bindings.actions.items[index] : NULL;
}

/* The count of its controls if it is not among them. */
static size_t place_of(const SkAction *action, SkControl control)
{
    size_t at = 0;
    while (at < action->controls.count && action->controls.items[at] != control)
        at++;
    return at;
}

static void toggle_control(const char *name, void *user)
{
    InputPanel *panel = user;
    SkAction *action = action_at(panel, panel->picking_row);
    SkControl control = sk_control_find(name, NULL);
    if (!action || control == SK_CONTROL_NONE)
        return;
    size_t at = place_of(action, control);
    if (at < action->controls.count)
        SK_REMOVE(&action->controls, at);
    else
        SK_PUSH(&action->controls, control);
    save(panel, panel->picking_row);
}

static const char *device_of(SkControl control)
{
    if (control >= SK_CONTROL_PAD_BUTTONS)
        return "gamepad";
    return control >= SK_CONTROL_MOUSE_LEFT || control <= SK_CONTROL_MIDDLE_BUTTON ? "mouse"
                                                                                   : "key";
}

static void pick_control(InputPanel *panel, const UiPropertyEvent *event, const SkAction *action)
{
    panel->picking_row = event->row;
    UiControl *picker = ui_picker_create(&(UiPickerDesc){
        .owner = panel->grid, .anchor = event->area, .on_pick = toggle_control, .user = panel});
    for (size_t i = 0; i < action->controls.count; i++)
        ui_picker_add(picker, &(UiPickerItem){.text = sk_control_name(action->controls.items[i]),
                                              .icon = "check",
                                              .detail = "take away"});
    for (int control = 0; control < SK_CONTROL_COUNT; control++) {
        if (sk_control_name(control) && place_of(action, control) == action->controls.count)
            ui_picker_add(picker, &(UiPickerItem){.text = sk_control_name(control),
                                                  .detail = device_of(control)});
    }
    ui_picker_show(picker);
}

static void set_sensitivity(InputPanel *panel, const UiPropertyEvent *event)
{
    double value = event->numbers[0];
    const char *end =
        event->action == UI_PROPERTY_TYPED ? sk_parse_number(event->text, &value) : "";
    if (!end || *end || !(value >= LEAST_SENSITIVITY && value <= MOST_SENSITIVITY)) {
        ui_property_grid_refuse(panel->grid, event->row, "it takes a number from 0.01 to 2");
    } else if (event->action == UI_PROPERTY_TYPED || event->phase == UI_PHASE_COMMIT ||
               event->phase == UI_PHASE_SET) {
        panel->bindings.mouse_sensitivity = (float)value;
        save(panel, event->row);
    }
}

static void on_event(UiControl *grid, const UiPropertyEvent *event, void *user)
{
    InputPanel *panel = user;
    const SkAction *action = action_at(panel, event->row);
    SkError err;
    if (event->action == UI_PROPERTY_MENU)
        return;
    if (event->row == ROW_SENSITIVITY) {
        set_sensitivity(panel, event);
    } else if (event->row == ROW_INVERT) {
        panel->bindings.inverts_look = event->numbers[0] != 0;
        save(panel, event->row);
    } else if (event->row == ROW_NEW_ACTION && event->text && *event->text) {
        if (sk_bindings_add(&panel->bindings, event->text, &err))
            save(panel, event->row);
        else
            ui_property_grid_refuse(grid, event->row, err.message);
    } else if (action && event->action == UI_PROPERTY_PRESSED) {
        pick_control(panel, event, action);
    } else if (action) {
        sk_bindings_remove(&panel->bindings, action->name);
        save(panel, event->row);
    }
}

static void on_editor_event(EdEditor *editor, const EdEvent *event, void *user)
{
    (void)editor;
    if (event->kind == ED_EVENT_PROJECT)
        refresh_soon(user);
}

static void on_destroy(UiControl *control, void *user)
{
    (void)control;
    InputPanel *panel = user;
    ed_unlisten(panel->bench->editor, on_editor_event, panel);
    sk_bindings_release(&panel->bindings);
    free(panel);
}

static void create(UiControl *control, const EdWorkbench *bench)
{
    InputPanel *panel = SK_NEW(InputPanel, 1);
    panel->bench = bench;
    panel->grid = ui_property_grid_create(
        control, &(UiPropertyGridDesc){
                     .base = {"input.grid"},
                     .empty_text = "This scene is in no project, so it has the default keys.",
                     .on_event = on_event,
                     .user = panel});
    ed_listen(bench->editor, on_editor_event, panel);
    ui_control_listen(control, &(UiEvents){.on_show = refresh, .on_destroy = on_destroy}, panel);
}

const EdPanelDef ed_input_panel = {
    .name = "input", .title = "Input", .icon = "gamepad", .create = create};
