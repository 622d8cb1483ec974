/* The client's side. */
#pragma once

#include "game/network/paths.h"
#include "game/network/session.h"

/* An object of the server's, by the index of its id there. */
typedef struct SkCounterpart {
    uint32_t generation; /* The server's. */
    SkId id;             /* This world's. */
} SkCounterpart;

/* What has come of one of the server's movers. */
typedef struct SkTrack {
    SkStateHistory history;
    SkId shown_on;
    uint8_t jumps;
    bool is_settled;    /* Showing it again would change nothing. */
    uint32_t creations; /* The client's count, when it was last shown. */
} SkTrack;

typedef enum SkClientState {
    SK_CLIENT_CALLING,
    SK_CLIENT_WAITING, /* For the server's scene. */
    SK_CLIENT_PLAYING,
} SkClientState;

struct SkClient {
    SkNetwork *network;
    SkWorld *world;
    SkTransport *transport;
    SkNetAddress server;
    char password[SK_MAX_PASSWORD + 1];
    uint64_t token; /* 0 until it has been welcomed. */
    SkClientState state;
    bool is_answered; /* The server has sent something on this link. */
    double now, heard_at, lost_at;
    SkError ending; /* Once it has a message, the game is over. */

    /* The scene. */
    SkPathFence fence;
    SkText batches; /* That wait for their tick, each after its length. */
    SK_ARRAY(SkCounterpart) counterparts;
    SkIdList originals; /* The server's ids, by the index of this world's. */
    uint32_t creations;
    bool is_applying, is_welcoming;
    bool has_new_scene; /* Whose files are still to be loaded. */
    int warnings;

    /* What moves. */
    SkTickSet received;
    double shown; /* The server's step that this one shows. */
    bool has_new_tick;
    SK_ARRAY(SkTrack) tracks;

    /* Its own actor. */
    SkPeerInput inputs[SK_KEPT_INPUTS]; /* By number, as far as it goes round. */
    uint32_t newest_input, used_input;
    SkId strider; /* The server's id of the actor whose stride is to be replayed from, or none. */
    SkStride stride;
    SkRateLimit message_rate;

    /* Scratch. */
    SkText packet;
    SkList entries;
};

/* client.c: the scratch packet. */
SkText *sk_client_begin_packet(SkClient *client, SkPacketKind kind);
void sk_client_send_packet(SkClient *client, SkNetChannel channel);

/* client_news.c */

/* From the server's ids to this world's, and back. */
SkIdMap sk_client_ids_in(SkClient *client);
SkIdMap sk_client_ids_out(SkClient *client);
/* What follows the kind and the tick. False if it is malformed. */
bool sk_client_apply_batch(SkClient *client, SkReader *reader);

/* client_movers.c */

/* What follows the kind. One that cannot be read is dropped. */
void sk_client_read_snapshot(SkClient *client, SkReader *reader);
/* Moves the moment shown on by a step, and keeps it a little behind the snapshots. */
void sk_client_keep_time(SkClient *client);
void sk_client_show_movers(SkClient *client);

/* prediction.c */

/* Takes over the actor that the server has given it, and brings that in line with the last stride.
 */
void sk_client_reconcile(SkClient *client);
/* Sends this step's input, with those before it that the server may lack. */
void sk_client_send_input(SkClient *client);
