/* Draws a level's sheets with OpenGL 1.1, and faster with 1.3. */
#pragma once

#include "render/level/sheet.h"

void sk_level_fixed_begin(const SkStage *stage);
void sk_level_fixed_draw(const SkStage *stage, SkSheet *sheet);
/* The sheet holds the sky's own surfaces. Whatever is drawn later hides the sky. */
void sk_level_fixed_draw_sky(const SkStage *stage, SkSheet *sheet, const SkSurfaceBatch *sky);
void sk_level_fixed_end(void);
