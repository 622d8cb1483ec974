/* The character controller in a real Quake III level. */
#include "core/project.h"
#include "core/random.h"
#include "game/levels.h"
#include "tests/game/replay.h"

static Replay *open_level(const char *input)
{
    const char *data = test_require("/usr/share/games/openarena/baseoa");
    Replay *replay = replay_open(HERO, input);
    sk_assets_set_mounts(replay->playground->assets, sk_project_open_mounts(NULL, &data, 1, NULL));
    playground_edit(replay->playground, "MAP = skImport('q3bsp', 'maps/oa_dm1.bsp')");
    return replay;
}

TEST(the_player_walks_up_stairs_and_down_again)
{
    /* Nine steps of half a metre rise along +X from here. */
    Replay *replay = open_level("start -3 48.7 -4.5 -90\n0 forward 1\n255 forward 0\n255 back 1");
    int steps_up = 0;
    for (int step = 0; step < 525; step++) {
        float before = replay_figure(replay, "HERO").feet.z;
        replay_step(replay, 1);
        SkFigure hero = replay_figure(replay, "HERO");
        ck_assert_msg(step < 2 || hero.is_grounded, "in the air in step %d", step);
        steps_up += step > 2 && hero.feet.z - before > 0.3F;
        if (step == 254)
            ck_assert_near(hero.feet, 5.4F, 48.7F, 0, 0.2F);
    }
    ck_assert_int_eq(steps_up, 9);
    ck_assert_float_eq_tol(replay_figure(replay, "HERO").feet.z, -4.5F, 0.01F);
    replay_close(replay);
}

TEST(running_and_jumping_about_never_leaves_the_level)
{
    SkRandom random = {1};
    SkText input = {0};
    sk_text_add(&input, "0 forward 1\n0 run 1\n");
    for (int step = 0; step < 3000; step += 15)
        sk_text_printf(&input, "%d look_left %d\n%d jump %u\n", step,
                       (int)sk_random_below(&random, 3) - 1, step, sk_random_below(&random, 2));
    Replay *replay = open_level(input.data);
    const SkLevel *level = sk_world_level(replay->world, replay_id(replay, "MAP"));
    SkBounds bounds = sk_world_bounds(replay->world, replay_id(replay, "MAP"));
    for (size_t spawn = 0; spawn < 6; spawn++) {
        vec3s start = level->spawns.items[spawn % level->spawns.count].position;
        sk_actor_place(replay->world, replay_id(replay, "HERO"), start, 0);
        float travelled = 0;
        for (int step = 0; step < 500; step++) {
            vec3s before = replay_figure(replay, "HERO").feet;
            replay_step(replay, 1);
            vec3s now = replay_figure(replay, "HERO").feet;
            ck_assert_float_gt(now.z, bounds.min.z - 0.01F);
            travelled += glms_vec3_distance(before, now);
        }
        ck_assert_float_gt(travelled, 10);
    }
    sk_text_release(&input);
    replay_close(replay);
}

TEST(the_playground_fox_runs_up_to_the_terrace)
{
    const char *root = test_source_path("projects/playground");
    Replay *replay = replay_open(test_read(test_format("%s/scenes/main.lua", root), NULL),
                                 "0 forward 1\n0 run 1\n205 forward 0");
    sk_assets_set_mounts(replay->playground->assets, sk_project_open_mounts(root, NULL, 0, NULL));
    ck_assert_str_eq(playground_warnings(replay->playground), "");
    replay_step(replay, 230);
    ck_assert_near(replay_figure(replay, "fox").feet, 0, 10.1F, 2, 0.3F);
    replay_close(replay);
}
