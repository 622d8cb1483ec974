/* skVariable, and finding out what a file declares. */
#include "scene/variables.h"
#include "script/behaviour/state.h"

enum {
    NAME = 1,
    DEFAULT,
    OPTIONS,
    MOST_VARIABLES = 200,
};

/* Leaves the value on the stack, so that its text lasts. */
static int push_option(lua_State *lua, const char *name)
{
    lua_pushstring(lua, name);
    return lua_rawget(lua, OPTIONS);
}

static const char *text_option(lua_State *lua, const char *name)
{
    return push_option(lua, name) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;
}

static bool flag_option(lua_State *lua, const char *name)
{
    return push_option(lua, name) != LUA_TNIL && lua_toboolean(lua, -1);
}

static void read_range(lua_State *lua, SkProperty *row)
{
    const float far = 1e9F;
    bool has_min = push_option(lua, "min") == LUA_TNUMBER;
    bool has_max = push_option(lua, "max") == LUA_TNUMBER;
    if (has_min || has_max) {
        row->min = has_min ? (float)lua_tonumber(lua, -2) : -far;
        row->max = has_max ? (float)lua_tonumber(lua, -1) : far;
    }
}

/* The default value gives the type. */
static void read_default(lua_State *lua, SkProperty *row, SkTuple *values)
{
    int type = lua_type(lua, DEFAULT);
    if (type == LUA_TTABLE) {
        bool is_color = flag_option(lua, "color");
        row->type = is_color ? SK_TYPE_COLOR : SK_TYPE_FLOAT;
        row->components = 3;
        row->min = is_color ? 0 : row->min;
        row->max = is_color ? 1 : row->max;
        for (int i = 1; i <= 3; i++)
            lua_rawgeti(lua, DEFAULT, i);
        sk_argument_tuple(lua, lua_gettop(lua) - 2, row->name, values);
        return;
    }
    if (type == LUA_TNUMBER)
        row->type = flag_option(lua, "whole") ? SK_TYPE_INT : SK_TYPE_FLOAT;
    else if (type == LUA_TBOOLEAN)
        row->type = SK_TYPE_BOOL;
    else if (type == LUA_TSTRING)
        row->type = SK_TYPE_TEXT;
    else if (type == LUA_TNIL)
        row->type = SK_TYPE_OBJECT;
    else
        luaL_error(lua, "a variable's default is a number, a boolean, text, {x, y, z} or nil");
    lua_pushvalue(lua, DEFAULT);
    sk_argument_tuple(lua, lua_gettop(lua), row->name, values);
}

/* Its text is Lua's. */
static SkProperty read_declaration(lua_State *lua)
{
    lua_settop(lua, OPTIONS);
    if (lua_isnil(lua, OPTIONS)) {
        lua_newtable(lua);
        lua_replace(lua, OPTIONS);
    }
    luaL_checktype(lua, OPTIONS, LUA_TTABLE);
    SkProperty row = {.name = sk_argument_text(lua, NAME, "a variable's name"),
                      .offset = SK_VARIABLE_OFFSET};
    if (!*row.name || row.name[sk_lua_name_length(row.name)])
        luaL_error(lua, "a variable's name has only letters, digits and _, unlike '%s'", row.name);
    row.label = text_option(lua, "label");
    row.help = text_option(lua, "help");
    row.unit = text_option(lua, "unit");
    read_range(lua, &row);

    SkTuple values;
    read_default(lua, &row, &values);
    SkParsedValue parsed;
    SkError err;
    if (!sk_value_from_tuple(&row, &values, &parsed, &err) ||
        !sk_value_check(&row, parsed.value, &err))
        sk_raise(lua, &err);
    row.initial = parsed.value;
    return row;
}

/* "top_speed" reads "Top speed". */
static char *label_for(const char *name)
{
    char *label = sk_strdup(name);
    for (char *letter = strchr(label, '_'); letter; letter = strchr(letter, '_'))
        *letter = ' ';
    if (label[0] >= 'a' && label[0] <= 'z')
        label[0] = (char)(label[0] - 'a' + 'A');
    return label;
}

static void declare(SkVariableList *variables, SkProperty row)
{
    for (size_t i = 0; i < variables->count; i++) {
        if (sk_equal(variables->items[i].name, row.name))
            return;
    }
    if (variables->count >= MOST_VARIABLES)
        return;
    row.label = row.label ? sk_strdup(row.label) : label_for(row.name);
    row.help = row.help ? sk_strdup(row.help) : sk_format("The script's variable %s.", row.name);
    row.name = sk_strdup(row.name);
    row.unit = sk_strdup(row.unit);
    row.group = "Script variables";
    row.initial = sk_value_copy(&row, row.initial);
    SK_PUSH(variables, row);
}

static int push_value(lua_State *lua, const SkProperty *row, SkValue value)
{
    if (row->type == SK_TYPE_TEXT) {
        lua_pushstring(lua, value.text ? value.text : "");
        return 1;
    }
    SkTuple values;
    sk_value_to_tuple(row, value, &values);
    if (row->components != 3) {
        sk_push_cell(lua, &values.cells[0], row->type == SK_TYPE_INT);
        return 1;
    }
    lua_createtable(lua, 3, 0);
    for (int i = 0; i < 3; i++) {
        sk_push_cell(lua, &values.cells[i], false);
        lua_rawseti(lua, -2, i + 1);
    }
    return 1;
}

static int call_variable(lua_State *lua)
{
    SkScripts *scripts = sk_scripts_of(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    scripts->has_bad_declaration = true;
    SkProperty row = read_declaration(lua);
    scripts->has_bad_declaration = false;
    if (scripts->declared)
        declare(scripts->declared, row);

    const SkScene *scene = scripts->def.scene;
    SkId actor = scripts->script->actor;
    SkValue value;
    SkError err;
    if (!sk_variable_get(scene, actor, &row, &value, &err) &&
        scripts->task.kind == SK_TASK_TOP_LEVEL) {
        SkWhere where = sk_sandbox_place(lua);
        where.key = sk_scene_key(scene, actor);
        sk_report_add(scripts->def.report, SK_WARNING, where, "on '%s', %s: it has its default",
                      sk_scene_name(scene, actor), err.message);
    }
    return push_value(lua, &row, value);
}

const SkLuaCall sk_variable_calls[] = {
    {{"skVariable", "name:string default?:any options?:SkVariableOptions", "value:any",
      .help = "Declares a variable for the property panel, and gives this actor's value."},
     call_variable},
    {{0}, NULL},
};

void sk_script_describe(SkScriptFile file, SkVariableList *variables, SkReport *report)
{
    SkReport problems = {0};
    SkScene *scene = sk_scene_create();
    SkScripts *scripts = sk_scripts_create(
        &(SkScriptsDef){.scene = scene, .steps_per_second = 1, .report = &problems});
    scripts->declared = variables;
    SkScript *script = sk_script_create(scripts, SK_NO_ID);
    sk_script_run_file(script, file);
    if (!script->file || scripts->has_bad_declaration)
        sk_report_append(report, &problems);
    sk_scripts_destroy(scripts);
    sk_scene_destroy(scene);
    sk_report_release(&problems);
}

void sk_variable_list_release(SkVariableList *variables)
{
    for (size_t i = 0; i < variables->count; i++) {
        const SkProperty *row = &variables->items[i];
        sk_value_release(row, row->initial);
        free((void *)row->name);
        free((void *)row->label);
        free((void *)row->help);
        free((void *)row->unit);
    }
    SK_RELEASE(variables);
}
