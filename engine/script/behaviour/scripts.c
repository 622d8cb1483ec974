/* The life of the shared state and of each script. */
#include "script/behaviour/state.h"

#include "scene/targets/actor.h"

SkScripts *sk_scripts_create(const SkScriptsDef *def)
{
    SkScripts *scripts = SK_NEW(SkScripts, 1);
    scripts->def = *def;
    scripts->session = sk_session_create(def->scene, NULL, &def->host);
    scripts->session->scripts = scripts;
    scripts->session->report = def->report;
    scripts->lua = sk_sandbox_lua(scripts->session->sandbox);
    scripts->spare_thread = scripts->modules = LUA_NOREF;
    sk_scripts_forget_modules(scripts);
    sk_open_natives(scripts);
    sk_open_script_library(scripts);
    return scripts;
}

static void free_script(SkScript *script)
{
    SkScripts *scripts = script->scripts;
    SkScript *last = scripts->all.items[--scripts->all.count];
    last->position = script->position;
    scripts->all.items[last->position] = last;
    sk_tasks_end(script, NULL);
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, script->globals);
    SK_RELEASE(&script->tasks);
    free(script->bindings);
    free(script->file);
    free(script);
}

void sk_scripts_destroy(SkScripts *scripts)
{
    if (!scripts)
        return;
    while (scripts->all.count)
        free_script(SK_LAST(&scripts->all));
    sk_session_destroy(scripts->session);
    SK_RELEASE(&scripts->all);
    SK_RELEASE(&scripts->doomed);
    SK_RELEASE(&scripts->letters);
    SK_RELEASE(&scripts->call.results);
    free(scripts);
}

void sk_scripts_begin_step(SkScripts *scripts)
{
    scripts->step++;
    for (size_t i = 0; i < scripts->doomed.count; i++)
        free_script(scripts->doomed.items[i]);
    scripts->doomed.count = 0;
}

void sk_scripts_forget_modules(SkScripts *scripts)
{
    luaL_unref(scripts->lua, LUA_REGISTRYINDEX, scripts->modules);
    lua_newtable(scripts->lua);
    scripts->modules = luaL_ref(scripts->lua, LUA_REGISTRYINDEX);
}

void sk_push_own_globals(lua_State *lua)
{
    lua_newtable(lua);
    lua_createtable(lua, 0, 1);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

SkScript *sk_script_create(SkScripts *scripts, SkId actor)
{
    SkScript *script = SK_NEW(SkScript, 1);
    *script = (SkScript){.scripts = scripts,
                         .actor = actor,
                         .bindings = SK_NEW(SkBinding, sk_target_count()),
                         .position = scripts->all.count};
    SK_PUSH(&scripts->all, script);
    script->bindings[sk_target_index(&sk_actor_target)].id = actor;
    const char *key = sk_scene_key(scripts->def.scene, actor);
    script->random.state = key ? sk_hash(key, strlen(key)) : 0;

    sk_push_own_globals(scripts->lua);
    sk_push_handle(scripts->lua, actor);
    lua_setfield(scripts->lua, -2, "self");
    script->globals = luaL_ref(scripts->lua, LUA_REGISTRYINDEX);
    return script;
}

void sk_script_destroy(SkScript *script)
{
    if (!script)
        return;
    script->is_stopped = true;
    SK_PUSH(&script->scripts->doomed, script);
}

int sk_compile_file(lua_State *lua, SkScriptFile file)
{
    const char *name = lua_pushfstring(lua, "@%s", file.path);
    int status = luaL_loadbufferx(lua, file.text, strlen(file.text), name, "t");
    lua_replace(lua, -2);
    lua_insert(lua, -2);
    if (status == LUA_OK)
        lua_setupvalue(lua, -2, 1);
    else
        lua_pop(lua, 1);
    return status;
}

/* Lua's message reads "NAME:LINE: cause", where the name may be cut short and may hold colons. */
static void report_syntax_error(const SkScript *script, const char *path, const char *message)
{
    SkWhere where = {path, 1, sk_scene_key(script->scripts->def.scene, script->actor)};
    for (const char *colon = strchr(message, ':'); colon; colon = strchr(colon + 1, ':')) {
        char *end = NULL;
        long line = strtol(colon + 1, &end, 10);
        if (line > 0 && line <= INT32_MAX && sk_starts_with(end, ": ")) {
            where.line = (int)line;
            message = end + 2;
            break;
        }
    }
    sk_report_add(script->scripts->def.report, SK_ERROR, where, "%.1000s", message);
}

/* So that one taken out of the file does not live on. */
static void forget_handlers(lua_State *lua, int globals)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, globals);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        const char *name = lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
        if (lua_isfunction(lua, -1) && sk_starts_with(name, "on") && name[2] >= 'A' &&
            name[2] <= 'Z') {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
    }
    lua_pop(lua, 1);
}

bool sk_script_run_file(SkScript *script, SkScriptFile file)
{
    lua_State *lua = script->scripts->lua;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, script->globals);
    if (sk_compile_file(lua, file) != LUA_OK) {
        report_syntax_error(script, file.path, lua_tostring(lua, -1));
        lua_pop(lua, 1);
        script->is_stopped |= !script->file;
        return false;
    }
    free(script->file);
    script->file = sk_strdup(file.path);
    forget_handlers(lua, script->globals);
    sk_tasks_end(script, &(SkTaskKind){SK_TASK_TOP_LEVEL});
    sk_tasks_end(script, &(SkTaskKind){SK_TASK_STEP});
    script->is_in_step = false;
    script->budget = SK_SCRIPT_LOADING_BUDGET;
    script->budget_step = script->scripts->step;
    sk_task_start(script, (SkTask){.kind = SK_TASK_TOP_LEVEL}, 0);
    return !script->is_stopped;
}

bool sk_script_is_stopped(const SkScript *script)
{
    return script->is_stopped;
}
