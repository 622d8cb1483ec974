/* The controller that decides for actors with SK_CONTROLLER_AI. A reset forgets what these did. */
#pragma once

#include "game/system.h"
#include "scene/targets/actor_ai.h"

extern const SkSystem sk_ai_system;

/* Overrules the actor's rows, until its `behaviour` row next changes. `subject` is the route to
 * patrol, or the actor to follow, flee or attack; none leaves that to the rows. To send an actor to
 * a point, use sk_actor_order. */
void sk_ai_set_behaviour(SkWorld *world, SkId actor, SkBehaviour behaviour, SkId subject);
/* What it is doing now, which an enemy may have changed. */
SkBehaviour sk_ai_behaviour(SkWorld *world, SkId actor);
/* The enemy that it has noticed and not yet forgotten, or none. */
SkId sk_ai_enemy(SkWorld *world, SkId actor);
/* Whether `other` is within the actor's range and cone of sight, with nothing between them. */
bool sk_ai_sees(SkWorld *world, SkId actor, SkId other);
