/* Behaviour scripts in the editor: their variables as rows of the panel, and making a new one. */
#pragma once

#include "editor/model/properties.h"

/* Appends a row (scene/variables.h) for each variable that the selected actors' script declares, if
 * they have the same one. The rows last as long as the editor. */
void ed_variable_rows(EdEditor *editor, EdRowList *rows);
/* False, with the line and the cause, if the script does not compile. */
bool ed_check_script(EdEditor *editor, const char *path, SkError *err);

/* The found path of the primary's script, which the caller frees; or NULL. */
char *ed_find_selected_script(EdEditor *editor, SkError *err);
/* Writes scripts/NAME.lua from a template, and gives it to the selected actors as one undo step.
 * A file that is there is refused. */
bool ed_new_script(EdEditor *editor, const char *name, SkError *err);
/* Keeps .luals/skene.lua current in the project, and writes a .luarc.json if there is none. */
bool ed_write_script_definitions(EdEditor *editor, SkError *err);
void ed_release_scripts(EdEditor *editor);
