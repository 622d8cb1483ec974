#include "script/console.h"

#include "core/unicode.h"
#include "script/session.h"

struct SkConsole {
    SkSession *session;
};

/* The globals' __index. */
static int find_key(lua_State *lua)
{
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL;
    sk_push_handle(lua, sk_scene_find_key(sk_session_of(lua)->scene, name));
    return 1;
}

/* What the entry has done so far counts as the newest step, so that is what an undo takes back. */
static int call_undo(lua_State *lua)
{
    SkHistory *history = sk_session_of(lua)->history;
    if (!sk_history_rewind(history))
        sk_history_undo(history);
    return 0;
}

static int call_redo(lua_State *lua)
{
    sk_history_redo(sk_session_of(lua)->history);
    return 0;
}

SkConsole *sk_console_create(SkHistory *history, const SkScriptHost *host)
{
    SkConsole *console = SK_NEW(SkConsole, 1);
    SkSession *session = sk_session_create(sk_history_scene(history), history, host);
    console->session = session;
    sk_session_define(session, "skUndo", call_undo);
    sk_session_define(session, "skRedo", call_redo);

    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    lua_pushlightuserdata(lua, session);
    lua_pushcclosure(lua, find_key, 1);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    return console;
}

void sk_console_destroy(SkConsole *console)
{
    if (!console)
        return;
    sk_session_destroy(console->session);
    free(console);
}

/* Both indices are absolute. */
static void copy_fields(lua_State *lua, int from, int to)
{
    for (lua_pushnil(lua); lua_next(lua, from);) {
        lua_pushvalue(lua, -2);
        lua_insert(lua, -2);
        lua_rawset(lua, to);
    }
}

static void clear_fields(lua_State *lua, int table)
{
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, table);
    }
}

static void go_to_position(SkHistory *history, size_t position)
{
    while (sk_history_position(history) > position)
        sk_history_undo(history);
    while (sk_history_position(history) < position)
        sk_history_redo(history);
}

/* The entry's first line, cut at a whole letter. */
static char *step_label(const char *entry)
{
    enum {
        MOST_BYTES = 80
    };
    entry += strspn(entry, " \t\r\n");
    size_t length = strcspn(entry, "\r\n");
    if (length <= MOST_BYTES)
        return sk_strndup(entry, length);
    return sk_format("%.*s…", (int)sk_utf8_cut(entry, MOST_BYTES), entry);
}

bool sk_console_run(SkConsole *console, const char *entry, const char *source, SkReport *report)
{
    SkSession *session = console->session;
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    int old_globals = lua_gettop(lua);
    int globals = old_globals - 1;
    copy_fields(lua, globals, old_globals);
    size_t bindings_size = sk_target_count() * sizeof(SkBinding);
    SkBinding *old_bindings = sk_memdup(session->bindings, bindings_size);
    size_t old_position = sk_history_position(session->history);

    char *label = step_label(entry);
    sk_history_begin(session->history, label);
    SkChunk chunk = {entry, strlen(entry), source, .prints_values = true};
    bool ok = sk_session_run(session, &chunk, report);
    if (ok) {
        sk_history_commit(session->history);
    } else {
        sk_history_cancel(session->history);
        go_to_position(session->history, old_position);
        memcpy(session->bindings, old_bindings, bindings_size);
        clear_fields(lua, globals);
        copy_fields(lua, old_globals, globals);
    }
    lua_pop(lua, 2);
    if (!ok) /* It may have left half a gigabyte of rubbish. */
        lua_gc(lua, LUA_GCCOLLECT);
    free(old_bindings);
    free(label);
    return ok;
}

void sk_console_bind(SkConsole *console, SkId id)
{
    const SkTarget *target = sk_scene_target(console->session->scene, id);
    if (target)
        console->session->bindings[sk_target_index(target)] = (SkBinding){.id = id};
}

void sk_console_each_global(SkConsole *console, SkNameFn *visit, void *user)
{
    lua_State *lua = sk_sandbox_lua(console->session->sandbox);
    lua_pushglobaltable(lua);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING)
            visit(lua_tostring(lua, -2), user);
    }
    lua_pop(lua, 1);
}
