/* Turns a window's events into a GUI's inputs, for a game's GUI and for the player's own menus. */
#pragma once

#include "game/gui/gui.h"
#include "ui/ui.h"

/* In pixels. */
vec2s sk_view_size(UiControl *view);
void sk_point_cursor(SkDevices *devices, UiControl *view, const UiMouseEvent *event);
/* The buttons and the wheel, as controls. */
void sk_press_buttons(SkDevices *devices, const UiMouseEvent *event);
/* These two are true if the event is the GUI's alone. Keys and buttons that come up are shared. */
bool sk_gui_takes_mouse(SkDevices *devices, SkGuiWants gui, const UiMouseEvent *event);
bool sk_gui_takes_key(SkDevices *devices, SkGuiWants gui, UiControl *view, const UiKeyEvent *event);
void sk_type_text(SkDevices *devices, const char *text);
