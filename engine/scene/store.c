/* The slots of a scene, and reading what they hold. */
#include "scene/store.h"

#include "core/platform.h"

static bool is_stored(const SkProperty *property)
{
    return !sk_property_is(property, SK_ROW_PARENT);
}

static bool owns_memory(const SkProperty *property)
{
    return sk_property_holds_text(property) || property->type == SK_TYPE_LIST;
}

static void release_values(SkSlot *slot)
{
    for (size_t i = 0; i < sk_target_property_count(slot->target); i++) {
        const SkProperty *property = sk_target_property(slot->target, i);
        if (owns_memory(property))
            sk_value_release(property, sk_property_read(property, slot->data));
    }
}

static void write_defaults(SkSlot *slot)
{
    for (size_t i = 0; i < sk_target_property_count(slot->target); i++) {
        const SkProperty *property = sk_target_property(slot->target, i);
        if (is_stored(property))
            sk_property_write(property, slot->data,
                              owns_memory(property) ? sk_value_copy(property, property->initial)
                                                    : property->initial);
    }
}

static void release_slot(SkSlot *slot)
{
    if (slot->target)
        release_values(slot);
    free(slot->data);
    free(slot->key);
}

/* Gives a bitwise copy of a slot a key and values of its own. */
static void unshare_slot(SkSlot *slot)
{
    slot->key = sk_strdup(slot->key);
    slot->data = sk_memdup(slot->data, slot->target->size);
    for (size_t i = 0; i < sk_target_property_count(slot->target); i++) {
        const SkProperty *property = sk_target_property(slot->target, i);
        if (owns_memory(property))
            sk_property_write(property, slot->data,
                              sk_value_copy(property, sk_property_read(property, slot->data)));
    }
}

static void forget_key(SkScene *scene, uint32_t index)
{
    const char *key = scene->slots.items[index].key;
    uint32_t holder = 0;
    if (key && sk_name_map_get(&scene->keys, key, &holder) && holder == index)
        sk_name_map_remove(&scene->keys, key);
}

SkScene *sk_scene_create(void)
{
    SkScene *scene = SK_NEW(SkScene, 1);
    SK_RESIZE(&scene->slots, 1 + sk_target_count());
    scene->key_random.state = sk_entropy();
    return scene;
}

void sk_scene_destroy(SkScene *scene)
{
    if (!scene)
        return;
    for (size_t i = 0; i < scene->slots.count; i++)
        release_slot(&scene->slots.items[i]);
    if (scene->prefabs.destroy)
        scene->prefabs.destroy(scene->prefabs.user);
    sk_buffers_release(scene);
    SK_RELEASE(&scene->slots);
    SK_RELEASE(&scene->free_slots);
    SK_RELEASE(&scene->listeners);
    SK_RELEASE(&scene->line_notes);
    sk_name_map_release(&scene->keys);
    sk_name_index_destroy(scene->names);
    free(scene->file);
    free(scene);
}

SkScene *sk_scene_clone(const SkScene *scene)
{
    SkScene *clone = sk_scene_create();
    clone->node_count = scene->node_count;
    clone->other_count = scene->other_count;
    clone->clock = scene->clock;
    clone->file = sk_strdup(scene->file);
    sk_buffers_mirror(clone, scene);
    for (size_t i = 0; i < scene->line_notes.count; i++)
        SK_PUSH(&clone->line_notes, scene->line_notes.items[i]);

    SK_RESIZE(&clone->slots, scene->slots.count);
    for (uint32_t i = 0; i < scene->slots.count; i++) {
        SkSlot *slot = &clone->slots.items[i];
        *slot = scene->slots.items[i];
        if (slot->target)
            unshare_slot(slot);
        if (slot->is_live)
            sk_name_map_put(&clone->keys, slot->key, i);
    }
    return clone;
}

uint32_t sk_slot_above(const SkTarget *target, SkId parent)
{
    return target->is_node ? parent.index : 1 + (uint32_t)sk_target_index(target);
}

SkId sk_slot_make(SkScene *scene, const SkTarget *target, const char *key)
{
    if (scene->slots.count < scene->first_own_slot)
        SK_RESIZE(&scene->slots, scene->first_own_slot);
    uint32_t index = (uint32_t)scene->slots.count;
    if (scene->free_slots.count)
        index = scene->free_slots.items[--scene->free_slots.count];
    else
        SK_PUSH(&scene->slots, (SkSlot){0});
    SkSlot *slot = &scene->slots.items[index];
    *slot = (SkSlot){
        .target = target,
        .data = sk_alloc(1, target->size),
        .key = sk_strdup(key),
        .generation = slot->generation + 1,
        .line = scene->line,
    };
    write_defaults(slot);
    return sk_slot_id(scene, index);
}

void sk_slot_reset(SkSlot *slot)
{
    release_values(slot);
    write_defaults(slot);
}

void sk_slot_mirror(SkScene *clone, const SkScene *source, SkId id)
{
    if (id.index >= clone->slots.count)
        SK_RESIZE(&clone->slots, id.index + 1);
    SkSlot *slot = &clone->slots.items[id.index];
    const SkSlot *original = &source->slots.items[id.index];
    forget_key(clone, id.index);
    release_slot(slot);
    *slot = (SkSlot){
        .target = original->target,
        .data = original->data,
        .key = original->key,
        .generation = original->generation,
        .instance = original->instance,
        .line = original->line,
        .is_stand_in = original->is_stand_in,
    };
    unshare_slot(slot);
}

void sk_slot_recycle(SkScene *scene, SkId id)
{
    SkSlot *slot = &scene->slots.items[id.index];
    forget_key(scene, id.index);
    release_slot(slot);
    *slot = (SkSlot){.generation = id.generation};
    SK_PUSH(&scene->free_slots, id.index);
}

void sk_slot_set_key(SkScene *scene, SkId id, const char *key)
{
    SkSlot *slot = &scene->slots.items[id.index];
    char *copy = sk_strdup(key);
    forget_key(scene, id.index);
    free(slot->key);
    slot->key = copy;
    sk_name_map_put(&scene->keys, copy, id.index);
}

bool sk_scene_has(const SkScene *scene, SkId id)
{
    return sk_slot_live(scene, id) != NULL;
}

size_t sk_scene_object_count(const SkScene *scene)
{
    return scene->node_count + scene->other_count;
}

size_t sk_scene_slot_count(const SkScene *scene)
{
    return scene->slots.count;
}

SkId sk_scene_id_at(const SkScene *scene, size_t index)
{
    bool is_live = index < scene->slots.count && scene->slots.items[index].is_live;
    return is_live ? sk_slot_id(scene, (uint32_t)index) : SK_NO_ID;
}

const SkTarget *sk_scene_target(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_any(scene, id);
    return slot ? slot->target : NULL;
}

const char *sk_scene_key(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_any(scene, id);
    return slot ? slot->key : NULL;
}

const char *sk_scene_name(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_any(scene, id);
    if (!slot)
        return NULL;
    return slot->data->name ? slot->data->name : slot->key;
}

const void *sk_scene_data(const SkScene *scene, SkId id, const SkTarget *target)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    return slot && slot->target == target ? slot->data : NULL;
}

const SkNode *sk_scene_node(const SkScene *scene, SkId id)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    return slot && slot->target->is_node ? (const SkNode *)slot->data : NULL;
}

SkValue sk_scene_get(const SkScene *scene, SkId id, const SkProperty *property)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    if (!slot)
        return property->initial;
    if (sk_property_is(property, SK_ROW_NAME))
        return (SkValue){.text = sk_scene_name(scene, id)};
    if (!is_stored(property))
        return (SkValue){.object = sk_scene_parent(scene, id)};
    SkValue value = sk_property_read(property, slot->data);
    if (property->type == SK_TYPE_OBJECT && !sk_scene_has(scene, value.object))
        value.object = SK_NO_ID;
    return value;
}

bool sk_scene_is_default(const SkScene *scene, SkId id, const SkProperty *property)
{
    SkValue value = sk_scene_get_written(scene, id, property);
    if (sk_property_is(property, SK_ROW_NAME))
        return sk_equal(value.text, sk_scene_key(scene, id));
    return sk_value_equal(property, value, property->initial);
}

SkId sk_scene_find_key(const SkScene *scene, const char *key)
{
    uint32_t index = 0;
    return key && sk_name_map_get(&scene->keys, key, &index) ? sk_scene_id_at(scene, index)
                                                             : SK_NO_ID;
}
