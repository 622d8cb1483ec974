/* The capsules with which a mesh collides by its bones. */
#pragma once

#include "game/physics/parts.h"

/* In metres, from the bone's origin along its axes, for a mesh of scale 1. */
typedef struct SkBoneCapsule {
    uint32_t bone;
    vec3s ends[2]; /* The centres of its two caps. */
    float radius;
    float swing, twist; /* Degrees from the rest pose that a ragdoll's joint allows. */
} SkBoneCapsule;

typedef SK_ARRAY(SkBoneCapsule) SkBoneCapsules;

/* Appends one for each bone that moves enough of the model; a finger counts as part of its hand. */
void sk_bone_capsules_fit(const SkModel *model, SkBoneCapsules *capsules);
/* Replaces the list's contents with the fitted ones, as the mesh's `bone_capsule` entries amend
 * them. Parents come before their children. */
void sk_bone_capsules_of(SkWorld *world, SkId mesh, SkBoneCapsules *capsules);

/* Where a bone is, and by how much the mesh's scale stretches its capsule. */
SkTransform sk_bone_capsule_space(SkWorld *world, SkId mesh, uint32_t bone);
/* In that space: a turn that takes Z along the capsule, away from the bone's origin. */
versors sk_bone_capsule_turn(vec3s from, vec3s to);
/* As an entry of `bone_capsule`. It borrows the bone's name. */
SkTuple sk_bone_capsule_entry(const SkModel *model, const SkBoneCapsule *capsule);
