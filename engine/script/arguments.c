/* Between Lua's values and the scene's. A handle is a light userdata whose bits are an SkId, so
 * equal handles compare equal and serve as table keys. */
#include "script/session.h"

#include "core/number.h"

#include <assert.h>

static_assert(sizeof(SkId) == sizeof(void *), "a handle holds a whole id");

void sk_push_handle(lua_State *lua, SkId id)
{
    void *bits = NULL;
    memcpy((void *)&bits, &id, sizeof id);
    if (sk_id_is_none(id))
        lua_pushnil(lua);
    else
        lua_pushlightuserdata(lua, bits);
}

SkId sk_to_handle(lua_State *lua, int index)
{
    SkId id = SK_NO_ID;
    if (lua_islightuserdata(lua, index)) {
        void *bits = lua_touserdata(lua, index);
        memcpy(&id, (const void *)&bits, sizeof id);
    }
    return id;
}

static int describe_handle(lua_State *lua)
{
    const SkScene *scene = sk_session_of(lua)->scene;
    SkId id = sk_to_handle(lua, 1);
    lua_pushstring(lua, sk_scene_has(scene, id) ? sk_scene_key(scene, id) : "(deleted)");
    return 1;
}

void sk_open_handles(SkSession *session)
{
    lua_State *lua = sk_sandbox_lua(session->sandbox);
    lua_pushlightuserdata(lua, NULL); /* All light userdata share one metatable. */
    lua_newtable(lua);
    lua_pushlightuserdata(lua, session);
    lua_pushcclosure(lua, describe_handle, 1);
    lua_setfield(lua, -2, "__tostring");
    lua_pushliteral(lua, "handle");
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}

static const char *kind_of(lua_State *lua, int index)
{
    static const char *const kinds[LUA_NUMTYPES] = {
        [LUA_TNIL] = "nil",          [LUA_TBOOLEAN] = "a boolean",
        [LUA_TNUMBER] = "a number",  [LUA_TLIGHTUSERDATA] = "a handle",
        [LUA_TSTRING] = "text",      [LUA_TTABLE] = "a table",
        [LUA_TUSERDATA] = "a value", [LUA_TFUNCTION] = "a function",
        [LUA_TTHREAD] = "a thread",
    };
    return lua_isnone(lua, index) ? "nothing" : kinds[lua_type(lua, index)];
}

SkId sk_argument_handle(lua_State *lua, int index)
{
    if (lua_isnil(lua, index))
        return SK_NO_ID;
    if (!lua_islightuserdata(lua, index))
        luaL_error(lua, "argument %d must be a handle, not %s", index, kind_of(lua, index));
    SkId id = sk_to_handle(lua, index);
    if (!sk_scene_has(sk_session_of(lua)->scene, id))
        luaL_error(lua, "the object in argument %d has been deleted", index);
    return id;
}

const char *sk_argument_text(lua_State *lua, int index, const char *what)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        luaL_error(lua, "argument %d must be %s, not %s", index, what, kind_of(lua, index));
    size_t length = 0;
    const char *text = lua_tolstring(lua, index, &length);
    if (length > SK_MAX_TEXT_LENGTH)
        luaL_error(lua, "argument %d is longer than the limit of %d bytes", index,
                   SK_MAX_TEXT_LENGTH);
    if (strlen(text) != length)
        luaL_error(lua, "argument %d holds a zero byte, which text cannot", index);
    return text;
}

const SkTarget *sk_argument_target(lua_State *lua, int index)
{
    SkError err;
    const SkTarget *target = sk_target_find(sk_argument_text(lua, index, "a target's name"), &err);
    if (!target)
        sk_raise(lua, &err);
    return target;
}

static SkCell argument_cell(lua_State *lua, int index, const char *parameter)
{
    switch (lua_type(lua, index)) {
    case LUA_TNIL:
        break;
    case LUA_TBOOLEAN:
        return (SkCell){.kind = SK_CELL_BOOL, .flag = lua_toboolean(lua, index)};
    case LUA_TNUMBER:
        return (SkCell){.kind = SK_CELL_NUMBER, .number = lua_tonumber(lua, index)};
    case LUA_TSTRING:
        return (SkCell){.kind = SK_CELL_TEXT, .text = sk_argument_text(lua, index, "text")};
    case LUA_TLIGHTUSERDATA:
        return (SkCell){.kind = SK_CELL_OBJECT, .object = sk_argument_handle(lua, index)};
    default:
        luaL_error(lua, "'%s' cannot take %s: give its values one by one", parameter,
                   kind_of(lua, index));
    }
    return (SkCell){.kind = SK_CELL_NIL};
}

void sk_argument_tuple(lua_State *lua, int first, const char *parameter, SkTuple *tuple)
{
    tuple->count = lua_gettop(lua) - first + 1;
    if (tuple->count > SK_MAX_CELLS)
        luaL_error(lua, "'%s' cannot take %d values", parameter, tuple->count);
    for (int i = 0; i < tuple->count; i++)
        tuple->cells[i] = argument_cell(lua, first + i, parameter);
}

void sk_push_cell(lua_State *lua, const SkCell *cell, bool is_whole)
{
    if (cell->kind == SK_CELL_NUMBER && is_whole)
        lua_pushinteger(lua, (lua_Integer)cell->number);
    else if (cell->kind == SK_CELL_NUMBER)
        lua_pushnumber(lua, sk_float_as_typed((float)cell->number));
    else if (cell->kind == SK_CELL_BOOL)
        lua_pushboolean(lua, cell->flag);
    else if (cell->kind == SK_CELL_TEXT)
        lua_pushstring(lua, cell->text);
    else if (cell->kind == SK_CELL_OBJECT && sk_scene_has(sk_session_of(lua)->scene, cell->object))
        sk_push_handle(lua, cell->object);
    else
        lua_pushnil(lua);
}
