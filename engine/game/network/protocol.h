/* What a server and its clients say to each other. Fields are those of net/wire.h; an id is the
 * server's. Any change here needs a new SK_PROTOCOL_VERSION. */
#pragma once

#include "game/network/network.h"
#include "net/snapshot.h"

/* A client connects with SK_PROTOCOL_ID | SK_PROTOCOL_VERSION as its code. */
#define SK_PROTOCOL_ID 0x534B4E00U /* "SKN" */
#define SK_PROTOCOL_VERSION 1U

#define SK_ANSWER_SECONDS 4.0    /* For a server to answer, and for a client to say hello. */
#define SK_SILENCE_SECONDS 8.0   /* After which a link counts as lost. */
#define SK_RECONNECT_SECONDS 20. /* For which a lost player's place is kept. */
#define SK_FURTHEST 2e6F         /* Metres. */

enum {
    SK_STEPS_PER_TICK = 2,
    SK_LARGEST_REQUEST = 1200, /* Bytes in a packet from a client. */
    SK_LARGEST_BATCH = 128 << 20,
    SK_MAX_MOVERS = 1 << 15,
    SK_MAX_ID_INDEX = 1 << 22,
    SK_INPUTS_PER_PACKET = 16,
    SK_KEPT_INPUTS = 64,
    SK_HELD_ACTIONS = 16, /* At once. */
    SK_EVENTS_PER_STEP = 4096,
};

/* A packet's first byte. */
typedef enum SkPacketKind {
    /* Reliable, from a client. */
    SK_PACKET_HELLO,   /* u64 build, u64 game, u64 token or 0, name, password */
    SK_PACKET_MESSAGE, /* tuple */
    SK_PACKET_CHAT,    /* text */
    /* Unreliable, from a client. */
    SK_PACKET_INPUT, /* tick set that has come, the newest input's number, count, inputs */
    /* Unreliable, either way; the server adds the talker's number before the rest. */
    SK_PACKET_VOICE, /* sequence, a Speex frame */
    /* Reliable, from the server. */
    SK_PACKET_FAREWELL, /* SkFarewell, text */
    SK_PACKET_BATCH,    /* tick, and each piece of news */
    /* Unreliable, from the server. */
    SK_PACKET_SNAPSHOT, /* tick, last input used, id and stride or none, (mover, state)... */
    SK_PACKET_KIND_COUNT,
} SkPacketKind;

/* A batch is applied in order, in one step, when the client shows its tick. */
typedef enum SkNews {
    SK_NEWS_WELCOME,       /* peer, u64 token. The client forgets the game as it knew it. */
    SK_NEWS_SCENE,         /* path. Every object goes. */
    SK_NEWS_CREATE,        /* id, target, key, parent */
    SK_NEWS_DELETE,        /* id */
    SK_NEWS_SET,           /* id, target, row, value */
    SK_NEWS_MOVE,          /* id, parent, previous */
    SK_NEWS_KEY,           /* id, key */
    SK_NEWS_CLIP,          /* actor or none, name, options, share */
    SK_NEWS_CLIP_PROGRESS, /* id, SkClipProgress */
    SK_NEWS_MESH_PROGRESS, /* id, steps */
    SK_NEWS_EFFECT,        /* a native's name, tuple */
    SK_NEWS_PEER,          /* peer, name, actor, ping */
    SK_NEWS_PEER_LEFT,     /* peer */
    SK_NEWS_VALUE,         /* tuple of owner, name and value */
    SK_NEWS_MESSAGE,       /* tuple */
    SK_NEWS_CHAT,          /* peer, text */
    SK_NEWS_COUNT,
} SkNews;

/* Why a link ends; also its code. Other versions read these, so the numbers are fixed. */
typedef enum SkFarewell {
    SK_FAREWELL_LOST = 0,
    SK_FAREWELL_LEFT = 1,
    SK_FAREWELL_VERSION = 2,
    SK_FAREWELL_GAME = 3,
    SK_FAREWELL_PASSWORD = 4,
    SK_FAREWELL_GUESSING = 5,
    SK_FAREWELL_FULL = 6,
    SK_FAREWELL_KICKED = 7,
    SK_FAREWELL_CLOSED = 8,
    SK_FAREWELL_ABUSE = 9,
    SK_FAREWELL_COUNT,
} SkFarewell;

/* Rows and targets go by their indices, so both sides must have the same tables. */
uint64_t sk_protocol_build(void);
/* Of the project's title and its actions, which go by their indices too. */
uint64_t sk_protocol_game(SkWorld *world);
