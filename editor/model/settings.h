/* What the editor remembers between runs, as named strings in the user's settings folder. Names
 * read "owner.thing", as "window.layout". A value is borrowed until it is next set, and is NULL if
 * it never was; setting NULL forgets it. Files are written on the next poll, and at the end. */
#pragma once

#include "editor/model/editor.h"

const char *ed_settings_folder(const EdEditor *editor);

const char *ed_setting(const EdEditor *editor, const char *name);
void ed_set_setting(EdEditor *editor, const char *name, const char *value);
float ed_setting_number(const EdEditor *editor, const char *name, float fallback);
void ed_set_setting_number(EdEditor *editor, const char *name, float value);

/* The same for the open scene alone, such as its cameras. It stays out of the project's folder.
 * Read it on ED_EVENT_DOCUMENT, and set it on ED_EVENT_DOCUMENT_CLOSING at the latest. */
void ed_set_scene_state(EdEditor *editor, const char *name, const char *value);
/* False, leaving `numbers` alone, unless the state holds exactly `count` finite numbers. */
bool ed_scene_state_numbers(const EdEditor *editor, const char *name, float *numbers, size_t count);
void ed_set_scene_state_numbers(EdEditor *editor, const char *name, const float *numbers,
                                size_t count);
