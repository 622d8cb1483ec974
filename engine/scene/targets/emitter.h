#pragma once

#include "scene/target.h"

typedef enum SkEmitterType {
    SK_EMITTER_BILLBOARD,
    SK_EMITTER_LINE,
    SK_EMITTER_RIBBON,
} SkEmitterType;

typedef enum SkEmitterPlace {
    SK_BORN_IN_SPHERE,
    SK_BORN_IN_BOX,
    SK_BORN_AT_POINT,
    SK_BORN_ON_MESH,
} SkEmitterPlace;

typedef enum SkEmitterCollision {
    SK_EMITTER_PASSES,
    SK_EMITTER_BOUNCES,
    SK_EMITTER_DIES,
} SkEmitterCollision;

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

    bool is_emitting;
    const SkList *bursts;
    float burst_period;
    int32_t born_in; /* SkEmitterPlace */
    vec3s box_size;
    SkId source;

    float drag;
    float turbulence;
    float turbulence_size;
    float inherit_velocity;
    int32_t collision; /* SkEmitterCollision */
    float bounce;
    float friction;
    SkId death_emitter;
    SkId hit_emitter;
    int32_t sub_particles;

    bool is_blade;
    float random_size;
    float random_rotation;
    float spin;
    float random_spin;
    int32_t frame_columns;
    int32_t frame_rows;
    float frame_rate;
    bool random_frame;
    const SkList *size_over_life;
    const SkList *color_over_life;
    const SkList *opacity_over_life;
} SkEmitterNode;

extern const SkTarget sk_emitter_target;

/* An "over life" row at a part of a life: straight between keys, level outside them, and 1 with
 * none. A single value is given three times. */
vec3s sk_life_keys_at(const SkList *keys, float life);
/* The same for opacity, which with no keys fades over the second half. */
float sk_opacity_keys_at(const SkList *keys, float life);
