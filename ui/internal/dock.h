/* A dock's arrangement is the tree of its controls: splitters, tabs, and the panels as their pages.
 * The dock itself and each floating window host one such tree. */
#pragma once

#include "ui/dock.h"
#include "ui/internal/widgets.h"
#include "ui/internal/window.h"

typedef enum UiDockSide {
    UI_DOCK_CENTER,
    UI_DOCK_LEFT,
    UI_DOCK_RIGHT,
    UI_DOCK_TOP,
    UI_DOCK_BOTTOM,
} UiDockSide;

typedef struct UiDockPanel {
    UiControl *page;
    /* Where it was when it closed: at a side of the neighbour, or with none of the whole dock. */
    UiControl *neighbour;
    UiDockSide side;
    float share;
} UiDockPanel;

typedef struct UiDock {
    UiBox box;
    UiControl *host;   /* Holds the tree that is not floating, or nothing. */
    UiControl *closed; /* Hidden; holds the closed panels. */
    UiDockPanel *panels;
    size_t count, capacity;
    UiBuffer layout;
} UiDock;

extern const UiClass ui_dock_class;

UiDockPanel *ui_dock_find_panel(const UiDock *dock, const char *name);
UiControl *ui_dock_create_tabs(UiDock *dock, UiControl *parent);
UiControl *ui_dock_create_window(UiDock *dock); /* Hidden. */
bool ui_dock_owns_window(const UiDock *dock, const UiWindow *window);
void ui_dock_show_window(UiControl *window);

/* Removes empty tabs and windows, and splitters that are left with one side. */
void ui_dock_prune(UiDock *dock);
/* Puts a page into `area`, which must then be tabs, or beside it with a share of its room. */
void ui_dock_move(UiDock *dock, UiControl *page, UiControl *area, UiDockSide side, float share);
void ui_dock_float_at(UiDock *dock, UiControl *page, UiPoint screen);

void ui_dock_on_tab_drag(UiControl *page, const UiMouseEvent *event, void *user);
