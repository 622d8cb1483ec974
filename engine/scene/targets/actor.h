#pragma once

#include "scene/target.h"

typedef enum SkActorRole {
    SK_ROLE_OBJECT,
    SK_ROLE_PLAYER,
    SK_ROLE_HUMANOID,
    SK_ROLE_ANIMAL,
    SK_ROLE_VEHICLE,
} SkActorRole;

typedef struct SkActor {
    SkNode node;
    int32_t role; /* SkActorRole */
    vec3s velocity;
    vec3s half_extent;
    bool is_static;
    bool is_rotation_frozen[3];
    const char *script;
} SkActor;

extern const SkTarget sk_actor_target;
