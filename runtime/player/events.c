/* Who gets the mouse and the keys: an open menu or console, else the game, else the player. */
#include "runtime/controls/gui_controls.h"
#include "runtime/player/state.h"

#include <windows.h>

enum {
    KEY_F5 = UI_KEY_F1 + 4,
    KEY_F6 = UI_KEY_F1 + 5,
    KEY_F11 = UI_KEY_F1 + 10,
    UNDER_ESCAPE = 0x29, /* A scan code: the key there differs from layout to layout. */
};

static SkGuiWants board_wants(const SkPlayerApp *player)
{
    return (SkGuiWants){.is_present = true,
                        .has_menu = true,
                        .is_typing = player->console.is_open,
                        .takes_back = true,
                        .takes_click = true};
}

static bool on_mouse(UiControl *view, const UiMouseEvent *event, void *user)
{
    SkPlayerApp *player = user;
    SkBoard *board = sk_app_open_board(player);
    if (sk_app_is_scripted(player))
        return false;
    if (!board)
        return sk_controls_mouse(&player->controls, sk_app_game(player), event) ||
               sk_fly_camera_mouse(&player->camera, view, event);
    sk_point_cursor(&board->devices, view, event);
    sk_gui_takes_mouse(&board->devices, board_wants(player), event);
    sk_press_buttons(&board->devices, event);
    return true;
}

/* Those that work whatever is open. */
static bool take_own_key(SkPlayerApp *player, const UiKeyEvent *event)
{
    bool is_console_key = event->key == (int)MapVirtualKeyW(UNDER_ESCAPE, MAPVK_VSC_TO_VK) &&
                          !event->modifiers && player->has_console && !player->menu.is_listening;
    player->drops_text = is_console_key;
    if (event->is_repeat)
        return is_console_key;
    if (is_console_key && player->console.is_open) {
        player->console.is_open = false;
    } else if (is_console_key) {
        sk_game_console_open(&player->console);
    } else if (event->key == KEY_F11) {
        player->preferences.is_fullscreen = !player->preferences.is_fullscreen;
        sk_app_apply_preferences(player);
    }
    return is_console_key || event->key == KEY_F11;
}

/* Those that the game has left. */
static bool take_spare_key(SkPlayerApp *player, int key)
{
    switch (key) {
    case UI_KEY_ESCAPE:
        sk_app_open_menu(player, SK_MENU_PAUSE);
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
        sk_app_restart(player);
        return true;
    default:
        return false;
    }
}

static bool on_key(UiControl *view, const UiKeyEvent *event, void *user)
{
    SkPlayerApp *player = user;
    if (sk_app_is_scripted(player))
        return false;
    if (event->is_down && take_own_key(player, event))
        return true;
    SkBoard *board = sk_app_open_board(player);
    if (board) {
        sk_devices_set_key(&board->devices, event->key, event->is_down);
        sk_gui_takes_key(&board->devices, board_wants(player), view, event);
        return !(event->modifiers & UI_ALT); /* Alt+F4 is the window's. */
    }
    return sk_controls_key(sk_app_game(player), event) ||
           (event->is_down && !event->is_repeat && take_spare_key(player, event->key));
}

static void on_text(UiControl *view, const char *text, void *user)
{
    (void)view;
    SkPlayerApp *player = user;
    if (sk_app_is_scripted(player) || player->drops_text)
        return;
    if (player->console.is_open)
        sk_type_text(&player->console.board.devices, text);
    else if (!sk_app_open_board(player))
        sk_controls_text(sk_app_game(player), text);
}

/* A scene's widgets go by their names, and the player's own by number. */
static void on_probe(UiControl *view, UiProbe *probe, void *user)
{
    SkPlayerApp *player = user;
    SkWorld *world = player->stage.world;
    const SkBoard *board = sk_app_open_board(player);
    const SkWidgets *widgets =
        board ? &board->widgets : sk_gui_arrange(world, NULL, sk_view_size(view), SK_NO_ID);
    SkId focused = board ? board->focus.focused : sk_gui_focus(world);
    for (size_t i = 0; i < widgets->all.count; i++) {
        const SkWidget *widget = &widgets->all.items[i];
        const char *own_name = sk_scene_name(sk_world_scene(world), widget->id);
        char *name = own_name ? sk_strdup(own_name) : sk_format("own/%zu", i);
        SkRect area = widget->area;
        bool has_focus = !sk_id_is_none(focused) && sk_id_equal(widget->id, focused);
        ui_probe_item(probe, name,
                      (UiRect){(int)area.left, (int)area.top, (int)sk_rect_width(area),
                               (int)sk_rect_height(area)},
                      widget->node.text ? widget->node.text : "", has_focus ? UI_STATE_FOCUSED : 0);
        free(name);
    }
}

const UiEvents sk_app_events = {
    .on_mouse = on_mouse, .on_key = on_key, .on_probe = on_probe, .on_text = on_text};
