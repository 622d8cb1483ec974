/* A client's link to its server: making it, losing it, and making it again. */
#include "game/network/client.h"

/* The server hands on a few times as many. */
static const SkRate message_rate = {60, 200};

static const char *const farewells[SK_FAREWELL_COUNT] = {
    [SK_FAREWELL_VERSION] = "the server runs another version of Skene",
    [SK_FAREWELL_GAME] = "the server runs another game, or another version of this one",
    [SK_FAREWELL_PASSWORD] = "the password is wrong",
    [SK_FAREWELL_GUESSING] = "the server has had too many attempts; try again in a moment",
    [SK_FAREWELL_FULL] = "the server is full",
    [SK_FAREWELL_KICKED] = "you were kicked from the server",
    [SK_FAREWELL_CLOSED] = "the server has closed",
    [SK_FAREWELL_ABUSE] = "the server refused what this game sent",
};

static void call(SkClient *client)
{
    client->state = SK_CLIENT_CALLING;
    client->is_answered = false;
    client->heard_at = client->now;
    sk_text_truncate(&client->batches, 0);
    client->received = (SkTickSet){0};
    client->tracks.count = 0;
    client->newest_input = client->used_input = 0;
    client->strider = SK_NO_ID;
    sk_transport_connect(client->transport, client->server, SK_PROTOCOL_ID | SK_PROTOCOL_VERSION);
}

SkClient *sk_client_create(SkNetwork *network, const SkJoinDef *def, SkError *err)
{
    SkNetAddress server;
    if (!sk_net_address_parse(def->server, SK_DEFAULT_PORT, &server, err))
        return NULL;
    SkTransportDef transport = {
        .link_count = 1, .largest_packet = SK_LARGEST_BATCH, .stand_ins = def->stand_ins};
    /* A game on this machine alone opens nothing to others, and so troubles no firewall. */
    if (server.host[0] == 127)
        transport.address = (SkNetAddress){{127, 0, 0, 1}, 0};
    SkTransport *opened = sk_transport_create(&transport, err);
    if (!opened)
        return NULL;
    SkClient *client = SK_NEW(SkClient, 1);
    client->network = network;
    client->world = network->world;
    client->transport = opened;
    client->server = server;
    if (def->password)
        memcpy(client->password, def->password, strlen(def->password));
    sk_fence_init(&client->fence, client->world);
    client->now = sk_transport_seconds(opened);
    call(client);
    return client;
}

void sk_client_destroy(SkClient *client)
{
    if (!client)
        return;
    sk_transport_destroy(client->transport, SK_FAREWELL_LEFT);
    sk_fence_release(&client->fence);
    sk_text_release(&client->batches);
    SK_RELEASE(&client->counterparts);
    SK_RELEASE(&client->originals);
    SK_RELEASE(&client->tracks);
    sk_text_release(&client->packet);
    SK_RELEASE(&client->entries);
    free(client);
}

const SkTransport *sk_client_transport(const SkClient *client)
{
    return client->transport;
}

bool sk_client_has_joined(const SkClient *client)
{
    return client->state == SK_CLIENT_PLAYING;
}

bool sk_client_is_applying(const SkClient *client)
{
    return client->is_applying;
}

/* Sending. */

SkText *sk_client_begin_packet(SkClient *client, SkPacketKind kind)
{
    sk_text_truncate(&client->packet, 0);
    sk_put_u8(&client->packet, (uint8_t)kind);
    return &client->packet;
}

void sk_client_send_packet(SkClient *client, SkNetChannel channel)
{
    sk_transport_send(client->transport, 0, channel, client->packet.data, client->packet.length);
}

static void say_hello(SkClient *client)
{
    SkText *out = sk_client_begin_packet(client, SK_PACKET_HELLO);
    sk_put_u64(out, sk_protocol_build());
    sk_put_u64(out, sk_protocol_game(client->world));
    sk_put_u64(out, client->token);
    sk_put_text(out, client->network->name);
    sk_put_text(out, client->password);
    sk_client_send_packet(client, SK_CHANNEL_CONTROL);
    client->state = SK_CLIENT_WAITING;
}

bool sk_client_send_message(SkClient *client, const SkTuple *message)
{
    if (!sk_client_has_joined(client) ||
        !sk_rate_allows(&client->message_rate, message_rate, client->now))
        return false;
    sk_put_tuple(sk_client_begin_packet(client, SK_PACKET_MESSAGE), message,
                 sk_client_ids_out(client));
    sk_client_send_packet(client, SK_CHANNEL_CONTROL);
    return true;
}

void sk_client_send_chat(SkClient *client, const char *text)
{
    char line[SK_MAX_CHAT + 1];
    sk_copy_plain_line(line, sizeof line, text);
    if (!sk_client_has_joined(client))
        return;
    sk_put_text(sk_client_begin_packet(client, SK_PACKET_CHAT), line);
    sk_client_send_packet(client, SK_CHANNEL_CONTROL);
}

void sk_client_send_voice(SkClient *client, const SkVoicePacket *packet)
{
    if (!sk_client_has_joined(client))
        return;
    sk_put_voice(sk_client_begin_packet(client, SK_PACKET_VOICE), packet);
    sk_client_send_packet(client, SK_CHANNEL_UNRELIABLE);
}

void sk_client_send(SkClient *client)
{
    if (client->is_answered)
        sk_client_send_input(client);
    sk_transport_flush(client->transport);
}

/* Receiving. */

static void end_in_nonsense(SkClient *client)
{
    sk_fail(&client->ending, "the server sent data that makes no sense");
}

static void lose_link(SkClient *client)
{
    if (client->state == SK_CLIENT_PLAYING) {
        client->lost_at = client->now;
        sk_network_announce(client->network, "the server has gone quiet; reconnecting");
    }
    if (!client->token)
        sk_fail(&client->ending, "no server answers at %s",
                sk_net_address_text(client->server).text);
    else if (client->now - client->lost_at >= SK_RECONNECT_SECONDS)
        sk_fail(&client->ending, "the connection to the server was lost");
    else
        call(client);
}

static void take_farewell(SkClient *client, uint32_t why, const char *text)
{
    char line[SK_MAX_CHAT + 1];
    sk_copy_plain_line(line, sizeof line, text);
    if (why < SK_FAREWELL_COUNT && !farewells[why])
        lose_link(client);
    else
        sk_fail(&client->ending, "%s%s%s",
                why < SK_FAREWELL_COUNT ? farewells[why] : "the server has ended the connection",
                *line ? ": " : "", line);
}

static void read_voice(SkClient *client, SkReader *reader)
{
    uint32_t talker = sk_take_count(reader, UINT32_MAX);
    SkVoicePacket packet;
    if (sk_take_voice(reader, &packet) && sk_client_has_joined(client))
        sk_voice_hear(client->network, talker, &packet);
}

static void read_packet(SkClient *client, const SkNetEvent *packet)
{
    SkReader reader = sk_reader(packet->bytes, packet->length);
    uint8_t kind = sk_take_u8(&reader);
    client->heard_at = client->now;
    client->is_answered = true;
    if (packet->channel == SK_CHANNEL_UNRELIABLE) {
        if (kind == SK_PACKET_SNAPSHOT)
            sk_client_read_snapshot(client, &reader);
        else if (kind == SK_PACKET_VOICE)
            read_voice(client, &reader);
    } else if (kind == SK_PACKET_FAREWELL) {
        uint32_t why = sk_take_count(&reader, UINT32_MAX);
        take_farewell(client, why, sk_take_text(&reader, SK_MAX_CHAT));
    } else if (kind == SK_PACKET_BATCH &&
               client->batches.length + reader.left <= SK_LARGEST_BATCH) {
        sk_put_u32(&client->batches, (uint32_t)reader.left);
        sk_text_add_bytes(&client->batches, reader.next, reader.left);
    } else {
        end_in_nonsense(client);
    }
}

static void handle(SkClient *client, const SkNetEvent *event)
{
    if (event->kind == SK_NET_DISCONNECTED)
        take_farewell(client, event->code, NULL);
    else if (event->kind == SK_NET_CONNECTED && client->state == SK_CLIENT_CALLING)
        say_hello(client);
    else if (event->kind == SK_NET_PACKET && client->state != SK_CLIENT_CALLING)
        read_packet(client, event);
}

/* The first, which is the welcome, does not wait. */
static void apply_due_batches(SkClient *client)
{
    SkReader waiting = sk_reader(client->batches.data, client->batches.length);
    while (waiting.left && !*client->ending.message) {
        SkReader rest = waiting;
        uint32_t length = sk_take_u32(&rest);
        SkReader batch = sk_reader(sk_take_bytes(&rest, length), length);
        double step = (double)sk_take_u32(&batch) * SK_STEPS_PER_TICK;
        if (client->state == SK_CLIENT_PLAYING && step > client->shown + 1)
            break;
        if (!sk_client_apply_batch(client, &batch))
            end_in_nonsense(client);
        waiting = rest;
    }
    if (waiting.left == client->batches.length)
        return;
    memmove(client->batches.data, waiting.next, waiting.left);
    sk_text_truncate(&client->batches, waiting.left);
}

bool sk_client_take_in(SkClient *client, SkError *err)
{
    client->now = sk_transport_seconds(client->transport);
    SkNetEvent event;
    for (int i = 0; i < SK_EVENTS_PER_STEP && !*client->ending.message &&
                    sk_transport_poll(client->transport, &event);
         i++)
        handle(client, &event);
    double patience = client->is_answered ? SK_SILENCE_SECONDS : SK_ANSWER_SECONDS;
    if (!*client->ending.message && client->now - client->heard_at > patience)
        lose_link(client);
    sk_client_keep_time(client);
    apply_due_batches(client);
    if (*client->ending.message)
        return sk_fail(err, "%s", client->ending.message);
    if (client->state == SK_CLIENT_PLAYING) {
        sk_client_reconcile(client);
        sk_client_show_movers(client);
    }
    return true;
}
