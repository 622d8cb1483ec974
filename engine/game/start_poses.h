/* Bones as they are at step 0, for a scene that has no world: one that a script is still building,
 * or that `skene exec` edits. A model is loaded only when a bone of it is asked for. */
#pragma once

#include "asset/cache.h"
#include "scene/pose.h"

/* The cache is borrowed. */
SkPoses sk_start_poses_create(SkAssets *assets);
/* Accepts zeroed poses. */
void sk_start_poses_destroy(SkPoses poses);
