/* Feeds a game from the keyboard, the mouse and a gamepad, through the control that shows it. The
 * player and the editor's play mode both use it, so that a game plays alike in both. */
#pragma once

#include "game/input/input.h"
#include "ui/ui.h"

/* Zeroed is ready. */
typedef struct SkControls {
    UiGamepad pad;
    SkGuiPad gui_pad;
    unsigned
        stale_buttons; /* Down since before the game last had the gamepad, so not meant for it. */
    bool is_holding;   /* The pointer. */
    bool is_let_off;   /* The user has asked for the pointer back, until the next click. */
} SkControls;

/* Where the input goes. */
typedef struct SkControlled {
    UiControl *view;
    SkWorld *world;
    SkDevices *devices;
} SkControlled;

/* Before a frame's steps. Unless `is_running` and the view has the keyboard, all is let go. */
void sk_controls_update(SkControls *controls, SkControlled game, bool is_running);
/* In a frame in which the game is not running: reads the gamepad for a GUI of the program's own. */
void sk_controls_lend_pad(SkControls *controls, SkDevices *devices);
/* The game hears every event that its GUI does not take. These are true if the GUI has taken it, or
 * the game controls something and so has used it up. */
bool sk_controls_mouse(SkControls *controls, SkControlled game, const UiMouseEvent *event);
bool sk_controls_key(SkControlled game, const UiKeyEvent *event);
void sk_controls_text(SkControlled game, const char *text);
