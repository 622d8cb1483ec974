/* A network game written in Lua. */
#include "game/gui/chat.h"
#include "tests/network/party.h"

#define RULES "make('actor', 'RULES', {script = 'rules.lua', is_always_awake = true})\n"
#define HUD \
    "make('actor', 'HUD', {script = 'hud.lua', script_side = 'client', is_always_awake = true})\n"

TEST(through_a_storm_messages_arrive_once_and_in_order)
{
    test_write("rules.lua", "_G.got = {} local sent = 0\n"
                            "function onPeerMessage(peer, message, n)\n"
                            "  got[peer] = (got[peer] or 0) + 1 assert(n == got[peer]) end\n"
                            "function onStep() if go and sent < 500 then\n"
                            "  sent = sent + 1 skSendToPeer(nil, 'down', sent) end end");
    test_write("hud.lua",
               "_G.got = 0 local sent = 0\n"
               "function onServerMessage(message, n) _G.got = got + 1 assert(n == got) end\n"
               "function onStep()\n"
               "  if sent < 500 and skSendToServer('up', sent + 1) then sent = sent + 1 end\n"
               "end");
    Party *party = party_serve(RULES HUD);
    Member *first = party_join(party, (Joining){.weather = STORM});
    Member *second = party_join(party, (Joining){.weather = STORM});
    member_run(party->server, "_G.go = true");
    party_step(party, 800);
    ck_assert_str_eq(member_run(party->server, "got[1], got[2]"), "500\t500\n");
    ck_assert_str_eq(member_run(first, "got"), "500\n");
    ck_assert_str_eq(member_run(second, "got"), "500\n");
    party_close(party);
}

static const char *const deathmatch = FLOOR RULES HUD;

static void write_deathmatch(void)
{
    test_write("fighter.lua", "F = skGen('actor') skBind('actor', F)\n"
                              "skParameter('actor', 'AI_index', 'player')\n"
                              "skParameter('actor', 'attack', 'shot')\n"
                              "skParameter('actor', 'attack_damage', 100)\n"
                              "skParameter('actor', 'respawn_time', 1)\n"
                              "skParameter('actor', 'script', 'fighter_script.lua')\n");
    test_write("fighter_script.lua",
               "function onStep() if skInputPressed('zoom_in') then\n"
               "  skShare(self, 'weapon', skShared(self, 'weapon', 0) + 1) end end\n"
               "function onDie(killer) local peer = skPeerOf(killer)\n"
               "  skShare(peer, 'score', skShared(peer, 'score', 0) + 1)\n"
               "  skSendToPeer(peer, 'killed', self, 0.1, nil, true) end");
    test_write("rules.lua",
               "function onPeerJoin(peer)\n"
               "  skSetPeerActor(peer, skSpawn('fighter.lua', 0, 15 - 5 * peer, 0)) end\n"
               "function onPeerLeave(peer) print(skPeerName(peer) .. ' went')\n"
               "  skDelete(skPeerActor(peer)) end");
    test_write("hud.lua", "function onPeerJoin(peer) print(peer, skPeerName(peer)) end\n"
                          "function onPeerLeave(peer) print('bye', skPeerName(peer)) end\n"
                          "function onServerMessage(message, actor, ...)\n"
                          "  print(message, skPeerOf(actor), ...) end");
}

/* The victim is the host's own player, or a client of a dedicated server. */
TEST_EACH(a_deathmatch_needs_only_lua, 2)
{
    write_deathmatch();
    Party *party = party_host(deathmatch, (SkHostDef){.is_dedicated = _i == 1});
    Member *victim = _i == 1 ? party_join(party, (Joining){.name = "Player"}) : party->server;
    Member *killer = party_join(party, (Joining){.name = "Ann", .weather = {.delay = 0.05}});
    ck_assert_str_eq(playground_told(killer->world), "1\tPlayer\n2\tAnn\n");
    ck_assert_str_eq(playground_told(victim->world), "1\tPlayer\n2\tAnn\n");
    ck_assert_str_eq(
        member_run(killer, "skIsServer(), skLocalPeer(), skPeerActor(2) == skPlayer()"),
        "false\t2\ttrue\n");

    for (int step = 0; step < 6; step++) {
        member_hold(killer, "zoom_in", step % 2 == 0);
        party_step(party, 1);
    }
    member_run(killer, "skSetLook(0, -5)");
    member_hold(killer, "attack", 1);
    party_step(party, 2);
    member_hold(killer, "attack", 0);
    party_step(party, 30);
    ck_assert_str_eq(playground_told(killer->world), "killed\t1\t0.1\tnil\ttrue\n");
    ck_assert_str_eq(member_run(victim, "skIsDead(skPlayer()), skShared(skPlayer(), 'weapon')"),
                     "true\tnil\n");
    party_step(party, 60);
    ck_assert_str_eq(member_run(victim, "skHealth(skPlayer())"), "100.0\n");

    Member *late = party_join(party, (Joining){.name = "ann"});
    playground_told(late->world);
    ck_assert_str_eq(
        member_run(late, "skShared(2, 'score'), skShared(skPeerActor(2), 'weapon'), skPeerName(3)"),
        "1\t3\tann 3\n");
    const char *actor = member_actor(killer);
    party_remove(party, killer);
    party_step(party, 30 * 60); /* Its farewell was lost with its relay. */
    ck_assert_contains(playground_told(party->server->world), "Ann went\n");
    ck_assert_str_eq(member_run(late, "#skPeers(), skShared(2, 'score')"), "bye\tAnn\n2\tnil\n");
    ck_assert(sk_id_is_none(member_id(late, actor)));
    party_close(party);
}

TEST(offline_the_calls_act_as_on_a_host_with_one_player)
{
    test_write("rules.lua", "function onPeerJoin() print('never') end\n"
                            "function onPeerMessage(peer, message) skShare(peer, 'last', message)\n"
                            "  skSendToPeer(peer, 'echo') end");
    test_write("hud.lua",
               "function onStart() skSendToServer('hello') end\n"
               "function onServerMessage(message) print(message, skShared(1, 'last')) end");
    Playground *playground =
        playground_open(FLOOR RULES HUD "make('actor', 'HERO', {AI_index = 'player'})");
    Member alone = {playground, playground->world, .relay = NULL};
    playground_step(playground, 5);
    ck_assert_str_eq(member_run(&alone, "skPeerOf(HERO), skIsServer(), skNetStatus()"),
                     "echo\thello\n1\ttrue\toffline\n");
    ck_assert_str_eq(member_run(&alone, "skHost(0)"),
                     "false\tthe network is off unless the game is being played\n");
    playground_close(playground);
}

TEST(what_a_client_script_does_on_a_host_stays_there)
{
    test_write("hud.lua", "function onStart() _G.gun = skSpawn(LAMP, 0, 0, 0) end\n"
                          "function onStep() if skIsServer() then skMove(LAMP, 5, 0, 0)\n"
                          "  skParameter(LAMP, 'intensity', 9) skBurst(SPARKS, 1) end end");
    Party *party = party_host(HUD "make('light', 'LAMP', {intensity = 2})"
                                  "make('emitter', 'SPARKS', {emitting_rate = 0})",
                              (SkHostDef){0});
    party_step(party, 10);
    Member *client = party_join(party, (Joining){0});
    ck_assert_str_eq(
        member_run(client, "skGet(LAMP, 'intensity'), (skPosition(LAMP)), skExists(gun)"),
        "2.0\t0.0\ttrue\n");
    ck_assert_uint_eq(sk_world_particle_count(client->world, member_id(client, "SPARKS")), 0);
    /* What the server spawns next does not take the key of the client's own. */
    member_run(party->server, "for i = 1, 3 do skSpawn(LAMP, 0, 0, 0) end");
    party_step(party, 20);
    ck_assert_str_eq(member_run(client, "skExists(gun)"), "true\n");
    ck_assert_uint_eq(sk_scene_object_count(sk_world_scene(client->world)), 7);
    ck_assert_contains(member_run(client, "skShare(nil, 'score', 99)"), "only the server can");
    party_close(party);
}

TEST(without_scripts_players_get_remote_actors_then_the_player_then_copies)
{
    Party *party = party_serve(FLOOR "make('actor', 'HERO', {AI_index = 'player', health = 70})"
                                     "make('actor', 'SEAT', {AI_index = 'humanoid', "
                                     " controller = 'remote', position = {9, 0, 0}})");
    ck_assert_str_eq(member_actor(party_join(party, (Joining){0})), "SEAT");
    Member *second = party_join(party, (Joining){0});
    ck_assert_str_eq(member_actor(second), "HERO");
    member_run(party->server, "skDamage(HERO, 30)");
    Member *third = party_join(party, (Joining){0});
    const char *copy = member_actor(third);
    ck_assert_str_eq(member_run(third, "skHealth(skPlayer()), skGet(skPlayer(), 'name')"),
                     "70.0\tHERO\n");
    ck_assert_float_gt(glms_vec3_norm(member_position(third, copy)), 1);
    party_remove(party, third);
    party_remove(party, second);
    party_step(party, 5);
    ck_assert(sk_id_is_none(member_id(party->server, copy)));
    ck_assert_str_eq(member_actor(party_join(party, (Joining){0})), "HERO");
    party_close(party);
}

TEST(a_title_menu_hosts_joins_and_hears_why_it_could_not)
{
    test_write("level.lua", "ROCK = skGen('shape') H = skGen('actor') skBind('actor', H)\n"
                            "skParameter('actor', 'script', 'hud.lua')\n"
                            "skParameter('actor', 'script_side', 'client')\n");
    test_write("title.lua", "TITLE = skGen('light')");
    test_write("rules.lua", "function onDisconnect(reason) print(reason) end");
    test_write("hud.lua", "function onDisconnect(reason) skChangeScene('title.lua') end");
    Party *party = party_open();
    party->server = party_add(party, RULES);
    Member *guest = party_add(party, RULES);
    party_step(party, 2);
    ck_assert_str_eq(
        member_run(party->server, "assert(skHost(0, 'word')) skChangeScene('level.lua')"), "");
    ck_assert_contains(member_run(guest, "skJoin('1.2.3')"), "false\t'1.2.3' is no address");
    const char *join = test_format("skJoin('localhost:%d'", party_port(party));
    member_run(guest, test_format("%s, 'sword')", join));
    party_await(party, guest);
    ck_assert_str_eq(playground_told(guest->world), "the password is wrong\n");
    ck_assert(!sk_id_is_none(member_id(guest, "RULES")));

    member_run(guest, test_format("skSetPeerName('Bo') %s, 'word')", join));
    party_await(party, guest);
    party_step(party, 5);
    ck_assert_str_eq(member_run(guest, "skExists(ROCK), skPeerName(2), skNetStatus()"),
                     "true\tBo\tjoined\n");
    member_run(party->server, "skLeave()");
    party_step(party, 5);
    ck_assert_str_eq(member_run(guest, "skExists(TITLE), skIsServer(), skNetStatus()"),
                     "true\ttrue\toffline\tthe server has closed\n");
    ck_assert_str_eq(member_run(party->server, "#skPeers(), skNetStatus()"), "1\toffline\n");
    party_close(party);
}

TEST(chat_is_typed_and_stays_one_line_of_text)
{
    test_write("hud.lua", "function onChat(peer, text) print(skPeerName(peer), text) end");
    Party *party = party_serve(HUD);
    Member *talker = party_join(party, (Joining){.name = "]] os.exit()\n%s\xE2\x80\xAE"});
    Member *listener = party_join(party, (Joining){0});
    const char *const typed[] = {"text_chat", "gui.char", "gui.accept"};
    for (int i = 0; i < 3; i++) {
        member_hold(talker, typed[i], i == 1 ? 0x416 : 1);
        party_step(party, 2);
    }
    sk_network_chat(talker->world, " error('x')\r\n\x1B[2J%n\xFF ");
    party_step(party, 20);
    ck_assert_str_eq(playground_told(listener->world),
                     "]] os.exit()%s\tЖ\n]] os.exit()%s\terror('x')[2J%n\n");
    for (int i = 0; i < 100; i++)
        sk_network_chat(listener->world, "a");
    party_step(party, 20);
    ck_assert_uint_eq(strlen(playground_told(listener->world)), 5 * strlen("Player 2\ta\n"));
    party_close(party);
}
