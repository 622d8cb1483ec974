/* The surface of the mesh or shape that an emitter's particles are born on. */
#pragma once

#include "game/system.h"
#include "particles/surface.h"

/* Zeroed is empty. */
typedef struct SkEmitterSource {
    SkSurface surface;
    uint64_t stamp; /* Of the model, the pose and the place that it was made from. */
} SkEmitterSource;

/* The node's surface in the world as it now stands, or NULL if it has none. */
const SkSurface *sk_emitter_source_update(SkEmitterSource *source, SkWorld *world, SkId node);
/* Warns if the emitter wants a source, and has no mesh or shape for one. */
void sk_emitter_source_check(SkWorld *world, SkId emitter, SkReport *report);
