/* Names for new objects and for undo steps. */
#pragma once

#include "editor/model/gesture.h"

/* Names the object `wanted`, or if another has that name "wanted 2" or a later number. `wanted`
 * may be the object's own name. */
bool ed_name_uniquely(SkScene *scene, SkId id, const char *wanted, SkError *err);
/* "models/oak_tree.glb" gives "Oak tree". The caller frees it. */
char *ed_name_from_path(const char *path);

/* Begins a gesture labelled "Delete Crate", or "Delete 3 objects". */
EdGesture ed_begin_on(EdEditor *editor, const char *verb, const SkIdList *objects);
