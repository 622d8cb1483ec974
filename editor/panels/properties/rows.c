/* From the property tables and the selection's values to the rows of the grid. */
#include "editor/panels/properties/inspector.h"

#include "core/path.h"
#include "core/text.h"
#include "editor/model/edit.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "editor/panels/object_icons.h"

#include <math.h>

/* A range this narrow is shown as a slider, which a drag of this many points crosses. */
static const double widest_slider = 180.0, slider_length = 200.0;

static const struct {
    const char *label, *action;
} prefab_buttons[] = {
    {"Open", "prefab.open"},
    {"Apply", "prefab.apply"},
    {"Revert", "prefab.revert"},
    {"Unpack", "prefab.unpack"},
};

const char *ed_inspector_prefab_action(int field)
{
    return prefab_buttons[field].action;
}

static UiPropertyKind kind_for(const SkProperty *row)
{
    if (row->type == SK_TYPE_FLOAT || row->type == SK_TYPE_INT)
        return UI_PROPERTY_NUMBER;
    if (row->type == SK_TYPE_COLOR)
        return UI_PROPERTY_COLOR;
    if (row->type == SK_TYPE_BOOL)
        return UI_PROPERTY_CHECK;
    if (row->type == SK_TYPE_TEXT)
        return UI_PROPERTY_TEXT;
    return row->type == SK_TYPE_LIST ? UI_PROPERTY_NOTE : UI_PROPERTY_PICK;
}

/* How much a point of dragging changes the value: about a hundredth of its usual size. */
static double scrub_step(const SkProperty *row)
{
    double range = (double)row->max - row->min;
    if (sk_equal(row->unit, "°"))
        return 0.5;
    if (range > 0.0 && range <= 10.0 && row->type == SK_TYPE_FLOAT)
        return range / slider_length;
    double usual = fabs(row->type == SK_TYPE_INT ? (double)row->initial.integer
                                                 : (double)row->initial.numbers[0]);
    return fmax(row->type == SK_TYPE_INT ? 0.1 : 0.01,
                pow(10.0, round(log10(usual + 1e-9)) - 2.0) * 2.0);
}

static void describe_numbers(const SkProperty *row, SkValue value, UiProperty *shown)
{
    static const char *const axes[SK_MAX_COMPONENTS] = {"X", "Y", "Z", "W"};
    shown->field_count = sk_property_components(row);
    for (int i = 0; i < shown->field_count; i++) {
        shown->field_labels[i] = shown->field_count > 1 ? axes[i] : NULL;
        if (row->type == SK_TYPE_BOOL)
            shown->numbers[i] = value.flags[i];
        else
            shown->numbers[i] = row->type == SK_TYPE_INT ? (double)value.integer : value.numbers[i];
    }
    shown->min = row->min;
    shown->max = row->max;
    shown->step = scrub_step(row);
    shown->is_integer = row->type == SK_TYPE_INT;
    shown->shows_range = shown->field_count == 1 && row->max - row->min <= widest_slider;
}

/* The text of the result lies in `text` and `warning`. */
static UiProperty describe_row(EdEditor *editor, const SkProperty *row, SkText *text,
                               SkError *warning)
{
    const SkScene *scene = ed_scene(editor);
    EdPropertyState state = ed_property_state(editor, row);
    UiProperty shown = {
        .kind = kind_for(row),
        .name = row->name,
        .label = row->label,
        .help = row->help,
        .unit = row->unit,
        .warning = ed_property_warning(editor, row, warning) ? warning->message : NULL,
        .mixed = state.mixed,
        .can_reset = state.can_reset && !state.is_read_only,
        .is_marked = state.is_overridden,
        .is_read_only = state.is_read_only,
    };
    if (shown.kind == UI_PROPERTY_NUMBER || shown.kind == UI_PROPERTY_COLOR ||
        shown.kind == UI_PROPERTY_CHECK) {
        describe_numbers(row, state.value, &shown);
        return shown;
    }
    ed_describe_value(scene, row, state.value, text);
    shown.text = sk_text_string(text);
    if (row->type == SK_TYPE_PATH && !shown.warning)
        shown.text = sk_path_name(shown.text);
    if (row->type == SK_TYPE_BONE)
        shown.icon = "bone";
    if (row->type == SK_TYPE_OBJECT && sk_scene_has(scene, state.value.object))
        shown.icon = ed_object_icon(scene, state.value.object);
    return shown;
}

static void show_line(EdInspector *inspector, size_t index, bool is_new)
{
    EdLine line = inspector->lines.items[index];
    SkText text = {0};
    SkError warning;
    UiProperty shown = {.kind = UI_PROPERTY_BUTTONS, .name = "prefab.buttons"};
    if (line.kind == ED_LINE_PROPERTY) {
        shown = describe_row(inspector->editor, line.row, &text, &warning);
    } else if (line.kind == ED_LINE_GROUP) {
        shown = (UiProperty){UI_PROPERTY_GROUP, .name = line.row->group, .label = line.row->group};
    } else {
        for (size_t i = 0; i < SK_COUNT(prefab_buttons); i++)
            shown.field_labels[shown.field_count++] = prefab_buttons[i].label;
    }
    if (is_new)
        ui_property_grid_add(inspector->grid, &shown);
    else
        ui_property_grid_update(inspector->grid, (int)index, &shown);
    sk_text_release(&text);
}

static EdLineList list_lines(EdEditor *editor)
{
    EdLineList lines = {0};
    EdRowList rows = {0};
    ed_property_rows(editor, &rows);
    if (rows.count > 0 && !sk_id_is_none(ed_instance_of(ed_scene(editor), ed_primary(editor))))
        SK_PUSH(&lines, (EdLine){.kind = ED_LINE_PREFAB_BUTTONS});
    for (size_t i = 0; i < rows.count; i++) {
        if (i == 0 || !sk_equal(rows.items[i]->group, rows.items[i - 1]->group))
            SK_PUSH(&lines, (EdLine){ED_LINE_GROUP, rows.items[i]});
        SK_PUSH(&lines, (EdLine){ED_LINE_PROPERTY, rows.items[i]});
    }
    SK_RELEASE(&rows);
    return lines;
}

static bool are_same_lines(const EdLineList *a, const EdLineList *b)
{
    bool are_same = a->count == b->count;
    for (size_t i = 0; are_same && i < a->count; i++)
        are_same = a->items[i].kind == b->items[i].kind && a->items[i].row == b->items[i].row;
    return are_same;
}

static void show_heading(EdInspector *inspector)
{
    const SkScene *scene = ed_scene(inspector->editor);
    SkId id = inspector->shown;
    size_t count = ed_selection(inspector->editor)->count;
    ui_control_set_visible(inspector->heading, count > 0);
    if (count == 0)
        return;
    const SkTarget *target = sk_scene_target(scene, id);
    char *several = sk_format("%zu objects", count);
    ui_control_set_icon(inspector->icon, count > 1 ? "group" : ed_object_icon(scene, id));
    ui_label_set_color(inspector->icon,
                       count > 1 ? 0 : ed_target_color(ui_theme(inspector->icon), target));
    ui_control_set_text(inspector->title, count > 1 ? several : sk_scene_name(scene, id));
    ui_control_set_text(inspector->kind, count > 1 ? "" : target->label);
    ui_control_set_tooltip(inspector->kind, count > 1 ? NULL : target->help);
    free(several);
}

void ed_inspector_refresh(EdInspector *inspector)
{
    EdLineList lines = list_lines(inspector->editor);
    SkId primary = ed_primary(inspector->editor);
    bool is_new =
        !are_same_lines(&lines, &inspector->lines) || !sk_id_equal(primary, inspector->shown);
    SK_RELEASE(&inspector->lines);
    inspector->lines = lines;
    inspector->shown = primary;
    if (is_new)
        ui_property_grid_clear(inspector->grid);
    for (size_t i = 0; i < lines.count; i++)
        show_line(inspector, i, is_new);
    show_heading(inspector);
}
