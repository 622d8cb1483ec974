/* What each item of the menu does. */
#include "runtime/menus/pages.h"

/* The part of a choice's width, from the left, in which a click goes back. */
#define BACK_ARROW_SHARE 0.3F

static const struct {
    int width, height;
} resolutions[] = {{0, 0},      {640, 360},   {960, 540},   {1280, 720},
                   {1600, 900}, {1920, 1080}, {2560, 1440}, {3840, 2160}};

typedef struct Use {
    int number;
    float value;   /* A slider's or a check box's. */
    int direction; /* A choice's: 1 or -1. */
} Use;

static void show_page(SkMenu *menu, SkMenuPage page)
{
    menu->page = page;
    menu->last_bound = SK_CONTROL_NONE;
    menu->board.focus.focused = page == SK_MENU_PAUSE ? SK_NO_ID : sk_menu_id(SK_ITEM_PAGE, page);
}

void sk_menu_open(SkMenu *menu, SkMenuPage page)
{
    sk_board_reset(&menu->board);
    menu->has_pause_page = page == SK_MENU_PAUSE;
    menu->is_listening = false;
    menu->sheet = 0;
    show_page(menu, page);
}

static int go_round(int index, int direction, int count)
{
    return (index + direction + count) % count;
}

static void go_back(SkMenu *menu, Use use)
{
    (void)use;
    show_page(menu,
              menu->page != SK_MENU_PAUSE && menu->has_pause_page ? SK_MENU_PAUSE : SK_MENU_CLOSED);
}

static void go_to_page(SkMenu *menu, Use use)
{
    show_page(menu, (SkMenuPage)use.number);
}

static void give_order(SkMenu *menu, Use use)
{
    menu->order = (SkMenuOrder)use.number;
    menu->page = SK_MENU_CLOSED;
}

static void set_fullscreen(SkMenu *menu, Use use)
{
    menu->preferences->is_fullscreen = use.value != 0;
}

static void choose_resolution(SkMenu *menu, Use use)
{
    SkPreferences *preferences = menu->preferences;
    int count = 0, index = 0;
    for (; count < (int)SK_COUNT(resolutions) && resolutions[count].width <= menu->screen_width &&
           resolutions[count].height <= menu->screen_height;
         count++)
        index = resolutions[count].height <= preferences->height ? count : index;
    index = count ? go_round(index, use.direction, count) : 0;
    preferences->width = resolutions[index].width;
    preferences->height = resolutions[index].height;
}

static void choose_renderer(SkMenu *menu, Use use)
{
    SkRenderPath *path = &menu->preferences->renderer;
    do
        *path = (SkRenderPath)go_round(*path, use.direction, SK_PATH_COUNT);
    while (*path != SK_PATH_AUTOMATIC && menu->lacks_renderer[*path]);
}

static void choose_quality(SkMenu *menu, Use use)
{
    SkQuality *quality = &menu->preferences->quality;
    *quality = (SkQuality)go_round(*quality, use.direction, SK_QUALITY_COUNT);
}

static void set_volume(SkMenu *menu, Use use)
{
    menu->preferences->volumes[use.number] = roundf(100 * use.value) / 100;
}

static void set_sensitivity(SkMenu *menu, Use use)
{
    menu->preferences->bindings.mouse_sensitivity = sk_menu_sensitivity(menu, use.value);
}

static void set_invert(SkMenu *menu, Use use)
{
    menu->preferences->bindings.inverts_look = use.value != 0;
}

static void listen_for_slot(SkMenu *menu, Use use)
{
    sk_menu_listen(menu, use.number);
}

static void choose_sheet(SkMenu *menu, Use use)
{
    menu->sheet = go_round(menu->sheet, use.direction, sk_menu_sheet_count(menu));
}

static void reset_controls(SkMenu *menu, Use use)
{
    (void)use;
    menu->last_bound = SK_CONTROL_NONE;
    sk_preferences_reset_controls(menu->preferences);
}

static const struct {
    void (*run)(SkMenu *menu, Use use);
    bool is_choice;
} items[SK_ITEM_COUNT] = {
    [SK_ITEM_BACK] = {.run = go_back},
    [SK_ITEM_PAGE] = {.run = go_to_page},
    [SK_ITEM_ORDER] = {.run = give_order},
    [SK_ITEM_FULLSCREEN] = {.run = set_fullscreen},
    [SK_ITEM_RESOLUTION] = {.run = choose_resolution, .is_choice = true},
    [SK_ITEM_RENDERER] = {.run = choose_renderer, .is_choice = true},
    [SK_ITEM_QUALITY] = {.run = choose_quality, .is_choice = true},
    [SK_ITEM_VOLUME] = {.run = set_volume},
    [SK_ITEM_SENSITIVITY] = {.run = set_sensitivity},
    [SK_ITEM_INVERT] = {.run = set_invert},
    [SK_ITEM_SLOT] = {.run = listen_for_slot},
    [SK_ITEM_SHEET] = {.run = choose_sheet, .is_choice = true},
    [SK_ITEM_DEFAULTS] = {.run = reset_controls},
};

static void take(SkMenu *menu, SkGuiInput input)
{
    SkBoard *board = &menu->board;
    SkId focused = board->focus.focused;
    /* Right from the sheet's number goes on to the buttons beside it. */
    bool is_sideways = input.kind == SK_GUI_LEFT ||
                       (input.kind == SK_GUI_RIGHT && sk_menu_item(focused) != SK_ITEM_SHEET);
    if (is_sideways && items[sk_menu_item(focused)].is_choice) {
        items[sk_menu_item(focused)].run(menu,
                                         (Use){.direction = input.kind == SK_GUI_LEFT ? -1 : 1});
        return;
    }
    if (input.kind == SK_GUI_BACK) {
        go_back(menu, (Use){0});
        return;
    }
    SkGuiEvent event = sk_widgets_take(&board->widgets, &board->focus, input);
    if (event.kind == SK_GUI_NO_EVENT)
        return;
    SkRect area = sk_widgets_find(&board->widgets, event.widget)->area;
    bool goes_back = input.kind == SK_GUI_RELEASE &&
                     input.cursor.x < glm_lerp(area.left, area.right, BACK_ARROW_SHARE);
    int number = (int)(sk_widget_own_number(event.widget) / SK_ITEM_COUNT);
    items[sk_menu_item(event.widget)].run(menu, (Use){number, event.value, goes_back ? -1 : 1});
}

static void follow_wheel(SkMenu *menu)
{
    float *gathered = menu->board.devices.gathered;
    float notches = gathered[SK_CONTROL_WHEEL_DOWN] - gathered[SK_CONTROL_WHEEL_UP];
    if (fabsf(notches) < 1)
        return;
    gathered[SK_CONTROL_WHEEL_DOWN] = gathered[SK_CONTROL_WHEEL_UP] = 0;
    int sheet = menu->sheet + (notches > 0 ? 1 : -1);
    if (menu->page == SK_MENU_CONTROLS && sheet >= 0 && sheet < sk_menu_sheet_count(menu))
        menu->sheet = sheet;
}

SkMenuOrder sk_menu_update(SkMenu *menu)
{
    menu->order = SK_MENU_NO_ORDER;
    if (menu->is_listening) {
        /* What is pressed is for the slot, and must not work the menu as well. */
        menu->board.devices.gui_input_count = 0;
        sk_menu_hear(menu);
        return SK_MENU_NO_ORDER;
    }
    follow_wheel(menu);
    SkGuiInput input;
    while (menu->page != SK_MENU_CLOSED && !menu->is_listening &&
           sk_board_next_input(&menu->board, &input)) {
        sk_menu_build(menu);
        take(menu, input);
    }
    return menu->order;
}

const SkGuiSheet *sk_menu_paint(SkMenu *menu, double seconds)
{
    if (menu->page == SK_MENU_CLOSED)
        return NULL;
    sk_menu_build(menu);
    return sk_board_paint(&menu->board, seconds);
}
