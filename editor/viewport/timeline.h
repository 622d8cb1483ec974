/* The one clock of the editor's world, while editing and while playing. */
#pragma once

#include "editor/model/editor.h"

#define ED_TIMELINE_MAX_SECONDS 3600

/* Read the fields freely. Of those that are not set by a call below, call ed_timeline_apply after
 * a change. */
typedef struct EdTimeline {
    EdEditor *editor;
    uint64_t length; /* Steps; at least 1. The game takes no notice of it. */
    float speed;     /* 1 is real time. */
    bool loops;
    bool previews; /* Otherwise everything rests at the start, with no particles. */
    bool simulates;
    bool shows_rest_pose;
    bool is_held; /* Stopped for the length of a drag. */

    bool is_running;
    bool is_seeking;
    uint64_t target; /* The step being sought. */
    float phase;     /* The blend shown, in (0, 1]. */
} EdTimeline;

void ed_timeline_init(EdTimeline *timeline, EdEditor *editor);
/* Gives the world the switches. */
void ed_timeline_apply(EdTimeline *timeline);
/* For a world that is at step 0: a new one, or one that starts or stops playing. */
void ed_timeline_restart(EdTimeline *timeline);

void ed_timeline_run(EdTimeline *timeline);
/* Stops on a whole step, showing exactly what the game has there. */
void ed_timeline_pause(EdTimeline *timeline);
/* Pauses at that step. A long replay goes on in ed_timeline_advance, and the next seek ends it. */
void ed_timeline_seek(EdTimeline *timeline, uint64_t step);
/* Pauses so many steps on, or back. */
void ed_timeline_nudge(EdTimeline *timeline, int steps);
/* While paused, replays if an edit has made the picture differ from the game's. */
void ed_timeline_correct(EdTimeline *timeline);
void ed_timeline_set_length(EdTimeline *timeline, double seconds);

/* The step shown, or the one that is being sought. */
uint64_t ed_timeline_step(const EdTimeline *timeline);
bool ed_timeline_is_busy(const EdTimeline *timeline);
void ed_timeline_advance(EdTimeline *timeline, double seconds);

/* The steps that one round of the selection's clip takes, or 0. `name` may be NULL. */
double ed_timeline_clip_steps(const EdTimeline *timeline, const char **name);
