/* What an actor means to do in one step. The player, the AI, a script and a remote player all fill
 * in the same struct, and the actor's kind makes of it what it can. */
#pragma once

#include "core/maths.h"

#include <stdint.h>

/* Held, not pressed: a reaction compares them with the last step's. */
typedef enum SkButton {
    SK_BUTTON_RUN = 1 << 0,
    SK_BUTTON_JUMP = 1 << 1, /* A vehicle's handbrake. */
    SK_BUTTON_ATTACK = 1 << 2,
    SK_BUTTON_USE = 1 << 3,  /* Also enters and leaves a vehicle. */
    SK_BUTTON_FACE = 1 << 4, /* A walker faces `yaw`, and not the way that it goes. */
} SkButton;

/* Plain data with no ids, so that it can be sent as it is. Zeroed stands still. */
typedef struct SkDecision {
    /* Each from -1 to 1. A walker goes right (x) and ahead (y) as seen along `yaw`, where a length
     * of 1 is its full pace. A vehicle steers right (x), drives ahead (y) and climbs (z). */
    vec3s move;
    /* Where it looks and aims in the world, in degrees: anticlockwise from +Y, and above level. */
    float yaw, pitch;
    uint32_t buttons; /* SkButton bits. */
} SkDecision;

/* The unit vector of a yaw and a pitch. */
vec3s sk_aim_direction(float yaw, float pitch);
float sk_yaw_of(vec3s direction);
float sk_pitch_of(vec3s direction);
/* The shorter turn from one yaw to another, from -180 to 180. */
float sk_yaw_between(float from, float to);
/* A walker's `move` in the world: level, and at most 1 long. */
vec3s sk_decision_way(const SkDecision *decision);
/* With every number finite and in range, whoever sent it. */
SkDecision sk_decision_tidied(SkDecision decision);
