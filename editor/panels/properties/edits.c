/* From what the user does in the grid to edits of the selection. */
#include "editor/panels/properties/inspector.h"

#include "core/text.h"
#include "editor/model/assets.h"

#include <math.h>
#include <stdio.h>

static void refuse(EdInspector *inspector, const SkProperty *row, const SkError *err)
{
    for (size_t i = 0; *err->message && i < inspector->lines.count; i++) {
        EdLine line = inspector->lines.items[i];
        if (line.kind == ED_LINE_PROPERTY && line.row == row)
            ui_property_grid_refuse(inspector->grid, (int)i, err->message);
    }
}

SkValue ed_inspector_value(const SkProperty *row, const double *numbers)
{
    SkValue value = {0};
    for (int i = 0; i < sk_property_components(row); i++) {
        if (row->type == SK_TYPE_BOOL)
            value.flags[i] = numbers[i] != 0.0;
        else if (row->type == SK_TYPE_INT)
            value.integer = (int32_t)fmin(fmax(numbers[i], INT32_MIN), INT32_MAX);
        else
            value.numbers[i] = (float)numbers[i];
    }
    return value;
}

static bool on_changed(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                       SkError *err)
{
    EdEditor *editor = inspector->editor;
    SkValue value = ed_inspector_value(row, event->numbers);
    if (event->phase == UI_PHASE_SET)
        return ed_property_set(editor, row, event->field, value, err);
    if (event->phase == UI_PHASE_PREVIEW)
        return ed_property_preview(editor, inspector->drag, row, event->field, value, err);
    if (event->phase == UI_PHASE_BEGIN)
        inspector->drag = ed_property_begin(editor, row);
    else
        ed_gesture_commit(editor, inspector->drag);
    return true;
}

static bool on_typed(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                     SkError *err)
{
    int component = sk_property_components(row) > 1 ? event->field : ED_ALL_COMPONENTS;
    return ed_property_type(inspector->editor, row, component, event->text, err);
}

static bool on_reset(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                     SkError *err)
{
    (void)event;
    return ed_property_reset(inspector->editor, row, err);
}

static bool on_badge(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                     SkError *err)
{
    (void)event;
    return ed_toggle_key(inspector->animator, row, err);
}

static void on_picked(const char *index, void *user)
{
    EdInspector *inspector = user;
    const EdChoice *choice = &inspector->choices.items[strtoul(index, NULL, 10)];
    SkError err = {0};
    if (!ed_property_choose(inspector->editor, inspector->picked_row, choice,
                            ui_key_is_held(UI_KEY_SHIFT), &err))
        refuse(inspector, inspector->picked_row, &err);
}

void ed_inspector_offer(EdInspector *inspector, const SkProperty *row, UiRect area,
                        UiCommandFn *on_pick)
{
    bool is_list = row->type != SK_TYPE_CHOICE;
    UiMenu *menu = is_list ? NULL : ui_menu_create();
    UiPickerDesc desc = {
        .owner = inspector->grid,
        .anchor = area,
        .placeholder = row->type == SK_TYPE_BONE ? "Search (Shift keeps the pose)" : "Search",
        .on_pick = on_pick,
        .user = inspector,
    };
    UiControl *picker = is_list ? ui_picker_create(&desc) : NULL;
    for (size_t i = 0; i < inspector->choices.count; i++) {
        const EdChoice *choice = &inspector->choices.items[i];
        char index[24];
        snprintf(index, sizeof index, "%zu", i);
        if (is_list)
            ui_picker_add(picker,
                          &(UiPickerItem){choice->label, choice->detail, choice->icon, index,
                                          choice->depth, .is_current = choice->is_current});
        else
            ui_menu_add(menu, &(UiMenuItem){choice->label, index, .is_checked = choice->is_current,
                                            .is_literal = true, .run = on_pick, .user = inspector});
    }
    if (is_list)
        ui_picker_show(picker);
    else
        ui_menu_popup(menu, inspector->grid, area.x, area.y + area.height);
}

static bool on_pressed(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                       SkError *err)
{
    (void)err;
    ed_choices_release(&inspector->choices);
    ed_property_choices(inspector->editor, row, &inspector->choices);
    inspector->picked_row = row;
    ed_inspector_offer(inspector, row, event->area, on_picked);
    return true;
}

static void run_menu_item(const char *command, void *user)
{
    EdInspector *inspector = user;
    EdEditor *editor = inspector->editor;
    const SkProperty *row = inspector->picked_row;
    UiApp *app = inspector->bench->app;
    SkError err = {0};
    if (sk_equal(command, "copy")) {
        SkText text = {0};
        ed_describe_value(ed_scene(editor), row, ed_property_state(editor, row).value, &text);
        ui_clipboard_set(app, sk_text_string(&text));
        sk_text_release(&text);
    } else if (sk_equal(command, "paste")) {
        const char *text = ui_clipboard_get(app);
        if (text)
            ed_property_type(editor, row, ED_ALL_COMPONENTS, text, &err);
    } else {
        ed_property_reset(editor, row, &err);
    }
    refuse(inspector, row, &err);
}

static bool on_menu(EdInspector *inspector, const SkProperty *row, const UiPropertyEvent *event,
                    SkError *err)
{
    (void)err;
    EdPropertyState state = ed_property_state(inspector->editor, row);
    UiMenuItem items[] = {
        {state.is_overridden ? "&Revert to Prefab" : "&Reset to Default", "reset", .icon = "reset",
         .is_disabled = !state.can_reset || state.is_read_only},
        {"&Copy Value", "copy", .icon = "copy"},
        {"&Paste Value", "paste", .icon = "paste", .is_disabled = state.is_read_only},
    };
    inspector->picked_row = row;
    UiMenu *menu = ui_menu_create();
    for (size_t i = 0; i < SK_COUNT(items); i++) {
        items[i].run = run_menu_item;
        items[i].user = inspector;
        ui_menu_add(menu, &items[i]);
    }
    ui_menu_popup(menu, inspector->grid, event->area.x, event->area.y);
    return true;
}

void ed_inspector_on_event(UiControl *grid, const UiPropertyEvent *event, void *user)
{
    typedef bool Handler(EdInspector *, const SkProperty *, const UiPropertyEvent *, SkError *);
    static Handler *const handlers[] = {
        [UI_PROPERTY_TYPED] = on_typed,     [UI_PROPERTY_CHANGED] = on_changed,
        [UI_PROPERTY_PRESSED] = on_pressed, [UI_PROPERTY_RESET] = on_reset,
        [UI_PROPERTY_REMOVE] = on_reset,    [UI_PROPERTY_MENU] = on_menu,
        [UI_PROPERTY_BADGE] = on_badge,
    };
    (void)grid;
    EdInspector *inspector = user;
    if (event->phase == UI_PHASE_CANCEL) {
        ed_gesture_cancel(inspector->editor, inspector->drag);
        return;
    }
    EdLine line = inspector->lines.items[event->row];
    SkError err = {0};
    if (line.kind == ED_LINE_PREFAB_BUTTONS && event->action == UI_PROPERTY_PRESSED)
        ed_run_action(inspector->editor, ed_inspector_prefab_action(event->field));
    if (line.kind == ED_LINE_SCRIPT_BUTTONS && event->action == UI_PROPERTY_PRESSED)
        ed_run_action(inspector->editor, event->field == 0 ? "script.new" : "script.edit");
    if (line.kind == ED_LINE_SOUND_BUTTON && event->action == UI_PROPERTY_PRESSED)
        ed_run_action(inspector->editor, "sound.listen");
    if (line.kind == ED_LINE_LIST || line.kind == ED_LINE_ENTRY)
        ed_inspector_on_list_event(inspector, line, event);
    if (line.kind == ED_LINE_PROPERTY && !handlers[event->action](inspector, line.row, event, &err))
        refuse(inspector, line.row, &err);
}

bool ed_inspector_on_drag(const UiDragEvent *event, int line, void *user)
{
    EdInspector *inspector = user;
    const SkProperty *row = inspector->lines.items[line].row;
    bool is_file = sk_equal(event->kind, ED_DRAG_ASSET) ||
                   (sk_equal(event->kind, UI_DRAG_FILES) && !strchr(event->text, '\n'));
    if (!is_file || inspector->lines.items[line].kind != ED_LINE_PROPERTY ||
        row->type != SK_TYPE_PATH ||
        ed_asset_kind(event->text) != ed_asset_kind_for(row->file_kind))
        return false;
    SkError err = {0};
    if (event->action == UI_DRAG_DROP &&
        !ed_property_set_file(inspector->editor, row, event->text, &err))
        refuse(inspector, row, &err);
    return true;
}
