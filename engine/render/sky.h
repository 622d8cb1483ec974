/* Draws the sky wherever nothing has been drawn, on any path. */
#pragma once

#include "render/stage.h"

void sk_sky_draw(const SkStage *stage);
