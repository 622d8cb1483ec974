#include "editor/model/lists.h"

#include "core/number.h"
#include "editor/model/internal/values.h"
#include "scene/list.h"

#include <math.h>

static const SkList *list_of(EdEditor *editor, const SkProperty *row)
{
    return ed_property_state(editor, row).value.list;
}

/* It owns its text, which the edit would otherwise free under it. */
static SkList copy_of(EdEditor *editor, const SkProperty *row)
{
    const SkList *list = list_of(editor, row);
    SkList copy = {0};
    for (size_t i = 0; i < sk_list_count(list); i++)
        sk_list_add(&copy, &list->items[i]);
    return copy;
}

/* Puts `entry`, which may be NULL, in the place of the one at `index`, which may be the end. */
static bool replace(EdEditor *editor, EdGesture gesture, const SkProperty *row, size_t index,
                    const SkTuple *entry, SkError *err)
{
    const SkList *list = list_of(editor, row);
    SkList changed = {0};
    for (size_t i = 0; i <= sk_list_count(list); i++) {
        if (i == index && entry)
            sk_list_add(&changed, entry);
        else if (i != index && i < sk_list_count(list))
            sk_list_add(&changed, &list->items[i]);
    }
    SkValue value = {.list = &changed};
    bool ok = gesture.serial ? ed_property_preview(editor, gesture, row, 0, value, err)
                             : ed_property_set(editor, row, 0, value, err);
    sk_list_release(&changed);
    return ok;
}

/* Whole entries as text. */

static bool is_plain_word(const char *text)
{
    return *text && !text[sk_lua_name_length(text)] && !sk_equal(text, "true") &&
           !sk_equal(text, "false") && !sk_equal(text, "nil");
}

static void describe_text(const char *text, SkText *out)
{
    if (is_plain_word(text)) {
        sk_text_add(out, text);
        return;
    }
    sk_text_add_char(out, '"');
    for (; *text; text++) {
        if (*text == '"')
            sk_text_add_char(out, '"');
        sk_text_add_char(out, *text);
    }
    sk_text_add_char(out, '"');
}

void ed_describe_entry(const SkScene *scene, const SkTuple *entry, SkText *out)
{
    for (const SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
        sk_text_add(out, cell > entry->cells ? ", " : "");
        if (cell->kind == SK_CELL_NUMBER) {
            sk_text_add_float(out, (float)cell->number);
        } else if (cell->kind == SK_CELL_TEXT) {
            describe_text(cell->text, out);
        } else if (cell->kind == SK_CELL_BOOL) {
            sk_text_add(out, cell->flag ? "true" : "false");
        } else if (cell->kind == SK_CELL_OBJECT && sk_scene_has(scene, cell->object)) {
            const char *name = sk_scene_name(scene, cell->object);
            bool is_its_own = sk_id_equal(sk_scene_find_name((SkScene *)scene, name), cell->object);
            sk_text_add_char(out, '@');
            describe_text(is_its_own ? name : sk_scene_key(scene, cell->object), out);
        } else {
            sk_text_add(out, "nil");
        }
    }
}

/* Cuts the next word out of the text, in place. In quotes, two quotes stand for one. */
static char *take_word(char **text)
{
    char *word = *text;
    char *end = word;
    char *at = word;
    bool is_quoted = false;
    for (; *at && (is_quoted || *at != ','); at++) {
        if (*at == '"' && is_quoted && at[1] == '"')
            *end++ = *at++;
        else if (*at == '"')
            is_quoted = !is_quoted;
        else if (is_quoted || *at != ' ' || !strchr(",", at[strspn(at, " ")]))
            *end++ = *at;
    }
    *text = *at ? at + 1 : at;
    *end = '\0';
    return word;
}

static bool parse_cell(SkScene *scene, char **text, SkCell *cell, SkError *err)
{
    static const SkProperty any_object = {.type = SK_TYPE_OBJECT};
    char first = **text;
    char *word = take_word(text);
    *cell = (SkCell){.kind = SK_CELL_TEXT, .text = word};
    double number = 0;
    SkValue value = {0};
    if (first == '"')
        return true;
    if (first == '@') {
        bool ok = ed_parse_value(scene, &any_object, 0, word + 1, &value, err);
        *cell = (SkCell){.kind = SK_CELL_OBJECT, .object = value.object};
        return ok;
    }
    if (sk_equal(word, "true") || sk_equal(word, "false"))
        *cell = (SkCell){.kind = SK_CELL_BOOL, .flag = first == 't'};
    else if (sk_equal(word, "nil"))
        *cell = (SkCell){.kind = SK_CELL_NIL};
    else if (!is_plain_word(word) && ed_evaluate(word, &number, NULL))
        *cell = (SkCell){.kind = SK_CELL_NUMBER, .number = number};
    return true;
}

/* The entry borrows its text from `text`, which is cut up. */
static bool parse_entry(SkScene *scene, char *text, SkTuple *entry, SkError *err)
{
    entry->count = 0;
    for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
        if (entry->count == SK_MAX_CELLS)
            return sk_fail(err, "an entry holds at most %d values", SK_MAX_CELLS);
        if (!parse_cell(scene, &text, &entry->cells[entry->count++], err))
            return false;
    }
    return entry->count > 0 || sk_fail(err, "an entry cannot be empty");
}

static bool type_entry(EdEditor *editor, EdListCell cell, const char *text, SkError *err)
{
    char *words = sk_strdup(text);
    SkTuple entry = {0};
    bool ok = parse_entry(ed_scene(editor), words, &entry, err) &&
              replace(editor, (EdGesture){0}, cell.row, cell.entry, &entry, err);
    free(words);
    return ok;
}

/* Adding and removing. */

bool ed_list_can_grow(EdEditor *editor, const SkProperty *row)
{
    if (sk_list_count(list_of(editor, row)) > 0)
        return !row->is_single;
    return row->columns || row->example;
}

static SkTuple first_entry(const SkProperty *row, SkId object)
{
    SkTuple entry = {0};
    for (size_t i = 0; i < row->column_count; i++) {
        bool takes_it = row->columns[i].type == SK_TYPE_OBJECT && !sk_id_is_none(object);
        sk_entry_set(row, &entry, i,
                     takes_it ? (SkValue){.object = object} : row->columns[i].initial);
        object = takes_it ? SK_NO_ID : object;
    }
    return entry;
}

const SkProperty *ed_list_needed_column(EdEditor *editor, const SkProperty *row)
{
    if (!row->columns || sk_list_count(list_of(editor, row)) > 0)
        return NULL;
    SkTuple entry = first_entry(row, SK_NO_ID);
    for (size_t i = 0; i < row->column_count && !row->check_entry(&entry, NULL); i++) {
        if (row->columns[i].type == SK_TYPE_OBJECT)
            return &row->columns[i];
    }
    return NULL;
}

/* One past the last entry's first number; where the column's range forbids that, its end, or else
 * halfway back to the entry before. */
static double next_input(const SkProperty *row, const SkList *list)
{
    double last = SK_LAST(list).cells[0].number;
    const SkProperty *column = row->columns;
    if (!column || !sk_property_has_range(column) || last < column->max)
        return column && sk_property_has_range(column) ? fmin(last + 1, column->max) : last + 1;
    return (last + (list->count > 1 ? list->items[list->count - 2].cells[0].number : column->min)) /
           2;
}

bool ed_list_add(EdEditor *editor, const SkProperty *row, SkId object, SkError *err)
{
    const SkList *list = list_of(editor, row);
    size_t count = sk_list_count(list);
    if (!ed_list_can_grow(editor, row))
        return sk_fail(err, "'%s' takes no new entry here", row->name);
    if (count == 0 && row->example)
        return type_entry(editor, (EdListCell){.row = row}, row->example, err);
    SkTuple entry = count ? SK_LAST(list) : first_entry(row, object);
    if (count && row->is_sorted)
        entry.cells[0].number = next_input(row, list);
    return replace(editor, (EdGesture){0}, row, count, &entry, err);
}

bool ed_list_remove(EdEditor *editor, EdListCell cell, SkError *err)
{
    return replace(editor, (EdGesture){0}, cell.row, cell.entry, NULL, err);
}

bool ed_list_move(EdEditor *editor, EdListCell cell, int by, SkError *err)
{
    SkList list = copy_of(editor, cell.row);
    size_t other = cell.entry + (size_t)by;
    if (cell.entry < list.count && other < list.count) {
        SkTuple entry = list.items[cell.entry];
        list.items[cell.entry] = list.items[other];
        list.items[other] = entry;
    }
    bool ok = ed_property_set(editor, cell.row, 0, (SkValue){.list = &list}, err);
    sk_list_release(&list);
    return ok;
}

/* Columns. */

SkValue ed_list_get(EdEditor *editor, EdListCell cell)
{
    const SkList *list = list_of(editor, cell.row);
    if (cell.entry >= sk_list_count(list))
        return cell.row->columns[cell.column].initial;
    return sk_entry_get(cell.row, &list->items[cell.entry], (size_t)cell.column);
}

static bool keeps_place(const SkList *list, size_t index, const SkTuple *entry)
{
    double input = (float)entry->cells[0].number;
    return (index == 0 || list->items[index - 1].cells[0].number <= input) &&
           (index + 1 == list->count || input <= list->items[index + 1].cells[0].number);
}

bool ed_list_set(EdEditor *editor, EdGesture gesture, EdListCell cell, SkValue value, SkError *err)
{
    const SkList *list = list_of(editor, cell.row);
    if (cell.entry >= sk_list_count(list))
        return sk_fail(err, "the entry is gone");
    SkTuple entry = list->items[cell.entry];
    sk_entry_set(cell.row, &entry, (size_t)cell.column, value);
    if (gesture.serial && cell.row->is_sorted && !keeps_place(list, cell.entry, &entry))
        return true;
    return replace(editor, gesture, cell.row, cell.entry, &entry, err);
}

bool ed_list_type(EdEditor *editor, EdListCell cell, int component, const char *text, SkError *err)
{
    if (cell.column == ED_WHOLE_ENTRY)
        return type_entry(editor, cell, text, err);
    SkValue value = ed_list_get(editor, cell);
    return ed_parse_value(ed_scene(editor), &cell.row->columns[cell.column], component, text,
                          &value, err) &&
           ed_list_set(editor, (EdGesture){0}, cell, value, err);
}

void ed_list_choices(EdEditor *editor, EdListCell cell, EdChoiceList *choices)
{
    const SkProperty *column = &cell.row->columns[cell.column];
    ed_property_choices(editor, column, choices);
    SkValue value = ed_list_get(editor, cell);
    for (size_t i = choices->count; i-- > 0;) {
        EdChoice *choice = &choices->items[i];
        choice->is_current = sk_value_equal(column, choice->value, value);
        if (choice->kind != ED_CHOICE_VALUE) {
            free(choice->label);
            SK_REMOVE(choices, i);
        }
    }
}
