/* The part of Lua's standard library that scripts get. */
#include "script/sandbox.h"

#include <lualib.h>

int sk_sandbox_print_values(lua_State *lua)
{
    int count = lua_gettop(lua);
    luaL_checkstack(lua, 4, "too many values to print");
    luaL_Buffer line;
    luaL_buffinit(lua, &line);
    for (int i = 1; i <= count; i++) {
        if (i > 1)
            luaL_addchar(&line, '\t');
        luaL_tolstring(lua, i, NULL);
        luaL_addvalue(&line);
    }
    luaL_pushresult(&line);
    sk_sandbox_print(lua, lua_tostring(lua, -1));
    return 0;
}

/* Each of the next functions stands in for one of Lua's, which is its upvalue. */

static int finish_call(lua_State *lua, int status, lua_KContext context)
{
    (void)status;
    (void)context;
    sk_sandbox_rethrow(lua, lua_gettop(lua) == 2 && !lua_toboolean(lua, 1) ? 2 : 0);
    return lua_gettop(lua);
}

/* What catches errors must not catch a limit. */
static int call_original(lua_State *lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_callk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, finish_call);
    return finish_call(lua, LUA_OK, 0);
}

static int load_text(lua_State *lua)
{
    enum {
        MODE = 3
    };
    if (lua_gettop(lua) < MODE)
        lua_settop(lua, MODE);
    lua_pushliteral(lua, "t");
    lua_replace(lua, MODE);
    return call_original(lua);
}

/* A finalizer would run unwatched, and in the middle of any sk call. */
static int set_metatable(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL)
            return luaL_error(lua, "scripts cannot use __gc");
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

/* With no argument Lua would seed from the clock. */
static int seed_repeatably(lua_State *lua)
{
    if (lua_gettop(lua) == 0)
        lua_pushinteger(lua, 0);
    return call_original(lua);
}

static void replace(lua_State *lua, const char *library, const char *name, lua_CFunction stand_in)
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, stand_in, 1);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

static void remove_field(lua_State *lua, const char *library, const char *name)
{
    lua_getglobal(lua, library);
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void sk_sandbox_open_libraries(lua_State *lua)
{
    static const luaL_Reg libraries[] = {
        {LUA_GNAME, luaopen_base},       {LUA_COLIBNAME, luaopen_coroutine},
        {LUA_MATHLIBNAME, luaopen_math}, {LUA_STRLIBNAME, luaopen_string},
        {LUA_TABLIBNAME, luaopen_table}, {LUA_UTF8LIBNAME, luaopen_utf8},
    };
    for (size_t i = 0; i < SK_COUNT(libraries); i++) {
        luaL_requiref(lua, libraries[i].name, libraries[i].func, true);
        lua_pop(lua, 1);
    }
    remove_field(lua, LUA_GNAME, "dofile");
    remove_field(lua, LUA_GNAME, "loadfile");
    remove_field(lua, LUA_STRLIBNAME, "dump");
    lua_register(lua, "print", sk_sandbox_print_values);
    replace(lua, LUA_GNAME, "load", load_text);
    replace(lua, LUA_GNAME, "pcall", call_original);
    replace(lua, LUA_GNAME, "xpcall", call_original);
    replace(lua, LUA_GNAME, "setmetatable", set_metatable);
    replace(lua, LUA_COLIBNAME, "close", call_original);
    replace(lua, LUA_COLIBNAME, "resume", call_original);
    replace(lua, LUA_MATHLIBNAME, "randomseed", seed_repeatably);

    lua_getglobal(lua, LUA_MATHLIBNAME);
    lua_getfield(lua, -1, "randomseed");
    lua_call(lua, 0, 0);
    lua_pop(lua, 1);
}
