/* assimp joins a COLLADA file's keys by straight lines, whatever their interpolation. So before it
 * reads the file, each sampler that has other keys is rewritten as close linear ones. */
#pragma once

#include "core/text.h"

/* What it cannot make sense of, it leaves for assimp to judge. */
void sk_collada_bake_keys(SkText *text);
