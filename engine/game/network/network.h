/* A world as a server or a client. Its socket is served within sk_world_step, so a world that is
 * not offline must not be paused. A reset or a reload takes it offline. */
#pragma once

#include "audio/voice.h"
#include "game/sharing.h"
#include "net/transport.h"

enum {
    SK_DEFAULT_PORT = 27960,
    SK_DEFAULT_PLAYERS = 32,
    SK_MAX_PLAYERS = 128,
    SK_MAX_PASSWORD = 100, /* Bytes, as are the next two. */
    SK_MAX_PEER_NAME = 48,
    SK_MAX_CHAT = 400,
};

/* The first takes in what has come, before anything decides. The second ends the step. */
extern const SkSystem sk_net_intake_system, sk_network_system;

typedef struct SkHostDef {
    const char *address; /* To listen on; NULL is loopback. */
    int port;            /* 0 is any that is free. */
    const char *password;
    int max_players;   /* With the host's own. 0 is SK_DEFAULT_PLAYERS. */
    bool is_dedicated; /* Nobody plays on this machine. */
    SkNetStandIns stand_ins;
} SkHostDef;

typedef struct SkJoinDef {
    const char *server; /* "HOST" or "HOST:PORT". */
    const char *password;
    bool waits_as_client; /* Its own scene is no menu, and none of its server scripts should run. */
    SkNetStandIns stand_ins;
} SkJoinDef;

typedef enum SkNetStatus {
    SK_NET_OFFLINE,
    SK_NET_HOSTING,
    SK_NET_CONNECTING, /* For the first time, or again after the server fell silent. */
    SK_NET_JOINED,
} SkNetStatus;

/* Lets scripts host and join, until a reload. A world that is only looked at opens no socket.
 * The stand-ins, which may be NULL, are for what they open. */
void sk_network_allow(SkWorld *world, const SkNetStandIns *stand_ins);
/* Of whoever plays here, from the next game on. */
void sk_network_set_name(SkWorld *world, const char *name);

/* Each first leaves the game that the world is in. */
bool sk_network_host(SkWorld *world, const SkHostDef *def, SkError *err);
/* The world runs on as it is until the server's scene replaces its own, or until it is offline
 * again with a reason. */
bool sk_network_join(SkWorld *world, const SkJoinDef *def, SkError *err);
/* A server's world goes on alone. A client's stands still until it changes scene. */
void sk_network_leave(SkWorld *world);

SkNetStatus sk_network_status(SkWorld *world);
/* Why the last game ended or could not begin; NULL if it was left, or goes on. */
const char *sk_network_reason(SkWorld *world);
/* NULL while offline. */
const SkTransport *sk_network_transport(SkWorld *world);

/* The players. */

typedef struct SkPeer {
    uint32_t number; /* From 1, and never given twice in one game. */
    char name[SK_MAX_PEER_NAME + 1];
    SkId actor;
    uint32_t ping;    /* Milliseconds. */
    uint64_t arrival; /* Rises from one to the next, across games. 0 while offline. */
    /* On the server. */
    SkId told_actor;  /* As the clients have it. */
    SkId made_for_it; /* A default actor, which goes when it does. */
    bool is_cast;     /* It has had its turn for a default actor in this scene. */

    bool has_left;   /* It is listed until the scripts have been told. */
    bool is_mourned; /* They are told in this step. */
} SkPeer;

/* Says a line to everybody. */
void sk_network_chat(SkWorld *world, const char *text);
/* Sends everybody a frame of speech, as the microphone does while `voice_chat` is held. */
void sk_network_speak(SkWorld *world, const int16_t frame[SK_VOICE_FRAME]);
/* What is heard of another player here; NULL until it has spoken. */
SkVoiceStream *sk_network_voice_of(SkWorld *world, uint32_t peer);
