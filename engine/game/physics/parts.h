/* What the scene says about its bodies, and the forms in which its parts collide. None of this
 * needs the simulation, so the editor can ask while it edits. */
#pragma once

#include "game/physics/bodies.h"
#include "scene/targets/actor.h"

/* The rows that shapes and meshes share. */
typedef struct SkPart {
    bool collides; /* False for any other node. */
    bool is_trigger;
    bool has_bones;
    float density, friction, bounce;
} SkPart;

SkPart sk_part_of(const SkScene *scene, SkId id);
/* The nearest actor above the node, or none. */
SkId sk_actor_above(const SkScene *scene, SkId id);
/* The node itself if it is an actor, and otherwise that. */
SkId sk_actor_at(const SkScene *scene, SkId id);
/* Whether it is an actor that is neither static nor carried, so that it falls if it has parts. */
bool sk_actor_is_free(const SkScene *scene, SkId id);
/* The node after `id` among the actor's own, passing over other actors. Start from the actor. */
SkId sk_actor_next_node(const SkScene *scene, SkId actor, SkId id);
/* Whether it, or a node between it and its actor, rides a bone. */
bool sk_part_rides_a_bone(const SkScene *scene, SkId id);
/* Whether it is free, and has a solid part of its own. */
bool sk_actor_can_fall(const SkScene *scene, SkId id);
/* Whether the node's size in the world is one that can collide. */
bool sk_part_has_size(SkWorld *world, SkId id);

static inline SkPlacement sk_placement_of(SkTransform transform)
{
    return (SkPlacement){transform.rotation, transform.position};
}

static inline mat4s sk_placement_matrix(SkPlacement placement)
{
    return sk_transform_matrix((SkTransform){placement.rotation, placement.position, {{1, 1, 1}}});
}

/* Appends the part's collider, in the world: for a moving concave mesh, the hulls that stand in for
 * it. Bones have game/physics/bone_capsules.h. */
void sk_part_triangles(SkWorld *world, SkId id, bool is_dynamic, SkTriangles *triangles);

/* The two actors that a joint ties; the second may be none. Gives NULL, or why it is impossible. */
const char *sk_joint_actors(const SkScene *scene, SkId id, SkId actors[2]);
