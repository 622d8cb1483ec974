#pragma once

#include "scene/target.h"

typedef enum SkEmitterType {
    SK_EMITTER_BILLBOARD,
    SK_EMITTER_LINE,
} SkEmitterType;

typedef enum SkEmitterBlend {
    SK_EMITTER_ADDITIVE,
    SK_EMITTER_ALPHA,
} SkEmitterBlend;

typedef struct SkEmitterNode {
    SkNode node;
    int32_t type;  /* SkEmitterType */
    int32_t blend; /* SkEmitterBlend */
    vec3s color;
    int32_t max_particles;
    float lifetime;
    float emitting_rate;
    float emitting_velocity;
    float random_angle;
    vec3s gravity;
    bool is_local;
    float random_speed;
    float radius;
    const char *texture;
    float opacity;
    float growth;
    float softness;
    float light_intensity;
    float light_range;
} SkEmitterNode;

extern const SkTarget sk_emitter_target;
