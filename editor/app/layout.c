#include "editor/app/shell.h"

#include "editor/model/settings.h"

#define LAYOUT_SETTING "window.layout"
#define PLACEMENT_SETTING "window.placement"
#define THEME_SETTING "window.theme"

static const char default_layout[] = "dock 1 row 0.765"
                                     " column 0.76"
                                     "  row 0.225 tabs 0 [ hierarchy history ]"
                                     "   column 0.83 tabs 0 [ viewport ] tabs 0 [ timeline ]"
                                     "  tabs 0 [ assets console effects material animation ]"
                                     " tabs 0 [ properties import project ]";

static const EdShellPanel *panel_of(const EdCall *call)
{
    return &((EdShell *)call->user)->panels.items[call->action->argument];
}

static bool is_panel_open(const EdCall *call)
{
    return ui_dock_is_panel_open(((EdShell *)call->user)->bench.dock, panel_of(call)->def->name);
}

static bool show_panel(const EdCall *call, SkError *err)
{
    (void)err;
    const EdShellPanel *panel = panel_of(call);
    ed_show_panel(&((EdShell *)call->user)->bench, panel->def->name);
    if (panel->def->focus)
        panel->def->focus(panel->control);
    return true;
}

static bool reset_layout(const EdCall *call, SkError *err)
{
    (void)err;
    return ui_dock_restore_layout(((EdShell *)call->user)->bench.dock, default_layout);
}

static void apply_theme(const EdShell *shell)
{
    bool is_light = sk_equal(ed_setting(shell->bench.editor, THEME_SETTING), "light");
    ui_app_set_theme(shell->bench.app, is_light ? &ui_theme_light : &ui_theme_dark);
}

static bool is_theme_in_use(const EdCall *call)
{
    return ui_theme(((EdShell *)call->user)->bench.window)->is_dark == call->action->argument;
}

static bool use_theme(const EdCall *call, SkError *err)
{
    (void)err;
    ed_set_setting(call->editor, THEME_SETTING, call->action->argument ? "dark" : "light");
    apply_theme(call->user);
    return true;
}

static const EdAction actions[] = {
    {.name = "window.dark",
     .label = "&Dark Theme",
     .menu = "Window",
     .section = 20,
     .argument = true,
     .is_checked = is_theme_in_use,
     .run = use_theme},
    {.name = "window.light",
     .label = "&Light Theme",
     .menu = "Window",
     .section = 20,
     .is_checked = is_theme_in_use,
     .run = use_theme},
    {.name = "window.reset_layout",
     .label = "&Reset Layout",
     .icon = "reset",
     .menu = "Window",
     .section = 30,
     .run = reset_layout},
};

void ed_shell_add_panels(EdShell *shell)
{
    const EdWorkbench *bench = &shell->bench;
    apply_theme(shell);
    for (int i = 0; ed_panels[i]; i++) {
        const EdPanelDef *def = ed_panels[i];
        EdShellPanel panel = {.def = def};
        if (def->title) {
            panel.control = ui_dock_add_panel(bench->dock, def->name, def->title, def->icon);
            panel.action_name = sk_format("window.%s", def->name);
            SK_PUSH(&shell->panel_actions, (EdAction){.name = panel.action_name,
                                                      .label = def->title,
                                                      .icon = def->icon,
                                                      .menu = "Window",
                                                      .section = 10,
                                                      .keys = def->keys,
                                                      .works_while_typing = true,
                                                      .while_held = ED_HELD_WORKS,
                                                      .argument = i,
                                                      .is_checked = is_panel_open,
                                                      .run = show_panel});
        }
        SK_PUSH(&shell->panels, panel);
        def->create(panel.control, bench);
    }
    ed_add_actions(bench->editor, shell->panel_actions.items, shell->panel_actions.count, shell);
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), shell);
}

void ed_shell_freeze_panels(EdShell *shell)
{
    bool is_held = ed_is_held(shell->bench.editor);
    for (size_t i = 0; i < shell->panels.count; i++) {
        const EdShellPanel *panel = &shell->panels.items[i];
        if (panel->control)
            ui_control_set_frozen(panel->control, is_held && !panel->def->works_while_held);
    }
}

void ed_shell_destroy_panels(EdShell *shell)
{
    ed_remove_actions(shell->bench.editor, shell->panel_actions.items, shell->panel_actions.count);
    for (size_t i = shell->panels.count; i-- > 0;) {
        ui_control_destroy(shell->panels.items[i].control);
        free(shell->panels.items[i].action_name);
    }
    SK_RELEASE(&shell->panels);
    SK_RELEASE(&shell->panel_actions);
}

void ed_shell_restore_layout(EdShell *shell)
{
    const EdWorkbench *bench = &shell->bench;
    const char *placement = ed_setting(bench->editor, PLACEMENT_SETTING);
    if (placement)
        ui_window_restore_placement(bench->window, placement);
    ui_window_show(bench->window);
    if (!ui_dock_restore_layout(bench->dock, ed_setting(bench->editor, LAYOUT_SETTING)))
        ui_dock_restore_layout(bench->dock, default_layout);
}

void ed_shell_save_layout(EdShell *shell)
{
    const EdWorkbench *bench = &shell->bench;
    char placement[UI_PLACEMENT_SIZE];
    ui_window_save_placement(bench->window, placement);
    ed_set_setting(bench->editor, PLACEMENT_SETTING, placement);
    ed_set_setting(bench->editor, LAYOUT_SETTING, ui_dock_save_layout(bench->dock));
}
