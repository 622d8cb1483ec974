#include "tests/game/playground.h"

#include "core/random.h"
#include "scene/pose.h"

static size_t shown_draws(Playground *playground)
{
    const SkDrawList *list = sk_world_draw_list(playground->world);
    size_t count = 0;
    for (size_t i = 0; i < list->draws.count; i++)
        count += sk_draw_is_shown(&list->draws.items[i]);
    return count;
}

TEST(children_inherit_a_scale_but_not_a_size)
{
    Playground *playground = playground_open(
        "make('actor', 'A', {rotation = {0, 0, 90}, scale = {2, 2, 2}})\n"
        "make('shape', 'BOX', {parent = A, position = {1, 0, 0}, scale = {5, 5, 5}})\n"
        "make('light', 'LAMP', {parent = BOX, position = {1, 0, 0}})");
    ck_assert_near(playground_position(playground, "LAMP"), 0, 4, 0, 1e-5F);
    SkBounds bounds = sk_world_bounds(playground->world, playground_id(playground, "BOX"));
    ck_assert_near(bounds.max, 10, 12, 10, 1e-4F);
    playground_close(playground);
}

TEST(the_draw_list_follows_hiding_deleting_and_undo)
{
    Playground *playground = playground_open("make('actor', 'A', {}) make('shape', 'FLOOR', {})\n"
                                             "make('shape', 'BOX', {parent = A})");
    ck_assert_uint_eq(shown_draws(playground), 2);
    playground_edit(playground, "set('actor', A, {visible = false})");
    ck_assert_uint_eq(shown_draws(playground), 1);
    playground_edit(playground, "set('actor', A, {visible = true}) skDelete('actor')");
    ck_assert_uint_eq(shown_draws(playground), 1);
    playground_edit(playground, "skUndo() skUndo()");
    ck_assert_uint_eq(shown_draws(playground), 2);
    playground_close(playground);
}

TEST(a_ray_finds_the_nearest_surface)
{
    Playground *playground =
        playground_open("make('shape', 'FAR', {position = {0, 9, 0}, scale = {1, 1, 1}})\n"
                        "make('shape', 'NEAR', {position = {0, 5, 0}, scale = {1, 1, 1}})");
    SkHit hit;
    SkRay ray = {.origin = {{0.1F, 0, 0.2F}}, .direction = {{0, 1, 0}}};
    ck_assert(sk_world_cast_ray(playground->world, ray, NULL, NULL, &hit));
    ck_assert(sk_id_equal(hit.object, playground_id(playground, "NEAR")));
    ck_assert_near(hit.position, 0.1F, 4, 0.2F, 1e-4F);
    ck_assert_near(hit.normal, 0, -1, 0, 1e-4F);
    playground_close(playground);
}

TEST(the_active_camera_is_the_first_unless_one_is_marked)
{
    Playground *playground = playground_open("make('camera', 'A', {}) make('camera', 'B', {})");
    SkWorld *world = playground->world;
    ck_assert(sk_id_equal(sk_world_active_camera(world), playground_id(playground, "A")));
    playground_edit(playground, "set('camera', B, {is_active = true})");
    ck_assert(sk_id_equal(sk_world_active_camera(world), playground_id(playground, "B")));
    playground_close(playground);
}

TEST(only_a_scene_without_lights_gets_the_default_sun)
{
    Playground *playground = playground_open("make('shape', 'BOX', {})");
    ck_assert_uint_eq(sk_world_draw_list(playground->world)->lights.count, 1);
    playground_edit(playground, "make('light', 'A', {}) make('light', 'B', {})");
    ck_assert_uint_eq(sk_world_draw_list(playground->world)->lights.count, 2);
    playground_close(playground);
}

static const char *random_entry(SkRandom *random)
{
    static const char *const forms[] = {
        "set('mesh', N%u, {position = {%u, 1, 0}})",
        "set('mesh', N%u, {rotation = {0, 30, %u0}})",
        "set('mesh', N%u, {parent = N%u, bone = 'Hand'})",
        "set('mesh', N%u, {parent = N%u, bone = ''})",
        "set('mesh', N%u, {clip = %u > 3 and 'Slide' or ''})",
        "set('mesh', N%u, {file = %u > 2 and 'rig.gltf' or ''})",
        "skBind('mesh', N%u) if %u == 0 then skDelete('mesh') end",
    };
    uint32_t form = sk_random_below(random, SK_COUNT(forms) + 1);
    if (form == SK_COUNT(forms))
        return "skUndo()";
    uint32_t first = sk_random_below(random, 8), second = sk_random_below(random, 8);
    return test_format("pcall(function() %s end)", test_format(forms[form], first, second));
}

TEST_EACH(a_world_that_followed_edits_equals_a_fresh_one, 6)
{
    test_write_rig("rig.gltf", (Rig){.height = 1, .slide = 2});
    Playground *followed =
        playground_open("for i = 0, 7 do make('mesh', 'N' .. i, {file = 'rig.gltf'}) end");
    SkRandom random = {(uint64_t)_i};
    for (int round = 0; round < 12; round++) {
        for (int edit = 0; edit < 6; edit++) {
            playground_edit(followed, random_entry(&random));
            playground_step(followed, (int)sk_random_below(&random, 2));
            sk_world_draw_list(followed->world);
        }
        Playground *fresh = playground_open(test_format("\n%s", playground_export(followed)));
        sk_world_seek(followed->world, 20, NULL, NULL);
        playground_step(fresh, 20);
        for (SkId id = sk_scene_walk(fresh->scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
             id = sk_scene_walk(fresh->scene, id, SK_NO_ID)) {
            const char *key = sk_scene_key(fresh->scene, id);
            vec3s wanted = playground_position(fresh, key);
            ck_assert_near(playground_position(followed, key), wanted.x, wanted.y, wanted.z, 0);
        }
        ck_assert_uint_eq(shown_draws(followed), shown_draws(fresh));
        playground_close(fresh);
    }
    playground_close(followed);
}
