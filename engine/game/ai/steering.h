/* Takes an actor to a point: along a route, round other actors, and over drops and gaps. */
#pragma once

#include "game/actors/decision.h"
#include "game/system.h"

extern const SkSystem sk_steering_system;

typedef struct SkGoal {
    vec3s point; /* It may move from one step to the next. */
    float reach; /* How near is near enough. */
    bool runs;
    SkId actor; /* Whoever stands at the point, and so is not to be avoided. May be none. */
} SkGoal;

typedef enum SkProgress {
    SK_PROGRESS_MOVING,
    SK_PROGRESS_ARRIVED,
    SK_PROGRESS_BLOCKED, /* It is as near as it can get. */
} SkProgress;

/* Call it once in each step of a journey. It fills in the decision and does not make it. */
SkProgress sk_steer(SkWorld *world, SkId actor, SkGoal goal, SkDecision *decision);
/* The same for a fight: it closes in on `point`, and attacks once it has the enemy in its reach and
 * in sight. It has arrived while it attacks. */
SkProgress sk_steer_to_fight(SkWorld *world, SkId actor, SkId enemy, vec3s point,
                             SkDecision *decision);
