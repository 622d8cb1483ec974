/* Draws boxes, spheres, capsules and cylinders. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_shape_system;
