/* The game's side of the debugger. It serves one editor at a time, and only one that has its token.
 * When that editor goes away, its breakpoints go too and the game runs on. */
#pragma once

#include "game/debug/protocol.h"
#include "game/world.h"

typedef struct SkDebugServer SkDebugServer;

/* A game that is stopped does not return from its step, or from sk_debug_server_poll. These keep
 * its window alive meanwhile; they must neither step nor change the world. Each may be NULL. */
typedef struct SkDebugHost {
    bool (*may_hold)(void *user); /* False passes a stop over. */
    void (*hold)(void *user, bool is_held);
    /* Handles the window's events for about 10 ms. False sends the editor away. */
    bool (*wait)(void *user);
    void *user;
} SkDebugHost;

typedef struct SkDebugServerDef {
    SkWorld *world;
    /* The scene that the world follows, which takes the editor's edits. It has no history. NULL if
     * the editor shares this process, and so has both the scene and the log already. */
    SkScene *source;
    const char *program; /* "skene-player". Borrowed, as is the rest. */
    SkDebugHost host;
} SkDebugServerDef;

/* NULL if the system has no randomness for a token. */
SkDebugServer *sk_debug_server_create(const SkDebugServerDef *def, SkError *err);
/* Before the world, and not while it is stopped. Accepts NULL. */
void sk_debug_server_destroy(SkDebugServer *server);

/* Opens a port on the loopback address, and posts a ticket (ticket.h) under that folder. */
bool sk_debug_server_listen(SkDebugServer *server, const char *settings_folder, SkError *err);
/* Takes over a stream as if it had come to the port. */
void sk_debug_server_admit(SkDebugServer *server, SkMessageStream *stream);
const char *sk_debug_server_token(const SkDebugServer *server);

/* Holds the game until an editor has attached and sent its breakpoints, or the host gives up. */
void sk_debug_server_await_editor(SkDebugServer *server);
/* Call it between steps, about once a frame. It and the next accept NULL. */
void sk_debug_server_poll(SkDebugServer *server);
/* For the profile: a frame took this long to draw. */
void sk_debug_server_note_frame(SkDebugServer *server, double seconds, size_t draw_calls,
                                size_t triangles);
