/* What the files of this folder share, whichever side the world is on. */
#pragma once

#include "game/network/effects.h"
#include "game/network/fields.h"
#include "game/network/scripting.h"
#include "game/network/values.h"
#include "game/network/voice.h"

typedef struct SkServer SkServer;
typedef struct SkClient SkClient;

/* The state of sk_network_system. */
struct SkNetwork {
    SkWorld *world; /* NULL until something asks about the network. */
    bool is_allowed;
    SkNetStandIns stand_ins;
    char name[SK_MAX_PEER_NAME + 1];
    SkError reason;

    SkServer *server; /* At most one of these two. */
    SkClient *client;
    SK_ARRAY(SkPeer) peers;
    uint32_t local_peer;
    uint64_t arrivals;
    SkSharedValues values;
    /* For the scripts: a handler and a tuple for each letter. This step reads the first. */
    SkText mail, posted;
    SkVoiceChat voice;
};

/* network.c */

SkNetwork *sk_network_of(SkWorld *world);
void sk_network_post(SkNetwork *network, SkHandler handler, const SkTuple *arguments);
/* The message must leave room for the peer's number before it. */
void sk_network_post_from_peer(SkNetwork *network, uint32_t peer, const SkTuple *message);
void sk_network_become_client(SkNetwork *network);
/* A line for the log, and for whoever plays here. */
void sk_network_announce(SkNetwork *network, const char *format, ...) SK_PRINTF(2);
void sk_network_hear_chat(SkNetwork *network, uint32_t peer, const char *text);

/* peers.c */

/* NULL if there is none. Adding another may move it. */
SkPeer *sk_peer_find(const SkNetwork *network, uint32_t number);
SkPeer *sk_peer_add(SkNetwork *network, uint32_t number, const char *name);
/* What it controls now, or none. */
SkId sk_peer_actor(const SkNetwork *network, const SkPeer *peer);
/* NULL if nobody controls the actor. */
SkPeer *sk_peer_of_actor(const SkNetwork *network, SkId actor);
/* On a server, or offline. Whoever had the actor loses it. False if it cannot be taken over. */
bool sk_peer_give_actor(SkNetwork *network, SkPeer *peer, SkId actor);
/* Before the scripts run, and after: tells them of those who have left, and then forgets those. */
void sk_peers_mourn(SkNetwork *network);
void sk_peers_bury(SkNetwork *network);

/* server.c */

SkServer *sk_server_create(SkNetwork *network, const SkHostDef *def, SkError *err);
/* Accepts NULL. */
void sk_server_destroy(SkServer *server);
void sk_server_take_in(SkServer *server);
void sk_server_send(SkServer *server);
/* False if no such player is on another machine. */
bool sk_server_kick(SkServer *server, uint32_t peer, const char *reason);
/* To every player but the talker. */
void sk_server_pass_voice(SkServer *server, uint32_t talker, const SkVoicePacket *packet);

/* server_news.c */

/* To one peer, or with 0 to all. */
void sk_server_tell_tuple(SkServer *server, uint32_t peer, SkNews news, const SkTuple *tuple);
void sk_server_tell_chat(SkServer *server, uint32_t peer, const char *text);
void sk_server_tell_clip(SkServer *server, const SkClipRequest *request);
void sk_server_tell_effect(SkServer *server, const SkEffectCall *effect, SkTuple arguments,
                           const char *file);

/* client.c */

SkClient *sk_client_create(SkNetwork *network, const SkJoinDef *def, SkError *err);
/* Accepts NULL. */
void sk_client_destroy(SkClient *client);
const SkTransport *sk_client_transport(const SkClient *client);
bool sk_client_has_joined(const SkClient *client);
/* Whether the server's news is being applied. */
bool sk_client_is_applying(const SkClient *client);
/* False once the game is over for it, with the cause. */
bool sk_client_take_in(SkClient *client, SkError *err);
void sk_client_send(SkClient *client);
/* False if it has not joined, or is sending too many. */
bool sk_client_send_message(SkClient *client, const SkTuple *message);
void sk_client_send_chat(SkClient *client, const char *text);
void sk_client_send_voice(SkClient *client, const SkVoicePacket *packet);
