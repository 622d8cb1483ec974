#pragma once

#include "scene/target.h"

typedef enum SkMeshCollision {
    SK_COLLISION_NONE,
    SK_COLLISION_CONVEX,
    SK_COLLISION_EXACT,
    SK_COLLISION_BONES,
} SkMeshCollision;

/* The cells of an entry of `bone_capsule`. */
enum {
    SK_CAPSULE_BONE,
    SK_CAPSULE_ENDS,
    SK_CAPSULE_RADIUS = SK_CAPSULE_ENDS + 6,
    SK_CAPSULE_SWING,
    SK_CAPSULE_TWIST,
    SK_CAPSULE_CELLS,
};

typedef struct SkMeshNode {
    SkNode node;
    const char *file;
    SkId material;
    bool casts_shadow;
    const char *clip;
    float clip_speed;
    bool clip_loop;
    int32_t collision; /* SkMeshCollision */
    float density, friction, bounce;
    const SkList *bone_capsules;
} SkMeshNode;

extern const SkTarget sk_mesh_target;
