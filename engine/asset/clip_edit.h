/* Adds clips to a finished model: another model's, or a part of one of its own. */
#pragma once

#include "asset/model.h"

/* Moves over the clips of `source`, matching bones by name whatever their prefix, and allowing for
 * the two files' axes and units. A lone clip is called `name`, and several NAME/CLIP. The animated
 * bones that match nothing are appended to `unmatched`, with commas between. */
void sk_model_adopt_clips(SkModel *model, SkModel *source, const char *name, SkText *unmatched);

/* Appends the stretch of a clip between two times, which rise, as a clip of its own. */
void sk_model_cut_clip(SkModel *model, uint32_t clip, const char *name, float start, float end);
