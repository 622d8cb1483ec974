/* What behaviour scripts have beyond the sandbox: modules, keys as globals, and random numbers that
 * are each actor's own. */
#include "script/behaviour/state.h"

#include <lualib.h>
#include <stdio.h>

/* With no dot left in it, a name cannot climb out of the project. */
char *sk_module_path(const char *name)
{
    char *stem = sk_strndup(name, strlen(name) - (sk_ends_with_nocase(name, ".lua") ? 4 : 0));
    for (char *dot = strchr(stem, '.'); dot; dot = strchr(dot, '.'))
        *dot = '/';
    bool is_sound = *stem && *stem != '/' && !strstr(stem, "//") && !strpbrk(stem, ":\\");
    char *path = is_sound ? sk_format("%s.lua", stem) : NULL;
    free(stem);
    return path;
}

static const char *push_module_path(lua_State *lua)
{
    const char *name = sk_argument_text(lua, 1, "a module's name");
    char *path = sk_module_path(name);
    char copy[1024]; /* Pushing may raise. */
    (void)snprintf(copy, sizeof copy, "%s", path ? path : "");
    free(path);
    if (!*copy)
        luaL_error(lua, "'%s' is no module's name: require reaches only the project's files", name);
    return lua_pushstring(lua, copy);
}

static int call_require(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    const char *path = push_module_path(lua);
    if (!scripts->def.read) { /* Describing: let the declarations after it be reached. */
        lua_newtable(lua);
        return 1;
    }
    const char *from = sk_sandbox_place(lua).file;
    SkScriptFile file;
    SkError err;
    if (!scripts->def.read(scripts->def.host.user, from ? from : scripts->script->file, path, &file,
                           &err))
        return sk_raise(lua, &err);

    lua_rawgeti(lua, LUA_REGISTRYINDEX, scripts->modules);
    int modules = lua_gettop(lua);
    const char *found = lua_pushstring(lua, file.path);
    if (lua_getfield(lua, modules, found) != LUA_TNIL && lua_toboolean(lua, -1))
        return 1;
    /* A module that failed in another script's run is tried again, for its own error. */
    lua_pushfstring(lua, "%s:%I", found, (lua_Integer)scripts->script->position);
    int mark = lua_gettop(lua);
    lua_pushvalue(lua, mark);
    if (lua_rawget(lua, modules) != LUA_TNIL &&
        lua_tointeger(lua, -1) == (lua_Integer)scripts->step)
        return luaL_error(lua, "'%s' requires itself, or has just failed", path);
    lua_pushinteger(lua, (lua_Integer)scripts->step);
    lua_setfield(lua, modules, lua_tostring(lua, mark));

    sk_push_own_globals(lua);
    if (sk_compile_file(lua, file) != LUA_OK)
        return luaL_error(lua, "%s", lua_tostring(lua, -1));
    lua_call(lua, 0, 1);
    if (!lua_toboolean(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, modules, found);
    return 1;
}

static int call_exists(lua_State *lua)
{
    lua_pushboolean(lua, sk_scene_has(sk_session_of(lua)->scene, sk_to_handle(lua, 1)));
    return 1;
}

static int call_child(lua_State *lua)
{
    const SkScene *scene = sk_session_of(lua)->scene;
    luaL_argexpected(lua, lua_islightuserdata(lua, 1), 1, "a node");
    SkId root = sk_argument_handle(lua, 1);
    const char *name = sk_argument_text(lua, 2, "a name");
    SkId id = sk_scene_node(scene, root) ? sk_scene_walk(scene, root, root) : SK_NO_ID;
    int64_t visited = 0;
    for (; !sk_id_is_none(id) && !sk_equal(sk_scene_name(scene, id), name); visited++)
        id = sk_scene_walk(scene, id, root);
    sk_sandbox_spend(lua, visited);
    sk_push_handle(lua, id);
    return 1;
}

const SkLuaCall sk_library_calls[] = {
    {{"require", "name:string", "module:any",
      .help = "Runs a module of the project, once for all scripts."},
     call_require},
    {{"skExists", "object?:handle", "exists:boolean",
      .help = "Whether a handle names something that has not been deleted."},
     call_exists},
    {{"skChild", "node:node name:string", "child?:node",
      .help = "The first node of that name under a node, at any depth."},
     call_child},
    {{0}, NULL},
};

static int call_random(lua_State *lua)
{
    uint64_t bits = sk_random_next(&sk_scripts_of(lua)->script->random);
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, (lua_Number)(bits >> 11) * 0x1p-53);
        return 1;
    }
    int last = lua_gettop(lua) > 1 ? 2 : 1;
    lua_Integer low = last == 2 ? luaL_checkinteger(lua, 1) : 1;
    lua_Integer high = luaL_checkinteger(lua, last);
    luaL_argcheck(lua, low <= high, last, "interval is empty");
    uint64_t choices = (uint64_t)high - (uint64_t)low + 1;
    uint64_t chosen = (uint64_t)low + (choices ? bits % choices : bits);
    lua_pushinteger(lua, (lua_Integer)chosen);
    return 1;
}

static int call_random_seed(lua_State *lua)
{
    lua_Number seed = luaL_optnumber(lua, 1, 0);
    sk_scripts_of(lua)->script->random.state = sk_hash(&seed, sizeof seed);
    return 0;
}

/* The shared globals' __index. */
static int find_key(lua_State *lua)
{
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : NULL;
    sk_push_handle(lua, sk_scene_find_key(sk_session_of(lua)->scene, name));
    return 1;
}

static void set_function(SkScripts *scripts, const char *name, lua_CFunction function)
{
    lua_pushlightuserdata(scripts->lua, scripts->session);
    lua_pushcclosure(scripts->lua, function, 1);
    lua_setfield(scripts->lua, -2, name);
}

void sk_open_script_library(SkScripts *scripts)
{
    lua_State *lua = scripts->lua;
    lua_getglobal(lua, LUA_MATHLIBNAME);
    set_function(scripts, "random", call_random);
    set_function(scripts, "randomseed", call_random_seed);
    lua_pushglobaltable(lua);
    lua_newtable(lua);
    set_function(scripts, "__index", find_key);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 2);
}
