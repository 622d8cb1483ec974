/* What the window does while an attached debugger holds the game. */
#include "runtime/player/state.h"

enum {
    WAIT_MILLISECONDS = 10
};

/* The debugger may stop the game in the middle of a step, so only painting goes on meanwhile. */
static void hold(void *user, bool is_held)
{
    SkPlayerApp *player = user;
    char *title = sk_format("%s%s", player->title, is_held ? " (held by the debugger)" : "");
    ui_control_set_text(player->window, title);
    free(title);
    ui_control_set_frozen(player->window, is_held);
    if (!player->view || sk_app_is_scripted(player))
        return;
    ui_animate(player->view, is_held ? NULL : sk_app_on_frame, player);
    player->is_held = is_held;
    if (is_held) {
        sk_controls_update(&player->controls, sk_app_game(player), false);
        sk_app_make_sound(player);
    }
}

static bool wait_for_events(void *user)
{
    return ui_app_wait(((SkPlayerApp *)user)->app, WAIT_MILLISECONDS);
}

bool sk_app_open_debugger(SkPlayerApp *player)
{
    SkDebugHost host = {.hold = hold, .wait = wait_for_events, .user = player};
    return sk_stage_open_debugger(&player->stage, player->arguments, "skene-player", host,
                                  &player->report);
}
