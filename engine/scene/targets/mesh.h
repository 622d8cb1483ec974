#pragma once

#include "scene/target.h"

typedef enum SkMeshCollision {
    SK_COLLISION_NONE,
    SK_COLLISION_CONVEX,
    SK_COLLISION_EXACT,
    SK_COLLISION_BONES,
} SkMeshCollision;

typedef struct SkMeshNode {
    SkNode node;
    const char *file;
    SkId material;
    bool casts_shadow;
    const char *clip;
    float clip_speed;
    bool clip_loop;
    int32_t collision; /* SkMeshCollision */
} SkMeshNode;

extern const SkTarget sk_mesh_target;
