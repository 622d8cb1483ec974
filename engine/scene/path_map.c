#include "scene/path_map.h"

#include "scene/store.h"
#include "scene/targets/instance.h"

bool sk_property_may_hold_paths(const SkProperty *property)
{
    return property->type == SK_TYPE_PATH || property == sk_instance_overrides_row();
}

/* The part may be gone, so this goes by the parameter's name alone. */
static bool overrides_a_path(const SkTuple *entry)
{
    if (entry->cells[SK_OVERRIDE_VALUES].kind != SK_CELL_TEXT)
        return false;
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkProperty *property = sk_target_find_property(
            sk_target_at(i), entry->cells[SK_OVERRIDE_PARAMETER].text, NULL);
        if (property && property->type == SK_TYPE_PATH)
            return true;
    }
    return false;
}

/* Replaces a string that the caller owns. */
static void map_text(const char **path, SkPathMapFn *map, void *user)
{
    char *mapped = *path && **path ? map(*path, user) : NULL;
    if (mapped) {
        free((void *)*path);
        *path = mapped;
    }
}

SkValue sk_value_map_paths(const SkProperty *property, SkValue value, SkPathMapFn *map, void *user)
{
    SkValue copy = sk_value_copy(property, value);
    if (!map || !sk_property_may_hold_paths(property))
        return copy;
    if (property->type == SK_TYPE_PATH) {
        map_text(&copy.text, map, user);
        return copy;
    }
    for (size_t i = 0; i < sk_list_count(copy.list); i++) {
        SkTuple *entry = &copy.list->items[i];
        if (overrides_a_path(entry))
            map_text(&entry->cells[SK_OVERRIDE_VALUES].text, map, user);
    }
    return copy;
}

static void map_property(SkScene *scene, SkId id, const SkProperty *property, SkPathMapFn *map,
                         void *user)
{
    SkSlot *slot = sk_slot_any(scene, id);
    SkValue old = sk_property_read(property, slot->data);
    SkValue mapped = sk_value_map_paths(property, old, map, user);
    if (slot->is_live) {
        sk_scene_make(
            scene,
            (SkChange){.kind = SK_CHANGE_SET, .object = id, .property = property, .after = mapped});
        sk_value_release(property, mapped);
    } else { /* An undo will bring it back with these values. */
        sk_property_write(property, slot->data, mapped);
        sk_value_release(property, old);
    }
}

void sk_scene_map_paths(SkScene *scene, SkPathMapFn *map, void *user)
{
    for (size_t i = 0; i < scene->buffers.count; i++)
        map_text(&scene->buffers.items[i]->path, map, user);
    for (uint32_t index = 0; index < scene->slots.count; index++) {
        const SkTarget *target = scene->slots.items[index].target;
        if (!target || scene->slots.items[index].instance)
            continue;
        for (size_t i = 0; i < sk_target_property_count(target); i++) {
            if (sk_property_may_hold_paths(sk_target_property(target, i)))
                map_property(scene, sk_slot_id(scene, index), sk_target_property(target, i), map,
                             user);
        }
    }
}
