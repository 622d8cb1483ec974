/* Packets over one UDP socket, by ENet. A link is a connection, named by an index below
 * `link_count`; a client has only link 0. Nothing here waits. */
#pragma once

#include "net/address.h"

#include <stddef.h>

typedef struct SkTransport SkTransport;

/* The first two are reliable, and each keeps its order. A large packet on one does not hold up the
 * other. */
typedef enum SkNetChannel {
    SK_CHANNEL_CONTROL,
    SK_CHANNEL_WORLD,
    SK_CHANNEL_UNRELIABLE, /* A packet comes once or never, in any order. */
    SK_CHANNEL_COUNT,
} SkNetChannel;

typedef enum SkNetEventKind {
    SK_NET_CONNECTED,
    SK_NET_PACKET,
    SK_NET_DISCONNECTED,
} SkNetEventKind;

typedef struct SkNetEvent {
    SkNetEventKind kind;
    size_t link;
    uint32_t code; /* What the other side connected or disconnected with. */
    SkNetChannel channel;
    const void *bytes; /* Borrowed until the next poll. */
    size_t length;
} SkNetEvent;

/* What a test puts in place of the machine's own. Zeroed is the real thing. */
typedef struct SkNetStandIns {
    const double *seconds; /* A clock that starts above 0. ENet has one for the whole process. */
    /* With these there is no socket. */
    bool (*poll)(void *user, SkNetEvent *event);
    void (*send)(void *user, const SkNetEvent *packet);
    void *user;
} SkNetStandIns;

typedef struct SkTransportDef {
    SkNetAddress address; /* To bind; port 0 is any that is free. */
    size_t link_count;
    size_t largest_packet; /* Bytes. A larger one is dropped unread. */
    SkNetStandIns stand_ins;
} SkTransportDef;

SkTransport *sk_transport_create(const SkTransportDef *def, SkError *err);
/* Drops every link with this code. Accepts NULL. */
void sk_transport_destroy(SkTransport *transport, uint32_t code);
SkNetAddress sk_transport_address(const SkTransport *transport);
double sk_transport_seconds(const SkTransport *transport);

/* Makes link 0 anew. It keeps trying until that is dropped. */
void sk_transport_connect(SkTransport *transport, SkNetAddress server, uint32_t code);
/* Ends a link once what was sent has arrived. SK_NET_DISCONNECTED follows. */
void sk_transport_close(SkTransport *transport, size_t link, uint32_t code);
/* Ends a link at once, with no event. The other side may never hear of it. */
void sk_transport_drop(SkTransport *transport, size_t link, uint32_t code);

/* False when nothing more has come. */
bool sk_transport_poll(SkTransport *transport, SkNetEvent *event);
/* Copies the bytes, which leave at the next flush or poll. */
void sk_transport_send(SkTransport *transport, size_t link, SkNetChannel channel, const void *bytes,
                       size_t length);
/* Call it in every step: it also sends again what was lost. */
void sk_transport_flush(SkTransport *transport);

typedef struct SkLinkFacts {
    SkNetAddress address;
    uint32_t round_trip; /* Milliseconds. */
    size_t backlog;      /* Bytes sent that are not yet known to have arrived. */
} SkLinkFacts;

SkLinkFacts sk_transport_link(const SkTransport *transport, size_t link);
/* With the headers of IP and UDP. It goes round at 4 GiB. */
uint64_t sk_transport_bytes_received(const SkTransport *transport);
/* How often a packet, or a note about one, did not fit the buffers allocated at the start. */
size_t sk_transport_heap_uses(const SkTransport *transport);
