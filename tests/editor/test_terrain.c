#include "editor/model/assets.h"
#include "editor/viewport/sculpting.h"
#include "game/physics/bodies.h"
#include "game/terrain/terrains.h"
#include "tests/editor/desk.h"

#define MAIN "game/scenes/main.lua"
#define HEIGHTS "game/scenes/terrain/land_height.png"
#define LAND \
    "add('terrain', 'land', {size = {64, 64, 20}, resolution = 129, blank_height = 0.25})\n"

static Desk *open_land(const char *more)
{
    Desk *desk = desk_open(test_format("%s%s", LAND, more));
    desk_select(desk, "land");
    return desk;
}

static void stroke(const Desk *desk, EdSculptMode mode, float x, int dabs)
{
    EdStroke made;
    SkError err;
    ck_assert_msg(ed_stroke_begin(desk->editor, &(EdSculpt){mode, 5, 1, 0.5F, 2}, &made, &err),
                  "%s", err.message);
    for (int i = 0; i < dabs; i++)
        ed_stroke_dab(desk->editor, &made, VEC3(x, 10, 0));
    ed_gesture_commit(desk->editor, made.gesture);
}

static float height_at(const Desk *desk, float x)
{
    SkHit hit;
    SkRay down = {VEC3(x + 0.01F, 10.02F, 100), VEC3(0, 0, -1)};
    ck_assert(sk_world_cast_ray(ed_world(desk->editor), down, NULL, NULL, &hit));
    return hit.position.z;
}

#define ck_assert_height(desk, x, z) ck_assert_float_eq_tol(height_at(desk, x), z, 0.02F)

static Desk *restart(Desk *desk)
{
    desk_close(desk);
    desk = desk_start(test_path(MAIN));
    desk_select(desk, "land");
    return desk;
}

TEST(a_stroke_is_one_step_that_keeps_only_the_tiles_it_touched)
{
    Desk *desk = open_land("");
    const char *before = desk_export(desk);
    stroke(desk, ED_SCULPT_RAISE, 10, 4);
    ck_assert_height(desk, 10, 7);
    ck_assert_height(desk, -10, 5);
    ck_assert_uint_eq(desk_steps(desk), 1);
    ck_assert_uint_le(sk_history_step(ed_history(desk->editor), 0)->changes.count, 1 + 4);
    ck_assert_ptr_null(strstr(desk_log(desk), "warning"));
    ed_undo(desk->editor);
    ck_assert_height(desk, 10, 5);
    ck_assert_str_eq(desk_export(desk), before);
    ed_redo(desk->editor);
    ck_assert_height(desk, 10, 7);
    desk_close(desk);
}

TEST(each_brush_does_its_job)
{
    Desk *desk = open_land("");
    stroke(desk, ED_SCULPT_LOWER, 0, 30);
    ck_assert_height(desk, 0, 0);
    stroke(desk, ED_SCULPT_SMOOTH, 2, 20);
    ck_assert_float_gt(height_at(desk, 2), 0.2F);
    stroke(desk, ED_SCULPT_NOISE, 20, 5);
    float middle = height_at(desk, 20);
    ck_assert_float_gt(fabsf(height_at(desk, 21.5F) - middle), 0.05F);
    stroke(desk, ED_SCULPT_FLATTEN, 20, 1);
    ck_assert_float_eq_tol(height_at(desk, 21.5F), middle, 0.04F);
    stroke(desk, ED_SCULPT_PAINT, 0, 1);
    const SkGroundMap *map = sk_world_layer_map(ed_world(desk->editor), desk_find(desk, "land"));
    ck_assert_mem_eq(sk_sample_at(&map->field.samples, 64, 44), "\0\xFF\0", 3);
    ck_assert_mem_eq(sk_sample_at(&map->field.samples, 64, 84), "\0\0\0", 3);
    desk_close(desk);
}

TEST(the_mouse_sculpts_and_a_cancel_leaves_nothing)
{
    Desk *desk = open_land("");
    ed_viewport_frame_scene(desk->viewport);
    desk_run(desk, "terrain.raise");
    vec2s from = desk_pixel_of(desk, VEC3(-10, 10, 5));
    vec2s to = desk_pixel_of(desk, VEC3(10, 10, 5));
    desk_begin_drag(desk, from, to, 0);
    ck_assert_float_gt(height_at(desk, 0), 5.5F);
    desk_mouse(desk, ED_MOUSE_CANCEL, ED_BUTTON_NONE, to, 0);
    ck_assert_height(desk, 0, 5);
    desk_drag(desk, from, to, ED_SHIFT);
    ck_assert_float_lt(height_at(desk, 0), 4.5F);
    ck_assert_uint_eq(desk_steps(desk), 1);
    desk_close(desk);
}

TEST(strokes_outlive_a_save_and_a_crash_and_stay_undoable)
{
    Desk *desk = open_land("");
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    ck_assert(ed_save(desk->editor));
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    desk = restart(desk);
    ck_assert(ed_is_modified(desk->editor));
    ck_assert_height(desk, 10, 8);
    ed_jump_in_history(desk->editor, 1);
    ck_assert_height(desk, 10, 6);
    ck_assert(ed_save(desk->editor));
    desk = restart(desk);
    ck_assert(!ed_is_modified(desk->editor));
    ck_assert_height(desk, 10, 6);
    ck_assert_height(desk, -10, 5);
    desk_close(desk);
}

TEST(unsaved_strokes_follow_a_moved_heightmap_through_a_crash)
{
    Desk *desk = open_land("");
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    ck_assert(ed_save(desk->editor));
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    SkError err;
    ck_assert_msg(
        ed_move_asset(desk->editor, "scenes/terrain/land_height.png", "models/hill.png", &err),
        "%s", err.message);
    ck_assert_height(desk, 10, 7);
    desk = restart(desk);
    ck_assert_height(desk, 10, 7);
    ck_assert(ed_save(desk->editor));
    desk = restart(desk);
    ck_assert_contains(desk_value(desk, "land", "heightmap"), "hill.png");
    ck_assert_height(desk, 10, 7);
    desk_close(desk);
}

TEST(a_scene_whose_image_cannot_be_saved_is_not_saved)
{
    Desk *desk = open_land("");
    const char *before = test_read(test_path(MAIN), NULL);
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    test_write("game/scenes/terrain", "a file where the folder should go");
    ck_assert(!ed_save(desk->editor));
    ck_assert_contains(desk->error, "terrain");
    ck_assert_str_eq(test_read(test_path(MAIN), NULL), before);
    ck_assert(ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(save_as_asks_before_it_changes_the_originals_images)
{
    Desk *desk = open_land("");
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    ck_assert(ed_save(desk->editor));
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    ck_assert(!ed_save_as(desk->editor, test_path("game/other/copy.lua")));
    ck_assert_str_eq(desk->question, "overwrite_images");
    desk->answer = "Overwrite";
    ck_assert(ed_save_as(desk->editor, test_path("game/other/copy.lua")));
    ck_assert_height(desk, 10, 7);
    ed_undo(desk->editor);
    ck_assert_height(desk, 10, 6);
    desk_close(desk);
}

TEST(a_heightmap_that_does_not_load_is_not_sculpted_over)
{
    test_write(HEIGHTS, "no image");
    Desk *desk = open_land("skParameter('terrain', 'heightmap', 'terrain/land_height.png')");
    SkError err;
    ck_assert(!ed_stroke_begin(desk->editor, &(EdSculpt){.mode = ED_SCULPT_RAISE, .radius = 5},
                               &(EdStroke){0}, &err));
    ck_assert_contains(err.message, "land_height.png");
    ck_assert(!ed_is_in_gesture(desk->editor));
    desk_close(desk);
}

static float highest_prop(const Desk *desk)
{
    const SkDrawList *list = sk_world_draw_list(ed_world(desk->editor));
    float highest = 0;
    for (size_t i = 0; i < list->draws.count; i++)
        highest = fmaxf(highest, list->draws.items[i].world.col[3].z);
    return highest;
}

TEST(props_are_strewn_follow_the_ground_and_are_cleared)
{
    Desk *desk = open_land("");
    ck_assert(ed_add_scatter(desk->editor, "models/cylinder.glb", NULL));
    desk_type(desk, "spacing", "1");
    SkId props = ed_primary(desk->editor);
    stroke(desk, ED_SCULPT_SCATTER, 10, 8);
    size_t count = sk_world_prop_count(ed_world(desk->editor), props);
    ck_assert_msg(count > 45 && count < 85, "%zu props in 79 square metres", count);
    float before = highest_prop(desk);
    stroke(desk, ED_SCULPT_RAISE, 10, 2);
    ck_assert_float_eq_tol(highest_prop(desk), before + 1, 0.02F);
    stroke(desk, ED_SCULPT_CLEAR, 10, 8);
    ck_assert_uint_lt(sk_world_prop_count(ed_world(desk->editor), props), count / 4);
    ed_undo(desk->editor);
    ck_assert(ed_save(desk->editor));
    desk = restart(desk);
    props = ed_selected_scatter(desk->editor);
    ck_assert_uint_eq(sk_world_prop_count(ed_world(desk->editor), props), count);
    desk_close(desk);
}

TEST(bodies_and_navigation_meet_the_sculpted_ground)
{
    Desk *desk = open_land("");
    SkWorld *world = ed_world(desk->editor);
    SkBodyHit hit;
    ck_assert(sk_bodies_cast_ray(world, VEC3(10, 10, 50), VEC3(10, 10, -50), NULL, &hit));
    uint64_t revision = sk_bodies_static_revision(world);
    stroke(desk, ED_SCULPT_RAISE, 10, 4);
    stroke(desk, ED_SCULPT_NOISE, 10, 4);
    ck_assert_uint_ne(sk_bodies_static_revision(world), revision);
    for (int i = 0; i < 20; i++) {
        float x = 5 + 0.37F * (float)i;
        ck_assert(sk_bodies_cast_ray(world, VEC3(x + 0.01F, 10.02F, 50),
                                     VEC3(x + 0.01F, 10.02F, -50), NULL, &hit));
        ck_assert_float_eq_tol(hit.position.z, height_at(desk, x), 0.002F);
    }
    SkTriangles triangles = {0};
    sk_bodies_static_triangles(world, &triangles);
    ck_assert_uint_eq(triangles.indices.count, (size_t)128 * 128 * 6);
    sk_triangles_release(&triangles);
    desk_close(desk);
}
