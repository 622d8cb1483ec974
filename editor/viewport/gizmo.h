/* The move, rotate and scale gizmos as the user sees them. Drawing and hit testing read the same
 * list of lines and triangles, so a click always hits what is drawn under it. */
#pragma once

#include "editor/viewport/lens.h"
#include "render/overlay.h"

typedef enum EdGizmoMode {
    ED_GIZMO_NONE,
    ED_GIZMO_MOVE,
    ED_GIZMO_ROTATE,
    ED_GIZMO_SCALE,
} EdGizmoMode;

typedef enum EdHandle {
    ED_HANDLE_X,
    ED_HANDLE_Y,
    ED_HANDLE_Z,
    ED_HANDLE_YZ, /* The planes, in the order of their normals. */
    ED_HANDLE_ZX,
    ED_HANDLE_XY,
    ED_HANDLE_VIEW, /* Moves or turns in the plane of the picture; scales evenly. */
    ED_HANDLE_NONE,
} EdHandle;

typedef struct EdGizmo {
    EdGizmoMode mode;
    vec3s origin;
    vec3s axes[3]; /* Of unit length, square to each other and right-handed. */
} EdGizmo;

/* Points from the origin to an arrow's tip, and the radius of the axes' rings. */
#define ED_GIZMO_SIZE 92.0F
#define ED_GIZMO_RING 74.0F

/* With `is_dragging`, only the `hot` handle is drawn. */
void ed_gizmo_draw(const EdGizmo *gizmo, const EdLens *lens, EdHandle hot, bool is_dragging,
                   SkOverlay *overlay);
/* The handle drawn at a pixel, else the nearest within a few points, else none. */
EdHandle ed_gizmo_hit(const EdGizmo *gizmo, const EdLens *lens, vec2s pixel);
/* A pixel at which the handle can be taken hold of. False if it is not shown. */
bool ed_gizmo_locate(const EdGizmo *gizmo, const EdLens *lens, EdHandle handle, vec2s *pixel);

/* "x", "yz", "view" and so on. */
const char *ed_handle_name(EdHandle handle);
/* Whether dragging the handle changes anything along one of the gizmo's axes. */
bool ed_handle_covers(EdHandle handle, int axis);
