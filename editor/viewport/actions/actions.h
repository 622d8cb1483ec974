/* The tables of the viewport's actions. The `user` of each is the viewport. */
#pragma once

#include "editor/model/actions.h"
#include "editor/viewport/viewport.h"

typedef struct EdActionTable {
    const EdAction *rows;
    size_t count;
} EdActionTable;

extern const EdActionTable ed_build_actions;
extern const EdActionTable ed_camera_actions, ed_option_actions, ed_arrange_actions,
    ed_game_actions, ed_physics_actions, ed_terrain_actions, ed_time_actions;

void ed_viewport_add_actions(EdViewport *viewport);
void ed_viewport_remove_actions(EdViewport *viewport);
