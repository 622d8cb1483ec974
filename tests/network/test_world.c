/* What a client sees of the server's world. */
#include "game/actors/animation.h"
#include "game/curves/clips.h"
#include "tests/network/party.h"

#define CRATE(key, position)                                \
    "make('actor', '" key "', {position = " position "})\n" \
    "make('shape', '" key "_BOX', {parent = " key ", scale = {0.4, 0.4, 0.4}})\n"
#define GUARD                                                              \
    "make('actor', 'GUARD', {AI_index = 'humanoid', controller = 'none', " \
    "position = {9, 0, 0}, death = 'clip'})\n"

static void walk_about(Member *client, int turn)
{
    static const char *const ways[] = {"forward", "left", "back", "right"};
    for (int i = 0; i < 4; i++)
        member_hold(client, ways[i], turn >= 0 && (i == turn % 4 || i == turn % 3));
    member_hold(client, "jump", turn >= 0 && turn % 5 == 0);
    member_hold(client, "run", turn % 2 == 1);
}

TEST(through_a_storm_every_client_ends_within_5_cm)
{
    Party *party = party_serve(FLOOR SPAWN "for i = 1, 12 do make('actor', 'C' .. i, "
                                           " {position = {i % 4 * 2 - 3, i // 4 * 2 - 3, 2 + i}}) "
                                           " make('shape', 'S' .. i, {parent = _G['C' .. i], "
                                           "  scale = {0.2, 0.2, 0.2}}) end");
    Member *clients[3];
    for (int i = 0; i < 3; i++)
        clients[i] = party_join(party, (Joining){.weather = STORM});
    vec3s start = member_position(party->server, member_actor(clients[0]));
    float furthest = 0;
    for (int turn = 0; turn < 16; turn++) {
        for (int i = 0; i < 3; i++)
            walk_about(clients[i], turn * (i + 1) + i);
        party_step(party, 30);
        vec3s now = member_position(party->server, member_actor(clients[0]));
        furthest = fmaxf(furthest, glms_vec3_distance(start, now));
    }
    ck_assert_float_gt(furthest, 1);
    for (int i = 0; i < 3; i++)
        walk_about(clients[i], -2);
    party_step(party, 300);
    for (int i = 0; i < 3; i++) {
        party_check_agreement(party, clients[i], 0.05F);
        ck_assert_uint_gt(relay_counts(clients[i]->relay).lost, 100);
        ck_assert_uint_gt(relay_counts(clients[i]->relay).overtaken, 20);
        /* Only the welcome is too large for the buffers. */
        ck_assert_uint_le(sk_transport_heap_uses(sk_network_transport(clients[i]->world)), 2);
    }
    party_close(party);
}

TEST(a_client_moves_at_once_and_as_it_would_alone)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){.weather = {.delay = 0.1}});
    Member *alone = party_add(party, FLOOR SPAWN);
    party_step(party, 30);
    const char *actor = member_actor(client);
    member_hold(client, "forward", 1);
    member_hold(alone, "forward", 1);
    party_step(party, 5);
    ck_assert_float_gt(member_position(client, actor).y, 0.03F);
    ck_assert_float_lt(member_position(party->server, actor).y, 0.001F);
    for (int step = 0; step < 150; step++) {
        member_hold(client, "jump", step == 40);
        member_hold(alone, "jump", step == 40);
        party_step(party, 1);
        vec3s wanted = member_position(alone, "DEFAULT_PLAYER");
        ck_assert_near(member_position(client, actor), wanted.x, wanted.y, wanted.z, 0.01F);
    }
    party_close(party);
}

TEST(the_server_overrules_a_prediction)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){.weather = {.delay = 0.05}});
    member_run(party->server, "skPlace(skPeerActor(1), 30, 5, 0)");
    party_step(party, 20);
    ck_assert_near(member_position(client, member_actor(client)), 30, 5, 0, 0.03F);
    member_run(client, "skPlace(skPlayer(), 0, 0, 0)");
    party_step(party, 20);
    ck_assert_near(member_position(client, member_actor(client)), 30, 5, 0, 0.03F);
    ck_assert_near(member_position(party->server, member_actor(client)), 30, 5, 0, 0.03F);
    party_close(party);
}

TEST(others_move_smoothly_although_snapshots_are_lost)
{
    Party *party = party_serve(FLOOR SPAWN GUARD);
    Member *client = party_join(party, (Joining){.weather = STORM});
    member_run(party->server, "skDecide(GUARD, 0, 1)");
    party_step(party, 60);
    float pace =
        sk_actor_figure(party->server->world, member_id(party->server, "GUARD")).velocity.y;
    ck_assert_float_gt(pace, 1);
    for (int step = 0; step < 240; step++) {
        float before = member_position(client, "GUARD").y;
        party_step(party, 1);
        ck_assert_float_eq_tol((member_position(client, "GUARD").y - before) * 60, pace, pace / 2);
    }
    party_close(party);
}

TEST(a_rider_stays_on_its_lift)
{
    test_write("lift.lua", "function onStep() skMove(self, 0, 0, math.max(skTime() - 2, 0)) end");
    Party *party = party_serve("make('actor', 'LIFT', {is_static = true, script = 'lift.lua'})"
                               "make('shape', 'DECK', {parent = LIFT, scale = {3, 3, 0.5}})"
                               "make('spawn', 'START', {position = {0, 0, 0.5}})");
    Member *client = party_join(party, (Joining){.weather = {.delay = 0.1}});
    party_step(party, 120);
    for (int step = 0; step < 60; step++) {
        party_step(party, 1);
        float deck = member_position(client, "LIFT").z + 0.5F;
        ck_assert_float_eq_tol(member_position(client, member_actor(client)).z, deck, 0.03F);
    }
    ck_assert_float_gt(member_position(client, "LIFT").z, 1.5F);
    party_close(party);
}

/* The same changes, seen as they happen and by one who comes afterwards. */
TEST_EACH(a_client_gets_all_that_the_game_has_done, 2)
{
    test_write("prefabs/flag.lua", "M = skGen('material') skBind('material', M)\n"
                                   "F = skGen('shape') skBind('shape', F)\n"
                                   "skParameter('shape', 'name', 'Flag')\n"
                                   "skParameter('shape', 'material', M)\n");
    const char *scene = FLOOR SPAWN GUARD CRATE("CRATE", "{4, 2, 3}")
        CRATE("DOOMED",
              "{-4, 2, 1}") "make('light', 'LAMP', {}) make('shape', 'HAT', {parent = DOOMED, "
                            "visible = false})"
                            "make('actor', 'CAR', {AI_index = 'vehicle', position = {20, 0, 0.5}})"
                            "make('shape', 'HULL', {parent = CAR, scale = {1, 2, 0.5}})"
                            "make('actor', 'DRIVER', {AI_index = 'humanoid', controller = 'none', "
                            "position = {18, 0, 0}})";
    Party *party = party_serve(scene);
    Joining joining = {.scene = scene, .weather = STORM};
    Member *client = _i == 0 ? party_join(party, joining) : NULL;
    party_step(party, 5);
    ck_assert_str_eq(member_run(party->server,
                                "skSpawn('prefabs/flag.lua', 1, 9, 0) skReparent(HAT, LAMP) "
                                "skDelete(DOOMED) skParameter(LAMP, 'color', 1, 0, 0.5) "
                                "skDamage(GUARD, 1000) skDamage(DRIVER, 12.5) skUse(DRIVER, CAR) "
                                "skDelete(skSpawn(CRATE, 0, 0, 50))"),
                     "");
    party_step(party, 240);
    client = client ? client : party_join(party, joining);
    party_check_agreement(party, client, 0.01F);
    ck_assert_str_eq(member_run(client, "print(DOOMED, skGet(HAT, 'parent') == LAMP, "
                                        "skGet(LAMP, 'color'))"
                                        "print(skIsDead(GUARD), skHealth(DRIVER), "
                                        "skDriver(CAR) == DRIVER, skGet(DRIVER, 'visible'))"
                                        "print(skExists(skGet(skFind('Flag'), 'material')))"),
                     "nil\ttrue\t1.0\t0.0\t0.5\ntrue\t87.5\ttrue\tfalse\ntrue\n");
    /* Its camera is its own. */
    ck_assert_uint_eq(sk_scene_object_count(sk_world_scene(client->world)),
                      sk_scene_object_count(sk_world_scene(party->server->world)) + 1);

    member_run(party->server, "skRevive(GUARD) skLeaveVehicle(DRIVER)");
    party_step(party, 120);
    ck_assert_str_eq(member_run(client, "skHealth(GUARD), skDriver(CAR), skGet(DRIVER, 'visible')"),
                     "100.0\tnil\ttrue\n");
    party_check_agreement(party, client, 0.01F);
    party_close(party);
}

TEST_EACH(clips_and_curves_are_where_the_server_has_them, 2)
{
    test_write_rig("rig.gltf", (Rig){.slide = 2});
    Party *party = party_serve(
        "make('actor', 'DOOR', {is_static = true}) make('light', 'SUN', {})"
        "make('clip', 'OPEN', {name = 'Open', ['end'] = 'hold'})"
        "function line(key, values, seconds) make('curve', key, values)"
        " skParameter('curve', 'key', 0, 0) skParameter('curve', 'key', seconds, seconds) end "
        "line('SLIDE', {clip = OPEN, drives = {DOOR, 'position', 1}}, 1)"
        "line('RISE', {drives = {SUN, 'position', 3}}, 100)"
        "make('actor', 'ARM', {is_static = true})"
        "make('mesh', 'RIG', {parent = ARM, file = 'rig.gltf'})"
        "make('light', 'TORCH', {parent = RIG, bone = 'Hand'})");
    Member *client = _i == 0 ? party_join(party, (Joining){0}) : NULL;
    ck_assert_str_eq(
        member_run(party->server, "skPlayClip(nil, 'Open') skPlayClip(ARM, 'Slide', 'hold')"), "");
    party_step(party, 300);
    if (!client) {
        client = party_call(party, (Joining){0});
        party_await(party, client);
        party_step(party, 20);
    }
    ck_assert_near(member_position(client, "DOOR"), 1, 0, 0, 0.001F);
    ck_assert_near(member_position(client, "TORCH"), 2, 0, 0, 0.01F);
    float behind = member_position(party->server, "SUN").z - member_position(client, "SUN").z;
    ck_assert_float_gt(member_position(client, "SUN").z, 0.1F);
    ck_assert_float_eq_tol(behind, 0.08F, 0.08F);
    party_close(party);
}

TEST(a_burst_is_seen_by_clients)
{
    Party *party = party_serve("make('emitter', 'SPARKS', {emitting_rate = 0, lifetime = 10})");
    Member *client = party_join(party, (Joining){0});
    ck_assert_str_eq(member_run(party->server, "skBurst(SPARKS, 7) skBurstAt(SPARKS, 5, 1, 2, 3)"),
                     "");
    party_step(party, 20);
    ck_assert_uint_eq(sk_world_particle_count(client->world, member_id(client, "SPARKS")), 12);
    party_close(party);
}

TEST(clients_follow_a_change_of_scene_and_get_new_actors)
{
    test_write("levels/cave.lua", "ROCK = skGen('shape') skBind('shape', ROCK)\n"
                                  "skParameter('shape', 'position', 70, 0, -1)\n"
                                  "P = skGen('spawn') skBind('spawn', P)\n"
                                  "skParameter('spawn', 'position', 70, 0, 0)\n");
    Party *party = party_serve(FLOOR SPAWN CRATE("CRATE", "{4, 2, 3}"));
    Member *early = party_join(party, (Joining){.weather = STORM});
    member_run(party->server, "skChangeScene('levels/cave.lua')");
    party_step(party, 180);
    ck_assert(sk_id_is_none(member_id(early, "FLOOR")));
    ck_assert_near(member_position(early, member_actor(early)), 70, 0, 0, 0.05F);
    Member *late = party_join(party, (Joining){.scene = FLOOR});
    ck_assert_str_eq(sk_scene_file(sk_world_scene(late->world)), test_path("levels/cave.lua"));
    ck_assert(sk_id_is_none(member_id(late, "FLOOR")));
    ck_assert_near(member_position(late, member_actor(early)), 70, 0, 0, 0.05F);
    party_close(party);
}

TEST(what_moves_far_away_costs_nothing_until_it_is_near)
{
    Party *party = party_serve(
        FLOOR
        "make('actor', 'HERO', {AI_index = 'player', network_range = 30, wake_range = 0})"
        "for i = 1, 40 do make('actor', 'W' .. i, {AI_index = 'humanoid', controller = 'none',"
        " position = {200 + i, 0, 0}}) end");
    Member *client = party_join(party, (Joining){0});
    size_t costs[3];
    const char *const entries[] = {"", "for i = 1, 40 do skDecide(_G['W' .. i], 0, 1) end",
                                   "skPlace(HERO, 220, 10, 0)"};
    for (int i = 0; i < 3; i++) {
        ck_assert_str_eq(member_run(party->server, entries[i]), "");
        party_step(party, 30);
        size_t before = relay_counts(client->relay).bytes_to_client;
        party_step(party, 120);
        costs[i] = relay_counts(client->relay).bytes_to_client - before;
    }
    ck_assert_uint_lt(costs[1], costs[0] + 200);
    /* Each of 60 snapshots has the 40, as deltas of a few bytes. */
    ck_assert_uint_gt(costs[2], costs[0] + 60 * 40 * 3);
    ck_assert_uint_lt(costs[2], costs[0] + 60 * 40 * 7);
    party_check_agreement(party, client, 0.6F);
    party_close(party);
}

TEST(a_client_drives_a_car)
{
    Party *party = party_serve(
        FLOOR SPAWN
        "make('actor', 'CAR', {AI_index = 'vehicle', mass = 1200, position = {0, 4, 0}})"
        "make('vehicle', 'HANDLING', {parent = CAR})"
        "make('shape', 'HULL', {parent = CAR, position = {0, 0, 0.7}, scale = {0.9, 2, 0.3}})"
        "for i = 0, 3 do make('wheel', 'W' .. i, {parent = CAR,"
        " position = {i % 2 * 1.8 - 0.9, i // 2 * 3 - 1.5, 0.35}}) end");
    Member *client = party_join(party, (Joining){.weather = {.delay = 0.05}});
    member_run(party->server, "skUse(skPeerActor(1), CAR)");
    party_step(party, 30);
    ck_assert(!sk_id_is_none(sk_actor_vehicle(client->world, sk_player_actor(client->world))));
    member_hold(client, "forward", 1);
    party_step(party, 180);
    member_hold(client, "forward", 0);
    ck_assert_float_gt(member_position(client, member_actor(client)).y, 8);
    member_hold(client, "use", 1);
    party_step(party, 420);
    ck_assert(sk_id_is_none(sk_actor_vehicle(client->world, sk_player_actor(client->world))));
    party_check_agreement(party, client, 0.05F);
    party_close(party);
}
