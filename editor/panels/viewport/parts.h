/* The parts of the viewport's panel. Each belongs to its parent control. */
#pragma once

#include "editor/model/conflicts.h"
#include "editor/panels/panel.h"
#include "editor/viewport/viewport.h"

UiControl *ed_viewport_toolbar_create(UiControl *parent, const EdWorkbench *bench);
/* Bars that show while a prefab is on the stage, and when play has left changes to keep. */
void ed_viewport_notices_create(UiControl *parent, const EdWorkbench *bench);
UiControl *ed_viewport_view_create(UiControl *parent, const EdWorkbench *bench);
/* Shows while the scene's file has merge conflicts: a heading with buttons, over their table. */
void ed_conflict_bar_create(UiControl *parent, const EdWorkbench *bench);
/* As tall as the conflicts that the scene has now, up to a limit. */
UiControl *ed_conflict_table_create(UiControl *parent, EdEditor *editor);
/* Shows the error, if there is one. */
void ed_choose_side(EdEditor *editor, size_t conflict, SkSide side);

/* Lets the user tick the changes of the last play that are to stay. */
void ed_play_changes_dialog(const EdWorkbench *bench);

/* Where a context menu was opened. It must outlast the menu. */
typedef struct EdMenuSpot {
    const EdWorkbench *bench;
    vec2s pixel;
} EdMenuSpot;

UiMenu *ed_viewport_context_menu(EdMenuSpot *spot);
UiMenu *ed_viewport_pane_menu(const EdWorkbench *bench);
/* These two show only with the tools that need them. */
void ed_build_bar_create(UiControl *parent, const EdWorkbench *bench);
void ed_face_bar_create(UiControl *parent, const EdWorkbench *bench);
