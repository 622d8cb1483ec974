/* Makes changes that have been checked, or that a history or a mirror repeats. */
#include "scene/store.h"

#include "scene/targets/instance.h"

void sk_scene_listen(SkScene *scene, SkChangeFn *listener, void *user)
{
    SK_PUSH(&scene->listeners, (SkListener){listener, user});
}

void sk_scene_unlisten(SkScene *scene, SkChangeFn *listener, void *user)
{
    for (size_t i = 0; i < scene->listeners.count; i++) {
        if (scene->listeners.items[i].hear == listener && scene->listeners.items[i].user == user) {
            SK_REMOVE(&scene->listeners, i);
            return;
        }
    }
}

void sk_scene_notify(SkScene *scene, const SkChange *change)
{
    if (scene->names)
        sk_name_index_follow(scene, change);
    for (size_t i = 0; i < scene->listeners.count; i++)
        scene->listeners.items[i].hear(scene, change, scene->listeners.items[i].user);
}

static size_t *count_for(SkScene *scene, const SkSlot *slot)
{
    return slot->target->is_node ? &scene->node_count : &scene->other_count;
}

static void perform_create(SkScene *scene, SkSlot *slot, SkChange *change)
{
    slot->is_live = true;
    slot->stamp = ++scene->clock;
    ++*count_for(scene, slot);
    sk_name_map_put(&scene->keys, slot->key, change->object.index);
    sk_tree_link(scene, change->object, change->to);
    sk_scene_notify(scene, change);
}

static void perform_delete(SkScene *scene, SkSlot *slot, SkChange *change)
{
    change->from = sk_scene_place(scene, change->object);
    sk_tree_unlink(scene, change->object);
    slot->is_live = false;
    slot->stamp = ++scene->clock;
    --*count_for(scene, slot);
    sk_scene_notify(scene, change);
}

static void perform_move(SkScene *scene, SkChange *change)
{
    change->from = sk_scene_place(scene, change->object);
    sk_tree_unlink(scene, change->object);
    sk_tree_link(scene, change->object, change->to);
    sk_scene_notify(scene, change);
}

static void perform_set(SkScene *scene, SkSlot *slot, SkChange *change)
{
    const SkProperty *property = change->property;
    change->before = sk_property_read(property, slot->data);
    /* A script may set the same text in every step, and that should allocate nothing. */
    if (sk_value_equal(property, change->before, change->after))
        return;
    change->after = sk_value_copy(property, change->after);
    if (sk_value_equal(property, change->before, change->after)) { /* Copying tidies a value. */
        sk_value_release(property, change->after);
        return;
    }
    sk_property_write(property, slot->data, change->after);
    sk_scene_notify(scene, change);
    /* A clone has no source: it hears of its parts from the scene that it mirrors. */
    if (scene->prefabs.find && sk_is_authors_instance(scene, change->object)) {
        if (property == sk_instance_prefab_row())
            sk_instance_fill(scene, change->object);
        else if (property == sk_instance_overrides_row())
            sk_overrides_follow(scene, change->object, change->before.list);
    }
    sk_value_release(property, change->before);
}

void sk_scene_perform(SkScene *scene, SkChange change)
{
    SkSlot *slot = &scene->slots.items[change.object.index];
    switch (change.kind) {
    case SK_CHANGE_CREATE:
        perform_create(scene, slot, &change);
        break;
    case SK_CHANGE_DELETE:
        perform_delete(scene, slot, &change);
        break;
    case SK_CHANGE_SET:
        perform_set(scene, slot, &change);
        break;
    case SK_CHANGE_MOVE:
        perform_move(scene, &change);
        break;
    case SK_CHANGE_PATCH:
        sk_buffer_write(scene->buffers.items[change.patch.buffer], change.patch.tile,
                        change.patch.after);
        sk_scene_notify(scene, &change);
        break;
    case SK_CHANGE_KEY:
        sk_scene_notify(scene, &change);
        break;
    }
}

/* A step may name parts that a prefab's new version has moved or dropped. This finds the nearest
 * place that there is, which for the author's nodes is always after the parts. */
static SkPlace settle(SkScene *scene, SkId id, SkPlace place)
{
    const SkSlot *parent = sk_slot_any(scene, place.parent);
    if (parent && !parent->is_live && parent->instance)
        place.parent = sk_instance_part(scene, sk_slot_id(scene, parent->instance),
                                        sk_part_inner_key(scene, place.parent), NULL);
    uint32_t above = sk_slot_above(sk_scene_target(scene, id), place.parent);
    const SkSlot *previous = sk_slot_live(scene, place.previous);
    if (!previous || previous->parent != above)
        place.previous = SK_NO_ID;

    const SkSlot *slots = scene->slots.items;
    uint32_t next =
        place.previous.index ? slots[place.previous.index].next : slots[above].first_child;
    for (; next && slots[next].instance && slots[above].target; next = slots[next].next)
        place.previous = sk_slot_id(scene, next);
    return place;
}

void sk_scene_make(SkScene *scene, SkChange change)
{
    if (change.kind == SK_CHANGE_CREATE || change.kind == SK_CHANGE_MOVE)
        change.to = settle(scene, change.object, change.to);
    if (change.kind == SK_CHANGE_DELETE && sk_is_authors_instance(scene, change.object))
        sk_instance_empty(scene, change.object);

    sk_scene_perform(scene, change);

    if (change.kind == SK_CHANGE_CREATE && sk_is_authors_instance(scene, change.object))
        sk_instance_fill(scene, change.object);
    if (change.kind == SK_CHANGE_DELETE && !scene->has_history &&
        change.object.index >= scene->first_own_slot)
        sk_slot_recycle(scene, change.object);
}

void sk_scene_mirror(SkScene *clone, const SkScene *source, const SkChange *change)
{
    if (change->kind == SK_CHANGE_CREATE)
        sk_slot_mirror(clone, source, change->object);
    else if (change->kind == SK_CHANGE_KEY)
        sk_slot_set_key(clone, change->object, sk_scene_key(source, change->object));
    else if (change->kind == SK_CHANGE_PATCH)
        sk_buffers_mirror(clone, source);
    sk_scene_perform(clone, *change);
}
