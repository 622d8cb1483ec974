/* Making prefabs, acting on their instances, and editing one alone. `id` is an instance or any of
 * its parts. */
#pragma once

#include "editor/model/editor.h"

/* The instance that `id` is or belongs to, or none. */
SkId ed_instance_of(const SkScene *scene, SkId id);

/* Writes the selected nodes as a script, and replaces them by an instance of it. */
bool ed_save_prefab(EdEditor *editor, const char *path, SkError *err);
/* Writes the instance's overrides into its prefab's file, so that every copy has them. */
bool ed_apply_prefab(EdEditor *editor, SkId id, SkError *err);
/* Drops the overrides of a part, or all those of an instance. */
bool ed_revert_prefab(EdEditor *editor, SkId id, SkError *err);
bool ed_unpack_prefab(EdEditor *editor, SkId id, SkError *err);

/* Opens a prefab alone on a lit stage. The scene waits as it is, with its history, until
 * ed_close_prefab. Both ask and show errors as files.h does. */
bool ed_open_prefab(EdEditor *editor, const char *path);
bool ed_close_prefab(EdEditor *editor);
/* The title of the scene that is waiting, or NULL unless a prefab is open on the stage. */
const char *ed_waiting_scene_title(const EdEditor *editor);
