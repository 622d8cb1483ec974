/* Gives each actor's decision to the reaction of its kind. */
#include "game/actors/life.h"
#include "game/actors/puppets.h"
#include "game/actors/walking.h"
#include "game/physics/bodies.h"
#include "game/sharing.h"
#include "game/vehicles/vehicles.h"

static const SkReaction *const reactions[SK_KIND_VEHICLE + 1] = {
    [SK_KIND_OBJECT] = &sk_rolling_reaction,
    [SK_KIND_HUMANOID] = &sk_walking_reaction,
    [SK_KIND_ANIMAL] = &sk_walking_reaction,
    [SK_KIND_VEHICLE] = &sk_vehicle_reaction,
};

const SkReaction *sk_reaction_of(SkActorKind kind)
{
    return reactions[kind];
}

static void react(SkWorld *world, SkLife *life)
{
    sk_life_follow_health(world, life);
    if (life->is_driven && !sk_actor_walks(life->actor)) {
        sk_body_drive(world, life->id, NULL);
        life->is_driven = false;
    }
    SkReacting reacting = {
        .id = life->id,
        .actor = life->actor,
        .decision = sk_actor_decision(world, life->id),
        .is_controlled =
            !life->is_dead && (sk_life_find(world, life->driver) ||
                               sk_actor_controller(world, life->id) != SK_CONTROLLER_NONE),
        .is_dead = life->is_dead,
        .state = sk_life_state(life),
    };
    reacting.pressed = reacting.decision.buttons & ~life->held;
    life->held = reacting.decision.buttons;
    if (sk_world_is_puppet(world, life->id) && !sk_actor_is_predicted(world, life->id)) {
        if (sk_id_is_none(life->vehicle) && sk_actor_walks(life->actor))
            sk_walker_pose_as_puppet(world, life);
    } else if (!sk_id_is_none(life->vehicle)) {
        if (reacting.pressed & SK_BUTTON_USE)
            sk_actor_leave(world, life->id);
    } else if (reactions[life->kind]) {
        reactions[life->kind]->react(world, &reacting);
    }
}

static void for_each_awake(SkWorld *world, void (*visit)(SkWorld *, SkLife *))
{
    size_t count;
    const SkId *awake = sk_actors_awake(world, &count);
    for (size_t i = 0; i < count; i++) {
        SkLife *life = sk_life_find(world, awake[i]);
        if (life && !life->is_asleep)
            visit(world, life);
    }
}

static void step_reactions(SkWorld *world)
{
    for_each_awake(world, react);
}

const SkSystem sk_reaction_system = {
    .phase = SK_PHASE_REACTIONS,
    .is_simulation = true,
    .step = step_reactions,
};

static void ride(SkWorld *world, SkLife *life)
{
    if (!sk_id_is_none(life->vehicle))
        sk_life_ride(world, life);
    else if (sk_actor_walks(life->actor) && life->state)
        sk_walker_ride(world, life);
}

static void step_riding(SkWorld *world)
{
    for_each_awake(world, ride);
}

const SkSystem sk_riding_system = {
    .phase = SK_PHASE_RAGDOLLS,
    .is_simulation = true,
    .step = step_riding,
};
