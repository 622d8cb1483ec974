/* What an actor can see. */
#pragma once

#include "game/system.h"

/* Whether nothing solid lies between an actor's eye and a point of another actor. */
bool sk_has_clear_view(SkWorld *world, SkId actor, vec3s eye, SkId other, vec3s point);
