/* Who is near, and who sleeps. Every actor has a box in one spatial index: its `half_extent`, or
 * else what its parts take up. Those whose box is far from every player are put to sleep. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_nearby_system;

/* The actors, awake or not, whose box comes within `radius` of the point, nearest first. Within a
 * step, they are where the first query found them. The list is the world's, until the next call. */
const SkIdList *sk_actors_near(SkWorld *world, vec3s point, float radius);
/* Empty unless the id names an actor. */
SkBounds sk_actor_box(SkWorld *world, SkId actor);
/* Wakes it, and keeps it awake for that long however far the players are. */
void sk_actor_keep_awake(SkWorld *world, SkId actor, float seconds);
