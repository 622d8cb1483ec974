#include "runtime/library/skene/skene.h"
#include "tests/support/rig.h"
#include "tests/support/test.h"

static void keep_line(const char *line, void *last)
{
    *(const char **)last = test_format("%s", line);
}

TEST(a_program_steps_and_changes_a_game)
{
    test_write_rig("rig.gltf", (Rig){.slide = 60});
    const char *path = test_write(
        "scene.lua", "BODY = skGen('mesh') skBind('mesh', BODY)\n"
                     "skParameter('mesh', 'file', 'rig.gltf') skParameter('mesh', 'clip', 1)\n"
                     "GLOW = skGen('light') skBind('light', GLOW)\n"
                     "skParameter('light', 'parent', BODY) skParameter('light', 'bone', 'Hand')");
    const char *last = "";
    SkeneGame *game = skene_open(path, keep_line, (void *)&last);
    ck_assert_ptr_nonnull(game);
    skene_step(game);
    ck_assert(skene_run(game, "skBind('mesh', BODY) skParameter('mesh', 'position', 0, 5, 0)"));
    ck_assert(!skene_run(game, "skBind('mesh', BODY) skDelete('mesh') error('stop')"));
    ck_assert_contains(last, "stop");

    float position[3];
    ck_assert(skene_node_position(game, "GLOW", position));
    ck_assert_float_eq_tol(position[0], 1, 1e-5F);
    ck_assert_float_eq_tol(position[1], 5, 1e-5F);
    ck_assert(!skene_node_position(game, "NOBODY", position));
    skene_close(game);
}

TEST(a_scene_that_fails_gives_no_game_and_says_why)
{
    const char *last = "";
    ck_assert_ptr_null(
        skene_open(test_write("bad.lua", "\nskGen('acter')"), keep_line, (void *)&last));
    ck_assert_contains(last, "bad.lua:2: error: ");
}
