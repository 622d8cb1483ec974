/* Brings imported Quake III levels into the world. */
#pragma once

#include "asset/quake/level.h"
#include "game/system.h"

extern const SkSystem sk_level_system;

/* NULL unless `import` is an import whose file has loaded. */
const SkLevel *sk_world_level(SkWorld *world, SkId import);
