/* What this folder's files share: the bodies that a running world has made of its scene. */
#pragma once

#include "game/physics/bone_capsules.h"

#define SK_LEAST_MASS 1e-9F /* kg */
#define SK_USUAL_FRICTION 0.5F

/* One model's colliders, each made when it is first wanted. */
typedef struct SkModelSolids {
    uint64_t serial;
    SkTransform *rest; /* Of each node, in the model. */
    SkTriangles surface, hull;
    SkHulls hulls;
    SkCollider *surface_collider;
    SkBoneCapsules capsules;
} SkModelSolids;

typedef struct SkLimb {
    SkPlacement at; /* Where its bone was last seen. */
    uint32_t bone;
    SkRigid *rigid;
    SkConstraint *joint; /* To its parent, while limp. */
} SkLimb;

/* A node of a limp mesh's model that a limb carries. */
typedef struct SkPin {
    mat4s offset;         /* In the limb. */
    SkTransform from, to; /* In the mesh, before and after the last step. */
    uint32_t node, limb;
} SkPin;

/* The bodies of a mesh that collides by its bones, or by rigid pieces that a clip moves. */
typedef struct SkSkeleton {
    SK_ARRAY(SkLimb) limbs;
    bool is_limp;
    /* While limp. */
    SK_ARRAY(SkPin) pins;
    SkTransform *locals; /* The pose in which it fell. */
    vec3s actor_offset;  /* From its footing. */
    bool was_moving;
} SkSkeleton;

typedef enum SkActorMode {
    SK_MODE_FIXED, /* Its parts are bodies of their own, which follow their nodes. */
    SK_MODE_DYNAMIC,
    SK_MODE_DRIVEN,
    SK_MODE_RAGDOLL,
} SkActorMode;

typedef enum SkRagdollWish {
    SK_RAGDOLL_IF_FREE,
    SK_RAGDOLL_ON,
    SK_RAGDOLL_OFF,
} SkRagdollWish;

/* What the simulation holds for one object. A static actor has none until something needs it. */
typedef struct SkBodyRecord {
    SkTransform at; /* As last seen in the world; for a fused part, in its actor. */
    SkId id;
    SkRigid *rigid;  /* An actor's lasts as long as the record, since joints hold it. */
    uint64_t serial; /* Of the model or the level that it was made from. */

    /* An actor. */
    SkActorMode mode;
    SkRagdollWish ragdoll;
    SkDrivenCapsule capsule; /* Driven if it has a radius. */
    bool is_asleep;
    bool is_lost;       /* It has left the world. */
    bool is_taken_over; /* Something other than physics has moved it. */
    bool has_set_off;   /* It has been given its authored velocities. */

    /* A part. */
    SkId actor;
    bool is_fused; /* Into its actor's dynamic body. */
    bool has_moved;
    SkSkeleton *skeleton;

    /* A level. */
    SK_ARRAY(SkRigid *) brushes;

    /* A joint. */
    SkConstraint *constraint;
    SkId tied[2];
} SkBodyRecord;

typedef struct SkBodySlot {
    SkBodyRecord *record;
    bool is_dirty;
} SkBodySlot;

/* A joint or a vehicle that was made from code. */
typedef struct SkHeldThing {
    uint32_t handle;
    SkId actor;
    SkConstraint *constraint;
    SkChassis *chassis;
} SkHeldThing;

typedef struct SkSimulation {
    SkWorld *world; /* NULL until it listens to the scene. */

    /* These outlast a run. */
    SK_ARRAY(SkModelSolids *) models;
    SK_ARRAY(char *) layers; /* The name of each bit after the first. */
    uint64_t run;            /* Counts them, so that others can tell that their bodies are gone. */
    uint32_t last_handle;
    uint64_t static_revision;
    uint64_t asset_revision, asset_sum;
    SkBodyHits overlaps; /* This and the next are kept for their memory. */
    SkText layer_name;

    SkPhysics *physics; /* NULL until it starts. */
    bool is_watching;   /* It has found nothing that can move, and looks at each change. */
    bool is_building;
    bool has_changed_statics;
    float lowest;               /* Of all that was there at the start. */
    SK_ARRAY(SkBodySlot) slots; /* By the index of an id. */
    SkIdList dirty;             /* Each is to be built again, with all that is under it. */
    SkIdList joints_due, ragdolls, moved;
    SK_ARRAY(SkHeldThing) held; /* By rising handle. */
    SK_ARRAY(SkTouch) touches;
} SkSimulation;

typedef SK_ARRAY(SkRigidPiece) SkPieces;

/* An id as a body's owner, group or tag. */
#define SK_TAG_IS_ACTOR (UINT64_C(1) << 31)

static inline uint64_t sk_tag_of(SkId id)
{
    return (uint64_t)id.generation << 32 | id.index;
}

static inline SkId sk_id_of_tag(uint64_t tag)
{
    return (SkId){(uint32_t)(tag & (SK_TAG_IS_ACTOR - 1)), (uint32_t)(tag >> 32)};
}

static inline SkId sk_actor_of_owner(uint64_t owner)
{
    return owner & SK_TAG_IS_ACTOR ? sk_id_of_tag(owner) : SK_NO_ID;
}

/* simulation.c */

/* Listening to the scene, but maybe not started. */
SkSimulation *sk_simulation_of(SkWorld *world);
/* Started, and up to date with every change. */
SkSimulation *sk_simulation_ready(SkWorld *world);
void sk_simulation_stop(SkSimulation *simulation);

/* records.c */

/* NULL if it has none. */
SkBodyRecord *sk_record_find(const SkSimulation *simulation, SkId id);
SkBodyRecord *sk_record_get(SkSimulation *simulation, SkId id);
/* With its bodies. Accepts NULL. */
void sk_record_drop(SkSimulation *simulation, SkBodyRecord *record);
void sk_record_drop_bodies(SkSimulation *simulation, SkBodyRecord *record);
void sk_simulation_mark_dirty(SkSimulation *simulation, SkId id);
void sk_simulation_note_statics(SkSimulation *simulation);
/* Makes the body, or makes it over. */
void sk_simulation_define(SkSimulation *simulation, SkRigid **rigid, const SkRigidDef *def);
/* Whether two are the same to within rounding. */
bool sk_transforms_agree(SkTransform a, SkTransform b);

/* changes.c */

void sk_simulation_hear(const SkScene *scene, const SkChange *change, void *user);
void sk_simulation_follow_assets(SkSimulation *simulation);
/* Sends the bodies after the nodes that have moved since the last call. */
void sk_simulation_follow_moves(SkSimulation *simulation);
/* For a body that is not dynamic: travels, or jumps if that is too far for one step. */
void sk_rigid_follow(SkRigid *rigid, SkPlacement placement);

/* build.c */

void sk_simulation_build(SkSimulation *simulation, SkId root);
/* The owner, group, layers and surface of an object's bodies; they are static unless carried. */
SkRigidDef sk_simulation_describe(SkSimulation *simulation, SkId id);
/* Where a part is in its actor's body, with its scale in the world. */
SkTransform sk_part_in_actor(SkWorld *world, SkId part, SkId actor);
/* Whether it has a loaded mesh that collides by its bones. */
bool sk_actor_has_bones(SkWorld *world, SkId actor);
/* The body to which a joint at this point is tied; NULL for none. */
SkRigid *sk_actor_anchor(SkSimulation *simulation, SkId id, vec3s point);
/* Switches the actor's bodies on or off, as its record says. */
void sk_actor_switch(SkSimulation *simulation, const SkBodyRecord *actor);

/* solids.c */

/* NULL unless the mesh has a loaded model with something in it. */
SkModelSolids *sk_model_solids(SkWorld *world, SkId mesh);
void sk_model_solids_destroy(SkModelSolids *solids);
/* Of a mesh's model or an import's level; 0 for none. */
uint64_t sk_solid_serial(SkWorld *world, SkId id);
/* Appends a part's colliders at this transform, each with its mass. */
void sk_part_pieces(SkWorld *world, SkId id, SkTransform at, bool is_dynamic, SkPieces *pieces);
void sk_pieces_release(SkPieces *pieces);

/* level_solids.c */

typedef void SkLevelSolidFn(void *user, const SkTriangles *solid, bool is_convex, bool is_clip);
void sk_level_solids(SkWorld *world, SkId import, SkLevelSolidFn *visit, void *user);
void sk_level_build(SkSimulation *simulation, SkId import);

/* skeletons.c */

/* Whether a clip moves rigid pieces of a mesh that collides by its hull or its triangles. */
bool sk_mesh_has_moving_pieces(SkWorld *world, SkId mesh);
/* `def` is as for any part, with the kind that the limbs are to have. */
void sk_skeleton_build(SkSimulation *simulation, SkBodyRecord *mesh, SkRigidDef def);
void sk_skeleton_drop(SkSimulation *simulation, SkBodyRecord *mesh);
void sk_skeleton_follow(SkSimulation *simulation, SkBodyRecord *mesh);

/* ragdolls.c */

/* Ties the limbs together, now that they are dynamic. */
void sk_ragdoll_begin(SkSimulation *simulation, SkBodyRecord *mesh, const SkBoneCapsules *capsules);
void sk_ragdoll_end(SkSimulation *simulation, SkBodyRecord *mesh);
/* After a step: the actors and the poses follow the limbs. */
void sk_ragdolls_show(SkSimulation *simulation);
void sk_ragdolls_pose(SkWorld *world, SkId id, SkPose *pose);
/* NULL unless it is a ragdoll. */
SkSkeleton *sk_actor_ragdoll(SkSimulation *simulation, SkId actor);
SkRigid *sk_ragdoll_limb_near(const SkSkeleton *ragdoll, vec3s point);

/* joints.c */

void sk_joint_build(SkSimulation *simulation, SkId id);

/* bodies.c */

/* Whether the body is still in the world. If not, it puts the actor to sleep with a warning. */
bool sk_actor_keep_in_world(SkSimulation *simulation, SkBodyRecord *actor, vec3s position);

/* check.c */

void sk_bodies_check(SkWorld *world, void *no_item, SkReport *report);
