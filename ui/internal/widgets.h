/* What the larger controls need of the smaller ones. */
#pragma once

#include "ui/containers.h"
#include "ui/internal/control.h"
#include "ui/menu.h"
#include "ui/widgets.h"

bool ui_is_bar(const UiControl *control);

/* `text` is NULL if the user pressed Esc or changed nothing. */
typedef void UiInlineEditFn(UiControl *owner, const char *text);

/* An edit that lies over a part of `owner`, whose layout places it. It starts with the keyboard and
 * all its text selected. Leaving it in any way destroys it and then calls `on_finish`. */
UiControl *ui_inline_edit_create(UiControl *owner, const char *name, const char *text,
                                 UiInlineEditFn *on_finish);
void ui_inline_edit_finish(UiControl *control, bool keeps_text);

/* Asks the owner of a menu to open its neighbour: -1 is the one on the left. */
typedef void UiMenuStepFn(UiControl *owner, int step);

/* Opens a menu below an area of its owner and returns the popup, or NULL if the menu is empty. */
UiControl *ui_menu_open(UiMenu *menu, UiControl *owner, UiRect anchor, UiMenuStepFn *on_step);

bool ui_is_splitter(const UiControl *control);
bool ui_is_tabs(const UiControl *control);
int ui_tabs_strip_height(const UiControl *tabs);
/* The page before which one dropped at `x` belongs; NULL is the end. */
UiControl *ui_tabs_page_after(UiControl *control, int x);
