/* Actors in a network game: whom the players control, what a server tells of an actor besides its
 * pose, and how a client foresees its own. */
#pragma once

#include "game/actors/actors.h"

/* A player on another machine decides for it, whatever its `controller` says. */
void sk_actor_set_remote(SkWorld *world, SkId actor, bool is_remote);
/* Whether a person controls it, here or on another machine. */
bool sk_actor_is_played(SkWorld *world, SkId actor);

/* What can be seen of a living actor. */
typedef struct SkActorSigns {
    float health;
    float pace; /* m/s over the ground; below zero backwards. */
    float aim_yaw, aim_pitch;
    uint32_t attacks; /* Begun so far. */
    SkId vehicle;
    bool is_grounded;
    bool has_jumped;
    vec3s velocity; /* Only for showing: a client works it out from the poses. */
} SkActorSigns;

/* False for a plain object, and for what is no actor. */
bool sk_actor_read_signs(SkWorld *world, SkId actor, SkActorSigns *signs);
/* Call it after the puppet's node has been moved. Events follow from what has changed. */
void sk_actor_show_signs(SkWorld *world, SkId actor, const SkActorSigns *signs);

/* All that a walker's next steps depend on, besides its decisions. */
typedef struct SkStride {
    SkId footing; /* What it stands on, if that may move; `feet` is then in its space. */
    vec3s feet, velocity;
    float yaw, air_time, jump_wish;
    uint32_t held; /* The buttons of the step before. */
    bool is_grounded, has_jumped;
} SkStride;

/* False unless it is alive and on foot. */
bool sk_actor_read_stride(SkWorld *world, SkId actor, SkStride *stride);
/* Whether a client walks this puppet itself: it is the player's, alive and on foot. */
bool sk_actor_is_predicted(SkWorld *world, SkId actor);
/* Puts a walker back to a stride, and has it walk these decisions again, with no events. A small
 * difference from where it was is smoothed over the next steps. */
void sk_actor_replay(SkWorld *world, SkId actor, const SkStride *stride,
                     const SkDecision *decisions, size_t count);
