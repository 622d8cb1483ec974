#include "game/network/effects.h"

#include "core/memory.h"
#include "core/text.h"

/* A client runs these with whatever arguments of the right types its server sends, and with no
 * `self`. skPlayClip has news of its own, which wires and late joiners need too. */
static const SkEffectCall calls[] = {
    {.name = "skBurst"},
    {.name = "skBurstAt"},
    {.name = "skStopClip"},
    {.name = "skPlaySound"},
    {.name = "skStopSound"},
    {"skPlaySoundOnce", .may_name_file = true},
    {"skPlaySoundAt", .may_name_file = true},
    {"skPlaySoundOn", .may_name_file = true},
    {"skPlayMusic", .may_name_file = true, .is_lasting = true},
};

const SkEffectCall *sk_effect_call(const char *name)
{
    for (size_t i = 0; i < SK_COUNT(calls); i++) {
        if (sk_equal(calls[i].name, name))
            return &calls[i];
    }
    return NULL;
}
