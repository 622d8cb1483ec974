/* The editor's side of the debugger. Its game is a program that it has attached to, or else its own
 * play mode, which it reaches by the same protocol. ED_EVENT_DEBUG_STATE tells of a new state,
 * frame or breakpoint, and ED_EVENT_DEBUG_ANSWER of anything else that the game has sent. */
#pragma once

#include "editor/model/debug/outline.h"
#include "editor/model/editor.h"
#include "game/debug/server.h"
#include "game/debug/ticket.h"
#include "script/behaviour/debugger.h"

typedef enum EdDebugState {
    ED_DEBUG_NO_GAME,
    ED_DEBUG_ATTACHING,
    ED_DEBUG_RUNNING,
    ED_DEBUG_STOPPED,
} EdDebugState;

typedef struct EdBreakpoint {
    char *file; /* A found path. */
    int line;
} EdBreakpoint;

typedef struct EdStackFrame {
    char *function, *actor, *file;
    int line;
} EdStackFrame;

typedef struct EdTiming {
    char *name;
    float mean, longest; /* Milliseconds. */
} EdTiming;

/* What play mode needs of the window in order to stop in the middle of a step. */
typedef struct EdDebugWindow {
    bool (*is_free)(void *user); /* No dialog is open, which could not end before the stop did. */
    bool (*wait)(void *user);    /* Handles events for about 10 ms. False once the editor ends. */
    void *user;
} EdDebugWindow;

/* Read the fields freely. */
typedef struct EdDebugger {
    EdEditor *editor;
    EdDebugWindow window; /* Set it freely too. Without one, play mode never stops. */
    bool pushes_edits;    /* Likewise. */
    SK_ARRAY(EdBreakpoint) breakpoints;

    EdDebugState state;
    char *program; /* NULL until the game has answered, as is its scene. */
    char *scene;
    bool is_on_linux; /* Its paths have no drive. */
    SK_ARRAY(EdStackFrame) frames;
    size_t frame; /* That the variables and entries are of. */
    EdOutline variables;
    EdOutline objects;
    size_t object_count; /* Which may be more than the outline holds. */
    uint64_t objects_hash;
    EdOutline properties;
    EdOutline counts;
    SK_ARRAY(EdTiming) timings;

    SkMessageStream *stream;
    SkDebugMessage message;
    uint32_t awaited_process;
    double deadline;      /* For the game's welcome. */
    SkDebugServer *local; /* Play mode's. */
    const char *deferred_action;
} EdDebugger;

EdDebugger *ed_debugger(const EdEditor *editor);

/* Takes in what the game has sent. Call it often, for as long as it returns true. */
bool ed_debugger_update(EdDebugger *debugger);

/* Attaching. How it ends is told in the console. */

bool ed_debugger_attach(EdDebugger *debugger, const SkDebugTicket *ticket, SkError *err);
/* Takes the stream over. */
void ed_debugger_attach_stream(EdDebugger *debugger, SkMessageStream *stream, const char *token);
/* Attaches once that process has posted its ticket. */
void ed_debugger_await(EdDebugger *debugger, uint32_t process);
/* The game runs on. Not while the editor is held. */
void ed_debugger_detach(EdDebugger *debugger);
/* Call it when play mode has started or ended. */
void ed_debugger_follow_play(EdDebugger *debugger);
bool ed_debugger_has_game(const EdDebugger *debugger);

/* Breakpoints last from run to run. */

bool ed_has_breakpoint(const EdDebugger *debugger, const char *file, int line);
void ed_toggle_breakpoint(EdDebugger *debugger, const char *file, int line);
void ed_clear_breakpoints(EdDebugger *debugger);

/* Orders and questions. With no game they do nothing. */

void ed_debugger_step(EdDebugger *debugger, SkStepping stepping);
void ed_debugger_choose_frame(EdDebugger *debugger, size_t frame);
/* Runs Lua in the chosen frame, or between steps if no script is stopped. */
void ed_debugger_run(EdDebugger *debugger, const char *entry);
/* Fetches the children of a row of `variables`, unless that has been done. */
void ed_debugger_open_variable(EdDebugger *debugger, uint64_t item);
/* `key` names the object whose properties are wanted too, and may be NULL. */
void ed_debugger_ask_objects(EdDebugger *debugger, const char *key);
void ed_debugger_ask_profile(EdDebugger *debugger);
/* Whether the game is another program, which was started on the open scene and so takes edits. */
bool ed_debugger_has_open_scene(const EdDebugger *debugger);
