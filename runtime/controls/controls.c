#include "runtime/controls/controls.h"

#include "game/actors/player.h"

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

void sk_controls_update(SkControls *controls, SkControlled game, bool is_running)
{
    bool is_heard = is_running && ui_control_has_focus(game.view);
    controls->is_holding =
        is_heard && !controls->is_let_off && sk_player_pointer_use(game.world) == SK_POINTER_LOOKS;
    ui_control_hold_pointer(game.view, controls->is_holding);
    if (!is_heard) {
        sk_devices_let_go(game.devices);
        return;
    }
    UiGamepad *pad = &controls->pad;
    ui_gamepad_poll(pad);
    vec2s sticks[] = {{{pad->sticks[0][0], pad->sticks[0][1]}},
                      {{pad->sticks[1][0], pad->sticks[1][1]}}};
    sk_devices_set_pad(game.devices, pad->buttons, sticks, pad->triggers);
}

bool sk_controls_mouse(SkControls *controls, SkControlled game, const UiMouseEvent *event)
{
    if (sk_player_pointer_use(game.world) == SK_POINTER_LOOKS && !controls->is_holding &&
        event->action != UI_MOUSE_UP) {
        /* The click that takes the pointer again is no attack. */
        controls->is_let_off &= event->action != UI_MOUSE_DOWN;
        return true;
    }
    UiRect area = ui_control_area(game.view);
    if (!controls->is_holding)
        sk_devices_set_cursor(game.devices,
                              (vec2s){{(float)event->x + 0.5F, (float)event->y + 0.5F}},
                              (vec2s){{(float)area.width, (float)area.height}});
    if (event->action == UI_MOUSE_MOVE && (controls->is_holding || event->held))
        sk_devices_move_mouse(game.devices, (float)event->dx, (float)event->dy);
    else if (event->action == UI_MOUSE_DOWN || event->action == UI_MOUSE_UP)
        sk_devices_set_key(game.devices, (int)event->button, event->action == UI_MOUSE_DOWN);
    else if (event->action == UI_MOUSE_WHEEL)
        sk_devices_turn_wheel(game.devices, event->wheel);
    else if (event->action == UI_MOUSE_CANCEL)
        sk_devices_let_go(game.devices);
    return is_controlling(game);
}

bool sk_controls_key(SkControlled game, const UiKeyEvent *event)
{
    sk_devices_set_key(game.devices, event->key, event->is_down);
    /* These still reach the program's own shortcuts. */
    bool is_shared = (event->key >= UI_KEY_F1 && event->key < UI_KEY_F1 + FUNCTION_KEYS) ||
                     event->key == UI_KEY_ESCAPE || (event->modifiers & (UI_CTRL | UI_ALT));
    return is_controlling(game) && !is_shared;
}
