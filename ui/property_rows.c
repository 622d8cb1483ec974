/* A property grid's rows, and where their parts lie. */
#include "ui/internal/property_grid.h"

#include <stdlib.h>

enum {
    LINE_HEIGHT = 26,
    FIELD_INSET = 2,
    FIELD_GAP = 3,
    GROUP_GAP = 3,
    LEFT_MARGIN = 10,
    BADGE_WIDTH = 19,
    BUTTON_WIDTH = 22,
    MIN_LABEL_WIDTH = 70,
    MAX_LABEL_WIDTH = 170,
    CHECK_WIDTH = 46,
    STRING_COUNT = 9 + UI_PROPERTY_MAX_FIELDS,
};

static void list_strings(UiProperty *property, const char **strings[STRING_COUNT])
{
    const char **own[] = {&property->name,    &property->label, &property->help,
                          &property->unit,    &property->icon,  &property->text,
                          &property->warning, &property->badge, &property->badge_help};
    for (size_t i = 0; i < STRING_COUNT; i++)
        strings[i] = i < UI_COUNT(own) ? own[i] : &property->field_labels[i - UI_COUNT(own)];
}

static UiProperty copy_property(const UiProperty *source)
{
    UiProperty copy = *source;
    const char **strings[STRING_COUNT];
    list_strings(&copy, strings);
    for (size_t i = 0; i < STRING_COUNT; i++)
        *strings[i] = ui_string_copy(*strings[i]);
    bool has_fields = copy.kind == UI_PROPERTY_NUMBER || copy.kind == UI_PROPERTY_CHECK ||
                      copy.kind == UI_PROPERTY_BUTTONS;
    copy.field_count = has_fields ? ui_clamp(copy.field_count, 1, UI_PROPERTY_MAX_FIELDS) : 1;
    return copy;
}

static void release_property(UiProperty *property)
{
    const char **strings[STRING_COUNT];
    list_strings(property, strings);
    for (size_t i = 0; i < STRING_COUNT; i++)
        free((char *)*strings[i]);
}

static void note_change(UiGrid *grid)
{
    ui_control_redraw(&grid->base);
    ui_control_request_layout(&grid->base);
}

void ui_property_grid_clear(UiControl *control)
{
    UiGrid *grid = ui_control_as(control, &ui_grid_class);
    while (grid->count > 0)
        release_property(&grid->rows[--grid->count].property);
    grid->hovered.row = grid->active.row = grid->drop_row = -1;
    ui_string_replace(&grid->refusal, NULL);
    note_change(grid);
}

int ui_property_grid_add(UiControl *control, const UiProperty *property)
{
    UiGrid *grid = ui_control_as(control, &ui_grid_class);
    grid->rows = ui_reserve(grid->rows, &grid->capacity, grid->count + 1, sizeof *grid->rows);
    grid->rows[grid->count] = (UiGridRow){.property = copy_property(property)};
    if (grid->active_name && ui_string_equal(property->name, grid->active_name))
        grid->active.row = (int)grid->count;
    note_change(grid);
    return (int)grid->count++;
}

void ui_property_grid_update(UiControl *control, int row, const UiProperty *property)
{
    UiGrid *grid = ui_control_as(control, &ui_grid_class);
    if (row < 0 || (size_t)row >= grid->count)
        return;
    UiProperty copy = copy_property(property);
    release_property(&grid->rows[row].property);
    grid->rows[row].property = copy;
    note_change(grid);
}

void ui_property_grid_refuse(UiControl *control, int row, const char *reason)
{
    UiGrid *grid = ui_control_as(control, &ui_grid_class);
    if (row < 0 || (size_t)row >= grid->count)
        return;
    ui_string_replace(&grid->refused_name, grid->rows[row].property.name);
    ui_string_replace(&grid->refusal, reason);
    note_change(grid);
}

void ui_grid_release(UiControl *control)
{
    UiGrid *grid = (UiGrid *)control;
    for (size_t i = 0; i < grid->count; i++)
        release_property(&grid->rows[i].property);
    for (size_t i = 0; i < grid->folded_count; i++)
        free(grid->folded[i]);
    free(grid->rows);
    free(grid->folded);
    free(grid->empty_text);
    free(grid->refused_name);
    free(grid->refusal);
    free(grid->active_name);
}

static size_t find_folded(const UiGrid *grid, const char *name)
{
    size_t index = 0;
    while (index < grid->folded_count && !ui_string_equal(grid->folded[index], name))
        index++;
    return index;
}

bool ui_grid_is_folded(const UiGrid *grid, const char *name)
{
    return find_folded(grid, name) < grid->folded_count;
}

void ui_grid_toggle_fold(UiGrid *grid, const char *name)
{
    size_t index = find_folded(grid, name);
    if (index < grid->folded_count) {
        free(grid->folded[index]);
        grid->folded[index] = grid->folded[--grid->folded_count];
    } else {
        grid->folded =
            ui_reserve(grid->folded, &grid->folded_capacity, index + 1, sizeof *grid->folded);
        grid->folded[grid->folded_count++] = ui_string_copy(name);
    }
    note_change(grid);
}

const char *ui_grid_note(const UiGrid *grid, int row, bool *is_refusal)
{
    const UiProperty *property = &grid->rows[row].property;
    *is_refusal =
        !ui_string_is_empty(grid->refusal) && ui_string_equal(grid->refused_name, property->name);
    if (*is_refusal)
        return grid->refusal;
    return ui_string_is_empty(property->warning) ? NULL : property->warning;
}

/* The scroll bar has its own strip whether or not it shows, so rows keep their shape. */
static UiRect note_span(const UiGrid *grid)
{
    UiRect span = {0, 0, grid->base.bounds.width, 0};
    ui_rect_cut_left(&span, ui_px(&grid->base, LEFT_MARGIN));
    ui_rect_cut_right(&span, ui_px(&grid->base, BUTTON_WIDTH));
    return span;
}

static int note_height(const UiGrid *grid, int row)
{
    bool is_refusal;
    const char *note = ui_grid_note(grid, row, &is_refusal);
    if (!note)
        return 0;
    int width = note_span(grid).width - ui_px(&grid->base, UI_GRID_NOTE_INDENT);
    return ui_text_wrapped_size(&grid->base, UI_FONT_SMALL, note, width).height +
           ui_px(&grid->base, 6);
}

void ui_grid_measure_rows(UiGrid *grid)
{
    int line = ui_px(&grid->base, LINE_HEIGHT), gap = ui_px(&grid->base, GROUP_GAP), top = 0;
    bool is_folded = false;
    for (size_t i = 0; i < grid->count; i++) {
        UiGridRow *row = &grid->rows[i];
        bool is_group = row->property.kind == UI_PROPERTY_GROUP;
        if (is_group) {
            top += i > 0 && !is_folded ? gap : 0;
            is_folded = ui_grid_is_folded(grid, row->property.name);
        }
        row->top = top;
        row->height = is_folded && !is_group ? 0 : line + note_height(grid, (int)i);
        top += row->height + (is_group ? gap : 0);
    }
    ui_control_set_content_height(&grid->base, top + gap);
}

UiGridParts ui_grid_row_parts(const UiGrid *grid, int row)
{
    const UiControl *control = &grid->base;
    const UiProperty *property = &grid->rows[row].property;
    UiRect rest = {0, grid->rows[row].top - control->scroll, ui_control_content_area(control).width,
                   grid->rows[row].height};
    UiGridParts parts = {.line = ui_rect_cut_top(&rest, ui_px(control, LINE_HEIGHT))};
    parts.note = (UiRect){note_span(grid).x, rest.y, note_span(grid).width, rest.height};
    rest = parts.line;
    if (property->kind == UI_PROPERTY_GROUP) {
        parts.label = rest;
        return parts;
    }
    int label_width = ui_clamp(rest.width * 33 / 100, ui_px(control, MIN_LABEL_WIDTH),
                               ui_px(control, MAX_LABEL_WIDTH));
    parts.badge = ui_rect_cut_left(&rest, ui_px(control, BADGE_WIDTH));
    label_width -= ui_px(control, BADGE_WIDTH - LEFT_MARGIN) / 2;
    parts.label = ui_rect_cut_left(&rest, property->label ? label_width : 0);
    parts.button = ui_rect_cut_right(&rest, ui_px(control, BUTTON_WIDTH));
    rest = ui_rect_inset(rest, 0, ui_px(control, FIELD_INSET));
    int gap = ui_px(control, FIELD_GAP);
    for (int i = 0; i < property->field_count; i++) {
        int left = property->field_count - i, width = (rest.width - gap * (left - 1)) / left;
        if (property->kind == UI_PROPERTY_CHECK)
            width = ui_min(width, ui_px(control, CHECK_WIDTH));
        parts.fields[i] = ui_rect_cut_left(&rest, width);
        ui_rect_cut_left(&rest, gap);
    }
    return parts;
}

UiGridSpot ui_grid_spot_at(const UiGrid *grid, int x, int y)
{
    int place = y + grid->base.scroll;
    for (int row = 0; (size_t)row < grid->count; row++) {
        const UiProperty *property = &grid->rows[row].property;
        if (place < grid->rows[row].top || place >= grid->rows[row].top + grid->rows[row].height)
            continue;
        UiGridParts parts = ui_grid_row_parts(grid, row);
        for (int field = 0; field < property->field_count; field++) {
            if (ui_rect_contains(parts.fields[field], x, y))
                return (UiGridSpot){row, field};
        }
        if (property->badge && ui_rect_contains(parts.badge, x, y))
            return (UiGridSpot){row, UI_PART_BADGE};
        if ((property->can_reset || property->can_remove) && ui_rect_contains(parts.button, x, y))
            return (UiGridSpot){row, UI_PART_BUTTON};
        return (UiGridSpot){row,
                            ui_rect_contains(parts.label, x, y) ? UI_PART_LABEL : UI_PART_NONE};
    }
    return (UiGridSpot){-1, UI_PART_NONE};
}
