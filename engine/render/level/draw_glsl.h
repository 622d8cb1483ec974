/* Draws a level's sheets with shaders: the solid layers in one pass, and each other in its own. */
#pragma once

#include "render/level/sheet.h"

/* Zeroed is ready. */
typedef struct SkLevelGlsl {
    GLuint vertex_array;
    GLuint vertices, stage_vertices, indices;
    SkText defines;
} SkLevelGlsl;

void sk_level_glsl_release(SkLevelGlsl *glsl);
void sk_level_glsl_draw(SkLevelGlsl *glsl, const SkStage *stage, const SkSheet *sheet);
void sk_level_glsl_draw_caster(SkLevelGlsl *glsl, const SkStage *stage, const SkSheet *sheet);
