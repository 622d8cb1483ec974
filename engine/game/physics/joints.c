/* Joints from the scene, and joints and vehicles from code. */
#include "game/physics/simulation.h"

#include "scene/targets/joint.h"

_Static_assert((int)SK_JOINT_KIND_FIXED == (int)SK_JOINT_FIXED, "they share an order");

static SkJointSettings settings_of(const SkJoint *joint)
{
    vec2s limits = joint->type == SK_JOINT_KIND_HINGE ? joint->angle_limits : joint->travel_limits;
    return (SkJointSettings){
        .type = (SkJointType)joint->type,
        .has_limits = joint->has_limits,
        .lower = limits.x,
        .upper = limits.y,
        .swing = joint->swing_limit,
        .twist = joint->twist_limit,
        .motor_speed = joint->motor_speed,
        .motor_strength = sk_joint_has_axis(joint) ? joint->motor_strength : 0,
        .break_force = joint->break_force,
        .collides = joint->lets_collide,
    };
}

void sk_joint_build(SkSimulation *simulation, SkId id)
{
    SkWorld *world = simulation->world;
    const SkJoint *joint = sk_scene_data(sk_world_scene(world), id, &sk_joint_target);
    SkId actors[2];
    if (!joint || sk_joint_actors(sk_world_scene(world), id, actors)) {
        sk_record_drop(simulation, sk_record_find(simulation, id));
        return;
    }
    SkBodyRecord *record = sk_record_get(simulation, id);
    SkJointSettings settings = settings_of(joint);
    /* A joint that holds keeps its frames, so that its limits do not wander. */
    if (record->constraint && memcmp(actors, record->tied, sizeof actors) == 0) {
        sk_constraint_set(record->constraint, &settings);
        return;
    }
    sk_record_drop_bodies(simulation, record);
    memcpy(record->tied, actors, sizeof actors);
    SkPlacement frame = sk_placement_of(sk_world_transform(world, id));
    SkRigid *first = sk_actor_anchor(simulation, actors[0], frame.position);
    SkRigid *second = sk_actor_anchor(simulation, actors[1], frame.position);
    record->constraint =
        sk_constraint_create(first, second, (SkPlacement[]){frame, frame}, &settings);
}

static int compare_handles(const void *handle, const void *thing)
{
    uint32_t a = *(const uint32_t *)handle;
    uint32_t b = ((const SkHeldThing *)thing)->handle;
    return (a > b) - (a < b);
}

static SkHeldThing *find_held(SkWorld *world, uint32_t handle)
{
    const SkSimulation *simulation = sk_simulation_of(world);
    if (!simulation->held.count)
        return NULL;
    return bsearch(&handle, simulation->held.items, simulation->held.count, sizeof(SkHeldThing),
                   compare_handles);
}

static void remove_held(SkWorld *world, const SkHeldThing *thing)
{
    if (!thing)
        return;
    SkSimulation *simulation = sk_simulation_of(world);
    sk_constraint_destroy(thing->constraint);
    sk_chassis_destroy(thing->chassis);
    size_t position = (size_t)(thing - simulation->held.items);
    SK_REMOVE(&simulation->held, position);
}

/* It also clears away what has ended, and the wheels that new ones replace. */
static uint32_t hold(SkSimulation *simulation, SkHeldThing thing)
{
    for (size_t i = simulation->held.count; i-- > 0;) {
        const SkHeldThing *old = &simulation->held.items[i];
        if (!sk_record_find(simulation, old->actor) ||
            (old->chassis && thing.chassis && sk_id_equal(old->actor, thing.actor)))
            remove_held(simulation->world, old);
    }
    thing.handle = ++simulation->last_handle;
    SK_PUSH(&simulation->held, thing);
    return thing.handle;
}

SkJointHandle sk_joint_add(SkWorld *world, SkId actor, SkId other, SkPlacement frame,
                           const SkJointSettings *settings)
{
    SkSimulation *simulation = sk_simulation_ready(world);
    SkRigid *first = sk_actor_anchor(simulation, actor, frame.position);
    SkRigid *second = sk_actor_anchor(simulation, other, frame.position);
    if (!first || first == second || (!second && !sk_id_is_none(other)))
        return 0;
    frame.rotation = glms_quat_normalize(frame.rotation);
    SkConstraint *constraint =
        sk_constraint_create(first, second, (SkPlacement[]){frame, frame}, settings);
    return hold(simulation, (SkHeldThing){.actor = actor, .constraint = constraint});
}

void sk_joint_remove(SkWorld *world, SkJointHandle joint)
{
    remove_held(world, find_held(world, joint));
}

bool sk_joint_holds(SkWorld *world, SkJointHandle joint)
{
    const SkHeldThing *thing = find_held(world, joint);
    return thing && thing->constraint && !sk_constraint_is_broken(thing->constraint);
}

SkVehicleHandle sk_vehicle_add(SkWorld *world, SkId actor, const SkWheelDef *wheels, size_t count)
{
    SkSimulation *simulation = sk_simulation_ready(world);
    const SkBodyRecord *record = sk_record_find(simulation, actor);
    if (!record || record->mode != SK_MODE_DYNAMIC)
        return 0;
    SkChassis *chassis = sk_chassis_create(record->rigid, wheels, count);
    return hold(simulation, (SkHeldThing){.actor = actor, .chassis = chassis});
}

void sk_vehicle_remove(SkWorld *world, SkVehicleHandle vehicle)
{
    remove_held(world, find_held(world, vehicle));
}

bool sk_vehicle_exists(SkWorld *world, SkVehicleHandle vehicle)
{
    const SkHeldThing *thing = find_held(world, vehicle);
    return thing && thing->chassis && sk_record_find(sk_simulation_of(world), thing->actor);
}

void sk_vehicle_set_input(SkWorld *world, SkVehicleHandle vehicle, size_t wheel, SkWheelInput input)
{
    if (sk_vehicle_exists(world, vehicle))
        sk_chassis_set_input(find_held(world, vehicle)->chassis, wheel, input);
}

SkWheelState sk_vehicle_wheel(SkWorld *world, SkVehicleHandle vehicle, size_t wheel)
{
    if (!sk_vehicle_exists(world, vehicle))
        return (SkWheelState){0};
    return sk_chassis_wheel(find_held(world, vehicle)->chassis, wheel);
}
