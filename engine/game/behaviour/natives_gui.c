/* The calls on the GUI, and on the program that runs the game. */
#include "game/behaviour/parts.h"
#include "game/gui/gui.h"
#include "game/input/input.h"

static bool set_focus(SkNativeCall *call)
{
    const SkScene *scene = sk_world_scene(call->user);
    SkId id = sk_arg_id(call, 0);
    const SkTarget *target = sk_scene_target(scene, id);
    if (target && !(target->is_gui && sk_widget_is_control(sk_widget_kind(target))))
        return sk_fail(&call->err, "'%s' is no button, check box, slider or text field",
                       sk_scene_name(scene, id));
    sk_gui_set_focus(call->user, id);
    return true;
}

static bool tell_focus(SkNativeCall *call)
{
    return sk_give_id(call, sk_gui_focus(call->user));
}

static bool open_menu(SkNativeCall *call)
{
    static const char *const pages[] = {"pause", "options", "controls", NULL};
    int page = sk_arg_is_given(call, 0) ? sk_arg_choice(call, 0, pages) : 0;
    if (page >= 0)
        sk_gui_request(call->user, (SkGuiRequest)(SK_REQUEST_PAUSE_MENU + page));
    return page >= 0;
}

static bool quit(SkNativeCall *call)
{
    sk_gui_request(call->user, SK_REQUEST_QUIT);
    return true;
}

static bool name_input(SkNativeCall *call)
{
    const SkAction *action =
        sk_bindings_find(sk_input_bindings(call->user), sk_arg_text(call, 0), &call->err);
    return action &&
           sk_give_text(call,
                        action->controls.count ? sk_control_name(action->controls.items[0]) : "");
}

const SkNative sk_gui_natives[] = {
    {"skFocus", "widget?:node", NULL,
     "Gives the keys to a widget of the top menu, or to any text field. Nil takes them back.",
     .run = set_focus},
    {"skFocused", NULL, "widget?:node", "The widget that has the keys.", .run = tell_focus},
    {"skOpenMenu", "page?:string", NULL,
     "Opens the player's own menu at \"pause\", \"options\" or \"controls\".", .run = open_menu},
    {"skQuit", NULL, NULL, "Ends the game, or play mode.", .run = quit},
    {"skInputName", "action:string", "name:string",
     "The action's first key or button as the user has bound it, such as \"E\".",
     .run = name_input},
    {0},
};
