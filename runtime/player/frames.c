/* Stepping, drawing and sounding the game. */
#include "core/platform.h"
#include "game/actors/player.h"
#include "game/gui/gui.h"
#include "runtime/player/state.h"

/* After a longer stall the game drops time, since catching up would only stall it again. */
#define LONGEST_FRAME_SECONDS 0.25

static bool is_stopped(const SkPlayerApp *player)
{
    return (player->is_paused || player->menu.page != SK_MENU_CLOSED) && !sk_app_is_online(player);
}

static bool draw(SkPlayerApp *player, SkDestination destination, int width, int height)
{
    SkError err;
    double start = sk_clock_seconds();
    if (!sk_renderer_begin(player->renderer, destination, width, height, &err))
        return sk_app_fail(player, err.message);
    SkRenderPass pass =
        sk_stage_pass(&player->stage, player->arguments, (float)width / (float)height);
    pass.view = sk_fly_camera_view(&player->camera, pass.view);
    pass.gui = sk_app_paint_overlays(player, width, height);
    pass.most_rows = player->preferences.is_fullscreen ? player->preferences.height : 0;
    sk_renderer_draw(player->renderer, sk_world_draw_list(player->stage.world), &pass);
    SkRenderStats stats = sk_renderer_stats(player->renderer);
    sk_debug_server_note_frame(player->stage.debugger, sk_clock_seconds() - start, stats.draw_calls,
                               stats.triangles);

    /* A shader that does not compile loses its layer, and the game goes on. */
    SkReport problems = {0};
    sk_renderer_take_problems(player->renderer, &problems);
    sk_log_flush_report(player->arguments->log, SK_LOG_RENDER, &problems);
    return true;
}

void sk_app_on_render(UiControl *view, const UiGlFrame *frame, void *user)
{
    (void)view;
    SkPlayerApp *player = user;
    if (player->renderer)
        sk_renderer_set_window_framebuffer(player->renderer, frame->framebuffer);
    if (!sk_app_has_failed(player) && !draw(player, SK_WINDOW, frame->width, frame->height))
        ui_app_quit(player->app, 0);
}

/* So that a script that is saved while playing takes effect. */
static void follow_files(SkPlayerApp *player, double seconds)
{
    player->seconds_since_poll += seconds;
    if (player->seconds_since_poll >= 1) {
        player->seconds_since_poll = 0;
        sk_assets_poll(player->stage.assets);
    }
    sk_assets_update(player->stage.assets);
}

void sk_app_make_sound(SkPlayerApp *player)
{
    const SkArguments *arguments = player->arguments;
    float aspect = (float)arguments->width / (float)arguments->height;
    SkView view =
        sk_fly_camera_view(&player->camera, sk_stage_pass(&player->stage, arguments, aspect).view);
    /* Volumes are set by ear, and a title's music goes on under the options that it opened. */
    const SkMenu *menu = &player->menu;
    bool plays_on =
        menu->page == SK_MENU_SOUND || (menu->page != SK_MENU_CLOSED && !menu->has_pause_page);
    sk_speaker_update(
        player->speaker, player->stage.world,
        &(SkHearing){.view = &view,
                     .volumes = player->preferences.volumes,
                     .is_paused = player->is_held || (is_stopped(player) && !plays_on)});
}

/* With nothing to control and no menu, the keys fly the camera. */
static void fly(SkPlayerApp *player, double seconds)
{
    SkGuiWants gui = sk_gui_wants(player->stage.world, &player->stage.input.devices);
    if (sk_player_pointer_use(player->stage.world) != SK_POINTER_UNUSED || gui.has_menu)
        player->camera.is_flying = false;
    else if (ui_control_has_focus(player->view) && !gui.is_typing && !sk_app_open_board(player))
        sk_fly_camera_move(&player->camera, (float)seconds);
}

void sk_app_on_frame(UiControl *view, double seconds, void *user)
{
    SkPlayerApp *player = user;
    seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    sk_app_work_overlays(player);
    sk_controls_update(&player->controls, sk_app_game(player),
                       !is_stopped(player) && !sk_app_open_board(player));
    fly(player, seconds);
    follow_files(player, seconds);
    sk_debug_server_poll(player->stage.debugger);
    if (!is_stopped(player))
        player->owed += seconds;
    while (player->owed >= SK_STEP_SECONDS) {
        sk_world_step(player->stage.world);
        sk_app_answer_game(player);
        player->owed = is_stopped(player) ? 0 : player->owed - SK_STEP_SECONDS;
    }
    sk_world_set_blend(player->stage.world, (float)player->owed / SK_STEP_SECONDS);
    sk_app_make_sound(player);
    ui_control_redraw(view);
}

/* Drawn afresh, because the window may be smaller than --size on a small screen. */
static void save_screenshot(SkPlayerApp *player)
{
    const SkArguments *arguments = player->arguments;
    SkError err;
    ui_gl_make_current(player->gl);
    if (draw(player, SK_OFFSCREEN, arguments->width, arguments->height) &&
        !sk_renderer_save_frame(player->renderer, arguments->width, arguments->height,
                                arguments->screenshot, &err))
        sk_app_fail(player, err.message);
}

void sk_app_play_frames(SkPlayerApp *player)
{
    const SkArguments *arguments = player->arguments;
    int frames = arguments->given & SK_OPTION_FRAMES ? arguments->frames : 1;
    for (int frame = 0; frame < frames; frame++) {
        sk_debug_server_poll(player->stage.debugger);
        sk_world_step(player->stage.world);
        sk_app_make_sound(player);
        ui_control_redraw(player->view);
        if (!ui_app_pump(player->app)) {
            if (!sk_app_has_failed(player))
                sk_app_fail(player, "the window was closed before the last frame");
            return;
        }
        if (sk_gui_take_request(player->stage.world) == SK_REQUEST_QUIT)
            break;
    }
    if (arguments->screenshot)
        save_screenshot(player);
}
