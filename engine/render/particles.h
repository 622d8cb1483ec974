/* Draws the list's particles from back to front, in step with the blended meshes, on any path. */
#pragma once

#include "render/sort.h"
#include "render/stage.h"

/* One alpha-blended particle, or a whole additive batch, whose own order does not matter. */
typedef struct SkParticleRun {
    uint32_t batch;
    uint32_t first, count;
} SkParticleRun;

/* Zeroed is ready. */
typedef struct SkParticlePainter {
    SK_ARRAY(SkParticleRun) runs;
    SkSorter sorter;
    size_t next;      /* In the sorter's order. */
    bool can_be_soft; /* The caller has bound the opaque scene's depth to SK_UNIT_SCENE_DEPTH. */
    SkImage *sprite;
} SkParticlePainter;

void sk_particle_painter_release(SkParticlePainter *painter);
/* Culls and sorts. True if some of what is left would like to be soft. */
bool sk_particle_painter_begin(SkParticlePainter *painter, const SkStage *stage);
/* Draws those not yet drawn that are more than `depth` metres ahead of the eye. */
void sk_particle_painter_draw_beyond(SkParticlePainter *painter, const SkStage *stage, float depth);
