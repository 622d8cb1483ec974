/* Input over time, by action and not by key, so that it outlasts a change of bindings. As text:
 *
 *     skene-input 1
 *     0 forward 1       # from step 0 on
 *     30 jump 1
 *     31 jump 0
 *     end 120
 */
#pragma once

#include "core/maths.h"
#include "core/report.h"

#include <stdint.h>

/* One that has no input for a GUI is written as version 1. */
#define SK_RECORDING_VERSION 2
/* The cursor is kept as two more actions. */
#define SK_CURSOR_X "cursor.x"
#define SK_CURSOR_Y "cursor.y"
/* So is the size of the picture, on which a GUI's layout depends. See also gui_input.h. */
#define SK_PICTURE_WIDTH "picture.width"
#define SK_PICTURE_HEIGHT "picture.height"

typedef struct SkInputChange {
    uint64_t step;
    uint32_t name; /* An index into `names`. */
    float value;
} SkInputChange;

/* Zeroed is empty. */
typedef struct SkRecording {
    SK_ARRAY(char *) names;
    SK_ARRAY(SkInputChange) changes; /* In the order of their steps. */
    uint64_t length;                 /* In steps. After it nothing is held. */
    /* Play From Here: where the player's feet begin, whatever the scene says. */
    bool has_start;
    vec3s start;
    float start_yaw;
} SkRecording;

void sk_recording_release(SkRecording *recording);
/* The step is no earlier than that of the last change. */
void sk_recording_add(SkRecording *recording, uint64_t step, const char *name, float value);
/* Keeps the first `length` steps. */
void sk_recording_cut(SkRecording *recording, uint64_t length);

/* Fills an empty recording. `file` is for the report, which gets an error on failure. */
bool sk_recording_parse(SkRecording *recording, const char *text, const char *file,
                        SkReport *report);
bool sk_recording_load(SkRecording *recording, const char *path, SkReport *report);
void sk_recording_format(const SkRecording *recording, SkText *text);
bool sk_recording_save(const SkRecording *recording, const char *path, SkError *err);
