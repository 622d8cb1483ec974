#include "editor/viewport/actions/actions.h"

static const EdActionTable *const tables[] = {
    &ed_camera_actions,  &ed_option_actions, &ed_arrange_actions, &ed_physics_actions,
    &ed_terrain_actions, &ed_build_actions,  &ed_time_actions,    &ed_game_actions};

void ed_viewport_add_actions(EdViewport *viewport)
{
    for (size_t i = 0; i < SK_COUNT(tables); i++)
        ed_add_actions(ed_viewport_editor(viewport), tables[i]->rows, tables[i]->count, viewport);
}

void ed_viewport_remove_actions(EdViewport *viewport)
{
    for (size_t i = 0; i < SK_COUNT(tables); i++)
        ed_remove_actions(ed_viewport_editor(viewport), tables[i]->rows, tables[i]->count);
}

EdViewport *ed_viewport_of(const EdEditor *editor)
{
    return ed_action_user(editor, tables[0]->rows[0].name);
}
