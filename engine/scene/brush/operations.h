/* New brushes from old. A result that fails is zeroed. */
#pragma once

#include "scene/brush/brush.h"

/* What lies behind a plane; the cut has the plane's look. False if nothing does. */
bool sk_brush_clip(const SkBrush *brush, SkFace plane, SkBrush *result);
SkFace sk_face_flipped(SkFace face);
/* The look of the face that points most nearly this way. */
SkFaceLook sk_brush_look_towards(const SkBrush *brush, vec3s normal);
/* Appends the pieces that lie outside the cutter's planes, of which there may be none. False, with
 * nothing appended, if the two do not overlap. */
bool sk_brush_subtract(const SkBrush *brush, const SkFace *cutter, size_t count, SkBrushes *pieces);
/* Appends walls that fill the brush's outer `thickness`, as it is under `scale`. False if that
 * would leave no room. */
bool sk_brush_hollow(const SkBrush *brush, vec3s scale, float thickness, SkBrushes *walls);

/* Moves a face out along its normal. False if it, or the solid, would be gone. */
bool sk_brush_push_face(const SkBrush *brush, size_t face, float metres, SkBrush *result);
/* The convex hull of the brush's points, once each has moved to its place in `points`. Faces split
 * and merge as they must. False if it is flat, or a point that has moved ends inside it. */
bool sk_brush_move_points(const SkBrush *brush, const vec3s *points, SkBrush *result);

/* Moves the solid, and leaves the looks alone. */
void sk_brush_translate(SkBrush *brush, vec3s offset);
/* Keeps the locked textures where they are in the world while the origin moves by `metres`. */
void sk_brush_follow_origin(SkBrush *brush, vec3s metres);
