#include "game/input/controls.h"

#include "core/array.h"
#include "core/nearest.h"
#include "core/text.h"

#include <string.h>

/* A stick at rest, or a trigger, reads up to this much. */
#define STICK_DEAD_ZONE 0.24F
#define TRIGGER_DEAD_ZONE 0.12F

// clang-format off
static const char *const names[SK_CONTROL_COUNT] = {
    [SK_CONTROL_LEFT_BUTTON] = "Left Button",
    [SK_CONTROL_RIGHT_BUTTON] = "Right Button",
    [SK_CONTROL_MIDDLE_BUTTON] = "Middle Button",
    [0x08] = "Backspace", "Tab",
    [0x0D] = "Enter",
    [0x10] = "Shift", "Ctrl", "Alt",
    [0x1B] = "Esc",
    [0x20] = "Space", "Page Up", "Page Down", "End", "Home", "Left", "Up", "Right", "Down",
    [0x2D] = "Insert", "Delete",
    ['0'] = "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    ['A'] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q",
        "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    [0x60] = "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8",
        "Num 9",
    [0x70] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [0xBB] = "Plus", "Comma", "Minus", "Period",
    [SK_CONTROL_MOUSE_LEFT] = "Mouse Left", "Mouse Right", "Mouse Up", "Mouse Down", "Wheel Up",
        "Wheel Down",
    [SK_CONTROL_PAD_BUTTONS] = "Pad Up", "Pad Down", "Pad Left", "Pad Right", "Pad Start",
        "Pad Back", "Left Stick Click", "Right Stick Click", "Left Bumper", "Right Bumper",
    [SK_CONTROL_PAD_BUTTONS + 12] = "Pad A", "Pad B", "Pad X", "Pad Y",
    [SK_CONTROL_PAD_STICKS] = "Left Stick Left", "Left Stick Right", "Left Stick Down",
        "Left Stick Up", "Right Stick Left", "Right Stick Right", "Right Stick Down",
        "Right Stick Up",
    [SK_CONTROL_PAD_TRIGGERS] = "Left Trigger", "Right Trigger",
};
// clang-format on

const char *sk_control_name(SkControl control)
{
    return (unsigned)control < SK_CONTROL_COUNT ? names[control] : NULL;
}

SkControl sk_control_find(const char *name, SkError *err)
{
    SkNearest nearest = {.typed = name};
    for (int control = 0; control < SK_CONTROL_COUNT; control++) {
        if (names[control] && sk_equal_nocase(names[control], name))
            return (SkControl)control;
    }
    for (int control = 0; control < SK_CONTROL_COUNT; control++) {
        if (names[control])
            sk_nearest_offer(&nearest, names[control]);
    }
    sk_fail(err, "there is no key or button '%.100s'; did you mean '%s'?", name, nearest.best);
    return SK_CONTROL_NONE;
}

static void set_level(SkDevices *devices, int control, float level)
{
    devices->levels[control] = level;
    devices->gathered[control] = fmaxf(devices->gathered[control], level);
}

void sk_devices_set_key(SkDevices *devices, int key, bool is_down)
{
    if (key > SK_CONTROL_NONE && key < SK_CONTROL_MOUSE_LEFT)
        set_level(devices, key, is_down ? 1 : 0);
}

void sk_devices_move_mouse(SkDevices *devices, float dx, float dy)
{
    devices->gathered[dx < 0 ? SK_CONTROL_MOUSE_LEFT : SK_CONTROL_MOUSE_RIGHT] += fabsf(dx);
    devices->gathered[dy < 0 ? SK_CONTROL_MOUSE_UP : SK_CONTROL_MOUSE_DOWN] += fabsf(dy);
}

void sk_devices_turn_wheel(SkDevices *devices, float notches)
{
    devices->gathered[notches > 0 ? SK_CONTROL_WHEEL_UP : SK_CONTROL_WHEEL_DOWN] += fabsf(notches);
}

void sk_devices_set_cursor(SkDevices *devices, vec2s pixel, vec2s size)
{
    if (size.y > 0)
        devices->cursor = (vec2s){{(2 * pixel.x - size.x) / size.y, 1 - 2 * pixel.y / size.y}};
}

vec2s sk_cursor_pixel(vec2s cursor, vec2s size)
{
    return (vec2s){{(size.x + cursor.x * size.y) / 2, (1 - cursor.y) * size.y / 2}};
}

static float past_dead_zone(float value, float zone)
{
    return glm_clamp_zo((value - zone) / (1 - zone));
}

void sk_devices_set_pad(SkDevices *devices, unsigned buttons, const vec2s sticks[2],
                        const float triggers[2])
{
    for (int bit = 0; bit < 16; bit++)
        set_level(devices, SK_CONTROL_PAD_BUTTONS + bit, (float)(buttons >> bit & 1));
    for (int side = 0; side < 2; side++) {
        /* The zone is round, so that a stick keeps its direction. */
        vec2s stick =
            glms_vec2_scale(glms_vec2_normalize(sticks[side]),
                            past_dead_zone(glms_vec2_norm(sticks[side]), STICK_DEAD_ZONE));
        float halves[] = {-stick.x, stick.x, -stick.y, stick.y};
        for (int half = 0; half < 4; half++)
            devices->levels[SK_CONTROL_PAD_STICKS + 4 * side + half] = fmaxf(halves[half], 0);
        devices->levels[SK_CONTROL_PAD_TRIGGERS + side] =
            past_dead_zone(triggers[side], TRIGGER_DEAD_ZONE);
    }
}

void sk_devices_add_gui_input(SkDevices *devices, SkGuiInputKind kind, uint32_t letter)
{
    if (kind == SK_GUI_NO_INPUT || devices->gui_input_count == SK_MAX_GUI_INPUTS)
        return;
    devices->gui_inputs[devices->gui_input_count++] = (SkGuiInput){kind, letter, devices->cursor};
    if (kind == SK_GUI_PRESS || kind == SK_GUI_RELEASE || kind == SK_GUI_CANCEL)
        devices->is_gui_pressed = kind == SK_GUI_PRESS;
}

SkGuiInput sk_devices_take_gui_input(SkDevices *devices)
{
    SkGuiInput input = devices->gui_inputs[0];
    sk_array_remove(devices->gui_inputs, &devices->gui_input_count, 0, sizeof input);
    return input;
}

void sk_devices_let_go(SkDevices *devices)
{
    memset(devices->levels, 0, sizeof devices->levels);
    memset(devices->gathered, 0, sizeof devices->gathered);
    if (devices->is_gui_pressed)
        sk_devices_add_gui_input(devices, SK_GUI_CANCEL, 0);
}
