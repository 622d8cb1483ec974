/* SK_ACTOR, SK_POSITION, SK_SPHERE: a constant for each fixed string of the property tables. */
#include "script/session.h"

static void define(lua_State *lua, const char *text)
{
    SkText name = {0};
    sk_text_add(&name, "SK_");
    for (const char *letter = text; *letter; letter++) {
        bool is_small = *letter >= 'a' && *letter <= 'z';
        sk_text_add_char(&name, (char)(is_small ? *letter - 'a' + 'A' : *letter));
    }
    lua_pushstring(lua, text);
    lua_setglobal(lua, sk_text_string(&name));
    sk_text_release(&name);
}

void sk_open_constants(lua_State *lua)
{
    define(lua, "world_position");
    define(lua, "world_rotation");
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        define(lua, target->name);
        for (size_t row = 0; row < sk_target_property_count(target); row++) {
            const SkProperty *property = sk_target_property(target, row);
            define(lua, property->name);
            for (const char *const *choice = property->choices; choice && *choice; choice++)
                define(lua, *choice);
        }
    }
}
