#include "editor/model/properties.h"
#include "editor/viewport/drop.h"
#include "tests/editor/desk.h"

#define RIG                                                                               \
    "add('actor', 'hero')\n"                                                              \
    "add('mesh', 'body', {parent = hero, file = 'models/cylinder.glb', clip = 'Bend'})\n" \
    "add('emitter', 'fire', {position = {1.5, 0, 0.5}})\n"

static vec3s ridden_bone_position(const Desk *desk, const char *name)
{
    SkWorld *world = ed_world(desk->editor);
    SkBone bone = sk_world_ridden_bone(world, desk_find(desk, name));
    ck_assert_ptr_nonnull(bone.name);
    return glms_vec3(sk_world_bone_matrix(world, bone.mesh, bone.index).col[3]);
}

static Desk *open_picking(void)
{
    Desk *desk = desk_open(RIG);
    ed_timeline_seek(ed_viewport_timeline(desk->viewport), 30);
    desk_select(desk, "fire");
    ck_assert(!desk_has_landmark(desk, "bone.tip"));
    desk_run(desk, "tool.pick_bone");
    return desk;
}

TEST(a_click_on_a_bone_snaps_the_selection_to_it)
{
    Desk *desk = open_picking();
    desk_click(desk, desk_landmark(desk, "bone.tip"), 0);
    ck_assert_str_eq(desk_value(desk, "fire", "bone"), "tip");
    ck_assert_str_eq(desk_value(desk, "fire", "position"), "0, 0, 0");
    ck_assert_near(desk_world_position(desk, "fire"), ridden_bone_position(desk, "fire"), 1e-5F);
    ck_assert_uint_eq(desk_steps(desk), 1);
    ck_assert(!ed_viewport_option(desk->viewport, ED_OPTION_PICK_BONE));
    desk_close(desk);
}

TEST(shift_attaches_and_keeps_the_world_pose)
{
    Desk *desk = open_picking();
    desk_click(desk, desk_landmark(desk, "bone.tip"), ED_SHIFT);
    ck_assert_str_eq(desk_value(desk, "fire", "bone"), "tip");
    ck_assert_near(desk_world_position(desk, "fire"), VEC3(1.5F, 0, 0.5F), 1e-3F);
    desk_close(desk);
}

TEST(a_node_dropped_on_a_bone_rides_it)
{
    Desk *desk = open_picking();
    vec2s tip = desk_landmark(desk, "bone.tip");
    desk_run(desk, "tool.pick_bone");
    ck_assert(ed_viewport_drop(desk->viewport, NULL, tip, 0));
    ck_assert_str_eq(desk_value(desk, "fire", "bone"), "tip");
    desk_close(desk);
}

TEST(the_clip_pauses_while_an_offset_is_dragged)
{
    Desk *desk = open_picking();
    EdTimeline *timeline = ed_viewport_timeline(desk->viewport);
    desk_click(desk, desk_landmark(desk, "bone.tip"), 0);
    ed_timeline_run(timeline);
    vec3s start = desk_world_position(desk, "fire");
    vec2s end = desk_handle_after(desk, "gizmo.x", start, VEC3(0.5F, 0, 0));
    desk_begin_drag(desk, desk_landmark(desk, "gizmo.x"), end, 0);
    ed_viewport_advance(desk->viewport, 0.2);
    ck_assert_uint_eq(ed_timeline_step(timeline), 30);
    desk_mouse(desk, ED_MOUSE_UP, ED_BUTTON_LEFT, end, 0);
    ck_assert_near(desk_world_position(desk, "fire"), glms_vec3_add(start, VEC3(0.5F, 0, 0)),
                   0.01F);
    ed_viewport_advance(desk->viewport, 0.2);
    ck_assert_uint_gt(ed_timeline_step(timeline), 30);
    desk_close(desk);
}

static void choose(const Desk *desk, const char *property, const char *label)
{
    const SkProperty *row = desk_row(desk, property);
    EdChoiceList choices = {0};
    ed_property_choices(desk->editor, row, &choices);
    size_t index = 0;
    while (index < choices.count && !sk_contains_nocase(choices.items[index].label, label))
        index++;
    ck_assert_msg(index < choices.count, "%s offers no %s", property, label);
    SkError err = {""};
    ck_assert_msg(ed_property_choose(desk->editor, row, &choices.items[index], false, &err), "%s",
                  err.message);
    ed_choices_release(&choices);
}

TEST(fire_goes_on_a_bone_through_menus_and_lists_alone)
{
    Desk *desk = desk_open("");
    desk_run(desk, "add.actor");
    desk_run(desk, "add.mesh");
    choose(desk, "file", "cylinder");
    choose(desk, "clip", "Bend");
    desk_run(desk, "add.fire");
    choose(desk, "bone", "tip");
    desk_run(desk, "file.save");
    desk_close(desk);

    desk = desk_start(test_path("game"));
    vec3s at_rest = desk_world_position(desk, "Fire");
    ed_timeline_seek(ed_viewport_timeline(desk->viewport), 30);
    ck_assert_near(desk_world_position(desk, "Fire"), ridden_bone_position(desk, "Fire"), 1e-5F);
    ck_assert_float_gt(glms_vec3_distance(desk_world_position(desk, "Fire"), at_rest), 0.1F);
    ck_assert_uint_gt(sk_world_particle_count(ed_world(desk->editor), desk_find(desk, "Fire")), 10);
    desk_close(desk);
}
