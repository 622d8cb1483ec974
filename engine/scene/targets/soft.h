/* Cloth and rope. */
#pragma once

#include "scene/target.h"

/* The first member of both. */
typedef struct SkSoftNode {
    SkNode node;
    vec3s color;
    SkId material;
    float mass;
    float stiffness;
    vec3s wind;
} SkSoftNode;

typedef enum SkClothPins {
    SK_PINS_TOP_EDGE,
    SK_PINS_TOP_CORNERS,
    SK_PINS_LEFT_EDGE,
    SK_PINS_CORNERS,
    SK_PINS_NONE,
} SkClothPins;

typedef struct SkCloth {
    SkSoftNode soft;
    vec2s size;
    int32_t segments;
    int32_t pins; /* SkClothPins */
} SkCloth;

typedef struct SkRope {
    SkSoftNode soft;
    SkId end;
    float length;
    float radius;
    int32_t segments;
} SkRope;

extern const SkTarget sk_cloth_target, sk_rope_target;
