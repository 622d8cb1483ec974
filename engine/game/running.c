/* Running values, and the moves of the last step. */
#include "anim/channel.h"
#include "game/world_state.h"

static SkAuthored **find_authored(SkEntry *entry, const SkProperty *property)
{
    SkAuthored **link = &entry->authored;
    while (*link && (*link)->property != property)
        link = &(*link)->next;
    return link;
}

static void write_running(SkEntry *entry, const SkProperty *property, SkValue value)
{
    SkAuthored **link = find_authored(entry, property);
    if (!*link) {
        *link = SK_NEW(SkAuthored, 1);
        **link =
            (SkAuthored){.property = property, .value = sk_property_read(property, entry->data)};
    }
    sk_property_write(property, entry->data, value);
}

void sk_entry_forget_authored(SkEntry *entry, const SkProperty *property)
{
    SkAuthored **link = find_authored(entry, property);
    SkAuthored *authored = *link;
    if (!authored)
        return;
    *link = authored->next;
    free(authored);
}

void sk_world_set_running(SkWorld *world, SkId id, const SkProperty *property, SkValue value)
{
    SkEntry *entry = sk_world_entry(world, id);
    if (!entry)
        return;
    write_running(entry, property, value);
    sk_world_follow_row(world, entry, property);
    if (!entry->move)
        return;
    /* The row overrules its own part of the move, and leaves the other parts to interpolate. */
    SkMove *move = &world->moves.items[entry->move - 1];
    const SkTransform *local = &world->carry.locals.items[id.index];
    if (property->offset == offsetof(SkNode, position))
        move->from.position = move->to.position = local->position;
    else if (property->offset == offsetof(SkNode, rotation))
        move->from.rotation = move->to.rotation = local->rotation;
    else if (property->offset == offsetof(SkNode, scale))
        move->from.scale = move->to.scale = local->scale;
}

void sk_world_clear_running(SkWorld *world, SkId id, const SkProperty *property)
{
    SkEntry *entry = sk_world_entry(world, id);
    const SkAuthored *authored = entry ? *find_authored(entry, property) : NULL;
    if (!authored)
        return;
    sk_world_set_running(world, id, property, authored->value);
    sk_entry_forget_authored(entry, property);
}

void sk_world_restore_authored(SkWorld *world, SkEntry *entry)
{
    while (entry->authored)
        sk_world_clear_running(world, entry->id, entry->authored->property);
}

void sk_world_record_move(SkWorld *world, SkEntry *entry, const SkTransform *before)
{
    if (!entry->move) {
        SK_PUSH(&world->moves, (SkMove){.from = *before, .index = entry->id.index});
        entry->move = (uint32_t)world->moves.count;
    }
    world->moves.items[entry->move - 1].to = world->carry.locals.items[entry->id.index];
}

void sk_world_forget_move(SkWorld *world, SkEntry *entry)
{
    if (!entry->move)
        return;
    SkMove *move = &world->moves.items[entry->move - 1];
    if (world->blend < 1) {
        world->carry.locals.items[move->index] = move->to;
        sk_carry_mark_moved(&world->carry, move->index);
    }
    move->index = 0;
    entry->move = 0;
}

void sk_world_show_moves(SkWorld *world, float blend)
{
    for (size_t i = 0; i < world->moves.count; i++) {
        const SkMove *move = &world->moves.items[i];
        if (!move->index)
            continue;
        SkTransform *local = &world->carry.locals.items[move->index];
        *local = move->to;
        if (blend < 1) {
            local->rotation = sk_rotation_mix(move->from.rotation, move->to.rotation, blend);
            local->position = glms_vec3_lerp(move->from.position, move->to.position, blend);
            local->scale = glms_vec3_lerp(move->from.scale, move->to.scale, blend);
        }
        sk_carry_mark_moved(&world->carry, move->index);
    }
}

void sk_world_move(SkWorld *world, SkId id, vec3s position, versors rotation)
{
    if (!sk_id_is_none(sk_scene_parent(world->scene, id))) {
        mat4s space = sk_world_parent_space(world, id);
        if (glms_mat4_det(space) == 0)
            return;
        position = glms_mat4_mulv3(glms_mat4_inv(space), position, 1);
        rotation =
            glms_quat_mul(glms_quat_conjugate(sk_transform_from_matrix(space).rotation), rotation);
    }
    sk_world_move_in_parent(world, id, position, rotation);
}

void sk_world_move_in_parent(SkWorld *world, SkId id, vec3s position, versors rotation)
{
    const SkNode *node = sk_scene_node(world->scene, id);
    if (!node)
        return;
    SkEntry *entry = sk_world_entry(world, id);
    write_running(entry, sk_target_property(entry->target, SK_ROW_POSITION),
                  sk_value_vec3(position));
    write_running(entry, sk_target_property(entry->target, SK_ROW_ROTATION),
                  sk_value_vec3(sk_rotation_to_degrees(rotation, node->rotation)));

    SkTransform *local = &world->carry.locals.items[id.index];
    SkTransform before = *local;
    local->position = position;
    local->rotation = rotation;
    sk_world_record_move(world, entry, &before);
    sk_carry_mark_moved(&world->carry, id.index);
    world->is_list_current = false;
    if (world->follower.moved)
        world->follower.moved(world->follower.user, id, false);
}
