/* The network's packets, in both directions. An input is a letter, "S" for those to a server and
 * anything else for those to a client, and then packets, each after a byte that says how it comes.
 * A step runs after each. */
#include "tests/fuzz/frame/scenes.h"

#include "game/behaviour/behaviour.h"
#include "game/input/input.h"
#include "game/network/protocol.h"

enum {
    LINKS = 2,
    MOST_PACKETS = 48,
    /* Bits of a packet's first byte, above its channel. */
    ON_SECOND_LINK = 1 << 2,
    RECONNECTS = 1 << 3,
    AFTER_A_WHILE = 1 << 4,
};

static const char served[] =
    "function make(target, values) local made = skGen(target) skBind(target, made)\n"
    "  for _, value in ipairs(values) do skParameter(target, table.unpack(value)) end return made "
    "end\n"
    "GROUND = make('shape', {{'position', 0, 0, -1}, {'scale', 9, 9, 1}})\n"
    "HERO = make('actor', {{'AI_index', 'player'}, {'script', 'rules.lua'}})\n"
    "CAR = make('actor', {{'AI_index', 'vehicle'}, {'position', 2, 0, 1}})\n"
    "HULL = make('shape', {{'parent', CAR}})\n"
    "HUD = make('actor', {{'script', 'rules.lua'}, {'script_side', 'client'}})\n"
    "SPARKS = make('emitter', {{'emitting_rate', 0}})\n"
    "OPEN = make('clip', {{'name', 'Open'}})\n"
    "RISE = make('curve', {{'clip', OPEN}, {'drives', SPARKS, 'position', 3}, {'key', 0, 0}, "
    "{'key', 1, 1}})\n";

/* One world, with the packets that it is yet to take in. */
typedef struct Side {
    SkWorld *world;
    SkInputFeed feed;
    double seconds;
    SkNetEvent events[2];
    size_t event_count, polled;
    SkText sent; /* As an input would have it. */
} Side;

static bool next_event(void *user, SkNetEvent *event)
{
    Side *side = user;
    if (side->polled == side->event_count)
        return false;
    *event = side->events[side->polled++];
    return true;
}

static void note_sent(void *user, const SkNetEvent *packet)
{
    Side *side = user;
    sk_put_u8(&side->sent, (uint8_t)packet->channel);
    sk_text_add_bytes(&side->sent, packet->bytes, packet->length);
    sk_text_add(&side->sent, FUZZ_SEPARATOR);
}

static void step(Side *side)
{
    side->seconds += SK_STEP_SECONDS;
    sk_world_step(side->world);
    side->event_count = side->polled = 0;
}

static void add_link(Side *side, size_t link)
{
    side->events[side->event_count++] =
        (SkNetEvent){SK_NET_CONNECTED, link, .code = SK_PROTOCOL_ID | SK_PROTOCOL_VERSION};
}

static void open_side(Side *side, SkAssets *assets, bool is_server)
{
    SkScene *scene = fuzz_load_scene(served, is_server ? strlen(served) : 0);
    FUZZ_CHECK(scene);
    *side = (Side){.world = sk_world_adopt(scene, &(SkWorldDef){.assets = assets}), .seconds = 1};
    sk_world_set_input(side->world, &side->feed);
    SkNetStandIns stand_ins = {&side->seconds, next_event, note_sent, side};
    if (is_server)
        FUZZ_CHECK(sk_network_host(
            side->world, &(SkHostDef){.max_players = 1 + LINKS, .stand_ins = stand_ins}, NULL));
    else
        FUZZ_CHECK(
            sk_network_join(side->world, &(SkJoinDef){"127.0.0.1", .stand_ins = stand_ins}, NULL));
    add_link(side, 0);
    step(side);
}

static void close_side(Side *side)
{
    sk_world_destroy(side->world);
    sk_text_release(&side->sent);
}

static void feed(Side *side, SkReader input, bool is_server)
{
    SkReader part;
    for (int i = 0; i < MOST_PACKETS && fuzz_next_part(&input, &part); i++) {
        uint8_t manner = sk_take_u8(&part);
        size_t link = is_server && manner & ON_SECOND_LINK;
        if (manner & RECONNECTS)
            add_link(side, link);
        side->seconds += manner & AFTER_A_WHILE ? SK_SILENCE_SECONDS : 0;
        /* A copy, so that reading past its end is found. */
        void *bytes = sk_memdup(part.next, part.left);
        if (!part.failed)
            side->events[side->event_count++] = (SkNetEvent){
                SK_NET_PACKET, link,     0, (SkNetChannel)((manner & 3) % SK_CHANNEL_COUNT),
                bytes,         part.left};
        step(side);
        free(bytes);
    }
}

/* Hands over what one side has sent, and adds it to a seed. */
static void pass(Side *from, Side *to, bool is_to_server, SkText *seed)
{
    sk_text_add_bytes(seed, from->sent.data, from->sent.length);
    feed(to, sk_reader(from->sent.data, from->sent.length), is_to_server);
    sk_text_truncate(&from->sent, 0);
}

/* The seeds are the two halves of a short game. */
static void prepare(void)
{
    fuzz_prepare_scenes();
    fuzz_write_text("/rules.lua", "function onPeerMessage(peer, ...) skSendToPeer(peer, ...) end\n"
                                  "function onServerMessage(...) skShared(1, 'score') end\n");
    fuzz_words("skBurst skBurstAt skStopClip skPlaySoundOnce skPlayMusic ../ rules.lua");
    SkAssets *assets = sk_assets_create(NULL);
    Side server, client;
    open_side(&server, assets, true);
    open_side(&client, assets, false);
    SkText to_server = {0}, to_client = {0};
    sk_text_add(&to_server, "S");
    sk_text_add(&to_client, "C");
    for (int round = 0; round < 9; round++) {
        pass(&client, &server, true, &to_server);
        step(&server);
        pass(&server, &client, false, &to_client);
        if (round != 3)
            continue;
        sk_behaviour_run_entry(client.world, "skChat('hi') skSendToServer('buy', HUD, 0.1, true)");
        sk_network_speak(client.world, (int16_t[SK_VOICE_FRAME]){0});
        sk_network_speak(server.world, (int16_t[SK_VOICE_FRAME]){0});
        sk_behaviour_run_entry(server.world,
                               "skShare(1, 'score', 2) skBurst(SPARKS, 2) "
                               "skPlayClip(nil, 'Open') skUse(HERO, CAR) "
                               "skReparent(SPARKS, CAR) skDelete(skSpawn(CAR, 0, 5, 1))");
    }
    FUZZ_CHECK(sk_network_status(client.world) == SK_NET_JOINED);
    fuzz_seed(to_server.data, to_server.length);
    fuzz_seed(to_client.data, to_client.length);
    sk_text_release(&to_server);
    sk_text_release(&to_client);
    close_side(&client);
    close_side(&server);
    sk_assets_destroy(assets);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkReader input = sk_reader(bytes, length);
    bool is_server = sk_take_u8(&input) == 'S';
    SkAssets *assets = sk_assets_create(NULL);
    Side side;
    open_side(&side, assets, is_server);
    feed(&side, input, is_server);
    /* Nothing that a client sends ends the game, or takes away what is not its own. */
    FUZZ_CHECK(!is_server || sk_network_status(side.world) == SK_NET_HOSTING);
    FUZZ_CHECK(!is_server || !sk_id_is_none(sk_scene_find_key(sk_world_scene(side.world), "HERO")));
    sk_world_draw_list(side.world);
    close_side(&side);
    sk_assets_destroy(assets);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 200};
