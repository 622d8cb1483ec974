/* New, open, save and close. These ask the user what they must and show their own errors; false
 * means that it failed or was cancelled, and that the open document is as it was. */
#pragma once

#include "editor/model/editor.h"

/* Opens what the command line names: a scene, or a project's folder or project.json. With NULL it
 * brings back an untitled scene that a crash left behind, if there is one. */
bool ed_start(EdEditor *editor, const char *path);

bool ed_new_scene(EdEditor *editor);
/* A scene or a project, as ed_start. Wherever a path is NULL, the user picks one. */
bool ed_open(EdEditor *editor, const char *path);
bool ed_save(EdEditor *editor);
bool ed_save_as(EdEditor *editor, const char *path);
/* Reads the file again. */
bool ed_reload(EdEditor *editor);
/* Asks about unsaved changes. If true, destroy the editor next. */
bool ed_confirm_close(EdEditor *editor);

/* Absolute; NULL while the scene is untitled. */
const char *ed_scene_path(const EdEditor *editor);
/* "dock.lua" or "Untitled". */
const char *ed_scene_title(const EdEditor *editor);
bool ed_is_modified(const EdEditor *editor);
/* "*dock.lua - Skene". The caller frees it. */
char *ed_window_title(const EdEditor *editor);

/* Absolute paths of scenes, the latest first. */
size_t ed_recent_count(const EdEditor *editor);
const char *ed_recent_path(const EdEditor *editor, size_t index);

/* Appends the folders of the sample projects. One that cannot be written opens as a copy. */
void ed_list_samples(const EdEditor *editor, SkPathList *roots);
