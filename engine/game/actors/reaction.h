/* How a kind of actor turns decisions into motion. A new kind is one file that defines an
 * SkReaction, and one line in reactions.c. rolling.c is a short example. */
#pragma once

#include "game/actors/actors.h"

typedef struct SkReacting {
    SkId id;
    const SkActor *actor;
    SkDecision decision; /* Its driver's, if it has one. It stands still while dead. */
    uint32_t pressed;    /* The buttons that were not held in the step before. */
    bool is_controlled;  /* It has a driver or a controller, and is alive. */
    bool is_dead;
    void *state; /* Zeroed at first, after a reset, and when the actor's kind changes. */
} SkReacting;

typedef struct SkReaction {
    size_t state_size;
    /* One step of one actor that is awake. */
    void (*react)(SkWorld *world, const SkReacting *reacting);
    /* Frees what the state holds, and must not call on the world. May be NULL. */
    void (*release)(void *state);
} SkReaction;

extern const SkReaction sk_rolling_reaction;

/* NULL for a kind that has none. */
const SkReaction *sk_reaction_of(SkActorKind kind);
