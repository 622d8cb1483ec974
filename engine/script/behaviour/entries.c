/* Lua that a user types into a running game: between steps, or in a frame of a stopped script. */
#include "script/behaviour/debugger_state.h"

static int print_results(lua_State *lua, int status, lua_KContext context)
{
    (void)status, (void)context;
    return lua_gettop(lua) ? sk_sandbox_print_values(lua) : 0;
}

static int run_and_print(lua_State *lua)
{
    lua_callk(lua, 0, LUA_MULTRET, 0, print_results);
    return print_results(lua, LUA_OK, 0);
}

/* Replaces the globals on top of the stack with a function and its one argument, which together
 * run the entry. If it does not compile, it reports that and leaves nothing. */
static bool push_entry(const SkScripts *scripts, const char *entry)
{
    lua_State *lua = scripts->lua;
    char *expression = sk_format("return %s", entry);
    int status = luaL_loadbufferx(lua, expression, strlen(expression), "=console", "t");
    free(expression);
    if (status != LUA_OK) {
        lua_pop(lua, 1);
        status = luaL_loadbufferx(lua, entry, strlen(entry), "=console", "t");
    }
    if (status != LUA_OK) {
        sk_report_add(scripts->def.report, SK_ERROR, SK_NOWHERE, "%.1000s", lua_tostring(lua, -1));
        lua_pop(lua, 2);
        return false;
    }
    lua_insert(lua, -2);
    lua_setupvalue(lua, -2, 1);
    lua_pushcfunction(lua, run_and_print);
    lua_insert(lua, -2);
    return true;
}

void sk_scripts_run_entry(SkScripts *scripts, const char *entry)
{
    if (!scripts->console)
        scripts->console = sk_script_create(scripts, SK_NO_ID);
    SkScript *console = scripts->console;
    lua_rawgeti(scripts->lua, LUA_REGISTRYINDEX, console->globals);
    if (!push_entry(scripts, entry))
        return;
    console->budget = SK_SCRIPT_BUDGET;
    console->budget_step = scripts->step;
    sk_task_start(console, (SkTask){.kind = SK_TASK_HANDLER}, 1);
}

void sk_scripts_step_entries(SkScripts *scripts)
{
    if (scripts->console)
        sk_tasks_run_due(scripts->console);
}

/* In a frame, an entry's globals are an empty table whose two metamethods have these upvalues. */
enum {
    SESSION = 1,
    STOP_NUMBER,
    FRAME_INDEX,
    GLOBALS,
};

/* NULL once the script has run on, for a function that an entry made may outlive the stop. */
static SkStackFrame *frame_of_entry(lua_State *lua)
{
    const SkScriptDebugger *debugger = sk_scripts_of(lua)->debugger;
    size_t index = (size_t)lua_tointeger(lua, lua_upvalueindex(FRAME_INDEX));
    if (!debugger || index >= debugger->frames.count || lua_type(lua, 2) != LUA_TSTRING ||
        debugger->stop_count != lua_tointeger(lua, lua_upvalueindex(STOP_NUMBER)))
        return NULL;
    SkStackFrame *frame = &debugger->frames.items[index];
    return lua_checkstack(frame->thread, 1) ? frame : NULL;
}

/* The innermost of that name, or 0. */
static int find_local(const SkStackFrame *frame, const char *wanted)
{
    int found = 0;
    const char *name;
    for (int i = 1; (name = lua_getlocal(frame->thread, &frame->record, i)); i++) {
        lua_pop(frame->thread, 1);
        if (*name != '(' && sk_equal(name, wanted))
            found = i;
    }
    return found;
}

/* Pushes the frame's function, and gives the number of its upvalue of that name, or 0. */
static int find_upvalue(lua_State *lua, SkStackFrame *frame, const char *wanted)
{
    sk_push_frame_function(lua, frame);
    const char *name;
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        lua_pop(lua, 1);
        if (sk_equal(name, wanted))
            return i;
    }
    return 0;
}

static int get_variable(lua_State *lua)
{
    SkStackFrame *frame = frame_of_entry(lua);
    int local = frame ? find_local(frame, lua_tostring(lua, 2)) : 0;
    int upvalue = frame ? find_upvalue(lua, frame, lua_tostring(lua, 2)) : 0;
    if (local) {
        lua_getlocal(frame->thread, &frame->record, local);
        lua_xmove(frame->thread, lua, 1);
    } else if (upvalue) {
        lua_getupvalue(lua, -1, upvalue);
    } else {
        lua_settop(lua, 2);
        lua_gettable(lua, lua_upvalueindex(GLOBALS));
    }
    return 1;
}

static int set_variable(lua_State *lua)
{
    lua_settop(lua, 3);
    SkStackFrame *frame = frame_of_entry(lua);
    int local = frame ? find_local(frame, lua_tostring(lua, 2)) : 0;
    int upvalue = frame ? find_upvalue(lua, frame, lua_tostring(lua, 2)) : 0;
    lua_pushvalue(lua, 3);
    if (local) {
        lua_xmove(lua, frame->thread, 1);
        lua_setlocal(frame->thread, &frame->record, local);
    } else if (upvalue) {
        lua_setupvalue(lua, -2, upvalue);
    } else {
        lua_settop(lua, 3);
        lua_settable(lua, lua_upvalueindex(GLOBALS));
    }
    return 0;
}

static void set_metamethod(SkScriptDebugger *debugger, uint32_t frame, const char *name,
                           lua_CFunction function)
{
    const SkScripts *scripts = debugger->stopped->scripts;
    lua_pushlightuserdata(scripts->lua, scripts->session);
    lua_pushinteger(scripts->lua, debugger->stop_count);
    lua_pushinteger(scripts->lua, frame);
    sk_push_frame_globals(scripts->lua, debugger, &debugger->frames.items[frame]);
    lua_pushcclosure(scripts->lua, function, GLOBALS);
    lua_setfield(scripts->lua, -2, name);
}

void sk_script_debugger_run_entry(SkScriptDebugger *debugger, uint32_t frame, const char *entry)
{
    if (frame >= debugger->frames.count)
        return;
    const SkScripts *scripts = debugger->stopped->scripts;
    lua_State *lua = scripts->lua;
    lua_checkstack(lua, LUA_MINSTACK);
    lua_State *thread = lua_newthread(lua);
    lua_newtable(lua);
    lua_newtable(lua);
    set_metamethod(debugger, frame, "__index", get_variable);
    set_metamethod(debugger, frame, "__newindex", set_variable);
    lua_setmetatable(lua, -2);
    if (push_entry(scripts, entry)) {
        lua_xmove(lua, thread, 2);
        int64_t budget = SK_SCRIPT_BUDGET;
        sk_sandbox_resume(scripts->session->sandbox, thread, 1, &budget, scripts->def.report);
    }
    lua_pop(lua, 1);
}
