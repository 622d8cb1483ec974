/* The keys of all actions, and the actions that concern the program itself. */
#include "editor/app/shell.h"

void ed_shell_bind_shortcuts(EdShell *shell)
{
    const EdWorkbench *bench = &shell->bench;
    ui_window_clear_shortcuts(bench->window);
    shell->bound_action_count = ed_action_count(bench->editor);
    for (size_t i = 0; i < shell->bound_action_count; i++) {
        const char *keys = ed_action_keys(bench->editor, ed_action_at(bench->editor, i));
        for (; *keys; keys += strspn(keys, " ")) {
            char *chord = sk_strndup(keys, strcspn(keys, " "));
            keys += strlen(chord);
            ui_window_add_shortcut(bench->window, chord, chord);
            free(chord);
        }
    }
}

void ed_shell_run_chord(const char *chord, void *user)
{
    const EdWorkbench *bench = &((EdShell *)user)->bench;
    const EdAction *action =
        ed_action_for_chord(bench->editor, chord, ui_dock_focused_panel(bench->dock));
    if (action && (action->works_while_typing || !ui_app_is_typing(bench->app)))
        ed_run_action(bench->editor, action->name);
}

static bool exit_editor(const EdCall *call, SkError *err)
{
    (void)err;
    ed_shell_close(call->user);
    return true;
}

static bool open_manual(const EdCall *call, SkError *err)
{
    (void)call;
    char *folder = ed_shell_find_folder("docs");
    bool is_open = folder && ui_shell_open(folder);
    free(folder);
    return is_open || sk_fail(err, "the folder 'docs' was not found beside the program");
}

static bool show_about(const EdCall *call, SkError *err)
{
    (void)err;
    ed_ask(call->editor, &(EdQuestion){.name = "about",
                                       .icon = "emitter",
                                       .heading = "Skene " SKENE_VERSION,
                                       .text = "A level and actor editor. Its scenes are Lua "
                                               "scripts, which skene-player plays.",
                                       .answers = {"OK"}});
    return true;
}

static const EdAction actions[] = {
    {.name = "file.exit",
     .label = "E&xit",
     .keys = "Ctrl+Q",
     .works_while_typing = true,
     .while_held = ED_HELD_RUNS_AFTER,
     .run = exit_editor},
    {.name = "help.manual",
     .label = "&Manual",
     .icon = "question",
     .menu = "Help",
     .section = 10,
     .keys = "F1",
     .works_while_typing = true,
     .run = open_manual},
    {.name = "help.about",
     .label = "&About Skene",
     .icon = "info",
     .menu = "Help",
     .section = 90,
     .run = show_about},
};

void ed_shell_add_commands(EdShell *shell)
{
    ed_add_actions(shell->bench.editor, actions, SK_COUNT(actions), shell);
}
