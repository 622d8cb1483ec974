/* Draws boxes, spheres, capsules and cylinders. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_shape_system;

/* The mesh that a shape is drawn with, under sk_world_matrix. NULL if the id names no shape. */
const SkModelMesh *sk_shape_mesh(SkWorld *world, SkId id);
