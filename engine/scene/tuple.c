/* Between the arguments of a call and a property's value. */
#include "scene/property.h"

#include "core/nearest.h"
#include "core/text.h"

#include <math.h>
#include <stdio.h>

static const char *const cell_names[] = {
    [SK_CELL_NIL] = "nil",   [SK_CELL_BOOL] = "a boolean",  [SK_CELL_NUMBER] = "a number",
    [SK_CELL_TEXT] = "text", [SK_CELL_OBJECT] = "a handle",
};

static bool is_whole(double number, double min)
{
    return number >= min && number <= INT32_MAX && number == floor(number);
}

static bool parse_choice(const SkProperty *property, const char *text, int32_t *choice,
                         SkError *err)
{
    for (*choice = 0; property->choices[*choice]; ++*choice) {
        if (sk_equal_nocase(property->choices[*choice], text))
            return true;
    }
    SkNearest nearest = {.typed = text};
    SkText all = {0};
    for (const char *const *name = property->choices; *name; name++) {
        sk_nearest_offer(&nearest, *name);
        sk_text_printf(&all, "%s%s", all.length ? ", " : "", *name);
    }
    sk_fail(err, "'%s' cannot be '%.100s'; did you mean '%s'? The choices are %s", property->name,
            text, nearest.best, sk_text_string(&all));
    sk_text_release(&all);
    return false;
}

static bool parse_number(const SkProperty *property, double number, int component,
                         SkParsedValue *parsed, SkError *err)
{
    if (sk_property_holds_floats(property)) {
        parsed->value.numbers[component] = (float)number;
    } else if (property->type == SK_TYPE_INT) {
        if (!is_whole(number, INT32_MIN))
            return sk_fail(err, "'%s' needs a whole number within its range", property->name);
        parsed->value.integer = (int32_t)number;
    } else {
        if (!is_whole(number, 1))
            return sk_fail(err, "'%s' needs a name, or a whole number from 1", property->name);
        (void)snprintf(parsed->digits, sizeof parsed->digits, "%d", (int)number);
        parsed->value.text = parsed->digits;
    }
    return true;
}

static SkCellKind usual_cell(const SkProperty *property)
{
    if (sk_property_holds_floats(property) || property->type == SK_TYPE_INT)
        return SK_CELL_NUMBER;
    if (property->type == SK_TYPE_BOOL)
        return SK_CELL_BOOL;
    return property->type == SK_TYPE_OBJECT ? SK_CELL_OBJECT : SK_CELL_TEXT;
}

static bool accepts(const SkProperty *property, SkCellKind kind)
{
    bool can_be_empty = property->type == SK_TYPE_OBJECT || sk_property_holds_text(property);
    return kind == usual_cell(property) || (kind == SK_CELL_NIL && can_be_empty) ||
           (kind == SK_CELL_NUMBER && property->type == SK_TYPE_CLIP);
}

static bool parse_cell(const SkProperty *property, const SkCell *cell, int component,
                       SkParsedValue *parsed, SkError *err)
{
    if (!accepts(property, cell->kind))
        return sk_fail(err, "'%s' needs %s, not %s", property->name,
                       cell_names[usual_cell(property)], cell_names[cell->kind]);
    if (cell->kind == SK_CELL_NUMBER)
        return parse_number(property, cell->number, component, parsed, err);
    if (property->type == SK_TYPE_CHOICE)
        return parse_choice(property, cell->text, &parsed->value.integer, err);
    if (cell->kind == SK_CELL_BOOL)
        parsed->value.flags[component] = cell->flag;
    else if (cell->kind == SK_CELL_TEXT)
        parsed->value.text = cell->text;
    else if (cell->kind == SK_CELL_OBJECT)
        parsed->value.object = cell->object;
    return true;
}

bool sk_value_from_tuple(const SkProperty *property, const SkTuple *tuple, SkParsedValue *parsed,
                         SkError *err)
{
    *parsed = (SkParsedValue){0};
    int count = sk_property_components(property);
    if (tuple->count != count)
        return sk_fail(err, "'%s' takes %d value%s, not %d", property->name, count,
                       count == 1 ? "" : "s", tuple->count);
    for (int i = 0; i < count; i++) {
        if (!parse_cell(property, &tuple->cells[i], i, parsed, err))
            return false;
    }
    return true;
}

/* Digits that a script would write as a number: few enough for a float to hold exactly. */
static bool is_clip_number(const char *text)
{
    size_t length = strlen(text);
    return length >= 1 && length <= 7 && text[0] != '0' && strspn(text, "0123456789") == length;
}

static SkCell cell_of(const SkProperty *property, SkValue value, int component)
{
    SkCell cell = {.kind = usual_cell(property)};
    if (sk_property_holds_floats(property)) {
        cell.number = value.numbers[component];
    } else if (property->type == SK_TYPE_INT) {
        cell.number = value.integer;
    } else if (property->type == SK_TYPE_BOOL) {
        cell.flag = value.flags[component];
    } else if (property->type == SK_TYPE_CHOICE) {
        cell.text = property->choices[value.integer];
    } else if (property->type == SK_TYPE_OBJECT) {
        cell.kind = sk_id_is_none(value.object) ? SK_CELL_NIL : SK_CELL_OBJECT;
        cell.object = value.object;
    } else if (property->type == SK_TYPE_CLIP && value.text && is_clip_number(value.text)) {
        cell = (SkCell){.kind = SK_CELL_NUMBER, .number = (double)strtol(value.text, NULL, 10)};
    } else {
        cell.text = value.text ? value.text : "";
    }
    return cell;
}

void sk_value_to_tuple(const SkProperty *property, SkValue value, SkTuple *tuple)
{
    tuple->count = sk_property_components(property);
    for (int i = 0; i < tuple->count; i++)
        tuple->cells[i] = cell_of(property, value, i);
}
