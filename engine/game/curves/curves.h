/* Curves and clips at work. A curve writes running values, so what it moves needs no stepping. */
#pragma once

#include "game/system.h"

extern const SkSystem sk_curve_system, sk_clip_system;
/* Steps the clips, and shows them and the curves. */
extern const SkSystem sk_playing_system;
/* Lays takes and bone curves over the pose that a mesh has otherwise. */
extern const SkSystem sk_posing_system;

/* What curves add to a bone's pose, in the axes of the bone for `rotation`, and for `position` in
 * the axes and units of its parent. */
typedef struct SkBoneOffset {
    vec3s position, rotation, scale;
} SkBoneOffset;

SkBoneOffset sk_world_bone_offset(SkWorld *world, SkId mesh, uint32_t bone);
/* A mesh has another model, so takes and bones must be found again. */
void sk_curves_note_model(SkWorld *world);
