/* What the map-building tools share. They always snap to the grid, unless Ctrl is held. */
#pragma once

#include "editor/model/brushes.h"
#include "editor/viewport/pick.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"

/* The values of ED_OPTION_BUILD. */
typedef enum EdBuildTool {
    ED_BUILD_OFF,
    ED_BUILD_FORM, /* Plus an SkFormKind. */
    ED_BUILD_RESHAPE = ED_BUILD_FORM + SK_FORM_COUNT,
    ED_BUILD_CLIP,
    ED_BUILD_FACES,
    ED_BUILD_VERTEX_MOVE,
    ED_BUILD_MEASURE,
    ED_BUILD_COUNT,
} EdBuildTool;

/* Points: how near the pointer must be to a handle or a vertex. */
#define ED_BUILD_REACH 9.0F

EdBuildTool ed_build_tool(const EdViewport *viewport);
/* Whether it is the left button, and not the start of an orbit. */
bool ed_build_takes(const EdPointer *pointer);
/* Metres. */
float ed_build_grid(const EdViewport *viewport);
float ed_build_step(const EdViewport *viewport, unsigned modifiers);
vec3s ed_build_snapped(vec3s point, float step);

/* The nearest vertex of a brush that shows at the pointer, in the world, if snapping to them is on.
 */
bool ed_build_vertex(EdViewport *viewport, const EdPointer *pointer, bool skips_selection,
                     vec3s *vertex);
/* Such a vertex, or else the grid on the surface or the ground. In a flat view it faces the eye. */
EdSpot ed_build_spot(EdViewport *viewport, const EdPointer *pointer);
/* How far along a line of unit direction the pointer is. False if the line is seen end on. */
bool ed_build_along(const EdPointer *pointer, vec3s origin, vec3s direction, float *metres);
/* The face at a pixel, unless something else is in front. */
bool ed_face_at(EdEditor *editor, const EdLens *lens, vec2s pixel, EdFace *face);
/* The faces that the face tool has picked. Some may be gone. */
EdFaceList *ed_picked_faces(EdViewport *viewport);

void ed_draw_brush_edges(SkOverlay *overlay, SkPen pen, const SkBrush *brush, mat4s matrix);
void ed_draw_brush_face(SkOverlay *overlay, SkPen pen, const SkBrush *brush, const SkFace *face,
                        mat4s matrix);
void ed_draw_build_point(const EdCanvas *canvas, vec3s point, vec4s color, float radius);
/* In the first pane only. */
void ed_draw_build_hint(EdViewport *viewport, const EdCanvas *canvas, const char *text);
/* "2 × 0.5 × 3 m", beside the pointer if it is in this pane. */
void ed_draw_build_size(const EdCanvas *canvas, vec3s size);
/* Calls ed_landmark with the name "X,Y,Z". */
void ed_build_landmark(const EdLandmarks *landmarks, const char *kind, vec3s point);
