/* Making projects and changing their settings. */
#pragma once

#include "editor/model/editor.h"

/* These two ask and show errors as files.h does; with NULL the user chooses the folder. A new
 * project opens on a first scene with a floor, a sun and a camera. */
bool ed_new_project(EdEditor *editor, const char *root);
bool ed_open_project(EdEditor *editor, const char *root);

typedef enum EdProjectField {
    ED_PROJECT_TITLE,
    ED_PROJECT_START_SCENE,
    ED_PROJECT_ICON,
} EdProjectField;

/* Each of these writes project.json at once. NULL or "" clears a field. */
bool ed_set_project_field(EdEditor *editor, EdProjectField field, const char *value, SkError *err);
/* A folder, pk3 or zip file. Outside a project the mount lasts until the editor closes. */
bool ed_add_mount(EdEditor *editor, const char *path, SkError *err);
bool ed_remove_mount(EdEditor *editor, size_t index, SkError *err);
/* Swaps a mount with the next one, which wins over it. */
bool ed_swap_mounts(EdEditor *editor, size_t index, SkError *err);
