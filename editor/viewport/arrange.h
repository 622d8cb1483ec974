/* Commands that place the selection. Each is one undo step, and a refusal changes nothing. */
#pragma once

#include "editor/viewport/viewport.h"

typedef enum EdEdge {
    ED_EDGE_MIN,
    ED_EDGE_CENTRE,
    ED_EDGE_MAX,
} EdEdge;

/* Lowers each node onto what is under it, or lifts it out; with nothing there, to the ground. */
bool ed_drop_to_surface(EdViewport *viewport, SkError *err);
/* Lines the nodes up along a world axis, on that edge of the bounds around them all. */
bool ed_align(EdViewport *viewport, int axis, EdEdge edge, SkError *err);
/* Makes the gaps between them equal. The outer two stay. */
bool ed_distribute(EdViewport *viewport, int axis, SkError *err);
bool ed_snap_to_grid(EdViewport *viewport, SkError *err);
/* Puts a node at the active pane's eye. A light then shines that way, and anything else faces it.
 */
bool ed_align_to_view(EdViewport *viewport, SkId id, SkError *err);
