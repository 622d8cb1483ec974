#include "editor/model/properties.h"
#include "editor/viewport/drop.h"
#include "editor/viewport/markers.h"
#include "editor/viewport/picture.h"
#include "tests/editor/desk.h"

#define YARD                                          \
    "add('shape', 'left', {position = {-3, 0, 1}})\n" \
    "add('shape', 'right', {position = {3, 0, 1}})\n" \
    "add('light', 'lamp', {position = {0, 0, 3}})\n"  \
    "add('camera', 'eye', {position = {0, -4, 1}})\n"

static EdCamera *camera_of(const Desk *desk)
{
    return &ed_viewport_active_pane(desk->viewport)->camera;
}

static SkView view_of(const Desk *desk)
{
    return ed_viewport_lens(desk->viewport, ed_viewport_active_pane(desk->viewport)).view;
}

TEST(clicks_select_bodies_and_icons)
{
    Desk *desk = desk_open(YARD);
    desk_click(desk, desk_landmark(desk, "node.left"), 0);
    ck_assert_str_eq(desk_selection(desk), "left");
    desk_click(desk, desk_landmark(desk, "node.lamp"), ED_CTRL);
    ck_assert_str_eq(desk_selection(desk), "left lamp");
    desk_click(desk, desk_landmark(desk, "node.left"), ED_CTRL);
    ck_assert_str_eq(desk_selection(desk), "lamp");
    desk_click(desk, VEC2(5, 590), 0);
    ck_assert_str_eq(desk_selection(desk), "");
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(a_prefab_with_a_body_shows_the_icons_of_its_parts_only_while_selected)
{
    desk_write_scene("game/prefabs/torch.lua", "add('shape', 'stick', {scale = {.2, .2, .2}})"
                                               "add('light', 'flame', {position = {0, 0, 2}})");
    desk_write_scene("game/prefabs/lamp.lua", "add('light', 'bulb', {position = {2, 0, 1}})");
    Desk *desk = desk_open(YARD "add('instance', 'torch', {prefab = 'prefabs/torch.lua'})"
                                "add('instance', 'glow', {prefab = 'prefabs/lamp.lua'})");
    EdLens lens = ed_viewport_lens(desk->viewport, ed_viewport_active_pane(desk->viewport));
    vec2s pixel;
    ck_assert(ed_icon_pixel(desk->editor, desk_find(desk, "bulb"), &lens, &pixel));
    ck_assert(!ed_icon_pixel(desk->editor, desk_find(desk, "flame"), &lens, &pixel));
    desk_select(desk, "torch");
    ck_assert(ed_icon_pixel(desk->editor, desk_find(desk, "flame"), &lens, &pixel));
    desk_select(desk, "stick");
    ck_assert(ed_icon_pixel(desk->editor, desk_find(desk, "flame"), &lens, &pixel));
    desk_close(desk);
}

TEST(a_box_passes_over_what_is_locked_or_hidden)
{
    Desk *desk = desk_open(YARD);
    ed_set_flag(desk->editor, desk_find(desk, "left"), ED_LOCKED, true);
    ed_set_flag(desk->editor, desk_find(desk, "eye"), ED_HIDDEN, true);
    desk_drag(desk, VEC2(1, 599), VEC2(799, 1), 0);
    ck_assert_str_eq(desk_selection(desk), "right lamp");
    desk_close(desk);
}

TEST(the_wheel_keeps_what_is_under_the_pointer)
{
    Desk *desk = desk_open(YARD);
    vec3s corner = VEC3(3, 0, 2);
    vec2s pixel = desk_pixel_of(desk, corner);
    float before = glms_vec3_distance(view_of(desk).eye, corner);
    ed_viewport_mouse(desk->viewport, &(EdMouse){ED_MOUSE_WHEEL, pixel, .wheel = 3});
    ck_assert_float_lt(glms_vec3_distance(view_of(desk).eye, corner), before * 0.7F);
    ck_assert_float_lt(glms_vec2_distance(desk_pixel_of(desk, corner), pixel), 0.5F);
    desk_close(desk);
}

TEST(orbiting_keeps_the_pivot_and_flying_follows_the_keys)
{
    Desk *desk = desk_open(YARD);
    EdCamera start = *camera_of(desk);
    desk_drag(desk, VEC2(100, 500), VEC2(200, 500), ED_ALT);
    ck_assert_near(camera_of(desk)->pivot, start.pivot, 1e-5F);
    ck_assert_float_ne(camera_of(desk)->yaw, start.yaw);

    SkView view = view_of(desk);
    desk_mouse(desk, ED_MOUSE_DOWN, ED_BUTTON_RIGHT, desk->pointer, 0);
    ck_assert(ed_viewport_key(desk->viewport, &(EdKey){'W', 0, true}));
    ed_viewport_advance(desk->viewport, 0.1);
    ck_assert_int_eq(desk_mouse(desk, ED_MOUSE_UP, ED_BUTTON_RIGHT, desk->pointer, 0),
                     ED_REQUEST_NONE);
    ck_assert_near(glms_vec3_normalize(glms_vec3_sub(view_of(desk).eye, view.eye)), view.forward,
                   1e-3F);
    ck_assert(!ed_viewport_is_animating(desk->viewport));
    desk_close(desk);
}

TEST(four_views_share_the_picture)
{
    Desk *desk = desk_open(YARD);
    desk_run(desk, "view.four_views");
    desk_mouse(desk, ED_MOUSE_MOVE, ED_BUTTON_NONE, VEC2(700, 200), 0);
    ck_assert_str_eq(ed_camera_label(camera_of(desk)), "Top");
    desk_click(desk, desk_landmark(desk, "node.right"), 0);
    ck_assert_str_eq(desk_selection(desk), "right");
    desk_close(desk);
}

TEST(a_camera_is_aligned_to_the_view_and_looked_through)
{
    Desk *desk = desk_open(YARD);
    SkView view = view_of(desk);
    desk_select(desk, "eye");
    desk_run(desk, "arrange.align_to_view");
    desk_run(desk, "view.top");
    desk_run(desk, "view.look_through");
    ck_assert_near(view_of(desk).eye, view.eye, 2e-3F);
    ck_assert_near(view_of(desk).forward, view.forward, 1e-3F);
    desk_close(desk);
}

TEST(isolating_hides_the_rest_for_a_while)
{
    Desk *desk = desk_open(YARD);
    desk_select(desk, "left");
    desk_run(desk, "view.isolate");
    ck_assert(sk_world_is_shown(ed_world(desk->editor), desk_find(desk, "left")));
    ck_assert(!sk_world_is_shown(ed_world(desk->editor), desk_find(desk, "right")));
    desk_run(desk, "view.isolate");
    ck_assert(sk_world_is_shown(ed_world(desk->editor), desk_find(desk, "right")));
    desk_close(desk);
}

TEST(the_camera_and_flags_outlast_the_run_outside_the_scene)
{
    Desk *desk = desk_open(YARD);
    const char *script = desk_export(desk);
    desk_run(desk, "view.front");
    ed_set_flag(desk->editor, desk_find(desk, "left"), ED_HIDDEN, true);
    desk_run(desk, "file.save");
    desk_close(desk);

    desk = desk_start(test_path("game"));
    ck_assert_str_eq(test_read(ed_scene_path(desk->editor), NULL), script);
    ck_assert_str_eq(ed_camera_label(camera_of(desk)), "Front");
    ck_assert(ed_has_flag(desk->editor, desk_find(desk, "left"), ED_HIDDEN));
    desk_close(desk);
}

TEST(new_shapes_rest_on_what_is_in_the_middle_of_the_view)
{
    Desk *desk = desk_open("");
    desk_run(desk, "add.floor");
    desk_run(desk, "view.top");
    desk_run(desk, "add.wall");
    ck_assert_str_eq(desk_value(desk, "Floor", "position"), "0, 0, -0.1");
    ck_assert_str_eq(desk_value(desk, "Wall", "position"), "0, 0, 1.5");
    desk_close(desk);
}

TEST(a_dropped_model_lands_on_the_surface)
{
    Desk *desk = desk_open(YARD);
    vec2s pixel = desk_pixel_of(desk, VEC3(3, 0.5F, 2));
    ck_assert(!ed_viewport_drag_over(desk->viewport, "notes.txt", pixel, 0));
    ck_assert(ed_viewport_drop(desk->viewport, "models/cylinder.glb", pixel, ED_CTRL));
    ck_assert_str_eq(desk_value(desk, desk_selection(desk), "position"), "3, 0.5, 2");
    desk_close(desk);
}

/* With each kind of node selected, so that every marker and gizmo is drawn under the sanitizers. */
TEST(every_view_action_runs_and_none_edits)
{
    Desk *desk = desk_open(
        YARD
        "add('mesh', 'bender', {file = 'models/cylinder.glb', clip = 1}) add('emitter', 'fire')");
    static const char *const names[] = {"lamp", "eye", "bender", "fire"};
    size_t count = 0;
    for (size_t i = 0; i < ed_action_count(desk->editor); i++) {
        const char *name = ed_action_at(desk->editor, i)->name;
        if (!sk_starts_with(name, "view.") && !sk_starts_with(name, "tool.") &&
            !sk_starts_with(name, "time."))
            continue;
        desk_select(desk, names[count++ % SK_COUNT(names)]);
        desk_run(desk, name);
        for (int pane = 0; pane < ed_viewport_pane_count(desk->viewport); pane++)
            ed_viewport_pass(desk->viewport, ed_viewport_pane(desk->viewport, pane));
    }
    ck_assert_uint_gt(count, 40);
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(fog_is_left_out_only_from_far_away)
{
    Desk *desk = desk_open("add('environment', 'air', {fog_density = 0.02})");
    const EdPane *pane = ed_viewport_active_pane(desk->viewport);
    camera_of(desk)->distance = 10;
    ck_assert(!ed_viewport_pass(desk->viewport, pane).no_fog);
    camera_of(desk)->distance = 300;
    ck_assert(ed_viewport_pass(desk->viewport, pane).no_fog);
    desk_close(desk);
}

static size_t overlay_size(const Desk *desk)
{
    const EdPane *pane = ed_viewport_active_pane(desk->viewport);
    const SkOverlay *overlay = ed_viewport_pass(desk->viewport, pane).overlay;
    size_t count = 0;
    for (int layer = 0; layer < SK_OVERLAY_LAYERS; layer++)
        count += overlay->marks[layer].count;
    return count;
}

TEST(a_shape_is_drawn_as_wires_for_as_long_as_it_is_invisible)
{
    Desk *desk = desk_open(YARD);
    desk_select(desk, "left");
    size_t plain = overlay_size(desk);
    SkValue off = {.flags = {false}};
    ck_assert(
        ed_property_set(desk->editor, desk_row(desk, "visible"), ED_ALL_COMPONENTS, off, NULL));
    ck_assert_uint_gt(overlay_size(desk), plain);
    ed_undo(desk->editor);
    ck_assert_uint_eq(overlay_size(desk), plain);
    desk_close(desk);
}
