/* One vehicle as it runs. Only the files of this folder include it. */
#pragma once

#include "game/physics/bodies.h"
#include "game/vehicles/vehicles.h"
#include "scene/targets/vehicle.h"

#define SK_VEHICLE_GRAVITY 9.81F

/* A wheel, a track, a turret or a rotor. */
typedef struct SkRigPart {
    SkId id;
    const SkTarget *target;
    SkPlacement rest; /* As authored, in its parent. */
    vec3s in_body;    /* Where that is in the actor, not scaled. */
    float angle;      /* Degrees turned; for a track, metres run. */
} SkRigPart;

typedef SK_ARRAY(SkRigPart) SkRigParts;

typedef struct SkRig {
    SkItem item;
    uint64_t revision; /* Of the system, when its parts were found; 0 is never. */
    SkId actor;
    SkRigParts wheels, others;
    SkVehicleHandle chassis;
    SkJointHandle hitch;
    SkId hitched_to;

    /* From the reaction, for this step alone. */
    SkDecision decision;
    bool is_controlled;

    float steering;  /* From -1 to 1, to the right; it lags the decision. */
    float lock;      /* The share of each wheel's full lock that is in use, to the left. */
    bool is_braking; /* Or parked. Its trailer does the same. */
    float engine;    /* From 0, stopped, to 1. */
} SkRig;

/* The body at the start of a step. */
typedef struct SkRigMotion {
    const SkVehicleNode *tuning;
    SkPlacement pose;
    vec3s right, forward, up;
    vec3s velocity;
    vec3s spin;  /* Degrees a second. */
    float speed; /* Along `forward`. */
    float mass;
} SkRigMotion;

typedef void SkDriveFn(SkWorld *world, SkRig *rig, const SkRigMotion *motion);

SkDriveFn sk_drive_car, sk_drive_trailer, sk_drive_tank, sk_fly_helicopter;

/* The rig of an actor's vehicle node, or NULL. */
SkRig *sk_rig_of(SkWorld *world, SkId actor);

/* parts.c */

/* Finds the actor's moving parts, and puts it on its wheels. */
void sk_rig_build(SkWorld *world, SkRig *rig, const SkVehicleNode *tuning);
void sk_rig_show(SkWorld *world, SkRig *rig, const SkRigMotion *motion);
/* All that a client does for itself: the server moves the rest. */
void sk_rig_show_tracks(SkWorld *world, SkRig *rig, const SkRigMotion *motion);
const SkWheelNode *sk_rig_wheel(SkWorld *world, const SkRig *rig, size_t index);
/* The node after `id` among the actor's own, passing over the actors that it carries. */
SkId sk_rig_walk(const SkScene *scene, SkId id, SkId actor);

static inline float sk_approach(float value, float goal, float most)
{
    return value + glm_clamp(goal - value, -most, most);
}
