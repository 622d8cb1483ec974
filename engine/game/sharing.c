#include "game/world_state.h"

SkWorldRole sk_world_role(const SkWorld *world)
{
    return world->role;
}

void sk_world_set_role(SkWorld *world, SkWorldRole role)
{
    world->role = role;
}

void sk_world_set_follower(SkWorld *world, SkWorldFollower follower)
{
    world->follower = follower;
}

bool sk_world_acts_locally(const SkWorld *world)
{
    return world->acts_locally;
}

void sk_world_act_locally(SkWorld *world, bool is_local)
{
    world->acts_locally = is_local;
}

SkTransform sk_world_local_pose(const SkWorld *world, SkId node)
{
    return world->carry.locals.items[node.index];
}

void sk_world_make_puppet(SkWorld *world, SkId id)
{
    SkEntry *entry = sk_world_entry(world, id);
    if (entry)
        entry->is_puppet = true;
}

bool sk_world_is_puppet(const SkWorld *world, SkId id)
{
    const SkEntry *entry = world->role == SK_WORLD_CLIENT ? sk_world_entry(world, id) : NULL;
    return entry && entry->is_puppet;
}

void sk_world_jump(SkWorld *world, SkId node)
{
    sk_world_forget_move(world, sk_world_entry(world, node));
    sk_carry_mark(&world->carry, node.index, SK_MARK_TELEPORT);
    if (world->follower.moved)
        world->follower.moved(world->follower.user, node, true);
}

void sk_world_shift_time(SkWorld *world, double steps)
{
    world->time_shift = steps;
}
