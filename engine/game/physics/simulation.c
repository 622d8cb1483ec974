/* When the simulation starts, and what it does in a step. */
#include "game/physics/simulation.h"

#include "game/world_state.h"
#include "scene/targets/import.h"
#include "scene/targets/soft.h"

SkSimulation *sk_simulation_of(SkWorld *world)
{
    SkSimulation *simulation = sk_world_state(world, &sk_body_system);
    if (!simulation->world) {
        simulation->world = world;
        sk_scene_listen(world->scene, sk_simulation_hear, simulation);
    }
    return simulation;
}

static void start(SkSimulation *simulation)
{
    SkWorld *world = simulation->world;
    simulation->physics = sk_physics_create();
    simulation->is_watching = false;
    simulation->dirty.count = 0;
    world->carry.tracks_moves = true;

    simulation->is_building = true;
    for (SkId id = sk_scene_first_of(world->scene, &sk_import_target); !sk_id_is_none(id);
         id = sk_scene_next_sibling(world->scene, id))
        sk_simulation_build(simulation, id);
    for (SkId id = sk_scene_first_child(world->scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_sibling(world->scene, id))
        sk_simulation_build(simulation, id);
    simulation->is_building = false;
}

SkSimulation *sk_simulation_ready(SkWorld *world)
{
    SkSimulation *simulation = sk_simulation_of(world);
    sk_world_settle(world);
    sk_simulation_follow_assets(simulation);
    if (!simulation->physics)
        start(simulation);
    for (size_t i = 0; i < simulation->dirty.count; i++) {
        SkId id = simulation->dirty.items[i];
        if (sk_scene_has(world->scene, id) && simulation->slots.items[id.index].is_dirty)
            sk_simulation_build(simulation, id);
    }
    simulation->dirty.count = 0;
    for (size_t i = 0; i < simulation->joints_due.count; i++)
        sk_joint_build(simulation, simulation->joints_due.items[i]);
    simulation->joints_due.count = 0;
    return simulation;
}

/* Bullet frees its own things far faster all at once, so the records only let go of theirs. */
static void forget_run(SkSimulation *simulation)
{
    sk_physics_destroy(simulation->physics);
    simulation->physics = NULL;
    for (size_t i = 0; i < simulation->slots.count; i++)
        sk_record_drop(simulation, simulation->slots.items[i].record);
    SK_RELEASE(&simulation->slots);
    SK_RELEASE(&simulation->dirty);
    SK_RELEASE(&simulation->joints_due);
    SK_RELEASE(&simulation->ragdolls);
    SK_RELEASE(&simulation->moved);
    SK_RELEASE(&simulation->held);
    SK_RELEASE(&simulation->touches);
}

void sk_simulation_stop(SkSimulation *simulation)
{
    forget_run(simulation);
    simulation->run++;
    simulation->static_revision += simulation->has_changed_statics;
    simulation->has_changed_statics = simulation->is_watching = false;
    simulation->lowest = 0;
    simulation->world->carry.tracks_moves = false;
}

static void restart(SkWorld *world)
{
    SkSimulation *simulation = sk_world_state(world, &sk_body_system);
    if (simulation->world)
        sk_simulation_stop(simulation);
}

static void release_state(void *state)
{
    SkSimulation *simulation = state;
    forget_run(simulation);
    for (size_t i = 0; i < simulation->models.count; i++)
        sk_model_solids_destroy(simulation->models.items[i]);
    for (size_t i = 0; i < simulation->layers.count; i++)
        free(simulation->layers.items[i]);
    SK_RELEASE(&simulation->models);
    SK_RELEASE(&simulation->layers);
    SK_RELEASE(&simulation->overlaps);
    sk_text_release(&simulation->layer_name);
}

static bool needs_physics(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    if (target == &sk_actor_target)
        return sk_actor_kind(sk_scene_data(scene, id, target)) != SK_KIND_OBJECT ||
               sk_actor_can_fall(scene, id);
    SkPart part = sk_part_of(scene, id);
    if (part.collides)
        return part.is_trigger || sk_actor_is_free(scene, sk_actor_above(scene, id));
    return target == &sk_cloth_target || target == &sk_rope_target;
}

/* None is the whole scene. */
static bool tree_needs_physics(const SkScene *scene, SkId root)
{
    SkId id = sk_id_is_none(root) ? sk_scene_walk(scene, root, root) : root;
    for (; !sk_id_is_none(id); id = sk_scene_walk(scene, id, root)) {
        if (needs_physics(scene, id))
            return true;
    }
    return false;
}

static bool is_needed(SkSimulation *simulation)
{
    const SkScene *scene = simulation->world->scene;
    if (simulation->physics)
        return true;
    bool is_needed = !simulation->is_watching && tree_needs_physics(scene, SK_NO_ID);
    for (size_t i = 0; i < simulation->dirty.count && !is_needed; i++) {
        SkId id = simulation->dirty.items[i];
        is_needed = sk_scene_node(scene, id) && tree_needs_physics(scene, id);
    }
    simulation->dirty.count = 0;
    simulation->is_watching = true;
    return is_needed;
}

/* Bodies are made before the clock moves on, so a run is the same whether or not a query has
 * already made them. */
static void take_in(SkWorld *world)
{
    if (is_needed(sk_simulation_of(world)))
        sk_simulation_ready(world);
}

static void move_actors(SkSimulation *simulation)
{
    SkWorld *world = simulation->world;
    size_t count;
    SkRigid *const *moved = sk_physics_moved(simulation->physics, &count);
    simulation->moved.count = 0;
    for (size_t i = 0; i < count; i++) {
        SkId id = sk_actor_of_owner(sk_rigid_def(moved[i])->owner);
        SkBodyRecord *actor = sk_record_find(simulation, id);
        if (!actor || actor->rigid != moved[i])
            continue;
        SkPlacement now = sk_rigid_placement(moved[i]);
        if (!sk_actor_keep_in_world(simulation, actor, now.position))
            continue;
        sk_world_move(world, id, now.position, now.rotation);
        actor->at.position = now.position;
        actor->at.rotation = now.rotation;
        if (world->carry.nodes.items[id.index].carrier)
            SK_PUSH(&simulation->moved, id);
    }
    /* Under a stretched parent a node cannot be quite where its body is. */
    for (size_t i = 0; i < simulation->moved.count; i++) {
        SkId id = simulation->moved.items[i];
        sk_record_find(simulation, id)->at = sk_world_transform(world, id);
    }
}

static void tell_touches(SkSimulation *simulation)
{
    static const SkTouchKind kinds[2][2] = {{SK_TOUCH_END, SK_TOUCH_BEGIN},
                                            {SK_TOUCH_LEAVE, SK_TOUCH_ENTER}};
    size_t count;
    const SkRigidTouch *touches = sk_physics_touches(simulation->physics, &count);
    simulation->touches.count = 0;
    for (const SkRigidTouch *touch = touches; count > 0; count--, touch++) {
        SK_PUSH(&simulation->touches,
                (SkTouch){
                    .kind = kinds[touch->is_trigger][touch->begins],
                    .actors = {sk_actor_of_owner(touch->owners[0]),
                               sk_actor_of_owner(touch->owners[1])},
                    .parts = {sk_id_of_tag(touch->tags[0]), sk_id_of_tag(touch->tags[1])},
                    .position = touch->position,
                    .normal = touch->normal,
                    .impulse = touch->impulse,
                });
    }
}

static void step(SkWorld *world)
{
    if (!is_needed(sk_simulation_of(world)))
        return;
    sk_simulation_follow_moves(sk_simulation_ready(world));
    SkSimulation *simulation = sk_simulation_ready(world);
    sk_physics_step(simulation->physics, SK_STEP_SECONDS);
    move_actors(simulation);
    sk_ragdolls_show(simulation);
    tell_touches(simulation);
}

const SkTouch *sk_bodies_touches(SkWorld *world, size_t *count)
{
    const SkSimulation *simulation = sk_world_state(world, &sk_body_system);
    *count = simulation->touches.count;
    return simulation->touches.items;
}

static bool is_moving(SkWorld *world, void *no_item)
{
    (void)no_item;
    SkSimulation *simulation = sk_simulation_of(world);
    if (!simulation->physics)
        return simulation->dirty.count ||
               (!simulation->is_watching && tree_needs_physics(world->scene, SK_NO_ID));
    size_t count;
    sk_physics_moved(simulation->physics, &count);
    return count || simulation->dirty.count || sk_world_step_count(world) == 0;
}

const SkSystem sk_body_intake_system = {
    .subsystem = SK_LOG_PHYSICS,
    .phase = SK_PHASE_DECISIONS,
    .is_simulation = true,
    .step = take_in,
};

const SkSystem sk_body_system = {
    .subsystem = SK_LOG_PHYSICS,
    .state_size = sizeof(SkSimulation),
    .phase = SK_PHASE_PHYSICS,
    .is_simulation = true,
    .release_state = release_state,
    .check = sk_bodies_check,
    .step = step,
    .pose = sk_ragdolls_pose,
    .restart = restart,
    .is_moving = is_moving,
};
