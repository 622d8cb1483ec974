#include "editor/panels/panel.h"

extern const EdPanelDef ed_viewport_panel, ed_hierarchy_panel, ed_properties_panel,
    ed_timeline_panel, ed_animation_panel, ed_assets_panel, ed_console_panel, ed_history_panel,
    ed_project_panel, ed_import_panel, ed_terrain_panel, ed_input_panel, ed_palette_panel,
    ed_shortcuts_panel, ed_game_panel, ed_scripts_panel, ed_waiting_panel;
extern const EdPanelDef ed_effects_panel, ed_material_panel, ed_sound_panel;
extern const EdPanelDef ed_debug_commands_panel, ed_source_panel, ed_debugger_panel;

/* The viewport comes first, because others use it. */
const EdPanelDef *const ed_panels[] = {
    &ed_viewport_panel,       &ed_hierarchy_panel, &ed_properties_panel, &ed_timeline_panel,
    &ed_animation_panel,      &ed_assets_panel,    &ed_console_panel,    &ed_effects_panel,
    &ed_material_panel,       &ed_history_panel,   &ed_project_panel,    &ed_import_panel,
    &ed_terrain_panel,        &ed_input_panel,     &ed_palette_panel,    &ed_shortcuts_panel,
    &ed_game_panel,           &ed_scripts_panel,   &ed_sound_panel,      &ed_waiting_panel,
    &ed_debug_commands_panel, &ed_source_panel,    &ed_debugger_panel,   NULL,
};

void ed_show_panel(const EdWorkbench *bench, const char *name)
{
    for (const EdPanelDef *const *def = ed_panels; *def; def++) {
        if (sk_equal((*def)->name, name))
            ui_dock_show_panel_beside(bench->dock, name, (*def)->beside);
    }
}
