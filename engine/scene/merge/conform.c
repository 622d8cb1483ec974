/* Edits a scene until it is like another, so that a merge can be one undo step. */
#include "scene/merge/merger.h"

#include "scene/prefab.h"

static bool is_part(const SkScene *scene, SkId id)
{
    return !sk_id_is_none(sk_part_instance(scene, id));
}

/* The author's objects, in the order of an export. */
static SkIdList list_objects(const SkScene *scene)
{
    SkIdList ids = {0};
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        if (!is_part(scene, id))
            SK_PUSH(&ids, id);
    }
    return ids;
}

static bool stays(const SkScene *scene, SkId id, const SkScene *model)
{
    SkId twin = sk_scene_find_key(model, sk_scene_key(scene, id));
    return !sk_id_is_none(twin) && sk_scene_target(model, twin) == sk_scene_target(scene, id);
}

static bool loses_parent(const SkScene *scene, SkId id, const SkScene *model)
{
    SkId parent = sk_scene_parent(scene, id);
    SkId owner = is_part(scene, parent) ? sk_part_instance(scene, parent) : parent;
    return !sk_id_is_none(owner) && !stays(scene, owner, model);
}

/* What stays is first taken out from under what goes. */
static bool delete_the_rest(SkScene *scene, const SkScene *model, SkError *err)
{
    SkIdList ids = list_objects(scene);
    bool ok = true;
    for (size_t i = 0; ok && i < ids.count; i++) {
        if (stays(scene, ids.items[i], model) && loses_parent(scene, ids.items[i], model))
            ok = sk_scene_move(scene, ids.items[i], sk_scene_end_of(scene, SK_NO_ID), err);
    }
    for (size_t i = 0; ok && i < ids.count; i++) {
        if (sk_scene_has(scene, ids.items[i]) && !stays(scene, ids.items[i], model))
            ok = sk_scene_delete(scene, ids.items[i], err);
    }
    SK_RELEASE(&ids);
    return ok;
}

static SkId counterpart(SkScene *scene, const SkScene *model, SkId id)
{
    const char *key = sk_merge_key_of(model, id);
    return key ? sk_scene_reach_key(scene, key) : SK_NO_ID;
}

/* None for the first of the author's, whatever parts come before it. */
static SkId previous_own(const SkScene *scene, SkId id)
{
    SkId previous = sk_scene_previous_sibling(scene, id);
    return is_part(scene, previous) ? SK_NO_ID : previous;
}

/* The original's parent and earlier siblings are in place already, so no move makes a cycle. */
static SkId put_in_place(SkScene *scene, const SkScene *model, SkId original, SkError *err)
{
    const SkTarget *target = sk_scene_target(model, original);
    SkId parent = counterpart(scene, model, sk_scene_parent(model, original));
    SkId id = counterpart(scene, model, original);
    if (sk_id_is_none(id))
        id = sk_scene_add(scene, target, sk_scene_key(model, original), parent, err);
    if (sk_id_is_none(id) || !(target->is_node || target->is_stack))
        return id;
    SkPlace place = {parent, counterpart(scene, model, previous_own(model, original))};
    bool is_there = sk_id_equal(sk_scene_parent(scene, id), place.parent) &&
                    sk_id_equal(previous_own(scene, id), place.previous);
    return is_there || sk_scene_move(scene, id, place, err) ? id : SK_NO_ID;
}

static bool copy_list(SkScene *scene, SkId id, const SkProperty *row, const SkScene *model,
                      const SkList *original, SkError *err)
{
    SkList list = {0}; /* Borrows the entries' text. */
    for (size_t i = 0; i < sk_list_count(original); i++) {
        SkTuple entry = original->items[i];
        for (SkCell *cell = entry.cells; cell < entry.cells + entry.count; cell++) {
            if (cell->kind == SK_CELL_OBJECT)
                cell->object = counterpart(scene, model, cell->object);
        }
        SK_PUSH(&list, entry);
    }
    bool ok = sk_scene_set(scene, id, row, (SkValue){.list = &list}, err);
    SK_RELEASE(&list);
    return ok;
}

/* Copies either the rows that can refer to objects, or the others. */
static bool copy_values(SkScene *scene, const SkScene *model, SkId original, bool references,
                        SkError *err)
{
    SkId id = counterpart(scene, model, original);
    const SkTarget *target = sk_scene_target(model, original);
    bool ok = true;
    for (size_t i = 0; ok && i < sk_target_property_count(target); i++) {
        const SkProperty *row = sk_target_property(target, i);
        SkValue value = sk_scene_get(model, original, row);
        if (sk_merge_can_refer(row) != references || sk_property_is(row, SK_ROW_PARENT) ||
            sk_merge_same_value(row, scene, sk_scene_get(scene, id, row), model, value))
            continue;
        if (row->type == SK_TYPE_OBJECT)
            value.object = counterpart(scene, model, value.object);
        ok = row->type == SK_TYPE_LIST ? copy_list(scene, id, row, model, value.list, err)
                                       : sk_scene_set(scene, id, row, value, err);
    }
    return ok;
}

bool sk_scene_conform(SkScene *scene, const SkScene *model, SkError *err)
{
    SkIdList originals = list_objects(model);
    bool ok = delete_the_rest(scene, model, err);
    for (size_t i = 0; ok && i < originals.count; i++)
        ok = !sk_id_is_none(put_in_place(scene, model, originals.items[i], err)) &&
             copy_values(scene, model, originals.items[i], false, err);
    for (size_t i = 0; ok && i < originals.count; i++)
        ok = copy_values(scene, model, originals.items[i], true, err);
    SK_RELEASE(&originals);
    return ok;
}
