/* Lets some nodes fall among the rest, apart from any run. */
#pragma once

#include "game/world.h"

/* Each root falls as one rigid body, made of every shape and mesh at and under it, while all else
 * that collides stands still. The world is left as it is. Gives each root the motion, in the world,
 * that brings it to rest; `has_landed` is false for one that has no parts, or nothing under it. */
void sk_bodies_settle(SkWorld *world, const SkIdList *roots, mat4s *motions, bool *has_landed);
