/* A panel is a column in the dock, and one line in panels.c:
 *
 *     static void create(UiControl *panel, const EdWorkbench *bench)
 *     {
 *         Notes *notes = calloc(1, sizeof *notes);
 *         notes->list = ui_list_create(panel, ...);
 *         ed_listen(bench->editor, on_editor_event, notes);
 *         ui_control_listen(panel, &(UiEvents){.on_destroy = destroy}, notes);
 *     }
 *
 *     const EdPanelDef ed_notes_panel = {.name = "notes", .title = "Notes", .create = create};
 *
 * Panels are created once, in the order of the list and before ed_start, whether or not they are
 * open. They are destroyed in reverse order, before the GL context and the editor. A panel that is
 * not showing can put its work off until on_show. */
#pragma once

#include "editor/model/actions.h"
#include "ui/ui.h"

typedef struct EdActionButtons EdActionButtons;

/* The window around the panels. It outlives them. */
typedef struct EdWorkbench {
    EdEditor *editor;
    UiApp *app;
    UiControl *window;
    UiControl *dock;
    UiGl *gl;
    EdActionButtons *buttons;
} EdWorkbench;

typedef struct EdPanelDef {
    /* The panel's name in layouts and to tests, and the `scope` of its own actions. The Window menu
     * gets the action "window.NAME", which shows it. */
    const char *name;
    const char *title;
    const char *icon;
    const char *keys;      /* The default chords of "window.NAME"; may be NULL. */
    const char *beside;    /* The panel whose tabs it joins if the layout has no place for it. */
    bool works_while_held; /* Otherwise it takes no input while ed_is_held. */
    /* Actions that it adds with ed_add_actions get their menu items and shortcuts. A row with no
     * title has no place in the dock and gets a NULL `panel`: it only adds actions, such as one
     * that opens a dialog. */
    void (*create)(UiControl *panel, const EdWorkbench *bench);
    /* Runs when "window.NAME" has shown it, to give one of its controls the keyboard. May be NULL.
     */
    void (*focus)(UiControl *panel);
} EdPanelDef;

/* Ends with NULL. */
extern const EdPanelDef *const ed_panels[];

/* Opens it if it is closed, and selects its tab. */
void ed_show_panel(const EdWorkbench *bench, const char *name);

/* A flat button with the action's icon, or its label if it has none. It follows whether the action
 * is enabled and checked, its tooltip gives the keys in force, and tests know it by the action's
 * name. The action may be added later. */
UiControl *ed_action_button_create(UiControl *parent, const EdWorkbench *bench, const char *action);

/* Adds an action to a menu, with its icon, keys and state. An unknown name adds nothing. */
void ed_menu_add_action(UiMenu *menu, const EdWorkbench *bench, const char *action);
/* Adds all the actions of a menu such as "Add", with their sections and submenus. */
void ed_menu_add_actions(UiMenu *menu, const EdWorkbench *bench, const char *title);

/* What panels drag to each other. The text is an asset's path, or for nodes empty: the nodes are
 * the selection. Files from outside come as UI_DRAG_FILES; those that no panel takes are opened if
 * they are scenes, and otherwise placed. */
#define ED_DRAG_ASSET "asset"
#define ED_DRAG_NODES "nodes"
