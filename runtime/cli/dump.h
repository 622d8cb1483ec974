/* The world as JSON, for `skene dump` and for other commands that print one. */
#pragma once

#include "game/world.h"

/* Appends one object, with a line for each object of the scene. */
void sk_dump_world(SkWorld *world, SkText *out);
