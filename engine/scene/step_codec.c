/* The bytes are the label, then records, then END_OF_STEP. Each starts with its kind and the
 * object's key; an empty key is none.
 *
 *     create  target, parent, previous sibling
 *     delete
 *     set     parameter, tuple count, tuples (a count of cells, each a kind and its value)
 *     move    parent, previous sibling
 *     patch   path, width, height, sample size, blank, tile, the bytes before, the bytes after
 *
 * The values of SkChangeKind and SkCellKind are stored, so they never change. Earlier values are
 * not: replaying finds them in the scene. A patch's are, as its file may have been saved since. */
#include "scene/step_codec.h"

#include "core/bytes.h"
#include "scene/store.h"
#include "scene/targets/instance.h"

enum {
    END_OF_STEP = 0xFF
};

static void put_place(const SkScene *scene, SkPlace place, SkText *out)
{
    sk_put_string(out, sk_scene_key(scene, place.parent));
    sk_put_string(out, sk_scene_key(scene, place.previous));
}

static void put_tuple(const SkScene *scene, const SkTuple *tuple, SkText *out)
{
    sk_put_u8(out, (uint8_t)tuple->count);
    for (const SkCell *cell = tuple->cells; cell < tuple->cells + tuple->count; cell++) {
        sk_put_u8(out, (uint8_t)cell->kind);
        if (cell->kind == SK_CELL_BOOL)
            sk_put_u8(out, cell->flag);
        else if (cell->kind == SK_CELL_NUMBER)
            sk_put_float(out, (float)cell->number);
        else if (cell->kind == SK_CELL_TEXT)
            sk_put_string(out, cell->text);
        else if (cell->kind == SK_CELL_OBJECT)
            sk_put_string(out, sk_scene_key(scene, cell->object));
    }
}

static void put_value(const SkScene *scene, const SkProperty *property, SkValue value, SkText *out)
{
    sk_put_string(out, property->name);
    if (property->type == SK_TYPE_LIST) {
        sk_put_u32(out, (uint32_t)sk_list_count(value.list));
        for (size_t i = 0; i < sk_list_count(value.list); i++)
            put_tuple(scene, &value.list->items[i], out);
        return;
    }
    SkTuple tuple;
    sk_value_to_tuple(property, value, &tuple);
    sk_put_u32(out, 1);
    put_tuple(scene, &tuple, out);
}

static void put_patch(const SkScene *scene, const SkPatch *patch, SkText *out)
{
    const SkBuffer *buffer = sk_scene_buffer(scene, patch->buffer);
    sk_put_string(out, buffer->path);
    sk_put_u32(out, buffer->shape.width);
    sk_put_u32(out, buffer->shape.height);
    sk_put_u32(out, buffer->shape.sample_size);
    sk_put_u32(out, buffer->shape.blank);
    sk_put_u32(out, patch->tile);
    sk_text_add_bytes(out, patch->before, patch->length);
    sk_text_add_bytes(out, patch->after, patch->length);
}

static void put_change(const SkScene *scene, const SkChange *change, SkText *out)
{
    sk_put_u8(out, (uint8_t)change->kind);
    sk_put_string(out, sk_scene_key(scene, change->object));
    if (change->kind == SK_CHANGE_CREATE)
        sk_put_string(out, sk_scene_target(scene, change->object)->name);
    if (change->kind == SK_CHANGE_CREATE || change->kind == SK_CHANGE_MOVE)
        put_place(scene, change->to, out);
    if (change->kind == SK_CHANGE_SET)
        put_value(scene, change->property, change->after, out);
    if (change->kind == SK_CHANGE_PATCH)
        put_patch(scene, &change->patch, out);
}

/* An undone delete brings its object back with values that are in no change. */
static void put_all_values(const SkScene *scene, SkId id, SkText *out)
{
    const SkTarget *target = sk_scene_target(scene, id);
    for (size_t i = 0; sk_scene_has(scene, id) && i < sk_target_property_count(target); i++) {
        const SkProperty *property = sk_target_property(target, i);
        if (sk_property_is(property, SK_ROW_PARENT) || sk_scene_is_default(scene, id, property))
            continue;
        put_change(scene,
                   &(SkChange){.kind = SK_CHANGE_SET,
                               .object = id,
                               .property = property,
                               .after = sk_scene_get_written(scene, id, property)},
                   out);
    }
}

/* A mark on an instance covers its parts. */
static bool is_covered(const SkScene *scene, SkId id, const bool *is_marked)
{
    return sk_scene_can_name(scene, id) &&
           (is_marked[id.index] || is_marked[sk_part_instance(scene, id).index]);
}

static bool refers_to_any(const SkScene *scene, const SkProperty *property, SkValue value,
                          const bool *is_marked)
{
    if (property->type == SK_TYPE_OBJECT)
        return is_covered(scene, value.object, is_marked);
    for (size_t i = 0; property->type == SK_TYPE_LIST && i < sk_list_count(value.list); i++) {
        const SkTuple *entry = &value.list->items[i];
        for (const SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
            if (cell->kind == SK_CELL_OBJECT && is_covered(scene, cell->object, is_marked))
                return true;
        }
    }
    return false;
}

/* It also mends the references to that object, which a scene saved meanwhile does not have. */
static void put_references(const SkScene *scene, const bool *is_back, SkText *out)
{
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        const SkTarget *target = sk_scene_target(scene, id);
        for (size_t i = 0; i < target->property_count; i++) {
            const SkProperty *property = &target->properties[i];
            if (property->type != SK_TYPE_OBJECT && property->type != SK_TYPE_LIST)
                continue;
            SkValue value = sk_scene_get_written(scene, id, property);
            if (refers_to_any(scene, property, value, is_back) &&
                sk_id_is_none(sk_part_instance(scene, id)))
                put_change(
                    scene,
                    &(SkChange){
                        .kind = SK_CHANGE_SET, .object = id, .property = property, .after = value},
                    out);
        }
    }
}

void sk_step_encode(const SkScene *scene, const SkStep *step, SkStepEvent event, SkText *out)
{
    sk_put_string(out, step->label);
    for (size_t i = 0; i < step->changes.count; i++) {
        SkChange change = sk_step_change(step, event, i);
        put_change(scene, &change, out);
    }
    bool *is_back = NULL; /* By slot. */
    for (size_t i = 0; event == SK_STEP_UNDONE && i < step->changes.count; i++) {
        const SkChange *change = &step->changes.items[i];
        bool brings_parts =
            change->kind == SK_CHANGE_SET && change->property == sk_instance_prefab_row();
        if (change->kind != SK_CHANGE_DELETE && !brings_parts)
            continue;
        is_back = is_back ? is_back : SK_NEW(bool, sk_scene_slot_count(scene));
        is_back[change->object.index] = true;
        if (!brings_parts)
            put_all_values(scene, change->object, out);
    }
    if (is_back)
        put_references(scene, is_back, out);
    free(is_back);
    sk_put_u8(out, END_OF_STEP);
}

static SkPlace take_place(SkScene *scene, SkReader *reader)
{
    SkPlace place = {.parent = sk_scene_reach_key(scene, sk_take_string(reader))};
    const char *previous = sk_take_string(reader);
    /* After a part is first among the author's nodes, wherever that part is now. */
    if (!strchr(previous, '/'))
        place.previous = sk_scene_find_key(scene, previous);
    return place;
}

static SkTuple take_tuple(SkScene *scene, SkReader *reader)
{
    SkTuple tuple = {.count = sk_take_u8(reader)};
    if (tuple.count > SK_MAX_CELLS) {
        reader->failed = true;
        tuple.count = 0;
    }
    for (SkCell *cell = tuple.cells; cell < tuple.cells + tuple.count; cell++) {
        uint8_t kind = sk_take_u8(reader);
        reader->failed |= kind > SK_CELL_OBJECT;
        cell->kind = reader->failed ? SK_CELL_NIL : kind;
        if (cell->kind == SK_CELL_BOOL)
            cell->flag = sk_take_u8(reader) != 0;
        else if (cell->kind == SK_CELL_NUMBER)
            cell->number = sk_take_float(reader);
        else if (cell->kind == SK_CELL_TEXT)
            cell->text = sk_take_string(reader);
        else if (cell->kind == SK_CELL_OBJECT)
            cell->object = sk_scene_reach_key(scene, sk_take_string(reader));
    }
    return tuple;
}

static bool replay_set(SkScene *scene, SkId id, SkReader *reader, SkError *err)
{
    const SkProperty *property =
        sk_target_find_property(sk_scene_target(scene, id), sk_take_string(reader), err);
    if (!property)
        return false;
    uint32_t count = sk_take_u32(reader);
    if (property->type != SK_TYPE_LIST) {
        SkTuple tuple = take_tuple(scene, reader);
        return sk_scene_set_tuple(scene, id, property, &tuple, err);
    }
    SkList list = {0}; /* Borrows the reader's text. */
    for (uint32_t i = 0; i < count && i < SK_MAX_LIST_LENGTH && !reader->failed; i++)
        SK_PUSH(&list, take_tuple(scene, reader));
    bool ok = sk_scene_set(scene, id, property, (SkValue){.list = &list}, err);
    SK_RELEASE(&list);
    return ok;
}

static bool replay_create(SkScene *scene, const char *key, SkReader *reader, SkError *err)
{
    const SkTarget *target = sk_target_find(sk_take_string(reader), err);
    if (!target)
        return false;
    SkPlace place = take_place(scene, reader);
    SkId id = sk_scene_add(scene, target, key, place.parent, err);
    return !sk_id_is_none(id) && sk_scene_move(scene, id, place, err);
}

static bool take_patch(SkScene *scene, SkReader *reader, SkPatch *patch, SkError *err)
{
    const char *path = sk_take_string(reader);
    SkBufferShape shape;
    shape.width = sk_take_u32(reader);
    shape.height = sk_take_u32(reader);
    shape.sample_size = sk_take_u32(reader);
    shape.blank = sk_take_u32(reader);
    if (!sk_scene_open_buffer(scene, path, shape, &patch->buffer, err))
        return false;
    const SkBuffer *buffer = sk_scene_buffer(scene, patch->buffer);
    patch->tile = sk_take_u32(reader);
    patch->length = sk_buffer_tile_length(buffer);
    patch->before = sk_take_bytes(reader, patch->length);
    patch->after = sk_take_bytes(reader, patch->length);
    return (!reader->failed && patch->tile < buffer->tile_count) ||
           sk_fail(err, "the edit of '%s' is damaged", path);
}

static bool replay_record(SkScene *scene, uint8_t kind, SkReader *reader, SkError *err)
{
    const char *key = sk_take_string(reader);
    if (kind == SK_CHANGE_CREATE)
        return replay_create(scene, key, reader, err);
    SkId id = sk_scene_find_key(scene, key);
    if (sk_id_is_none(id))
        return sk_fail(err, "the edit names '%s', which the scene does not have", key);
    if (kind == SK_CHANGE_DELETE)
        return sk_scene_delete(scene, id, err);
    if (kind == SK_CHANGE_SET)
        return replay_set(scene, id, reader, err);
    if (kind == SK_CHANGE_MOVE)
        return sk_scene_move(scene, id, take_place(scene, reader), err);
    SkPatch patch;
    if (kind == SK_CHANGE_PATCH)
        return take_patch(scene, reader, &patch, err) && sk_scene_patch(scene, id, patch, err);
    return sk_fail(err, "the edit has a change of the unknown kind %d", kind);
}

bool sk_step_replay(SkHistory *history, const void *bytes, size_t length, SkError *err)
{
    SkReader reader = sk_reader(bytes, length);
    sk_history_begin(history, sk_take_string(&reader));
    if (reader.left == sizeof(uint8_t)) /* Nothing but its end: it was insisted on. */
        sk_history_insist(history);
    SkScene *scene = sk_history_scene(history);
    scene->is_following_journal = true;
    bool ok = true;
    while (ok && !reader.failed) {
        uint8_t kind = sk_take_u8(&reader);
        if (kind == END_OF_STEP)
            break;
        ok = replay_record(scene, kind, &reader, err);
    }
    scene->is_following_journal = false;
    if (reader.failed || (ok && reader.left))
        ok = sk_fail(err, "the edit is cut short or damaged");
    if (ok)
        sk_history_commit(history);
    else
        sk_history_cancel(history);
    return ok;
}

void sk_buffers_encode(const SkScene *scene, SkText *out)
{
    for (uint32_t index = 0; index < sk_scene_buffer_count(scene); index++) {
        const SkBuffer *buffer = sk_scene_buffer(scene, index);
        for (uint32_t tile = 0; tile < buffer->tile_count; tile++) {
            const uint8_t *bytes = buffer->tiles[tile].bytes;
            if (buffer->tiles[tile].revision > buffer->saved_revision)
                put_patch(scene,
                          &(SkPatch){index, tile, sk_buffer_tile_length(buffer), bytes, bytes},
                          out);
        }
    }
}

bool sk_buffers_restore(SkScene *scene, const void *bytes, size_t length, SkError *err)
{
    for (SkReader reader = sk_reader(bytes, length); reader.left;) {
        SkPatch patch;
        if (!take_patch(scene, &reader, &patch, err))
            return false;
        sk_buffer_write(scene->buffers.items[patch.buffer], patch.tile, patch.after);
    }
    return true;
}
