/* The line around what is selected in the editor. It shows through whatever is in front. */
#pragma once

#include "render/glsl/meshes.h"

/* Draws around the queue's draws, on a finished sRGB picture, which it leaves bound. */
void sk_outline_draw(SkMeshPainter *painter, const SkStage *stage, const SkQueue *queue,
                     SkAttachments picture);
