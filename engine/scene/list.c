#include "scene/list.h"

#include "scene/prefab.h"

static float input_of(const SkTuple *entry)
{
    return (float)entry->cells[0].number;
}

size_t sk_list_place(const SkProperty *row, const SkList *list, const SkTuple *entry)
{
    size_t place = sk_list_count(list);
    while (row->is_sorted && place > 0 && input_of(&list->items[place - 1]) > input_of(entry))
        place--;
    return place;
}

void sk_list_move_last(SkList *list, size_t place)
{
    SkTuple last = SK_LAST(list);
    memmove(&list->items[place + 1], &list->items[place], (list->count - 1 - place) * sizeof last);
    list->items[place] = last;
}

void sk_list_sort(const SkProperty *row, SkList *list)
{
    for (size_t i = 1; row->is_sorted && i < list->count; i++) {
        SkList sorted = {.items = list->items, .count = i};
        size_t place = sk_list_place(row, &sorted, &list->items[i]);
        sorted.count++;
        sk_list_move_last(&sorted, place);
    }
}

static int first_cell(const SkProperty *row, size_t column)
{
    int cell = 0;
    for (size_t i = 0; i < column; i++)
        cell += sk_property_components(&row->columns[i]);
    return cell;
}

static bool read_column(const SkProperty *row, const SkTuple *entry, size_t index, SkValue *value,
                        SkError *err)
{
    const SkProperty *column = &row->columns[index];
    int first = first_cell(row, index);
    *value = column->initial;
    if (first >= entry->count)
        return true;
    SkTuple cells = {0};
    while (cells.count < sk_property_components(column) && first + cells.count < entry->count) {
        cells.cells[cells.count] = entry->cells[first + cells.count];
        cells.count++;
    }
    SkParsedValue parsed;
    if (!sk_value_from_tuple(column, &cells, &parsed, err))
        return false;
    if (sk_property_holds_text(column) && parsed.value.text == parsed.digits)
        return sk_fail(err, "'%s' takes a name, in quotes", column->name);
    *value = parsed.value;
    return sk_value_check(column, *value, err);
}

bool sk_entry_check(const SkProperty *row, const SkTuple *entry, size_t required, SkError *err)
{
    if (entry->count < first_cell(row, required)) {
        size_t missing = 0;
        while (first_cell(row, missing + 1) <= entry->count)
            missing++;
        return sk_fail(err, "'%s' lacks its %s", row->name, row->columns[missing].name);
    }
    if (entry->count > first_cell(row, row->column_count))
        return sk_fail(err, "'%s' takes at most %d values, not %d", row->name,
                       first_cell(row, row->column_count), entry->count);
    for (size_t i = 0; i < row->column_count; i++) {
        SkValue value;
        if (!read_column(row, entry, i, &value, err))
            return err && sk_fail(err, "in '%s', %s", row->name, err->message);
    }
    return true;
}

SkValue sk_entry_get(const SkProperty *row, const SkTuple *entry, size_t column)
{
    SkValue value;
    (void)read_column(row, entry, column, &value, NULL);
    return value;
}

void sk_entry_set(const SkProperty *row, SkTuple *entry, size_t column, SkValue value)
{
    for (size_t i = 0; i <= column; i++) {
        int first = first_cell(row, i);
        if (i < column && first < entry->count)
            continue;
        SkTuple cells;
        sk_value_to_tuple(&row->columns[i], i < column ? row->columns[i].initial : value, &cells);
        if (sk_property_holds_text(&row->columns[i]) && cells.cells[0].kind != SK_CELL_TEXT) {
            const char *text = i < column ? row->columns[i].initial.text : value.text;
            cells.cells[0] = (SkCell){.kind = SK_CELL_TEXT, .text = text ? text : ""};
        }
        memcpy(&entry->cells[first], cells.cells, (size_t)cells.count * sizeof(SkCell));
        if (entry->count < first + cells.count)
            entry->count = first + cells.count;
    }
}

bool sk_entry_clear_deleted(const SkScene *scene, const SkProperty *row, SkTuple *entry)
{
    bool has_cleared = false;
    for (SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
        if (cell->kind == SK_CELL_OBJECT && !sk_scene_can_name(scene, cell->object)) {
            cell->kind = SK_CELL_NIL;
            has_cleared = true;
        }
    }
    return !has_cleared || row->check_entry(entry, NULL);
}
