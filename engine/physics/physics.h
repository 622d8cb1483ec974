/* Rigid bodies, joints and vehicles as plain C over Bullet. It knows nothing of scenes: the game's
 * systems use game/physics/bodies.h. Units are metres, kilograms, seconds and degrees, and vectors
 * are in the world unless a comment says otherwise. The same calls give the same results. */
#pragma once

#include "physics/geometry.h"

typedef struct SkPhysics SkPhysics;
typedef struct SkCollider SkCollider;
typedef struct SkRigid SkRigid;
typedef struct SkConstraint SkConstraint;
typedef struct SkChassis SkChassis;

/* A transform without scale. */
typedef struct SkPlacement {
    versors rotation;
    vec3s position;
} SkPlacement;

SkPhysics *sk_physics_create(void);
/* With all that is in it. Accepts NULL. */
void sk_physics_destroy(SkPhysics *physics);
void sk_physics_step(SkPhysics *physics, float seconds);
/* The dynamic bodies that the last step moved. */
SkRigid *const *sk_physics_moved(const SkPhysics *physics, size_t *count);

/* Colliders. Each copies its data, and lasts until its maker and every body have released it.
 * Sizes are above zero. */

SkCollider *sk_collider_box(vec3s half_size);
SkCollider *sk_collider_sphere(float radius);
/* Both stand along Z. The half height is to the very end. */
SkCollider *sk_collider_capsule(float radius, float half_height);
SkCollider *sk_collider_cylinder(float radius, float half_height);
/* A hull from physics/geometry.h, such as a brush. */
SkCollider *sk_collider_hull(const SkTriangles *hull, vec3s scale);
/* These three are for bodies that are not dynamic. */
SkCollider *sk_collider_surface(const SkTriangles *triangles);
SkCollider *sk_collider_scaled_surface(SkCollider *surface, vec3s scale);
/* Centred in x and y. Rows run from -Y to +Y; there are at least 2 each way. */
SkCollider *sk_collider_heightfield(const float *heights, int columns, int rows, vec2s spacing);
/* Accepts NULL. */
void sk_collider_release(SkCollider *collider);
float sk_collider_volume(const SkCollider *collider);

/* Bodies. */

/* As bits, so that a query can ask for several. */
typedef enum SkBodyKind {
    SK_BODY_STATIC = 1 << 0,
    SK_BODY_KINEMATIC = 1 << 1, /* It pushes dynamic bodies, and nothing pushes it. */
    SK_BODY_DYNAMIC = 1 << 2,
    SK_BODY_CHARACTER = 1 << 3, /* A kinematic capsule that a controller drives. */
    SK_BODY_TRIGGER = 1 << 4,   /* It stops nothing, and tells what enters it. */
    SK_BODY_HITBOX = 1 << 5,    /* A character's bone. Only queries meet it. */
    SK_BODY_CLIP = 1 << 6,      /* A level's wall for characters alone. Only queries meet it. */

    SK_BODIES_SOLID = SK_BODY_STATIC | SK_BODY_KINEMATIC | SK_BODY_DYNAMIC | SK_BODY_CHARACTER,
    SK_BODIES_IN_A_WALKERS_WAY = SK_BODIES_SOLID | SK_BODY_CLIP,
} SkBodyKind;

typedef struct SkRigidPiece {
    SkCollider *collider;
    SkPlacement placement; /* In the body. */
    float mass;
    uint64_t tag; /* The caller's name for it. */
} SkRigidPiece;

typedef struct SkRigidDef {
    SkPlacement placement;
    SkBodyKind kind;
    const SkRigidPiece *pieces; /* With none, it only anchors joints. */
    size_t piece_count;
    uint64_t owner; /* Touches are told once for each pair of owners. */
    uint64_t group; /* Bodies that share one other than 0 never collide. */
    int32_t detail; /* For the caller. */
    /* Two bodies pass through each other if either ignores a layer of the other's. */
    uint32_t layers, ignored_layers;
    float friction; /* A contact takes the geometric mean of its two. */
    float bounce;   /* A contact takes the greater. */

    /* For a dynamic body, whose pieces must have some mass. */
    vec3s mass_offset;        /* Moves the centre of mass, in the body. */
    float drag, angular_drag; /* Per second: a speed falls by e to the power of -drag * time. */
    float gravity_scale;
    bool is_position_frozen[3], is_rotation_frozen[3]; /* The world's axes. */
    bool is_limb; /* Of a ragdoll: it is harder to spin, and comes to rest sooner. */
} SkRigidDef;

SkRigid *sk_rigid_create(SkPhysics *physics, const SkRigidDef *def);
/* Its constraints and its chassis stay, and do nothing more. Accepts NULL. */
void sk_rigid_destroy(SkRigid *rigid);
/* Keeps its velocities, its constraints and its chassis. */
void sk_rigid_redefine(SkRigid *rigid, const SkRigidDef *def);
/* As it was given, but for a static body that has since moved, and is kinematic. */
const SkRigidDef *sk_rigid_def(const SkRigid *rigid);
float sk_rigid_mass(const SkRigid *rigid);
vec3s sk_rigid_centre(const SkRigid *rigid);
SkBounds sk_rigid_bounds(const SkRigid *rigid);

SkPlacement sk_rigid_placement(const SkRigid *rigid);
void sk_rigid_teleport(SkRigid *rigid, SkPlacement placement);
/* For a body that is not dynamic: it travels there during the next step. */
void sk_rigid_move(SkRigid *rigid, SkPlacement placement);
/* While off, it keeps its velocities, meets nothing and costs nothing. */
void sk_rigid_switch(SkRigid *rigid, bool on);
bool sk_rigid_is_at_rest(const SkRigid *rigid);

vec3s sk_rigid_velocity_at(const SkRigid *rigid, vec3s point);
vec3s sk_rigid_angular_velocity(const SkRigid *rigid);
/* These move only a dynamic body. */
void sk_rigid_set_velocity(SkRigid *rigid, vec3s velocity);
void sk_rigid_set_angular_velocity(SkRigid *rigid, vec3s degrees_per_second);
void sk_rigid_add_impulse(SkRigid *rigid, vec3s impulse, vec3s point);
/* It acts throughout the next step. */
void sk_rigid_add_force(SkRigid *rigid, vec3s force, vec3s point);

/* Queries. */

/* An upright box, sphere or capsule, before its rotation. */
typedef struct SkProbe {
    versors rotation; /* Zeroed is none. */
    vec3s half_size;  /* Above zero for a box. */
    float radius;
    float half_height; /* To a capsule's very end. A sphere leaves it 0. */
} SkProbe;

typedef struct SkRigidFilter {
    uint32_t kinds; /* SkBodyKind bits. */
    uint32_t ignored_layers;
    bool (*accept)(void *user, const SkRigid *rigid); /* May be NULL. */
    void *user;
} SkRigidFilter;

typedef struct SkRigidHit {
    SkRigid *rigid;
    uint64_t tag;   /* Of the piece. */
    vec3s position; /* On the body. */
    vec3s normal;   /* Of unit length, out of the body. */
    float fraction; /* Of a cast's way. */
    float depth;    /* Of an overlap. */
} SkRigidHit;

typedef void SkRigidHitFn(void *user, const SkRigidHit *hit);

/* The first thing on the way. A NULL probe is a ray. */
bool sk_physics_cast(SkPhysics *physics, const SkProbe *probe, vec3s from, vec3s to,
                     const SkRigidFilter *filter, SkRigidHit *hit);
/* Tells every point at which the probe is inside something. */
void sk_physics_overlap(SkPhysics *physics, const SkProbe *probe, vec3s position,
                        const SkRigidFilter *filter, SkRigidHitFn *found, void *user);

/* Two owners have begun or ceased to touch. If one is a trigger, it is the first. */
typedef struct SkRigidTouch {
    uint64_t owners[2], tags[2];
    bool is_trigger;
    bool begins;
    /* As it begins. The normal points from the second to the first. */
    vec3s position, normal;
    float impulse; /* N s */
} SkRigidTouch;

/* Those of the last step. */
const SkRigidTouch *sk_physics_touches(const SkPhysics *physics, size_t *count);

/* Joints. */

typedef enum SkJointType {
    SK_JOINT_HINGE,  /* Turns about Z. */
    SK_JOINT_BALL,   /* Z swings within a cone, and twists. */
    SK_JOINT_SLIDER, /* Moves along Z. */
    SK_JOINT_FIXED,
    SK_JOINT_TETHER, /* The two ends stay within `upper` metres. */
} SkJointType;

/* Angles and travel are those of the first body's frame in the second's. */
typedef struct SkJointSettings {
    SkJointType type;
    bool has_limits;
    float lower, upper;   /* A hinge's degrees, or a slider's metres. */
    float swing, twist;   /* A ball's degrees, each way. */
    float motor_speed;    /* Degrees or metres a second. */
    float motor_strength; /* N m or N; 0 is no motor. */
    float break_force;    /* N; 0 never breaks. */
    bool collides;        /* The two bodies' owners still collide. */
} SkJointSettings;

/* `frames` are in the world, one fixed to each body from now on; usually they are the same. The
 * second body may be NULL, for the world. */
SkConstraint *sk_constraint_create(SkRigid *first, SkRigid *second, const SkPlacement frames[2],
                                   const SkJointSettings *settings);
/* Accepts NULL. */
void sk_constraint_destroy(SkConstraint *constraint);
void sk_constraint_set(SkConstraint *constraint, const SkJointSettings *settings);
/* By too great a force, or because one of its bodies is gone. */
bool sk_constraint_is_broken(const SkConstraint *constraint);

/* Vehicles whose wheels are rays. Forward is +Y and up is +Z. */

typedef struct SkWheelDef {
    vec3s mount; /* The top of the spring, in the body. The wheel hangs below it. */
    float radius;
    float rest_length; /* Of the spring. */
    float travel;      /* Each way from there. */
    float stiffness;   /* N/m for each kg of the body: n wheels sag by 9.81 / (n * stiffness). */
    float damping;     /* 1 is about critical for four wheels. */
    float grip;        /* The tyre's coefficient of friction. */
    float roll;        /* From 0 to 1: how much cornering leans the body. */
} SkWheelDef;

typedef struct SkWheelInput {
    float force;    /* N, forwards. */
    float brake;    /* N. It acts only while the force is 0. */
    float steering; /* Degrees, to the left. */
} SkWheelInput;

typedef struct SkWheelState {
    vec3s centre; /* In the body. */
    float spin;   /* Degrees rolled forwards, within one turn. */
    float skid;   /* From 0, gripping, to 1. */
    bool is_on_ground;
    vec3s contact, normal;
} SkWheelState;

SkChassis *sk_chassis_create(SkRigid *rigid, const SkWheelDef *wheels, size_t count);
/* Accepts NULL. */
void sk_chassis_destroy(SkChassis *chassis);
/* It holds until it is set again. */
void sk_chassis_set_input(SkChassis *chassis, size_t wheel, SkWheelInput input);
SkWheelState sk_chassis_wheel(const SkChassis *chassis, size_t wheel);
