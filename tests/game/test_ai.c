#include "game/actors/actors.h"
#include "game/actors/events.h"
#include "game/ai/ai.h"
#include "game/ai/nearby.h"
#include "game/ai/routes.h"
#include "game/levels.h"
#include "scene/targets/import.h"
#include "tests/game/playground.h"

#define FLOOR "make('shape', 'FLOOR', {position = {0, 0, -0.5}, scale = {20, 20, 0.5}}) "
#define WALL "make('shape', 'WALL', {position = {0, 0, 2}, scale = {0.5, 4, 2}}) "
#define PERSON                                                                                \
    "function person(key, x, y, values) make('actor', key, {AI_index = 'humanoid', position " \
    "= {x, y, 0}}) set('actor', _G[key], values or {}) end "
#define PATH                                                                  \
    "make('route', 'PATH', {}) "                                              \
    "make('waypoint', 'A', {parent = PATH, position = {-3, 0, 0}}) "          \
    "make('waypoint', 'B', {parent = PATH, position = {0, 3, 0}, wait = 1}) " \
    "make('waypoint', 'C', {parent = PATH, position = {3, 0, 0}, runs = true}) "

static float apart(Playground *game, const char *a, const char *b)
{
    return glms_vec3_distance(playground_position(game, a), playground_position(game, b));
}

static void order(Playground *game, const char *key, vec3s point)
{
    sk_actor_order(game->world, playground_id(game, key), point, SK_NO_ID);
}

static int steps_of_order(Playground *game, const char *key, int most)
{
    int steps = 0;
    for (; steps < most && sk_actor_current_order(game->world, playground_id(game, key)).is_given;
         steps++)
        playground_step(game, 1);
    ck_assert_int_lt(steps, most);
    return steps;
}

static SkBehaviour doing(Playground *game, const char *key)
{
    return sk_ai_behaviour(game->world, playground_id(game, key));
}

static bool is_asleep(Playground *game, const char *key)
{
    return sk_actor_is_asleep(game->world, playground_id(game, key));
}

TEST(an_order_goes_round_a_wall_and_the_actor_stays_there)
{
    Playground *game = playground_open(FLOOR WALL PERSON "person('MAN', -5, 0)");
    order(game, "MAN", (vec3s){{5, 0, 0}});
    steps_of_order(game, "MAN", 240);
    playground_step(game, 60);
    ck_assert_near(playground_position(game, "MAN"), 5, 0, 0, 0.35F);
    playground_close(game);
}

TEST(an_order_that_cannot_be_carried_out_ends_as_near_as_it_gets)
{
    Playground *game =
        playground_open(FLOOR WALL PERSON "person('MAN', -5, 0)"
                                          "set('shape', WALL, {scale = {0.5, 21, 2}})");
    order(game, "MAN", (vec3s){{5, 0, 0}});
    steps_of_order(game, "MAN", 240);
    ck_assert_near(playground_position(game, "MAN"), -0.9F, 0, 0, 0.3F);
    playground_edit(game, "set('shape', WALL, {scale = {0.5, 2, 2}})");
    playground_step(game, 60);
    order(game, "MAN", (vec3s){{5, 0, 0}});
    steps_of_order(game, "MAN", 240);
    ck_assert_near(playground_position(game, "MAN"), 5, 0, 0, 0.35F);
    playground_close(game);
}

TEST(it_jumps_up_across_and_down)
{
    Playground *game = playground_open(
        FLOOR PERSON "person('MAN', -9, 0, {leaps = 'jumps'}) "
                     "make('shape', 'LOW', {position = {-3, 0, 0.5}, scale = {2, 2, 0.5}}) "
                     "make('shape', 'HIGH', {position = {3, 0, 0.8}, scale = {2.5, 2, 0.8}})");
    order(game, "MAN", (vec3s){{4, 0, 1.6F}});
    steps_of_order(game, "MAN", 420);
    ck_assert_near(playground_position(game, "MAN"), 4, 0, 1.6F, 0.35F);
    order(game, "MAN", (vec3s){{9, 0, 0}});
    steps_of_order(game, "MAN", 180);
    ck_assert_near(playground_position(game, "MAN"), 9, 0, 0, 0.35F);
    playground_close(game);
}

TEST(two_who_meet_head_on_pass_without_touching)
{
    Playground *game = playground_open(FLOOR PERSON "person('WEST', -6, 0) person('EAST', 6, 0)");
    order(game, "WEST", (vec3s){{6, 0, 0}});
    order(game, "EAST", (vec3s){{-6, 0, 0}});
    for (int i = 0; i < 200; i++) {
        playground_step(game, 1);
        ck_assert_float_gt(apart(game, "WEST", "EAST"), 0.83F);
    }
    ck_assert_near(playground_position(game, "WEST"), 6, 0, 0, 0.35F);
    ck_assert_near(playground_position(game, "EAST"), -6, 0, 0, 0.35F);
    playground_close(game);
}

TEST(a_ring_of_twelve_changes_sides)
{
    Playground *game =
        playground_open(FLOOR PERSON "for i = 0, 11 do local a = i * math.pi / 6 "
                                     " person('P' .. i, 6 * math.cos(a), 6 * math.sin(a)) end");
    vec3s goals[12];
    for (int i = 0; i < 12; i++) {
        goals[i] = glms_vec3_negate(playground_position(game, test_format("P%d", i)));
        order(game, test_format("P%d", i), goals[i]);
    }
    playground_step(game, 420);
    for (int i = 0; i < 12; i++)
        ck_assert_near(playground_position(game, test_format("P%d", i)), goals[i].x, goals[i].y, 0,
                       0.5F);
    playground_close(game);
}

TEST_EACH(a_patrol_visits_its_waypoints_in_order, 3)
{
    static const char *const modes[] = {"loop", "back_and_forth", "once"};
    static const char *const expected[] = {"ABCAB", "ABCBA", "ABC"};
    Playground *game = playground_open(
        test_format(FLOOR PERSON PATH "person('MAN', -4, 0, {behaviour = 'patrol', route = PATH})"
                                      "set('route', PATH, {mode = '%s'})",
                    modes[_i]));
    char visited[6] = "";
    for (size_t step = 0, count = 0; step < 900 && count < 5; step++) {
        playground_step(game, 1);
        for (char key[] = "A"; key[0] <= 'C'; key[0]++) {
            if (apart(game, "MAN", key) < 0.4F && (count == 0 || visited[count - 1] != key[0]))
                visited[count++] = key[0];
        }
    }
    ck_assert_str_eq(visited, expected[_i]);
    playground_close(game);
}

TEST(a_patrol_with_no_route_is_warned_about)
{
    Playground *game = playground_open(FLOOR PERSON "person('MAN', 0, 0, {behaviour = 'patrol'})");
    ck_assert_contains(playground_warnings(game), "'MAN' is to patrol, but has no route");
    playground_close(game);
}

TEST(wandering_keeps_to_its_radius_and_repeats_after_a_reset)
{
    Playground *game = playground_open(
        FLOOR WALL PERSON "person('ONE', 2, 0, {behaviour = 'wander', wander_radius = 4})"
                          "person('TWO', 3, 1, {behaviour = 'wander', wander_radius = 4})");
    float travelled = 0;
    for (int i = 0; i < 600; i++) {
        vec3s before = playground_position(game, "ONE");
        playground_step(game, 1);
        travelled += glms_vec3_distance(before, playground_position(game, "ONE"));
        ck_assert_near(playground_position(game, "ONE"), 2, 0, 0, 4.6F);
    }
    ck_assert_float_gt(travelled, 3);
    vec3s end = playground_position(game, "ONE");
    sk_world_reset(game->world);
    playground_step(game, 600);
    ck_assert(glms_vec3_eqv(playground_position(game, "ONE"), end));
    playground_close(game);
}

TEST(a_follower_keeps_its_distance)
{
    Playground *game = playground_open(
        FLOOR WALL PERSON "person('BOSS', -5, 0) person('DOG', -8, 0, {behaviour = 'follow', "
                          "target = BOSS, follow_distance = 3})");
    order(game, "BOSS", (vec3s){{12, 0, 0}});
    playground_step(game, 420);
    ck_assert_float_eq_tol(apart(game, "BOSS", "DOG"), 3, 0.8F);
    playground_close(game);
}

TEST(sight_has_a_range_and_a_cone_and_stops_at_walls)
{
    Playground *game = playground_open(
        FLOOR WALL PERSON "person('GUARD', -3, -3, {rotation = {0, 0, -20}, sight_range = 12})"
                          "person('AHEAD', -3, 6) person('FAR', -2, 12) person('BEHIND', -3, -7)"
                          "person('HIDDEN', 2, 2)");
    playground_step(game, 2);
    static const char *const keys[] = {"AHEAD", "FAR", "BEHIND", "HIDDEN"};
    for (size_t i = 0; i < SK_COUNT(keys); i++)
        ck_assert_int_eq(
            sk_ai_sees(game->world, playground_id(game, "GUARD"), playground_id(game, keys[i])),
            i == 0);
    playground_close(game);
}

TEST(a_guard_hears_an_enemy_kills_it_and_goes_back)
{
    Playground *game =
        playground_open(FLOOR PERSON "person('GUARD', 0, 0, {team = 'red', on_enemy = 'attack'})"
                                     "person('FRIEND', 0, 5, {team = 'red'})"
                                     "person('THIEF', 0, -6, {team = 'blue', health = 20})");
    SkId thief = playground_id(game, "THIEF");
    playground_step(game, 60);
    ck_assert_int_eq(doing(game, "GUARD"), SK_BEHAVIOUR_IDLE);
    sk_make_noise(game->world, thief, playground_position(game, "THIEF"), 8);
    playground_step(game, 5);
    ck_assert_int_eq(doing(game, "GUARD"), SK_BEHAVIOUR_ATTACK);
    ck_assert(sk_id_equal(sk_ai_enemy(game->world, playground_id(game, "GUARD")), thief));
    playground_step(game, 540);
    ck_assert(sk_actor_is_dead(game->world, thief));
    ck_assert_int_eq(doing(game, "GUARD"), SK_BEHAVIOUR_IDLE);
    ck_assert_near(playground_position(game, "GUARD"), 0, 0, 0, 0.4F);
    playground_close(game);
}

TEST(a_shooter_goes_round_a_wall_and_fires_from_afar)
{
    Playground *game = playground_open(
        FLOOR WALL PERSON "person('PREY', 8, 0, {health = 20}) person('HUNTER', -5, 0, "
                          "{behaviour = 'attack', target = PREY, attack = 'shot'})");
    playground_step(game, 420);
    ck_assert(sk_actor_is_dead(game->world, playground_id(game, "PREY")));
    ck_assert_float_gt(apart(game, "PREY", "HUNTER"), 5);
    playground_close(game);
}

TEST(one_with_a_target_leaves_the_player_alone)
{
    Playground *game = playground_open(
        FLOOR PERSON
        "person('PREY', 0, 2, {health = 1}) person('HERO', 0, 6, {AI_index = 'player'})"
        "person('HUNTER', 0, 0, {behaviour = 'attack', target = PREY})");
    playground_step(game, 180);
    ck_assert(sk_actor_is_dead(game->world, playground_id(game, "PREY")));
    ck_assert_float_gt(apart(game, "HERO", "HUNTER"), 5);
    playground_close(game);
}

TEST(it_flees_the_player_until_it_is_far_enough)
{
    Playground *game = playground_open(
        FLOOR PERSON "person('HERO', 0, 3, {AI_index = 'player'})"
                     "person('DEER', 0, 0, {behaviour = 'flee', flee_distance = 10})");
    playground_step(game, 300);
    ck_assert_float_eq_tol(apart(game, "HERO", "DEER"), 12, 2);
    playground_close(game);
}

TEST(a_script_sets_a_behaviour_until_a_reset)
{
    Playground *game = playground_open(FLOOR PERSON "person('MAN', 0, 0) person('BOSS', 9, 0)");
    sk_ai_set_behaviour(game->world, playground_id(game, "MAN"), SK_BEHAVIOUR_FOLLOW,
                        playground_id(game, "BOSS"));
    playground_step(game, 180);
    ck_assert_float_lt(apart(game, "MAN", "BOSS"), 3);
    sk_world_reset(game->world);
    playground_step(game, 60);
    ck_assert_near(playground_position(game, "MAN"), 0, 0, 0, 0.05F);
    playground_close(game);
}

TEST(a_car_drives_round_a_wall_and_stays_parked)
{
    Playground *game = playground_open(test_format(
        "%s" FLOOR WALL "set('shape', FLOOR, {scale = {60, 60, 0.5}}) "
        /* In place of its model, which is not found from here. */
        "make('shape', 'SHELL', {parent = car, is_dummy = true, scale = {0.9, 2.1, 0.5}}) "
        "set('actor', car, {controller = 'ai', position = {-15, 0, 0}, rotation = {0, 0, -90}})",
        test_read(test_source_path("projects/playground/prefabs/car.lua"), NULL)));
    order(game, "car", (vec3s){{20, 0, 0}});
    steps_of_order(game, "car", 900);
    playground_step(game, 180);
    vec3s parked = playground_position(game, "car");
    ck_assert_near(parked, 20, 0, 0, 4);
    playground_step(game, 300);
    ck_assert_near(playground_position(game, "car"), parked.x, parked.y, parked.z, 0.05F);
    playground_close(game);
}

static const char *names_near(Playground *game, vec3s point, float radius)
{
    const SkIdList *near = sk_actors_near(game->world, point, radius);
    const char *names = "";
    for (size_t i = 0; i < near->count; i++)
        names = test_format("%s%s ", names, sk_scene_key(game->scene, near->items[i]));
    return names;
}

TEST(who_is_near_goes_by_boxes_and_follows_edits)
{
    Playground *game =
        playground_open("make('actor', 'POINT', {position = {3, 0, 0}}) "
                        "make('actor', 'ZONE', {position = {0, 300, 0}, rotation = {0, 0, 90}, "
                        " half_extent = {299, 1, 1}}) "
                        "make('actor', 'BARN', {position = {-9, 0, 0}, is_static = true}) "
                        "make('shape', 'WALLS', {parent = BARN, scale = {7, 1, 1}})");
    ck_assert_str_eq(names_near(game, GLMS_VEC3_ZERO, 3.5F), "ZONE BARN POINT ");
    ck_assert_str_eq(names_near(game, GLMS_VEC3_ZERO, 1.5F), "ZONE ");
    playground_edit(game, "set('actor', POINT, {position = {0, 0, 0}}) "
                          "skBind('actor', ZONE) skDelete('actor')");
    ck_assert_str_eq(names_near(game, GLMS_VEC3_ZERO, INFINITY), "POINT BARN ");
    playground_close(game);
}

#define FAR_CRATE                                                                 \
    "make('actor', 'CRATE', {position = {500, 0, 100}}) "                         \
    "make('shape', 'BOX', {parent = CRATE}) "                                     \
    "make('actor', 'COMET', {position = {600, 0, 100}, is_always_awake = true}) " \
    "make('shape', 'ICE', {parent = COMET}) "

TEST(the_far_sleep_until_a_player_comes_near)
{
    Playground *game = playground_open(
        FLOOR PERSON FAR_CRATE "person('HERO', 0, 0, {AI_index = 'player', wake_range = 10})"
                               "person('NEAR', 5, 0) person('FAR', 18, 0, {behaviour = 'wander'})");
    playground_step(game, 60);
    ck_assert(is_asleep(game, "FAR") && !is_asleep(game, "NEAR"));
    ck_assert_near(playground_position(game, "FAR"), 18, 0, 0, 0.01F);
    ck_assert_near(playground_position(game, "CRATE"), 500, 0, 100, 0.01F);
    ck_assert_float_lt(playground_position(game, "COMET").z, 96);
    ck_assert_str_eq(names_near(game, (vec3s){{500, 0, 100}}, 5), "CRATE ");

    sk_actor_place(game->world, playground_id(game, "HERO"), (vec3s){{18, 9, 0}}, 0);
    playground_step(game, 30);
    ck_assert(!is_asleep(game, "FAR") && is_asleep(game, "NEAR"));
    sk_actor_damage(game->world, playground_id(game, "NEAR"), (SkDamage){.amount = 1});
    playground_step(game, 30);
    ck_assert(!is_asleep(game, "NEAR"));

    playground_edit(game, "skBind('actor', HERO) skDelete('actor')");
    playground_step(game, 60);
    ck_assert_float_lt(playground_position(game, "CRATE").z, 98);
    playground_close(game);
}

TEST(with_no_player_all_are_awake)
{
    Playground *game = playground_open(FAR_CRATE);
    playground_step(game, 60);
    ck_assert_float_lt(playground_position(game, "CRATE").z, 96);
    playground_close(game);
}

TEST_EACH(an_ai_crosses_a_quake_level, 2)
{
    static const char *const maps[] = {"oa_dm1", "wrackdm17"};
    SkError err;
    SkMounts *mounts = sk_mounts_create(NULL);
    const char *folder = test_require("/usr/share/games/openarena/baseoa");
    ck_assert(sk_mounts_add(mounts, folder, NULL, &err));
    Playground *game = playground_open(PERSON "person('MAN', 0, 0)");
    sk_assets_set_mounts(game->assets, mounts);
    playground_edit(game, test_format("skImport('q3bsp', 'maps/%s.bsp')", maps[_i]));
    const SkLevel *level =
        sk_world_level(game->world, sk_scene_first_of(game->scene, &sk_import_target));
    vec3s start = level->spawns.items[0].position, goal = start;
    for (size_t i = 1; i < level->spawns.count; i++) {
        vec3s spawn = level->spawns.items[i].position;
        if (glms_vec3_distance(start, spawn) > glms_vec3_distance(start, goal))
            goal = spawn;
    }
    ck_assert_float_gt(glms_vec3_distance(start, goal), 25);
    sk_actor_place(game->world, playground_id(game, "MAN"), start, 0);
    order(game, "MAN", goal);
    steps_of_order(game, "MAN", 3600);
    ck_assert_near(playground_position(game, "MAN"), goal.x, goal.y, goal.z - 1.25F, 1);
    playground_close(game);
}
