#include "net/transport.h"

#include "core/memory.h"
#include "core/platform.h"
#include "net/pool.h"

#include <enet/enet.h>
#include <string.h>

enum {
    FIRST_GUESS_MILLISECONDS = 150, /* Of the round trip. */
    /* ENet would give a link up after a few lost packets in a row. Whoever uses it judges that, by
     * how long it has been silent. */
    GIVE_UP_MILLISECONDS = 20000,
    HEADER_BYTES = 28,
    WAITING_BYTES = 256 * 1024, /* For one link, of packets that came ahead of their turn. */
};

struct SkTransport {
    SkTransportDef def;
    ENetHost *host; /* NULL if the stand-ins take its place. */
    SkPacketPool *pool;
    ENetPacket *received;
    size_t *backlogs; /* By link. */
};

/* ENet's allocator takes no context. So each call into ENet names its transport's pool here. */
static _Thread_local SkPacketPool *current_pool;

static void *take_block(size_t size)
{
    return sk_packet_pool_take(current_pool, size);
}

/* False if there is no socket. */
static bool enter(const SkTransport *transport)
{
    current_pool = transport->pool;
    if (transport->host && transport->def.stand_ins.seconds)
        enet_time_set((enet_uint32)(*transport->def.stand_ins.seconds * 1000));
    return transport->host != NULL;
}

static ENetAddress to_enet(SkNetAddress address)
{
    ENetAddress converted = {.port = address.port};
    memcpy(&converted.host, address.host, sizeof address.host);
    return converted;
}

static SkNetAddress from_enet(ENetAddress address)
{
    SkNetAddress converted = {.port = address.port};
    memcpy(converted.host, &address.host, sizeof converted.host);
    return converted;
}

static bool open_socket(SkTransport *transport, SkError *err)
{
    const SkTransportDef *def = &transport->def;
    ENetCallbacks callbacks = {.malloc = take_block, .free = sk_packet_pool_give_back};
    if (enet_initialize_with_callbacks(ENET_VERSION, &callbacks) != 0)
        return sk_fail(err, "the system's network cannot be started");
    ENetAddress address = to_enet(def->address);
    current_pool = NULL;
    transport->host = enet_host_create(&address, def->link_count, SK_CHANNEL_COUNT, 0, 0);
    if (!transport->host) {
        enet_deinitialize();
        return sk_fail(err, "cannot listen on %s: the port is in use, or not this machine's",
                       sk_net_address_text(def->address).text);
    }
    transport->host->maximumPacketSize = def->largest_packet;
    transport->host->maximumWaitingData = def->largest_packet + WAITING_BYTES;
    transport->pool = sk_packet_pool_create(def->link_count);
    return true;
}

SkTransport *sk_transport_create(const SkTransportDef *def, SkError *err)
{
    SkTransport *transport = SK_NEW(SkTransport, 1);
    transport->def = *def;
    transport->backlogs = SK_NEW(size_t, def->link_count);
    if (def->stand_ins.poll || open_socket(transport, err))
        return transport;
    sk_transport_destroy(transport, 0);
    return NULL;
}

void sk_transport_destroy(SkTransport *transport, uint32_t code)
{
    if (!transport)
        return;
    if (enter(transport)) {
        enet_host_flush(transport->host);
        for (size_t link = 0; link < transport->def.link_count; link++)
            sk_transport_drop(transport, link, code);
        enet_packet_destroy(transport->received);
        enet_host_destroy(transport->host);
        enet_deinitialize();
    }
    current_pool = NULL;
    sk_packet_pool_destroy(transport->pool);
    free(transport->backlogs);
    free(transport);
}

SkNetAddress sk_transport_address(const SkTransport *transport)
{
    return transport->host ? from_enet(transport->host->address) : transport->def.address;
}

double sk_transport_seconds(const SkTransport *transport)
{
    const double *seconds = transport->def.stand_ins.seconds;
    return seconds ? *seconds : sk_clock_seconds();
}

static void be_patient(ENetPeer *peer)
{
    enet_peer_timeout(peer, UINT32_MAX, GIVE_UP_MILLISECONDS, GIVE_UP_MILLISECONDS);
}

void sk_transport_connect(SkTransport *transport, SkNetAddress server, uint32_t code)
{
    if (!enter(transport))
        return;
    enet_peer_reset(transport->host->peers);
    ENetAddress address = to_enet(server);
    ENetPeer *peer = enet_host_connect(transport->host, &address, SK_CHANNEL_COUNT, code);
    if (!peer)
        return;
    be_patient(peer);
    peer->roundTripTime = FIRST_GUESS_MILLISECONDS;
}

void sk_transport_close(SkTransport *transport, size_t link, uint32_t code)
{
    if (enter(transport))
        enet_peer_disconnect_later(&transport->host->peers[link], code);
}

void sk_transport_drop(SkTransport *transport, size_t link, uint32_t code)
{
    if (enter(transport))
        enet_peer_disconnect_now(&transport->host->peers[link], code);
}

bool sk_transport_poll(SkTransport *transport, SkNetEvent *event)
{
    static const SkNetEventKind kinds[] = {[ENET_EVENT_TYPE_CONNECT] = SK_NET_CONNECTED,
                                           [ENET_EVENT_TYPE_DISCONNECT] = SK_NET_DISCONNECTED,
                                           [ENET_EVENT_TYPE_RECEIVE] = SK_NET_PACKET};
    if (!enter(transport))
        return transport->def.stand_ins.poll(transport->def.stand_ins.user, event);
    enet_packet_destroy(transport->received);
    transport->received = NULL;
    ENetEvent found = {0};
    if (enet_host_service(transport->host, &found, 0) <= 0)
        return false;
    *event = (SkNetEvent){.kind = kinds[found.type],
                          .link = (size_t)(found.peer - transport->host->peers),
                          .code = found.data,
                          .channel = (SkNetChannel)found.channelID};
    if (event->kind == SK_NET_CONNECTED) {
        be_patient(found.peer);
        /* Or it would drop unreliable packets whenever the round trip varies. */
        found.peer->packetThrottleDeceleration = 0;
    }
    if (event->kind == SK_NET_PACKET) {
        transport->received = found.packet;
        event->bytes = found.packet->data;
        event->length = found.packet->dataLength;
    }
    return true;
}

static void leave_backlog(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength;
}

void sk_transport_send(SkTransport *transport, size_t link, SkNetChannel channel, const void *bytes,
                       size_t length)
{
    if (!enter(transport)) {
        const SkNetStandIns *stand_ins = &transport->def.stand_ins;
        stand_ins->send(stand_ins->user,
                        &(SkNetEvent){SK_NET_PACKET, link, 0, channel, bytes, length});
        return;
    }
    ENetPacket *packet =
        enet_packet_create(bytes, length,
                           channel == SK_CHANNEL_UNRELIABLE ? ENET_PACKET_FLAG_UNSEQUENCED
                                                            : ENET_PACKET_FLAG_RELIABLE);
    packet->userData = &transport->backlogs[link];
    packet->freeCallback = leave_backlog;
    transport->backlogs[link] += length;
    /* ENet holds what it sends to the limit that is meant for what comes in. */
    transport->host->maximumPacketSize = length;
    if (enet_peer_send(&transport->host->peers[link], (enet_uint8)channel, packet) != 0)
        enet_packet_destroy(packet);
    transport->host->maximumPacketSize = transport->def.largest_packet;
}

/* ENet doubles its wait at each loss, so that a few in a row would hold a channel up for seconds.
 */
static void limit_waits(ENetPeer *peer)
{
    enet_uint32 longest = peer->roundTripTime + 2 * peer->roundTripTimeVariance + 50;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
         at = enet_list_next(at)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout <= longest)
            continue;
        command->roundTripTimeout = longest;
        if (at == enet_list_begin(sent))
            peer->nextTimeout = command->sentTime + longest;
    }
}

void sk_transport_flush(SkTransport *transport)
{
    if (!enter(transport))
        return;
    enet_host_flush(transport->host);
    for (size_t link = 0; link < transport->def.link_count; link++)
        limit_waits(&transport->host->peers[link]);
}

SkLinkFacts sk_transport_link(const SkTransport *transport, size_t link)
{
    if (!transport->host)
        return (SkLinkFacts){0};
    const ENetPeer *peer = &transport->host->peers[link];
    return (SkLinkFacts){from_enet(peer->address), peer->roundTripTime, transport->backlogs[link]};
}

uint64_t sk_transport_bytes_received(const SkTransport *transport)
{
    const ENetHost *host = transport->host;
    return host ? host->totalReceivedData + HEADER_BYTES * host->totalReceivedPackets : 0;
}

size_t sk_transport_heap_uses(const SkTransport *transport)
{
    return transport->pool ? sk_packet_pool_misses(transport->pool) : 0;
}
