#include "editor/model/internal/values.h"

#include "core/number.h"
#include "editor/model/properties.h"

#include <math.h>

const SkProperty *ed_file_row(const SkTarget *target, SkFileKind kind)
{
    for (size_t i = 0; i < target->property_count; i++) {
        const SkProperty *row = &target->properties[i];
        if (row->type == SK_TYPE_PATH && row->file_kind == kind)
            return row;
    }
    return NULL;
}

/* Reading. */

static bool parse_number(const char *text, double *number, SkError *err)
{
    text += strspn(text, " ");
    bool is_relative = text[0] != '\0' && strchr("+-*/", text[0]) && text[1] == '=';
    double operand = 0;
    if (!ed_evaluate(is_relative ? text + 2 : text, &operand, err))
        return false;
    if (!is_relative)
        *number = operand;
    else if (text[0] == '*' || text[0] == '/')
        *number = text[0] == '*' ? *number * operand : *number / operand;
    else
        *number += text[0] == '+' ? operand : -operand;
    return isfinite((float)*number) || sk_fail(err, "'%.60s' gives too large a number", text);
}

static bool parse_component(const char *text, float *component, SkError *err)
{
    double number = *component;
    bool ok = parse_number(text, &number, err);
    *component = (float)number;
    return ok;
}

/* A comma parts components only before a space, since it may be a decimal mark. */
static size_t component_length(const char *text)
{
    size_t length = 0;
    while (text[length] && text[length] != ';' && !sk_starts_with(text + length, ", "))
        length++;
    return length;
}

/* One number stands for all of them. */
static bool parse_components(const char *text, int count, float *numbers, SkError *err)
{
    bool is_single = text[component_length(text)] == '\0';
    for (int i = 0; i < count; i++) {
        size_t length = component_length(text);
        if (!is_single && (text[length] == '\0') != (i == count - 1))
            return sk_fail(err, "this takes %d number%s", count, count == 1 ? "" : "s");
        char *part = sk_strndup(text, length);
        bool ok = parse_component(part, &numbers[i], err);
        free(part);
        if (!ok)
            return false;
        text += text[length] ? length + 1 : 0;
    }
    return true;
}

static bool parse_hex_color(const char *text, float *numbers, SkError *err)
{
    if (strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return sk_fail(err, "a colour is written #RRGGBB");
    unsigned long bits = strtoul(text + 1, NULL, 16);
    for (int i = 0; i < 3; i++)
        numbers[i] = roundf((float)((bits >> (16 - 8 * i)) & 0xFF) / 255 * 1000) / 1000;
    return true;
}

static bool parse_floats(const SkProperty *row, int component, const char *text, SkValue *value,
                         SkError *err)
{
    if (row->type == SK_TYPE_COLOR && text[0] == '#')
        return parse_hex_color(text, value->numbers, err);
    /* A whole vector may be pasted into any of its fields. */
    bool is_vector = sk_property_components(row) > 1 && text[component_length(text)] != '\0';
    if (component == ED_ALL_COMPONENTS || is_vector)
        return parse_components(text, sk_property_components(row), value->numbers, err);
    return parse_component(text, &value->numbers[component], err);
}

static bool parse_integer(const char *text, int32_t *integer, SkError *err)
{
    double number = *integer;
    if (!parse_number(text, &number, err))
        return false;
    if (fabs(number) >= INT32_MAX)
        return sk_fail(err, "'%.60s' gives too large a number", text);
    *integer = (int32_t)lround(number);
    return true;
}

static bool parse_flags(int component, const char *text, SkValue *value, SkError *err)
{
    bool is_on = sk_equal_nocase(text, "true");
    if (!is_on && !sk_equal_nocase(text, "false"))
        return sk_fail(err, "this is true or false");
    for (int i = 0; i < SK_MAX_COMPONENTS; i++) {
        if (component == ED_ALL_COMPONENTS || component == i)
            value->flags[i] = is_on;
    }
    return true;
}

static bool parse_object(SkScene *scene, const char *name, SkId *id, SkError *err)
{
    *id = sk_scene_find_name(scene, name);
    if (sk_id_is_none(*id))
        *id = sk_scene_find_key(scene, name);
    return !*name || !sk_id_is_none(*id) || sk_fail(err, "nothing is named '%.60s'", name);
}

static bool parse_choice(const SkProperty *row, const char *text, SkValue *value, SkError *err)
{
    SkTuple tuple = {.cells = {{.kind = SK_CELL_TEXT, .text = text}}, .count = 1};
    SkParsedValue parsed;
    if (!sk_value_from_tuple(row, &tuple, &parsed, err))
        return false;
    *value = parsed.value;
    return true;
}

bool ed_parse_value(SkScene *scene, const SkProperty *row, int component, const char *text,
                    SkValue *value, SkError *err)
{
    if (sk_property_holds_floats(row))
        return parse_floats(row, component, text, value, err);
    if (sk_property_holds_text(row)) {
        value->text = text;
        return true;
    }
    switch (row->type) {
    case SK_TYPE_INT:
        return parse_integer(text, &value->integer, err);
    case SK_TYPE_BOOL:
        return parse_flags(component, text, value, err);
    case SK_TYPE_CHOICE:
        return parse_choice(row, text, value, err);
    case SK_TYPE_OBJECT:
        return parse_object(scene, text, &value->object, err);
    default:
        return sk_fail(err, "'%s' is a list, which cannot be typed here", row->name);
    }
}

/* Writing. */

static void describe_components(const SkProperty *row, SkValue value, SkText *out)
{
    for (int i = 0; i < sk_property_components(row); i++) {
        sk_text_add(out, i > 0 ? ", " : "");
        if (row->type == SK_TYPE_BOOL)
            sk_text_add(out, value.flags[i] ? "true" : "false");
        else
            sk_text_add_float(out, value.numbers[i]);
    }
}

void ed_describe_value(const SkScene *scene, const SkProperty *row, SkValue value, SkText *out)
{
    if (sk_property_holds_text(row)) {
        sk_text_add(out, value.text ? value.text : "");
    } else if (row->type == SK_TYPE_INT) {
        sk_text_printf(out, "%d", (int)value.integer);
    } else if (row->type == SK_TYPE_CHOICE) {
        sk_text_add(out, row->choices[value.integer]);
    } else if (row->type == SK_TYPE_OBJECT) {
        sk_text_add(out,
                    sk_scene_has(scene, value.object) ? sk_scene_name(scene, value.object) : "");
    } else if (row->type == SK_TYPE_LIST) {
        size_t count = sk_list_count(value.list);
        if (count > 0)
            sk_text_printf(out, "%zu %s", count, count == 1 ? "entry" : "entries");
    } else {
        describe_components(row, value, out);
    }
}
