/* An object that is controlled: a ball that rolls, or a craft with no weight that flies. */
#include "game/actors/reaction.h"
#include "game/physics/bodies.h"

#define ACCELERATION 12.0F /* m/s², and twice that with the run button. */

static void react(SkWorld *world, const SkReacting *reacting)
{
    vec3s way = sk_decision_way(&reacting->decision);
    way.z = reacting->decision.move.z * 1.5F; /* Enough to lift it. */
    if (glms_vec3_norm2(way) == 0)
        return;
    float acceleration =
        reacting->decision.buttons & SK_BUTTON_RUN ? 2 * ACCELERATION : ACCELERATION;
    float force = acceleration * sk_body_mass(world, reacting->id);
    sk_body_add_force(world, reacting->id, glms_vec3_scale(way, force), NULL);
}

const SkReaction sk_rolling_reaction = {.react = react};
