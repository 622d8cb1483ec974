/* From the pointer's path to the move, turn or scaling that a gizmo's handle asks for. */
#pragma once

#include "editor/viewport/gizmo.h"

/* A change in world space, counted from the start of the drag. */
typedef struct EdDelta {
    EdGizmoMode mode; /* Which of the rest counts. */
    vec3s offset;     /* Metres. */
    vec3s axis;       /* Of the turn, through the gizmo's origin. */
    float degrees;    /* Anticlockwise about it; it goes on past a whole turn. */
    vec3s factors;    /* Along the gizmo's axes. */
} EdDelta;

/* The steps of a snapped drag. */
typedef struct EdSnap {
    float metres;
    float degrees;
    float factor;
    bool is_relative; /* A move goes by whole steps, instead of landing on the grid. */
} EdSnap;

typedef struct EdGizmoDrag {
    EdGizmo gizmo; /* As it was at the start, like the lens. */
    EdLens lens;
    EdHandle handle;
    vec2s start_pixel;
    vec3s normal;  /* Of the plane through the origin on which the pointer is followed. */
    vec3s grabbed; /* From the origin to where the handle was taken, in that plane. */
    float turned;  /* Degrees so far, before snapping. */
    EdDelta delta;
} EdGizmoDrag;

void ed_gizmo_drag_begin(EdGizmoDrag *drag, const EdGizmo *gizmo, const EdLens *lens,
                         EdHandle handle, vec2s pixel);
/* Updates `delta`, unless the pointer has left the handle's plane over the horizon. With a NULL
 * `snap`, amounts are only rounded to what a pixel can tell apart, to keep scripts readable. A
 * snapped move along the world's axes lands on the grid. */
void ed_gizmo_drag_move(EdGizmoDrag *drag, vec2s pixel, const EdSnap *snap);
/* Guide lines and the swept angle, as seen through any lens. */
void ed_gizmo_drag_draw(const EdGizmoDrag *drag, const EdLens *lens, SkOverlay *overlay);
/* Such as "X 1.5 m" or "45°". */
void ed_gizmo_drag_describe(const EdGizmoDrag *drag, SkText *text);

/* The nearest multiple of `step`. */
float ed_snap(float value, float step);
