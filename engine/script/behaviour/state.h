/* What behaviour scripts are made of. Only the files of this folder include it. */
#pragma once

#include "core/random.h"
#include "script/behaviour/scripts.h"
#include "script/session.h"

typedef enum SkTaskKind {
    SK_TASK_HANDLER,
    SK_TASK_STEP,
    SK_TASK_TOP_LEVEL, /* The file itself, and whatever it starts. */
} SkTaskKind;

/* A timer's function, or a coroutine that waits. */
typedef struct SkTask {
    int reference; /* In the registry; LUA_NOREF once the task is over. */
    SkTaskKind kind;
    uint64_t due;    /* A step. */
    uint64_t period; /* In steps; 0 for once. */
    lua_Integer number;
} SkTask;

struct SkScript {
    SkScripts *scripts;
    SkId actor;
    char *file;
    int globals; /* In the registry. */
    SkBinding *bindings;
    SkRandom random;
    SK_ARRAY(SkTask) tasks;
    int64_t budget;
    uint64_t budget_step;
    bool is_stopped;
    bool is_in_step; /* An onStep has yet to return. */
    size_t position; /* In the list of all. */
};

typedef struct SkLetter {
    SkId actor;
    int reference; /* A table of the message's name and arguments. */
    int count;
    uint64_t step;
} SkLetter;

struct SkScripts {
    SkScriptsDef def;
    SkSession *session;
    lua_State *lua;
    SK_ARRAY(SkScript *) all;
    SK_ARRAY(SkScript *) doomed;
    SK_ARRAY(SkLetter) letters;
    uint64_t step;
    lua_Integer last_task_number;
    int modules;      /* A table in the registry, by found path. */
    int spare_thread; /* In the registry, or LUA_NOREF. */
    SkNativeCall call;
    SkScript *console;          /* NULL until the first entry. */
    SkScriptDebugger *debugger; /* May be NULL. */

    /* Of what is running. */
    SkScript *script;
    lua_State *thread;
    SkTask task;
    uint64_t wait; /* The steps that it has asked to wait. */

    SkVariableList *declared; /* Only while describing. */
    bool has_bad_declaration;
};

/* One of the calls that work on Lua's own values. */
typedef struct SkLuaCall {
    SkNative native;
    lua_CFunction run;
} SkLuaCall;

/* These end with a NULL name. */
extern const SkLuaCall sk_task_calls[], sk_library_calls[], sk_variable_calls[];

static inline SkScripts *sk_scripts_of(lua_State *lua)
{
    return sk_session_of(lua)->scripts;
}

/* scripts.c */

/* Pushes a table for a file's globals, which falls back on the shared ones. */
void sk_push_own_globals(lua_State *lua);
/* luaL_loadbuffer, with the table on top of the stack as its globals, which it pops. */
int sk_compile_file(lua_State *lua, SkScriptFile file);

/* tasks.c */

/* Pops a function and its arguments from the main thread, and runs it in a coroutine. */
void sk_task_start(SkScript *script, SkTask task, int arguments);
void sk_tasks_run_due(SkScript *script);
/* Ends all of them if `only` is NULL. */
void sk_tasks_end(SkScript *script, const SkTaskKind *only);

/* debugger.c */

void sk_debugger_before_task(SkScript *script);
void sk_debugger_end_task(SkScripts *scripts, const lua_State *thread);

/* natives.c */

/* One word of a native's parameters or results. */
typedef struct SkParameterText {
    char name[32], type[32];
    bool is_optional;
} SkParameterText;

/* Moves `text`, which may point to NULL, past the next word. False at the end. */
bool sk_next_parameter(const char **text, SkParameterText *parameter);
/* An exact number is as a script gave it, and not the nearest float. */
void sk_push_result(lua_State *lua, const SkCell *cell, bool is_exact);
void sk_open_natives(SkScripts *scripts);

/* library.c */

void sk_open_script_library(SkScripts *scripts);
