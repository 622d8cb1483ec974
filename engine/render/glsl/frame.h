/* What every shader of a pass shares: the `Frame` block of shaders/frame.glsl, and its defines. */
#pragma once

#include "render/shadow_plan.h"
#include "render/stage.h"

/* Zeroed is ready. */
typedef struct SkFrameBlock {
    GLuint buffer;
    SkText defines;
} SkFrameBlock;

void sk_frame_block_release(SkFrameBlock *block);
/* Fills and binds the block, and sets the stage's `defines`, which last until the next call. */
void sk_frame_block_update(SkFrameBlock *block, SkStage *stage, const SkShadowPlan *shadows);
