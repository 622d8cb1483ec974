/* Waiting for a scene's files. */
#include "core/platform.h"
#include "runtime/player/state.h"

#include <windows.h>

/* A shorter wait shows no loading screen, which would only flash. */
#define UNSEEN_WAIT_SECONDS 0.2

enum {
    REFRESH_MILLISECONDS = 10
};

static SkAssetProgress take_in_files(SkPlayerApp *player)
{
    sk_assets_update(player->stage.assets);
    sk_world_request_assets(player->stage.world);
    return sk_assets_progress(player->stage.assets);
}

bool sk_app_wait_for_assets(SkPlayerApp *player)
{
    for (SkAssetProgress progress; (progress = take_in_files(player)).pending > 0;) {
        sk_loading_screen_show(&player->loading, progress);
        if (!ui_app_pump(player->app))
            return false;
        Sleep(REFRESH_MILLISECONDS);
    }
    return true;
}

/* While the view is hidden, nothing draws, steps or feeds the world. */
static void show_loading_screen(SkPlayerApp *player, bool is_shown)
{
    ui_control_set_visible(player->view, !is_shown);
    ui_control_set_visible(player->loading.canvas, is_shown);
    if (!is_shown)
        ui_control_focus(player->view);
}

void sk_app_load_next_scene(void *user)
{
    SkPlayerApp *player = user;
    bool can_show = player->view && !sk_app_is_scripted(player);
    double end = sk_clock_seconds() + UNSEEN_WAIT_SECONDS;
    while (take_in_files(player).pending > 0 && (!can_show || sk_clock_seconds() < end))
        Sleep(1);
    if (!can_show || !take_in_files(player).pending)
        return;
    ui_animate(player->view, NULL, NULL);
    show_loading_screen(player, true);
    if (!sk_app_wait_for_assets(player))
        ui_app_quit(player->app, 0);
    show_loading_screen(player, false);
    ui_animate(player->view, sk_app_on_frame, player);
}
