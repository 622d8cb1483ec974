/* The world's navigation meshes, one for each size of walker. They follow the static geometry, and
 * nothing is built until it is asked for. These work while editing too. */
#pragma once

#include "game/system.h"
#include "navigation/navigation.h"

extern const SkSystem sk_navigation_system;

/* The mesh for an actor, or for a default humanoid if the id names none. It is borrowed until the
 * next step, change or call. */
SkNavMesh *sk_world_nav_mesh(SkWorld *world, SkId actor);
/* A search of that mesh that is quick enough for a step. */
SkNavResult sk_world_find_route(SkWorld *world, SkId actor, vec3s from, vec3s to,
                                SkNavRoute *route);
/* It changes when the ground under the meshes does. */
uint64_t sk_world_nav_serial(SkWorld *world);
