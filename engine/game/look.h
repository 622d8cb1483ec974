/* How the world looks: its lights, its materials and its sky. */
#pragma once

#include "game/system.h"

/* It adds the default sun to a list that has no level, so it collects after levels do. */
extern const SkSystem sk_light_system;
extern const SkSystem sk_material_system;
extern const SkSystem sk_environment_system;

/* For a draw. NULL unless the id names a live material; it stays where it is until that is gone. */
const SkModelMaterial *sk_world_material(SkWorld *world, SkId material);
