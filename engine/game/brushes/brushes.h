/* What maps are built from. */
#pragma once

#include "game/system.h"
#include "scene/brush/brush.h"

extern const SkSystem sk_brush_system;
extern const SkSystem sk_figure_system;

/* In the node's own space, until the scene changes. NULL unless the id names a sound brush. */
const SkBrush *sk_world_brush(SkWorld *world, SkId id);
/* The face that a ray in the world enters by, or NULL. */
const SkFace *sk_world_brush_face(SkWorld *world, SkId id, SkRay ray, float *distance);
