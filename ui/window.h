/* Top-level windows and their keyboard shortcuts. A window is a column of its children. */
#pragma once

#include "ui/control.h"

typedef enum UiWindowKind {
    UI_WINDOW_MAIN,
    UI_WINDOW_TOOL,   /* Resizable, stays above its owner and shares the owner's shortcuts. */
    UI_WINDOW_DIALOG, /* Centred on its owner; Enter presses the primary button and Esc closes. */
    UI_WINDOW_POPUP,  /* Frameless and never activated; the library's menus and tooltips. */
} UiWindowKind;

typedef struct UiWindowDesc {
    UiOptions base; /* The size is the inside's; a zero fits the contents. */
    UiWindowKind kind;
    const char *title;
    UiControl *owner; /* Any control of the owning window. */
    int padding, gap;
    bool is_pixel_sized; /* base.width and base.height are pixels, whatever the DPI. */
    /* The user asked to close it. Without a handler a main window quits the application, a modal
     * one ends with -1 and any other is destroyed. */
    UiNotifyFn *on_close;
    void (*on_activate)(UiControl *window, bool is_active, void *user);
    UiCommandFn *on_shortcut;
    void *user;
} UiWindowDesc;

/* Hidden until shown. Its icon is the program's icon resource 1, if there is one. One with no owner
 * opens in the middle of the screen, unless the process was started with a position. */
UiControl *ui_window_create(UiApp *app, const UiWindowDesc *desc);
void ui_window_show(UiControl *control);
void ui_window_set_fullscreen(UiControl *control, bool is_fullscreen);
/* Gives its inside that many pixels, and centres it. Not while it fills the screen. */
void ui_window_resize(UiControl *control, int width, int height);
/* The whole of the monitor that it is on. */
UiRect ui_window_screen(const UiControl *control);

/* Shows the window and blocks the others until ui_window_end_modal. The caller destroys it. */
int ui_window_run_modal(UiControl *control);
void ui_window_end_modal(UiControl *any_control_in_it, int result);
bool ui_window_is_under_modal(const UiControl *control); /* A modal window blocks it. */

/* A chord that no control keeps calls on_shortcut with `command`. False if `chord` is not one. */
bool ui_window_add_shortcut(UiControl *control, const char *chord, const char *command);
void ui_window_clear_shortcuts(UiControl *control);

/* Position, size and whether it is maximised, as text. Restoring, before the window is shown,
 * keeps it on a monitor that exists; it returns false for text that is not a placement. */
enum {
    UI_PLACEMENT_SIZE = 64
};
void ui_window_save_placement(const UiControl *control, char text[UI_PLACEMENT_SIZE]);
bool ui_window_restore_placement(UiControl *control, const char *text);
