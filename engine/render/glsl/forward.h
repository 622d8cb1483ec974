/* The forward path: each surface is lit as it is drawn, by the suns and by its tile's lamps. */
#pragma once

#include "render/stage.h"

typedef struct SkForward SkForward;

SkForward *sk_forward_create(SkGpu *gpu);
void sk_forward_destroy(SkForward *forward);
void sk_forward_next_frame(SkForward *forward);

/* Draws the scene, its post layers and its outlines into `picture`, which it leaves bound, with
 * the scene's depth. It sets the stage's `is_hdr` and `defines`. */
void sk_forward_draw(SkForward *forward, SkStage *stage, const SkDrawIds *visible,
                     SkAttachments picture);
