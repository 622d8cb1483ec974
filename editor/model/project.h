/* Making projects and changing their settings. */
#pragma once

#include "editor/model/editor.h"

/* Where the last project was made, or else the user's folder for them; may be NULL. */
const char *ed_projects_folder(const EdEditor *editor);
/* The folder for a new project, which the caller frees; or NULL, and a sentence for the user. */
char *ed_new_project_root(const char *place, const char *name, SkError *err);

/* These two ask and show errors as files.h does. A new project opens on a first scene with a floor,
 * a sun and a camera. With NULL, the user chooses the project to open. */
bool ed_new_project(EdEditor *editor, const char *root);
bool ed_open_project(EdEditor *editor, const char *root);

/* The command that makes `program`, a path with forward slashes, git's merge driver in one clone.
 * The caller frees it. */
char *ed_merge_driver_line(const char *program);

typedef enum EdProjectField {
    ED_PROJECT_TITLE,
    ED_PROJECT_START_SCENE,
    ED_PROJECT_ICON,
} EdProjectField;

/* Each of these writes project.json at once. NULL or "" clears a field. */
bool ed_set_project_field(EdEditor *editor, EdProjectField field, const char *value, SkError *err);
bool ed_set_project_console(EdEditor *editor, bool has_console, SkError *err);
/* A file or folder of the project that a packed game holds, used or not. */
bool ed_add_include(EdEditor *editor, const char *path, SkError *err);
bool ed_remove_include(EdEditor *editor, const char *path, SkError *err);
/* A folder, pk3 or zip file. Outside a project the mount lasts until the editor closes. */
bool ed_add_mount(EdEditor *editor, const char *path, SkError *err);
bool ed_remove_mount(EdEditor *editor, size_t index, SkError *err);
/* Swaps a mount with the next one, which wins over it. */
bool ed_swap_mounts(EdEditor *editor, size_t index, SkError *err);
