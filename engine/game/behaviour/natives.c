/* The list of the calls that scripts get, and what they all use. */
#include "core/nearest.h"
#include "game/network/scripting.h"

const SkNative *const sk_natives[] = {sk_scene_natives,
                                      sk_actor_natives,
                                      sk_sound_natives,
                                      sk_aiming_natives,
                                      sk_gui_natives,
                                      sk_network_natives,
                                      NULL};

void sk_behaviour_write_definitions(SkText *out)
{
    sk_script_write_definitions(sk_natives, sk_handlers, out);
}

static bool give(SkNativeCall *call, SkCell cell)
{
    SK_PUSH(&call->results, cell);
    return true;
}

bool sk_give_id(SkNativeCall *call, SkId id)
{
    return give(call, (SkCell){.kind = SK_CELL_OBJECT, .object = id});
}

bool sk_give_flag(SkNativeCall *call, bool flag)
{
    return give(call, (SkCell){.kind = SK_CELL_BOOL, .flag = flag});
}

bool sk_give_number(SkNativeCall *call, double number)
{
    return give(call, (SkCell){.kind = SK_CELL_NUMBER, .number = number});
}

bool sk_give_vector(SkNativeCall *call, vec3s vector)
{
    for (int i = 0; i < 3; i++)
        sk_give_number(call, vector.raw[i]);
    return true;
}

bool sk_give_text(SkNativeCall *call, const char *text)
{
    return give(call, (SkCell){.kind = SK_CELL_TEXT, .text = text});
}

bool sk_give_hit(SkNativeCall *call, const SkBodyHit *hit)
{
    return sk_give_id(call, sk_id_is_none(hit->actor) ? hit->part : hit->actor) &&
           sk_give_vector(call, hit->position) && sk_give_vector(call, hit->normal);
}

int sk_arg_choice(SkNativeCall *call, int index, const char *const *names)
{
    SkNearest nearest = {.typed = sk_arg_text(call, index)};
    for (int i = 0; names[i]; i++) {
        if (sk_equal_nocase(names[i], nearest.typed))
            return i;
    }
    for (int i = 0; names[i]; i++)
        sk_nearest_offer(&nearest, names[i]);
    sk_fail(&call->err, "argument %d cannot be '%.100s'; did you mean '%s'?", index + 1,
            nearest.typed, nearest.best);
    return -1;
}
