/* What the user does to a GUI. Unlike actions these are events, and their keys are fixed. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

typedef enum SkGuiInputKind {
    SK_GUI_NO_INPUT,
    SK_GUI_MOVE, /* Never queued or recorded: it follows from the cursor. */
    SK_GUI_PRESS,
    SK_GUI_RELEASE,
    SK_GUI_CANCEL, /* Ends a press with no click, as when the window loses the mouse. */
    SK_GUI_ACCEPT,
    SK_GUI_BACK,
    SK_GUI_UP,
    SK_GUI_DOWN,
    SK_GUI_LEFT,
    SK_GUI_RIGHT,
    SK_GUI_NEXT,
    SK_GUI_PREVIOUS,
    SK_GUI_BACKSPACE,
    SK_GUI_DELETE,
    SK_GUI_HOME,
    SK_GUI_END,
    SK_GUI_LETTER,
    SK_GUI_INPUT_KIND_COUNT,
} SkGuiInputKind;

typedef struct SkGuiInput {
    SkGuiInputKind kind;
    uint32_t letter; /* A code point. */
    vec2s cursor;    /* Where it was at the time. */
} SkGuiInput;

/* For a virtual-key code going down. */
SkGuiInputKind sk_gui_input_of_key(int key, bool has_shift, bool is_typing);

/* Turns a gamepad's state into inputs, with a held direction repeating. Zeroed is ready. */
typedef struct SkGuiPad {
    SkGuiInputKind held;
    double next_repeat; /* Seconds. */
} SkGuiPad;

/* Call it once a frame, with XInput's button bits the left stick and a clock's time. */
SkGuiInputKind sk_gui_pad_update(SkGuiPad *pad, unsigned buttons, vec2s stick, double seconds);

/* As a recording has it: a name, such as "gui.accept", and a value. */
const char *sk_gui_input_name(SkGuiInput input, float *value);
bool sk_is_gui_input_name(const char *name);
/* A value that means nothing, such as a key's 0, gives no input. */
SkGuiInput sk_gui_input_named(const char *name, float value);
