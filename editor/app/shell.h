/* The editor's window: its bars, its dock of panels, and the actions that belong to neither. */
#pragma once

#include "editor/panels/panel.h"
#include "runtime/common/arguments.h"

typedef struct EdShellPanel {
    const EdPanelDef *def;
    UiControl *control; /* NULL for one that only adds actions. */
    char *action_name;
} EdShellPanel;

typedef struct EdStatusBar {
    UiControl *message, *loading, *progress, *cancel, *counts;
} EdStatusBar;

typedef struct EdShell {
    EdWorkbench bench;
    SK_ARRAY(EdShellPanel) panels;
    SK_ARRAY(EdAction) panel_actions;
    EdStatusBar status;
    size_t bound_action_count; /* When the shortcuts were last given to the window; 0 if stale. */
    int open_dialogs;
    bool is_update_owed; /* Loads ended while a dialog was open. */
} EdShell;

/* shell.c */

SkExitStatus ed_shell_run(const SkArguments *arguments);
void ed_shell_close(EdShell *shell); /* Asks about unsaved changes first. */

/* host.c: the model's questions, as dialogs. */

EdHost ed_shell_host(EdShell *shell);

/* folders.c: each is a new string, which the caller frees. */

/* A folder that comes with Skene, such as "docs"; or NULL. */
char *ed_shell_find_folder(const char *name);
/* Where the user's projects go, unless they choose another place. */
char *ed_shell_projects_folder(void);

/* bars.c */

void ed_shell_add_menu_bar(EdShell *shell);
void ed_shell_add_toolbar(EdShell *shell);

/* status_bar.c */

void ed_shell_add_status_bar(EdShell *shell);
void ed_shell_show_last_message(EdShell *shell);
void ed_shell_refresh_status(EdShell *shell);

/* layout.c: the panels, their arrangement and the theme. */

void ed_shell_add_panels(EdShell *shell);
void ed_shell_freeze_panels(EdShell *shell); /* Or thaws them, as ed_is_held says. */
void ed_shell_destroy_panels(EdShell *shell);
void ed_shell_restore_layout(EdShell *shell); /* Shows the window. */
void ed_shell_save_layout(EdShell *shell);

/* commands.c */

void ed_shell_add_commands(EdShell *shell);
void ed_shell_bind_shortcuts(EdShell *shell);
void ed_shell_run_chord(const char *chord, void *user);
