/* Storing, comparing and checking values by their property's type. */
#include "scene/property.h"

#include "core/number.h"
#include "core/path.h"
#include "core/unicode.h"

#include <math.h>

int sk_property_components(const SkProperty *property)
{
    if (property->components)
        return property->components;
    return property->type == SK_TYPE_COLOR ? 3 : 1;
}

bool sk_property_holds_text(const SkProperty *property)
{
    return property->type == SK_TYPE_TEXT || property->type == SK_TYPE_PATH ||
           property->type == SK_TYPE_BONE || property->type == SK_TYPE_CLIP;
}

bool sk_property_holds_floats(const SkProperty *property)
{
    return property->type == SK_TYPE_FLOAT || property->type == SK_TYPE_COLOR;
}

bool sk_property_has_range(const SkProperty *property)
{
    return property->min != 0 || property->max != 0;
}

/* A field has the same bytes as the start of an SkValue. */
static size_t field_size(const SkProperty *property)
{
    static const size_t sizes[] = {
        [SK_TYPE_FLOAT] = sizeof(float),    [SK_TYPE_COLOR] = sizeof(float),
        [SK_TYPE_BOOL] = sizeof(bool),      [SK_TYPE_INT] = sizeof(int32_t),
        [SK_TYPE_CHOICE] = sizeof(int32_t), [SK_TYPE_TEXT] = sizeof(char *),
        [SK_TYPE_PATH] = sizeof(char *),    [SK_TYPE_BONE] = sizeof(char *),
        [SK_TYPE_CLIP] = sizeof(char *),    [SK_TYPE_OBJECT] = sizeof(SkId),
        [SK_TYPE_LIST] = sizeof(SkList *),
    };
    return sizes[property->type] * (size_t)sk_property_components(property);
}

/* Curves and loading copy fields by the thousand, and a copy of a known size needs no call. */
static inline void copy_field(void *to, const void *from, size_t size)
{
    if (size == sizeof(vec3s))
        memcpy(to, from, sizeof(vec3s));
    else if (size == sizeof(float))
        memcpy(to, from, sizeof(float));
    else if (size == sizeof(char *))
        memcpy(to, from, sizeof(char *));
    else if (size == sizeof(bool))
        memcpy(to, from, sizeof(bool));
    else
        memcpy(to, from, size);
}

SkValue sk_property_read(const SkProperty *property, const void *data)
{
    SkValue value = {0};
    copy_field(&value, (const char *)data + property->offset, field_size(property));
    return value;
}

void sk_property_write(const SkProperty *property, void *data, SkValue value)
{
    copy_field((char *)data + property->offset, &value, field_size(property));
}

static bool check_finite(const SkProperty *property, float number, SkError *err)
{
    return isfinite(number) || sk_fail(err, "'%s' needs a finite number, not %s", property->name,
                                       isnan(number) ? "NaN" : "infinity");
}

static bool check_number(const SkProperty *property, float number, SkError *err)
{
    bool is_color = property->type == SK_TYPE_COLOR;
    float min = is_color ? 0 : property->min;
    float max = is_color ? 1 : property->max;
    if (!check_finite(property, number, err))
        return false;
    if ((!is_color && !sk_property_has_range(property)) || (number >= min && number <= max))
        return true;
    SkText range = {0};
    sk_text_add_float(&range, min);
    sk_text_add(&range, " to ");
    sk_text_add_float(&range, max);
    sk_text_add(&range, ", not ");
    sk_text_add_float(&range, number);
    sk_fail(err, "'%s' must be from %s", property->name, sk_text_string(&range));
    sk_text_release(&range);
    return false;
}

static bool check_text(const SkProperty *property, const char *text, SkError *err)
{
    if (text && strlen(text) > SK_MAX_TEXT_LENGTH)
        return sk_fail(err, "'%s' is longer than the limit of %d bytes", property->name,
                       SK_MAX_TEXT_LENGTH);
    return !text || sk_string_is_utf8(text) ||
           sk_fail(err, "'%s' is not valid UTF-8 text", property->name);
}

static bool check_choice(const SkProperty *property, int32_t choice, SkError *err)
{
    int32_t count = 0;
    while (property->choices[count])
        count++;
    return (choice >= 0 && choice < count) ||
           sk_fail(err, "'%s' has no choice %d", property->name, choice);
}

static bool check_entry(const SkProperty *property, const SkTuple *entry, SkError *err)
{
    for (int i = 0; i < entry->count; i++) {
        const SkCell *cell = &entry->cells[i];
        if (cell->kind == SK_CELL_NUMBER && !check_finite(property, (float)cell->number, err))
            return false;
        if (cell->kind == SK_CELL_TEXT && !check_text(property, cell->text, err))
            return false;
    }
    return property->check_entry(entry, err);
}

bool sk_value_check(const SkProperty *property, SkValue value, SkError *err)
{
    bool ok = true;
    if (sk_property_holds_floats(property)) {
        for (int i = 0; ok && i < sk_property_components(property); i++)
            ok = check_number(property, value.numbers[i], err);
    } else if (sk_property_holds_text(property)) {
        ok = check_text(property, value.text, err);
    } else if (property->type == SK_TYPE_INT) {
        ok = check_number(property, (float)value.integer, err);
    } else if (property->type == SK_TYPE_CHOICE) {
        ok = check_choice(property, value.integer, err);
    } else if (property->type == SK_TYPE_LIST) {
        for (size_t i = 0; ok && i < sk_list_count(value.list); i++)
            ok = check_entry(property, &value.list->items[i], err);
    }
    return ok;
}

static bool lists_equal(const SkList *a, const SkList *b)
{
    if (sk_list_count(a) != sk_list_count(b))
        return false;
    for (size_t i = 0; i < sk_list_count(a); i++) {
        if (!sk_tuple_equal(&a->items[i], &b->items[i]))
            return false;
    }
    return true;
}

bool sk_value_equal(const SkProperty *property, SkValue a, SkValue b)
{
    if (sk_property_holds_text(property))
        return sk_equal(a.text, b.text);
    if (property->type == SK_TYPE_LIST)
        return lists_equal(a.list, b.list);
    if (!sk_property_holds_floats(property))
        return memcmp(&a, &b, field_size(property)) == 0;
    for (int i = 0; i < sk_property_components(property); i++) {
        if (a.numbers[i] != b.numbers[i])
            return false;
    }
    return true;
}

static const SkList *copy_list(const SkList *list)
{
    if (!sk_list_count(list))
        return NULL;
    SkList *copy = SK_NEW(SkList, 1);
    SK_RESERVE(copy, list->count);
    for (size_t i = 0; i < list->count; i++)
        sk_list_add(copy, &list->items[i]);
    return copy;
}

SkValue sk_value_copy(const SkProperty *property, SkValue value)
{
    if (sk_property_holds_floats(property)) {
        for (int i = 0; i < sk_property_components(property); i++)
            value.numbers[i] = value.numbers[i] == 0 ? 0 : value.numbers[i];
    } else if (sk_property_holds_text(property)) {
        char *text = value.text && *value.text ? sk_strdup(value.text) : NULL;
        if (text && property->type == SK_TYPE_PATH)
            sk_path_use_forward_slashes(text);
        value.text = text;
    } else if (property->type == SK_TYPE_LIST) {
        value.list = copy_list(value.list);
    }
    return value;
}

void sk_value_release(const SkProperty *property, SkValue value)
{
    if (sk_property_holds_text(property)) {
        free((void *)value.text);
    } else if (property->type == SK_TYPE_LIST && value.list) {
        sk_list_release((SkList *)value.list);
        free((void *)value.list);
    }
}
