/* Rewrites the paths in values, those inside a prefab's overrides included. */
#pragma once

#include "scene/scene.h"

bool sk_property_may_hold_paths(const SkProperty *property);
/* Like sk_value_copy, with each path mapped. `map` may be NULL. */
SkValue sk_value_map_paths(const SkProperty *property, SkValue value, SkPathMapFn *map, void *user);
/* Maps all but the paths of parts, which are the prefab's. */
void sk_scene_map_paths(SkScene *scene, SkPathMapFn *map, void *user);
