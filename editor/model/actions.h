/* An action is a table row. Menus, shortcuts, toolbars, the palette and tests all run it by name.
 * The editor starts with the tables of builtin/; tools and windows add their own. */
#pragma once

#include "editor/model/editor.h"

typedef struct EdAction EdAction;

/* What an action does while ed_is_held. */
typedef enum EdHeldRule {
    ED_HELD_DISABLED,
    ED_HELD_WORKS,
    ED_HELD_RUNS_AFTER, /* The game finishes its step first, with no more stops. */
} EdHeldRule;

typedef struct EdCall {
    EdEditor *editor;
    const EdAction *action;
    void *user; /* As given with the table. */
} EdCall;

struct EdAction {
    const char *name;  /* "edit.delete". Settings store it, so it is fixed once released. */
    const char *label; /* "&Delete" */
    const char *help;  /* May be NULL, as may all that follows but `run`. */
    const char *icon;
    const char *checked_icon; /* For its button while it is checked. */
    const char *menu;         /* "Edit", or "Add/Shape" for a submenu. */
    /* Menus are sorted by section and then by order of adding, with a line between sections. A
     * submenu stands where its first item would. */
    int section;
    const char *keys;  /* The default chords, parted by spaces: "Ctrl+Y Ctrl+Shift+Z". */
    const char *scope; /* The panel that must have the keyboard, such as "viewport"; NULL is any. */
    bool works_while_typing; /* Its keys win over a text field's. */
    EdHeldRule while_held;
    int argument; /* For rows that share their functions. */
    bool (*is_enabled)(const EdCall *call);
    bool (*is_checked)(const EdCall *call);
    /* False with no message is for a cancel, or for an error that has been shown already. */
    bool (*run)(const EdCall *call, SkError *err);
};

/* The table is borrowed until it is removed or the editor ends. */
void ed_add_actions(EdEditor *editor, const EdAction *table, size_t count, void *user);
void ed_remove_actions(EdEditor *editor, const EdAction *table, size_t count);

size_t ed_action_count(const EdEditor *editor);
const EdAction *ed_action_at(const EdEditor *editor, size_t index);
const EdAction *ed_find_action(const EdEditor *editor, const char *name);
/* The `user` of the table that holds the action, or NULL. */
void *ed_action_user(const EdEditor *editor, const char *name);

bool ed_action_is_enabled(EdEditor *editor, const EdAction *action);
bool ed_action_is_checked(EdEditor *editor, const EdAction *action);
/* False if it is unknown or disabled, or fails. The cause of a failure is shown to the user. */
bool ed_run_action(EdEditor *editor, const char *name);

typedef SK_ARRAY(const EdAction *) EdActionList;

/* Appends the actions of a menu such as "Edit", those of its submenus included, in their order. */
void ed_menu_actions(const EdEditor *editor, const char *menu, EdActionList *list);
/* Appends the actions that match what was typed in the palette, the best first. */
void ed_search_actions(const EdEditor *editor, const char *query, EdActionList *list);
/* "Add: Shape: Box", with no ampersand. The caller frees it. */
char *ed_action_title(const EdAction *action);

/* Shortcuts. A chord is written as ui_chord_format writes it, in any letter case. */

/* The chords in force, parted by spaces; "" for none. Borrowed until ED_EVENT_SHORTCUTS. */
const char *ed_action_keys(const EdEditor *editor, const EdAction *action);
/* What the chord runs while the panel `scope`, which may be NULL, has the keyboard; or NULL. */
const EdAction *ed_action_for_chord(const EdEditor *editor, const char *chord, const char *scope);
/* Another action that would lose the chord if this one took it, or NULL. */
const EdAction *ed_chord_rival(const EdEditor *editor, const EdAction *action, const char *chord);
/* Gives the action these chords, taking them from their rivals. NULL restores its defaults. */
void ed_bind_action(EdEditor *editor, const EdAction *action, const char *keys);
void ed_reset_shortcuts(EdEditor *editor);
