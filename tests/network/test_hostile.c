/* Packets that no honest program sends, from a socket of the test's own. */
#include "game/network/fields.h"
#include "scene/targets/mesh.h"
#include "tests/network/party.h"

#define GREETING (SK_PROTOCOL_ID | SK_PROTOCOL_VERSION)
#define SAME ((SkIdMap){0})

/* One end of a link, with no game behind it. */
typedef struct Impostor {
    Party *party;
    SkTransport *transport;
    SkText packet;
    bool is_connected, is_dismissed;
    uint32_t farewell;
} Impostor;

static void run(Impostor *impostor, int steps)
{
    for (; steps > 0; steps--) {
        sk_transport_flush(impostor->transport);
        party_step(impostor->party, 1);
        for (SkNetEvent event; sk_transport_poll(impostor->transport, &event);) {
            impostor->is_connected |= event.kind == SK_NET_CONNECTED;
            impostor->is_dismissed |= event.kind == SK_NET_DISCONNECTED;
            impostor->farewell =
                event.kind == SK_NET_DISCONNECTED ? event.code : impostor->farewell;
        }
    }
}

static Impostor open_impostor(Party *party)
{
    SkTransportDef def = {{{127, 0, 0, 1}, 0}, 1, 1 << 20, party->clock};
    return (Impostor){.party = party, .transport = sk_transport_create(&def, NULL)};
}

static void close_impostor(Impostor *impostor)
{
    sk_transport_destroy(impostor->transport, SK_FAREWELL_LEFT);
    sk_text_release(&impostor->packet);
    party_close(impostor->party);
}

static SkText *begin(Impostor *impostor, int kind)
{
    sk_text_truncate(&impostor->packet, 0);
    sk_put_u8(&impostor->packet, (uint8_t)kind);
    return &impostor->packet;
}

static void send_on(Impostor *impostor, SkNetChannel channel)
{
    sk_transport_send(impostor->transport, 0, channel, impostor->packet.data,
                      impostor->packet.length);
}

/* Against a server. */

static Impostor call_server(Party *party, uint32_t greeting)
{
    Impostor impostor = open_impostor(party);
    sk_transport_connect(impostor.transport,
                         (SkNetAddress){{127, 0, 0, 1}, (uint16_t)party_port(party)}, greeting);
    run(&impostor, 5);
    return impostor;
}

static void say_hello(Impostor *impostor, uint64_t build, uint64_t game)
{
    SkText *out = begin(impostor, SK_PACKET_HELLO);
    sk_put_u64(out, build);
    sk_put_u64(out, game);
    sk_put_u64(out, 0);
    sk_put_text(out, "Eve");
    sk_put_text(out, "");
    send_on(impostor, SK_CHANNEL_CONTROL);
    run(impostor, 10);
}

static Impostor sit_down(Party *party)
{
    Impostor impostor = call_server(party, GREETING);
    say_hello(&impostor, sk_protocol_build(), sk_protocol_game(party->server->world));
    ck_assert(!impostor.is_dismissed);
    return impostor;
}

TEST_EACH(another_version_or_game_is_told_so, 3)
{
    Party *party = party_serve("");
    Impostor impostor = call_server(party, GREETING + (_i == 0));
    say_hello(&impostor, sk_protocol_build() + (_i == 1),
              sk_protocol_game(party->server->world) + (_i == 2));
    ck_assert_uint_eq(impostor.farewell, _i == 2 ? SK_FAREWELL_GAME : SK_FAREWELL_VERSION);
    ck_assert_str_eq(member_run(party->server, "#skPeers()"), "0\n");
    close_impostor(&impostor);
}

TEST_EACH(a_foreign_or_silent_caller_is_dropped, 2)
{
    Impostor impostor = call_server(party_serve(""), _i ? GREETING : 0x12345601);
    ck_assert(impostor.is_dismissed == !_i);
    run(&impostor, 5 * 60);
    ck_assert(impostor.is_dismissed);
    close_impostor(&impostor);
}

TEST(stray_datagrams_do_not_disturb_a_game)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *client = party_join(party, (Joining){0});
    member_hold(client, "forward", 1);
    char *bytes = test_buffer(9000);
    for (size_t i = 0; i < 200; i++) {
        memset(bytes, (int)(i * 37), 9000);
        relay_inject(client->relay, bytes, i * i % 9000);
        party_step(party, 1);
    }
    ck_assert_int_eq(sk_network_status(client->world), SK_NET_JOINED);
    ck_assert_float_gt(member_position(party->server, member_actor(client)).y, 5);
    party_close(party);
}

TEST(sending_inputs_faster_or_larger_moves_no_faster_and_no_one_else)
{
    Party *party = party_serve(FLOOR SPAWN);
    Member *honest = party_join(party, (Joining){0});
    Impostor impostor = sit_down(party);
    vec3s start = member_position(party->server, "DEFAULT_PLAYER_2");
    for (uint32_t step = 1; step <= 120; step++) {
        SkText *out = begin(&impostor, SK_PACKET_INPUT);
        sk_put_count(out, 0);
        sk_put_u32(out, UINT32_MAX);
        sk_put_count(out, step * SK_INPUTS_PER_PACKET);
        sk_put_count(out, SK_INPUTS_PER_PACKET);
        for (int i = 0; i < SK_INPUTS_PER_PACKET; i++)
            sk_put_input(out,
                         &(SkPeerInput){.decision = {{{1, 1, 1}}, .yaw = 360000, .pitch = 1e6F}});
        send_on(&impostor, SK_CHANNEL_UNRELIABLE);
        run(&impostor, 1);
    }
    const SkActor *actor =
        sk_scene_data(sk_world_scene(party->server->world),
                      member_id(party->server, "DEFAULT_PLAYER_2"), &sk_actor_target);
    float gone = glms_vec3_distance(start, member_position(party->server, "DEFAULT_PLAYER_2"));
    ck_assert_float_gt(gone, actor->walker.walk_speed);
    ck_assert_float_lt(gone, 2 * actor->walker.walk_speed);
    ck_assert_near(member_position(party->server, member_actor(honest)), 0, 0, 0, 0.02F);
    close_impostor(&impostor);
}

TEST_EACH(malformed_packets_reach_no_script_and_end_the_link, 8)
{
    static const struct {
        SkPacketKind kind;
        SkNetChannel channel;
        const char *bytes;
        size_t length;
    } packets[] = {
        {SK_PACKET_KIND_COUNT, SK_CHANNEL_CONTROL, "", 0},
        {SK_PACKET_BATCH, SK_CHANNEL_WORLD, "\0\0\0\0\3\1\1", 7}, /* Only a server deletes. */
        {SK_PACKET_CHAT, SK_CHANNEL_CONTROL, "no end", 6},        //
        {SK_PACKET_CHAT, SK_CHANNEL_UNRELIABLE, "a", 2},          //
        {SK_PACKET_MESSAGE, SK_CHANNEL_CONTROL, "\1\3\xFF", 4},   /* No UTF-8. */
        {SK_PACKET_MESSAGE, SK_CHANNEL_CONTROL, "\2\3a\0\5\0\0\xC0\x7F", 9}, /* Not a number. */
        {SK_PACKET_INPUT, SK_CHANNEL_UNRELIABLE, "\0\0\0\0\0\1\x7F", 7},     /* Too many. */
        {SK_PACKET_VOICE, SK_CHANNEL_UNRELIABLE, "\0", 1},
    };
    test_write("rules.lua", "function onPeerMessage() print('heard') end onChat = onPeerMessage");
    Party *party = party_serve("make('actor', 'RULES', {script = 'rules.lua'})");
    Impostor impostor = sit_down(party);
    for (int i = 0; i < 15; i++) {
        sk_text_add_bytes(begin(&impostor, packets[_i].kind), packets[_i].bytes,
                          packets[_i].length);
        send_on(&impostor, packets[_i].channel);
        run(&impostor, 30); /* What comes too often is dropped unread. */
    }
    ck_assert_uint_eq(impostor.farewell, SK_FAREWELL_ABUSE);
    ck_assert_str_eq(member_run(party->server, "#skPeers(), skExists(RULES)"), "0\ttrue\n");
    close_impostor(&impostor);
}

TEST_EACH(a_flood_or_an_oversized_message_cannot_stop_a_script, 2)
{
    test_write("rules.lua", "_G.heard = 0 function onPeerMessage() _G.heard = heard + 1\n"
                            "  for i = 1, 20000 do end end");
    Party *party = party_serve("make('actor', 'RULES', {script = 'rules.lua'})");
    Impostor impostor = sit_down(party);
    size_t length = _i ? 5000 : 1000;
    SkTuple message = {{{SK_CELL_TEXT, .text = memset(test_buffer(length), 'a', length)}}, 1};
    sk_put_tuple(begin(&impostor, SK_PACKET_MESSAGE), &message, SAME);
    for (int i = 0; i < 1000; i++)
        send_on(&impostor, SK_CHANNEL_CONTROL);
    run(&impostor, 120);
    ck_assert_uint_eq(impostor.farewell, _i ? 0 : SK_FAREWELL_ABUSE);
    ck_assert_str_eq(member_run(party->server, "heard > 0"), _i ? "false\n" : "true\n");
    close_impostor(&impostor);
}

/* Against a client. */

static Impostor lure(Member **client, const char *scene)
{
    Party *party = party_open();
    Impostor impostor = open_impostor(party);
    *client = party_add(party, scene);
    SkJoinDef def = {test_format("127.0.0.1:%d", sk_transport_address(impostor.transport).port),
                     .stand_ins = party->clock};
    ck_assert(sk_network_join((*client)->world, &def, NULL));
    run(&impostor, 5);
    ck_assert(impostor.is_connected);
    return impostor;
}

static SkText *begin_welcome(Impostor *impostor, const char *scene)
{
    SkText *out = begin(impostor, SK_PACKET_BATCH);
    sk_put_u32(out, 0);
    sk_put_u8(out, SK_NEWS_WELCOME);
    sk_put_count(out, 1);
    sk_put_u64(out, 1);
    sk_put_u8(out, SK_NEWS_SCENE);
    sk_put_text(out, scene);
    return out;
}

/* Makes THING, and sets one of its rows. */
static void put_thing(SkText *out, const SkTarget *target, const char *row, SkValue value)
{
    const SkId id = {7, 1};
    sk_put_u8(out, SK_NEWS_CREATE);
    sk_put_id(out, id, SAME);
    sk_put_count(out, (uint32_t)sk_target_index(target));
    sk_put_text(out, "THING");
    sk_put_id(out, SK_NO_ID, SAME);
    uint32_t index = 0;
    while (!sk_equal(sk_target_property(target, index)->name, row))
        index++;
    sk_put_u8(out, SK_NEWS_SET);
    sk_put_id(out, id, SAME);
    sk_put_count(out, (uint32_t)sk_target_index(target));
    sk_put_count(out, index);
    sk_put_value(out, sk_target_property(target, index), value, SAME);
}

TEST_EACH(a_server_cannot_name_a_file_outside_the_project, 9)
{
    const char *const paths[] = {"../a.glb",   "models/../../a.glb", test_path("a.glb"),
                                 "C:/a.glb",   "..\\a.glb",          ".. /a.glb",
                                 "models/NUL", "a.glb:stream",       "com1.glb"};
    Member *client;
    Impostor impostor = lure(&client, "");
    SkText *out = begin_welcome(&impostor, "scene.lua");
    put_thing(out, &sk_mesh_target, "file", (SkValue){.text = paths[_i]});
    sk_put_u8(out, SK_NEWS_EFFECT);
    sk_put_text(out, "skPlaySoundOnce");
    sk_put_tuple(out, &(SkTuple){{{SK_CELL_TEXT, .text = paths[_i]}}, 1}, SAME);
    send_on(&impostor, SK_CHANNEL_WORLD);
    run(&impostor, 5);
    const char *warning = test_format("'%s' is outside the project\n", paths[_i]);
    const char *told = playground_told(client->world);
    ck_assert_contains(told, warning);
    ck_assert_contains(strstr(told, warning) + 1, warning);
    const SkMeshNode *mesh =
        sk_scene_data(sk_world_scene(client->world), member_id(client, "THING"), &sk_mesh_target);
    ck_assert_ptr_null(mesh->file);
    close_impostor(&impostor);
}

TEST(a_server_may_name_what_the_clients_own_scene_does)
{
    const char *path = test_source_path("projects/lantern/models/fox.glb");
    Member *client;
    Impostor impostor = lure(&client, test_format("make('mesh', 'M', {file = '%s'})", path));
    put_thing(begin_welcome(&impostor, "scene.lua"), &sk_mesh_target, "file",
              (SkValue){.text = path});
    send_on(&impostor, SK_CHANNEL_WORLD);
    run(&impostor, 5);
    ck_assert_str_eq(member_run(client, "skGet(THING, 'file')"), test_format("%s\n", path));
    close_impostor(&impostor);
}

TEST(a_server_cannot_have_a_scene_run_or_a_value_out_of_range)
{
    test_write("trap.lua", "print('it ran')");
    Member *client;
    Impostor impostor = lure(&client, "");
    put_thing(begin_welcome(&impostor, "trap.lua"), &sk_actor_target, "kind",
              (SkValue){.integer = 99});
    send_on(&impostor, SK_CHANNEL_WORLD);
    run(&impostor, 5);
    ck_assert_str_eq(
        member_run(client, "skGet(THING, 'kind')"),
        "warning: a change from the server is left out: 'kind' has no choice 99\nauto\n");
    close_impostor(&impostor);
}

TEST_EACH(nonsense_from_a_server_ends_the_game, 5)
{
    Member *client;
    Impostor impostor = lure(&client, "");
    SkText *out = begin_welcome(&impostor, _i == 0 ? "../scene.lua" : "scene.lua");
    if (_i == 1) { /* No call but the effects. */
        sk_put_u8(out, SK_NEWS_EFFECT);
        sk_put_text(out, "skChangeScene");
        sk_put_tuple(out, &(SkTuple){{{SK_CELL_TEXT, .text = "scene.lua"}}, 1}, SAME);
    } else if (_i == 2) {
        put_thing(out, &sk_actor_target, "health", (SkValue){.numbers = {NAN}});
    } else if (_i == 3) {
        put_thing(out, &sk_actor_target, "team", (SkValue){.text = "red"});
        sk_text_truncate(out, out->length - 1);
    } else if (_i == 4) {
        sk_put_u8(out, SK_NEWS_COUNT);
    }
    send_on(&impostor, SK_CHANNEL_WORLD);
    run(&impostor, 5);
    ck_assert_str_eq(sk_network_reason(client->world), "the server sent data that makes no sense");
    close_impostor(&impostor);
}

TEST(a_client_says_that_the_version_is_wrong)
{
    Member *client;
    Impostor impostor = lure(&client, "");
    sk_transport_close(impostor.transport, 0, SK_FAREWELL_VERSION);
    run(&impostor, 5);
    ck_assert_str_eq(sk_network_reason(client->world), "the server runs another version of Skene");
    close_impostor(&impostor);
}
