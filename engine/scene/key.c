/* Which names can be keys, and giving a new object its lasting one. */
#include "scene/store.h"

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"

/* Lua 5.4's keywords and standard globals, also those that the sandbox leaves out, since an export
 * must run in plain Lua. In byte order. */
static const char *const lua_names[] = {"_ENV",      "_G",     "_VERSION",     "and",
                                        "arg",       "assert", "break",        "collectgarbage",
                                        "coroutine", "debug",  "do",           "dofile",
                                        "else",      "elseif", "end",          "error",
                                        "false",     "for",    "function",     "getmetatable",
                                        "goto",      "if",     "in",           "io",
                                        "ipairs",    "load",   "loadfile",     "local",
                                        "math",      "next",   "nil",          "not",
                                        "or",        "os",     "package",      "pairs",
                                        "pcall",     "print",  "rawequal",     "rawget",
                                        "rawlen",    "rawset", "repeat",       "require",
                                        "return",    "select", "setmetatable", "string",
                                        "table",     "then",   "tonumber",     "tostring",
                                        "true",      "type",   "until",        "utf8",
                                        "warn",      "while",  "xpcall"};

static int compare_name(const void *name, const void *entry)
{
    return strcmp(name, *(const char *const *)entry);
}

/* Every name shaped like skCall or SK_CONSTANT is reserved, so that a new call or constant cannot
 * collide with a key in someone's scene. */
static bool is_sk_name(const char *name)
{
    return (sk_starts_with(name, "sk") && name[2] >= 'A' && name[2] <= 'Z') ||
           (sk_starts_with(name, "SK_") && !name[strspn(name, CAPITALS DIGITS "_")]);
}

size_t sk_lua_name_length(const char *text)
{
    size_t length = 0;
    for (;; length++) {
        char letter = (char)(text[length] | 0x20);
        bool is_digit = text[length] >= '0' && text[length] <= '9';
        if (!(letter >= 'a' && letter <= 'z') && text[length] != '_' && !(is_digit && length))
            return length;
    }
}

bool sk_key_is_valid(const char *key)
{
    size_t length = sk_lua_name_length(key);
    return length > 0 && length <= SK_MAX_KEY_LENGTH && !key[length] && !is_sk_name(key) &&
           !bsearch(key, lua_names, SK_COUNT(lua_names), sizeof *lua_names, compare_name);
}

bool sk_inner_key_is_valid(const char *inner_key)
{
    for (;; inner_key++) {
        size_t length = sk_lua_name_length(inner_key);
        inner_key += length;
        if (!length || *inner_key != '/')
            return length > 0 && !*inner_key;
    }
}

static void change_key(SkScene *scene, SkId id, const char *key, bool is_derived)
{
    sk_slot_set_key(scene, id, key);
    sk_scene_perform(scene,
                     (SkChange){.kind = SK_CHANGE_KEY, .is_derived = is_derived, .object = id});
}

bool sk_scene_rekey(SkScene *scene, SkId id, const char *key)
{
    const SkSlot *slot = sk_slot_live(scene, id);
    if (!slot || slot->instance || !sk_key_is_valid(key))
        return false;
    /* A journal replays by key, so two objects may never have had one key at the same time. */
    uint32_t holder = 0;
    if (sk_name_map_get(&scene->keys, key, &holder)) {
        const SkSlot *other = &scene->slots.items[holder];
        if (other->is_live || other->stamp > slot->stamp)
            return other == slot;
    }
    change_key(scene, id, key, false);
    for (uint32_t index = slot->next_part; index; index = scene->slots.items[index].next_part) {
        SkId part = sk_slot_id(scene, index);
        char *part_key = sk_format("%s/%s", slot->key, sk_part_inner_key(scene, part));
        change_key(scene, part, part_key, true);
        free(part_key);
    }
    return true;
}
