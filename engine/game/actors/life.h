/* What the files of this folder know of an actor. Nothing outside it includes this. */
#pragma once

#include "game/actors/animator.h"
#include "game/actors/events.h"
#include "game/actors/reaction.h"

/* A plain object has none until it needs one. It stays where it is until the actor is deleted. */
typedef struct SkLife {
    SkId id;
    const SkActor *actor;
    SkActorKind kind; /* With the next, as of the last refresh. */
    SkController own_controller;
    void *state; /* Its reaction's; NULL until it first reacts. */

    SkDecision decision;
    uint32_t held; /* The buttons of the step before. */
    SkOrder order;
    SkId vehicle, driver;
    float full_health;
    SkId last_attacker;
    SkAnimator animator;

    /* While someone plays it: where it comes back. */
    bool has_checkpoint;
    vec3s checkpoint;
    float checkpoint_yaw;
    float dead_for; /* Seconds. */

    bool is_remote;
    bool has_signs; /* A puppet has been shown some, so that a change in them is an event. */
    bool is_hurt;   /* Its `health` is a running value. */
    bool is_dead;
    bool is_asleep;
    bool is_listed;      /* In `awake` or `waking`. */
    bool is_driven;      /* Physics has it as a capsule. */
    bool has_fallen_out; /* Of the world. */
} SkLife;

typedef struct SkActorItem {
    SkItem item;
    SkLife *life;
    bool is_made_usable;
} SkActorItem;

typedef SK_ARRAY(SkEvent) SkEventList;

/* The actor system's state. */
typedef struct SkActors {
    SkIdList awake, waking;
    bool has_dropouts; /* Some in `awake` may have gone or fallen asleep. */
    SkEventList readable, told;
    SkId player;
    SkIdList remotes;     /* Those `is_remote`, and some that are gone. */
    SkIdList new_players; /* Their `controller` has become "player". */
    uint32_t orders_given;
} SkActors;

SkActors *sk_actors_of(SkWorld *world);
/* NULL for an actor that has none, and for anything else. */
SkLife *sk_life_find(SkWorld *world, SkId actor);
/* Gives an actor one if it has none. NULL for anything else. */
SkLife *sk_life_of(SkWorld *world, SkId actor);
/* Its reaction's state, made if need be. */
void *sk_life_state(SkLife *life);
/* Tells an event at the actor's feet. */
void sk_life_tell(SkWorld *world, SkId actor, SkEventKind kind, SkId other, float amount);
/* Sets a running value by the row's name. */
void sk_set_running_row(SkWorld *world, SkId id, const char *row, SkValue value);
void sk_clear_running_row(SkWorld *world, SkId id, const char *row);

/* health.c: dies or revives if `health` has crossed zero, whoever set it. */
void sk_life_follow_health(SkWorld *world, SkLife *life);
void sk_life_set_health(SkWorld *world, SkLife *life, float health);
/* using.c: keeps a driver with its vehicle, or puts it out if that is gone. */
void sk_life_ride(SkWorld *world, SkLife *life);
void sk_life_get_out(SkWorld *world, SkLife *life, vec3s feet);
