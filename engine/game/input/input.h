/* The player's input as the game sees it: named actions, fixed for the length of a step. The
 * project names them (bindings.h), and they come from devices or from a recording. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_input_system;

/* From 0 to 1 for a key, a button or half of a stick. Mouse movement adds degrees to the `look_`
 * actions, and the wheel adds notches. A name that is no action gives 0. */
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
