/* The variables of a stopped script, as text. Every access is raw, so no metamethod runs. */
#include "script/behaviour/debugger_state.h"

#include "core/unicode.h"
#include "script/call_text.h"

enum {
    FIRST_TABLE = 1 + SK_MAX_DEBUG_FRAMES * SK_SCOPE_COUNT,
    MOST_TABLES = 1000000,
    MOST_COUNTED = 100000, /* Of one table's entries. */
    MOST_PREVIEWED = 4,
    LONGEST_STRING = 200, /* Bytes. */
};

static void add_quoted(SkText *out, const char *string, size_t length)
{
    char *start = sk_strndup(string, sk_utf8_cut(string, LONGEST_STRING));
    sk_write_string(out, start);
    if (strlen(start) < length)
        sk_text_printf(out, "… (%zu bytes)", length);
    free(start);
}

static void add_handle(SkText *out, const SkScene *scene, SkId id)
{
    if (sk_scene_has(scene, id))
        sk_text_printf(out, "%s %s", sk_scene_target(scene, id)->name, sk_scene_name(scene, id));
    else
        sk_text_add(out, "(deleted)");
}

/* In a word or two, whatever it holds. */
static void add_brief(SkText *out, const SkScripts *scripts, int index)
{
    lua_State *lua = scripts->lua;
    int type = lua_type(lua, index);
    if (type == LUA_TSTRING) {
        add_quoted(out, lua_tostring(lua, index), lua_rawlen(lua, index));
    } else if (type == LUA_TNUMBER) {
        lua_pushvalue(lua, index); /* Converting it in place would spoil a key. */
        sk_text_add(out, lua_tostring(lua, -1));
        lua_pop(lua, 1);
    } else if (type == LUA_TBOOLEAN) {
        sk_text_add(out, lua_toboolean(lua, index) ? "true" : "false");
    } else if (type == LUA_TLIGHTUSERDATA) {
        add_handle(out, scripts->def.scene, sk_to_handle(lua, index));
    } else {
        sk_text_add(out, type == LUA_TTABLE ? "{…}" : lua_typename(lua, type));
    }
}

static void add_key(SkText *out, const SkScripts *scripts, int index)
{
    lua_State *lua = scripts->lua;
    size_t length = lua_type(lua, index) == LUA_TSTRING ? lua_rawlen(lua, index) : 0;
    if (length > 0 && length <= LONGEST_STRING &&
        sk_lua_name_length(lua_tostring(lua, index)) == length) {
        sk_text_add(out, lua_tostring(lua, index));
        return;
    }
    sk_text_add_char(out, '[');
    add_brief(out, scripts, index);
    sk_text_add_char(out, ']');
}

/* "{1, 2, x = 3}". Returns whether it holds anything. */
static bool add_table(SkText *out, const SkScripts *scripts, int table)
{
    lua_State *lua = scripts->lua;
    int count = 0;
    sk_text_add_char(out, '{');
    for (lua_pushnil(lua); count <= MOST_PREVIEWED && lua_next(lua, table); lua_pop(lua, 1)) {
        sk_text_add(out, count++ ? ", " : "");
        if (count > MOST_PREVIEWED) {
            sk_text_add(out, "…");
            continue;
        }
        if (!lua_isinteger(lua, -2) || lua_tointeger(lua, -2) != count) {
            add_key(out, scripts, -2);
            sk_text_add(out, " = ");
        }
        add_brief(out, scripts, -1);
    }
    lua_settop(lua, table);
    sk_text_add_char(out, '}');
    return count > 0;
}

/* Takes the name over, and pops the value. */
static void add_value(SkScriptDebugger *debugger, SkScriptValueList *values, char *name)
{
    const SkScripts *scripts = debugger->stopped->scripts;
    lua_State *lua = scripts->lua;
    SkText text = {0};
    uint32_t reference = 0;
    if (!lua_istable(lua, -1)) {
        add_brief(&text, scripts, -1);
    } else if (add_table(&text, scripts, lua_gettop(lua)) && debugger->table_count < MOST_TABLES) {
        reference = FIRST_TABLE + debugger->table_count++;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, debugger->tables);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, -2, reference);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    SK_PUSH(values, (SkScriptValue){name, sk_text_take(&text), reference});
}

/* "[9]" comes before "[10]", and both before any name. */
static int compare_names(const void *first, const void *second)
{
    const char *a = ((const SkScriptValue *)first)->name;
    const char *b = ((const SkScriptValue *)second)->name;
    if ((*a == '[') != (*b == '['))
        return *a == '[' ? -1 : 1;
    if (*a == '[' && strlen(a) != strlen(b))
        return strlen(a) < strlen(b) ? -1 : 1;
    return strcmp(a, b);
}

/* Of the table on top of the stack. */
static void list_table(SkScriptDebugger *debugger, SkScriptValueList *values)
{
    const SkScripts *scripts = debugger->stopped->scripts;
    lua_State *lua = scripts->lua;
    size_t count = 0;
    for (lua_pushnil(lua); count < MOST_COUNTED && lua_next(lua, -2); count++) {
        if (count >= SK_MAX_DEBUG_VARIABLES) {
            lua_pop(lua, 1);
            continue;
        }
        SkText name = {0};
        add_key(&name, scripts, -2);
        add_value(debugger, values, sk_text_take(&name));
    }
    if (values->count > 0)
        qsort(values->items, values->count, sizeof *values->items, compare_names);
    if (count > SK_MAX_DEBUG_VARIABLES) {
        char *rest = sk_format("%s%zu more", count == MOST_COUNTED ? "at least " : "",
                               count - SK_MAX_DEBUG_VARIABLES);
        SK_PUSH(values, (SkScriptValue){sk_strdup("…"), rest, 0});
    }
}

static void list_locals(SkScriptDebugger *debugger, SkStackFrame *frame, SkScriptValueList *values)
{
    lua_State *lua = debugger->stopped->scripts->lua;
    lua_checkstack(frame->thread, 1);
    const char *name;
    for (int i = 1; (name = lua_getlocal(frame->thread, &frame->record, i)); i++) {
        lua_xmove(frame->thread, lua, 1);
        if (*name == '(') /* Lua's own, such as a loop's state. */
            lua_pop(lua, 1);
        else
            add_value(debugger, values, sk_strdup(name));
    }
    for (int i = 1; i <= SK_MAX_CELLS && lua_getlocal(frame->thread, &frame->record, -i); i++) {
        lua_xmove(frame->thread, lua, 1);
        add_value(debugger, values, sk_format("...[%d]", i));
    }
}

static void list_upvalues(SkScriptDebugger *debugger, SkStackFrame *frame,
                          SkScriptValueList *values)
{
    lua_State *lua = debugger->stopped->scripts->lua;
    sk_push_frame_function(lua, frame);
    const char *name;
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        if (sk_equal(name, "_ENV"))
            lua_pop(lua, 1);
        else
            add_value(debugger, values, sk_strdup(name));
    }
}

void sk_push_frame_globals(lua_State *lua, const SkScriptDebugger *debugger, SkStackFrame *frame)
{
    sk_push_frame_function(lua, frame);
    const char *name;
    for (int i = 1; (name = lua_getupvalue(lua, -1, i)); i++) {
        if (sk_equal(name, "_ENV") && lua_istable(lua, -1))
            break;
        lua_pop(lua, 1);
    }
    if (!name)
        lua_rawgeti(lua, LUA_REGISTRYINDEX, debugger->stopped->globals);
    lua_remove(lua, -2);
}

static void list_globals(SkScriptDebugger *debugger, SkStackFrame *frame, SkScriptValueList *values)
{
    sk_push_frame_globals(debugger->stopped->scripts->lua, debugger, frame);
    list_table(debugger, values);
}

void sk_script_debugger_list(SkScriptDebugger *debugger, uint32_t reference,
                             SkScriptValueList *values)
{
    static void (*const listers[])(SkScriptDebugger *, SkStackFrame *, SkScriptValueList *) = {
        [SK_SCOPE_LOCALS] = list_locals,
        [SK_SCOPE_UPVALUES] = list_upvalues,
        [SK_SCOPE_GLOBALS] = list_globals,
    };
    if (!debugger->stopped || reference == 0)
        return;
    lua_State *lua = debugger->stopped->scripts->lua;
    int top = lua_gettop(lua);
    lua_checkstack(lua, LUA_MINSTACK);
    uint32_t frame = (reference - 1) / SK_SCOPE_COUNT;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, debugger->tables);
    if (frame < debugger->frames.count)
        listers[(reference - 1) % SK_SCOPE_COUNT](debugger, &debugger->frames.items[frame], values);
    else if (lua_rawgeti(lua, -1, reference) == LUA_TTABLE)
        list_table(debugger, values);
    lua_settop(lua, top);
}

void sk_script_value_list_release(SkScriptValueList *values)
{
    for (size_t i = 0; i < values->count; i++) {
        free(values->items[i].name);
        free(values->items[i].text);
    }
    SK_RELEASE(values);
}
