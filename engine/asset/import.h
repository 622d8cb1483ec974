/* Model files of every format. Load them through asset/cache.h. */
#pragma once

#include "asset/model.h"

/* For a file dialog. */
#define SK_MODEL_PATTERNS "*.glb;*.gltf;*.skm;*.fbx;*.dae;*.zae;*.obj;*.md3;*.md5mesh;*.md5anim"

/* Whether the extension is that of a model that can be read. */
bool sk_path_is_model(const char *path);

/* Every program calls this first in its main. A damaged file can crash or hang assimp, so those
 * imports run in a second copy of the program, and in that copy this call does the import and
 * exits. A program that leaves the call out runs assimp in its own process. */
void sk_import_worker_enter(int argc, char *const *argv);
