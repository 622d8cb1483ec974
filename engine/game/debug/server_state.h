/* What the debugger's server is made of. Only the files of this folder include it. */
#pragma once

#include "game/debug/server.h"
#include "game/debug/ticket.h"
#include "game/watch.h"

/* A connection that has yet to show the token. */
typedef struct SkDebugCaller {
    SkMessageStream *stream;
    double deadline;
} SkDebugCaller;

typedef struct SkFrameProfile {
    uint64_t frames;
    double seconds, longest;
    size_t draw_calls, triangles; /* Of the last. */
} SkFrameProfile;

struct SkDebugServer {
    SkDebugServerDef def;
    SkDebugTicket ticket;
    SkFile *ticket_file;
    SkStreamPort *port;
    SK_ARRAY(SkDebugCaller) callers;
    int refusals;

    SkMessageStream *editor; /* NULL while none is attached. */
    SkDebugMessage message;
    size_t lost_lines;    /* Of the log, because the editor was behind. */
    bool has_breakpoints; /* The editor has sent them, even if there are none. */

    SkWorldWatch watch;
    bool is_held;
    bool may_go_on;
    bool is_pausing;
    uint64_t pause_step; /* The step count, and the time, at which the pause was asked for. */
    double pause_time;
    SK_ARRAY(SkText) edits; /* They wait for the end of a step in which a script is stopped. */
    size_t edit_bytes;

    SkFrameProfile drawing;
    double profile_start;
};

/* door.c */

/* Accepts connections, and makes the first that has the token the editor. */
void sk_debug_answer_door(SkDebugServer *server);
void sk_debug_close_door(SkDebugServer *server);

/* server.c */

void sk_debug_attach(SkDebugServer *server, SkMessageStream *editor);

/* views.c: each sends its answer to the editor. */

void sk_debug_send_stack(SkDebugServer *server);
void sk_debug_send_objects(SkDebugServer *server, const SkDebugMessage *question);
void sk_debug_send_properties(SkDebugServer *server, const SkDebugMessage *question);
void sk_debug_send_profile(SkDebugServer *server, const SkDebugMessage *question);
void sk_debug_send_variables(SkDebugServer *server, const SkDebugMessage *question);
