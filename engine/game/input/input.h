/* The player's input as the game sees it: named actions, fixed for the length of a step. The
 * project names them (bindings.h), and they come from devices or from a recording. */
#pragma once

#include "game/input/bindings.h"
#include "game/input/recording.h"
#include "game/system.h"

extern const SkSystem sk_input_system;

/* From 0 to 1 for a key, a button or half of a stick. The mouse adds its movement, in units of
 * SK_LOOK_DEGREES, and the wheel adds notches. A name that is no action gives 0. */
float sk_input_value(SkWorld *world, const char *action);
#define SK_INPUT_DOWN 0.5F

typedef struct SkInputLevel {
    float now, before;
} SkInputLevel;

/* Its values in this step and the one before. */
SkInputLevel sk_input_level(SkWorld *world, const char *action);
/* Its value is at least SK_INPUT_DOWN. */
bool sk_input_is_down(SkWorld *world, const char *action);
/* Since the step before. */
bool sk_input_was_pressed(SkWorld *world, const char *action);
/* False for a name that is no action; the error offers the nearest. */
bool sk_input_check_action(SkWorld *world, const char *action, SkError *err);
/* The project's actions in turn, from 0; NULL past the last. */
const char *sk_input_action_name(SkWorld *world, size_t index);
/* From the picture's centre, in halves of its height: x to the right, y up. */
vec2s sk_input_cursor(SkWorld *world);

/* The size in pixels at which a GUI takes its input: the recording's, or else 1280 by 720. */
vec2s sk_input_picture(SkWorld *world);
/* Those of this step. */
const SkGuiInput *sk_input_gui_inputs(SkWorld *world, size_t *count);
/* The user's, or else the project's. */
const SkBindings *sk_input_bindings(SkWorld *world);

typedef enum SkMuting {
    SK_MUTE_ENGINE_ACTIONS,
    SK_MUTE_ALL_ACTIONS,
} SkMuting;

/* They read 0 for the rest of this step. One that has just gone down does so until it comes up. */
void sk_input_mute(SkWorld *world, SkMuting muting);

/* For whoever runs the world. */

/* Steps that the recording covers are replayed from it. Past its end a live feed reads its devices,
 * and the recording grows. So a seek repeats what was played, and a fresh game needs a cut first.
 */
typedef struct SkInputFeed {
    SkDevices devices;
    SkRecording recording;
    bool is_live;
    /* The user's own, in place of the project's; may be NULL. They are borrowed, and have the
     * project's actions in the same order. */
    const SkBindings *bindings;
} SkInputFeed;

/* The feed is borrowed, until this is called with NULL or the world is reloaded. Call it before the
 * first step. It also has the project's bindings read afresh. */
void sk_world_set_input(SkWorld *world, SkInputFeed *feed);
/* NULL while nobody plays. */
const SkInputFeed *sk_world_input(SkWorld *world);
