/* Making and sharing materials. A shared one is a prefab that holds only that material, so it has
 * the overrides, reloading, moving and packing of any prefab. Each edit is one undo step. */
#pragma once

#include "editor/model/editor.h"

/* The primary if it is a material, or else the one that it wears. May be none. */
SkId ed_selected_material(EdEditor *editor);

/* These two give the material to each selected object that can wear one, and select it. */
bool ed_new_material(EdEditor *editor, SkError *err);
/* The first material of a prefab, which is placed unless the scene has it. `path` is an asset's, or
 * absolute. */
bool ed_use_shared_material(EdEditor *editor, const char *path, SkError *err);

/* Writes the material to a file, and puts the file's in its place wherever it is used. */
bool ed_share_material(EdEditor *editor, SkId material, const char *path, SkError *err);

/* A scene of its own, in which a shape of this type wears a copy of the material. */
SkScene *ed_material_sample(EdEditor *editor, SkId material, int32_t shape_type);
/* The found path of one of its maps, which the caller frees; NULL if there is no such file. */
char *ed_material_map_file(EdEditor *editor, SkId material, const SkProperty *row);
