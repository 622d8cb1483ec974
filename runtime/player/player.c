/* The player from start to end. */
#include "runtime/player/player.h"

#include "core/path.h"
#include "core/platform.h"
#include "core/project.h"
#include "game/behaviour/behaviour.h"
#include "game/network/network.h"
#include "runtime/common/online.h"
#include "runtime/player/state.h"

bool sk_app_fail(SkPlayerApp *player, const char *cause)
{
    SkWhere where = {.file = player->arguments->operands.items[0]};
    sk_report_add(&player->report, SK_ERROR, where, "%s", cause);
    return false;
}

bool sk_app_is_online(const SkPlayerApp *player)
{
    return player->stage.world && sk_network_status(player->stage.world) != SK_NET_OFFLINE;
}

void sk_app_restart(SkPlayerApp *player)
{
    if (sk_app_is_online(player))
        return;
    if (!player->stage.is_replayed)
        sk_recording_cut(&player->stage.input.recording, 0);
    sk_world_reset(player->stage.world);
    SkError err;
    if (!sk_stage_go_online(&player->stage, player->arguments, false, &err))
        sk_log(player->arguments->log, SK_ERROR, SK_LOG_NET, "%s", err.message);
}

/* From the project that the operand is or lies in. With none, the title is the scene's name. */
static void read_project(SkPlayerApp *player)
{
    const char *path = player->arguments->operands.items[0];
    char *root = sk_project_find_root(path);
    SkProject project = {0};
    bool has_project = root && sk_project_read(&project, root, NULL);
    player->title = has_project ? sk_strdup(project.title) : sk_path_stem(path);
    player->has_console = !has_project || project.has_console;
    sk_app_load_preferences(player, root);
    sk_project_release(&project);
    free(root);
}

static void open_window(SkPlayerApp *player)
{
    const SkPreferences *preferences = &player->preferences;
    bool has_own_size = preferences->height && !(player->arguments->given & SK_OPTION_SIZE);
    UiWindowDesc window = {
        .base = {.name = "player",
                 .width = has_own_size ? preferences->width : player->arguments->width,
                 .height = has_own_size ? preferences->height : player->arguments->height},
        .title = player->title,
        .is_pixel_sized = true,
    };
    player->window = ui_window_create(player->app, &window);
    sk_loading_screen_init(&player->loading, player->window, player->title);
    ui_window_show(player->window);
    ui_window_set_fullscreen(player->window, preferences->is_fullscreen);
    ui_app_pump(player->app);
}

static void *find_gl_function(void *user, const char *name)
{
    (void)user;
    return (void *)ui_gl_proc_address(name);
}

static bool start_renderer(SkPlayerApp *player)
{
    player->gl = ui_gl_create(player->app);
    if (ui_gl_error(player->gl))
        return sk_app_fail(player, ui_gl_error(player->gl));
    SkError err;
    player->renderer = sk_renderer_create(find_gl_function, NULL, &err);
    if (!player->renderer || !sk_app_start_preferences(player, &err))
        return sk_app_fail(player, err.message);
    return true;
}

/* With --server, the loading screen stays until the server has let it in or refused it. */
static bool go_online(SkPlayerApp *player)
{
    SkWorld *world = player->stage.world;
    SkError err;
    if (!sk_stage_go_online(&player->stage, player->arguments, false, &err))
        return sk_app_fail(player, err.message);
    while (sk_network_status(world) == SK_NET_CONNECTING) {
        sk_world_step(world);
        if (!ui_app_pump(player->app))
            return false;
        sk_sleep(SK_STEP_SECONDS);
    }
    return !sk_network_reason(world) || sk_app_fail(player, sk_network_reason(world));
}

/* False on failure, or if the window was closed first. */
static bool load(SkPlayerApp *player)
{
    const SkArguments *arguments = player->arguments;
    if (!sk_stage_open(&player->stage, arguments->operands.items[0], arguments, false,
                       &player->report))
        return false;
    player->stage.settings_folder = sk_settings_folder();
    player->stage.input.is_live = !sk_app_is_scripted(player);
    sk_stage_start(&player->stage, true);
    sk_game_on_scene_change(player->stage.world, sk_app_load_next_scene, player);
    if (!start_renderer(player) || !sk_app_wait_for_assets(player))
        return false;
    sk_world_check(player->stage.world, &player->report);
    sk_log_flush_report(player->arguments->log, SK_LOG_SCENE, &player->report);
    if (!sk_app_open_debugger(player))
        return false;

    /* A scene with no camera is framed as it stands before its first step. */
    sk_stage_pass(&player->stage, arguments, (float)arguments->width / (float)arguments->height);
    if (!go_online(player))
        return false;
    /* A client's time is its server's. */
    if (!arguments->server)
        sk_world_seek(player->stage.world, sk_steps_in(arguments->time), NULL, NULL);
    return true;
}

static void show_view(SkPlayerApp *player)
{
    UiGlViewDesc view = {
        .base = {.name = "game"},
        .gl = player->gl,
        .on_render = sk_app_on_render,
        .events = sk_app_events,
        .user = player,
    };
    ui_control_set_visible(player->loading.canvas, false);
    player->view = ui_gl_view_create(player->window, &view);
    ui_control_focus(player->view);
}

static void save_recording(SkPlayerApp *player)
{
    SkError err;
    if (!sk_recording_save(&player->stage.input.recording, player->arguments->record_input, &err))
        sk_app_fail(player, err.message);
}

static void show_failure(SkPlayerApp *player)
{
    SkText text = {0};
    for (size_t i = 0; i < player->report.problems.count && !text.length; i++) {
        if (player->report.problems.items[i].severity == SK_ERROR)
            sk_problem_format(&player->report.problems.items[i], &text);
    }
    sk_log_flush_report(player->arguments->log, SK_LOG_SCENE, &player->report);
    if (!sk_app_is_scripted(player))
        ui_message_box(player->window, &(UiMessageDesc){.title = player->title,
                                                        .heading = "The game cannot start",
                                                        .text = sk_text_string(&text),
                                                        .icon = "error"});
    sk_text_release(&text);
}

static void release(SkPlayerApp *player)
{
    ui_control_destroy(player->window);
    if (player->renderer && ui_gl_make_current(player->gl))
        sk_renderer_destroy(player->renderer);
    ui_gl_destroy(player->gl);
    ui_app_destroy(player->app);
    sk_loading_screen_release(&player->loading);
    sk_speaker_destroy(player->speaker);
    sk_stage_release(&player->stage);
    sk_report_release(&player->report);
    sk_game_console_release(&player->console);
    sk_board_release(&player->menu.board);
    sk_preferences_release(&player->preferences);
    free(player->preferences_path);
    free(player->title);
}

SkExitStatus sk_player_run(const SkArguments *arguments)
{
    SkPlayerApp player = {.arguments = arguments,
                          .speaker = sk_speaker_create(SK_MIX_TO_DEVICE, arguments->log),
                          .app = ui_app_create()};
    read_project(&player);
    open_window(&player);
    if (load(&player)) {
        show_view(&player);
        if (sk_app_is_scripted(&player)) {
            sk_app_play_frames(&player);
        } else {
            ui_animate(player.view, sk_app_on_frame, &player);
            ui_app_run(player.app);
        }
        sk_app_save_preferences(&player);
        if (arguments->record_input)
            save_recording(&player);
    }
    bool failed = sk_app_has_failed(&player);
    if (failed)
        show_failure(&player);
    release(&player);
    return failed ? SK_EXIT_FAILED : SK_EXIT_DONE;
}
