/* What the player's own files share. */
#pragma once

#include "game/sound/speaker.h"
#include "runtime/common/stage.h"
#include "runtime/controls/controls.h"
#include "runtime/menus/console.h"
#include "runtime/menus/menu.h"
#include "runtime/player/fly_camera.h"
#include "runtime/player/loading_screen.h"

typedef struct SkPlayerApp {
    const SkArguments *arguments;
    char *title;
    bool has_console;
    SkStage stage;
    SkReport report; /* Not yet printed. An error in it ends the run. */

    UiApp *app;
    UiControl *window;
    UiControl *view;
    UiGl *gl;
    SkRenderer *renderer;
    SkSpeaker *speaker;
    SkLoadingScreen loading;

    SkPreferences preferences;
    SkPreferences applied;  /* What the window and the renderer were last given. It owns nothing. */
    char *preferences_path; /* NULL in a scripted run, which neither reads nor writes them. */
    bool has_unsaved_preferences;
    SkMenu menu;
    SkGameConsole console;
    bool drops_text; /* The console's key is down, and its letter is not for typing. */
    bool was_start_down;

    SkControls controls;
    SkFlyCamera camera;
    double owed; /* Seconds that have passed and are not yet stepped; less than one step. */
    double seconds_since_poll;
    bool is_paused; /* By its key, and not by the menu. */
    bool is_held;   /* By the debugger. */
} SkPlayerApp;

/* A scripted run draws a set number of frames and waits for nobody. */
static inline bool sk_app_is_scripted(const SkPlayerApp *player)
{
    return player->arguments->given & (SK_OPTION_FRAMES | SK_OPTION_SCREENSHOT);
}

static inline bool sk_app_has_failed(const SkPlayerApp *player)
{
    return sk_report_count(&player->report, SK_ERROR) > 0;
}

static inline SkControlled sk_app_game(SkPlayerApp *player)
{
    return (SkControlled){player->view, player->stage.world, &player->stage.input.devices};
}

/* player.c */

/* Gives false. */
bool sk_app_fail(SkPlayerApp *player, const char *cause);
/* Others share the game, so it can neither pause nor restart. */
bool sk_app_is_online(const SkPlayerApp *player);
void sk_app_restart(SkPlayerApp *player);

/* frames.c; `user` is the player. */

void sk_app_on_render(UiControl *view, const UiGlFrame *frame, void *user);
void sk_app_on_frame(UiControl *view, double seconds, void *user);
void sk_app_make_sound(SkPlayerApp *player);
/* The whole of a scripted run. */
void sk_app_play_frames(SkPlayerApp *player);

/* events.c */

extern const UiEvents sk_app_events;

/* overlays.c */

/* The menu's or the console's, while one is open; otherwise NULL. */
SkBoard *sk_app_open_board(SkPlayerApp *player);
void sk_app_open_menu(SkPlayerApp *player, SkMenuPage page);
/* Before a frame's steps: works the one that is open, or opens the menu for the gamepad. */
void sk_app_work_overlays(SkPlayerApp *player);
/* After a step: does what the game has asked for. */
void sk_app_answer_game(SkPlayerApp *player);
const SkGuiSheet *sk_app_paint_overlays(SkPlayerApp *player, int width, int height);

/* options.c */

/* Before the window opens. */
void sk_app_load_preferences(SkPlayerApp *player, const char *project_root);
/* Once there are a renderer and a world. The command line wins over the user's file. */
bool sk_app_start_preferences(SkPlayerApp *player, SkError *err);
/* Acts on those that have changed. */
void sk_app_apply_preferences(SkPlayerApp *player);
void sk_app_save_preferences(SkPlayerApp *player);

/* debugging.c */

/* Does nothing without --debug. */
bool sk_app_open_debugger(SkPlayerApp *player);

/* loading.c */

/* False if the window was closed first. */
bool sk_app_wait_for_assets(SkPlayerApp *player);
/* An SkSceneChangeFn. */
void sk_app_load_next_scene(void *user);
