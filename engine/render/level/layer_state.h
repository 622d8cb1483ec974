/* The OpenGL state of a level's layer, which is the same with shaders and without. */
#pragma once

#include "render/level/sheet.h"

/* Sets blending, depth and the faces that are drawn. */
void sk_level_layer_set_state(const SkStage *stage, const SkLevelMaterial *material,
                              const SkLevelStage *source);
/* Binds the layer's image to the active unit, uploading it the first time. */
void sk_level_layer_bind(SkGpu *gpu, const SkLevelLayer *layer);
/* Puts back what sk_gpu_set_state does not cover. */
void sk_level_layer_reset_state(void);
