#pragma once

#include "scene/target.h"

typedef enum SkLightNodeType {
    SK_LIGHT_NODE_DIRECTIONAL,
    SK_LIGHT_NODE_POINT,
    SK_LIGHT_NODE_SPOT,
} SkLightNodeType;

typedef struct SkLightNode {
    SkNode node;
    int32_t type; /* SkLightNodeType */
    vec3s color;
    float intensity;
    float range;
    float spot_angle;
    float spot_softness;
    float specular;
    float fade_distance;
    bool casts_shadow;
    float shadow_distance;
} SkLightNode;

extern const SkTarget sk_light_target;
