#include "scene/targets/curve.h"

#include "core/nearest.h"
#include "core/text.h"
#include "scene/list.h"
#include "scene/prefab.h"
#include "scene/targets/clip.h"
#include "scene/targets/mesh.h"

#include <math.h>

enum {
    LINEAR_SEGMENT = 1,
    TCB_SEGMENT = 3,
};

enum {
    OBJECT_COLUMN,
    PARAMETER_COLUMN,
    COMPONENT_COLUMN,
    BONE_COLUMN,
};

const char *const sk_segment_names[] = {"step", "linear", "bezier", "tcb", NULL};
static const char *const beyonds[] = {"constant",       "linear",    "cycle",
                                      "cycle_relative", "oscillate", NULL};

/* Keys. */

int sk_key_channels(const SkTuple *key)
{
    int numbers = 0;
    while (numbers < key->count && key->cells[numbers].kind == SK_CELL_NUMBER)
        numbers++;
    return numbers - 1;
}

int sk_key_segment(const SkTuple *key)
{
    int at = sk_key_channels(key) + 1;
    if (at == key->count)
        return LINEAR_SEGMENT;
    for (int i = 0; key->cells[at].kind == SK_CELL_TEXT && sk_segment_names[i]; i++) {
        if (sk_equal_nocase(key->cells[at].text, sk_segment_names[i]))
            return i;
    }
    return -1;
}

static bool fail_segment(const SkCell *cell, SkError *err)
{
    if (cell->kind != SK_CELL_TEXT)
        return sk_fail(err, "a key's values are numbers, and the kind of its segment is a string");
    SkNearest nearest = {.typed = cell->text};
    for (int i = 0; sk_segment_names[i]; i++)
        sk_nearest_offer(&nearest, sk_segment_names[i]);
    return sk_fail(err, "a key has no kind '%.100s'; did you mean '%s'?", cell->text, nearest.best);
}

static bool are_numbers_within(const SkCell *cells, int count, double min, double max)
{
    for (int i = 0; i < count; i++) {
        if (cells[i].kind != SK_CELL_NUMBER || cells[i].number < min || cells[i].number > max)
            return false;
    }
    return true;
}

bool sk_key_check(const SkTuple *key, SkError *err)
{
    int channels = sk_key_channels(key);
    if (channels < 1 || channels > SK_MAX_COMPONENTS)
        return sk_fail(err, "a key starts with its input and 1 to 4 values, all numbers");
    if (sk_key_segment(key) < 0)
        return fail_segment(&key->cells[channels + 1], err);
    const SkCell *rest = &key->cells[channels + 2];
    int count = key->count - channels - 2;
    if (count <= 0)
        return true;
    if (sk_key_segment(key) == TCB_SEGMENT)
        return (count <= 3 && are_numbers_within(rest, count, -1, 1)) ||
               sk_fail(err, "a tcb key takes tension, continuity and bias, each from -1 to 1");
    int slopes = 2 * channels;
    if ((count != slopes && count != slopes + 2) ||
        !are_numbers_within(rest, slopes, -INFINITY, INFINITY))
        return sk_fail(err,
                       "this key's tangents are %d numbers, its slopes in and then out, and maybe "
                       "two weights",
                       slopes);
    return are_numbers_within(rest + slopes, count - slopes, 0, 1) ||
           sk_fail(err, "a key's weights must be from 0 to 1");
}

bool sk_key_check_pair(const SkTuple *earlier, const SkTuple *later, SkError *err)
{
    if ((float)earlier->cells[0].number == (float)later->cells[0].number)
        return sk_fail(err, "there are two keys at the input %g", later->cells[0].number);
    return sk_key_channels(earlier) == sk_key_channels(later) ||
           sk_fail(err, "the keys of a curve need as many values each, not %d and %d",
                   sk_key_channels(earlier), sk_key_channels(later));
}

/* The table. */

static const SkProperty socket_columns[] = {
    {.name = "object", .label = "Object", .type = SK_TYPE_OBJECT},
    {.name = "parameter",
     .label = "Parameter",
     .type = SK_TYPE_TEXT,
     .initial.text = "position",
     .help = "Its name in scripts, such as `rotation`."},
    {.name = "component",
     .label = "Component",
     .type = SK_TYPE_INT,
     .initial.integer = 1,
     .min = 1,
     .max = SK_MAX_COMPONENTS,
     .help = "1 is X or red, 2 is Y or green, and 3 is Z or blue."},
    {.name = "bone",
     .label = "Bone",
     .type = SK_TYPE_TEXT,
     .help = "The mesh's bone to move, turn or scale from the pose that it has otherwise."},
};

static bool check_socket(SkCurveRow which, const SkTuple *entry, SkError *err)
{
    const SkProperty *row = sk_curve_row(which);
    if (entry->cells[OBJECT_COLUMN].kind != SK_CELL_OBJECT)
        return sk_fail(err, "'%s' takes a handle, a parameter's name and a component", row->name);
    return sk_entry_check(row, entry, COMPONENT_COLUMN, err);
}

static bool check_drives(const SkTuple *entry, SkError *err)
{
    return check_socket(SK_CURVE_DRIVES, entry, err);
}

static bool check_input(const SkTuple *entry, SkError *err)
{
    return check_socket(SK_CURVE_INPUT, entry, err);
}

static const SkProperty properties[] = {
    [SK_CURVE_DRIVES] =
        {.name = "drives",
         .label = "Drives",
         .group = "Curve",
         .type = SK_TYPE_LIST,
         .offset = offsetof(SkCurveObject, drives),
         .is_single = true,
         .columns = socket_columns,
         .column_count = SK_COUNT(socket_columns),
         .check_entry = check_drives,
         .help = "A handle, a numeric parameter, its component from 1, and for a mesh maybe a "
                 "bone. Further channels drive the components after that one."},
    [SK_CURVE_INPUT] = {.name = "input",
                        .label = "Input",
                        .group = "Curve",
                        .type = SK_TYPE_LIST,
                        .offset = offsetof(SkCurveObject, input),
                        .is_single = true,
                        .columns = socket_columns,
                        .column_count = BONE_COLUMN,
                        .check_entry = check_input,
                        .help = "The handle, parameter and component that it reads, in place of "
                                "the time."},
    [SK_CURVE_CLIP] = {.name = "clip",
                       .label = "Clip",
                       .group = "Curve",
                       .type = SK_TYPE_OBJECT,
                       .offset = offsetof(SkCurveObject, clip),
                       .refers_to = "clip",
                       .help = "The clip that it plays in. With none it runs on the scene's time."},
    [SK_CURVE_PRE] = {.name = "pre",
                      .label = "Before",
                      .group = "Curve",
                      .type = SK_TYPE_CHOICE,
                      .offset = offsetof(SkCurveObject, pre),
                      .choices = beyonds,
                      .help = "What it does before its first key."},
    [SK_CURVE_POST] = {.name = "post",
                       .label = "After",
                       .group = "Curve",
                       .type = SK_TYPE_CHOICE,
                       .offset = offsetof(SkCurveObject, post),
                       .choices = beyonds,
                       .help = "What it does after its last key."},
    [SK_CURVE_KEYS] = {.name = "key",
                       .label = "Keys",
                       .group = "Keys",
                       .type = SK_TYPE_LIST,
                       .offset = offsetof(SkCurveObject, keys),
                       .is_sorted = true,
                       .example = "0, 0, linear",
                       .check_entry = sk_key_check,
                       .check_pair = sk_key_check_pair,
                       .help = "An input, a value for each channel, the segment after it (`step`, "
                               "`linear`, `bezier` or `tcb`) and its tangents."},
};

const SkProperty *sk_curve_row(SkCurveRow row)
{
    return &properties[row];
}

/* Sockets. */

bool sk_property_is_numeric(const SkProperty *row)
{
    return sk_property_holds_floats(row) || row->type == SK_TYPE_INT || row->type == SK_TYPE_BOOL ||
           row->type == SK_TYPE_CHOICE;
}

float sk_value_number(const SkProperty *row, SkValue value, int component)
{
    if (sk_property_holds_floats(row))
        return value.numbers[component];
    return row->type == SK_TYPE_BOOL ? (float)value.flags[component] : (float)value.integer;
}

static float clamped(float number, float min, float max)
{
    if (number >= min)
        return number <= max ? number : max;
    return min; /* NaN too. */
}

void sk_value_set_number(const SkProperty *row, SkValue *value, int component, float number)
{
    /* Far enough from overflow that a matrix or an integer can be made of it. */
    const float largest = 1e9F;
    number = sk_property_has_range(row) ? clamped(number, row->min, row->max)
                                        : clamped(number, -largest, largest);
    if (row->type == SK_TYPE_FLOAT) {
        value->numbers[component] = number;
    } else if (row->type == SK_TYPE_COLOR) {
        value->numbers[component] = clamped(number, 0, 1);
    } else if (row->type == SK_TYPE_BOOL) {
        value->flags[component] = number >= 0.5F;
    } else if (row->type == SK_TYPE_INT) {
        value->integer = (int32_t)lroundf(clamped(number, -largest, largest));
    } else {
        value->integer = 0;
        while ((float)value->integer + 0.5F <= number && row->choices[value->integer + 1])
            value->integer++;
    }
}

static bool check_socket_row(const SkTarget *target, const SkSocket *socket, SkError *err)
{
    const SkProperty *row = socket->row;
    if (target == &sk_curve_target || target == &sk_clip_target)
        return sk_fail(err, "a curve cannot drive or read a curve or a clip");
    if (!sk_property_is_numeric(row))
        return sk_fail(err, "a curve needs a number, and '%s' is none", row->name);
    if (socket->component >= sk_property_components(row))
        return sk_fail(err, "'%s' has no component %d", row->name, socket->component + 1);
    bool is_transform = sk_property_is(row, SK_ROW_POSITION) ||
                        sk_property_is(row, SK_ROW_ROTATION) || sk_property_is(row, SK_ROW_SCALE);
    return !socket->bone || (target == &sk_mesh_target && is_transform) ||
           sk_fail(err, "to drive a bone, name its mesh and 'position', 'rotation' or 'scale'");
}

SkSocket sk_socket_read(const SkScene *scene, const SkList *list, SkError *err)
{
    if (!sk_list_count(list))
        return (SkSocket){0};
    const SkCell *cells = list->items[0].cells;
    int count = list->items[0].count;
    SkSocket socket = {.object = cells[OBJECT_COLUMN].object};
    const SkProperty *row = &properties[SK_CURVE_DRIVES];
    socket.component = sk_entry_get(row, list->items, COMPONENT_COLUMN).integer - 1;
    if (count > BONE_COLUMN && cells[BONE_COLUMN].kind == SK_CELL_TEXT && *cells[BONE_COLUMN].text)
        socket.bone = cells[BONE_COLUMN].text;
    const SkTarget *target = sk_scene_target(scene, socket.object);
    const char *name = sk_entry_get(row, list->items, PARAMETER_COLUMN).text;
    socket.row = target ? sk_target_find_property(target, name ? name : "", err) : NULL;
    if (socket.row && !check_socket_row(target, &socket, err))
        socket.row = NULL;
    return socket;
}

SkTuple sk_socket_tuple(const SkSocket *socket)
{
    return (SkTuple){.cells = {{.kind = SK_CELL_OBJECT, .object = socket->object},
                               {.kind = SK_CELL_TEXT, .text = socket->row->name},
                               {.kind = SK_CELL_NUMBER, .number = socket->component + 1},
                               {.kind = SK_CELL_TEXT, .text = socket->bone}},
                     .count = socket->bone ? BONE_COLUMN + 1 : BONE_COLUMN};
}

/* Changes. */

static int channels_of(const SkCurveObject *curve)
{
    return curve->keys && curve->keys->count ? sk_key_channels(&curve->keys->items[0]) : 1;
}

static bool feeds(const SkScene *scene, const SkCurveObject *curve, const SkSocket *input)
{
    if (!sk_list_count(curve->drives) ||
        !sk_id_equal(curve->drives->items[0].cells[OBJECT_COLUMN].object, input->object))
        return false;
    SkSocket output = sk_socket_read(scene, curve->drives, NULL);
    return output.row && output.row == input->row && !output.bone &&
           input->component >= output.component &&
           input->component < output.component + channels_of(curve);
}

/* Follows the inputs back from `changed`, which stands for the curve `id`. */
static bool check_no_cycle(const SkScene *scene, SkId id, const SkCurveObject *changed,
                           SkError *err)
{
    if (!sk_list_count(changed->input) || !sk_list_count(changed->drives))
        return true;
    SK_ARRAY(const SkCurveObject *) reached = {0};
    bool *is_reached = SK_NEW(bool, sk_scene_slot_count(scene));
    is_reached[id.index] = true;
    SK_PUSH(&reached, changed);
    bool ok = true;
    for (size_t i = 0; ok && i < reached.count; i++) {
        SkSocket input = sk_socket_read(scene, reached.items[i]->input, NULL);
        if (feeds(scene, changed, &input))
            ok = sk_fail(err, "a cycle of curves: '%s' of '%s' would depend on itself",
                         input.row->name, sk_scene_name(scene, input.object));
        for (SkId other = sk_scene_first_of(scene, &sk_curve_target); !sk_id_is_none(other);
             other = sk_scene_next_sibling(scene, other)) {
            const SkCurveObject *curve = sk_scene_data(scene, other, &sk_curve_target);
            if (is_reached[other.index] || !curve->input || !feeds(scene, curve, &input))
                continue;
            is_reached[other.index] = true;
            SK_PUSH(&reached, curve);
        }
    }
    free(is_reached);
    SK_RELEASE(&reached);
    return ok;
}

static bool check_change(const SkScene *scene, SkId id, const SkProperty *row, SkValue value,
                         SkError *err)
{
    if (row->type != SK_TYPE_LIST)
        return true;
    if (row->is_single) {
        /* What is wrong with a part is only warned of, since its prefab may have changed. */
        SkSocket socket = sk_socket_read(scene, value.list, err);
        if (!socket.row && sk_scene_has(scene, socket.object) &&
            sk_id_is_none(sk_part_instance(scene, socket.object)))
            return false;
    }
    SkCurveObject changed = *(const SkCurveObject *)sk_scene_data(scene, id, &sk_curve_target);
    sk_property_write(row, &changed, value);
    SkSocket output = sk_socket_read(scene, changed.drives, NULL);
    if (output.row && output.component + channels_of(&changed) > sk_property_components(output.row))
        return sk_fail(err, "the curve's %d channels do not fit '%s' from its component %d",
                       channels_of(&changed), output.row->name, output.component + 1);
    return check_no_cycle(scene, id, &changed, err);
}

static SkId owner(const void *data)
{
    const SkList *drives = ((const SkCurveObject *)data)->drives;
    return sk_list_count(drives) ? drives->items[0].cells[OBJECT_COLUMN].object : SK_NO_ID;
}

const SkTarget sk_curve_target = {
    .name = "curve",
    .label = "Curve",
    .help = "Keys that drive a number of another object, over time or from another number.",
    .size = sizeof(SkCurveObject),
    .properties = properties,
    .property_count = SK_COUNT(properties),
    .check_change = check_change,
    .owner = owner,
};
