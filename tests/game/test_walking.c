/* The character controller. */
#include "core/random.h"
#include "game/physics/bodies.h"
#include "tests/game/replay.h"

#define FORWARD "0 forward 1\n"

static vec3s feet(Replay *replay)
{
    return replay_figure(replay, "HERO").feet;
}

TEST(it_stands_still_on_the_floor)
{
    Replay *replay = replay_open(FLOOR HERO "set('actor', HERO, {position = {1, 2, 3}})", "");
    replay_step(replay, 90);
    ck_assert_near(feet(replay), 1, 2, 0, 0.003F);
    vec3s rest = feet(replay);
    replay_step(replay, 300);
    ck_assert_near(feet(replay), rest.x, rest.y, rest.z, 1e-3F);
    ck_assert_int_eq(replay->events[SK_EVENT_LANDED], 1);
    replay_close(replay);
}

TEST(it_walks_and_runs_at_its_speeds_in_any_direction)
{
    Replay *replay =
        replay_open(FLOOR HERO, "0 forward 1\n0 right 1\n120 run 1\n240 forward 0\n240 right 0");
    for (int runs = 0; runs < 2; runs++) {
        replay_step(replay, 60);
        vec3s from = feet(replay);
        replay_step(replay, 60);
        float each_way = (runs ? 5.5F : 2) * GLM_SQRT1_2f;
        ck_assert_near(glms_vec3_sub(feet(replay), from), each_way, each_way, 0, 0.01F);
    }
    ck_assert_float_eq_tol(replay_figure(replay, "HERO").yaw, -45, 0.1F);
    replay_step(replay, 20);
    ck_assert_near(replay_figure(replay, "HERO").velocity, 0, 0, 0, 1e-4F);
    ck_assert_int_gt(replay->events[SK_EVENT_NOISE], 0);
    replay_close(replay);
}

TEST(its_parts_say_where_its_feet_are)
{
    Replay *replay = replay_open(
        FLOOR HERO "set('actor', HERO, {position = {0, 0, 3}})\n"
                   "make('shape', 'BALL', {parent = HERO, type = 'sphere', scale = {1, 1, 1}})",
        "");
    replay_step(replay, 90);
    ck_assert_near(playground_position(replay->playground, "HERO"), 0, 0, 1, 0.005F);
    replay_close(replay);
}

static const struct {
    float height, stick;
    bool is_climbed;
} steps[] = {{0.1F, 1, true},     {0.25F, 1, true}, {0.5625F, 1, true}, {0.5625F, 0.1F, true},
             {0.25F, 0.1F, true}, {0.6F, 1, false}, {0.9F, 1, false}};

TEST_EACH(it_climbs_steps_up_to_its_step_height, SK_COUNT(steps))
{
    Replay *replay = replay_open(
        test_format(FLOOR HERO "box('STEP', {-5, 0.6, 0}, {5, 40, %g})", steps[_i].height),
        test_format("0 forward %g", steps[_i].stick));
    replay_step(replay, 300);
    if (steps[_i].is_climbed)
        ck_assert_near(feet(replay), 0, 10 * steps[_i].stick, steps[_i].height, 0.15F);
    else
        ck_assert_near(feet(replay), 0, 0.2F, 0, 0.02F);
    ck_assert_float_eq_tol(feet(replay).z, (steps[_i].is_climbed ? steps[_i].height : 0), 0.005F);
    replay_close(replay);
}

TEST(it_keeps_its_pace_and_its_footing_up_and_down_stairs)
{
    Replay *replay = replay_open(
        FLOOR HERO
        "for i = 1, 10 do box('S' .. i, {-2, 1 + 0.3 * i, 0}, {2, 9 - 0.3 * i, 0.25 * i}) end",
        FORWARD "0 run 1");
    float highest = 0;
    for (int step = 0; step < 120; step++) {
        replay_step(replay, 1);
        ck_assert_msg(step < 2 || replay_figure(replay, "HERO").is_grounded, "in the air at %d",
                      step);
        highest = fmaxf(highest, feet(replay).z);
    }
    ck_assert_float_eq_tol(highest, 2.5F, 0.01F);
    ck_assert_near(feet(replay), 0, 10.4F, 0, 0.4F);
    replay_close(replay);
}

TEST(a_step_never_checks_its_run_wherever_in_a_stride_it_comes)
{
    Replay *replay =
        replay_open(FLOOR HERO "box('STEP', {-5, 3, 0}, {5, 9, 0.3})", FORWARD "0 run 1");
    for (int start = 0; start < 40; start++) {
        float yaw = start % 2 ? 0 : -35;
        sk_actor_place(replay->world, replay_id(replay, "HERO"),
                       (vec3s){{0, 0.0025F * (float)start, 0}}, 0);
        sk_player_take_over(replay->world, SK_NO_ID);
        sk_actor_decide(replay->world, replay_id(replay, "HERO"),
                        (SkDecision){.move.y = 1, .yaw = yaw, .buttons = SK_BUTTON_RUN});
        replay_step(replay, 20);
        for (int step = 0; step < 30; step++) {
            replay_step(replay, 1);
            ck_assert_float_gt(glms_vec3_norm(replay_figure(replay, "HERO").velocity), 5.4F);
        }
        ck_assert_float_eq_tol(feet(replay).z, 0.3F, 0.01F);
    }
    replay_close(replay);
}

TEST(a_low_ceiling_over_a_step_stops_it)
{
    Replay *replay = replay_open(
        FLOOR HERO "box('STEP', {-5, 1, 0}, {5, 9, 0.4}) box('ROOF', {-5, -5, 2}, {5, 9, 3})",
        FORWARD);
    replay_step(replay, 120);
    ck_assert_near(feet(replay), 0, 0.6F, 0, 0.05F);
    replay_close(replay);
}

static const float slopes[] = {20, 45, 50, 70};

TEST_EACH(it_walks_up_slopes_that_are_not_too_steep, SK_COUNT(slopes))
{
    Replay *replay =
        replay_open(test_format(FLOOR HERO "make('shape', 'RAMP', {position = {0, 2, 0}, rotation "
                                           "= {%g, 0, 0}, scale = {5, 30, 0.01}})",
                                slopes[_i]),
                    FORWARD "200 forward 0");
    replay_step(replay, 220);
    vec3s stopped = feet(replay);
    if (slopes[_i] <= 45)
        ck_assert_float_eq_tol(stopped.y, 6.67F, 0.1F);
    else
        ck_assert_float_lt(stopped.z, 0.05F);
    replay_step(replay, 60);
    ck_assert_near(feet(replay), stopped.x, stopped.y, stopped.z, 0.005F);
    replay_close(replay);
}

TEST(it_slides_along_a_wall_and_rests_in_a_corner)
{
    Replay *replay =
        replay_open(FLOOR HERO "box('A', {-9, 1, 0}, {9, 2, 3}) box('B', {3, -9, 0}, {4, 9, 3})",
                    FORWARD "0 right 1");
    replay_step(replay, 90);
    ck_assert_near(feet(replay), 2.05F, 0.6F, 0, 0.1F);
    replay_step(replay, 90);
    for (int step = 0; step < 30; step++) {
        replay_step(replay, 1);
        ck_assert_near(feet(replay), 2.6F, 0.6F, 0, 0.02F);
    }
    replay_close(replay);
}

TEST(a_jump_reaches_its_height_once_for_each_press)
{
    Replay *replay = replay_open(FLOOR HERO, "10 jump 1\n30 jump 0\n32 jump 1");
    float highest = 0;
    for (int step = 0; step < 200; step++) {
        replay_step(replay, 1);
        highest = fmaxf(highest, feet(replay).z);
    }
    ck_assert_float_eq_tol(highest, 1.1F, 0.01F);
    ck_assert_int_eq(replay->events[SK_EVENT_JUMPED], 1);
    ck_assert_int_eq(replay->events[SK_EVENT_LANDED], 1);
    replay_close(replay);
}

TEST(a_fast_fall_does_not_pass_a_thin_floor)
{
    Replay *replay =
        replay_open(HERO "box('THIN', {-2, -2, -0.01}, {2, 2, 0})\n"
                         "set('actor', HERO, {position = {0, 0, 300}, velocity = {0, 0, -50}})",
                    "");
    replay_step(replay, 400);
    ck_assert_near(feet(replay), 0, 0, 0, 0.005F);
    replay_close(replay);
}

TEST(it_rides_a_platform_that_rises_slides_and_turns)
{
    Replay *replay = replay_open(
        HERO "box('LIFT', {-3, -3, -1}, {3, 3, 0}) set('actor', HERO, {position = {2, 0, 0}})", "");
    SkId lift = replay_id(replay, "LIFT");
    replay_step(replay, 5);
    for (int step = 1; step <= 90; step++) {
        float time = (float)step / 60;
        sk_world_move(replay->world, lift, (vec3s){{time, 0, 2 * time - 0.5F}},
                      sk_rotation_from_degrees((vec3s){{0, 0, 60 * time}}));
        replay_step(replay, 1);
    }
    ck_assert_near(feet(replay), 1.5F, 2, 3, 0.15F);
    ck_assert_float_eq_tol(feet(replay).z, 3, 0.01F);
    ck_assert_float_eq_tol(replay_figure(replay, "HERO").yaw, 90, 3);
    replay_close(replay);
}

TEST(it_pushes_a_light_crate_and_not_a_heavy_one)
{
    for (int is_heavy = 0; is_heavy < 2; is_heavy++) {
        Replay *replay = replay_open(
            test_format(
                FLOOR HERO
                "make('actor', 'CRATE', {position = {0, 2, 0.5}})\n"
                "make('shape', 'WOOD', {parent = CRATE, scale = {0.5, 0.5, 0.5}, density = %d})",
                is_heavy ? 2000 : 40),
            FORWARD);
        replay_step(replay, 180);
        float y = playground_position(replay->playground, "CRATE").y;
        ck_assert_msg(is_heavy ? fabsf(y - 2) < 0.05F : y > 5, "the crate is at %g", y);
        ck_assert_float_eq_tol(feet(replay).z, 0, 0.01F);
        ck_assert_int_ge(replay->events[SK_EVENT_BUMPED], 1);
        replay_close(replay);
    }
}

TEST(characters_do_not_pass_or_climb_each_other)
{
    Replay *replay =
        replay_open(FLOOR HERO "make('actor', 'OTHER', {kind = 'humanoid', position = {0, 2, 0}})\n"
                               "make('actor', 'TWIN', {kind = 'humanoid', position = {9, 0, 0}})\n"
                               "make('actor', 'TWIN2', {kind = 'humanoid', position = {9, 0, 0}})",
                    FORWARD);
    for (int step = 0; step < 90; step++) {
        replay_step(replay, 1);
        ck_assert_float_gt(glms_vec3_distance(feet(replay), replay_figure(replay, "OTHER").feet),
                           0.75F);
        ck_assert_float_lt(feet(replay).z, 0.01F);
    }
    ck_assert_float_gt(
        glms_vec3_distance(replay_figure(replay, "TWIN").feet, replay_figure(replay, "TWIN2").feet),
        0.75F);
    replay_close(replay);
}

TEST_EACH(no_input_gets_it_out_of_a_cluttered_room, 3)
{
    SkRandom random = {(uint64_t)_i + 1};
    static const char *const actions[] = {"forward", "back", "left",     "right",
                                          "jump",    "run",  "look_left"};
    SkText input = {0};
    for (int step = 0; step < 900; step += 6)
        sk_text_printf(&input, "%d %s %u\n", step,
                       actions[sk_random_below(&random, SK_COUNT(actions))],
                       sk_random_below(&random, 2));
    Replay *replay = replay_open(
        test_format(
            FLOOR HERO
            "math.randomseed(%d) box('ROOF', {-4, -4, 4}, {4, 4, 4.05})\n"
            "box('N', {-4, 3, 0}, {4, 3.05, 4}) box('S', {-4, -3.05, 0}, {4, -3, 4})\n"
            "box('E', {3, -4, 0}, {3.05, 4, 4}) box('W', {-3.05, -4, 0}, {-3, 4, 4})\n"
            "local r = math.random\n"
            "for i = 1, 10 do make('shape', 'R' .. i, {position = {2.4 * math.cos(i), 2.4 * "
            "math.sin(i), r() - 0.3},"
            " rotation = {r(90), r(90), r(90)}, scale = {0.2 + r() / 2, 0.2 + r() / 2, 0.3}}) end",
            _i),
        input.data);
    for (int step = 0; step < 900; step++) {
        replay_step(replay, 1);
        vec3s at = feet(replay);
        ck_assert_msg(fabsf(at.x) < 2.65F && fabsf(at.y) < 2.65F && at.z > -0.02F && at.z < 2.25F,
                      "at (%g, %g, %g) in step %d", at.x, at.y, at.z, step);
    }
    vec3s end = feet(replay);
    sk_world_reset(replay->world);
    replay_step(replay, 900);
    ck_assert_near(feet(replay), end.x, end.y, end.z, 0);
    sk_text_release(&input);
    replay_close(replay);
}

TEST(one_that_leaves_the_world_sleeps_with_a_warning)
{
    Replay *replay = replay_open("make('actor', 'LOST', {kind = 'animal'})", "");
    replay_step(replay, 200);
    ck_assert(sk_actor_is_asleep(replay->world, replay_id(replay, "LOST")));
    ck_assert_contains(sk_world_messages(replay->world)->problems.items[0].message,
                       "'LOST' has fallen out of the world");
    replay_close(replay);
}

TEST(a_controlled_object_rolls)
{
    Replay *replay = replay_open(
        FLOOR HERO
        "set('actor', HERO, {kind = 'object', position = {0, 0, 0.5}})\n"
        "make('shape', 'BALL', {parent = HERO, type = 'sphere', scale = {0.5, 0.5, 0.5}})",
        FORWARD);
    replay_step(replay, 60);
    ck_assert_float_gt(feet(replay).y, 3);
    ck_assert_float_lt(sk_body_angular_velocity(replay->world, replay_id(replay, "HERO")).x, -100);
    replay_close(replay);
}
