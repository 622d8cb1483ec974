/* From what the user does to the lines of a list to edits of its entries. */
#include "editor/panels/properties/inspector.h"

#include "core/text.h"

static void refuse(EdInspector *inspector, EdListCell cell, const SkError *err)
{
    int shown = -1;
    for (size_t i = 0; *err->message && i < inspector->lines.count; i++) {
        EdLine line = inspector->lines.items[i];
        if (line.row == cell.row &&
            (line.kind == ED_LINE_LIST || (line.kind == ED_LINE_ENTRY && line.entry == cell.entry &&
                                           line.column == cell.column)))
            shown = (int)i;
    }
    ui_property_grid_refuse(inspector->grid, shown, err->message);
}

static void on_picked(const char *index, void *user)
{
    EdInspector *inspector = user;
    EdListCell cell = inspector->picked_cell;
    SkValue value = inspector->choices.items[strtoul(index, NULL, 10)].value;
    SkError err = {0};
    if (cell.column == ED_WHOLE_ENTRY)
        ed_list_add(inspector->editor, cell.row, value.object, &err);
    else
        ed_list_set(inspector->editor, (EdGesture){0}, cell, value, &err);
    refuse(inspector, cell, &err);
}

static void offer(EdInspector *inspector, EdListCell cell, const SkProperty *column, UiRect area)
{
    inspector->picked_cell = cell;
    cell.column = (int)(column - cell.row->columns);
    ed_choices_release(&inspector->choices);
    ed_list_choices(inspector->editor, cell, &inspector->choices);
    ed_inspector_offer(inspector, column, area, on_picked);
}

static void run_menu_item(const char *command, void *user)
{
    EdInspector *inspector = user;
    SkError err = {0};
    if (sk_equal(command, "remove"))
        ed_list_remove(inspector->editor, inspector->picked_cell, &err);
    else
        ed_list_move(inspector->editor, inspector->picked_cell, sk_equal(command, "up") ? -1 : 1,
                     &err);
    refuse(inspector, inspector->picked_cell, &err);
}

static void show_menu(EdInspector *inspector, EdListCell cell, UiRect area)
{
    EdPropertyState state = ed_property_state(inspector->editor, cell.row);
    bool is_fixed = cell.row->is_sorted || state.is_read_only;
    UiMenuItem items[] = {
        {"Move &Up", "up", .is_disabled = is_fixed || cell.entry == 0},
        {"Move &Down", "down",
         .is_disabled = is_fixed || cell.entry + 1 >= sk_list_count(state.value.list)},
        {"&Remove", "remove", .icon = "delete", .is_disabled = state.is_read_only},
    };
    inspector->picked_cell = cell;
    UiMenu *menu = ui_menu_create();
    for (size_t i = 0; i < SK_COUNT(items); i++) {
        items[i].run = run_menu_item;
        items[i].user = inspector;
        ui_menu_add(menu, &items[i]);
    }
    ui_menu_popup(menu, inspector->grid, area.x, area.y);
}

static void change_cell(EdInspector *inspector, EdListCell cell, const UiPropertyEvent *event,
                        SkError *err)
{
    EdEditor *editor = inspector->editor;
    SkValue value = ed_inspector_value(&cell.row->columns[cell.column], event->numbers);
    if (event->phase == UI_PHASE_SET)
        ed_list_set(editor, (EdGesture){0}, cell, value, err);
    else if (event->phase == UI_PHASE_PREVIEW)
        ed_list_set(editor, inspector->drag, cell, value, err);
    else if (event->phase == UI_PHASE_BEGIN)
        inspector->drag = ed_property_begin(editor, cell.row);
    else
        ed_gesture_commit(editor, inspector->drag);
}

static void on_entry_event(EdInspector *inspector, EdListCell cell, const UiPropertyEvent *event,
                           SkError *err)
{
    if (event->action == UI_PROPERTY_TYPED)
        ed_list_type(inspector->editor, cell, event->field, event->text, err);
    else if (event->action == UI_PROPERTY_CHANGED)
        change_cell(inspector, cell, event, err);
    else if (event->action == UI_PROPERTY_PRESSED)
        offer(inspector, cell, &cell.row->columns[cell.column], event->area);
    else if (event->action == UI_PROPERTY_REMOVE)
        ed_list_remove(inspector->editor, cell, err);
    else if (event->action == UI_PROPERTY_MENU)
        show_menu(inspector, cell, event->area);
}

void ed_inspector_on_list_event(EdInspector *inspector, EdLine line, const UiPropertyEvent *event)
{
    EdEditor *editor = inspector->editor;
    EdListCell cell = {line.row, line.entry, line.column};
    const SkProperty *needed = ed_list_needed_column(editor, line.row);
    SkError err = {0};
    if (line.kind == ED_LINE_ENTRY)
        on_entry_event(inspector, cell, event, &err);
    else if (event->action == UI_PROPERTY_RESET)
        ed_property_reset(editor, line.row, &err);
    else if (event->action == UI_PROPERTY_PRESSED && needed)
        offer(inspector, cell, needed, event->area);
    else if (event->action == UI_PROPERTY_PRESSED)
        ed_list_add(editor, line.row, SK_NO_ID, &err);
    refuse(inspector, cell, &err);
}
