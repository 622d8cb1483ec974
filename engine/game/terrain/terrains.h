/* Terrains, and the props that are scattered over them. */
#pragma once

#include "game/terrain/maps.h"
#include "scene/targets/terrain.h"
#include "terrain/ground.h"

extern const SkSystem sk_terrain_system, sk_scatter_system;

/* A buffer has changed, and any of them may name it. */
void sk_terrains_follow_patch(SkWorld *world);

/* These give NULL unless the id names such an object, and are borrowed until the scene changes. */

/* In the terrain's own space. */
const SkGround *sk_world_ground(SkWorld *world, SkId terrain);
const SkGroundMap *sk_world_heightmap(SkWorld *world, SkId terrain);
const SkGroundMap *sk_world_layer_map(SkWorld *world, SkId terrain);
const SkGroundMap *sk_world_density_map(SkWorld *world, SkId scatter);

/* How many props it shows. */
size_t sk_world_prop_count(SkWorld *world, SkId scatter);
