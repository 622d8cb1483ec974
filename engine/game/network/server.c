/* The server's links and seats, and its part in a step. */
#include "game/network/server.h"

#include "game/ai/nearby.h"

enum {
    /* A full server must still be able to say so. */
    SPARE_LINKS = 8,
    TICKS_PER_PING = 60,
    /* Bytes. A client that takes in less than it is sent would use up the server's memory. */
    LARGEST_BACKLOG = SK_LARGEST_BATCH,
    USUAL_BATCH = 16 * 1024,
};

static bool open_transport(SkServer *server, const SkHostDef *def, SkError *err)
{
    SkTransportDef transport = {.link_count = server->link_count,
                                .largest_packet = SK_LARGEST_REQUEST,
                                .stand_ins = def->stand_ins};
    if (sk_net_address_parse(def->address ? def->address : "127.0.0.1", def->port,
                             &transport.address, err))
        server->transport = sk_transport_create(&transport, err);
    return server->transport != NULL;
}

static void reserve(SkText *text, size_t bytes)
{
    sk_text_extend(text, bytes);
    sk_text_truncate(text, 0);
}

SkServer *sk_server_create(SkNetwork *network, const SkHostDef *def, SkError *err)
{
    int players = def->max_players ? def->max_players : SK_DEFAULT_PLAYERS;
    if (players < 1 || players > SK_MAX_PLAYERS || def->port < 0 || def->port > UINT16_MAX) {
        sk_fail(err, "a server takes 1 to %d players, on a port up to 65535", SK_MAX_PLAYERS);
        return NULL;
    }
    SkServer *server = SK_NEW(SkServer, 1);
    server->seat_count = (size_t)players - !def->is_dedicated;
    server->link_count = server->seat_count + SPARE_LINKS;
    if (!open_transport(server, def, err)) {
        free(server);
        return NULL;
    }
    server->network = network;
    server->world = network->world;
    if (def->password)
        memcpy(server->password, def->password, strlen(def->password));
    server->build = sk_protocol_build();
    server->game = sk_protocol_game(server->world);
    server->last_peer = !def->is_dedicated;
    server->links = SK_NEW(SkLink, server->link_count);
    server->seats = SK_NEW(SkSeat, server->seat_count);
    for (size_t i = 0; i < server->link_count; i++)
        server->links[i].index = i;
    for (size_t i = 0; i < server->seat_count; i++) {
        reserve(&server->seats[i].inbox, SK_LARGEST_REQUEST);
        reserve(&server->seats[i].outbox, USUAL_BATCH);
    }
    reserve(&server->packet, USUAL_BATCH);
    sk_fence_init(&server->fence, server->world);
    return server;
}

void sk_server_destroy(SkServer *server)
{
    if (!server)
        return;
    sk_transport_destroy(server->transport, SK_FAREWELL_CLOSED);
    sk_server_unfollow(server);
    for (size_t i = 0; i < server->seat_count; i++) {
        sk_text_release(&server->seats[i].inbox);
        sk_text_release(&server->seats[i].outbox);
        SK_RELEASE(&server->seats[i].sightings);
    }
    free(server->links);
    free(server->seats);
    sk_fence_release(&server->fence);
    SK_RELEASE(&server->slots);
    SK_RELEASE(&server->movers);
    SK_RELEASE(&server->free_movers);
    sk_text_release(&server->lasting_effect);
    sk_text_release(&server->packet);
    SK_RELEASE(&server->candidates);
    free(server);
}

SkSeat *sk_server_seat(const SkServer *server, uint32_t peer)
{
    for (size_t i = 0; peer && i < server->seat_count; i++) {
        if (server->seats[i].peer == peer)
            return &server->seats[i];
    }
    return NULL;
}

/* Ending links. */

static void set_link_state(SkServer *server, SkLink *link, SkLinkState state)
{
    if (link->seat) {
        link->seat->link = NULL;
        link->seat->lost_at = server->now;
    }
    *link = (SkLink){link->index, state, .since = server->now};
}

void sk_server_vacate(SkServer *server, SkSeat *seat, const char *how)
{
    SkPeer *peer = sk_peer_find(server->network, seat->peer);
    peer->has_left = true;
    seat->peer = 0;
    sk_text_truncate(&seat->inbox, 0);
    sk_actor_decide(server->world, peer->actor, (SkDecision){0});
    sk_server_tell_peer_left(server, peer->number);
    sk_network_announce(server->network, "%s %s", peer->name, how);
}

void sk_server_dismiss(SkServer *server, SkLink *link, SkFarewell why, const char *text)
{
    SkSeat *seat = link->seat;
    set_link_state(server, link, SK_LINK_CLOSING);
    if (text) {
        sk_text_truncate(&server->packet, 0);
        sk_put_u8(&server->packet, SK_PACKET_FAREWELL);
        sk_put_count(&server->packet, why);
        sk_put_text(&server->packet, text);
        sk_transport_send(server->transport, link->index, SK_CHANNEL_CONTROL, server->packet.data,
                          server->packet.length);
    }
    sk_transport_close(server->transport, link->index, why);
    if (seat)
        sk_server_vacate(server, seat,
                         why == SK_FAREWELL_KICKED ? "was kicked"
                                                   : "was dropped for what its program sent");
}

void sk_server_drop_link(SkServer *server, SkLink *link)
{
    sk_transport_drop(server->transport, link->index, SK_FAREWELL_LOST);
    set_link_state(server, link, SK_LINK_FREE);
}

bool sk_server_kick(SkServer *server, uint32_t peer, const char *reason)
{
    char line[SK_MAX_CHAT + 1];
    sk_copy_plain_line(line, sizeof line, reason);
    SkSeat *seat = sk_server_seat(server, peer);
    if (seat && seat->link)
        sk_server_dismiss(server, seat->link, SK_FAREWELL_KICKED, line);
    else if (seat)
        sk_server_vacate(server, seat, "was kicked");
    return seat != NULL;
}

void sk_server_pass_voice(SkServer *server, uint32_t talker, const SkVoicePacket *packet)
{
    SkText *out = &server->packet;
    sk_text_truncate(out, 0);
    sk_put_u8(out, SK_PACKET_VOICE);
    sk_put_count(out, talker);
    sk_put_voice(out, packet);
    for (SkSeat *seat = server->seats; seat < server->seats + server->seat_count; seat++) {
        if (seat->link && seat->peer != talker)
            sk_transport_send(server->transport, seat->link->index, SK_CHANNEL_UNRELIABLE,
                              out->data, out->length);
    }
    sk_voice_hear(server->network, talker, packet);
}

/* The start of a step. */

static void handle(SkServer *server, const SkNetEvent *event)
{
    SkLink *link = &server->links[event->link];
    SkSeat *seat = link->seat;
    if (event->kind == SK_NET_PACKET) {
        sk_server_read_packet(server, link, event);
    } else if (event->kind == SK_NET_DISCONNECTED) {
        set_link_state(server, link, SK_LINK_FREE);
        if (seat && event->code == SK_FAREWELL_LEFT)
            sk_server_vacate(server, seat, "has left");
    } else if ((event->code & ~0xFFU) != SK_PROTOCOL_ID) {
        sk_server_drop_link(server, link);
    } else {
        set_link_state(server, link, SK_LINK_GREETING);
        if ((event->code & 0xFFU) != SK_PROTOCOL_VERSION)
            sk_server_dismiss(server, link, SK_FAREWELL_VERSION, NULL);
    }
}

static void time_link(SkServer *server, SkLink *link)
{
    double patience = link->seat ? SK_SILENCE_SECONDS : SK_ANSWER_SECONDS;
    if (link->state != SK_LINK_FREE &&
        (server->now - link->since > patience ||
         sk_transport_link(server->transport, link->index).backlog > LARGEST_BACKLOG))
        sk_server_drop_link(server, link);
}

static void play_seat(SkServer *server, SkSeat *seat)
{
    if (!seat->link && server->now - seat->lost_at > SK_RECONNECT_SECONDS) {
        sk_server_vacate(server, seat, "has timed out");
        return;
    }
    sk_server_pass_messages(server, seat);
    sk_inputs_step(&seat->inputs);
    SkId actor = sk_peer_find(server->network, seat->peer)->actor;
    sk_actor_keep_awake(server->world, actor, 1);
    sk_actor_decide(server->world, actor, seat->inputs.now.decision);
}

void sk_server_take_in(SkServer *server)
{
    server->now = sk_transport_seconds(server->transport);
    SkNetEvent event;
    for (int i = 0; i < SK_EVENTS_PER_STEP && sk_transport_poll(server->transport, &event); i++)
        handle(server, &event);
    for (size_t i = 0; i < server->link_count; i++)
        time_link(server, &server->links[i]);
    for (size_t i = 0; i < server->seat_count; i++) {
        if (server->seats[i].peer)
            play_seat(server, &server->seats[i]);
    }
}

/* The end of a step. */

static void tell_of_peers(SkServer *server)
{
    for (size_t i = 0; i < server->network->peers.count; i++) {
        SkPeer *peer = &server->network->peers.items[i];
        const SkSeat *seat = sk_server_seat(server, peer->number);
        bool is_ping_due = seat && seat->link && (server->tick + i) % TICKS_PER_PING == 0;
        if (is_ping_due)
            peer->ping = sk_transport_link(server->transport, seat->link->index).round_trip;
        peer->actor = sk_peer_actor(server->network, peer);
        if (!peer->has_left && (is_ping_due || !sk_id_equal(peer->actor, peer->told_actor)))
            sk_server_tell_peer(server, peer);
        peer->told_actor = peer->actor;
    }
}

/* Gives its size. */
static size_t send_batch(SkServer *server, SkSeat *seat)
{
    SkText *batch = &seat->outbox;
    size_t size = batch->length;
    if (!size)
        return 0;
    memcpy(batch->data + 1, &server->tick, sizeof server->tick);
    sk_transport_send(server->transport, seat->link->index, SK_CHANNEL_WORLD, batch->data, size);
    sk_text_truncate(batch, 0);
    if (size > USUAL_BATCH) {
        sk_text_release(batch);
        reserve(batch, USUAL_BATCH);
    }
    return size;
}

void sk_server_send(SkServer *server)
{
    sk_server_cast(server);
    size_t count;
    const SkId *awake = sk_actors_awake(server->world, &count);
    for (size_t i = 0; i < count; i++)
        sk_server_mover(server, awake[i]);
    uint64_t step = sk_world_step_count(server->world);
    if (step % SK_STEPS_PER_TICK == 0) {
        server->tick = (uint32_t)(step / SK_STEPS_PER_TICK);
        tell_of_peers(server);
        sk_server_sample(server);
        for (SkSeat *seat = server->seats; seat < server->seats + server->seat_count; seat++) {
            if (seat->link)
                sk_server_send_snapshot(server, seat, send_batch(server, seat));
        }
    }
    sk_transport_flush(server->transport);
}
