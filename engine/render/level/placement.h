/* An imported level, as the draw list holds it. */
#pragma once

#include "core/maths.h"

typedef struct SkLevel SkLevel;

typedef struct SkLevelPlacement {
    const SkLevel *level;
} SkLevelPlacement;
