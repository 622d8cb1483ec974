/* The server's side. */
#pragma once

#include "core/unicode.h"
#include "game/input/input.h"
#include "game/network/inputs.h"
#include "game/network/paths.h"
#include "game/network/session.h"

/* A node whose pose goes into snapshots. */
typedef struct SkMover {
    SkId node;              /* None while its place in the list is free. */
    vec3s place;            /* In the world. */
    uint32_t born, changed; /* Ticks. */
    uint8_t jumps;
    SkMotionSample last;
    SkStateHistory history;
} SkMover;

/* What one client has of one mover. */
typedef struct SkSighting {
    SkTickSet sent;
    uint32_t known; /* The last tick of it that is sure to have arrived. */
    float urgency;  /* It grows until the mover is sent. */
    vec3s place;    /* As last sent. */
} SkSighting;

typedef struct SkLink SkLink;

/* A player on another machine. It outlasts a lost link for a while. */
typedef struct SkSeat {
    uint32_t peer;  /* 0 while it is free. */
    uint64_t token; /* Proves that a client who comes back is the same. */
    SkLink *link;   /* NULL while it is lost. */
    double lost_at;

    SkInputQueue inputs;
    SkText inbox;  /* Messages that wait their turn, as tuples. */
    SkText outbox; /* The next batch, or nothing. */
    SkTickSet received;
    SK_ARRAY(SkSighting) sightings; /* By mover. */
    SkRateLimit rates[SK_PACKET_KIND_COUNT];
} SkSeat;

typedef enum SkLinkState {
    SK_LINK_FREE,
    SK_LINK_GREETING,
    SK_LINK_SEATED,
    SK_LINK_CLOSING,
} SkLinkState;

struct SkLink {
    size_t index;
    SkLinkState state;
    double since; /* Its state began, or a seated one was last heard. */
    SkSeat *seat;
    int faults; /* Malformed packets. */
};

/* What the server knows of one object, by the index of its id. */
typedef struct SkServerSlot {
    uint32_t mover;   /* 1 + its place in the list. */
    uint32_t created; /* 1 + the tick after which it was. */
} SkServerSlot;

typedef struct SkCandidate {
    float urgency;
    uint32_t mover;
} SkCandidate;

enum {
    SK_GUESSER_BUCKETS = 64
};

struct SkServer {
    SkNetwork *network;
    SkWorld *world;
    SkTransport *transport;
    char password[SK_MAX_PASSWORD + 1];
    uint64_t build, game;
    double now;
    uint32_t tick;
    uint32_t last_peer;

    SkLink *links;
    SkSeat *seats;
    size_t link_count, seat_count;
    SkRateLimit admissions, guesses[SK_GUESSER_BUCKETS];

    /* The world's scene as clients have it: without running values, and without what was done for
     * this machine alone. The ids are the same. */
    SkScene *shared;
    SkPathFence fence;
    SK_ARRAY(SkServerSlot) slots;
    SK_ARRAY(SkMover) movers;
    SK_ARRAY(uint32_t) free_movers;
    SkText lasting_effect; /* The last such, as news. */
    uint32_t casts;        /* Default actors given out in this scene. */
    int settled_steps;     /* Since the scene changed or a file was last loading. */

    /* Scratch. */
    SkText packet;
    SK_ARRAY(SkCandidate) candidates;
};

/* server.c */

/* NULL unless the player is on another machine. */
SkSeat *sk_server_seat(const SkServer *server, uint32_t peer);
/* Ends a link, and the game of whoever sits at it. `text` may be NULL. */
void sk_server_dismiss(SkServer *server, SkLink *link, SkFarewell why, const char *text);
/* Ends a link with no word. Whoever sits at it may come back. */
void sk_server_drop_link(SkServer *server, SkLink *link);
/* The player has gone for good. `how` completes a sentence that starts with its name. */
void sk_server_vacate(SkServer *server, SkSeat *seat, const char *how);

/* server_requests.c */

/* Whatever the bytes are. */
void sk_server_read_packet(SkServer *server, SkLink *link, const SkNetEvent *packet);
/* Hands a few of the seat's messages to the scripts. */
void sk_server_pass_messages(SkServer *server, SkSeat *seat);

/* server_news.c */

/* An id as a client knows it, and the other way: none for what is not shared. */
SkIdMap sk_server_ids(SkServer *server);
/* Starts and stops following the world. */
void sk_server_follow(SkServer *server);
void sk_server_unfollow(SkServer *server);
/* Starts a seat's outbox with all that there is. */
void sk_server_welcome(SkServer *server, SkSeat *seat);
void sk_server_tell_peer(SkServer *server, const SkPeer *peer);
void sk_server_tell_peer_left(SkServer *server, uint32_t peer);

/* server_movers.c */

SkServerSlot *sk_server_slot(SkServer *server, SkId id);
/* Makes it one if need be. NULL if there are too many. */
SkMover *sk_server_mover(SkServer *server, SkId node);
void sk_server_drop_mover(SkServer *server, SkId node);
/* Notes every mover's state for this tick. */
void sk_server_sample(SkServer *server);
/* `spent` is the bytes that the client has been sent already in this tick. */
void sk_server_send_snapshot(SkServer *server, SkSeat *seat, size_t spent);

/* casting.c: gives actors to players, unless the scripts see to that. */
void sk_server_cast(SkServer *server);
