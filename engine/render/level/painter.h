/* Draws the list's levels.
 *
 * A level brings its own light, so it is always drawn forward: into the first colour attachment of
 * whatever is bound, with its depth. These calls set all the state that they need. */
#pragma once

#include "render/stage.h"

typedef struct SkLevelPainter SkLevelPainter;

SkLevelPainter *sk_level_painter_create(void);
/* Accepts NULL. */
void sk_level_painter_destroy(SkLevelPainter *painter);

/* Finds the surfaces that the pass can see, and draws the solid ones, their decals and their sky.
 * Call it before the scene's own sky is drawn. */
void sk_level_painter_draw_opaque(SkLevelPainter *painter, const SkStage *stage);
/* The rest of those surfaces: water, glass, flames and fog. */
void sk_level_painter_draw_blended(SkLevelPainter *painter, const SkStage *stage);

/* Finds the surfaces in the stage's frustum that stop light. The result changes when they do. */
uint64_t sk_level_painter_find_casters(SkLevelPainter *painter, const SkStage *stage);
/* Draws the depth of both their sides, with shaders, and leaves the polygon offset as it is. */
void sk_level_painter_draw_casters(SkLevelPainter *painter, const SkStage *stage);
