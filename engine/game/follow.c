/* Keeps the world in line with its scene, one change at a time. */
#include "game/terrain/terrains.h"
#include "game/world_state.h"

static uint8_t flags_for(const SkWorld *world, const SkEntry *entry)
{
    uint8_t flags = world->entries.items[sk_scene_parent(world->scene, entry->id).index].draw_flags;
    if (entry->target->is_node && !((const SkNode *)entry->data)->visible)
        flags |= SK_DRAW_HIDDEN;
    if (world->def.mode == SK_WORLD_EDITING) {
        flags |= entry->editor_flags & SK_EDITOR_HIDDEN ? SK_DRAW_HIDDEN : 0;
        flags |= entry->editor_flags & SK_EDITOR_OUTLINED ? SK_DRAW_OUTLINED : 0;
    }
    return flags;
}

void sk_world_spread_flags(SkWorld *world, SkId root)
{
    for (SkId id = root; !sk_id_is_none(id);) {
        SkEntry *entry = &world->entries.items[id.index];
        uint8_t flags = flags_for(world, entry);
        if (flags == entry->draw_flags) {
            id = sk_scene_walk_past(world->scene, id, root);
            continue;
        }
        entry->draw_flags = flags;
        sk_carry_mark(&world->carry, id.index, SK_MARK_PLACE);
        world->is_list_current = false;
        id = sk_scene_walk(world->scene, id, root);
    }
}

static vec3s carried_scale(const SkEntry *entry)
{
    return entry->target->size_row ? glms_vec3_one() : ((const SkNode *)entry->data)->scale;
}

/* Hangs a node on its parent. If it names a bone, binding then moves it there. */
static void hang(SkWorld *world, const SkEntry *entry)
{
    const SkNode *node = entry->data;
    SkId parent = sk_scene_parent(world->scene, entry->id);
    sk_carry_link(&world->carry, entry->id.index, parent.index);
    sk_carry_mark(&world->carry, entry->id.index, SK_MARK_TELEPORT);
    if (node->bone)
        world->entries.items[parent.index].has_had_riders = true;
    sk_world_queue_binding(world, parent);
}

void sk_world_take_in(SkWorld *world, SkId id)
{
    if (id.index >= world->entries.count) {
        SK_RESIZE(&world->entries, id.index + 1);
        sk_carry_reserve(&world->carry, id.index + 1);
    }
    SkEntry *entry = &world->entries.items[id.index];
    entry->id = id;
    entry->target = sk_scene_target(world->scene, id);
    /* The scene is the world's own, and running values are written straight into it. */
    entry->data = (void *)sk_scene_data(world->scene, id, entry->target);
    entry->draw_flags = flags_for(world, entry);
    sk_items_add(world, entry);
    if (entry->systems)
        sk_world_queue_refresh(world, entry);
    if (!entry->target->is_node) {
        sk_carry_mark(&world->carry, id.index, SK_MARK_PLACE);
        sk_world_queue_news(world, id.index);
        return;
    }
    const SkNode *node = entry->data;
    world->carry.locals.items[id.index] = (SkTransform){
        .rotation = sk_rotation_from_degrees(node->rotation),
        .position = node->position,
        .scale = carried_scale(entry),
    };
    hang(world, entry);
}

static void let_go(SkWorld *world, SkEntry *entry, SkId parent)
{
    uint32_t index = entry->id.index;
    while (entry->authored) {
        sk_property_write(entry->authored->property, entry->data, entry->authored->value);
        sk_entry_forget_authored(entry, entry->authored->property);
    }
    sk_world_forget_move(world, entry);
    sk_items_remove(world, entry);

    /* Its children went before it, so what it still carries rides its bones from elsewhere. */
    while (world->carry.nodes.items[index].first)
        hang(world, &world->entries.items[world->carry.nodes.items[index].first]);
    sk_carry_link(&world->carry, index, 0);
    sk_world_queue_binding(world, parent);
    if (!entry->target->is_node)
        sk_world_queue_news(world, index);
    /* The lists of work may still name this index, so their flags stay. */
    *entry = (SkEntry){.needs_refresh = entry->needs_refresh, .is_news = entry->is_news};
}

static bool is_common_row(const SkEntry *entry, const SkProperty *property)
{
    return property->offset < (entry->target->is_node ? sizeof(SkNode) : sizeof(SkObject));
}

static bool is_transform_row(const SkEntry *entry, const SkProperty *property)
{
    return entry->target->is_node && property->offset >= offsetof(SkNode, position) &&
           property->offset <= offsetof(SkNode, scale);
}

void sk_world_follow_row(SkWorld *world, SkEntry *entry, const SkProperty *property)
{
    world->is_list_current = false;
    if (!is_common_row(entry, property)) {
        sk_world_queue_refresh(world, entry);
    } else if (is_transform_row(entry, property)) {
        const SkNode *node = entry->data;
        SkTransform *local = &world->carry.locals.items[entry->id.index];
        if (property->offset == offsetof(SkNode, rotation))
            local->rotation = sk_rotation_from_degrees(node->rotation);
        else if (property->offset == offsetof(SkNode, position))
            local->position = node->position;
        else
            local->scale = carried_scale(entry);
        sk_carry_mark_moved(&world->carry, entry->id.index);
    } else if (sk_property_is(property, SK_ROW_VISIBLE)) {
        sk_world_spread_flags(world, entry->id);
    } else if (!sk_property_is(property, SK_ROW_NAME)) {
        hang(world, entry);
    }
}

static void follow_set(SkWorld *world, SkEntry *entry, const SkProperty *property)
{
    if (!world->is_stepping)
        sk_entry_forget_authored(entry, property);
    if (!is_transform_row(entry, property)) {
        sk_world_follow_row(world, entry, property);
        return;
    }
    if (!world->is_stepping)
        sk_world_forget_move(world, entry);
    SkTransform before = world->carry.locals.items[entry->id.index];
    sk_world_follow_row(world, entry, property);
    if (world->is_stepping)
        sk_world_record_move(world, entry, &before);
    sk_carry_mark(&world->carry, entry->id.index, SK_MARK_TELEPORT);
}

static void follow_move(SkWorld *world, SkEntry *entry, SkId old_parent)
{
    if (!entry->target->is_node)
        return;
    sk_world_forget_move(world, entry);
    sk_world_queue_binding(world, old_parent);
    hang(world, entry);
    sk_world_spread_flags(world, entry->id);
}

void sk_world_follow(const SkScene *scene, const SkChange *change, void *user)
{
    (void)scene;
    SkWorld *world = user;
    SkEntry *entry = sk_world_entry(world, change->object);
    sk_world_note_edit(world);
    if (world->has_readers)
        world->animated = 0;
    if (change->kind == SK_CHANGE_CREATE)
        sk_world_take_in(world, change->object);
    else if (change->kind == SK_CHANGE_DELETE)
        let_go(world, entry, change->from.parent);
    else if (change->kind == SK_CHANGE_SET)
        follow_set(world, entry, change->property);
    else if (change->kind == SK_CHANGE_MOVE)
        follow_move(world, entry, change->from.parent);
    else if (change->kind == SK_CHANGE_PATCH)
        sk_terrains_follow_patch(world);
}
