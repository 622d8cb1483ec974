/* The files that a model names: buffers, material libraries and textures. */
#pragma once

#include "asset/load.h"
#include "asset/model.h"

/* The found path, which the caller frees, or NULL. Modellers write the paths of their own machine,
 * so failing the usual lookup from the model's folder, ever shorter tails of the path are tried
 * beside the model. */
char *sk_model_find_file(SkLoad *load, const char *path);
/* The same, but it also tries the usual texture folders and the other image formats. */
char *sk_model_find_texture(SkLoad *load, const char *path);

/* The cache's copy of a texture, which the caller then holds; or NULL, with a warning. */
const SkImage *sk_model_load_texture(SkLoad *load, const char *path);
/* Puts a texture in a material, and takes over the hold on it. NULL stands for one that is missing
 * or damaged: a base colour then shows the placeholder, and any other map is left out. */
void sk_model_set_map(SkModel *model, SkModelMaterial *material, SkMapKind kind, const char *name,
                      const SkImage *image);
