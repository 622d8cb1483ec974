/* From an emitter's rows to the way its particles are drawn. */
#pragma once

#include "render/particle_batch.h"
#include "scene/targets/emitter.h"

/* Sets all of a batch that does not change from frame to frame, but its texture. Returns the
 * largest factor on the size that a particle can have. */
float sk_emitter_describe_look(const SkEmitterNode *node, SkParticleBatch *look);
