#include "editor/model/properties.h"
#include "editor/viewport/picture.h"
#include "editor/viewport/widgets.h"
#include "tests/editor/desk.h"

/* A unit is one pixel of the desk's 800 by 600. */
#define HUD                                                                      \
    "add('shape', 'floor', {scale = {6, 6, 0.5}})\n"                             \
    "add('gui', 'hud', {scaling = 'none'})\n"                                    \
    "add('gui_panel', 'flash', {parent = hud, stretch = 'both', opacity = 0})\n" \
    "add('gui_bar', 'life', {parent = hud, size = {200, 40}, offset = {-100, 200}})\n"

static bool shows(const Desk *desk, const char *name)
{
    return desk_has_landmark(desk, test_format("widget.%s", name));
}

static void drag_by(Desk *desk, const char *landmark, float x, float y, unsigned modifiers)
{
    vec2s from = desk_landmark(desk, landmark);
    desk_drag(desk, from, VEC2(from.x + x, from.y + y), modifiers);
}

TEST(a_widget_is_added_to_the_selected_panel_or_to_a_new_gui)
{
    Desk *desk = desk_open("");
    const char *before = desk_export(desk);
    const SkScene *scene = ed_scene(desk->editor);
    desk_run(desk, "add.gui_column");
    desk_run(desk, "add.gui_button");
    desk_run(desk, "add.gui_button");
    desk_run(desk, "add.wire");
    ck_assert_str_eq(desk_value(desk, "Column", "parent"), "HUD");
    ck_assert_str_eq(desk_value(desk, "Button 2", "parent"), "Column");
    ck_assert_str_eq(desk_value(desk, "Wire", "parent"), "Button 2");
    ck_assert_str_eq(desk_value(desk, "Wire", "event"), "press");
    ck_assert(!strstr(desk_export(desk), "position"));
    ck_assert(shows(desk, "Button"));

    ed_select(desk->editor, desk_find(desk, "Button"), ED_SELECT_ONLY);
    ck_assert(!desk_has_landmark(desk, "gizmo.x"));
    EdRowList rows = {0};
    ed_property_rows(desk->editor, &rows);
    for (size_t i = 0; i < rows.count; i++)
        ck_assert_str_ne(rows.items[i]->name, "rotation");
    SK_RELEASE(&rows);
    desk_run(desk, "edit.copy");
    desk_run(desk, "edit.paste");
    ck_assert(
        sk_id_equal(sk_scene_parent(scene, ed_primary(desk->editor)), desk_find(desk, "Column")));
    for (int i = 0; i < 5; i++)
        ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(dragging_moves_and_resizes_a_widget_in_one_step_each)
{
    Desk *desk = desk_open(HUD);
    const char *before = desk_export(desk);
    drag_by(desk, "widget.life", 102, -33, 0);
    ck_assert_str_eq(desk_selection(desk), "life");
    ck_assert_str_eq(desk_value(desk, "life", "offset"), "0, 167");
    drag_by(desk, "side.bottom_right", 43, 18, ED_CTRL);
    ck_assert_str_eq(desk_value(desk, "life", "size"), "240, 60");
    ck_assert_str_eq(desk_value(desk, "life", "offset"), "20, 177");
    drag_by(desk, "side.left", 300, 0, 0);
    ck_assert_str_eq(desk_value(desk, "life", "size"), "0, 60");
    ck_assert(ed_viewport_key(desk->viewport, &(EdKey){0x26, ED_SHIFT, true}));
    ck_assert_str_eq(desk_value(desk, "life", "offset"), "140, 167");
    ck_assert_uint_eq(desk_steps(desk), 4);
    for (int i = 0; i < 4; i++)
        ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);

    desk_begin_drag(desk, desk_landmark(desk, "widget.life"), VEC2(50, 300), 0);
    ck_assert(ed_viewport_key(desk->viewport, &(EdKey){ED_KEY_ESCAPE, 0, true}));
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(another_anchor_leaves_the_widget_where_it_is)
{
    Desk *desk = desk_open(HUD);
    vec2s middle = desk_landmark(desk, "widget.life");
    desk_click(desk, middle, 0);
    desk_click(desk, desk_landmark(desk, "anchor.bottom_left"), 0);
    ck_assert_str_eq(desk_value(desk, "life", "anchor"), "bottom_left");
    ck_assert_str_eq(desk_value(desk, "life", "offset"), "200, -80");
    ck_assert(glms_vec2_eqv(desk_landmark(desk, "widget.life"), middle));
    desk_close(desk);
}

TEST(a_hud_leaves_the_level_clickable_and_a_hidden_menu_shows_while_selected)
{
    Desk *desk = desk_open(HUD "add('gui', 'menu', {visible = false})\n"
                               "add('gui_button', 'ok', {parent = menu})\n");
    desk_click(desk, desk_pixel_of(desk, VEC3(0, 0, 0.5F)), 0);
    ck_assert_str_eq(desk_selection(desk), "floor");
    ck_assert(shows(desk, "life") && !shows(desk, "ok"));
    desk_run(desk, "view.gui");
    ck_assert_ptr_null(
        ed_viewport_pass(desk->viewport, ed_viewport_active_pane(desk->viewport)).gui);
    desk_select(desk, "menu");
    ck_assert(!shows(desk, "life") && shows(desk, "ok"));
    ck_assert_uint_gt(
        ed_viewport_pass(desk->viewport, ed_viewport_active_pane(desk->viewport)).gui->count, 0);
    desk_close(desk);
}

TEST(a_widget_of_a_prefab_is_laid_out_in_its_gui_and_dragged_as_an_override)
{
    Desk *desk = desk_open(HUD);
    vec2s middle = desk_landmark(desk, "widget.life");
    desk_select(desk, "life");
    desk->file = test_path("game/prefabs/life.lua");
    desk_run(desk, "prefab.save");
    ck_assert(glms_vec2_eqv(desk_landmark(desk, "widget.life"), middle));
    drag_by(desk, "widget.life", 30, 0, 0);
    ck_assert_contains(desk_export(desk), "\"offset\", -70, 200)");
    ck_assert_contains(test_read(test_path("game/prefabs/life.lua"), NULL),
                       "\"offset\", -100, 200)");
    desk_close(desk);
}

TEST(a_game_that_quits_ends_play_mode)
{
    Desk *desk = desk_open("add('wire', 'end', {event = 'start', action = 'quit'})");
    desk_run(desk, "play.toggle");
    ck_assert(ed_viewport_play(desk->viewport)->is_playing);
    ed_viewport_advance(desk->viewport, 0.1);
    ck_assert(!ed_viewport_play(desk->viewport)->is_playing);
    desk_close(desk);
}
