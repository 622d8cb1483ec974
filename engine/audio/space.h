/* What distance, direction and speed do to a sound. It needs no device, so a run repeats exactly.
 */
#pragma once

#include "core/maths.h"

#define SK_SPEED_OF_SOUND 343.0F /* Metres a second. */

/* Of a source or of the listener, in the world. Each faces its local +Y, with +X on its right. */
typedef struct SkSoundPlace {
    versors rotation;
    vec3s position;
    vec3s velocity;
} SkSoundPlace;

/* The rows of the same names in a sound node explain these. */
typedef struct SkSoundReach {
    float inner_range, range;
    float cone_angle, cone_softness, outside_volume;
    float doppler;
} SkSoundReach;

typedef struct SkArrival {
    float gain;   /* From 0 to 1. */
    float pitch;  /* A factor. */
    vec3s offset; /* Of the source, in the listener's axes. */
} SkArrival;

SkArrival sk_sound_arrival(const SkSoundReach *reach, const SkSoundPlace *source,
                           const SkSoundPlace *listener);
