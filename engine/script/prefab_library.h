/* What the loader and the prefabs need of each other: loading a scene loads its prefabs, each of
 * which is a scene. Only the files of this folder include it. */
#pragma once

#include "script/host.h"

enum {
    SK_MAX_SCRIPT_BYTES = 1 << 30
};

/* The prefabs of one scene, at any depth. */
typedef struct SkPrefabLibrary SkPrefabLibrary;

/* prefabs.c */

/* Lets a prefab's scene use the library that holds it. */
void sk_prefabs_share(SkScene *prefab, SkPrefabLibrary *library);
/* For the prefabs that the scene loads next: see SkScriptHost. */
void sk_prefabs_set_memory_taken(const SkScene *scene, size_t bytes);
/* How long the scene's library has spent on loading, in all. For a prefab's own script it leaves
 * out the time of those that ran out of it, so a chain of endless prefabs stops as one. */
double sk_prefabs_seconds_loading(const SkScene *scene);
/* Adds the warnings from the prefabs' own files. */
void sk_prefabs_report(const SkScene *scene, SkReport *report);

/* load.c */

/* Decodes a file's bytes in place, and runs them. With no library the scene gets its own. */
SkScene *sk_load_bytes(SkText *bytes, const char *path, const SkScriptHost *host,
                       SkPrefabLibrary *library, SkReport *report);
