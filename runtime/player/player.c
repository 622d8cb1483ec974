#include "runtime/player/player.h"

#include "core/path.h"
#include "core/platform.h"
#include "core/project.h"
#include "game/actors/player.h"
#include "game/gui/gui.h"
#include "game/sound/speaker.h"
#include "runtime/common/stage.h"
#include "runtime/controls/controls.h"
#include "runtime/player/fly_camera.h"
#include "runtime/player/loading_screen.h"
#include "ui/ui.h"

#include <windows.h>

/* After a longer stall the game drops time, since catching up would only stall it again. */
#define LONGEST_FRAME_SECONDS 0.25

enum {
    KEY_F5 = UI_KEY_F1 + 4,
    KEY_F6 = UI_KEY_F1 + 5,
    KEY_F11 = UI_KEY_F1 + 10,
    LOADING_REFRESH_MILLISECONDS = 10,
    DEBUGGER_WAIT_MILLISECONDS = 10,
};

typedef struct Player {
    const SkArguments *arguments;
    char *title;
    SkStage stage;
    SkReport report; /* Not yet printed. An error in it ends the run. */

    UiApp *app;
    UiControl *window;
    UiControl *view;
    UiGl *gl;
    SkRenderer *renderer;
    SkSpeaker *speaker;
    SkLoadingScreen loading;

    SkControls controls;
    SkFlyCamera camera;
    double owed; /* Seconds that have passed and are not yet stepped; less than one step. */
    double seconds_since_poll;
    bool is_paused;
    bool is_held; /* By the debugger. */
    bool is_fullscreen;
} Player;

/* A scripted run draws a set number of frames and waits for nobody. */
static bool is_scripted(const Player *player)
{
    return player->arguments->given & (SK_OPTION_FRAMES | SK_OPTION_SCREENSHOT);
}

static bool fail(Player *player, const char *cause)
{
    SkWhere where = {.file = player->arguments->operands.items[0]};
    sk_report_add(&player->report, SK_ERROR, where, "%s", cause);
    return false;
}

static bool has_failed(const Player *player)
{
    return sk_report_count(&player->report, SK_ERROR) > 0;
}

static bool draw(Player *player, SkDestination destination, int width, int height)
{
    SkError err;
    double start = sk_clock_seconds();
    if (!sk_renderer_begin(player->renderer, destination, width, height, &err))
        return fail(player, err.message);
    SkRenderPass pass =
        sk_stage_pass(&player->stage, player->arguments, (float)width / (float)height);
    pass.view = sk_fly_camera_view(&player->camera, pass.view);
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

static void on_render(UiControl *view, const UiGlFrame *frame, void *user)
{
    (void)view;
    Player *player = user;
    if (player->renderer)
        sk_renderer_set_window_framebuffer(player->renderer, frame->framebuffer);
    if (!has_failed(player) && !draw(player, SK_WINDOW, frame->width, frame->height))
        ui_app_quit(player->app, 0);
}

static SkControlled game_of(Player *player)
{
    return (SkControlled){player->view, player->stage.world, &player->stage.input.devices};
}

static void restart(Player *player)
{
    if (!player->stage.is_replayed)
        sk_recording_cut(&player->stage.input.recording, 0);
    sk_world_reset(player->stage.world);
}

/* So that a script that is saved while playing takes effect. */
static void follow_files(Player *player, double seconds)
{
    player->seconds_since_poll += seconds;
    if (player->seconds_since_poll >= 1) {
        player->seconds_since_poll = 0;
        sk_assets_poll(player->stage.assets);
    }
    sk_assets_update(player->stage.assets);
}

static void make_sound(Player *player)
{
    const SkArguments *arguments = player->arguments;
    float aspect = (float)arguments->width / (float)arguments->height;
    SkView view =
        sk_fly_camera_view(&player->camera, sk_stage_pass(&player->stage, arguments, aspect).view);
    sk_speaker_update(
        player->speaker, player->stage.world,
        &(SkHearing){.view = &view, .is_paused = player->is_paused || player->is_held});
}

static void on_frame(UiControl *view, double seconds, void *user)
{
    Player *player = user;
    seconds = fmin(seconds, LONGEST_FRAME_SECONDS);
    sk_controls_update(&player->controls, game_of(player), !player->is_paused);
    if (sk_player_pointer_use(player->stage.world) != SK_POINTER_UNUSED)
        player->camera.is_flying = false;
    else if (ui_control_has_focus(view))
        sk_fly_camera_move(&player->camera, (float)seconds);
    follow_files(player, seconds);
    sk_debug_server_poll(player->stage.debugger);
    if (!player->is_paused)
        player->owed += seconds;
    while (player->owed >= SK_STEP_SECONDS) {
        sk_world_step(player->stage.world);
        player->owed -= SK_STEP_SECONDS;
    }
    if (sk_gui_take_request(player->stage.world) == SK_REQUEST_QUIT)
        ui_app_quit(player->app, 0);
    sk_world_set_blend(player->stage.world, (float)player->owed / SK_STEP_SECONDS);
    make_sound(player);
    ui_control_redraw(view);
}

static bool on_mouse(UiControl *view, const UiMouseEvent *event, void *user)
{
    Player *player = user;
    return !is_scripted(player) && (sk_controls_mouse(&player->controls, game_of(player), event) ||
                                    sk_fly_camera_mouse(&player->camera, view, event));
}

static bool on_key(UiControl *view, const UiKeyEvent *event, void *user)
{
    (void)view;
    Player *player = user;
    if (is_scripted(player))
        return false;
    if (sk_controls_key(game_of(player), event))
        return true;
    if (!event->is_down || event->is_repeat)
        return false;
    switch (event->key) {
    case UI_KEY_ESCAPE:
        ui_app_quit(player->app, 0);
        return true;
    case KEY_F6:
    case UI_KEY_SPACE:
        player->is_paused = !player->is_paused;
        return true;
    case UI_KEY_HOME:
        player->camera = (SkFlyCamera){.view = player->camera.view};
        return true;
    case KEY_F5:
    case 'R':
        restart(player);
        return true;
    case KEY_F11:
        player->is_fullscreen = !player->is_fullscreen;
        ui_window_set_fullscreen(player->window, player->is_fullscreen);
        return true;
    default:
        return false;
    }
}

static void on_text(UiControl *view, const char *text, void *user)
{
    (void)view;
    if (!is_scripted(user))
        sk_controls_text(game_of(user), text);
}

/* The title of the project that `path` is or lies in, and otherwise the scene's name. */
static char *find_title(const char *path)
{
    char *root = sk_project_find_root(path);
    SkProject project = {0};
    bool has_project = root && sk_project_read(&project, root, NULL);
    char *title = has_project ? sk_strdup(project.title) : sk_path_stem(path);
    sk_project_release(&project);
    free(root);
    return title;
}

static void open_window(Player *player)
{
    UiWindowDesc window = {
        .base = {.name = "player",
                 .width = player->arguments->width,
                 .height = player->arguments->height},
        .title = player->title,
        .is_pixel_sized = true,
    };
    player->window = ui_window_create(player->app, &window);
    sk_loading_screen_init(&player->loading, player->window, player->title);
    ui_window_show(player->window);
    ui_app_pump(player->app);
}

static void *find_gl_function(void *user, const char *name)
{
    (void)user;
    return (void *)ui_gl_proc_address(name);
}

static bool start_renderer(Player *player)
{
    player->gl = ui_gl_create(player->app);
    if (ui_gl_error(player->gl))
        return fail(player, ui_gl_error(player->gl));
    SkError err;
    player->renderer = sk_renderer_create(find_gl_function, NULL, &err);
    if (!player->renderer || !sk_renderer_configure(player->renderer, player->arguments, &err))
        return fail(player, err.message);
    return true;
}

/* False if the window was closed first. */
static bool wait_for_assets(Player *player)
{
    SkAssets *assets = player->stage.assets;
    for (;;) {
        sk_assets_update(assets);
        sk_world_request_assets(player->stage.world);
        SkAssetProgress progress = sk_assets_progress(assets);
        if (progress.pending == 0)
            return true;
        sk_loading_screen_show(&player->loading, progress);
        if (!ui_app_pump(player->app))
            return false;
        Sleep(LOADING_REFRESH_MILLISECONDS);
    }
}

/* The debugger may stop the game in the middle of a step, so only painting goes on meanwhile. */
static void hold_for_debugger(void *user, bool is_held)
{
    Player *player = user;
    char *title = sk_format("%s%s", player->title, is_held ? " (held by the debugger)" : "");
    ui_control_set_text(player->window, title);
    free(title);
    ui_control_set_frozen(player->window, is_held);
    if (!player->view || is_scripted(player))
        return;
    ui_animate(player->view, is_held ? NULL : on_frame, player);
    player->is_held = is_held;
    if (is_held) {
        sk_controls_update(&player->controls, game_of(player), false);
        make_sound(player);
    }
}

static bool wait_for_debugger(void *user)
{
    return ui_app_wait(((Player *)user)->app, DEBUGGER_WAIT_MILLISECONDS);
}

/* False on failure, or if the window was closed first. */
static bool load(Player *player)
{
    const SkArguments *arguments = player->arguments;
    if (!sk_stage_open(&player->stage, arguments->operands.items[0], arguments, false,
                       &player->report))
        return false;
    player->stage.settings_folder = sk_settings_folder();
    player->stage.input.is_live = !is_scripted(player);
    sk_stage_start(&player->stage, true);
    if (!start_renderer(player) || !wait_for_assets(player))
        return false;
    sk_world_check(player->stage.world, &player->report);
    sk_log_flush_report(player->arguments->log, SK_LOG_SCENE, &player->report);
    SkDebugHost host = {.hold = hold_for_debugger, .wait = wait_for_debugger, .user = player};
    if (!sk_stage_open_debugger(&player->stage, arguments, "skene-player", host, &player->report))
        return false;

    /* A scene with no camera is framed as it stands before its first step. */
    sk_stage_pass(&player->stage, arguments, (float)arguments->width / (float)arguments->height);
    sk_world_seek(player->stage.world, sk_steps_in(arguments->time), NULL, NULL);
    return true;
}

static void show_view(Player *player)
{
    UiGlViewDesc view = {
        .base = {.name = "game"},
        .gl = player->gl,
        .on_render = on_render,
        .events = {.on_mouse = on_mouse, .on_key = on_key, .on_text = on_text},
        .user = player,
    };
    ui_control_set_visible(player->loading.canvas, false);
    player->view = ui_gl_view_create(player->window, &view);
    ui_control_focus(player->view);
}

/* Drawn afresh, because the window may be smaller than --size on a small screen. */
static void save_screenshot(Player *player)
{
    const SkArguments *arguments = player->arguments;
    SkError err;
    ui_gl_make_current(player->gl);
    if (draw(player, SK_OFFSCREEN, arguments->width, arguments->height) &&
        !sk_renderer_save_frame(player->renderer, arguments->width, arguments->height,
                                arguments->screenshot, &err))
        fail(player, err.message);
}

static void play_frames(Player *player)
{
    const SkArguments *arguments = player->arguments;
    int frames = arguments->given & SK_OPTION_FRAMES ? arguments->frames : 1;
    for (int frame = 0; frame < frames; frame++) {
        sk_debug_server_poll(player->stage.debugger);
        sk_world_step(player->stage.world);
        make_sound(player);
        ui_control_redraw(player->view);
        if (!ui_app_pump(player->app)) {
            if (!has_failed(player))
                fail(player, "the window was closed before the last frame");
            return;
        }
    }
    if (arguments->screenshot)
        save_screenshot(player);
}

static void save_recording(Player *player)
{
    SkError err;
    if (!sk_recording_save(&player->stage.input.recording, player->arguments->record_input, &err))
        fail(player, err.message);
}

static void show_failure(Player *player)
{
    SkText text = {0};
    for (size_t i = 0; i < player->report.problems.count && !text.length; i++) {
        if (player->report.problems.items[i].severity == SK_ERROR)
            sk_problem_format(&player->report.problems.items[i], &text);
    }
    sk_log_flush_report(player->arguments->log, SK_LOG_SCENE, &player->report);
    if (!is_scripted(player))
        ui_message_box(player->window, &(UiMessageDesc){.title = player->title,
                                                        .heading = "The game cannot start",
                                                        .text = sk_text_string(&text),
                                                        .icon = "error"});
    sk_text_release(&text);
}

static void release(Player *player)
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
    free(player->title);
}

SkExitStatus sk_player_run(const SkArguments *arguments)
{
    Player player = {.arguments = arguments,
                     .title = find_title(arguments->operands.items[0]),
                     .speaker = sk_speaker_create(SK_MIX_TO_DEVICE, arguments->log),
                     .app = ui_app_create()};
    open_window(&player);
    if (load(&player)) {
        show_view(&player);
        if (is_scripted(&player)) {
            play_frames(&player);
        } else {
            ui_animate(player.view, on_frame, &player);
            ui_app_run(player.app);
        }
        if (arguments->record_input)
            save_recording(&player);
    }
    bool failed = has_failed(&player);
    if (failed)
        show_failure(&player);
    release(&player);
    return failed ? SK_EXIT_FAILED : SK_EXIT_DONE;
}
