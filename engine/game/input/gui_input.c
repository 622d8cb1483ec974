#include "game/input/gui_input.h"

#include "core/memory.h"
#include "core/text.h"

#define FIRST_REPEAT_SECONDS 0.4
#define REPEAT_SECONDS 0.1
#define STICK_THRESHOLD 0.6F
#define LAST_CODE_POINT 0x10FFFF

enum {
    KEY_TAB = 0x09,
    KEY_SPACE = 0x20,
};

static const struct {
    const char *name;
    int key;         /* A virtual-key code. */
    unsigned button; /* An XInput bit. */
} kinds[SK_GUI_INPUT_KIND_COUNT] = {
    [SK_GUI_PRESS] = {"gui.press", 0, 0},       [SK_GUI_RELEASE] = {"gui.press", 0, 0},
    [SK_GUI_CANCEL] = {"gui.cancel", 0, 0},     [SK_GUI_ACCEPT] = {"gui.accept", 0x0D, 0x1000},
    [SK_GUI_BACK] = {"gui.back", 0x1B, 0x2000}, [SK_GUI_UP] = {"gui.up", 0x26, 0x1},
    [SK_GUI_DOWN] = {"gui.down", 0x28, 0x2},    [SK_GUI_LEFT] = {"gui.left", 0x25, 0x4},
    [SK_GUI_RIGHT] = {"gui.right", 0x27, 0x8},  [SK_GUI_NEXT] = {"gui.next", KEY_TAB, 0},
    [SK_GUI_PREVIOUS] = {"gui.previous", 0, 0}, [SK_GUI_BACKSPACE] = {"gui.backspace", 0x08, 0},
    [SK_GUI_DELETE] = {"gui.delete", 0x2E, 0},  [SK_GUI_HOME] = {"gui.home", 0x24, 0},
    [SK_GUI_END] = {"gui.end", 0x23, 0},        [SK_GUI_LETTER] = {"gui.char", 0, 0},
};

SkGuiInputKind sk_gui_input_of_key(int key, bool has_shift, bool is_typing)
{
    if (key == KEY_SPACE && !is_typing)
        return SK_GUI_ACCEPT;
    if (key == KEY_TAB && has_shift)
        return SK_GUI_PREVIOUS;
    for (int kind = 0; kind < SK_GUI_INPUT_KIND_COUNT; kind++) {
        if (kinds[kind].key == key)
            return (SkGuiInputKind)kind;
    }
    return SK_GUI_NO_INPUT;
}

static SkGuiInputKind held_on_pad(unsigned buttons, vec2s stick)
{
    for (int kind = 0; kind < SK_GUI_INPUT_KIND_COUNT; kind++) {
        if (kinds[kind].button & buttons)
            return (SkGuiInputKind)kind;
    }
    if (glms_vec2_norm(stick) < STICK_THRESHOLD)
        return SK_GUI_NO_INPUT;
    if (fabsf(stick.x) > fabsf(stick.y))
        return stick.x < 0 ? SK_GUI_LEFT : SK_GUI_RIGHT;
    return stick.y < 0 ? SK_GUI_DOWN : SK_GUI_UP;
}

SkGuiInputKind sk_gui_pad_update(SkGuiPad *pad, unsigned buttons, vec2s stick, double seconds)
{
    SkGuiInputKind held = held_on_pad(buttons, stick);
    if (held != pad->held) {
        *pad = (SkGuiPad){held, seconds + FIRST_REPEAT_SECONDS};
        return held;
    }
    if (seconds < pad->next_repeat || held == SK_GUI_ACCEPT || held == SK_GUI_BACK)
        return SK_GUI_NO_INPUT;
    pad->next_repeat = seconds + REPEAT_SECONDS;
    return held;
}

const char *sk_gui_input_name(SkGuiInput input, float *value)
{
    *value =
        input.kind == SK_GUI_LETTER ? (float)input.letter : (float)(input.kind != SK_GUI_RELEASE);
    return kinds[input.kind].name;
}

static SkGuiInputKind find_kind(const char *name)
{
    for (int kind = SK_GUI_PRESS; kind < SK_GUI_INPUT_KIND_COUNT; kind++) {
        if (sk_equal(kinds[kind].name, name))
            return (SkGuiInputKind)kind;
    }
    return SK_GUI_NO_INPUT;
}

bool sk_is_gui_input_name(const char *name)
{
    return find_kind(name) != SK_GUI_NO_INPUT;
}

SkGuiInput sk_gui_input_named(const char *name, float value)
{
    SkGuiInputKind kind = find_kind(name);
    if (value <= 0)
        return (SkGuiInput){.kind = kind == SK_GUI_PRESS ? SK_GUI_RELEASE : SK_GUI_NO_INPUT};
    return (SkGuiInput){.kind = kind, .letter = (uint32_t)fminf(value, LAST_CODE_POINT)};
}
