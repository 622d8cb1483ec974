/* From the property tables and the selection's values to the rows of the grid. */
#include "editor/panels/properties/inspector.h"

#include "core/path.h"
#include "core/text.h"
#include "editor/model/edit.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "editor/panels/object_icons.h"
#include "editor/viewport/hearing.h"
#include "game/actors/animation.h"
#include "scene/targets/sound.h"

#include <math.h>
#include <stdio.h>

enum {
    MOST_ENTRIES_SHOWN = 200
};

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
    return UI_PROPERTY_PICK;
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

/* The text of the result lies in `text`. */
static void describe_value(const SkScene *scene, const SkProperty *row, SkValue value, SkText *text,
                           UiProperty *shown)
{
    shown->kind = kind_for(row);
    if (shown->kind == UI_PROPERTY_NUMBER || shown->kind == UI_PROPERTY_COLOR ||
        shown->kind == UI_PROPERTY_CHECK) {
        describe_numbers(row, value, shown);
        return;
    }
    ed_describe_value(scene, row, value, text);
    shown->text = sk_text_string(text);
    if (row->type == SK_TYPE_PATH && !shown->warning)
        shown->text = sk_path_name(shown->text);
    if (row->type == SK_TYPE_BONE)
        shown->icon = "bone";
    if (row->type == SK_TYPE_OBJECT && sk_scene_has(scene, value.object))
        shown->icon = ed_object_icon(scene, value.object);
}

/* Gives the row its diamond, and if it has a curve, the value that it has at the playhead. */
static void describe_keys(EdInspector *inspector, const SkProperty *row, SkValue *value,
                          UiProperty *shown)
{
    EdKeyState state = ed_key_state(inspector->animator, row);
    if (state == ED_KEY_IMPOSSIBLE)
        return;
    shown->badge = state == ED_KEY_HERE ? "key" : "key-hollow";
    shown->badge_help = state == ED_KEY_HERE ? "Remove this key" : "Make a key at the playhead";
    if (state == ED_KEY_UNANIMATED)
        return;
    SkWorld *world = ed_world(inspector->editor);
    shown->badge_color = ui_theme(inspector->grid)->warning;
    sk_world_settle(world);
    *value = sk_scene_get(sk_world_scene(world), ed_primary(inspector->editor), row);
}

/* The text of the result lies in `text` and `warning`. */
static UiProperty describe_row(EdInspector *inspector, const SkProperty *row, SkText *text,
                               SkError *warning)
{
    EdEditor *editor = inspector->editor;
    const SkScene *scene = ed_scene(editor);
    EdPropertyState state = ed_property_state(editor, row);
    UiProperty shown = {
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
    describe_keys(inspector, row, &state.value, &shown);
    describe_value(scene, row, state.value, text, &shown);
    if (sk_animation_is_guessed(row) && !state.value.text && !state.mixed) {
        const char *guess = sk_animation_row_finds(ed_world(editor), ed_primary(editor), row);
        sk_text_truncate(text, 0);
        sk_text_printf(text, "%s%s", guess ? guess : "None found", guess ? " (guessed)" : "");
        shown.text = sk_text_string(text);
    }
    if (row->type != SK_TYPE_LIST)
        return shown;
    bool can_add = !state.is_read_only && ed_list_can_grow(editor, row);
    shown.kind = can_add ? UI_PROPERTY_BUTTONS : UI_PROPERTY_NOTE;
    shown.field_labels[0] = can_add ? (row->is_single ? "Set…" : "Add") : NULL;
    shown.text = row->is_single ? "" : shown.text;
    if (sk_list_count(state.value.list) > MOST_ENTRIES_SHOWN)
        shown.warning = "Only the first 200 entries are shown.";
    return shown;
}

typedef struct EntryWords {
    char name[128], label[128];
} EntryWords;

/* Tests know the line as ROW.N, or ROW.N.COLUMN, with N from 1. */
static UiProperty describe_entry(EdEditor *editor, EdLine line, SkText *text, EntryWords *words)
{
    EdPropertyState state = ed_property_state(editor, line.row);
    const SkProperty *column = line.row->columns ? &line.row->columns[line.column] : NULL;
    UiProperty shown = {
        .kind = UI_PROPERTY_TEXT,
        .name = words->name,
        .label = words->label,
        .help = column && column->help ? column->help : line.row->help,
        .can_remove = line.column <= 0 && !line.row->is_single && !state.is_read_only,
        .is_read_only = state.is_read_only,
    };
    const char *label = column ? column->label : "";
    (void)snprintf(words->name, sizeof words->name, "%s.%zu%s%s", line.row->name, line.entry + 1,
                   column ? "." : "", column ? column->name : "");
    if (line.column <= 0 && !line.row->is_single)
        (void)snprintf(words->label, sizeof words->label, "%zu  %s", line.entry + 1, label);
    else
        (void)snprintf(words->label, sizeof words->label, "    %s", label);
    if (column) {
        shown.unit = column->unit;
        SkValue value = ed_list_get(editor, (EdListCell){line.row, line.entry, line.column});
        describe_value(ed_scene(editor), column, value, text, &shown);
    } else {
        ed_describe_entry(ed_scene(editor), &state.value.list->items[line.entry], text);
        shown.text = sk_text_string(text);
    }
    return shown;
}

static bool is_listening(const EdInspector *inspector)
{
    return ed_is_listening_to_node(ed_viewport_of(inspector->editor), inspector->shown);
}

static void show_line(EdInspector *inspector, size_t index, bool is_new)
{
    EdLine line = inspector->lines.items[index];
    SkText text = {0};
    SkError warning;
    EntryWords words;
    UiProperty shown = {.kind = UI_PROPERTY_BUTTONS, .name = "prefab.buttons"};
    if (line.kind == ED_LINE_ENTRY) {
        shown = describe_entry(inspector->editor, line, &text, &words);
    } else if (line.kind == ED_LINE_PROPERTY || line.kind == ED_LINE_LIST) {
        shown = describe_row(inspector, line.row, &text, &warning);
    } else if (line.kind == ED_LINE_SCRIPT_BUTTONS) {
        bool has_script = ed_property_state(inspector->editor, line.row).value.text != NULL;
        shown.name = "script.buttons";
        shown.field_labels[shown.field_count++] = "New Script…";
        if (has_script)
            shown.field_labels[shown.field_count++] = "Edit Script";
    } else if (line.kind == ED_LINE_SOUND_BUTTON) {
        shown.name = "sound.buttons";
        shown.field_labels[shown.field_count++] = is_listening(inspector) ? "Stop" : "Listen";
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

static void list_entries(EdEditor *editor, const SkProperty *row, EdLineList *lines)
{
    SK_PUSH(lines, (EdLine){ED_LINE_LIST, row, .column = ED_WHOLE_ENTRY});
    size_t count = sk_list_count(ed_property_state(editor, row).value.list);
    for (size_t entry = 0; entry < count && entry < MOST_ENTRIES_SHOWN; entry++) {
        if (!row->columns)
            SK_PUSH(lines, (EdLine){ED_LINE_ENTRY, row, entry, ED_WHOLE_ENTRY});
        for (size_t column = 0; column < row->column_count; column++)
            SK_PUSH(lines, (EdLine){ED_LINE_ENTRY, row, entry, (int)column});
    }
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
            SK_PUSH(&lines, (EdLine){ED_LINE_GROUP, .row = rows.items[i]});
        if (rows.items[i]->type == SK_TYPE_LIST)
            list_entries(editor, rows.items[i], &lines);
        else
            SK_PUSH(&lines, (EdLine){ED_LINE_PROPERTY, .row = rows.items[i]});
        if (rows.items[i]->file_kind == SK_FILE_KIND_SCRIPT)
            SK_PUSH(&lines, (EdLine){ED_LINE_SCRIPT_BUTTONS, .row = rows.items[i]});
        if (rows.items[i] == &sk_sound_target.properties[0] &&
            ed_property_state(editor, rows.items[i]).value.text)
            SK_PUSH(&lines, (EdLine){ED_LINE_SOUND_BUTTON, .row = rows.items[i]});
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
    inspector->shown_listening = is_listening(inspector);
    if (is_new)
        ui_property_grid_clear(inspector->grid);
    for (size_t i = 0; i < lines.count; i++)
        show_line(inspector, i, is_new);
    show_heading(inspector);
}

void ed_inspector_follow_time(void *user)
{
    EdInspector *inspector = user;
    EdViewport *viewport = ed_viewport_of(inspector->editor);
    SkId clip = ed_animator_clip(inspector->animator);
    float time = ed_animator_time(inspector->animator);
    bool is_playing = ed_viewport_play(viewport)->is_playing;
    bool is_other = is_playing != inspector->shown_playing ||
                    is_listening(inspector) != inspector->shown_listening ||
                    !sk_id_equal(clip, inspector->shown_clip);
    bool has_moved = time != inspector->shown_time || inspector->was_seeking;
    inspector->shown_clip = clip;
    inspector->shown_time = time;
    inspector->shown_playing = is_playing;
    inspector->shown_listening = is_listening(inspector);
    inspector->was_seeking = ed_viewport_timeline(viewport)->is_seeking;
    /* The panel hears of a new selection or an edit after the viewport does. */
    if (!ui_control_is_showing(inspector->grid) || sk_id_is_none(inspector->shown) ||
        !sk_id_equal(inspector->shown, ed_primary(inspector->editor)))
        return;
    bool is_keyed = false;
    for (size_t i = 0; has_moved && !is_keyed && i < inspector->lines.count; i++) {
        EdLine line = inspector->lines.items[i];
        is_keyed = line.kind == ED_LINE_PROPERTY &&
                   ed_key_state(inspector->animator, line.row) > ED_KEY_UNANIMATED;
    }
    if (is_other || is_keyed)
        ed_inspector_refresh(inspector);
}
