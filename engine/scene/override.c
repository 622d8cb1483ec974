/* An instance's list of overrides, and the parts' values that follow from it. */
#include "scene/store.h"

#include "core/nearest.h"
#include "scene/targets/instance.h"

/* What an entry sets. */
typedef struct Override {
    SkId part;
    const SkProperty *property;
    SkParsedValue parsed;
} Override;

static const SkList *overrides_of(const SkScene *scene, SkId instance)
{
    return sk_scene_get(scene, instance, sk_instance_overrides_row()).list;
}

static bool check_can_override(const SkProperty *property, SkError *err)
{
    if (sk_property_is(property, SK_ROW_PARENT) || property == sk_instance_prefab_row() ||
        property->type == SK_TYPE_LIST)
        return sk_fail(err,
                       "a prefab's '%s' cannot be overridden: open the prefab, or unpack this copy",
                       property->name);
    return true;
}

static bool fail_no_part(const SkScene *scene, SkId instance, const char *inner_key, SkError *err)
{
    SkNearest nearest = {.typed = inner_key};
    const SkSlot *slots = scene->slots.items;
    for (uint32_t part = slots[instance.index].next_part; err && part;
         part = slots[part].next_part) {
        if (!slots[part].is_stand_in)
            sk_nearest_offer(&nearest, sk_part_inner_key(scene, sk_slot_id(scene, part)));
    }
    if (!nearest.best)
        return sk_fail(err, "the prefab has no part '%s'", inner_key);
    return sk_fail(err, "the prefab has no part '%s'; did you mean '%s'?", inner_key, nearest.best);
}

static bool resolve(const SkScene *scene, SkId instance, const SkTuple *entry, Override *override,
                    SkError *err)
{
    const char *inner_key = entry->cells[SK_OVERRIDE_PART].text;
    override->part = sk_instance_find_part(scene, instance, inner_key);
    const SkSlot *slot = sk_slot_live(scene, override->part);
    if (!slot || slot->is_stand_in) {
        fail_no_part(scene, instance, inner_key, err);
        return false;
    }
    override->property =
        sk_target_find_property(slot->target, entry->cells[SK_OVERRIDE_PARAMETER].text, err);
    if (!override->property || !check_can_override(override->property, err))
        return false;

    SkTuple values = {.count = entry->count - SK_OVERRIDE_VALUES};
    memcpy(values.cells, entry->cells + SK_OVERRIDE_VALUES, (size_t)values.count * sizeof(SkCell));
    if (!sk_value_from_tuple(override->property, &values, &override->parsed, err))
        return false;
    /* A reference to a deleted object stays, as it does in any property, for an undo to mend. */
    SkValue value = override->parsed.value;
    return (override->property->type == SK_TYPE_OBJECT && !sk_scene_has(scene, value.object)) ||
           sk_scene_check_value(scene, override->property, value, err);
}

bool sk_override_check(const SkScene *scene, SkId instance, const SkTuple *entry, SkError *err)
{
    Override override;
    return resolve(scene, instance, entry, &override, err);
}

bool sk_override_apply(SkScene *scene, SkId instance, const SkTuple *entry, SkError *err)
{
    Override override;
    if (!resolve(scene, instance, entry, &override, err))
        return false;
    sk_scene_perform(scene, (SkChange){.kind = SK_CHANGE_SET,
                                       .is_derived = true,
                                       .object = override.part,
                                       .property = override.property,
                                       .after = override.parsed.value});
    return true;
}

/* By part, then parameter. NULL for either matches any. */
static int compare_entry(const SkTuple *entry, const char *inner_key, const char *parameter)
{
    int order = inner_key ? strcmp(entry->cells[SK_OVERRIDE_PART].text, inner_key) : 0;
    if (order || !parameter)
        return order;
    return sk_compare_nocase(entry->cells[SK_OVERRIDE_PARAMETER].text, parameter);
}

static bool has_entry(const SkList *list, const char *inner_key, const char *parameter)
{
    for (size_t i = 0; i < sk_list_count(list); i++) {
        if (compare_entry(&list->items[i], inner_key, parameter) == 0)
            return true;
    }
    return false;
}

void sk_overrides_follow(SkScene *scene, SkId instance, const SkList *before)
{
    /* Only the stretch where the two lists differ can hold an override that was dropped. */
    const SkList *now = overrides_of(scene, instance);
    size_t begin = 0;
    size_t end = sk_list_count(before);
    size_t now_end = sk_list_count(now);
    while (begin < end && begin < now_end &&
           sk_tuple_equal(&before->items[begin], &now->items[begin]))
        begin++;
    while (begin < end && begin < now_end &&
           sk_tuple_equal(&before->items[end - 1], &now->items[now_end - 1])) {
        end--;
        now_end--;
    }
    for (size_t i = begin; i < end; i++) {
        Override old;
        if (resolve(scene, instance, &before->items[i], &old, NULL))
            sk_part_restore(scene, old.part, old.property);
    }
    for (size_t i = 0; i < sk_list_count(now); i++)
        sk_override_apply(scene, instance, &now->items[i], NULL);
}

/* Drops the entries that match, and puts `added`, if any, in its sorted place. */
static bool rewrite(SkScene *scene, SkId instance, const char *inner_key, const char *parameter,
                    const SkTuple *added, SkError *err)
{
    const SkList *old = overrides_of(scene, instance);
    SkList list = {0}; /* Borrows the entries' text. */
    for (size_t i = 0; i < sk_list_count(old); i++) {
        int order = compare_entry(&old->items[i], inner_key, parameter);
        if (added && order >= 0) {
            SK_PUSH(&list, *added);
            added = NULL;
        }
        if (order != 0)
            SK_PUSH(&list, old->items[i]);
    }
    if (added)
        SK_PUSH(&list, *added);
    bool ok =
        sk_scene_set(scene, instance, sk_instance_overrides_row(), (SkValue){.list = &list}, err);
    SK_RELEASE(&list);
    return ok;
}

bool sk_override_write(SkScene *scene, SkId part, const SkProperty *property, SkValue value,
                       SkError *err)
{
    SkId instance = sk_part_instance(scene, part);
    const char *inner_key = sk_part_inner_key(scene, part);
    if (scene->slots.items[part.index].is_stand_in)
        return fail_no_part(scene, instance, inner_key, err);
    if (sk_value_equal(property, value, sk_scene_get(scene, part, property)))
        return true;
    if (!check_can_override(property, err))
        return false;

    /* A value set back to the prefab's is no override any more. */
    const SkScene *prefab = sk_instance_prefab(scene, instance, NULL);
    SkId original = prefab ? sk_scene_find_key(prefab, inner_key) : SK_NO_ID;
    if (prefab && property->type != SK_TYPE_OBJECT &&
        sk_scene_target(prefab, original) == sk_scene_target(scene, part) &&
        sk_value_equal(property, value, sk_scene_get(prefab, original, property)))
        return rewrite(scene, instance, inner_key, property->name, NULL, err);

    SkValue stored = sk_value_copy(property, value);
    SkTuple values;
    sk_value_to_tuple(property, stored, &values);
    SkTuple entry = {
        .cells = {[SK_OVERRIDE_PART] = {.kind = SK_CELL_TEXT, .text = inner_key},
                  [SK_OVERRIDE_PARAMETER] = {.kind = SK_CELL_TEXT, .text = property->name}},
        .count = SK_OVERRIDE_VALUES + values.count,
    };
    memcpy(entry.cells + SK_OVERRIDE_VALUES, values.cells, (size_t)values.count * sizeof(SkCell));
    bool ok = rewrite(scene, instance, inner_key, property->name, &entry, err);
    sk_value_release(property, stored);
    return ok;
}

bool sk_part_is_overridden(const SkScene *scene, SkId id, const SkProperty *property)
{
    if (sk_is_authors_instance(scene, id))
        return !property && has_entry(overrides_of(scene, id), NULL, NULL);
    SkId instance = sk_part_instance(scene, id);
    return !sk_id_is_none(instance) &&
           has_entry(overrides_of(scene, instance), sk_part_inner_key(scene, id),
                     property ? property->name : NULL);
}

bool sk_part_revert(SkScene *scene, SkId id, const SkProperty *property, SkError *err)
{
    if (!sk_part_is_overridden(scene, id, property))
        return true;
    SkId instance = sk_is_authors_instance(scene, id) ? id : sk_part_instance(scene, id);
    return rewrite(scene, instance, sk_part_inner_key(scene, id), property ? property->name : NULL,
                   NULL, err);
}

bool sk_instance_apply(const SkScene *scene, SkId instance, SkScene *prefab, SkError *err)
{
    const SkList *list = overrides_of(scene, instance);
    for (size_t i = 0; i < sk_list_count(list); i++) {
        Override override;
        if (!resolve(scene, instance, &list->items[i], &override, NULL))
            continue;
        SkValue value = override.parsed.value;
        if (override.property->type == SK_TYPE_OBJECT && sk_scene_has(scene, value.object)) {
            if (!sk_id_equal(sk_part_instance(scene, value.object), instance))
                continue;
            value.object = sk_scene_find_key(prefab, sk_part_inner_key(scene, value.object));
        } else if (override.property->type == SK_TYPE_OBJECT) {
            value.object = SK_NO_ID;
        }
        SkId original = sk_scene_find_key(prefab, sk_part_inner_key(scene, override.part));
        if (!sk_scene_set_named(prefab, original, override.property->name, value, err))
            return false;
    }
    return true;
}
