/* Draws a pass's casters into the shadow atlases. While a tile's view stays, only the part of it in
 * which something has changed is drawn again. */
#pragma once

#include "render/glsl/meshes.h"
#include "render/level/painter.h"
#include "render/shadow_cells.h"
#include "render/shadow_plan.h"

typedef struct SkShadowMap {
    GLuint texture; /* Borrowed for as long as its size suits. */
    int side, columns, rows;
    SK_ARRAY(SkShadowCells) cells; /* By tile. */
} SkShadowMap;

/* Zeroed is ready. */
typedef struct SkShadows {
    SkShadowPlan plan;
    SkShadowMap suns, lamps;
    SkDrawIds casters;
    SkQueue queue;
} SkShadows;

void sk_shadows_release(SkShadows *shadows);
/* Fills `plan`. The list's culler must be up to date. */
void sk_shadows_plan(SkShadows *shadows, const SkStage *stage);
/* Carries the plan out and binds the atlases. It leaves the framebuffer changed. */
void sk_shadows_draw(SkShadows *shadows, const SkStage *stage, SkMeshPainter *meshes,
                     SkLevelPainter *levels);
