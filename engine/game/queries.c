/* Where things are. */
#include "game/world_state.h"

static const SkEntry *settled_node(SkWorld *world, SkId id)
{
    sk_world_settle(world);
    const SkEntry *entry = sk_world_entry(world, id);
    return entry && entry->target->is_node ? entry : NULL;
}

mat4s sk_world_matrix(SkWorld *world, SkId id)
{
    const SkEntry *entry = settled_node(world, id);
    if (!entry)
        return glms_mat4_identity();
    mat4s space = world->carry.spaces.items[id.index];
    return entry->target->size_row ? glms_scale(space, ((const SkNode *)entry->data)->scale)
                                   : space;
}

SkTransform sk_world_transform(SkWorld *world, SkId id)
{
    const SkEntry *entry = settled_node(world, id);
    if (!entry)
        return (SkTransform){.rotation = glms_quat_identity(), .scale = glms_vec3_one()};
    SkTransform transform = world->carry.nodes.items[id.index].carrier
                                ? sk_transform_from_matrix(world->carry.spaces.items[id.index])
                                : world->carry.locals.items[id.index];
    if (entry->target->size_row)
        transform.scale = glms_vec3_mul(transform.scale, ((const SkNode *)entry->data)->scale);
    return transform;
}

mat4s sk_world_parent_space(SkWorld *world, SkId id)
{
    return settled_node(world, id) ? sk_carry_parent_space(&world->carry, id.index)
                                   : glms_mat4_identity();
}

SkBounds sk_world_bounds(SkWorld *world, SkId id)
{
    sk_world_settle(world);
    SkBounds bounds = sk_bounds_empty();
    if (!sk_world_entry(world, id))
        return bounds;
    for (SkItemWalk walk = sk_items_of(world, id.index); sk_items_next(&walk);) {
        if (walk.system->bounds)
            bounds = sk_bounds_union(bounds, walk.system->bounds(world, walk.item));
    }
    return bounds;
}

static SkBounds with_origin(SkWorld *world, SkBounds bounds, SkId id)
{
    if (!settled_node(world, id))
        return bounds;
    return sk_bounds_with_point(bounds, glms_vec3(world->carry.spaces.items[id.index].col[3]));
}

SkBounds sk_world_tree_bounds(SkWorld *world, SkId id)
{
    SkBounds bounds = sk_bounds_empty();
    for (SkId below = id; !sk_id_is_none(below); below = sk_scene_walk(world->scene, below, id)) {
        if (!sk_id_equal(below, id) && !sk_world_is_shown(world, below))
            continue;
        SkBounds own = sk_world_bounds(world, below);
        bounds = sk_bounds_is_empty(own) ? with_origin(world, bounds, below)
                                         : sk_bounds_union(bounds, own);
    }
    return bounds;
}

SkBounds sk_world_scene_bounds(SkWorld *world)
{
    SkBounds drawn = sk_bounds_empty();
    SkBounds origins = sk_bounds_empty();
    for (size_t i = 0; i < world->entries.count; i++) {
        SkId id = world->entries.items[i].id;
        if (sk_world_is_shown(world, id))
            drawn = sk_bounds_union(drawn, sk_world_bounds(world, id));
        if (sk_bounds_is_empty(drawn))
            origins = with_origin(world, origins, id);
    }
    return sk_bounds_is_empty(drawn) ? origins : drawn;
}

bool sk_world_cast_ray(SkWorld *world, SkRay ray, SkAcceptFn *accept, void *user, SkHit *hit)
{
    sk_world_settle(world);
    SkHit nearest = {.distance = FLT_MAX};
    for (size_t i = 0; i < world->runners.count; i++) {
        const SkRunner *runner = &world->runners.items[i];
        for (size_t position = 0; runner->system->cast_ray && position < runner->count;
             position++) {
            SkItem *item = sk_runner_item(runner, position);
            SkHit nearer = nearest;
            if (sk_world_draw_flags(world, item->id) & SK_DRAW_HIDDEN ||
                !runner->system->cast_ray(world, item, ray, &nearer) ||
                (accept && !accept(user, item->id)))
                continue;
            nearest = nearer;
            nearest.object = item->id;
        }
    }
    if (sk_id_is_none(nearest.object))
        return false;
    nearest.position = glms_vec3_muladds(ray.direction, nearest.distance, ray.origin);
    *hit = nearest;
    return true;
}

SkView sk_framing_view(SkBounds bounds, float fov, float aspect)
{
    return sk_view_framing(bounds, glms_vec3_normalize((vec3s){{-0.5F, 1, -0.55F}}), fov, aspect);
}
