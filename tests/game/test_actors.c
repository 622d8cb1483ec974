/* Health, attacks, using, driving, taking over, orders, spawn points and animation. */
#include "game/actors/animation.h"
#include "game/actors/clip_study.h"
#include "game/actors/player.h"
#include "game/physics/bodies.h"
#include "tests/game/replay.h"

#define FOX "make('mesh', 'BODY', {parent = HERO, file = FOX_MODEL})\n"
#define CAR                                                              \
    "make('actor', 'CAR', {kind = 'vehicle', position = {0, 3, 0.5}})\n" \
    "make('shape', 'HULL', {parent = CAR, scale = {1, 2, 0.5}})\n"

static const char *walker(const char *key, float x, float y, const char *team)
{
    return test_format(
        "make('actor', '%s', {kind = 'humanoid', position = {%g, %g, 0}, team = '%s'})\n", key, x,
        y, team);
}

TEST(the_role_is_shorthand_for_a_kind_and_a_controller)
{
    Replay *replay =
        replay_open(FLOOR "make('actor', 'A', {AI_index = 'animal'})\n"
                          "make('actor', 'B', {AI_index = 'player', kind = 'animal'})\n"
                          "make('actor', 'C', {AI_index = 'player'})\n"
                          "make('actor', 'D', {AI_index = 'humanoid', controller = 'remote'})",
                    "");
    static const SkController wanted[] = {SK_CONTROLLER_AI, SK_CONTROLLER_PLAYER,
                                          SK_CONTROLLER_NONE, SK_CONTROLLER_REMOTE};
    for (int i = 0; i < 4; i++)
        ck_assert_int_eq(
            sk_actor_controller(replay->world, replay_id(replay, test_format("%c", 'A' + i))),
            wanted[i]);
    replay_close(replay);
}

TEST(a_blow_hurts_enemies_ahead_and_nobody_else)
{
    Replay *replay = replay_open(
        test_format(FLOOR HERO "set('actor', HERO, {team = 'red'}) %s%s%s%s",
                    walker("FOE", 0.5F, 1.2F, "blue"), walker("FRIEND", -0.5F, 1.2F, "RED"),
                    walker("BEHIND", 0, -1.2F, "blue"), walker("FAR", 0, 4, "blue")),
        "5 attack 1\n6 attack 0");
    replay_step(replay, 60);
    ck_assert_float_eq(replay_health(replay, "FOE"), 75);
    ck_assert_float_eq(replay_health(replay, "FRIEND") + replay_health(replay, "BEHIND") +
                           replay_health(replay, "FAR"),
                       300);
    ck_assert_int_eq(replay->events[SK_EVENT_DAMAGED], 1);
    replay_close(replay);
}

TEST(shots_kill_and_a_reset_heals)
{
    Replay *replay = replay_open(
        test_format(FLOOR HERO "set('actor', HERO, {attack = 'shot', attack_time = 0.25})\n"
                               "make('camera', 'EYES', {mode = 'first_person'}) %s",
                    walker("FOE", 0, 20, "")),
        "5 attack 1");
    replay_step(replay, 120);
    ck_assert(sk_actor_is_dead(replay->world, replay_id(replay, "FOE")));
    ck_assert_int_eq(replay->events[SK_EVENT_DAMAGED], 4);
    ck_assert_int_eq(replay->events[SK_EVENT_DIED], 1);
    sk_world_reset(replay->world);
    ck_assert_float_eq(replay_health(replay, "FOE"), 100);
    ck_assert(!sk_actor_is_dead(replay->world, replay_id(replay, "FOE")));
    replay_close(replay);
}

static vec3s bone(Replay *replay, const char *name)
{
    SkId mesh = replay_id(replay, "BODY");
    uint32_t index = sk_model_find_node(sk_world_model(replay->world, mesh), name);
    return glms_vec3(sk_world_bone_matrix(replay->world, mesh, index).col[3]);
}

TEST_EACH(the_dead_lie_down_and_the_player_comes_back_at_its_checkpoint, 2)
{
    Replay *replay =
        replay_open(test_format(FLOOR HERO FOX "set('mesh', BODY, {collision = '%s'})\n"
                                               "make('spawn', 'START', {position = {5, 0, 0}}) "
                                               "make('spawn', 'HALFWAY', {position = {5, 4, 0}})",
                                _i ? "bones" : "none"),
                    "0 forward 1\n200 forward 0");
    SkId hero = replay_id(replay, "HERO");
    replay_step(replay, 220);
    ck_assert_near(replay_figure(replay, "HERO").feet, 5, 6.67F, 0, 0.1F);
    sk_actor_damage(replay->world, hero, (SkDamage){.amount = 500, .push = {{2, 0, 0}}});
    replay_step(replay, 150);
    ck_assert_int_eq(sk_body_is_ragdoll(replay->world, hero), _i);
    ck_assert_float_lt(bone(replay, "head").z, 0.4F);
    replay_step(replay, 60);
    ck_assert_float_eq(replay_health(replay, "HERO"), 100);
    ck_assert_near(playground_position(replay->playground, "HERO"), 5, 4, 0, 0.02F);
    ck_assert_near(bone(replay, "head"), 5, 4, 0.87F, 0.1F);
    replay_close(replay);
}

TEST(it_uses_what_is_ahead_and_not_behind_a_wall)
{
    for (int is_walled = 0; is_walled < 2; is_walled++) {
        Replay *replay = replay_open(
            test_format(FLOOR HERO
                        "make('actor', 'LEVER', {is_usable = true, position = {0, 1.2, 1}}) %s",
                        is_walled ? "box('WALL', {-2, 0.6, 0}, {2, 0.7, 3})" : ""),
            "5 use 1");
        replay_step(replay, 20);
        ck_assert_int_eq(replay->events[SK_EVENT_USED], !is_walled);
        replay_close(replay);
    }
}

TEST(it_enters_a_vehicle_decides_for_it_and_leaves_where_there_is_room)
{
    Replay *replay = replay_open(FLOOR HERO CAR "box('WALL', {-2, 0, 0}, {-1.2, 9, 3})",
                                 "5 use 1\n6 use 0\n10 right 1\n20 right 0\n30 use 1");
    SkId hero = replay_id(replay, "HERO"), car = replay_id(replay, "CAR");
    replay_step(replay, 15);
    ck_assert(sk_id_equal(sk_actor_driver(replay->world, car), hero));
    ck_assert(!sk_world_is_shown(replay->world, hero));
    ck_assert_float_eq(sk_actor_decision(replay->world, car).move.x, 1);
    replay_step(replay, 60);
    ck_assert(sk_id_is_none(sk_actor_vehicle(replay->world, hero)));
    ck_assert(sk_world_is_shown(replay->world, hero));
    ck_assert_near(replay_figure(replay, "HERO").feet, 1.7F, 3, 0, 0.35F);
    /* With no vehicle node, steering pushed it to the right as it would an object. */
    ck_assert_near(playground_position(replay->playground, "CAR"), 0.24F, 3, 0.5F, 0.1F);
    replay_close(replay);
}

TEST(a_driver_whose_vehicle_is_deleted_is_on_foot_again)
{
    Replay *replay = replay_open(FLOOR HERO CAR, "5 use 1");
    replay_step(replay, 15);
    playground_edit(replay->playground, "skBind('actor', CAR) skDelete('actor')");
    replay_step(replay, 60);
    ck_assert(sk_world_is_shown(replay->world, replay_id(replay, "HERO")));
    ck_assert_near(replay_figure(replay, "HERO").feet, 0, 3, 0, 0.05F);
    replay_close(replay);
}

TEST(the_player_takes_over_another_and_lets_go)
{
    Replay *replay = replay_open(test_format(FLOOR HERO "%s", walker("OTHER", 1, 6, "")),
                                 "5 take_over 1\n10 forward 1\n70 let_go 1");
    replay_step(replay, 69);
    ck_assert(sk_id_equal(sk_player_actor(replay->world), replay_id(replay, "OTHER")));
    replay_step(replay, 60);
    ck_assert(sk_id_is_none(sk_player_actor(replay->world)));
    ck_assert_near(replay_figure(replay, "HERO").feet, 0, 0, 0, 0.01F);
    ck_assert_near(replay_figure(replay, "OTHER").feet, 1, 8, 0, 0.05F);
    /* The camera flew on. */
    ck_assert_float_gt(
        sk_world_camera_view(replay->world, sk_world_active_camera(replay->world)).eye.y, 9);
    replay_close(replay);
}

TEST(a_spawn_point_gives_a_scene_a_character_and_a_reset_takes_it_away)
{
    Replay *replay =
        replay_open(FLOOR "make('spawn', 'START', {position = {3, 0, 0}, rotation = {0, 0, 90}})",
                    "0 forward 1");
    size_t objects = sk_scene_object_count(sk_world_scene(replay->world));
    for (int run = 0; run < 2; run++) {
        replay_step(replay, 62);
        ck_assert_near(sk_actor_figure(replay->world, sk_player_actor(replay->world)).feet, 1, 0, 0,
                       0.05F);
        sk_world_reset(replay->world);
        ck_assert_uint_eq(sk_scene_object_count(sk_world_scene(replay->world)), objects);
    }
    replay_close(replay);
}

TEST(play_from_here_overrules_the_spawn_point)
{
    Replay *replay = replay_open(FLOOR HERO "make('spawn', 'START', {})", "start 7 8 0 180");
    replay_step(replay, 5);
    ck_assert_near(replay_figure(replay, "HERO").feet, 7, 8, 0, 0.01F);
    ck_assert_float_eq_tol(fabsf(replay_figure(replay, "HERO").yaw), 180, 0.01F);
    replay_close(replay);
}

/* Cameras. */

static SkView view_of(Replay *replay)
{
    return sk_world_camera_view(replay->world, sk_world_active_camera(replay->world));
}

TEST(the_first_person_camera_is_at_the_eye_and_turns_the_body)
{
    Replay *replay = replay_open(FLOOR HERO FOX "make('camera', 'EYES', {mode = 'first_person'})",
                                 "0 look_left 1\n30 look_left 0");
    replay_step(replay, 40);
    ck_assert_near(view_of(replay).eye, 0, 0, 1.62F, 0.02F);
    ck_assert_near(view_of(replay).forward, -1, 0, 0, 1e-3F);
    ck_assert_float_eq_tol(replay_figure(replay, "HERO").yaw, 90, 0.01F);
    ck_assert(!sk_world_is_shown(replay->world, replay_id(replay, "BODY")));
    replay_close(replay);
}

TEST(the_third_person_camera_stays_out_of_walls)
{
    Replay *replay =
        replay_open(FLOOR HERO "box('WALL', {-9, -1.6, 0}, {9, -1.5, 9})\n"
                               "make('camera', 'CHASE', {mode = 'third_person', distance = 5})",
                    "0 look_left 1\n180 look_left 0");
    for (int step = 0; step < 260; step++) {
        replay_step(replay, 1);
        ck_assert_float_gt(view_of(replay).eye.y, -1.35F);
    }
    ck_assert_float_eq_tol(view_of(replay).eye.y, 5 * cosf(glm_rad(15)), 0.02F);
    replay_close(replay);
}

TEST(the_overhead_camera_selects_in_a_box_and_sends_the_units_to_the_cursor)
{
    /* From 20 m with a field of view of 90°, a unit of the cursor is about 20 m of the floor. */
    Replay *replay = replay_open(
        test_format(FLOOR
                    "make('camera', 'SKY', {mode = 'overhead', fov = 90, position = {0, 0, 20},"
                    " rotation = {-90, 0, 0}, selects_team = 'red'}) %s%s%s%s",
                    walker("A", -1, 0, "red"), walker("B", 1, 0, "red"),
                    walker("FOE", 0, -2, "blue"), walker("OUTSIDE", -9, 0, "red")),
        "2 cursor.x -0.2\n2 cursor.y -0.2\n3 select 1\n5 cursor.x 0.2\n5 cursor.y 0.2\n8 select 0\n"
        "10 cursor.x 0.5\n10 cursor.y 0.25\n11 order 1");
    size_t draws = sk_world_draw_list(replay->world)->draws.count;
    replay_step(replay, 300);
    size_t count;
    sk_player_selection(replay->world, &count);
    ck_assert_uint_eq(count, 2);
    ck_assert_uint_gt(sk_world_draw_list(replay->world)->draws.count, draws);
    ck_assert_near(replay_figure(replay, "A").feet, 10, 5, 0, 1.5F);
    ck_assert_near(replay_figure(replay, "B").feet, 10, 5, 0, 1.5F);
    ck_assert_near(replay_figure(replay, "OUTSIDE").feet, -9, 0, 0, 0.01F);
    ck_assert_int_eq(replay->events[SK_EVENT_ARRIVED], 2);
    replay_close(replay);
}

/* Animation. */

TEST(clips_are_guessed_by_whole_words)
{
    SkClip clips[] = {{.name = "Soldier_Idle"},
                      {.name = "WalkBackwards"},
                      {.name = "rig|walk"},
                      {.name = "fastRunning"}};
    SkModel model = {.clips = clips, .clip_count = SK_COUNT(clips)};
    ck_assert_uint_eq(sk_guess_clip(&model, SK_MOTION_IDLE), 0);
    ck_assert_uint_eq(sk_guess_clip(&model, SK_MOTION_WALK), 2);
    ck_assert_uint_eq(sk_guess_clip(&model, SK_MOTION_RUN), 3);
    ck_assert_uint_eq(sk_guess_clip(&model, SK_MOTION_DIE), SK_NO_INDEX);
}

/* The share of the steps in which the left foot all but rests on the ground. */
static float planted_share(Replay *replay)
{
    int planted = 0;
    for (int step = 0; step < 120; step++) {
        vec3s before = bone(replay, "foot_l");
        replay_step(replay, 1);
        planted += glms_vec3_distance(before, bone(replay, "foot_l")) < 0.15F / 60;
    }
    return (float)planted / 120;
}

TEST(speed_matching_keeps_the_feet_from_sliding)
{
    Replay *replay =
        replay_open(FLOOR HERO FOX "set('actor', HERO, {walk_speed = 1.2})", "0 forward 1");
    replay_step(replay, 40);
    ck_assert_float_gt(planted_share(replay), 0.4F);
    playground_edit(replay->playground, "set('actor', HERO, {matches_speed = false})");
    ck_assert_float_lt(planted_share(replay), 0.1F);
    replay_close(replay);
}

TEST(an_attack_on_the_move_leaves_the_legs_walking)
{
    Replay *calm = replay_open(FLOOR HERO FOX, "0 forward 1");
    Replay *fierce = replay_open(FLOOR HERO FOX, "0 forward 1\n60 attack 1");
    replay_step(calm, 69);
    replay_step(fierce, 69);
    vec3s foot = bone(calm, "foot_r");
    ck_assert_near(bone(fierce, "foot_r"), foot.x, foot.y, foot.z, 1e-4F);
    ck_assert_float_gt(bone(fierce, "hand_r").z, bone(calm, "hand_r").z + 0.1F);
    replay_close(calm);
    replay_close(fierce);
}

TEST(a_change_of_clip_never_jumps)
{
    Replay *replay =
        replay_open(FLOOR HERO FOX, "20 forward 1\n60 run 1\n90 jump 1\n170 forward 0");
    vec3s before = bone(replay, "head");
    for (int step = 0; step < 220; step++) {
        replay_step(replay, 1);
        vec3s now = glms_vec3_sub(bone(replay, "head"), replay_figure(replay, "HERO").feet);
        ck_assert_float_lt(glms_vec3_distance(now, before), 0.04F);
        before = now;
    }
    replay_close(replay);
}

static const char *const root_motions[] = {"remove", "move", "keep"};

TEST_EACH(root_motion_is_removed_or_moves_the_actor_or_is_kept, 3)
{
    test_write_rig("rig.gltf", (Rig){.slide = 3});
    Replay *replay = replay_open(
        test_format(FLOOR HERO "set('actor', HERO, {root_motion = '%s', action_blend_time = 0})\n"
                               "make('mesh', 'BODY', {parent = HERO, file = 'rig.gltf'})",
                    root_motions[_i]),
        "");
    replay_step(replay, 5);
    ck_assert(sk_actor_play_clip(replay->world, replay_id(replay, "HERO"), "Slide",
                                 (SkClipOptions){.end = SK_CLIP_HOLDS}));
    replay_step(replay, 70);
    ck_assert_float_eq_tol(replay_figure(replay, "HERO").feet.x, (_i == 1 ? 3 : 0), 0.01F);
    ck_assert_float_eq_tol(bone(replay, "Hand").x, (_i == 0 ? 0 : 3), 0.01F);
    ck_assert_int_eq(replay->events[SK_EVENT_CLIP_ENDED], 1);
    replay_close(replay);
}

TEST(a_misspelt_clip_is_a_warning)
{
    Replay *replay =
        replay_open(FLOOR HERO FOX "set('actor', HERO, {run_clip = 'Rum'})", "0 forward 1");
    ck_assert_contains(playground_warnings(replay->playground),
                       "no clip 'Rum' for its run_clip; did you mean 'Run'?");
    ck_assert(
        !sk_actor_play_clip(replay->world, replay_id(replay, "HERO"), "Rum", (SkClipOptions){0}));
    replay_step(replay, 10);
    replay_close(replay);
}
