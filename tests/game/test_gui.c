#include "core/random.h"
#include "game/gui/chat.h"
#include "game/gui/gui.h"
#include "game/gui/lines.h"
#include "tests/game/replay.h"

#define PICTURE(width, height) ((vec2s){{width, height}})

/* Every handler prints what it is given. */
#define LOGIC                                                               \
    "function onPress(button) print('press', button) end\n"                 \
    "function onChange(widget, value) print('change', widget, value) end\n" \
    "function onSubmit(field, text) print('submit', field, text) end\n"     \
    "function onClose(menu) print('close', menu) end\n"

/* At 1280 by 720 its rows are 60 high, and their middles are at y = 240, 300, 360, 420 and 480. */
#define MENU                                                                                    \
    "make('actor', 'LOGIC', {script = 'logic.lua'})\n"                                          \
    "make('gui', 'MENU', {is_menu = true, is_closable = true})\n"                               \
    "make('gui_panel', 'LIST', {parent = MENU, layout = 'column', gap = 0})\n"                  \
    "local function row(target, key, rows) rows.parent, rows.size = LIST, {400, 60}\n"          \
    "  make(target, key, rows) end\n"                                                           \
    "row('gui_button', 'PLAY', {}) row('gui_button', 'DIM', {is_enabled = false})\n"            \
    "row('gui_check', 'HARD', {}) row('gui_slider', 'LOUD', {max = 10, step = 1, value = 5})\n" \
    "row('gui_field', 'NAME', {max_length = 4})\n"

static Replay *open_game(const char *script, const char *input)
{
    test_write("logic.lua", LOGIC);
    return replay_open(script, input);
}

static const char *run(Replay *replay, int steps)
{
    replay_step(replay, steps);
    return playground_told(replay->world);
}

static const SkWidgetNode *node_of(Replay *replay, const char *key)
{
    return sk_widget_node(sk_world_scene(replay->world), replay_id(replay, key));
}

static const char *area_of(Replay *replay, const char *key, vec2s picture)
{
    const SkWidget *widget = sk_widgets_find(sk_gui_arrange(replay->world, NULL, picture, SK_NO_ID),
                                             replay_id(replay, key));
    SkRect area = widget ? widget->area : (SkRect){0};
    return widget ? test_format("%g %g %g %g", area.left, area.top, area.right, area.bottom)
                  : "hidden";
}

/* Lines of a recording that put the cursor on a pixel of 1280 by 720. */
static const char *point(int step, double x, double y)
{
    return test_format("%d cursor.x %f\n%d cursor.y %f\n", step, (x - 640) / 360, step,
                       (360 - y) / 360);
}

static const char *click(int step, double x, double y)
{
    return test_format("%s%d gui.press 1\n%d gui.press 0\n", point(step, x, y), step, step + 1);
}

TEST(anchors_and_stretching_follow_the_picture)
{
    Replay *replay = open_game(
        "make('gui', 'HUD', {})\n"
        "make('gui_bar', 'LIFE', {parent = HUD, anchor = 'bottom_right', offset = {-20, -10}})\n"
        "make('gui_panel', 'TOP', {parent = HUD, anchor = 'top', stretch = 'width', size = {0, "
        "100},"
        " margin = {10, 0, 30, 0}, padding = 10})\n"
        "make('actor', 'BETWEEN', {parent = TOP})\n"
        "make('gui_image', 'ICON', {parent = BETWEEN, anchor = 'left', size = {40, 40}})\n",
        "");
    ck_assert_str_eq(area_of(replay, "LIFE", PICTURE(1280, 720)), "980 690 1260 710");
    ck_assert_str_eq(area_of(replay, "LIFE", PICTURE(2560, 1440)), "1960 1380 2520 1420");
    ck_assert_str_eq(area_of(replay, "LIFE", PICTURE(640, 720)), "490 705 630 715");
    ck_assert_str_eq(area_of(replay, "TOP", PICTURE(2000, 720)), "10 0 1970 100");
    ck_assert_str_eq(area_of(replay, "ICON", PICTURE(2000, 720)), "20 30 60 70");
    playground_edit(replay->playground, "set('gui', HUD, {scaling = 'height'})");
    ck_assert_str_eq(area_of(replay, "LIFE", PICTURE(640, 720)), "340 690 620 710");
    playground_edit(replay->playground, "set('gui', HUD, {scaling = 'none'})");
    ck_assert_str_eq(area_of(replay, "LIFE", PICTURE(400, 100)), "100 70 380 90");
    playground_edit(replay->playground, "set('actor', BETWEEN, {visible = false})");
    ck_assert_str_eq(area_of(replay, "ICON", PICTURE(400, 100)), "hidden");
    replay_close(replay);
}

TEST(a_row_shares_its_spare_room_and_closes_up_over_what_is_hidden)
{
    Replay *replay = open_game(
        "make('gui', 'HUD', {})\n"
        "make('gui_panel', 'ROW', {parent = HUD, anchor = 'top_left', layout = 'row', gap = 10})\n"
        "make('gui_bar', 'A', {parent = ROW, size = {100, 20}, anchor = 'top'})\n"
        "make('gui_bar', 'B', {parent = ROW, stretch = 'both'})\n"
        "make('gui_bar', 'C', {parent = ROW, size = {50, 20}})\n",
        "");
    ck_assert_str_eq(area_of(replay, "B", PICTURE(1280, 720)), "110 0 340 300");
    ck_assert_str_eq(area_of(replay, "C", PICTURE(1280, 720)), "350 140 400 160");
    playground_edit(
        replay->playground,
        "set('gui_bar', B, {visible = false}) set('gui_panel', ROW, {justify = 'end'})");
    ck_assert_str_eq(area_of(replay, "A", PICTURE(1280, 720)), "240 0 340 20");
    replay_close(replay);
}

TEST(a_widget_follows_a_node_until_that_is_behind_the_camera_or_gone)
{
    Replay *replay =
        open_game("make('actor', 'GOAL', {position = {5, 5, 0}}) make('gui', 'HUD', {})\n"
                  "make('gui_image', 'MARK', {parent = HUD, follow = GOAL})\n",
                  "");
    SkId mark = replay_id(replay, "MARK");
    SkView view = sk_view_look_at(GLMS_VEC3_ZERO, GLMS_YUP, 90);
    const SkWidget *widget =
        sk_widgets_find(sk_gui_arrange(replay->world, &view, PICTURE(1280, 720), SK_NO_ID), mark);
    ck_assert_float_eq(sk_rect_centre(widget->area).x, 640 + 360);
    playground_edit(replay->playground, "set('actor', GOAL, {position = {0, -5, 0}})");
    ck_assert(
        !sk_widgets_find(sk_gui_arrange(replay->world, &view, PICTURE(1280, 720), SK_NO_ID), mark));
    playground_edit(replay->playground, "skBind('actor', GOAL) skDelete('actor')");
    ck_assert_str_eq(area_of(replay, "MARK", PICTURE(1280, 720)), "hidden");
    replay_close(replay);
}

static const char *wrapped(const char *text, const char *widest)
{
    SkFont *font = sk_font_create_built_in(false);
    SkTypeface face = {font, NULL};
    const char *lines = "";
    for (SkLineWalk walk = {face, text, .widest = sk_text_width(face, widest, strlen(widest))};
         sk_line_walk_next(&walk);)
        lines = test_format("%s%.*s|", lines, (int)walk.length, walk.line);
    sk_font_destroy(font);
    return lines;
}

TEST(lines_break_at_spaces_and_hyphens_and_never_inside_a_letter)
{
    ck_assert_str_eq(wrapped("one two  three\n\nfour", "one two"), "one two|three||four|");
    ck_assert_str_eq(wrapped("well-known", "well-kno"), "well-|known|");
    ck_assert_str_eq(wrapped("жжжжж", "жж"), "жж|жж|ж|");
    ck_assert_str_eq(wrapped("ab", ""), "a|b|");
}

TEST(clicks_press_toggle_and_drag_and_miss_what_is_disabled)
{
    Replay *replay = open_game(
        MENU,
        test_format("%s%s%s%s8 gui.press 1\n%s10 gui.press 0\n%s12 gui.press 1\n%s14 gui.press 0\n",
                    click(1, 640, 240), click(3, 640, 300), click(5, 460, 360), point(8, 527, 420),
                    point(9, 1200, 100), point(12, 640, 240), point(13, 100, 240)));
    ck_assert_str_eq(run(replay, 20),
                     "press\tPLAY\nchange\tHARD\ttrue\nchange\tLOUD\t2.0\nchange\tLOUD\t10.0\n");
    ck_assert(node_of(replay, "HARD")->is_checked);
    sk_world_reset(replay->world);
    ck_assert(!node_of(replay, "HARD")->is_checked);
    ck_assert_float_eq(node_of(replay, "LOUD")->value, 5);
    replay_close(replay);
}

TEST(keys_go_round_a_menu_and_close_it)
{
    Replay *replay =
        open_game(MENU, "1 gui.accept 1\n2 gui.accept 0\n2 gui.down 1\n3 gui.accept 1\n"
                        "4 gui.next 1\n5 gui.left 1\n6 gui.down 1\n7 gui.down 1\n8 gui.accept 1\n"
                        "9 gui.previous 1\n10 gui.accept 1\n11 gui.back 1\n12 gui.accept 1\n");
    ck_assert_str_eq(run(replay, 20),
                     "press\tPLAY\nchange\tHARD\ttrue\nchange\tLOUD\t4.0\npress\tPLAY\n"
                     "submit\tNAME\t\nclose\tMENU\n");
    ck_assert(!node_of(replay, "MENU")->node.visible);
    ck_assert(sk_id_is_none(sk_gui_focus(replay->world)));
    replay_close(replay);
}

TEST(a_field_edits_whole_letters_up_to_its_limit)
{
    Replay *replay = open_game(
        MENU, test_format("%s3 gui.char 1078\n3 gui.char 98\n3 gui.char 10\n3 gui.char 55296\n"
                          "4 gui.home 1\n5 gui.char 128512\n6 gui.right 1\n7 gui.backspace 1\n"
                          "8 gui.end 1\n9 gui.char 99\n9 gui.char 100\n9 gui.char 101\n"
                          "10 gui.left 1\n11 gui.delete 1\n12 gui.accept 1\n%s15 gui.char 33\n",
                          click(1, 640, 480), click(13, 445, 480)));
    ck_assert_str_eq(run(replay, 20), "change\tNAME\tжb\nchange\tNAME\t😀жb\nchange\tNAME\t😀b\n"
                                      "change\tNAME\t😀bcd\nchange\tNAME\t😀bc\nsubmit\tNAME\t😀bc\n"
                                      "change\tNAME\t!😀bc\n");
    sk_world_reset(replay->world);
    ck_assert_ptr_null(node_of(replay, "NAME")->text);
    replay_close(replay);
}

TEST(only_the_top_menu_takes_input_and_only_the_nearest_script_hears)
{
    test_write("near.lua", "function onPress(button) print('near', button) end");
    Replay *replay = open_game(
        MENU "make('actor', 'NEAR', {script = 'near.lua'})\n"
             "make('gui', 'ASK', {parent = NEAR, is_menu = true})\n"
             "make('gui_button', 'YES', {parent = ASK, anchor = 'top'})\n",
        test_format("%s4 gui.down 1\n5 gui.accept 1\n6 gui.back 1\n", click(1, 640, 240)));
    ck_assert_str_eq(run(replay, 10), "near\tYES\n");
    replay_close(replay);
}

TEST(a_menu_stills_the_player_and_the_key_that_closes_it_does_not_jump)
{
    Replay *replay = open_game(FLOOR HERO MENU "make('wire', 'W', {parent = PLAY, event = 'press',"
                                               " action = 'hide', target = MENU})\n",
                               "0 forward 1\n30 gui.accept 1\n30 jump 1\n50 jump 0\n60 jump 1\n");
    replay_step(replay, 30);
    ck_assert_near(playground_position(replay->playground, "HERO"), 0, 0, 0, 0.05F);
    replay_step(replay, 29);
    ck_assert_int_eq(replay->events[SK_EVENT_JUMPED], 0);
    replay_step(replay, 5);
    ck_assert_int_eq(replay->events[SK_EVENT_JUMPED], 1);
    replay_close(replay);
}

TEST(buttons_change_scene_open_the_options_and_quit_with_no_lua)
{
    test_write(
        "level.lua",
        "END = skGen('gui') skBind('gui', END) skParameter('gui', 'is_menu', true)\n"
        "B = skGen('gui_button') skBind('gui_button', B) skParameter('gui_button', 'parent', END)\n"
        "W = skGen('wire') skBind('wire', W) skParameter('wire', 'parent', B)\n"
        "skParameter('wire', 'event', 'press') skParameter('wire', 'action', 'quit')");
    Replay *replay = open_game(
        MENU "make('wire', 'A', {parent = HARD, event = 'press', action = 'open_options'})\n"
             "make('wire', 'B', {parent = PLAY, event = 'press', action = 'change_scene', scene = "
             "'level.lua'})\n",
        test_format("%s%s10 gui.accept 1\n", click(1, 640, 360), click(5, 640, 240)));
    replay_step(replay, 4);
    ck_assert_int_eq(sk_gui_take_request(replay->world), SK_REQUEST_OPTIONS_MENU);
    replay_step(replay, 4);
    ck_assert(sk_world_has_changed_scene(replay->world));
    ck_assert_int_eq(sk_gui_take_request(replay->world), SK_REQUEST_NONE);
    replay_step(replay, 4);
    ck_assert_int_eq(sk_gui_take_request(replay->world), SK_REQUEST_QUIT);
    replay_close(replay);
}

TEST(scripts_move_the_focus_and_ask_for_the_players_menu)
{
    test_write(
        "own.lua",
        "function onStart() print(skFocused(), skInputName('use')) skFocus(LOUD)\n"
        " skWait() print(skFocused()) skOpenMenu('controls') print(pcall(skFocus, LIST)) end");
    Replay *replay = open_game(MENU "make('actor', 'OWN', {script = 'own.lua'})", "");
    const char *told = run(replay, 3);
    ck_assert_contains(told, "PLAY\tE\nLOUD\nfalse");
    ck_assert_contains(told, "'LIST' is no button");
    ck_assert_int_eq(sk_gui_take_request(replay->world), SK_REQUEST_CONTROLS_MENU);
    replay_close(replay);
}

static void go_live(Replay *replay, vec2s picture)
{
    sk_recording_release(&replay->feed.recording);
    replay->feed.is_live = true;
    replay->feed.devices.picture = picture;
}

TEST(live_clicks_count_where_they_were_made_and_replay_from_the_file)
{
    Replay *replay =
        open_game("make('actor', 'LOGIC', {script = 'logic.lua'}) make('gui', 'HUD', {})\n"
                  "make('gui_button', 'B', {parent = HUD, anchor = 'top_right'})",
                  "");
    SkDevices *devices = &replay->feed.devices;
    go_live(replay, PICTURE(2000, 360));
    sk_devices_set_cursor(devices, (vec2s){{1990, 10}}, devices->picture);
    ck_assert(sk_gui_wants(replay->world, devices).takes_click);
    sk_devices_add_gui_input(devices, SK_GUI_PRESS, 0);
    sk_devices_add_gui_input(devices, SK_GUI_RELEASE, 0);
    sk_devices_add_gui_input(devices, SK_GUI_PRESS, 0);
    sk_devices_let_go(devices);
    sk_devices_set_cursor(devices, (vec2s){{1000, 180}}, devices->picture);
    ck_assert(!sk_gui_wants(replay->world, devices).takes_click);
    ck_assert_str_eq(run(replay, 6), "press\tB\n");

    SkText text = {0};
    sk_recording_format(&replay->feed.recording, &text);
    ck_assert_contains(text.data, "skene-input 2\n");
    sk_recording_release(&replay->feed.recording);
    replay->feed = (SkInputFeed){0};
    ck_assert(sk_recording_parse(&replay->feed.recording, text.data, "run.input", NULL));
    sk_world_reset(replay->world);
    ck_assert_str_eq(run(replay, 6), "press\tB\n");
    sk_text_release(&text);
    replay_close(replay);
}

TEST(the_sample_recording_still_works_a_menu)
{
    Replay *replay = open_game(MENU, "");
    sk_recording_release(&replay->feed.recording);
    ck_assert(sk_recording_load(&replay->feed.recording,
                                test_source_path("tests/samples/menu-2.input"), NULL));
    ck_assert_str_eq(run(replay, 60),
                     "press\tPLAY\nchange\tNAME\tЖ\nsubmit\tNAME\tЖ\nclose\tMENU\n");
    replay_close(replay);
}

TEST(a_held_direction_of_the_gamepad_repeats_and_a_held_button_does_not)
{
    SkGuiPad pad = {0};
    int counts[SK_GUI_INPUT_KIND_COUNT] = {0};
    for (int frame = 0; frame < 64; frame++)
        counts[sk_gui_pad_update(&pad, 0, (vec2s){{0.2F, -0.9F}}, frame / 64.0)]++;
    for (int frame = 64; frame < 128; frame++)
        counts[sk_gui_pad_update(&pad, 0x1000, GLMS_VEC2_ZERO, frame / 64.0)]++;
    ck_assert_int_eq(counts[SK_GUI_DOWN], 7);
    ck_assert_int_eq(counts[SK_GUI_ACCEPT], 1);
}

TEST(the_chat_takes_a_line_and_mutes_the_game_meanwhile)
{
    Replay *replay = open_game("", "0 forward 1\n2 gui.char 104\n2 gui.char 105\n3 gui.accept 1\n"
                                   "7 gui.char 120\n8 gui.back 1\n");
    SkWorld *world = replay->world;
    replay_step(replay, 1);
    sk_chat_open(world, "Say");
    replay_step(replay, 2);
    ck_assert(!sk_input_is_down(world, "forward"));
    ck_assert_ptr_null(sk_chat_take_line(world));
    replay_step(replay, 2);
    ck_assert_str_eq(sk_chat_take_line(world), "hi");
    ck_assert_ptr_null(sk_chat_take_line(world));
    ck_assert(sk_input_is_down(world, "forward"));
    sk_chat_open(world, "Say");
    replay_step(replay, 5);
    ck_assert_ptr_null(sk_chat_take_line(world));

    for (int i = 0; i < 10; i++)
        sk_chat_add_line(world, test_format("%d\n", i));
    const SkWidgets *widgets = sk_gui_arrange(world, NULL, PICTURE(1280, 720), SK_NO_ID);
    ck_assert_str_eq(SK_LAST(&widgets->all).node.text, "2 \n3 \n4 \n5 \n6 \n7 \n8 \n9 ");
    replay_step(replay, 601);
    ck_assert(!sk_gui_wants(world, &replay->feed.devices).is_present);
    replay_close(replay);
}

TEST(missing_and_damaged_files_and_stray_widgets_are_warned_of)
{
    test_write("bad.ttf", "not a font");
    Replay *replay = open_game("make('gui', 'HUD', {font = 'bad.ttf'}) make('actor', 'A', {})\n"
                               "make('gui_image', 'I', {parent = HUD, file = 'gone.png'})\n"
                               "make('gui_text', 'STRAY', {parent = A})",
                               "");
    const char *warnings = playground_warnings(replay->playground);
    ck_assert_contains(warnings, "it is no TrueType font");
    ck_assert_contains(warnings, "gone.png");
    ck_assert_contains(warnings, "'STRAY' is not shown");
    replay_close(replay);
}

TEST_EACH(random_input_keeps_values_in_range_and_repeats_after_a_reset, 4)
{
    Replay *replay = open_game(MENU "set('gui', MENU, {is_closable = false})", "");
    SkDevices *devices = &replay->feed.devices;
    SkRandom random = {(uint64_t)_i + 1};
    go_live(replay, PICTURE(800, 600));
    for (int step = 0; step < 400; step++) {
        uint64_t bits = sk_random_next(&random);
        sk_devices_set_cursor(
            devices, (vec2s){{(float)(250 + bits % 300), (float)(180 + (bits >> 16) % 240)}},
            devices->picture);
        SkGuiInputKind kind =
            SK_GUI_PRESS + (bits >> 32) % (SK_GUI_INPUT_KIND_COUNT - SK_GUI_PRESS + 4);
        sk_devices_add_gui_input(devices, kind > SK_GUI_LETTER ? SK_GUI_LETTER : kind,
                                 (bits >> 40) % 0x3000);
        replay_step(replay, 1);
        sk_gui_paint(replay->world);
        float value = node_of(replay, "LOUD")->value;
        ck_assert(value >= 0 && value <= 10 && value == floorf(value));
    }
    const char *first = run(replay, 0);
    ck_assert_contains(first, "change\tNAME");
    sk_world_reset(replay->world);
    ck_assert_str_eq(run(replay, 400), first);
    replay_close(replay);
}
