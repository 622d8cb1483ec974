/* The project's panel and its dialogs. */
#pragma once

#include "editor/panels/panel.h"

/* A grid that edits project.json. */
void ed_project_settings_create(UiControl *parent, const EdWorkbench *bench, UiOptions options,
                                bool shows_mounts);
void ed_new_project_dialog(const EdWorkbench *bench);
/* These two need an open project. This packs the game as its files are on disk. */
void ed_build_game_dialog(const EdWorkbench *bench);
/* Gives the line that makes `skene merge` git's driver. */
void ed_git_dialog(const EdWorkbench *bench);
