/* What the targets that read levels and models share. */
#pragma once

#include "asset/model.h"
#include "tests/fuzz/frame/fuzz.h"

/* A TGA file of one pixel. */
void fuzz_write_image(const char *path);

/* Appends the lumps of a small level, as parts. It has every kind of record, and the shaders
 * textures/a, textures/b and textures/c. Its lightmap is left for fuzz_assemble_level to fill. */
void fuzz_level_lumps(SkText *parts);
/* Makes a BSP file of such parts. Each is cut to whole records, and a byte stands for a lightmap.
 */
void fuzz_assemble_level(SkReader parts, SkText *file);
/* Writes a shader script that uses every keyword, and the images that it names. Returns it. */
const char *fuzz_write_level_files(void);
/* Loads /maps/level.bsp, and asks of it what a game would. False if it is refused. */
bool fuzz_use_level(void);

/* Writes /model.gltf: a triangle with a skin, a morph target, a texture, clips, a light and a
 * camera. */
void fuzz_write_model(void);
/* Poses the model in each clip, and checks that it can be written and read back. */
void fuzz_use_model(const SkModel *model);
/* The same for a model's file, which may be refused. */
void fuzz_use_model_file(const char *path);
