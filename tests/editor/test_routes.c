#include "editor/viewport/picture.h"
#include "tests/editor/desk.h"

#define YARD                                                                  \
    "add('shape', 'floor', {position = {0, 0, -0.5}, scale = {6, 6, 0.5}})\n" \
    "add('actor', 'guard', {AI_index = 'humanoid', position = {4, 4, 0}})\n"

static size_t marks_of(const Desk *desk, SkMarkKind kind)
{
    const SkOverlay *overlay =
        ed_viewport_pass(desk->viewport, ed_viewport_active_pane(desk->viewport)).overlay;
    size_t count = 0;
    for (size_t i = 0; i < overlay->marks[SK_OVERLAY_TESTED].count; i++)
        count += overlay->marks[SK_OVERLAY_TESTED].items[i].kind == kind;
    return count;
}

TEST(clicks_draw_a_route_for_the_selected_actor_and_each_undoes)
{
    Desk *desk = desk_open(YARD);
    const char *before = desk_export(desk);
    desk_select(desk, "guard");
    desk_run(desk, "tool.draw_route");
    desk_click(desk, desk_pixel_of(desk, VEC3(-3, 0, 0)), 0);
    desk_click(desk, desk_pixel_of(desk, VEC3(2, -3, 0)), 0);
    ck_assert_str_eq(desk_value(desk, "guard", "behaviour"), "patrol");
    ck_assert_str_eq(desk_value(desk, "guard", "route"), "Route 1");
    ck_assert_near(desk_world_position(desk, "Waypoint 2"), VEC3(2, -3, 0), 0.05F);

    ed_select(desk->editor, desk_find(desk, "Waypoint 1"), ED_SELECT_ONLY);
    desk_click(desk, desk_pixel_of(desk, VEC3(0, 2, 0)), 0);
    ck_assert(
        sk_id_equal(sk_scene_next_sibling(ed_scene(desk->editor), desk_find(desk, "Waypoint 1")),
                    desk_find(desk, "Waypoint 3")));

    ck_assert(ed_viewport_key(desk->viewport, &(EdKey){ED_KEY_ESCAPE, 0, true}));
    desk_click(desk, desk_pixel_of(desk, VEC3(-4, -4, 0)), 0);
    ck_assert_uint_eq(desk_steps(desk), 3);
    for (int i = 0; i < 3; i++)
        ed_undo(desk->editor);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(the_navigation_mesh_and_a_sight_cone_are_shown)
{
    Desk *desk = desk_open(YARD);
    desk_select(desk, "guard");
    ck_assert_uint_eq(marks_of(desk, SK_MARK_TRIANGLE), 0);
    desk_type(desk, "on_enemy", "attack");
    size_t cone = marks_of(desk, SK_MARK_TRIANGLE);
    ck_assert_uint_gt(cone, 0);
    desk_run(desk, "view.navigation");
    ck_assert_uint_gt(marks_of(desk, SK_MARK_TRIANGLE), cone);
    desk_close(desk);
}
