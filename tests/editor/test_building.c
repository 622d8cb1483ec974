#include "core/random.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/drop.h"
#include "game/brushes/brushes.h"
#include "tests/editor/desk.h"

static Desk *open_empty(void)
{
    Desk *desk = desk_open("");
    EdCamera *camera = ed_viewport_steer(desk->viewport, ed_viewport_pane(desk->viewport, 0));
    camera->pivot = GLMS_VEC3_ZERO;
    camera->distance = 12;
    return desk;
}

static double volume_of_scene(const Desk *desk, size_t *count)
{
    const SkScene *scene = ed_scene(desk->editor);
    double volume = 0;
    *count = 0;
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        const SkBrush *brush = sk_world_brush(ed_world(desk->editor), id);
        volume += brush ? sk_brush_volume(brush) : 0;
        *count += brush != NULL;
    }
    return volume;
}

static void assert_brushes(const Desk *desk, size_t count, double volume)
{
    size_t found;
    ck_assert_double_eq_tol(volume_of_scene(desk, &found), volume, 1e-3);
    ck_assert_uint_eq(found, count);
}

static void drag_between(Desk *desk, vec3s from, vec3s to, unsigned modifiers)
{
    desk_drag(desk, desk_pixel_of(desk, from), desk_pixel_of(desk, to), modifiers);
}

static SkBounds bounds_of(const Desk *desk, const char *name)
{
    return sk_world_tree_bounds(ed_world(desk->editor), desk_find(desk, name));
}

static void add_box(Desk *desk, vec3s min, vec3s max)
{
    ck_assert(ed_add_form(desk->editor, &(SkForm){.bounds = {min, max}}, 0.5F, NULL));
}

/* "Box" is 4 by 2 by 1 m, and selected. */
static Desk *open_on_box(const char *tool)
{
    Desk *desk = open_empty();
    add_box(desk, VEC3(-2, -1, 0), VEC3(2, 1, 1));
    desk_run(desk, tool);
    return desk;
}

TEST_EACH(a_drag_on_the_grid_draws_each_form_in_one_step, SK_FORM_COUNT)
{
    static const char *const tools[] = {"build.box", "build.ramp", "build.stairs", "build.cylinder",
                                        "build.arch"};
    Desk *desk = open_empty();
    const char *before = desk_export(desk);
    desk_run(desk, tools[_i]);
    drag_between(desk, VEC3(-2.1F, -0.9F, 0), VEC3(1.1F, 1.1F, 0), 0);
    SkBounds bounds = bounds_of(desk, ed_form_label((SkFormKind)_i));
    ck_assert_near(bounds.min, VEC3(-2, -1, 0), 1e-4F);
    ck_assert_near(bounds.max, VEC3(1, 1, 1), 1e-4F);
    ck_assert_uint_eq(desk_steps(desk), 1);
    desk_run(desk, "edit.undo");
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(a_form_stands_on_the_surface_and_the_wheel_sets_its_height)
{
    Desk *desk = open_on_box("build.box");
    vec2s end = desk_pixel_of(desk, VEC3(1, 0.5F, 1));
    desk_begin_drag(desk, desk_pixel_of(desk, VEC3(-1, -0.5F, 1)), end, 0);
    ed_viewport_mouse(desk->viewport, &(EdMouse){ED_MOUSE_WHEEL, end, .wheel = 1});
    desk_mouse(desk, ED_MOUSE_UP, ED_BUTTON_LEFT, end, 0);
    ck_assert_near(bounds_of(desk, "Box 2").min, VEC3(-1, -0.5F, 1), 1e-4F);
    ck_assert_near(bounds_of(desk, "Box 2").max, VEC3(1, 0.5F, 2.5F), 1e-4F);
    desk_close(desk);
}

TEST(faces_edges_and_vertices_follow_the_pointer)
{
    Desk *desk = open_on_box("build.reshape");
    const char *before = desk_export(desk);
    drag_between(desk, VEC3(0, 0, 1), VEC3(0, 0, 2.1F), 0);
    assert_brushes(desk, 1, 16);
    drag_between(desk, VEC3(2, 0, 2), VEC3(2, 0, 0), ED_SHIFT);
    assert_brushes(desk, 1, 8);
    drag_between(desk, VEC3(-2, -1, 2), VEC3(-2, 1, 2), 0);
    assert_brushes(desk, 1, 16.0 / 3);
    ck_assert_uint_eq(desk_steps(desk), 4);
    for (int i = 0; i < 3; i++)
        desk_run(desk, "edit.undo");
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(a_face_stops_short_of_turning_the_brush_inside_out_and_escape_puts_it_back)
{
    Desk *desk = open_on_box("build.reshape");
    const char *before = desk_export(desk);
    desk_begin_drag(desk, desk_pixel_of(desk, VEC3(2, 0, 0.5F)),
                    desk_pixel_of(desk, VEC3(-3, 0, 0.5F)), 0);
    ck_assert_float_lt(bounds_of(desk, "Box").max.x, 2);
    ck_assert_float_gt(bounds_of(desk, "Box").max.x, -2);
    ed_viewport_key(desk->viewport, &(EdKey){ED_KEY_ESCAPE, 0, true});
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(a_brush_moves_by_its_vertex_onto_one_that_is_off_the_grid)
{
    Desk *desk = open_on_box("build.vertex_move");
    add_box(desk, VEC3(2.13F, 2.07F, 0), VEC3(3, 3, 1.31F));
    desk_select(desk, "Box");
    drag_between(desk, VEC3(2, 1, 1), VEC3(2.13F, 2.07F, 1.31F), 0);
    ck_assert_near(bounds_of(desk, "Box").max, VEC3(2.13F, 2.07F, 1.31F), 1e-4F);
    desk_close(desk);
}

TEST_EACH(a_clip_removes_the_side_that_is_clicked_or_with_shift_splits, 2)
{
    Desk *desk = open_on_box("build.clip");
    drag_between(desk, VEC3(1, -0.5F, 1), VEC3(1, 0.5F, 1), 0);
    desk_click(desk, desk_pixel_of(desk, VEC3(1.5F, 0, 1)), _i ? ED_SHIFT : 0);
    assert_brushes(desk, _i ? 2 : 1, _i ? 8 : 6);
    ck_assert_near(bounds_of(desk, "Box").max, VEC3(1, 1, 1), 1e-4F);
    desk_close(desk);
}

TEST(a_hollow_box_takes_a_doorway)
{
    Desk *desk = open_on_box("build.box");
    desk_run(desk, "edit.delete");
    add_box(desk, VEC3(-3, -2, 0), VEC3(3, 2, 3));
    desk_run(desk, "build.hollow");
    assert_brushes(desk, 6, 72 - 30);
    add_box(desk, VEC3(-0.5F, -3, 0.5F), VEC3(0.5F, -1, 2));
    desk_run(desk, "build.subtract");
    assert_brushes(desk, 8, 42 - 0.75);
    add_box(desk, VEC3(8, 8, 0), VEC3(9, 9, 1));
    const char *before = desk_export(desk);
    ck_assert(!ed_run_action(desk->editor, "build.subtract"));
    ck_assert_contains(desk->error, "overlap no other");
    ck_assert(!ed_run_action(desk->editor, "build.hollow"));
    ck_assert_contains(desk->error, "no room for walls of 0.5 m");
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
}

TEST(an_array_is_one_step)
{
    Desk *desk = open_on_box("build.box");
    ck_assert(ed_array_copies(desk->editor, 3, VEC3(0, 3, 1), NULL));
    assert_brushes(desk, 4, 32);
    ck_assert_near(desk_world_position(desk, "Box 4"), VEC3(0, 9, 3), 1e-5F);
    ck_assert_uint_eq(ed_selection(desk->editor)->count, 4);
    ck_assert_uint_eq(desk_steps(desk), 2);
    desk_close(desk);
}

static vec2s uv_on_top(const Desk *desk, vec3s point)
{
    EdLens lens = ed_viewport_lens(desk->viewport, ed_viewport_pane(desk->viewport, 0));
    EdFace face;
    ck_assert(ed_face_at(desk->editor, &lens, desk_pixel_of(desk, point), &face));
    const SkFaceLook *look = &ed_face(desk->editor, face)->look;
    vec3s origin = sk_world_transform(ed_world(desk->editor), face.brush).position;
    return sk_face_uv(look, GLMS_ZUP, look->is_locked ? glms_vec3_sub(point, origin) : point);
}

TEST(a_texture_follows_a_drag_and_stays_through_a_split_and_an_unlock)
{
    Desk *desk = open_on_box("build.faces");
    vec2s uv = uv_on_top(desk, VEC3(1, 0, 1));
    drag_between(desk, VEC3(1, 0, 1), VEC3(1.5F, 0.5F, 1), ED_CTRL);
    ck_assert(glms_vec2_eqv_eps(uv_on_top(desk, VEC3(1.5F, 0.5F, 1)), uv));
    ck_assert(ed_clip_brushes(desk->editor, sk_face_through(GLMS_VEC3_ZERO, VEC3(-1, 0, 0)), true,
                              0.5F, NULL));
    ck_assert(glms_vec2_eqv_eps(uv_on_top(desk, VEC3(1.5F, 0.5F, 1)), uv));
    desk_click(desk, desk_pixel_of(desk, VEC3(1, 0, 1)), 0);
    EdFace face = SK_LAST(ed_picked_faces(desk->viewport));
    SkFaceLook look = ed_face(desk->editor, face)->look;
    look.is_locked = false;
    EdGesture gesture = ed_gesture_begin(desk->editor, "Unlock");
    ck_assert(
        ed_gesture_end(desk->editor, gesture, ed_set_face_look(desk->editor, face, look, NULL)));
    ck_assert(glms_vec2_eqv_eps(uv_on_top(desk, VEC3(1.5F, 0.5F, 1)), uv));
    desk_close(desk);
}

TEST_EACH(random_building_reopens_and_undoes_to_the_same_bytes, 3)
{
    static const char *const actions[] = {
        "build.box",  "build.ramp",  "build.stairs", "build.cylinder", "build.arch",
        "build.clip", "build.faces", "build.hollow", "build.subtract", "build.reshape"};
    SkRandom random = {(uint64_t)_i};
    Desk *desk = open_on_box("build.box");
    const char *before = desk_export(desk);
    for (int round = 0; round < 40; round++) {
        ed_run_action(desk->editor, actions[sk_random_below(&random, SK_COUNT(actions))]);
        vec2s pixels[3];
        for (size_t i = 0; i < SK_COUNT(pixels); i++)
            pixels[i] = desk_pixel_of(
                desk, VEC3(6 * sk_random_float(&random) - 3, 6 * sk_random_float(&random) - 3, 0));
        desk_drag(desk, pixels[0], pixels[1], 0);
        desk_click(desk, pixels[2], 0);
    }
    ck_assert_uint_gt(desk_steps(desk), 10);
    const char *after = desk_export(desk);
    size_t count;
    double volume = volume_of_scene(desk, &count);
    ed_jump_in_history(desk->editor, 1);
    ck_assert_str_eq(desk_export(desk), before);
    desk_close(desk);
    desk = desk_start(test_write("game/scenes/built.lua", after));
    ck_assert_str_eq(desk_export(desk), after);
    assert_brushes(desk, count, volume);
    desk_close(desk);
}

TEST_EACH(a_dropped_image_textures_a_face_or_with_shift_the_brush, 2)
{
    Desk *desk = open_on_box("build.faces");
    const char *image = desk_copy("projects/lantern/textures/leaves.png", "outside/moss.png");
    ck_assert(ed_viewport_drop(desk->viewport, image, desk_pixel_of(desk, VEC3(1, 0, 1)),
                               _i ? ED_SHIFT : 0));
    const SkBrush *brush = sk_world_brush(ed_world(desk->editor), desk_find(desk, "Box"));
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        ck_assert(sk_id_is_none(face->look.material) == (_i || face->normal.z < 1));
    }
    ck_assert_str_eq(desk_value(desk, "Box", "material"), _i ? "Moss" : "");
    desk_close(desk);
}
