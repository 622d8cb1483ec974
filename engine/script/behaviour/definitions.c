/* The definitions file for the Lua language server, from the same tables that the calls use. */
#include "core/name_map.h"
#include "script/behaviour/state.h"

static const char introduction[] =
    "---@meta\n"
    "-- Skene's calls, for the Lua language server. `skene definitions` prints this file.\n\n"
    "---@class handle\n"
    "---@alias node handle\n\n"
    "---@class SkVariableOptions\n"
    "---@field label? string\n"
    "---@field help? string\n"
    "---@field unit? string\n"
    "---@field min? number\n"
    "---@field max? number\n"
    "---@field whole? boolean The number has no fraction.\n"
    "---@field color? boolean The three numbers are a colour.\n\n"
    "---The actor that the script belongs to.\n"
    "---@type actor\n"
    "self = nil\n";

static const SkNative language[] = {
    {"skGen", "target:SkTarget", "object:handle", .help = "Makes an object."},
    {"skBind", "target:SkTarget object:handle", .help = "Makes it the current one of its target."},
    {"skParameter", "object:SkTarget|handle parameter:SkParameter ...:any",
     .help = "Sets a parameter of an object, or of a target's current one."},
    {"skGet", "object:SkTarget|handle parameter:SkParameter", "...:any",
     .help = "A parameter's values."},
    {"skFind", "name:string", "node?:node", .help = "The first node of that name."},
    {"skDelete", "object:SkTarget|handle", .help = "Deletes an object, with all under it."},
    {"skReparent", "node:SkTarget|handle parent?:node bone?:string",
     .help = "Moves a node under another, keeping its world pose."},
    {"skOrder", "object:SkTarget|handle previous?:handle",
     .help = "Puts an object after a sibling, or first."},
    {"skPart", "instance:instance key:string", "part:handle", .help = "A part of a placed prefab."},
    {"skImport", "kind:string path:string", "level:import", .help = "Adds a level."},
    {"skCompile", .help = "Ends a scene's description."},
    {"skActorShape", .help = "Puts the current shape under the current actor."},
    {"skActorEmitter", .help = "Puts the current emitter under the current actor."},
    {"skActorMesh", .help = "Puts the current mesh under the current actor."},
    {"skActorLight", .help = "Puts the current light under the current actor."},
    {"skActorCamera", .help = "Puts the current camera under the current actor."},
    {"skActorSound", .help = "Puts the current sound under the current actor."},
    {0},
};

static void write_function(const SkNative *native, SkText *out)
{
    sk_text_printf(out, "\n---%s\n", native->help);
    SkText names = {0};
    SkParameterText word;
    for (const char *text = native->parameters; sk_next_parameter(&text, &word);) {
        sk_text_printf(out, "---@param %s%s %s\n", word.name, word.is_optional ? "?" : "",
                       word.type);
        sk_text_printf(&names, "%s%s", names.length ? ", " : "", word.name);
    }
    for (const char *text = native->results; sk_next_parameter(&text, &word);)
        sk_text_printf(out, "---@return %s%s %s\n", word.type, word.is_optional ? "?" : "",
                       word.name);
    sk_text_printf(out, "function %s(%s) end\n", native->name, sk_text_string(&names));
    sk_text_release(&names);
}

static void write_functions(const SkNative *table, SkText *out)
{
    for (; table->name; table++)
        write_function(table, out);
}

static bool is_new(SkNameMap *seen, const char *name)
{
    bool was_seen = sk_name_map_get(seen, name, NULL);
    sk_name_map_put(seen, name, 0);
    return !was_seen;
}

static void write_constant(SkNameMap *seen, const char *text, SkText *out)
{
    if (!is_new(seen, text))
        return;
    sk_text_add(out, "SK_");
    for (const char *letter = text; *letter; letter++)
        sk_text_add_char(out, (char)(*letter >= 'a' && *letter <= 'z' ? *letter - 32 : *letter));
    sk_text_printf(out, " = \"%s\"\n", text);
}

static void write_tables(SkText *out)
{
    SkText aliases = {0}, parameters = {0}, constants = {0};
    SkNameMap seen_parameters = {0}, seen_constants = {0};
    write_constant(&seen_constants, "world_position", &constants);
    write_constant(&seen_constants, "world_rotation", &constants);
    sk_text_add(out, "\n---@alias SkTarget\n");
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        sk_text_printf(out, "---| \"%s\" # %s\n", target->name, target->help);
        sk_text_printf(&aliases, "---@alias %s handle\n", target->name);
        write_constant(&seen_constants, target->name, &constants);
        for (size_t index = 0; index < sk_target_property_count(target); index++) {
            const SkProperty *row = sk_target_property(target, index);
            if (is_new(&seen_parameters, row->name))
                sk_text_printf(&parameters, "---| \"%s\" # %s: %s\n", row->name, target->name,
                               row->help);
            write_constant(&seen_constants, row->name, &constants);
            for (const char *const *choice = row->choices; choice && *choice; choice++)
                write_constant(&seen_constants, *choice, &constants);
        }
    }
    sk_text_printf(out,
                   "\n%s\n---@alias SkParameter\n---| \"world_position\" # Only for skGet.\n"
                   "---| \"world_rotation\" # Only for skGet: x, y, z, w.\n%s\n%s",
                   sk_text_string(&aliases), sk_text_string(&parameters),
                   sk_text_string(&constants));
    sk_name_map_release(&seen_parameters);
    sk_name_map_release(&seen_constants);
    sk_text_release(&aliases);
    sk_text_release(&parameters);
    sk_text_release(&constants);
}

void sk_script_write_definitions(const SkNative *const *natives, const SkNative *handlers,
                                 SkText *out)
{
    sk_text_add(out, introduction);
    write_functions(handlers, out);
    write_functions(language, out);
    const SkLuaCall *const tables[] = {sk_variable_calls, sk_task_calls, sk_library_calls};
    for (size_t i = 0; i < SK_COUNT(tables); i++) {
        for (const SkLuaCall *call = tables[i]; call->run; call++) {
            if (sk_starts_with(call->native.name, "sk")) /* The server knows `require`. */
                write_function(&call->native, out);
        }
    }
    for (; *natives; natives++)
        write_functions(*natives, out);
    write_tables(out);
}
