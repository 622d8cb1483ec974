#include "tests/editor/desk.h"

#include "editor/viewport/physics/wires.h"

#define FLOOR "add('shape', 'floor', {scale = {4, 4, 0.1}, position = {0, 0, -0.1}})\n"

TEST(settling_stacks_the_selection_as_one_undo_step)
{
    Desk *desk = desk_open(
        FLOOR
        "add('shape', 'a', {scale = {1, 1, 0.2}, position = {0, 0, 2}, rotation = {9, 0, 0}})\n"
        "add('shape', 'b', {scale = {0.3, 0.3, 0.3}, position = {0, 0, 3}})\n"
        "add('shape', 'far', {position = {50, 0, 3}})");
    const char *before = desk_export(desk);
    desk_select(desk, "a b far");
    desk_run(desk, "physics.settle");
    ck_assert_float_eq_tol(desk_world_position(desk, "a").z, 0.2F, 0.005F);
    ck_assert_float_eq_tol(desk_world_position(desk, "b").z, 0.7F, 0.005F);
    ck_assert_str_eq(desk_value(desk, "a", "scale"), "1, 1, 0.2");
    ck_assert_str_eq(desk_value(desk, "far", "position"), "50, 0, 3");
    ck_assert_contains(desk_log(desk), "'far' was left where it is");
    ck_assert_uint_eq(desk_steps(desk), 1);
    ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(make_dynamic_gives_a_part_an_actor_and_a_group_stays_put)
{
    Desk *desk =
        desk_open(FLOOR "add('mesh', 'm', {file = 'models/cylinder.glb', position = {1, 2, 3}})");
    desk_select(desk, "m");
    desk_run(desk, "physics.make_dynamic");
    ck_assert(sk_actor_can_fall(ed_scene(desk->editor), desk_find(desk, "m body")));
    ck_assert_near(desk_world_position(desk, "m"), VEC3(1, 2, 3), 1e-5F);
    ck_assert_uint_eq(desk_steps(desk), 1);
    desk_select(desk, "floor");
    ck_assert(ed_group(desk->editor, NULL));
    ck_assert(!sk_actor_can_fall(ed_scene(desk->editor), ed_primary(desk->editor)));
    desk_close(desk);
}

TEST_EACH(a_placed_model_gets_the_collider_that_suits_it, 3)
{
    static const char *const cases[][2] = {
        {"barrel", "convex"}, {"island", "exact"}, {"fox", "bones"}};
    Desk *desk = desk_open(FLOOR);
    const char *path = desk_copy(test_format("projects/lantern/models/%s.glb", cases[_i][0]),
                                 test_format("game/models/%s.glb", cases[_i][0]));
    SkId id = ed_place_asset(desk->editor, path, NULL, NULL);
    ck_assert_str_eq(desk_value(desk, sk_scene_name(ed_scene(desk->editor), id), "collision"),
                     cases[_i][1]);
    ck_assert_uint_eq(desk_steps(desk), 1);
    desk_close(desk);
}

TEST(a_joints_limits_are_dragged_and_never_cross)
{
    Desk *desk = desk_open(FLOOR "add('joint', 'j', {has_limits = true})");
    SkPlacement frame = {.rotation = glms_quat_identity()};
    desk_select(desk, "j");
    desk_drag(desk, desk_landmark(desk, "limit.upper"),
              desk_pixel_of(desk, ed_point_of_turn(frame, 2, 120)), 0);
    ck_assert_str_eq(desk_value(desk, "j", "angle_limits"), "-45, 120");
    desk_drag(desk, desk_landmark(desk, "limit.lower"),
              desk_pixel_of(desk, ed_point_of_turn(frame, 2, 150)), 0);
    ck_assert_str_eq(desk_value(desk, "j", "angle_limits"), "120, 120");
    desk_type(desk, "type", "slider");
    desk_drag(desk, desk_landmark(desk, "limit.upper"), desk_pixel_of(desk, VEC3(0, 0, 1.75F)), 0);
    ck_assert_str_eq(desk_value(desk, "j", "travel_limits"), "-1, 1.75");
    ck_assert_uint_eq(desk_steps(desk), 4);
    desk_close(desk);
}

TEST(a_bone_capsule_is_picked_widened_and_refitted)
{
    Desk *desk = desk_open("add('mesh', 'm', {file = 'models/cylinder.glb', collision = 'bones'})");
    SkId mesh = desk_find(desk, "m");
    desk_select(desk, "m");
    desk_run(desk, "physics.edit_capsules");
    SkBoneCapsules capsules = {0};
    sk_bone_capsules_of(ed_world(desk->editor), mesh, &capsules);
    ck_assert_uint_gt(capsules.count, 0);
    float radius = capsules.items[0].radius;
    const char *bone =
        sk_world_model(ed_world(desk->editor), mesh)->nodes[capsules.items[0].bone].name;
    vec2s middle = glms_vec2_lerp(desk_landmark(desk, test_format("capsule.%s start", bone)),
                                  desk_landmark(desk, test_format("capsule.%s end", bone)), 0.5F);
    desk_click(desk, middle, 0);
    ck_assert_uint_eq(desk_steps(desk), 0);
    vec2s knob = desk_landmark(desk, test_format("capsule.%s radius", bone));
    desk_drag(desk, knob, glms_vec2_sub(glms_vec2_scale(knob, 2), middle), 0);
    sk_bone_capsules_of(ed_world(desk->editor), mesh, &capsules);
    ck_assert_float_eq_tol(capsules.items[0].radius, 2 * radius, 0.1F * radius);
    ck_assert_uint_eq(desk_steps(desk), 1);
    ck_assert_contains(desk_export(desk), test_format("\"bone_capsule\", \"%s\"", bone));
    desk_run(desk, "physics.refit_capsules");
    ck_assert_ptr_null(strstr(desk_export(desk), "bone_capsule"));
    SK_RELEASE(&capsules);
    desk_close(desk);
}
