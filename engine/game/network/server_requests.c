/* What clients send. None of it is trusted: a packet is read whole and checked before any of it
 * counts, it can only speak for its own seat, and its text is never more than text. */
#include "core/platform.h"
#include "core/random.h"
#include "game/network/server.h"

#include <stdio.h>

enum {
    MOST_FAULTS = 10,
    /* More could use up a script's budget for the step, which would stop that script. */
    MESSAGES_PER_STEP = 4,
    LARGEST_INBOX = 256 * 1024,
};

static const SkRate admission_rate = {10, SK_MAX_PLAYERS};
static const SkRate guessing_rate = {0.5, 5};

/* Hello. */

typedef struct Hello {
    uint64_t build, game, token;
    const char *name, *password;
} Hello;

/* It takes as long wherever the two differ. */
static bool is_password(const SkServer *server, const char *given)
{
    char padded[sizeof server->password] = {0};
    snprintf(padded, sizeof padded, "%s", given);
    int difference = 0;
    for (size_t i = 0; i < sizeof padded; i++)
        difference |= padded[i] ^ server->password[i];
    return !difference || !*server->password;
}

static SkSeat *seat_with_token(const SkServer *server, uint64_t token)
{
    for (size_t i = 0; token && i < server->seat_count; i++) {
        if (server->seats[i].peer && server->seats[i].token == token)
            return &server->seats[i];
    }
    return NULL;
}

static SkSeat *free_seat(const SkServer *server)
{
    for (size_t i = 0; i < server->seat_count; i++) {
        if (!server->seats[i].peer)
            return &server->seats[i];
    }
    return NULL;
}

/* SK_FAREWELL_LOST if there is nothing against it. */
static SkFarewell judge(SkServer *server, const SkLink *link, const Hello *hello)
{
    if (hello->build != server->build)
        return SK_FAREWELL_VERSION;
    if (hello->game != server->game)
        return SK_FAREWELL_GAME;
    if (!seat_with_token(server, hello->token)) {
        SkNetAddress from = sk_transport_link(server->transport, link->index).address;
        SkRateLimit *guesses =
            &server->guesses[sk_hash(from.host, sizeof from.host) % SK_GUESSER_BUCKETS];
        SkRateLimit if_wrong = *guesses;
        if (!sk_rate_allows(&if_wrong, guessing_rate, server->now))
            return SK_FAREWELL_GUESSING;
        if (!is_password(server, hello->password)) {
            *guesses = if_wrong;
            return SK_FAREWELL_PASSWORD;
        }
        if (!free_seat(server))
            return SK_FAREWELL_FULL;
    }
    /* Each welcome costs a copy of the scene. */
    return sk_rate_allows(&server->admissions, admission_rate, server->now) ? SK_FAREWELL_LOST
                                                                            : SK_FAREWELL_GUESSING;
}

static bool is_name_taken(const SkNetwork *network, const char *name)
{
    for (size_t i = 0; i < network->peers.count; i++) {
        if (!network->peers.items[i].has_left &&
            sk_equal_nocase(network->peers.items[i].name, name))
            return true;
    }
    return sk_equal_nocase(name, "server");
}

static SkSeat *seat_newcomer(SkServer *server, const char *wanted)
{
    SkSeat *seat = free_seat(server);
    seat->peer = ++server->last_peer;
    seat->token = sk_entropy() | 1;
    memset(seat->rates, 0, sizeof seat->rates);

    char name[SK_MAX_PEER_NAME + 1], stem[SK_MAX_PEER_NAME - sizeof "4294967295" + 1];
    sk_copy_plain_line(name, sizeof name, wanted);
    sk_copy_plain_line(stem, sizeof stem, *name ? name : "Player");
    for (unsigned number = seat->peer; !*name || is_name_taken(server->network, name); number++)
        (void)snprintf(name, sizeof name, "%s %u", stem, number);
    sk_server_tell_peer(server, sk_peer_add(server->network, seat->peer, name));
    sk_network_announce(server->network, "%s has joined", name);
    return seat;
}

static bool read_hello(SkServer *server, SkLink *link, SkReader *reader)
{
    Hello hello = {.build = sk_take_u64(reader)};
    hello.game = sk_take_u64(reader);
    hello.token = sk_take_u64(reader);
    hello.name = sk_take_text(reader, SK_MAX_PEER_NAME);
    hello.password = sk_take_text(reader, SK_MAX_PASSWORD);
    if (!sk_reader_is_done(reader))
        return false;
    SkFarewell refusal = judge(server, link, &hello);
    if (refusal != SK_FAREWELL_LOST) {
        sk_server_dismiss(server, link, refusal, NULL);
        return true;
    }
    SkSeat *seat = seat_with_token(server, hello.token);
    if (!seat)
        seat = seat_newcomer(server, hello.name);
    if (seat->link)
        sk_server_drop_link(server, seat->link);
    *link = (SkLink){link->index, SK_LINK_SEATED, server->now, seat, 0};
    seat->link = link;
    seat->inputs = (SkInputQueue){0};
    seat->received = (SkTickSet){0};
    seat->sightings.count = 0;
    sk_server_welcome(server, seat);
    return true;
}

/* From a seat. */

static bool read_message(SkServer *server, SkLink *link, SkReader *reader)
{
    SkReader whole = *reader;
    SkTuple message;
    sk_take_tuple(reader, &message, SK_SAME_IDS);
    if (!sk_reader_is_done(reader) || message.cells[0].kind != SK_CELL_TEXT ||
        message.count == SK_MAX_CELLS)
        return false;
    /* To drop some would break the promise that each arrives. */
    if (link->seat->inbox.length > LARGEST_INBOX)
        sk_server_dismiss(server, link, SK_FAREWELL_ABUSE, NULL);
    else
        sk_text_add_bytes(&link->seat->inbox, whole.next, whole.left);
    return true;
}

void sk_server_pass_messages(SkServer *server, SkSeat *seat)
{
    SkReader reader = sk_reader(seat->inbox.data, seat->inbox.length);
    for (int i = 0; i < MESSAGES_PER_STEP && reader.left; i++) {
        SkTuple message;
        sk_take_tuple(&reader, &message, sk_server_ids(server));
        sk_network_post_from_peer(server->network, seat->peer, &message);
    }
    memmove(seat->inbox.data, reader.next, reader.left);
    sk_text_truncate(&seat->inbox, reader.left);
}

static bool read_chat(SkServer *server, SkLink *link, SkReader *reader)
{
    const char *text = sk_take_text(reader, SK_MAX_CHAT);
    if (sk_reader_is_done(reader))
        sk_network_hear_chat(server->network, link->seat->peer, text);
    return sk_reader_is_done(reader);
}

static bool read_input(SkServer *server, SkLink *link, SkReader *reader)
{
    SkTickSet received = {.newest = sk_take_count(reader, server->tick)};
    received.bits = sk_take_u32(reader);
    uint32_t newest = sk_take_count(reader, INT32_MAX);
    uint32_t count = sk_take_count(reader, SK_INPUTS_PER_PACKET);
    SkPeerInput inputs[SK_INPUTS_PER_PACKET];
    for (uint32_t i = 0; i < count; i++)
        inputs[i] = sk_take_input(reader);
    if (!sk_reader_is_done(reader) || count > newest)
        return false;
    if (received.newest >= link->seat->received.newest)
        link->seat->received = received;
    for (uint32_t i = 0; i < count; i++)
        sk_inputs_add(&link->seat->inputs, newest - count + 1 + i, &inputs[i]);
    return true;
}

static bool read_voice(SkServer *server, SkLink *link, SkReader *reader)
{
    SkVoicePacket packet;
    if (!sk_take_voice(reader, &packet))
        return false;
    sk_server_pass_voice(server, link->seat->peer, &packet);
    return true;
}

typedef struct Request {
    bool (*read)(SkServer *server, SkLink *link, SkReader *reader); /* False if malformed. */
    SkLinkState state;
    SkNetChannel channel;
    SkRate rate; /* What goes beyond it is dropped. Zeroed is no limit. */
} Request;

static const Request requests[SK_PACKET_KIND_COUNT] = {
    [SK_PACKET_HELLO] = {read_hello, SK_LINK_GREETING, SK_CHANNEL_CONTROL, {0, 0}},
    [SK_PACKET_MESSAGE] = {read_message, SK_LINK_SEATED, SK_CHANNEL_CONTROL, {0, 0}},
    [SK_PACKET_CHAT] = {read_chat, SK_LINK_SEATED, SK_CHANNEL_CONTROL, {1, 5}},
    [SK_PACKET_INPUT] = {read_input, SK_LINK_SEATED, SK_CHANNEL_UNRELIABLE, {120, 600}},
    [SK_PACKET_VOICE] = {read_voice, SK_LINK_SEATED, SK_CHANNEL_UNRELIABLE, {60, 60}},
};

void sk_server_read_packet(SkServer *server, SkLink *link, const SkNetEvent *packet)
{
    if (link->state == SK_LINK_FREE || link->state == SK_LINK_CLOSING)
        return;
    SkReader reader = sk_reader(packet->bytes, packet->length);
    uint32_t kind = sk_take_count(&reader, SK_PACKET_KIND_COUNT - 1);
    const Request *request = &requests[kind];
    bool is_in_order = !reader.failed && packet->length <= SK_LARGEST_REQUEST && request->read &&
                       request->state == link->state && request->channel == packet->channel;
    if (is_in_order && link->seat) {
        link->since = server->now;
        if (request->rate.per_second > 0 &&
            !sk_rate_allows(&link->seat->rates[kind], request->rate, server->now))
            return;
    }
    if ((!is_in_order || !request->read(server, link, &reader)) && ++link->faults >= MOST_FAULTS)
        sk_server_dismiss(server, link, SK_FAREWELL_ABUSE, NULL);
}
