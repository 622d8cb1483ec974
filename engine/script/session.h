/* A sandbox with the sk calls, acting on one scene. Only the files of this folder include it. */
#pragma once

#include "scene/history.h"
#include "script/host.h"
#include "script/sandbox.h"

/* The current object of one target. */
typedef struct SkBinding {
    SkId id;
    bool is_lost; /* A file bound a nil handle, so its parameters go nowhere. */
} SkBinding;

typedef struct SkSession {
    SkSandbox *sandbox;
    SkScene *scene;
    /* NULL while a file loads. Then new objects are numbered, and a nil handle is a warning. */
    SkHistory *history;
    /* Set while it serves behaviour scripts. Then a nil handle is an error, and a handle may stand
     * in a call for a target's current object. */
    struct SkScripts *scripts;
    SkScriptHost host;
    SkBinding *bindings; /* By target. */
    size_t *made;        /* By target: the last number in a key. */
    SkIdList created;    /* In this run. */
    const char *file;    /* Of this run, as is the report. */
    SkReport *report;
    int warnings;
} SkSession;

SkSession *sk_session_create(SkScene *scene, SkHistory *history, const SkScriptHost *host);
void sk_session_destroy(SkSession *session);
/* Runs a chunk and, if it succeeds, gives the new objects their keys. */
bool sk_session_run(SkSession *session, const SkChunk *chunk, SkReport *report);

/* For the calls. */

/* Makes a global function whose first upvalue is the session. */
void sk_session_define(SkSession *session, const char *name, lua_CFunction call);
SkSession *sk_session_of(lua_State *lua);
/* Raises the error. */
int sk_raise(lua_State *lua, const SkError *err);
void sk_session_warn(lua_State *lua, SkId id, const char *message);
/* The host's poses, with the time that they spend on loading models off the script's clock. */
SkPoses sk_session_poses(SkSession *session);

/* arguments.c: the functions that read an argument raise if it is wrong. */

void sk_open_handles(SkSession *session);
/* Nil for none. */
void sk_push_handle(lua_State *lua, SkId id);
/* None for anything but a handle. */
SkId sk_to_handle(lua_State *lua, int index);
/* None for nil. The object is live. */
SkId sk_argument_handle(lua_State *lua, int index);
const char *sk_argument_text(lua_State *lua, int index, const char *what);
const SkTarget *sk_argument_target(lua_State *lua, int index);
/* The arguments from `first` on; their text stays Lua's. */
void sk_argument_tuple(lua_State *lua, int first, const char *parameter, SkTuple *tuple);
void sk_push_cell(lua_State *lua, const SkCell *cell, bool is_whole);

/* calls.c and constants.c */

void sk_open_calls(SkSession *session);
void sk_open_constants(lua_State *lua);

/* keys.c */

/* A free key of the form TARGET_N. */
const char *sk_session_number_key(SkSession *session, const SkTarget *target,
                                  char key[SK_MAX_KEY_LENGTH]);
/* Each new object that a global holds takes that name as its key. */
void sk_session_settle_keys(SkSession *session);
