/* Joining, being refused, and losing the server. */
#include "tests/network/party.h"

static void check_refusal(Party *party, Member *client, const char *reason)
{
    ck_assert_double_lt(party_await(party, client), 5);
    ck_assert_int_eq(sk_network_status(client->world), SK_NET_OFFLINE);
    ck_assert_contains(sk_network_reason(client->world), reason);
}

TEST_EACH(each_refusal_has_its_own_message_within_5_seconds, 2)
{
    Weather weather = _i ? (Weather){.delay = 0.1, .jitter = 0.03} : (Weather){0};
    Party *party = party_host("", (SkHostDef){.password = "öpen", .max_players = 2});
    check_refusal(party, party_call(party, (Joining){.weather = weather}), "password is wrong");
    check_refusal(party, party_call(party, (Joining){.password = "öpe", .weather = weather}),
                  "password is wrong");
    party_join(party, (Joining){.password = "öpen", .weather = weather});
    check_refusal(party, party_call(party, (Joining){.password = "öpen", .weather = weather}),
                  "server is full");
    check_refusal(party, party_call(party, (Joining){.weather.loss = 1}),
                  "no server answers at 127.0.0.1:");
    party_close(party);
}

TEST(guessing_the_password_is_slowed_down)
{
    Party *party = party_host("", (SkHostDef){.password = "secret"});
    for (int i = 0; i < 5; i++)
        check_refusal(party, party_call(party, (Joining){.password = "no"}), "password is wrong");
    check_refusal(party, party_call(party, (Joining){.password = "secret"}), "too many attempts");
    party_step(party, 180);
    party_join(party, (Joining){.password = "secret"});
    party_close(party);
}

TEST(a_port_that_is_taken_is_refused)
{
    Party *party = party_serve("");
    SkError err;
    ck_assert(!sk_network_host(party_add(party, "")->world, &(SkHostDef){.port = party_port(party)},
                               &err));
    ck_assert_contains(err.message,
                       test_format("cannot listen on 127.0.0.1:%d", party_port(party)));
    party_close(party);
}

TEST(a_kicked_player_hears_why_and_stays_out)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){.weather = STORM});
    ck_assert_str_eq(member_run(party->server, "skKick(1, 'no\\ncamping'), skKick(7)"),
                     "true\tfalse\n");
    party_step(party, 300);
    ck_assert_str_eq(sk_network_reason(client->world),
                     "you were kicked from the server: nocamping");
    ck_assert_str_eq(member_run(party->server, "#skPeers()"), "0\n");
    party_close(party);
}

TEST(a_client_that_was_cut_off_comes_back_as_the_same_player)
{
    Party *party = party_serve(FLOOR SPAWN "make('light', 'LAMP', {})");
    Member *client = party_join(party, (Joining){0});
    const char *actor = member_actor(client);
    member_run(party->server, "skShare(1, 'score', 4)");
    member_hold(client, "forward", 1);
    party_step(party, 30);
    relay_set_weather(client->relay, (Weather){.loss = 1});
    party_step(party, 12 * 60);
    member_hold(client, "forward", 0);
    ck_assert_int_eq(sk_network_status(client->world), SK_NET_CONNECTING);
    ck_assert_float_lt(member_position(party->server, actor).y, 4); /* It did not walk on. */
    member_run(party->server, "skDelete(LAMP)");

    relay_set_weather(client->relay, (Weather){0});
    party_await(party, client);
    party_step(party, 60);
    ck_assert_str_eq(member_actor(client), actor);
    ck_assert_str_eq(member_run(client, "skLocalPeer(), skShared(1, 'score'), LAMP"),
                     "1\t4\tnil\n");
    party_check_agreement(party, client, 0.01F);
    party_close(party);
}

TEST(both_sides_give_up_after_a_long_silence)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){0});
    relay_set_weather(client->relay, (Weather){.loss = 1});
    party_step(party, 27 * 60);
    ck_assert_str_eq(member_run(party->server, "#skPeers()"), "1\n");
    party_step(party, 6 * 60);
    ck_assert_str_eq(member_run(party->server, "#skPeers()"), "0\n");
    ck_assert_str_eq(sk_network_reason(client->world), "the connection to the server was lost");
    party_close(party);
}

TEST(a_reset_takes_a_client_back_to_its_own_scene)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){.scene = "make('light', 'OWN', {})"});
    sk_world_reset(client->world);
    party_step(party, 5);
    ck_assert_str_eq(member_run(client, "skExists(OWN), FLOOR, skNetStatus()"),
                     "true\tnil\toffline\n");
    ck_assert_str_eq(member_run(party->server, "#skPeers()"), "0\n");
    party_close(party);
}

TEST(an_authors_edits_reach_the_clients)
{
    Party *party = party_host(FLOOR SPAWN, (SkHostDef){0});
    Member *client = party_join(party, (Joining){0});
    playground_edit(
        party->server->playground,
        "make('light', 'LAMP', {intensity = 3}) set('shape', FLOOR, {position = {1, 0, -1}})");
    party_step(party, 30);
    ck_assert_str_eq(member_run(client, "skGet(LAMP, 'intensity'), (skPosition(FLOOR))"),
                     "3.0\t1.0\n");
    party_close(party);
}
