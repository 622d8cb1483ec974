/* The player's input as the game sees it: named actions, fixed for the length of a step. The
 * project names them (bindings.h), and they come from devices or from a recording. */
#pragma once

#include "game/input/controls.h"
#include "game/input/recording.h"
#include "game/system.h"

extern const SkSystem sk_input_system;

/* From 0 to 1 for a key, a button or half of a stick. The mouse adds its movement, in units of
 * SK_LOOK_DEGREES, and the wheel adds notches. A name that is no action gives 0. */
float sk_input_value(SkWorld *world, const char *action);
/* Its value is at least a half. */
bool sk_input_is_down(SkWorld *world, const char *action);
/* Since the step before. */
bool sk_input_was_pressed(SkWorld *world, const char *action);
bool sk_input_was_released(SkWorld *world, const char *action);
/* False for a name that is no action; the error offers the nearest. */
bool sk_input_check_action(SkWorld *world, const char *action, SkError *err);
/* From the picture's centre, in halves of its height: x to the right, y up. */
vec2s sk_input_cursor(SkWorld *world);

/* For whoever runs the world. */

/* Steps that the recording covers are replayed from it. Past its end a live feed reads its devices,
 * and the recording grows. So a seek repeats what was played, and a fresh game needs a cut first.
 */
typedef struct SkInputFeed {
    SkDevices devices;
    SkRecording recording;
    bool is_live;
} SkInputFeed;

/* The feed is borrowed, until this is called with NULL or the world is reloaded. Call it before the
 * first step. It also has the project's bindings read afresh. */
void sk_world_set_input(SkWorld *world, SkInputFeed *feed);
/* NULL while nobody plays. */
const SkInputFeed *sk_world_input(SkWorld *world);
