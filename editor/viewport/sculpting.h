/* The terrain brush that the mouse holds. It works while a terrain or its scatter is selected. */
#pragma once

#include "editor/model/sculpt.h"
#include "editor/viewport/viewport.h"

#define ED_SCULPT_LEAST_RADIUS 0.1F
#define ED_SCULPT_MOST_RADIUS 1000.0F

/* To read or change; call ed_viewport_invalidate after a change. */
EdSculpt *ed_viewport_sculpt(EdViewport *viewport);
/* Whether a brush is in hand, and has a terrain to work on. */
bool ed_viewport_is_sculpting(EdViewport *viewport);
