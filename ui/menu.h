/* Menus are filled each time they open, so what they show is never stale. */
#pragma once

#include "ui/control.h"

typedef struct UiMenu UiMenu;

typedef struct UiMenuItem {
    const char *label; /* "&Open" makes O its key; "&&" is an ampersand. */
    const char *command;
    const char *chord; /* Only shown; see ui_window_add_shortcut. */
    const char *icon;
    bool is_checked;
    bool is_disabled;
    bool is_literal;  /* The label is the user's text: no ampersand in it is special. */
    UiCommandFn *run; /* Gets `command`, after the menu has closed. */
    void *user;
} UiMenuItem;

UiMenu *ui_menu_create(void);
void ui_menu_add(UiMenu *menu, const UiMenuItem *item);
void ui_menu_add_separator(UiMenu *menu); /* Dropped at either end, or after another. */
UiMenu *ui_menu_add_submenu(UiMenu *menu, const char *label, const char *icon);

/* Both take ownership of the menu and return at once. */
void ui_menu_popup(UiMenu *menu, UiControl *owner, int x, int y);
void ui_menu_drop_down(UiMenu *menu, UiControl *owner); /* Below the control. */

typedef void UiMenuFillFn(UiMenu *menu, const char *title, void *user);

UiControl *ui_menu_bar_create(UiControl *parent, UiMenuFillFn *fill, void *user);
void ui_menu_bar_add(UiControl *control, const char *title);
