/* The fixed-function path, which needs only OpenGL 1.1. The processor poses and lights the
 * vertices, and the card textures and fogs them. It has no shadows and no post layers. */
#pragma once

#include "render/stage.h"

typedef struct SkFixed SkFixed;

SkFixed *sk_fixed_create(void);
/* Accepts NULL. */
void sk_fixed_destroy(SkFixed *fixed);

/* Draws the scene and its outlines into whatever is bound. */
void sk_fixed_draw(SkFixed *fixed, const SkStage *stage, const SkDrawIds *visible);
