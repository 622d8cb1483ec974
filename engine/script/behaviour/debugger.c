/* Where a script stops, and its stack while it is stopped. */
#include "script/behaviour/debugger_state.h"

SkScriptDebugger *sk_script_debugger_create(SkStopFn *on_stop, void *user)
{
    SkScriptDebugger *debugger = SK_NEW(SkScriptDebugger, 1);
    debugger->on_stop = on_stop;
    debugger->user = user;
    return debugger;
}

void sk_script_debugger_destroy(SkScriptDebugger *debugger)
{
    sk_script_debugger_clear_breakpoints(debugger);
    SK_RELEASE(&debugger->frames);
    free(debugger);
}

void sk_scripts_set_debugger(SkScripts *scripts, SkScriptDebugger *debugger)
{
    scripts->debugger = debugger;
}

void sk_script_debugger_clear_breakpoints(SkScriptDebugger *debugger)
{
    for (size_t i = 0; i < debugger->breakpoints.count; i++)
        free(debugger->breakpoints.items[i].file);
    SK_RELEASE(&debugger->breakpoints);
}

void sk_script_debugger_add_breakpoint(SkScriptDebugger *debugger, const char *file, int line)
{
    SK_PUSH(&debugger->breakpoints, (SkBreakpoint){sk_strdup(file), line});
}

void sk_script_debugger_step(SkScriptDebugger *debugger, SkStepping stepping)
{
    debugger->stepping =
        debugger->stopped || stepping == SK_STEPPING_NONE ? stepping : SK_STEPPING_PAUSE;
}

SkScript *sk_script_debugger_stopped(const SkScriptDebugger *debugger)
{
    return debugger->stopped;
}

/* Stopping. */

static bool is_deeper_than(lua_State *lua, int depth)
{
    lua_Debug frame;
    return lua_getstack(lua, depth, &frame);
}

/* By halving, since reaching a level costs its depth. */
static int depth_of(lua_State *lua)
{
    int low = 0;
    for (int high = LUAI_MAXSTACK; low < high;) {
        int middle = low + (high - low) / 2;
        if (is_deeper_than(lua, middle))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool ends_step(const SkScriptDebugger *debugger, const SkScripts *scripts, lua_State *lua)
{
    const SkStepStart *from = &debugger->from;
    if (debugger->stepping <= SK_STEPPING_PAUSE)
        return debugger->stepping == SK_STEPPING_PAUSE;
    if (!sk_id_equal(scripts->script->actor, from->actor))
        return false;
    if (!from->task)
        return true;
    if (scripts->thread != from->task)
        return false;
    if (debugger->stepping == SK_STEPPING_INTO)
        return true;
    if (lua != from->thread) /* A coroutine of the script's own: entered, or left. */
        return lua == from->task;
    return !is_deeper_than(lua, from->depth - (debugger->stepping == SK_STEPPING_OUT));
}

static bool is_at_breakpoint(const SkScriptDebugger *debugger, lua_State *lua, lua_Debug *event)
{
    for (size_t i = 0; i < debugger->breakpoints.count; i++) {
        const SkBreakpoint *breakpoint = &debugger->breakpoints.items[i];
        if (breakpoint->line == event->currentline && lua_getinfo(lua, "S", event) &&
            sk_equal_nocase(event->source + 1, breakpoint->file))
            return true;
    }
    return false;
}

static void add_frames(SkScriptDebugger *debugger, lua_State *thread)
{
    SkStackFrame frame = {.thread = thread};
    for (int level = 0;
         level < SK_MAX_DEBUG_FRAMES && debugger->frames.count < SK_MAX_DEBUG_FRAMES &&
         lua_getstack(thread, level, &frame.record);
         level++) {
        lua_getinfo(thread, "Sln", &frame.record);
        if (frame.record.source[0] == '@')
            SK_PUSH(&debugger->frames, frame);
    }
}

static void stop(void *user)
{
    SkScripts *scripts = user;
    SkScriptDebugger *debugger = scripts->debugger;
    add_frames(debugger, debugger->from.thread);
    if (debugger->from.thread != scripts->thread)
        add_frames(debugger, scripts->thread);
    lua_newtable(scripts->lua);
    debugger->tables = luaL_ref(scripts->lua, LUA_REGISTRYINDEX);
    debugger->table_count = 0;
    debugger->stop_count++;
    debugger->stepping = SK_STEPPING_NONE;
    debugger->stopped = scripts->script;

    debugger->on_stop(debugger->user);

    debugger->stopped = NULL;
    debugger->frames.count = 0;
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, debugger->tables);
}

static void on_line(void *user, lua_State *lua, lua_Debug *event)
{
    SkScripts *scripts = user;
    SkScriptDebugger *debugger = scripts->debugger;
    if (debugger->stopped ||
        !(ends_step(debugger, scripts, lua) || is_at_breakpoint(debugger, lua, event)))
        return;
    lua_getinfo(lua, "S", event);
    if (event->source[0] != '@') /* Text from `load` has no file to show. */
        return;
    debugger->from = (SkStepStart){scripts->script->actor, scripts->thread, lua, depth_of(lua)};
    sk_sandbox_stand_aside(scripts->session->sandbox, stop, scripts);
}

void sk_debugger_before_task(SkScript *script)
{
    SkScripts *scripts = script->scripts;
    const SkScriptDebugger *debugger = scripts->debugger;
    bool is_watched = debugger && script != scripts->console &&
                      (debugger->breakpoints.count || debugger->stepping != SK_STEPPING_NONE);
    sk_sandbox_watch_lines(scripts->session->sandbox, is_watched ? on_line : NULL, scripts);
}

void sk_debugger_end_task(SkScripts *scripts, const lua_State *thread)
{
    if (scripts->debugger && scripts->debugger->from.task == thread)
        scripts->debugger->from.task = NULL;
}

/* The stack. */

/* The engine calls a handler by no name that Lua knows, so it is looked for among the globals. */
static const char *global_name_of(const SkScript *script, SkStackFrame *frame)
{
    lua_State *lua = script->scripts->lua;
    int top = lua_gettop(lua);
    sk_push_frame_function(lua, frame);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->globals);
    const char *name = NULL;
    for (lua_pushnil(lua); !name && lua_next(lua, top + 2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING && lua_rawequal(lua, -1, top + 1))
            name = lua_tostring(lua, -2);
    }
    lua_settop(lua, top);
    return name;
}

void sk_push_frame_function(lua_State *lua, SkStackFrame *frame)
{
    lua_checkstack(frame->thread, 1);
    lua_getinfo(frame->thread, "f", &frame->record);
    lua_xmove(frame->thread, lua, 1);
}

bool sk_script_debugger_frame(SkScriptDebugger *debugger, uint32_t index, SkScriptFrame *frame)
{
    if (index >= debugger->frames.count)
        return false;
    SkStackFrame *found = &debugger->frames.items[index];
    const char *name = found->record.name;
    if (!name)
        name = global_name_of(debugger->stopped, found);
    if (!name)
        name = sk_equal(found->record.what, "main") ? "(top level)" : "(function)";
    *frame = (SkScriptFrame){name, found->record.source + 1, found->record.currentline,
                             debugger->stopped->actor};
    return true;
}
