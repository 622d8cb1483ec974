/* The scene's own clips: playing them, and what they ask of the rest of the game. */
#pragma once

#include "game/system.h"
#include "scene/targets/clip.h"

/* The clip of that name that belongs to the actor, or with none to the scene; or none. */
SkId sk_clip_find(SkWorld *world, SkId actor, const char *name);
/* Starts it afresh, and stops the other clips of its actor. `speed` multiplies its own, and below
 * zero it starts from its end. False if there is no such clip. */
bool sk_clip_play(SkWorld *world, SkId clip, float speed, SkClipEnding end);
/* It fades out from where it is. */
void sk_clip_stop(SkWorld *world, SkId clip);
void sk_clips_stop_actor(SkWorld *world, SkId actor);
/* Seconds at a speed of 1. */
float sk_clip_length(SkWorld *world, SkId clip);

/* How far a clip has got, for carrying it over to another world. */
typedef struct SkClipProgress {
    bool has_say; /* It plays, or holds its end. */
    SkClipEnding end;
    float speed;
    float seconds; /* At a speed of 1. */
} SkClipProgress;

SkClipProgress sk_clip_progress(SkWorld *world, SkId clip);
/* With no fade, and without the events that it has passed. */
void sk_clip_resume(SkWorld *world, SkId clip, SkClipProgress progress);

/* While editing, that clip follows the world's time from 0, past its end too, over all others. None
 * ends that, as a reload does. */
void sk_clip_audition(SkWorld *world, SkId clip);

typedef struct SkClipCall {
    SkId clip;
    SkId actor; /* May be none. */
    char *function;
} SkClipCall;

/* The calls that fell due in the last step. They last until the curves' phase of the next. */
const SkClipCall *sk_clip_calls(SkWorld *world, size_t *count);
/* The camera that a playing clip has cut to, or none. It does no work that was put off. */
SkId sk_clips_camera(SkWorld *world);

/* A take, as its entry and its model have it. */
typedef struct SkTake {
    SkId mesh;
    const SkClip *clip; /* NULL while the model loads, or if it has no such clip. */
    float start, end;   /* In the scene's clip. */
    float from, to;     /* In the model's. */
    float fade_in, fade_out, weight, speed;
} SkTake;

/* It does no work that was put off. */
SkTake sk_take_read(SkWorld *world, const SkTuple *entry);
