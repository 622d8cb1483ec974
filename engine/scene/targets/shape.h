#pragma once

#include "scene/target.h"

typedef enum SkShapeType {
    SK_SHAPE_BOX,
    SK_SHAPE_SPHERE,
    SK_SHAPE_CAPSULE,
    SK_SHAPE_CYLINDER,
} SkShapeType;

typedef struct SkShape {
    SkNode node;
    int32_t type; /* SkShapeType */
    vec3s color;
    SkId material;
    bool casts_shadow;
    float density;
    float friction, bounce;
    bool is_dummy;
    bool is_trigger;
} SkShape;

extern const SkTarget sk_shape_target;
