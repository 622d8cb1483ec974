/* Local avoidance: of the ways near the one that an actor wants, the one that meets nobody soon. */
#pragma once

#include "game/actors/actors.h"

/* `wanted` is a level velocity, which is kept for `seconds` at most. `passed` is not avoided. */
vec3s sk_avoiding_velocity(SkWorld *world, SkId actor, const SkFigure *figure, vec3s wanted,
                           float seconds, SkId passed);
