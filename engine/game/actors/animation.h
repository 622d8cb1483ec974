/* An actor's animation. A walker's follows from its reaction, by the clips that its rows name or
 * that are guessed from their names; a clip played here goes over that, on any actor. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_animation_system;

/* The mesh that an actor animates: the first of its own whose model has clips, or none. */
SkId sk_actor_animated_mesh(SkWorld *world, SkId actor);

/* Whether it is one of an actor's rows for a clip or a bone, which are guessed while empty. */
bool sk_animation_is_guessed(const SkProperty *row);
/* The name of the clip or bone that such a row comes to, or NULL. */
const char *sk_animation_row_finds(SkWorld *world, SkId actor, const SkProperty *row);

typedef enum SkClipEnd {
    SK_CLIP_FADES, /* Back to what it was doing. */
    SK_CLIP_HOLDS,
    SK_CLIP_LOOPS,
} SkClipEnd;

/* Zeroed plays it once, on the whole body. */
typedef struct SkClipOptions {
    float speed; /* 0 stands for 1. Below zero it starts from its end. */
    SkClipEnd end;
    bool is_upper_body;
} SkClipOptions;

/* Starts a clip, by name or number, in place of any played before. False if there is none such.
 * A clip of the scene's that belongs to the actor comes before the model's; it ends in its own way
 * unless it is to hold or loop, and moves whatever it has curves for. */
bool sk_actor_play_clip(SkWorld *world, SkId actor, const char *clip, SkClipOptions options);
void sk_actor_stop_clip(SkWorld *world, SkId actor);
/* The model's clip that it was last told to play, if that still shows; otherwise NULL. `share` is
 * how far it has got, from 0 to 1. */
const char *sk_actor_played_clip(SkWorld *world, SkId actor, SkClipOptions *options, float *share);
void sk_actor_seek_clip(SkWorld *world, SkId actor, float share);
