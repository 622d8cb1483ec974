/* Opening behaviour scripts in the user's own text editor. */
#pragma once

#include "editor/panels/panel.h"

/* `found` is a found path (core/mounts.h). */
bool ed_edit_script(EdEditor *editor, const char *found, SkError *err);
