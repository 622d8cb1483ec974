#include "editor/viewport/picture.h"
#include "tests/editor/desk.h"

#include <math.h>

#define ROOM                                                                  \
    "add('shape', 'floor', {scale = {4, 4, 0.1}, position = {0, 0, -0.1}})\n" \
    "add('shape', 'crate', {scale = {0.5, 0.5, 0.5}, position = {0, 0, 0.5}})\n"

static const char *const axis_handles[] = {"gizmo.x", "gizmo.y", "gizmo.z"};

static Desk *open_on_crate(const char *tool)
{
    Desk *desk = desk_open(ROOM);
    desk_select(desk, "crate");
    desk_run(desk, tool);
    return desk;
}

static void drag_handle(Desk *desk, const char *handle, vec3s offset, unsigned modifiers)
{
    vec3s origin = ed_viewport_gizmo(desk->viewport).origin;
    desk_drag(desk, desk_landmark(desk, handle), desk_handle_after(desk, handle, origin, offset),
              modifiers);
}

TEST_EACH(an_arrow_moves_along_its_axis_alone, 3)
{
    Desk *desk = open_on_crate("tool.move");
    vec3s offset = GLMS_VEC3_ZERO;
    offset.raw[_i] = 1.25F;
    drag_handle(desk, axis_handles[_i], offset, 0);
    vec3s moved = glms_vec3_sub(desk_world_position(desk, "crate"), VEC3(0, 0, 0.5F));
    ck_assert_near(moved, offset, 0.02F);
    ck_assert_float_eq(moved.raw[(_i + 1) % 3], 0);
    ck_assert_float_eq(moved.raw[(_i + 2) % 3], 0);
    ck_assert_uint_eq(desk_steps(desk), 1);
    ck_assert_contains(desk_log(desk), "skParameter(\"shape\", \"position\"");
    desk_close(desk);
}

TEST(ctrl_snaps_a_move_to_the_grid)
{
    Desk *desk = open_on_crate("tool.move");
    drag_handle(desk, "gizmo.x", VEC3(1.37F, 0, 0), ED_CTRL);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "1.5, 0, 0.5");
    desk_close(desk);
}

TEST(a_plane_handle_keeps_the_third_axis)
{
    Desk *desk = open_on_crate("tool.move");
    vec2s from = desk_landmark(desk, "gizmo.xy");
    desk_drag(desk, from, glms_vec2_add(from, VEC2(90, 10)), 0);
    vec3s at = desk_world_position(desk, "crate");
    ck_assert(fabsf(at.x) > 0.1F && fabsf(at.y) > 0.1F);
    ck_assert_float_eq(at.z, 0.5F);
    desk_close(desk);
}

TEST(a_world_handle_moves_a_child_in_world_space)
{
    Desk *desk =
        desk_open(ROOM "add('actor', 'turned', {rotation = {0, 0, 90}, scale = {2, 2, 2}})\n"
                       "add('light', 'lamp', {parent = turned, position = {1, 0, 1}})");
    desk_select(desk, "lamp");
    vec3s before = desk_world_position(desk, "lamp");
    drag_handle(desk, "gizmo.y", VEC3(0, 1, 0), ED_CTRL);
    ck_assert_near(desk_world_position(desk, "lamp"), glms_vec3_add(before, VEC3(0, 1, 0)), 1e-5F);
    ck_assert_str_eq(desk_value(desk, "lamp", "position"), "1.5, 0, 1");
    desk_close(desk);
}

TEST(local_axes_follow_the_node)
{
    Desk *desk = open_on_crate("tool.move");
    desk_type(desk, "rotation", "0, 0, 90");
    desk_run(desk, "tool.local_axes");
    drag_handle(desk, "gizmo.x", VEC3(0, 1, 0), 0);
    ck_assert_near(desk_world_position(desk, "crate"), VEC3(0, 1, 0.5F), 0.02F);
    desk_close(desk);
}

static vec2s ring_pixel_after(const Desk *desk, int axis, float degrees)
{
    EdGizmo gizmo = ed_viewport_gizmo(desk->viewport);
    EdLens lens = ed_viewport_lens(desk->viewport, ed_viewport_active_pane(desk->viewport));
    vec3s grabbed;
    ck_assert(ed_lens_meet_plane(&lens, desk_landmark(desk, axis_handles[axis]), gizmo.origin,
                                 gizmo.axes[axis], &grabbed));
    vec3s arm =
        glms_vec3_rotate(glms_vec3_sub(grabbed, gizmo.origin), glm_rad(degrees), gizmo.axes[axis]);
    return desk_pixel_of(desk, glms_vec3_add(gizmo.origin, arm));
}

TEST_EACH(a_ring_turns_about_its_axis, 3)
{
    static const char *const rotations[] = {"45, 0, 0", "0, 45, 0", "0, 0, 45"};
    Desk *desk = open_on_crate("tool.rotate");
    desk_drag(desk, desk_landmark(desk, axis_handles[_i]), ring_pixel_after(desk, _i, 43), ED_CTRL);
    ck_assert_str_eq(desk_value(desk, "crate", "rotation"), rotations[_i]);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "0, 0, 0.5");
    desk_close(desk);
}

TEST(a_scale_handle_stretches_one_axis)
{
    Desk *desk = open_on_crate("tool.scale");
    vec2s centre = desk_landmark(desk, "node.crate");
    vec2s handle = desk_landmark(desk, "gizmo.z");
    desk_drag(desk, handle, glms_vec2_sub(glms_vec2_scale(handle, 2), centre), ED_CTRL);
    vec3s scale = sk_scene_node(ed_scene(desk->editor), desk_find(desk, "crate"))->scale;
    ck_assert_near(scale, VEC3(0.5F, 0.5F, 1), 0.11F);
    ck_assert_float_eq(scale.x, 0.5F);
    desk_close(desk);
}

TEST(shift_drags_a_copy_in_one_step)
{
    Desk *desk = open_on_crate("tool.move");
    const char *before = desk_export(desk);
    drag_handle(desk, "gizmo.x", VEC3(2, 0, 0), ED_SHIFT | ED_CTRL);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "0, 0, 0.5");
    ck_assert_str_eq(desk_value(desk, desk_selection(desk), "position"), "2, 0, 0.5");
    ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

/* Ctrl+Z, Esc, and losing the window to Alt+Tab. */
TEST_EACH(an_interrupted_turn_leaves_the_exact_start, 3)
{
    Desk *desk = open_on_crate("tool.rotate");
    const char *opened = desk_export(desk);
    desk_type(desk, "rotation", "0, 0, 370.1");
    const char *start = desk_export(desk);
    desk_begin_drag(desk, desk_landmark(desk, "gizmo.z"), ring_pixel_after(desk, 2, 30), 0);
    ck_assert_str_ne(desk_export(desk), start);
    if (_i == 0)
        desk_run(desk, "edit.undo");
    else if (_i == 1)
        ed_viewport_key(desk->viewport, &(EdKey){ED_KEY_ESCAPE, 0, true});
    else
        desk_mouse(desk, ED_MOUSE_CANCEL, ED_BUTTON_NONE, desk->pointer, 0);
    desk_mouse(desk, ED_MOUSE_MOVE, ED_BUTTON_NONE, VEC2(10, 300), 0);
    desk_mouse(desk, ED_MOUSE_UP, ED_BUTTON_LEFT, VEC2(10, 300), 0);
    ck_assert_str_eq(desk_export(desk), start);
    desk_run(desk, "edit.undo");
    ck_assert_str_eq(desk_export(desk), opened);
    desk_close(desk);
}

/* At 96, 120 and 168 DPI. */
TEST_EACH(every_pixel_of_an_arrow_hits_it, 3)
{
    const float scale = (float[]){1, 1.25F, 1.75F}[_i];
    Desk *desk = open_on_crate("tool.move");
    ed_viewport_resize(desk->viewport, (int)(800 * scale), (int)(600 * scale), scale);
    EdGizmo gizmo = ed_viewport_gizmo(desk->viewport);
    EdLens lens = ed_viewport_lens(desk->viewport, ed_viewport_active_pane(desk->viewport));
    float length = ED_GIZMO_SIZE * ed_lens_metres_per_point(&lens, gizmo.origin);
    for (int axis = 0; axis < 3; axis++) {
        for (int percent = 30; percent < 100; percent++) {
            vec3s point =
                glms_vec3_muladds(gizmo.axes[axis], length * (float)percent / 100, gizmo.origin);
            ck_assert_int_eq(ed_gizmo_hit(&gizmo, &lens, desk_pixel_of(desk, point)), axis);
        }
    }
    desk_close(desk);
}

TEST(the_gizmo_keeps_its_size_on_screen)
{
    Desk *desk = open_on_crate("tool.move");
    desk_run(desk, "view.frame_selection");
    float near =
        glms_vec2_distance(desk_landmark(desk, "gizmo.z"), desk_landmark(desk, "node.crate"));
    ed_viewport_active_pane(desk->viewport)->camera.distance *= 50;
    float far =
        glms_vec2_distance(desk_landmark(desk, "gizmo.z"), desk_landmark(desk, "node.crate"));
    ck_assert_float_eq_tol(near, far, 1);
    desk_close(desk);
}

TEST(a_body_slides_onto_the_surface_under_it)
{
    Desk *desk =
        desk_open(ROOM "add('shape', 'bench', {scale = {1, 1, 0.5}, position = {2.5, 2, 0.5}})");
    desk_select(desk, "crate");
    vec2s grip = desk_pixel_of(desk, VEC3(-0.4F, -0.5F, 0.1F));
    vec2s travel =
        glms_vec2_sub(desk_pixel_of(desk, VEC3(2.5F, 2, 1)), desk_pixel_of(desk, VEC3(0, 0, 0)));
    desk_drag(desk, grip, glms_vec2_add(grip, travel), ED_CTRL);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2.5, 2, 1.5");
    desk_close(desk);
}

TEST(arranging_drops_aligns_and_distributes)
{
    Desk *desk =
        desk_open(ROOM "add('shape', 'a', {scale = {0.5, 0.5, 0.5}, position = {-3, 1, 4}})\n"
                       "add('shape', 'b', {scale = {0.5, 0.5, 0.25}, position = {-1.5, 2, 2}})\n"
                       "add('shape', 'c', {scale = {0.5, 0.5, 0.5}, position = {3, 3, 3}})");
    desk_select(desk, "a b c");
    desk_run(desk, "arrange.align_back");
    desk_run(desk, "arrange.distribute_x");
    desk_run(desk, "arrange.drop");
    ck_assert_str_eq(desk_value(desk, "a", "position"), "-3, 3, 0.5");
    ck_assert_str_eq(desk_value(desk, "b", "position"), "0, 3, 0.25");
    ck_assert_uint_eq(desk_steps(desk), 3);
    desk_close(desk);
}

TEST(a_viewport_with_no_height_takes_input_and_comes_back)
{
    Desk *desk = open_on_crate("tool.move");
    vec2s handle = desk_landmark(desk, "gizmo.x");
    ed_viewport_resize(desk->viewport, 800, 0, 1);
    desk_mouse(desk, ED_MOUSE_MOVE, ED_BUTTON_NONE, VEC2(400, 0), 0);
    ed_viewport_pass(desk->viewport, ed_viewport_pane(desk->viewport, 0));
    ed_viewport_resize(desk->viewport, 800, 600, 1);
    ck_assert_float_eq_tol(glms_vec2_distance(desk_landmark(desk, "gizmo.x"), handle), 0, 0.5F);
    desk_close(desk);
}
