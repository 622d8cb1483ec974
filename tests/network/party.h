/* A server and its clients in one process, on real sockets and on a clock that the steps drive. */
#pragma once

#include "game/actors/actors.h"
#include "game/input/input.h"
#include "game/network/network.h"
#include "tests/game/playground.h"
#include "tests/network/relay.h"

/* A floor whose top is at 0, and a spawn point at the origin. */
#define FLOOR "make('shape', 'FLOOR', {position = {0, 0, -1}, scale = {400, 400, 1}})\n"
#define SPAWN "make('spawn', 'START', {})\n"
/* 100 ms each way, with reordering, doubles, and a fifth of the datagrams lost. */
#define STORM ((Weather){.delay = 0.1, .jitter = 0.03, .loss = 0.2F, .doubling = 0.02F})

typedef struct Member {
    Playground *playground;
    SkWorld *world;
    SkInputFeed feed;
    Relay *relay; /* A client's. */
} Member;

typedef struct Party {
    double seconds;
    SkNetStandIns clock;
    Member *server;
    SK_ARRAY(Member *) members;
} Party;

typedef struct Joining {
    const char *scene; /* NULL is an empty one. */
    const char *name, *password;
    Weather weather;
} Joining;

Party *party_open(void);
/* One that is offline, and whose scripts may host and join. Its scene is as for a playground. */
Member *party_add(Party *party, const char *scene);
/* A party whose server has this scene. */
Party *party_host(const char *scene, SkHostDef def);
Party *party_serve(const char *scene);
int party_port(const Party *party);
/* It has only begun to connect. */
Member *party_call(Party *party, Joining joining);
/* Steps until it has joined or failed, and gives the seconds that that took. */
double party_await(Party *party, Member *client);
/* It has joined, and has had time to be given an actor. */
Member *party_join(Party *party, Joining joining);
/* Ends its program. */
void party_remove(Party *party, Member *member);
void party_close(Party *party);
void party_step(Party *party, int steps);

/* From its next step on. */
void member_hold(Member *member, const char *action, float value);
/* Runs Lua in its game as a server script would, and gives what has been printed. */
const char *member_run(Member *member, const char *lua);
SkId member_id(Member *member, const char *key);
vec3s member_position(Member *member, const char *key);
/* The key of the actor that it plays. */
const char *member_actor(Member *member);
/* Fails unless the client has each of the server's objects, and each node within `metres`. */
void party_check_agreement(Party *party, Member *client, float metres);
