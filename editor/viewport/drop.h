/* Things that are dragged into the viewport from a panel or from outside. */
#pragma once

#include "editor/model/edit.h"
#include "editor/viewport/pick.h"

typedef enum EdDropKind {
    ED_DROP_NOTHING,
    ED_DROP_ASSET, /* A model, prefab, level or sound: placed on a surface or a bone. */
    ED_DROP_IMAGE, /* Becomes the texture of a shape or a mesh. */
    ED_DROP_NODES, /* The selection: moved to a surface, or attached to a bone. */
} EdDropKind;

typedef struct EdDropTarget {
    EdDropKind kind;
    const EdPane *pane;
    vec2s pixel; /* In the pane. */
    unsigned modifiers;
    EdSpot spot;
    SkId bone_mesh; /* None unless it is over a bone. */
    uint32_t bone;
} EdDropTarget;

/* `path` is an asset's or an absolute one, and NULL stands for the selected nodes. `pixel` is in
 * the whole picture. Shows where it would land, and returns whether it could. */
bool ed_viewport_drag_over(EdViewport *viewport, const char *path, vec2s pixel, unsigned modifiers);
void ed_viewport_drag_leave(EdViewport *viewport);
/* False if there is nothing to be done with it there. A refusal is shown to the user. */
bool ed_viewport_drop(EdViewport *viewport, const char *path, vec2s pixel, unsigned modifiers);
void ed_drop_draw(EdViewport *viewport, const EdPane *pane, SkOverlay *overlay);

/* Adds a preset (editor/model/edit.h) on the bone or the surface at a pixel. */
bool ed_viewport_add_at(EdViewport *viewport, const char *preset, vec2s pixel, SkError *err);
/* The name of the bone that it would go on, or NULL. */
const char *ed_viewport_bone_at(EdViewport *viewport, vec2s pixel);

/* How far the bounds must go to rest on the spot. */
vec3s ed_offset_onto(SkBounds bounds, vec3s point, vec3s normal);
