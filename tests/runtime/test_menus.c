#include "runtime/menus/console.h"
#include "runtime/menus/menu.h"
#include "tests/support/test.h"

#define PAD_A (SK_CONTROL_PAD_BUTTONS + 12)

typedef struct Bench {
    SkPreferences preferences;
    SkMenu menu;
} Bench;

static Bench *open_menu(SkMenuPage page)
{
    test_write(
        "project.json",
        "{\"input\": {\"mouse_sensitivity\": 0.2, \"actions\": {\"up\": [], \"map\": [\"M\"]}}}");
    Bench *bench = SK_NEW(Bench, 1);
    sk_preferences_init(&bench->preferences, test_folder());
    bench->menu = (SkMenu){.preferences = &bench->preferences,
                           .title = "Game",
                           .screen_width = 1280,
                           .screen_height = 1024,
                           .board.devices.picture = {{1280, 720}}};
    sk_menu_open(&bench->menu, page);
    return bench;
}

static void close_menu(Bench *bench)
{
    sk_board_release(&bench->menu.board);
    sk_preferences_release(&bench->preferences);
    free(bench);
}

/* The widget so many after the first with that text, or NULL. */
static const SkWidget *find(Bench *bench, const char *text, size_t after)
{
    sk_menu_paint(&bench->menu, 0);
    const SkWidgets *widgets = &bench->menu.board.widgets;
    for (size_t i = 0; i + after < widgets->all.count; i++) {
        if (sk_equal(widgets->all.items[i].node.text, text))
            return &widgets->all.items[i + after];
    }
    return NULL;
}

static SkMenuOrder give(Bench *bench, SkGuiInputKind kind)
{
    sk_devices_add_gui_input(&bench->menu.board.devices, kind, 0);
    return sk_menu_update(&bench->menu);
}

static SkMenuOrder click(Bench *bench, const char *text, size_t after, float across)
{
    const SkWidget *widget = find(bench, text, after);
    ck_assert_msg(widget, "nothing reads '%s'", text);
    SkDevices *devices = &bench->menu.board.devices;
    vec2s pixel = {
        {glm_lerp(widget->area.left, widget->area.right, across), sk_rect_centre(widget->area).y}};
    sk_devices_set_cursor(devices, pixel, devices->picture);
    give(bench, SK_GUI_PRESS);
    return give(bench, SK_GUI_RELEASE);
}

static void tap(Bench *bench, int control)
{
    bench->menu.board.devices.gathered[control] = 1;
    sk_menu_update(&bench->menu);
}

static const char *controls_of(const Bench *bench, const char *action)
{
    char *text =
        sk_action_controls_text(sk_bindings_find(&bench->preferences.bindings, action, NULL));
    const char *kept = test_format("%s", text);
    free(text);
    return kept;
}

TEST(the_pause_page_leads_to_the_options_and_back_and_a_network_game_cannot_restart)
{
    Bench *bench = open_menu(SK_MENU_PAUSE);
    give(bench, SK_GUI_DOWN);
    give(bench, SK_GUI_ACCEPT);
    ck_assert_int_eq(bench->menu.page, SK_MENU_GRAPHICS);
    give(bench, SK_GUI_BACK);
    ck_assert_int_eq(click(bench, "Restart", 0, 0.5F), SK_MENU_RESTART);
    ck_assert_int_eq(bench->menu.page, SK_MENU_CLOSED);

    bench->menu.is_online = true;
    sk_menu_open(&bench->menu, SK_MENU_PAUSE);
    ck_assert_ptr_null(find(bench, "Restart", 0));
    give(bench, SK_GUI_UP);
    ck_assert_int_eq(give(bench, SK_GUI_ACCEPT), SK_MENU_QUIT);
    sk_menu_open(&bench->menu, SK_MENU_SOUND);
    give(bench, SK_GUI_BACK);
    ck_assert_int_eq(bench->menu.page, SK_MENU_CLOSED);
    close_menu(bench);
}

TEST(choices_pass_over_what_the_card_and_the_screen_lack)
{
    Bench *bench = open_menu(SK_MENU_GRAPHICS);
    bench->menu.lacks_renderer[SK_PATH_DEFERRED] = true;
    click(bench, "Renderer", 1, 0.5F);
    ck_assert_int_eq(bench->preferences.renderer, SK_PATH_FORWARD);
    give(bench, SK_GUI_LEFT);
    ck_assert_int_eq(bench->preferences.renderer, SK_PATH_AUTOMATIC);
    click(bench, "Resolution", 1, 0.05F);
    ck_assert_ptr_nonnull(find(bench, "1280 × 720", 0));
    click(bench, "Full screen", 1, 0.1F);
    ck_assert_ptr_nonnull(find(bench, "900 × 720", 0));
    close_menu(bench);
}

TEST(keys_are_rebound_swapped_cleared_and_reset)
{
    Bench *bench = open_menu(SK_MENU_CONTROLS);
    ck_assert_ptr_null(find(bench, "Look left", 0));
    click(bench, "Forward", 1, 0.5F);
    tap(bench, 'E');
    ck_assert_str_eq(controls_of(bench, "forward"), "E, Up, Left Stick Up");
    ck_assert_ptr_nonnull(find(bench, "E is also used for Use.", 0));
    click(bench, "Forward", 2, 0.5F);
    tap(bench, 'E');
    ck_assert_str_eq(controls_of(bench, "forward"), "Up, E, Left Stick Up");
    click(bench, "Forward", 1, 0.5F);
    tap(bench, 0x2E);
    click(bench, "Forward", 1, 0.5F);
    tap(bench, 0x1B);
    ck_assert_str_eq(controls_of(bench, "forward"), "E, Left Stick Up");

    /* The button that began the listening is still down, and is not the answer. */
    bench->menu.board.devices.levels[PAD_A] = 1;
    click(bench, "Forward", 3, 0.5F);
    sk_menu_update(&bench->menu);
    tap(bench, PAD_A + 2);
    ck_assert_str_eq(controls_of(bench, "forward"), "E, Pad X");
    ck_assert_int_eq(bench->menu.page, SK_MENU_CONTROLS);

    click(bench, "Defaults", 0, 0.5F);
    ck_assert_str_eq(controls_of(bench, "forward"), "W, Up, Left Stick Up");
    click(bench, "1 of 3", 0, 0.05F);
    ck_assert_ptr_nonnull(find(bench, "Map", 0));
    close_menu(bench);
}

TEST(the_file_holds_only_the_keys_that_differ_from_the_projects)
{
    Bench *bench = open_menu(SK_MENU_CONTROLS);
    click(bench, "Jump", 2, 0.5F);
    tap(bench, SK_CONTROL_RIGHT_BUTTON);
    click(bench, "Mouse sensitivity", 1, 0.99F);
    click(bench, "Sound", 0, 0.5F);
    click(bench, "Music", 1, 0.5F);
    const char *path = test_path("home/options.json");
    ck_assert(sk_preferences_save(&bench->preferences, path, NULL));
    ck_assert(!strstr(test_read(path, NULL), "forward"));
    close_menu(bench);

    bench = open_menu(SK_MENU_CLOSED);
    ck_assert(sk_preferences_load(&bench->preferences, path, NULL));
    ck_assert_str_eq(controls_of(bench, "jump"), "Space, Pad A, Right Button");
    ck_assert_float_eq(bench->preferences.bindings.mouse_sensitivity, 0.8F);
    ck_assert_float_eq(bench->preferences.volumes[SK_SOUND_MUSIC], 0.5F);
    close_menu(bench);
}

TEST(the_sample_options_open_whole)
{
    Bench *bench = open_menu(SK_MENU_CLOSED);
    SkPreferences *read = &bench->preferences;
    ck_assert(
        sk_preferences_load(read, test_source_path("tests/samples/options-1/options.json"), NULL));
    ck_assert(read->renderer == SK_PATH_FORWARD && read->quality == SK_QUALITY_MEDIUM);
    ck_assert(read->width == 960 && read->height == 540 && read->is_fullscreen);
    ck_assert(read->volumes[SK_SOUND_MUSIC] == 0.25F && read->volumes[SK_SOUND_MASTER] == 0.8F);
    ck_assert(read->bindings.mouse_sensitivity == 0.3F && read->bindings.inverts_look);
    ck_assert_str_eq(controls_of(bench, "jump"), "J, Pad A");
    ck_assert_str_eq(controls_of(bench, "use"), "");
    ck_assert_ptr_null(sk_bindings_find(&read->bindings, "gone", NULL));
    close_menu(bench);
}

TEST(a_fault_loses_one_option_and_a_newer_file_is_left_alone)
{
    Bench *bench = open_menu(SK_MENU_CLOSED);
    SkError err;
    const char *path =
        test_write("a.json", "{\"width\": -5, \"height\": 400, \"quality\": \"low\"}");
    ck_assert(!sk_preferences_load(&bench->preferences, path, &err));
    ck_assert_contains(err.message, "a.json: \"width\" is out of range");
    ck_assert(bench->preferences.quality == SK_QUALITY_LOW && bench->preferences.height == 0);
    const char *newer = "{\"version\": 2, \"fullscreen\": true}";
    path = test_write("b.json", newer);
    ck_assert(!sk_preferences_load(&bench->preferences, path, &err));
    ck_assert(!bench->preferences.is_fullscreen &&
              !sk_preferences_save(&bench->preferences, path, &err));
    ck_assert_str_eq(test_read(path, NULL), newer);
    close_menu(bench);
}

static void enter(SkGameConsole *console, const char *text)
{
    for (; *text; text++)
        sk_devices_add_gui_input(&console->board.devices, SK_GUI_LETTER, (uint32_t)*text);
    sk_devices_add_gui_input(&console->board.devices, SK_GUI_ACCEPT, 0);
}

TEST(the_console_runs_lua_shows_the_log_and_recalls_entries)
{
    SkLog *log = sk_log_create();
    SkAssets *assets = sk_assets_create(NULL);
    SkWorld *world = sk_world_adopt(sk_scene_create(), &(SkWorldDef){.assets = assets, .log = log});
    SkGameConsole *console = SK_NEW(SkGameConsole, 1);
    console->board.devices.picture = (vec2s){{1280, 720}};
    sk_game_console_open(console);
    enter(console, "n = (n or 0) + 21");
    enter(console, "oops()");
    for (int i = 0; i < 3; i++)
        sk_devices_add_gui_input(&console->board.devices, SK_GUI_UP, 0);
    enter(console, " print(n)");
    sk_game_console_update(console, world, log);

    const SkGuiSheet *sheet = sk_game_console_paint(console, log, 0);
    const char *shown = "";
    for (size_t i = 0; i < sheet->count; i++) {
        const SkGuiLine *line = &sheet->items[i].line;
        if (sheet->items[i].kind == SK_GUI_LINE)
            shown = test_format("%.*s\n%s", (int)line->length, line->text, shown);
    }
    ck_assert_contains(shown, "'oops')\n> n = (n or 0) + 21 print(n)\n42\n");
    sk_devices_add_gui_input(&console->board.devices, SK_GUI_BACK, 0);
    sk_game_console_update(console, world, log);
    ck_assert_ptr_null(sk_game_console_paint(console, log, 0));
    sk_game_console_release(console);
    free(console);
    sk_world_destroy(world);
    sk_assets_destroy(assets);
    sk_log_destroy(log);
}
