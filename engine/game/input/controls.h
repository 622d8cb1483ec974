/* The keys, buttons, sticks and movements that an action can be bound to, and their state. */
#pragma once

#include "core/error.h"
#include "game/input/gui_input.h"

/* Those below 256 are Windows' virtual-key codes, which include the mouse's buttons. */
typedef enum SkControl {
    SK_CONTROL_NONE,
    SK_CONTROL_LEFT_BUTTON = 1,
    SK_CONTROL_RIGHT_BUTTON = 2,
    SK_CONTROL_MIDDLE_BUTTON = 4,

    SK_CONTROL_MOUSE_LEFT = 256,
    SK_CONTROL_MOUSE_RIGHT,
    SK_CONTROL_MOUSE_UP,
    SK_CONTROL_MOUSE_DOWN,
    SK_CONTROL_WHEEL_UP,
    SK_CONTROL_WHEEL_DOWN,

    SK_CONTROL_PAD_BUTTONS,                              /* One for each of XInput's 16 bits. */
    SK_CONTROL_PAD_STICKS = SK_CONTROL_PAD_BUTTONS + 16, /* Left, right, down and up, for each. */
    SK_CONTROL_PAD_TRIGGERS = SK_CONTROL_PAD_STICKS + 8,
    SK_CONTROL_COUNT = SK_CONTROL_PAD_TRIGGERS + 2,
} SkControl;

/* As in project.json: "W", "Space", "Left Button", "Pad A". NULL for a code that has none. */
const char *sk_control_name(SkControl control);
/* In any letter case. Gives none on failure, and the error offers the nearest name. */
SkControl sk_control_find(const char *name, SkError *err);

enum {
    SK_MAX_GUI_INPUTS = 256
};

/* Zeroed has nothing held. */
typedef struct SkDevices {
    float levels[SK_CONTROL_COUNT];
    /* Since the last step: a key's highest level, so that no tap is lost; the mouse's counts; the
     * wheel's notches. */
    float gathered[SK_CONTROL_COUNT];
    vec2s cursor;  /* As sk_input_cursor. */
    vec2s picture; /* In pixels. It may stay zero while there is no GUI. */
    SkGuiInput gui_inputs[SK_MAX_GUI_INPUTS]; /* That no step has taken yet. */
    size_t gui_input_count;
    bool is_gui_pressed; /* The last press that was queued has yet to end. */
} SkDevices;

/* A code that is no key is ignored. */
void sk_devices_set_key(SkDevices *devices, int key, bool is_down);
/* To the right, and down. */
void sk_devices_move_mouse(SkDevices *devices, float dx, float dy);
void sk_devices_turn_wheel(SkDevices *devices, float notches);
/* In pixels from the top left corner of a picture of that size. */
void sk_devices_set_cursor(SkDevices *devices, vec2s pixel, vec2s size);
/* The way back. */
vec2s sk_cursor_pixel(vec2s cursor, vec2s size);
/* XInput's button bits, the sticks from -1 to 1 with y up, and the triggers from 0 to 1. */
void sk_devices_set_pad(SkDevices *devices, unsigned buttons, const vec2s sticks[2],
                        const float triggers[2]);
/* At the present cursor. One that does not fit is dropped. */
void sk_devices_add_gui_input(SkDevices *devices, SkGuiInputKind kind, uint32_t letter);
/* The oldest; there must be one. */
SkGuiInput sk_devices_take_gui_input(SkDevices *devices);
/* For when the window loses the keyboard. */
void sk_devices_let_go(SkDevices *devices);
