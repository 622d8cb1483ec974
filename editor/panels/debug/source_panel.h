#pragma once

#include "editor/panels/panel.h"

/* Opens the Source panel at a line of a script. `file` is a found path. */
void ed_show_source(const EdWorkbench *bench, const char *file, int line);
