/* The value of one channel of a clip at a given time, as glTF defines it. */
#pragma once

#include "asset/model.h"

/* Writes the channel's `width` floats. `cursor` remembers the key last used, so that playing on
 * needs no search; any starting value gives the same result. */
void sk_channel_sample(const SkChannel *channel, float time, uint32_t *cursor, float *value);

/* From one unit rotation towards another, along the shorter arc at an even pace. */
versors sk_rotation_mix(versors from, versors to, float t);

/* Where a clip is after playing for `seconds`, which are negative when it plays backwards from its
 * end. A clip that does not loop holds its last pose. */
float sk_clip_time(const SkClip *clip, double seconds, bool loops);
