/* Calls the world's functions, with arguments that have been checked against their rows. */
#include "script/behaviour/state.h"

#include "core/platform.h"

#include <math.h>

enum {
    INSTRUCTIONS_PER_NATIVE = 20
};

static void copy_word(char word[32], const char *text, size_t length)
{
    length = length < 31 ? length : 31;
    memcpy(word, text, length);
    word[length] = '\0';
}

bool sk_next_parameter(const char **text, SkParameterText *parameter)
{
    const char *at = *text;
    if (!at || !*at)
        return false;
    size_t length = strcspn(at, "?:");
    copy_word(parameter->name, at, length);
    parameter->is_optional = at[length] == '?';
    at += length + parameter->is_optional + 1;
    length = strcspn(at, " ");
    copy_word(parameter->type, at, length);
    *text = at + length + (at[length] == ' ');
    return true;
}

static bool suits(const SkScene *scene, const SkCell *cell, const char *type)
{
    if (sk_equal(type, "any"))
        return cell->kind != SK_CELL_NUMBER || isfinite(cell->number);
    if (cell->kind == SK_CELL_OBJECT) {
        const SkTarget *target = sk_scene_target(scene, cell->object);
        return sk_equal(type, target->name) || (target->is_node && sk_equal(type, "node")) ||
               (target->is_node && sk_equal(type, "string|node"));
    }
    if (cell->kind == SK_CELL_NUMBER)
        return sk_equal(type, "number") && isfinite((float)cell->number);
    if (cell->kind == SK_CELL_TEXT)
        return sk_starts_with(type, "string");
    return cell->kind == SK_CELL_BOOL && sk_equal(type, "boolean");
}

static void refuse(lua_State *lua, const SkNativeCall *call, int index,
                   const SkParameterText *parameter)
{
    const SkScene *scene = sk_session_of(lua)->scene;
    const SkCell *cell = &call->arguments.cells[index];
    const char *given = lua_isnone(lua, index + 1) ? "nothing" : luaL_typename(lua, index + 1);
    if (cell->kind == SK_CELL_OBJECT)
        given = lua_pushfstring(lua, "the %s '%s'", sk_scene_target(scene, cell->object)->name,
                                sk_scene_name(scene, cell->object));
    else if (cell->kind == SK_CELL_NUMBER)
        given = lua_pushfstring(lua, "%f", cell->number);
    luaL_error(lua, "%s: argument %d (%s) must be %s %s, not %s", call->native->name, index + 1,
               parameter->name, strchr("aeiou", parameter->type[0]) ? "an" : "a", parameter->type,
               given);
}

static void read_arguments(lua_State *lua, SkNativeCall *call)
{
    memset(&call->arguments, 0, sizeof call->arguments);
    sk_argument_tuple(lua, 1, call->native->name, &call->arguments);
    const char *text = call->native->parameters;
    SkParameterText parameter = {0};
    for (int i = 0; i < SK_MAX_CELLS; i++) {
        bool is_named = sk_next_parameter(&text, &parameter);
        bool is_rest = sk_equal(parameter.name, "...");
        if ((!is_named || is_rest) && i >= call->arguments.count)
            return;
        if (!is_named && !is_rest)
            luaL_error(lua, "%s takes %d argument%s, not %d", call->native->name, i,
                       i == 1 ? "" : "s", call->arguments.count);
        const SkCell *cell = &call->arguments.cells[i];
        if (!(cell->kind == SK_CELL_NIL && parameter.is_optional) &&
            !suits(sk_session_of(lua)->scene, cell, parameter.type))
            refuse(lua, call, i, &parameter);
    }
}

bool sk_native_accepts(const SkNative *native, const SkScene *scene, const SkTuple *arguments)
{
    const char *text = native->parameters;
    SkParameterText parameter;
    int count = 0;
    for (; count < SK_MAX_CELLS && sk_next_parameter(&text, &parameter); count++) {
        const SkCell *cell = &arguments->cells[count];
        if (cell->kind == SK_CELL_OBJECT && !sk_scene_has(scene, cell->object))
            return false;
        if (!(cell->kind == SK_CELL_NIL && parameter.is_optional) &&
            !suits(scene, cell, parameter.type))
            return false;
    }
    return arguments->count <= count;
}

void sk_push_result(lua_State *lua, const SkCell *cell, bool is_exact)
{
    if (is_exact && cell->kind == SK_CELL_NUMBER &&
        (cell->number != floor(cell->number) || fabs(cell->number) > 0x1p53))
        lua_pushnumber(lua, cell->number);
    else
        sk_push_cell(lua, cell, is_exact);
}

static int push_results(lua_State *lua, const SkNativeCall *call)
{
    int count = (int)call->results.count;
    bool is_table = call->native->results && strstr(call->native->results, "[]");
    bool is_exact = call->native->results && (strstr(call->native->results, ":any") ||
                                              strstr(call->native->results, ":integer"));
    if (is_table)
        lua_createtable(lua, count, 0);
    for (int i = 0; i < count; i++) {
        sk_push_result(lua, &call->results.items[i], is_exact);
        if (is_table)
            lua_rawseti(lua, -2, i + 1);
    }
    return is_table ? 1 : count;
}

/* The second upvalue is the row. */
static int call_native(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    SkNativeCall *call = &scripts->call;
    call->native = lua_touserdata(lua, lua_upvalueindex(2));
    call->user = scripts->def.host.user;
    call->self = scripts->script->actor;
    call->results.count = 0;
    call->cost = 0;
    read_arguments(lua, call);
    /* Only a call that takes text can name a file, and so take long. */
    bool takes_text = call->arguments.cells[0].kind == SK_CELL_TEXT;
    const char *file = takes_text ? sk_sandbox_place(lua).file : NULL;
    call->file = file ? file : scripts->script->file;
    double start = takes_text ? sk_clock_seconds() : 0;
    bool ok = call->native->run(call);
    if (takes_text)
        sk_sandbox_excuse(scripts->session->sandbox, sk_clock_seconds() - start);
    sk_sandbox_spend(lua, INSTRUCTIONS_PER_NATIVE + call->cost);
    if (!ok)
        return luaL_error(lua, "%s: %s", call->native->name, call->err.message);
    if (scripts->def.after_call)
        scripts->def.after_call(call);
    return push_results(lua, call);
}

void sk_open_natives(SkScripts *scripts)
{
    for (const SkNative *const *table = scripts->def.natives; table && *table; table++) {
        for (const SkNative *native = *table; native->name; native++) {
            lua_pushlightuserdata(scripts->lua, scripts->session);
            lua_pushlightuserdata(scripts->lua, (void *)native);
            lua_pushcclosure(scripts->lua, call_native, 2);
            lua_setglobal(scripts->lua, native->name);
        }
    }
    const SkLuaCall *const tables[] = {sk_task_calls, sk_library_calls, sk_variable_calls};
    for (size_t i = 0; i < SK_COUNT(tables); i++) {
        for (const SkLuaCall *call = tables[i]; call->run; call++)
            sk_session_define(scripts->session, call->native.name, call->run);
    }
}
