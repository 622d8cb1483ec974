#include "runtime/controls/controls.h"

#include "core/platform.h"
#include "game/actors/player.h"
#include "game/gui/gui.h"
#include "runtime/controls/gui_controls.h"

_Static_assert((int)SK_CONTROL_LEFT_BUTTON == UI_BUTTON_LEFT &&
                   (int)SK_CONTROL_RIGHT_BUTTON == UI_BUTTON_RIGHT &&
                   (int)SK_CONTROL_MIDDLE_BUTTON == UI_BUTTON_MIDDLE,
               "buttons are passed on as they are");

enum {
    FUNCTION_KEYS = 12
};

static bool is_controlling(SkControlled game)
{
    return sk_player_pointer_use(game.world) != SK_POINTER_UNUSED;
}

static bool gui_has_keys(SkGuiWants gui)
{
    return gui.has_menu || gui.is_typing;
}

static bool wants_pointer_held(SkControlled game, SkGuiWants gui)
{
    return sk_player_pointer_use(game.world) == SK_POINTER_LOOKS && !gui.has_menu;
}

static SkGuiInputKind poll_pad(SkControls *controls, SkDevices *devices, bool is_for_game)
{
    UiGamepad *pad = &controls->pad;
    ui_gamepad_poll(pad);
    controls->stale_buttons &= is_for_game ? pad->buttons : 0;
    vec2s sticks[] = {{{pad->sticks[0][0], pad->sticks[0][1]}},
                      {{pad->sticks[1][0], pad->sticks[1][1]}}};
    sk_devices_set_pad(devices, pad->buttons & ~controls->stale_buttons, sticks, pad->triggers);
    return sk_gui_pad_update(&controls->gui_pad, pad->buttons, sticks[0], sk_clock_seconds());
}

void sk_controls_lend_pad(SkControls *controls, SkDevices *devices)
{
    sk_devices_add_gui_input(devices, poll_pad(controls, devices, false), 0);
}

void sk_controls_update(SkControls *controls, SkControlled game, bool is_running)
{
    bool is_heard = is_running && ui_control_has_focus(game.view);
    SkGuiWants gui = sk_gui_wants(game.world, game.devices);
    if (gui.is_present)
        game.devices->picture = sk_view_size(game.view);
    controls->is_let_off &= !gui.has_menu;
    controls->is_holding = is_heard && !controls->is_let_off && wants_pointer_held(game, gui);
    ui_control_hold_pointer(game.view, controls->is_holding);
    if (!is_heard) {
        sk_devices_let_go(game.devices);
        controls->stale_buttons = controls->pad.buttons;
        return;
    }
    SkGuiInputKind input = poll_pad(controls, game.devices, true);
    if (gui_has_keys(gui))
        sk_devices_add_gui_input(game.devices, input, 0);
}

bool sk_controls_mouse(SkControls *controls, SkControlled game, const UiMouseEvent *event)
{
    SkGuiWants gui = sk_gui_wants(game.world, game.devices);
    if (wants_pointer_held(game, gui) && !controls->is_holding && event->action != UI_MOUSE_UP) {
        /* The click that takes the pointer again is no attack. */
        controls->is_let_off &= event->action != UI_MOUSE_DOWN;
        return true;
    }
    if (!controls->is_holding) {
        sk_point_cursor(game.devices, game.view, event);
        gui = sk_gui_wants(game.world, game.devices);
        if (sk_gui_takes_mouse(game.devices, gui, event))
            return true;
    }
    if (event->action == UI_MOUSE_MOVE && (controls->is_holding || event->held))
        sk_devices_move_mouse(game.devices, (float)event->dx, (float)event->dy);
    sk_press_buttons(game.devices, event);
    return is_controlling(game) || gui.has_menu;
}

bool sk_controls_key(SkControlled game, const UiKeyEvent *event)
{
    SkGuiWants gui = sk_gui_wants(game.world, game.devices);
    if (gui_has_keys(gui) && sk_gui_takes_key(game.devices, gui, game.view, event))
        return true;
    sk_devices_set_key(game.devices, event->key, event->is_down);
    /* These still reach the program's own shortcuts. */
    bool is_shared = (event->key >= UI_KEY_F1 && event->key < UI_KEY_F1 + FUNCTION_KEYS) ||
                     event->key == UI_KEY_ESCAPE || (event->modifiers & (UI_CTRL | UI_ALT));
    return (is_controlling(game) || gui_has_keys(gui)) && !is_shared;
}

/* A menu is given letters even with no field in focus: a click on one may yet be in the queue. */
void sk_controls_text(SkControlled game, const char *text)
{
    if (gui_has_keys(sk_gui_wants(game.world, game.devices)))
        sk_type_text(game.devices, text);
}
