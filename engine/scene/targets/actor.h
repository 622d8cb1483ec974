#pragma once

#include "scene/target.h"
#include "scene/targets/actor_ai.h"

/* Metres, unless its rows say otherwise. */
#define SK_HUMANOID_HEIGHT 1.8F
#define SK_HUMANOID_RADIUS 0.4F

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

typedef enum SkScriptSide {
    SK_SIDE_SERVER,
    SK_SIDE_CLIENT,
} SkScriptSide;

typedef struct SkWalkerRows {
    float height, radius; /* 0 is automatic: see sk_actor_figure. */
    float walk_speed, run_speed;
    float acceleration, air_control, turn_speed;
    float jump_height, step_height, max_slope;
    float push_force;
} SkWalkerRows;

typedef enum SkAttack {
    SK_ATTACK_BLOW,
    SK_ATTACK_SHOT,
    SK_ATTACK_NONE,
} SkAttack;

typedef enum SkDeath {
    SK_DEATH_RAGDOLL,
    SK_DEATH_CLIP,
} SkDeath;

typedef struct SkCombatRows {
    int32_t attack; /* SkAttack */
    int32_t death;  /* SkDeath */
    float damage;
    float range; /* 0 is automatic: see sk_actor_attack_range. */
    float time, respawn_time;
} SkCombatRows;

/* What a walker may be seen to do. */
typedef enum SkMotion {
    SK_MOTION_IDLE,
    SK_MOTION_WALK,
    SK_MOTION_RUN,
    SK_MOTION_JUMP,
    SK_MOTION_DIE,
    SK_MOTION_ATTACK,
    SK_MOTION_COUNT,
} SkMotion;

typedef enum SkRootMotion {
    SK_ROOT_MOTION_REMOVE,
    SK_ROOT_MOTION_MOVE,
    SK_ROOT_MOTION_KEEP,
} SkRootMotion;

typedef struct SkAnimationRows {
    const char *clips[SK_MOTION_COUNT];
    const char *upper_body_bone;
    float blend_time, action_blend_time;
    float walk_clip_speed, run_clip_speed;
    int32_t root_motion; /* SkRootMotion */
    bool matches_speed;
} SkAnimationRows;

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
    const SkList *variables; /* See scene/variables.h. */
    int32_t script_side;     /* SkScriptSide */
    float network_range;
    const char *team;
    float health;
    bool is_usable;
    SkWalkerRows walker;
    SkCombatRows combat;
    SkAnimationRows animation;
    SkActorAi ai;
} SkActor;

extern const SkTarget sk_actor_target;

/* With "auto" worked out from the role. */
SkActorKind sk_actor_kind(const SkActor *actor);
SkController sk_actor_own_controller(const SkActor *actor);
/* A humanoid or an animal. It takes an SkActor, so that it can be a row's `applies`. */
bool sk_actor_walks(const void *actor);
/* Metres beyond its capsule. */
float sk_actor_attack_range(const SkActor *actor);
/* Its AI looks and listens for enemies. It takes an SkActor too. */
bool sk_actor_uses_senses(const void *actor);
