/* A loose scene is a clone that a game changes for itself. A prefab's parts are plain objects in
 * it, random keys repeat from run to run, and new objects keep clear of the ids that its source
 * would give out next, so that the source's edits can still be repeated in it. */
#pragma once

#include "scene/change.h"

/* The scene must have no history. It loses its source of prefabs. */
void sk_scene_loosen(SkScene *scene);
/* Random keys then differ from those of a loose scene with another seed. */
void sk_scene_seed_keys(SkScene *loose, uint64_t seed);
/* Whether the id is one that the loose scene gives out, and so cannot be mirrored into it. */
bool sk_scene_reserves(const SkScene *loose, SkId id);
/* sk_scene_mirror, as far as the game has left room for the change. */
void sk_scene_mirror_loosely(SkScene *loose, const SkScene *source, const SkChange *change);

/* Deletes every object. */
void sk_scene_clear(SkScene *scene);
/* Makes the scene what `other` is, ids included, and destroys that. The scene's listeners hear
 * every object go, and every new one come. */
void sk_scene_become(SkScene *scene, SkScene *other);
