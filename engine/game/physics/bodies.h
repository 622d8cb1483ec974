/* The world's physics, by the ids of its scene. Vectors are in the world.
 *
 * Bodies follow the scene: what is added, changed or deleted while playing needs no call here. An
 * actor that is neither static, nor under another actor, nor driven is one dynamic body. Any other
 * part is static until something moves its node, and then kinematic.
 *
 * Nothing is built until something can move, or one of these is called. Call them from a system's
 * `step` or from outside a step. A reset forgets all that they did, and so does an edit at step 0.
 * With an id or a handle that names nothing suitable, they do nothing and give zeros. */
#pragma once

#include "game/system.h"
#include "physics/physics.h"

/* The first opens a step, and takes in what has changed. The second is SK_PHASE_PHYSICS. */
extern const SkSystem sk_body_intake_system, sk_body_system;

/* Queries. They see the bodies where the last physics phase, or a teleport, left them. */

/* Zeroed, or NULL, meets everything solid. */
typedef struct SkBodyFilter {
    uint32_t kinds;          /* SkBodyKind bits; 0 is SK_BODIES_SOLID. */
    uint32_t ignored_layers; /* From sk_bodies_layers. */
    SkId ignored_actor;      /* With the actors that it carries. */
    bool as_ignored_actor;   /* Also passes whatever that actor's layers let it pass. */
    SkAcceptFn *accept;      /* Given the actor, or else the part. May be NULL. */
    void *user;
} SkBodyFilter;

typedef struct SkBodyHit {
    SkId actor;    /* None for a level, and for a part with no actor above it. */
    SkId part;     /* A shape, a mesh or an import; for a driven capsule, its actor. */
    uint32_t bone; /* Of that mesh, or SK_NO_INDEX. */
    SkBodyKind kind;
    vec3s position; /* On what was hit. */
    vec3s normal;   /* Of unit length, out of what was hit. */
    vec3s velocity; /* Of that point, in the last step: what a platform gives its rider. */
    float fraction; /* Of a cast's way, from 0 to 1. */
    float depth;    /* Of an overlap: moving this far along the normal ends it. */
} SkBodyHit;

typedef SK_ARRAY(SkBodyHit) SkBodyHits;

/* A ray that starts inside a convex part does not meet that part. */
bool sk_bodies_cast_ray(SkWorld *world, vec3s from, vec3s to, const SkBodyFilter *filter,
                        SkBodyHit *hit);
/* Meets the bones of a character that collides by them, in place of its capsule. */
bool sk_bodies_cast_ray_at_bones(SkWorld *world, vec3s from, vec3s to, SkId ignored_actor,
                                 SkBodyHit *hit);
/* Sweeps the probe's centre. What it touches at the start stops it only if it moves further in. It
 * is good to about a millimetre, so a controller keeps a gap of a centimetre or two. */
bool sk_bodies_cast(SkWorld *world, const SkProbe *probe, vec3s from, vec3s to,
                    const SkBodyFilter *filter, SkBodyHit *hit);
/* The points at which the probe is inside something. One part may give several. The list is the
 * world's, and the caller may use and change it until the next call. */
SkBodyHits *sk_bodies_overlap(SkWorld *world, const SkProbe *probe, vec3s position,
                              const SkBodyFilter *filter);
/* The bits of the layers named, with commas between them. */
uint32_t sk_bodies_layers(SkWorld *world, const char *names);

/* Events. */

typedef enum SkTouchKind {
    SK_TOUCH_BEGIN,
    SK_TOUCH_END,
    SK_TOUCH_ENTER, /* The first is the trigger. */
    SK_TOUCH_LEAVE,
} SkTouchKind;

/* Told once for a pair of actors, however many of their parts touch. Something in the pair is
 * dynamic or a trigger: a character's own sweeps tell it what else it meets. The ids of an end may
 * name what has been deleted. */
typedef struct SkTouch {
    SkTouchKind kind;
    SkId actors[2], parts[2]; /* As in SkBodyHit. */
    vec3s position, normal;   /* As it begins. The normal points from the second to the first. */
    float impulse;            /* N s */
} SkTouch;

/* Those of the last physics phase. This builds nothing. */
const SkTouch *sk_bodies_touches(SkWorld *world, size_t *count);

/* One actor's body. For a ragdoll, that is all of its limbs, or the one nearest to a point. */

/* 0 unless it is dynamic. */
float sk_body_mass(SkWorld *world, SkId actor);
/* These two also answer for a kinematic actor or part, by how it moved in the last step. */
vec3s sk_body_velocity(SkWorld *world, SkId id);
/* Degrees a second about each of the world's axes. */
vec3s sk_body_angular_velocity(SkWorld *world, SkId id);
bool sk_body_is_at_rest(SkWorld *world, SkId actor);

void sk_body_set_velocity(SkWorld *world, SkId actor, vec3s velocity);
void sk_body_set_angular_velocity(SkWorld *world, SkId actor, vec3s degrees_per_second);
/* A NULL point is the centre of mass. */
void sk_body_add_impulse(SkWorld *world, SkId actor, vec3s impulse, const vec3s *point);
/* It acts throughout the next physics phase. */
void sk_body_add_force(SkWorld *world, SkId actor, vec3s force, const vec3s *point);
/* Moves the actor and its bodies at once, sweeping nothing aside. Setting a dynamic actor's
 * `position` does the same; sk_world_move or a curve would take it over, and make it kinematic. */
void sk_body_teleport(SkWorld *world, SkId actor, vec3s position, versors rotation);

/* In the actor's space, along its Z, and not scaled by it. */
typedef struct SkDrivenCapsule {
    vec3s centre;
    float radius;
    float half_height; /* To the very end. */
} SkDrivenCapsule;

/* Takes the actor over: it is now this capsule, which follows the node wherever sk_world_move puts
 * it. Of its parts there remain its triggers, and its bones as hitboxes. NULL gives it back.
 * Repeating a call costs nothing, so it may be made in every step. */
void sk_body_drive(SkWorld *world, SkId actor, const SkDrivenCapsule *capsule);
/* On: its meshes that collide by their bones go limp, moving as they were, and the actor's position
 * follows them. That overrules sk_body_drive. Off: they follow their clips. False if it has no such
 * mesh. Until this is called, an actor is a ragdoll if it would be dynamic and has only bones. */
bool sk_body_set_ragdoll(SkWorld *world, SkId actor, bool on);
bool sk_body_is_ragdoll(SkWorld *world, SkId actor);
/* While asleep, whatever of the actor's can move meets nothing and costs nothing; it keeps its
 * velocities. Its static parts stay. This builds nothing. */
void sk_body_set_asleep(SkWorld *world, SkId actor, bool asleep);

/* Joints and vehicles from code. A handle is never used twice, and 0 is none. */

typedef uint32_t SkJointHandle, SkVehicleHandle;

/* At a frame in the world. `other` may be none, for the world. It ends with either actor. */
SkJointHandle sk_joint_add(SkWorld *world, SkId actor, SkId other, SkPlacement frame,
                           const SkJointSettings *settings);
void sk_joint_remove(SkWorld *world, SkJointHandle joint);
/* False once it has broken, or has been removed or forgotten. */
bool sk_joint_holds(SkWorld *world, SkJointHandle joint);

/* Puts a dynamic actor on wheels, in place of any that it had. Mounts are not scaled by it. */
SkVehicleHandle sk_vehicle_add(SkWorld *world, SkId actor, const SkWheelDef *wheels, size_t count);
void sk_vehicle_remove(SkWorld *world, SkVehicleHandle vehicle);
bool sk_vehicle_exists(SkWorld *world, SkVehicleHandle vehicle);
void sk_vehicle_set_input(SkWorld *world, SkVehicleHandle vehicle, size_t wheel,
                          SkWheelInput input);
SkWheelState sk_vehicle_wheel(SkWorld *world, SkVehicleHandle vehicle, size_t wheel);

/* What stands still, for the navigation mesh. These two build no bodies, and work while editing. */

/* Appends every static part, and each level's brushes, clip brushes and patches. Solids are closed,
 * face outwards and may overlap. Actors whose role is not "object" are left out. */
void sk_bodies_static_triangles(SkWorld *world, SkTriangles *triangles);
/* It changes whenever those may have, and is never 0. */
uint64_t sk_bodies_static_revision(SkWorld *world);
