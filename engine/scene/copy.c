/* Copying goes in two passes: first the objects with their plain values, then what refers to other
 * objects. Unpacking an instance is a copy of its parts. */
#include "scene/copy.h"

#include "scene/path_map.h"
#include "scene/store.h"
#include "scene/targets/actor.h"
#include "scene/targets/instance.h"

typedef struct Copier {
    SkScene *scene;
    const SkCopy *copy;
    SkId *copies;       /* By the source's slot; none for what is not copied. */
    size_t slot_count;  /* Of `copies`. */
    SkIdList originals; /* In the order copied. */
    SkError *err;
} Copier;

static SkId copy_of(const Copier *copier, SkId original)
{
    return original.index < copier->slot_count ? copier->copies[original.index] : SK_NO_ID;
}

/* A part's copy is the same part of its instance's copy, if that is an instance again. */
static SkId counterpart(const Copier *copier, SkId original)
{
    const SkScene *source = copier->copy->source;
    SkId instance = copy_of(copier, sk_part_instance(source, original));
    if (sk_is_authors_instance(copier->scene, instance))
        return sk_instance_part(copier->scene, instance, sk_part_inner_key(source, original), NULL);
    return copy_of(copier, original);
}

static bool refers_to_objects(const SkProperty *property)
{
    return property->type == SK_TYPE_OBJECT || property->type == SK_TYPE_LIST;
}

static SkId copy_object(Copier *copier, SkId original, const SkTarget *target, SkId parent);

/* What a copy should refer to in place of `original`, which is copied too if need be. */
static bool follow_reference(Copier *copier, SkId *reference)
{
    const SkScene *source = copier->copy->source;
    SkId original = *reference;
    *reference = sk_scene_has(source, original) ? counterpart(copier, original) : SK_NO_ID;
    if (!sk_scene_has(source, original) || !sk_id_is_none(*reference))
        return true;

    const SkTarget *target = sk_scene_target(source, original);
    SkId twin = sk_scene_find_key(copier->scene, sk_scene_key(source, original));
    if (sk_scene_target(copier->scene, twin) == target) {
        *reference = twin;
    } else if (!target->is_node) {
        *reference = copy_object(copier, original, target, SK_NO_ID);
        return !sk_id_is_none(*reference);
    }
    return true;
}

static bool follow_references(Copier *copier, const SkProperty *property, SkValue *value)
{
    if (property->type == SK_TYPE_OBJECT)
        return follow_reference(copier, &value->object);
    for (size_t i = 0; property->type == SK_TYPE_LIST && i < sk_list_count(value->list); i++) {
        SkTuple *entry = &value->list->items[i];
        for (SkCell *cell = entry->cells; cell < entry->cells + entry->count; cell++) {
            if (cell->kind == SK_CELL_OBJECT && !follow_reference(copier, &cell->object))
                return false;
        }
    }
    return true;
}

static bool copy_values(Copier *copier, SkId original, bool references)
{
    const SkCopy *copy = copier->copy;
    SkId id = copy_of(copier, original);
    const SkTarget *target = sk_scene_target(copier->scene, id);
    size_t count = target == sk_scene_target(copy->source, original)
                       ? sk_target_property_count(target)
                       : SK_NODE_ROW_COUNT;
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        const SkProperty *property = sk_target_property(target, i);
        if (refers_to_objects(property) != references || sk_property_is(property, SK_ROW_PARENT))
            continue;
        SkValue value = sk_value_map_paths(property, sk_scene_get(copy->source, original, property),
                                           copy->map_path, copy->user);
        ok = follow_references(copier, property, &value) &&
             sk_scene_set(copier->scene, id, property, value, copier->err);
        sk_value_release(property, value);
    }
    return ok;
}

static SkId copy_object(Copier *copier, SkId original, const SkTarget *target, SkId parent)
{
    const SkScene *source = copier->copy->source;
    bool is_part = !sk_id_is_none(sk_part_instance(source, original));
    if (is_part && target == &sk_instance_target)
        target = &sk_actor_target;
    const char *key = copier->copy->keeps_keys && !is_part ? sk_scene_key(source, original) : NULL;
    SkId id = sk_scene_add(copier->scene, target, key, parent, copier->err);
    if (sk_id_is_none(id))
        return id;
    copier->copies[original.index] = id;
    SK_PUSH(&copier->originals, original);
    return copy_values(copier, original, false) ? id : SK_NO_ID;
}

/* Copies what is under a root that has been copied. The copy may lie inside the original, so the
 * walk passes over what is new. */
static bool copy_descendants(Copier *copier, SkId root)
{
    const SkScene *source = copier->copy->source;
    SkId new_root = source == copier->scene ? copy_of(copier, root) : SK_NO_ID;
    SkIdList below = {0};
    for (SkId id = sk_scene_walk(source, root, root); !sk_id_is_none(id);) {
        bool is_new = sk_id_equal(id, new_root);
        if (!is_new)
            SK_PUSH(&below, id);
        id = is_new ? sk_scene_walk_past(source, id, root) : sk_scene_walk(source, id, root);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < below.count; i++) {
        SkId id = below.items[i];
        if (sk_is_authors_instance(copier->scene, copy_of(copier, sk_part_instance(source, id))))
            continue;
        SkId parent = counterpart(copier, sk_scene_parent(source, id));
        ok = !sk_id_is_none(copy_object(copier, id, sk_scene_target(source, id), parent));
    }
    SK_RELEASE(&below);
    return ok;
}

static Copier begin_copy(SkScene *scene, const SkCopy *copy, SkError *err)
{
    size_t slot_count = copy->source->slots.count;
    return (Copier){.scene = scene,
                    .copy = copy,
                    .copies = SK_NEW(SkId, slot_count),
                    .slot_count = slot_count,
                    .err = err};
}

static bool copy_references(Copier *copier)
{
    /* The list grows as references bring more objects along. */
    for (size_t i = 0; i < copier->originals.count; i++) {
        if (!copy_values(copier, copier->originals.items[i], true))
            return false;
    }
    return true;
}

/* Brings along what belongs to the copied objects, such as the curves that drive them. */
static bool copy_belongings(Copier *copier)
{
    const SkScene *source = copier->copy->source;
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        for (SkId id = target->owner ? sk_scene_first_of(source, target) : SK_NO_ID;
             !sk_id_is_none(id); id = sk_scene_next_sibling(source, id)) {
            SkId owner = target->owner(sk_scene_data(source, id, target));
            bool is_wanted =
                sk_scene_has(source, owner) && sk_id_is_none(sk_part_instance(source, id)) &&
                sk_id_is_none(copy_of(copier, id)) && !sk_id_is_none(counterpart(copier, owner));
            if (is_wanted && sk_id_is_none(copy_object(copier, id, target, SK_NO_ID)))
                return false;
        }
    }
    return true;
}

static void end_copy(Copier *copier)
{
    free(copier->copies);
    SK_RELEASE(&copier->originals);
}

static SkIdList all_roots(const SkScene *scene)
{
    SkIdList roots = {0};
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        if (sk_id_is_none(sk_scene_parent(scene, id)) && sk_id_is_none(sk_part_instance(scene, id)))
            SK_PUSH(&roots, id);
    }
    return roots;
}

static bool copy_root(Copier *copier, SkId root, SkPlace *place)
{
    const SkScene *source = copier->copy->source;
    if (!sk_scene_has(source, root))
        return sk_fail(copier->err, "the object to copy has been deleted");
    SkId id = copy_object(copier, root, sk_scene_target(source, root), place->parent);
    if (!sk_scene_node(copier->scene, id))
        return !sk_id_is_none(id);
    bool ok =
        sk_scene_move(copier->scene, id, *place, copier->err) && copy_descendants(copier, root);
    place->previous = id;
    return ok;
}

bool sk_scene_copy(SkScene *scene, const SkCopy *copy, SkIdList *copies, SkError *err)
{
    SkIdList everything = copy->roots ? (SkIdList){0} : all_roots(copy->source);
    const SkIdList *roots = copy->roots ? copy->roots : &everything;
    Copier copier = begin_copy(scene, copy, err);
    SkPlace place = copy->place;
    bool ok = true;
    for (size_t i = 0; ok && i < roots->count; i++) {
        ok = copy_root(&copier, roots->items[i], &place);
        if (ok && copies)
            SK_PUSH(copies, copy_of(&copier, roots->items[i]));
    }
    ok = ok && copy_belongings(&copier) && copy_references(&copier);
    end_copy(&copier);
    SK_RELEASE(&everything);
    return ok;
}

/* Copies the parts, and moves the author's own nodes across as they are. */
static bool unpack_parts(Copier *copier, SkId instance)
{
    SkScene *scene = copier->scene;
    SkIdList order = {0};
    for (SkId id = sk_scene_first_child(scene, instance); !sk_id_is_none(id);) {
        SK_PUSH(&order, id);
        bool is_part = scene->slots.items[id.index].instance;
        id = is_part ? sk_scene_walk(scene, id, instance) : sk_scene_walk_past(scene, id, instance);
    }
    for (uint32_t part = scene->slots.items[instance.index].next_part; part;
         part = scene->slots.items[part].next_part) {
        if (!scene->slots.items[part].target->is_node)
            SK_PUSH(&order, sk_slot_id(scene, part));
    }
    bool ok = true;
    for (size_t i = 0; ok && i < order.count; i++) {
        SkId id = order.items[i];
        SkId parent = copy_of(copier, sk_scene_parent(scene, id));
        ok = scene->slots.items[id.index].instance
                 ? !sk_id_is_none(copy_object(copier, id, sk_scene_target(scene, id), parent))
                 : sk_scene_move(scene, id, sk_scene_end_of(scene, parent), copier->err);
    }
    SK_RELEASE(&order);
    return ok;
}

SkId sk_instance_unpack(SkScene *scene, SkId instance, SkError *err)
{
    if (!sk_is_authors_instance(scene, instance)) {
        sk_fail(err, "only a placed prefab can be unpacked");
        return SK_NO_ID;
    }
    if (!sk_instance_prefab(scene, instance, err))
        return SK_NO_ID;
    SkCopy copy = {.source = scene};
    Copier copier = begin_copy(scene, &copy, err);
    SkId parent = sk_scene_parent(scene, instance);
    SkId actor = copy_object(&copier, instance, &sk_actor_target, parent);
    bool ok = !sk_id_is_none(actor) &&
              sk_scene_move(scene, actor, (SkPlace){parent, instance}, err) &&
              unpack_parts(&copier, instance) && copy_references(&copier) &&
              sk_scene_delete(scene, instance, err);
    end_copy(&copier);
    return ok ? actor : SK_NO_ID;
}
