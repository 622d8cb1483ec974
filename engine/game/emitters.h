/* Runs the emitters' particles, and puts them into the draw list. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_emitter_system;

/* The emitter throws out so many more particles when effects next step, up to its limit. */
void sk_emitter_burst(SkWorld *world, SkId emitter, size_t count);
/* The same from a point in the world, and along a way unless that is zero. */
void sk_emitter_burst_at(SkWorld *world, SkId emitter, size_t count, vec3s point, vec3s way);
