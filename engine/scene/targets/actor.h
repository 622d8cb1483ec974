#pragma once

#include "scene/target.h"

typedef enum SkActorRole {
    SK_ROLE_OBJECT,
    SK_ROLE_PLAYER,
    SK_ROLE_HUMANOID,
    SK_ROLE_ANIMAL,
    SK_ROLE_VEHICLE,
} SkActorRole;

typedef enum SkActorKind {
    SK_KIND_AUTO, /* As its role says. */
    SK_KIND_OBJECT,
    SK_KIND_HUMANOID,
    SK_KIND_ANIMAL,
    SK_KIND_VEHICLE,
} SkActorKind;

typedef enum SkController {
    SK_CONTROLLER_AUTO, /* As its role says. */
    SK_CONTROLLER_NONE,
    SK_CONTROLLER_PLAYER,
    SK_CONTROLLER_AI,
    SK_CONTROLLER_REMOTE,
} SkController;

typedef struct SkActor {
    SkNode node;
    int32_t role;       /* SkActorRole */
    int32_t kind;       /* SkActorKind; read it with sk_actor_kind. */
    int32_t controller; /* SkController; read it with sk_actor_own_controller. */
    vec3s velocity;
    vec3s half_extent;
    bool is_static;
    bool is_rotation_frozen[3];
    bool is_position_frozen[3];
    vec3s angular_velocity;
    vec3s mass_offset;
    float mass, gravity_scale, drag, angular_drag;
    const char *layer, *ignored_layers;
    const char *script;
} SkActor;

extern const SkTarget sk_actor_target;

/* With "auto" worked out from the role. */
SkActorKind sk_actor_kind(const SkActor *actor);
SkController sk_actor_own_controller(const SkActor *actor);
/* A humanoid or an animal. It takes an SkActor, so that it can be a row's `applies`. */
bool sk_actor_walks(const void *actor);
