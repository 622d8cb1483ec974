/* The menu and the console, which lie over the game and take its input while they are open. */
#include "core/platform.h"
#include "game/gui/gui.h"
#include "runtime/controls/gui_controls.h"
#include "runtime/player/state.h"

#define PAD_START ((SkControl)(SK_CONTROL_PAD_BUTTONS + 4))

SkBoard *sk_app_open_board(SkPlayerApp *player)
{
    if (player->console.is_open)
        return &player->console.board;
    return player->menu.page != SK_MENU_CLOSED ? &player->menu.board : NULL;
}

void sk_app_open_menu(SkPlayerApp *player, SkMenuPage page)
{
    player->console.is_open = false;
    sk_menu_open(&player->menu, page);
}

static bool is_bound(const SkBindings *bindings, SkControl control)
{
    for (size_t i = 0; i < bindings->actions.count; i++) {
        if (sk_action_find_control(&bindings->actions.items[i], control) <
            bindings->actions.items[i].controls.count)
            return true;
    }
    return false;
}

/* Start opens and closes the menu, unless the game has a use for it. */
static void follow_start_button(SkPlayerApp *player)
{
    bool is_down = player->controls.pad.buttons >> (PAD_START - SK_CONTROL_PAD_BUTTONS) & 1;
    bool has_gone_down = is_down && !player->was_start_down;
    player->was_start_down = is_down;
    if (has_gone_down && !player->menu.is_listening &&
        !is_bound(&player->preferences.bindings, PAD_START))
        sk_app_open_menu(player,
                         player->menu.page == SK_MENU_CLOSED ? SK_MENU_PAUSE : SK_MENU_CLOSED);
}

static void work_menu(SkPlayerApp *player)
{
    SkMenu *menu = &player->menu;
    UiRect screen = ui_window_screen(player->window);
    menu->screen_width = screen.width;
    menu->screen_height = screen.height;
    menu->is_online = sk_app_is_online(player);
    bool was_in_options = menu->page > SK_MENU_PAUSE;
    SkMenuOrder order = sk_menu_update(menu);
    if (was_in_options || menu->page > SK_MENU_PAUSE)
        sk_app_apply_preferences(player);
    if (order == SK_MENU_RESTART)
        sk_app_restart(player);
    else if (order == SK_MENU_QUIT)
        ui_app_quit(player->app, 0);
    player->is_paused &= menu->page != SK_MENU_CLOSED;
}

void sk_app_work_overlays(SkPlayerApp *player)
{
    SkBoard *board = sk_app_open_board(player);
    if (board) {
        board->devices.picture = sk_view_size(player->view);
        if (ui_control_has_focus(player->view))
            sk_controls_lend_pad(&player->controls, &board->devices);
    }
    follow_start_button(player);
    if (player->console.is_open)
        sk_game_console_update(&player->console, player->stage.world, player->arguments->log);
    else if (board && player->menu.page != SK_MENU_CLOSED)
        work_menu(player);
    /* The frame in which it closes is still not the game's, so the button that closed it is stale.
     */
    if (board)
        sk_controls_update(&player->controls, sk_app_game(player), false);
    if (player->menu.page <= SK_MENU_PAUSE)
        sk_app_save_preferences(player);
}

void sk_app_answer_game(SkPlayerApp *player)
{
    static const SkMenuPage pages[] = {[SK_REQUEST_PAUSE_MENU] = SK_MENU_PAUSE,
                                       [SK_REQUEST_OPTIONS_MENU] = SK_MENU_GRAPHICS,
                                       [SK_REQUEST_CONTROLS_MENU] = SK_MENU_CONTROLS};
    SkGuiRequest request = sk_gui_take_request(player->stage.world);
    /* A recording does not hold what was done in the menu, so a replay passes it over. */
    bool is_replaying =
        sk_world_step_count(player->stage.world) < player->stage.input.recording.length;
    if (request == SK_REQUEST_QUIT)
        ui_app_quit(player->app, 0);
    else if (request != SK_REQUEST_NONE && !is_replaying)
        sk_app_open_menu(player, pages[request]);
}

const SkGuiSheet *sk_app_paint_overlays(SkPlayerApp *player, int width, int height)
{
    SkBoard *board = sk_app_open_board(player);
    if (!board)
        return NULL;
    board->devices.picture = (vec2s){{(float)width, (float)height}};
    return player->console.is_open
               ? sk_game_console_paint(&player->console, player->arguments->log, sk_clock_seconds())
               : sk_menu_paint(&player->menu, sk_clock_seconds());
}
