/* Panels that the user can tab together, drag to any edge, float, close and bring back.
 *
 * A layout is text, such as
 *     dock 1 row 0.25 tabs 0 [ tree ] column 0.7 tabs 0 [ view ] tabs 1 [ log files ]
 * After the version comes one area: "row" or "column" with the first half's share and two areas,
 * or "tabs" with the selected index and panel names. Each floating window follows as "float", its
 * placement and an area. Panels that a layout does not name are closed.
 */
#pragma once

#include "ui/control.h"

UiControl *ui_dock_create(UiControl *parent, const UiOptions *options);

/* Returns an empty column to fill. It is closed until a layout or ui_dock_show_panel opens it,
 * and lives as long as the dock. `name` has no spaces. */
UiControl *ui_dock_add_panel(UiControl *control, const char *name, const char *title,
                             const char *icon);

void ui_dock_show_panel(UiControl *control,
                        const char *name); /* Reopens it, and selects its tab. */
/* The same, but a panel that has never been open joins the tabs of `neighbour`, if that is. */
void ui_dock_show_panel_beside(UiControl *control, const char *name, const char *neighbour);
void ui_dock_close_panel(UiControl *control, const char *name);
void ui_dock_float_panel(UiControl *control, const char *name);
bool ui_dock_is_panel_open(const UiControl *control, const char *name);
/* The name of the panel that has the keyboard, or NULL. */
const char *ui_dock_focused_panel(const UiControl *control);

const char *ui_dock_save_layout(UiControl *control); /* Borrowed until the next call. */
/* False, with nothing changed, for damaged text or a newer version. Unknown panels are skipped. */
bool ui_dock_restore_layout(UiControl *control, const char *layout);
