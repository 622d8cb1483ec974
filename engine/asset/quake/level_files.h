/* The other files that a level is made from: shader scripts and images.
 *
 * They are looked up like any path in the scene, and then from the folder that holds the map's
 * `maps` folder. Images are asked for one by one, and then decoded together on every core. */
#pragma once

#include "asset/load.h"
#include "asset/quake/level.h"

typedef struct SkLevelFiles SkLevelFiles;

SkLevelFiles *sk_level_files_create(SkLoad *load);
void sk_level_files_destroy(SkLevelFiles *files);
SkLoad *sk_level_files_load(const SkLevelFiles *files);

/* Fills an empty list with the found paths of the shader scripts, those that win last. */
void sk_level_files_list_scripts(const SkLevelFiles *files, SkPathList *list);

/* The index that the image will have in SkLevel.images. The extension, if any, is only a hint.
 * If there is no such image, it warns, sets `is_missing` (if not NULL) and gives a placeholder. */
int32_t sk_level_files_image(SkLevelFiles *files, const char *name, bool *is_missing);
/* The same for NAME_rt, NAME_lf and the rest, joined as SK_UV_SKY_BOX has them. False if there
 * are none: scripts name boxes such as "full" to mean that. */
bool sk_level_files_sky_box(SkLevelFiles *files, const char *name, int32_t *image);

/* Fills the level's empty list of images. False if the load was cancelled. */
bool sk_level_files_decode_images(SkLevelFiles *files, SkLevel *level);
