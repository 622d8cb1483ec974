#include "scene/loose.h"

#include "scene/store.h"

enum {
    SLOTS_LEFT_TO_THE_SOURCE = 4096
};

void sk_scene_loosen(SkScene *scene)
{
    if (scene->first_own_slot)
        return;
    for (size_t i = 0; i < scene->slots.count; i++)
        scene->slots.items[i].instance = scene->slots.items[i].next_part = 0;
    if (scene->prefabs.destroy)
        scene->prefabs.destroy(scene->prefabs.user);
    scene->prefabs = (SkPrefabSource){0};
    scene->first_own_slot = (uint32_t)scene->slots.count + SLOTS_LEFT_TO_THE_SOURCE;
    scene->free_slots.count = 0;
    scene->key_random.state = 0;
}

void sk_scene_seed_keys(SkScene *loose, uint64_t seed)
{
    loose->key_random.state = seed;
}

bool sk_scene_reserves(const SkScene *loose, SkId id)
{
    return loose->first_own_slot && id.index >= loose->first_own_slot;
}

/* The same place, or the end if the game has taken the sibling away. */
static SkPlace nearest_place(const SkScene *loose, const SkTarget *target, SkPlace place)
{
    uint32_t above = sk_slot_above(target, place.parent);
    const SkSlot *previous = sk_slot_live(loose, place.previous);
    if (!sk_id_is_none(place.previous) && (!previous || previous->parent != above))
        place.previous = sk_slot_id(loose, loose->slots.items[above].last_child);
    return place;
}

static void mirror_arrival(SkScene *loose, const SkScene *source, SkChange change)
{
    if (!sk_id_is_none(change.to.parent) && !sk_scene_has(loose, change.to.parent))
        return;
    change.to = nearest_place(loose, sk_scene_target(source, change.object), change.to);
    if (change.kind == SK_CHANGE_MOVE) {
        sk_scene_move(loose, change.object, change.to, NULL);
        return;
    }
    sk_slot_mirror(loose, source, change.object);
    loose->slots.items[change.object.index].instance = 0;
    sk_scene_perform(loose, change);
}

void sk_scene_mirror_loosely(SkScene *loose, const SkScene *source, const SkChange *change)
{
    if (change->kind == SK_CHANGE_CREATE || change->kind == SK_CHANGE_MOVE)
        mirror_arrival(loose, source, *change);
    else if (change->kind == SK_CHANGE_DELETE)
        sk_scene_delete(loose, change->object, NULL);
    else if (sk_scene_has(loose, change->object))
        sk_scene_mirror(loose, source, change);
}

void sk_scene_clear(SkScene *scene)
{
    SkIdList all = {0};
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id))
        SK_PUSH(&all, id);
    for (size_t i = all.count; i-- > 0;)
        sk_scene_delete(scene, all.items[i], NULL);
    SK_RELEASE(&all);
}

void sk_scene_become(SkScene *scene, SkScene *other)
{
    sk_scene_clear(scene);
    SkScene old = *scene;
    *scene = *other;
    scene->listeners = old.listeners;
    old.listeners = other->listeners;
    *other = old;
    sk_scene_destroy(other);
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id))
        sk_scene_notify(
            scene,
            &(SkChange){.kind = SK_CHANGE_CREATE, .object = id, .to = sk_scene_place(scene, id)});
}
