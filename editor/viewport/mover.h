/* Moves, turns and scales nodes by amounts in world space, whatever they hang on. Each amount
 * counts from where the nodes were at first, so a long drag cannot drift. */
#pragma once

#include "editor/model/gesture.h"
#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/viewport.h"

typedef struct EdMoved {
    SkId id;
    vec3s position, rotation, scale; /* As authored. */
    SkTransform world;
    mat3s to_local; /* Of directions, from the world to the space of `position`. */
} EdMoved;

/* False for a node that is under something scaled to nothing. */
bool ed_moved_init(EdMoved *moved, EdEditor *editor, SkId id);
/* Inside a gesture. */
bool ed_moved_shift(const EdMoved *moved, SkScene *scene, vec3s offset, SkError *err);

/* A drag of the selection, as one gesture. Zeroed is none. */
typedef struct EdMover {
    EdViewport *viewport;
    EdGesture gesture;
    SK_ARRAY(EdMoved) nodes;
} EdMover;

/* With `copies`, the selection is duplicated and the copies are what moves. */
void ed_mover_begin(EdMover *mover, EdViewport *viewport, const char *label, bool copies);
bool ed_mover_has_begun(const EdMover *mover);
/* True before it has begun, too. */
bool ed_mover_is_live(const EdMover *mover);
/* Turns and scalings are about the gizmo. */
void ed_mover_apply(EdMover *mover, const EdGizmo *gizmo, const EdDelta *delta);
/* Commits or cancels, if it has begun. */
void ed_mover_end(EdMover *mover, bool commits);

/* Whether the node is on a bone, or under one that is. */
bool ed_is_on_bone(const SkScene *scene, SkId id);
/* Around the shapes and meshes at and under a node, but for those on bones; failing any, around
 * its position. */
SkBounds ed_solid_bounds(EdEditor *editor, SkId id);
