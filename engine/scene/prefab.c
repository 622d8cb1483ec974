/* Fills instances with the parts of their prefabs. Every change made here is derived. */
#include "scene/store.h"

#include "scene/targets/actor.h"
#include "scene/targets/instance.h"

/* One of the author's nodes that hangs under a part. */
typedef struct Guest {
    SkId id;
    char *inner_key;
} Guest;

typedef SK_ARRAY(Guest) Guests;

bool sk_is_authors_instance(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    return slot && slot->target == &sk_instance_target && !slot->instance;
}

SkId sk_part_instance(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_any(scene, id);
    return slot ? sk_slot_id(scene, slot->instance) : SK_NO_ID;
}

const char *sk_part_inner_key(const SkScene *scene, SkId part)
{
    const SkSlot *slot = sk_slot_any(scene, part);
    return slot && slot->instance ? strchr(slot->key, '/') + 1 : NULL;
}

bool sk_scene_can_name(const SkScene *scene, SkId id)
{
    if (sk_scene_has(scene, id))
        return true;
    if (!sk_scene_has(scene, sk_part_instance(scene, id)))
        return false;
    /* If its key has gone to another kind of part, a file with the reference would not load. */
    const SkSlot *lost = sk_slot_any(scene, id);
    const SkSlot *heir = sk_slot_live(scene, sk_scene_find_key(scene, lost->key));
    return !heir || heir->is_stand_in || lost->is_stand_in || heir->target == lost->target;
}

SkValue sk_scene_get_written(const SkScene *scene, SkId id, const SkProperty *property)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    if (!slot || property->type != SK_TYPE_OBJECT || sk_property_is(property, SK_ROW_PARENT))
        return sk_scene_get(scene, id, property);
    SkValue value = sk_property_read(property, slot->data);
    return sk_scene_can_name(scene, value.object) ? value : (SkValue){.object = SK_NO_ID};
}

const SkScene *sk_instance_prefab(const SkScene *scene, SkId instance, SkError *err)
{
    const SkInstanceNode *node = sk_scene_data(scene, instance, &sk_instance_target);
    if (node && node->prefab && scene->prefabs.find)
        return scene->prefabs.find(scene->prefabs.user, node->prefab, err);
    sk_fail(err, "it names no prefab");
    return NULL;
}

static char *part_key(const SkScene *scene, SkId instance, const char *inner_key)
{
    return sk_format("%s/%s", sk_scene_key(scene, instance), inner_key);
}

SkId sk_instance_find_part(const SkScene *scene, SkId instance, const char *inner_key)
{
    if (!inner_key)
        return SK_NO_ID;
    char *key = part_key(scene, instance, inner_key);
    SkId part = sk_scene_find_key(scene, key);
    free(key);
    return part;
}

static bool was_part(const SkSlot *slot, SkId instance, const SkTarget *target, const char *key)
{
    return slot->target == target && slot->instance == instance.index && sk_equal(slot->key, key);
}

/* A part that was here before gets its id back, so references, steps and selections that name it
 * still hold. Only if its key has since gone to another target must all slots be searched. */
static SkId slot_for_part(SkScene *scene, SkId instance, const SkTarget *target, const char *key)
{
    uint32_t index = 0;
    if (!sk_name_map_get(&scene->keys, key, &index))
        return sk_slot_make(scene, target, key);
    for (uint32_t next = 0; !was_part(&scene->slots.items[index], instance, target, key);
         index = next++) {
        if (next == scene->slots.count)
            return sk_slot_make(scene, target, key);
    }
    sk_slot_reset(&scene->slots.items[index]);
    return sk_slot_id(scene, index);
}

/* With no target, it is a stand-in. */
static SkId add_part(SkScene *scene, SkId instance, const SkTarget *target, const char *inner_key,
                     SkPlace place)
{
    char *key = part_key(scene, instance, inner_key);
    SkId id = slot_for_part(scene, instance, target ? target : &sk_actor_target, key);
    free(key);
    SkSlot *slot = &scene->slots.items[id.index];
    SkSlot *owner = &scene->slots.items[instance.index];
    slot->instance = instance.index;
    slot->is_stand_in = !target;
    slot->next_part = owner->next_part;
    owner->next_part = id.index;
    sk_scene_perform(
        scene, (SkChange){.kind = SK_CHANGE_CREATE, .is_derived = true, .object = id, .to = place});
    return id;
}

/* Stand-ins come first, in the order of their keys, so an export does not depend on when each was
 * needed. */
static SkPlace place_for_stand_in(const SkScene *scene, SkId instance, const char *inner_key)
{
    SkPlace place = {instance, SK_NO_ID};
    for (SkId next = sk_scene_first_child(scene, instance);
         !sk_id_is_none(next) && scene->slots.items[next.index].is_stand_in &&
         strcmp(sk_part_inner_key(scene, next), inner_key) < 0;
         next = sk_scene_next_sibling(scene, next))
        place.previous = next;
    return place;
}

SkId sk_instance_part(SkScene *scene, SkId instance, const char *inner_key, SkError *err)
{
    if (!sk_scene_data(scene, instance, &sk_instance_target)) {
        sk_fail(err, "only an instance has parts");
        return SK_NO_ID;
    }
    SkId part = sk_instance_find_part(scene, instance, inner_key);
    if (!sk_id_is_none(part))
        return part;
    if (!sk_is_authors_instance(scene, instance) ||
        sk_scene_depth(scene, instance) >= SK_MAX_DEPTH || scene->node_count >= SK_MAX_OBJECTS ||
        !sk_inner_key_is_valid(inner_key)) {
        sk_fail(err, "'%s' has no part '%.200s'", sk_scene_name(scene, instance), inner_key);
        return SK_NO_ID;
    }
    return add_part(scene, instance, NULL, inner_key,
                    place_for_stand_in(scene, instance, inner_key));
}

static void copy_from_prefab(SkScene *scene, SkId part, const SkProperty *property,
                             const SkScene *prefab, SkId original)
{
    SkValue value = sk_scene_get(prefab, original, property);
    if (property->type == SK_TYPE_OBJECT)
        value.object = sk_instance_find_part(scene, sk_part_instance(scene, part),
                                             sk_scene_key(prefab, value.object));
    SkList list = {0}; /* Borrows the entries' text. */
    for (size_t i = 0; property->type == SK_TYPE_LIST && i < sk_list_count(value.list); i++) {
        SkTuple entry = value.list->items[i];
        for (SkCell *cell = entry.cells; cell < entry.cells + entry.count; cell++) {
            if (cell->kind == SK_CELL_OBJECT)
                cell->object = sk_instance_find_part(scene, sk_part_instance(scene, part),
                                                     sk_scene_key(prefab, cell->object));
        }
        SK_PUSH(&list, entry);
    }
    if (list.count)
        value.list = &list;
    sk_scene_perform(scene, (SkChange){.kind = SK_CHANGE_SET,
                                       .is_derived = true,
                                       .object = part,
                                       .property = property,
                                       .after = value});
    SK_RELEASE(&list);
}

void sk_part_restore(SkScene *scene, SkId part, const SkProperty *property)
{
    const SkScene *prefab = sk_instance_prefab(scene, sk_part_instance(scene, part), NULL);
    SkId original = prefab ? sk_scene_find_key(prefab, sk_part_inner_key(scene, part)) : SK_NO_ID;
    if (prefab && sk_scene_target(prefab, original) == sk_scene_target(scene, part))
        copy_from_prefab(scene, part, property, prefab, original);
}

static bool fits(const SkScene *scene, SkId instance, const SkScene *prefab)
{
    if (scene->node_count + prefab->node_count > SK_MAX_OBJECTS ||
        scene->other_count + prefab->other_count > SK_MAX_OBJECTS)
        return false;
    for (SkId top = sk_scene_first_child(prefab, SK_NO_ID); !sk_id_is_none(top);
         top = sk_scene_next_sibling(prefab, top)) {
        if (sk_scene_depth(scene, instance) + sk_tree_height(prefab, top) > SK_MAX_DEPTH)
            return false;
    }
    return true;
}

static void add_parts(SkScene *scene, SkId instance, const SkScene *prefab)
{
    SkId *parts = SK_NEW(SkId, prefab->slots.count); /* By the prefab's slot. */
    for (SkId id = sk_scene_next_object(prefab, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(prefab, id)) {
        const SkTarget *target = sk_scene_target(prefab, id);
        if (target->is_scene_wide)
            continue;
        SkPlace inner = sk_scene_place(prefab, id);
        SkPlace place = {parts[inner.parent.index], parts[inner.previous.index]};
        if (target->is_node && sk_id_is_none(place.parent))
            place.parent = instance;
        parts[id.index] = add_part(scene, instance, target, sk_scene_key(prefab, id), place);
    }
    /* Values come second, since they may refer to later parts. */
    for (uint32_t index = 0; index < prefab->slots.count; index++) {
        const SkTarget *target = sk_scene_target(scene, parts[index]);
        for (size_t i = 0; target && i < sk_target_property_count(target); i++) {
            const SkProperty *property = sk_target_property(target, i);
            if (!sk_property_is(property, SK_ROW_PARENT) && property != sk_instance_overrides_row())
                copy_from_prefab(scene, parts[index], property, prefab, sk_slot_id(prefab, index));
        }
    }
    free(parts);
}

void sk_instance_empty(SkScene *scene, SkId instance)
{
    SkSlot *owner = &scene->slots.items[instance.index];
    while (owner->next_part) {
        SkId part = sk_slot_id(scene, owner->next_part);
        owner->next_part = scene->slots.items[part.index].next_part;
        sk_scene_perform(scene,
                         (SkChange){.kind = SK_CHANGE_DELETE, .is_derived = true, .object = part});
        if (!scene->has_history)
            sk_slot_recycle(scene, part);
    }
}

static void move_guest(SkScene *scene, SkId id, SkId parent)
{
    sk_scene_perform(scene, (SkChange){.kind = SK_CHANGE_MOVE,
                                       .is_derived = true,
                                       .object = id,
                                       .to = sk_scene_end_of(scene, parent)});
}

/* Moves the author's nodes off the parts and onto the instance, for as long as the parts are gone.
 */
static Guests lift_guests(SkScene *scene, SkId instance)
{
    Guests guests = {0};
    for (SkId id = sk_scene_first_child(scene, instance); !sk_id_is_none(id);) {
        if (scene->slots.items[id.index].instance) {
            id = sk_scene_walk(scene, id, instance);
            continue;
        }
        const char *inner_key = sk_part_inner_key(scene, sk_scene_parent(scene, id));
        if (inner_key)
            SK_PUSH(&guests, (Guest){id, sk_strdup(inner_key)});
        id = sk_scene_walk_past(scene, id, instance);
    }
    for (size_t i = 0; i < guests.count; i++)
        move_guest(scene, guests.items[i].id, instance);
    return guests;
}

void sk_instance_fill(SkScene *scene, SkId instance)
{
    Guests guests = lift_guests(scene, instance);
    sk_instance_empty(scene, instance);

    const SkScene *prefab = sk_instance_prefab(scene, instance, NULL);
    bool is_overfull = prefab && !fits(scene, instance, prefab);
    scene->slots.items[instance.index].is_overfull = is_overfull;
    if (prefab && !is_overfull) {
        add_parts(scene, instance, prefab);
        sk_overrides_follow(scene, instance, NULL);
    }
    for (size_t i = 0; i < guests.count; i++) {
        SkId part = sk_instance_part(scene, instance, guests.items[i].inner_key, NULL);
        if (sk_scene_node(scene, part))
            move_guest(scene, guests.items[i].id, part);
        free(guests.items[i].inner_key);
    }
    SK_RELEASE(&guests);
}

void sk_scene_set_prefab_source(SkScene *scene, SkPrefabSource source)
{
    if (scene->prefabs.destroy)
        scene->prefabs.destroy(scene->prefabs.user);
    scene->prefabs = source;
    sk_scene_refresh_prefabs(scene);
}

const SkPrefabSource *sk_scene_prefab_source(const SkScene *scene)
{
    return &scene->prefabs;
}

void sk_scene_refresh_prefabs(SkScene *scene)
{
    for (size_t index = 0; index < scene->slots.count; index++) {
        if (sk_is_authors_instance(scene, sk_scene_id_at(scene, index)))
            sk_instance_fill(scene, sk_scene_id_at(scene, index));
    }
}

SkId sk_scene_reach_key(SkScene *scene, const char *key)
{
    SkId id = sk_scene_find_key(scene, key);
    const char *slash = strchr(key, '/');
    if (!sk_id_is_none(id) || !slash)
        return id;
    char *instance_key = sk_strndup(key, (size_t)(slash - key));
    id = sk_instance_part(scene, sk_scene_find_key(scene, instance_key), slash + 1, NULL);
    free(instance_key);
    return id;
}
