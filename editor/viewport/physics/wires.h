/* Colliders, bone capsules and joints as lines in the viewport. */
#pragma once

#include "editor/viewport/tool.h"
#include "game/physics/bone_capsules.h"
#include "scene/targets/joint.h"

#define ED_COLOR_COLLIDER ((vec4s){{0.45F, 1.0F, 0.55F, 0.9F}})
#define ED_COLOR_JOINT ((vec4s){{1.0F, 0.55F, 0.85F, 0.95F}})

/* A bone's capsule in the world. */
typedef struct EdCapsule {
    vec3s ends[2];
    float radius;
    SkPlacement joint; /* At the bone's origin, with Z along the capsule. */
} EdCapsule;

EdCapsule ed_capsule_in_world(SkWorld *world, SkId mesh, const SkBoneCapsule *capsule);
void ed_draw_capsule(const EdCanvas *canvas, const EdCapsule *capsule, vec4s color);
/* About the frame's Z, with sides of that length. */
void ed_draw_swing(const EdCanvas *canvas, SkPlacement frame, float length, float degrees,
                   vec4s color);

/* Metres: how far from a joint its angles are drawn, which is the same on screen at any distance.
 */
float ed_joint_reach(const EdLens *lens, vec3s position);
/* In the frame's XY plane, that many degrees from X; or in its XZ plane, from Z. */
vec3s ed_point_of_turn(SkPlacement frame, float reach, float degrees);
vec3s ed_point_of_swing(SkPlacement frame, float reach, float degrees);
vec3s ed_point_along_z(SkPlacement frame, float metres);

/* A trigger, or a shape that is invisible. */
bool ed_is_unseen_shape(const SkScene *scene, SkId id);

/* What is selected; shapes that only the editor shows; and with ED_OPTION_COLLIDERS, everything. */
void ed_draw_physics(EdViewport *viewport, const EdCanvas *canvas);
