/* What the script debugger is made of. Only the files of this folder include it. */
#pragma once

#include "script/behaviour/debugger.h"
#include "script/behaviour/state.h"

typedef struct SkBreakpoint {
    char *file;
    int line;
} SkBreakpoint;

/* Where the last stop was. The threads are only compared. */
typedef struct SkStepStart {
    SkId actor;
    const lua_State *task; /* The handler's or timer's thread; NULL once that has ended. */
    lua_State *thread;     /* The same, or a coroutine of the script's own. */
    int depth;
} SkStepStart;

typedef struct SkStackFrame {
    lua_State *thread;
    lua_Debug record;
} SkStackFrame;

struct SkScriptDebugger {
    SkStopFn *on_stop;
    void *user;
    SK_ARRAY(SkBreakpoint) breakpoints;
    SkStepping stepping;
    SkStepStart from;
    lua_Integer stop_count;

    /* Of the present stop. */
    SkScript *stopped;
    SK_ARRAY(SkStackFrame) frames;
    int tables; /* In the registry: the tables that have been given references, in that order. */
    uint32_t table_count;
};

void sk_push_frame_function(lua_State *lua, SkStackFrame *frame);
/* Pushes the table that holds the frame's globals: a module's own, or the script's. */
void sk_push_frame_globals(lua_State *lua, const SkScriptDebugger *debugger, SkStackFrame *frame);
