/* The author's changes: each is checked whole, then made. */
#include "scene/store.h"

#include "scene/list.h"
#include "scene/targets/instance.h"

#include <inttypes.h>
#include <stdio.h>

static SkSlot *editable(const SkScene *scene, SkId id, SkError *err)
{
    SkSlot *slot = sk_slot_live(scene, id);
    if (!slot)
        sk_fail(err, "the object has been deleted");
    return slot;
}

static bool check_is_authors(const SkScene *scene, SkId id, const char *verb, SkError *err)
{
    const SkSlot *slot = editable(scene, id, err);
    if (slot && slot->instance)
        return sk_fail(err,
                       "'%s' is part of a prefab: to %s it, open the prefab or unpack this copy",
                       sk_scene_name(scene, id), verb);
    return slot != NULL;
}

/* Whether `height` levels of nodes fit under the parent. */
static bool check_parent(const SkScene *scene, SkId parent, int height, SkError *err)
{
    if (sk_id_is_none(parent))
        return true;
    if (!sk_scene_has(scene, parent))
        return sk_fail(err, "the parent has been deleted");
    if (!sk_scene_node(scene, parent))
        return sk_fail(err, "a parent must be a node, and the %s '%s' is none",
                       sk_scene_target(scene, parent)->name, sk_scene_name(scene, parent));
    if (sk_scene_depth(scene, parent) + height > SK_MAX_DEPTH)
        return sk_fail(err, "this parent would pass the limit of 1,000 levels of depth");
    return true;
}

static bool check_add(const SkScene *scene, const SkTarget *target, const char *key, SkId parent,
                      SkError *err)
{
    if ((target->is_node ? scene->node_count : scene->other_count) >= SK_MAX_OBJECTS)
        return sk_fail(err, "the scene is at its limit of 1,000,000 %s",
                       target->is_node ? "nodes" : "objects that are not nodes");
    if (key && !(scene->first_own_slot ? sk_inner_key_is_valid(key) : sk_key_is_valid(key)))
        return sk_fail(err, "'%s' cannot be a key", key);
    if (!sk_id_is_none(sk_scene_find_key(scene, key)))
        return sk_fail(err, "the key '%s' is taken", key);
    return check_parent(scene, parent, 1, err);
}

SkId sk_scene_add(SkScene *scene, const SkTarget *target, const char *key, SkId parent,
                  SkError *err)
{
    parent = target->is_node ? parent : SK_NO_ID;
    if (!check_add(scene, target, key, parent, err))
        return SK_NO_ID;
    char random_key[SK_MAX_KEY_LENGTH];
    while (!key) {
        (void)snprintf(random_key, sizeof random_key, "%s_%012" PRIx64, target->name,
                       sk_random_next(&scene->key_random) >> 16);
        key = sk_name_map_get(&scene->keys, random_key, NULL) ? NULL : random_key;
    }
    SkId id = sk_slot_make(scene, target, key);
    uint32_t last = scene->slots.items[sk_slot_above(target, parent)].last_child;
    sk_scene_make(scene, (SkChange){.kind = SK_CHANGE_CREATE,
                                    .object = id,
                                    .to = {parent, sk_slot_id(scene, last)}});
    return id;
}

bool sk_scene_delete(SkScene *scene, SkId id, SkError *err)
{
    if (!check_is_authors(scene, id, "delete", err))
        return false;
    /* Depth first and backwards, so each is a leaf when it goes. Parts go with their instance. */
    SkIdList doomed = {0};
    for (SkId below = id; !sk_id_is_none(below); below = sk_scene_walk(scene, below, id)) {
        if (!scene->slots.items[below.index].instance)
            SK_PUSH(&doomed, below);
    }
    for (size_t i = doomed.count; i-- > 0;)
        sk_scene_make(scene, (SkChange){.kind = SK_CHANGE_DELETE, .object = doomed.items[i]});
    SK_RELEASE(&doomed);
    return true;
}

static bool check_new_parent(const SkScene *scene, SkId id, SkId parent, SkError *err)
{
    const char *name = sk_scene_name(scene, id);
    if (!sk_scene_node(scene, id))
        return sk_id_is_none(parent) || sk_fail(err, "'%s' is no node, so it has no parent", name);
    if (sk_id_equal(id, parent))
        return sk_fail(err, "'%s' cannot be its own parent", name);
    if (sk_scene_is_ancestor(scene, id, parent))
        return sk_fail(err, "a parent cycle: '%s' cannot be the parent of its ancestor '%s'",
                       sk_scene_name(scene, parent), name);
    bool goes_deeper = sk_scene_depth(scene, parent) >= sk_scene_depth(scene, id);
    return check_parent(scene, parent, goes_deeper ? sk_tree_height(scene, id) : 0, err);
}

bool sk_scene_move(SkScene *scene, SkId id, SkPlace place, SkError *err)
{
    if (!check_is_authors(scene, id, "move", err) ||
        !check_new_parent(scene, id, place.parent, err))
        return false;
    const SkSlot *previous = sk_slot_live(scene, place.previous);
    uint32_t above = sk_slot_above(sk_scene_target(scene, id), place.parent);
    if (!sk_id_is_none(place.previous) && (!previous || previous->parent != above))
        return sk_fail(err, "'%s' can follow only one of its siblings", sk_scene_name(scene, id));

    SkPlace now = sk_scene_place(scene, id);
    bool stays = sk_id_equal(now.parent, place.parent) &&
                 (sk_id_equal(now.previous, place.previous) || sk_id_equal(id, place.previous));
    if (!stays)
        sk_scene_make(scene, (SkChange){.kind = SK_CHANGE_MOVE, .object = id, .to = place});
    return true;
}

/* A deleted object may stay in a list, for an undo to mend; a part may be a stand-in. */
static bool check_columns(const SkScene *scene, const SkProperty *row, const SkList *list,
                          SkError *err)
{
    for (size_t i = 0; i < row->column_count; i++) {
        const SkProperty *column = &row->columns[i];
        for (size_t at = 0; column->refers_to && at < sk_list_count(list); at++) {
            const SkSlot *other =
                sk_slot_live(scene, sk_entry_get(row, &list->items[at], i).object);
            if (other && !other->is_stand_in && !sk_equal(other->target->name, column->refers_to))
                return sk_fail(err, "'%s' needs a handle of the target '%s', not the %s '%s'",
                               row->name, column->refers_to, other->target->name, other->key);
        }
    }
    return true;
}

bool sk_scene_check_value(const SkScene *scene, const SkProperty *property, SkValue value,
                          SkError *err)
{
    if (property->columns)
        return sk_value_check(property, value, err) &&
               check_columns(scene, property, value.list, err);
    if (property->type != SK_TYPE_OBJECT || sk_id_is_none(value.object))
        return sk_value_check(property, value, err);
    const SkSlot *other = sk_slot_live(scene, value.object);
    if (!other)
        return sk_fail(err, "'%s' cannot be an object that has been deleted", property->name);
    /* What was written down may name a part that is missing now; a new edit may not. */
    if (other->is_stand_in && (!scene->has_history || scene->is_following_journal))
        return true;
    if (property->refers_to ? sk_equal(property->refers_to, other->target->name)
                            : other->target->is_node)
        return true;
    return sk_fail(err, "'%s' needs a %s, not the %s '%s'", property->name,
                   property->refers_to ? property->refers_to : "node", other->target->name,
                   sk_scene_name(scene, value.object));
}

/* The value has been checked by itself. */
static bool set_checked(SkScene *scene, SkId id, const SkProperty *property, SkValue value,
                        SkError *err)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    if (slot->target->check_change && !slot->target->check_change(scene, id, property, value, err))
        return false;
    if (property == sk_instance_prefab_row() && value.text && *value.text &&
        scene->prefabs.allows && !scene->prefabs.allows(scene->prefabs.user, value.text, err))
        return false;
    if (sk_property_is(property, SK_ROW_PARENT))
        return sk_id_equal(sk_scene_parent(scene, id), value.object) ||
               sk_scene_move(scene, id, sk_scene_end_of(scene, value.object), err);
    if (slot->instance)
        return sk_override_write(scene, id, property, value, err);
    /* Naming an object as it is named already is no change. */
    if (sk_property_is(property, SK_ROW_NAME) && scene->has_history &&
        sk_equal(value.text, sk_scene_name(scene, id)))
        return true;

    sk_slot_note_line(scene, id, property);
    sk_scene_make(
        scene,
        (SkChange){.kind = SK_CHANGE_SET, .object = id, .property = property, .after = value});
    return true;
}

static bool set_list(SkScene *scene, SkId id, const SkProperty *property, const SkList *list,
                     SkError *err)
{
    if (property->is_single && sk_list_count(list) > 1)
        return sk_fail(err, "'%s' holds only one entry", property->name);
    SkList sorted = {0}; /* Borrows the entries' text. */
    for (size_t i = 0; i < sk_list_count(list); i++)
        SK_PUSH(&sorted, list->items[i]);
    sk_list_sort(property, &sorted);
    bool ok = true;
    for (size_t i = 1; ok && property->check_pair && i < sorted.count; i++)
        ok = property->check_pair(&sorted.items[i - 1], &sorted.items[i], err);
    ok = ok &&
         set_checked(scene, id, property, (SkValue){.list = sorted.count ? &sorted : NULL}, err);
    SK_RELEASE(&sorted);
    return ok;
}

bool sk_scene_set(SkScene *scene, SkId id, const SkProperty *property, SkValue value, SkError *err)
{
    if (!editable(scene, id, err) || !sk_scene_check_value(scene, property, value, err))
        return false;
    if (property->is_single || property->is_sorted || property->check_pair)
        return set_list(scene, id, property, value.list, err);
    return set_checked(scene, id, property, value, err);
}

bool sk_scene_set_named(SkScene *scene, SkId id, const char *name, SkValue value, SkError *err)
{
    const SkSlot *slot = editable(scene, id, err);
    const SkProperty *property = slot ? sk_target_find_property(slot->target, name, err) : NULL;
    return property && sk_scene_set(scene, id, property, value, err);
}

static bool insert_entry(const SkProperty *property, SkList *list, const SkTuple *entry,
                         SkError *err)
{
    size_t place = sk_list_place(property, list, entry);
    if (property->check_pair &&
        ((place > 0 && !property->check_pair(&list->items[place - 1], entry, err)) ||
         (place < list->count && !property->check_pair(entry, &list->items[place], err))))
        return false;
    sk_list_add(list, entry);
    sk_list_move_last(list, place);
    return true;
}

static bool add_entry(SkScene *scene, SkId id, const SkProperty *property, const SkTuple *entry,
                      SkError *err)
{
    const SkSlot *slot = editable(scene, id, err);
    SkList added = {.items = (SkTuple *)entry, .count = 1};
    if (!slot || !sk_scene_check_value(scene, property, (SkValue){.list = &added}, err))
        return false;
    if (property->is_single)
        return sk_scene_set(scene, id, property, (SkValue){.list = &added}, err);
    SkList *list = (SkList *)sk_property_read(property, slot->data).list;
    if (sk_list_count(list) >= SK_MAX_LIST_LENGTH)
        return sk_fail(err, "'%s' is at its limit of 100,000 entries", property->name);

    /* While a file loads nobody wants the list as it was, so a long one need not be copied for
     * each entry. */
    if (list && !scene->listeners.count && !slot->instance) {
        if (!insert_entry(property, list, entry, err))
            return false;
        if (sk_is_authors_instance(scene, id))
            sk_override_apply(scene, id, entry, NULL);
        return true;
    }
    SkList longer = {0}; /* Borrows the entries' text. */
    for (size_t i = 0; i < sk_list_count(list); i++)
        SK_PUSH(&longer, list->items[i]);
    SK_PUSH(&longer, *entry);
    bool ok = sk_scene_set(scene, id, property, (SkValue){.list = &longer}, err);
    SK_RELEASE(&longer);
    return ok;
}

bool sk_scene_set_tuple(SkScene *scene, SkId id, const SkProperty *property, const SkTuple *tuple,
                        SkError *err)
{
    if (property->type == SK_TYPE_LIST)
        return tuple->count ? add_entry(scene, id, property, tuple, err)
                            : sk_scene_set(scene, id, property, (SkValue){.list = NULL}, err);
    SkParsedValue parsed;
    return sk_value_from_tuple(property, tuple, &parsed, err) &&
           sk_scene_set(scene, id, property, parsed.value, err);
}
