#include "game/physics/parts.h"

#include "scene/targets/brush.h"
#include "scene/targets/joint.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"
#include "scene/targets/terrain.h"

SkPart sk_part_of(const SkScene *scene, SkId id)
{
    const SkShape *shape = sk_scene_data(scene, id, &sk_shape_target);
    if (shape) {
        return (SkPart){.collides = !shape->is_dummy,
                        .is_trigger = shape->is_trigger,
                        .density = shape->density,
                        .friction = shape->friction,
                        .bounce = shape->bounce};
    }
    const SkTerrain *terrain = sk_scene_data(scene, id, &sk_terrain_target);
    if (terrain)
        return (SkPart){.collides = true, .friction = terrain->friction};
    const SkBrushNode *brush = sk_scene_data(scene, id, &sk_brush_target);
    if (brush) {
        return (SkPart){.collides = !brush->is_dummy,
                        .is_trigger = brush->is_trigger,
                        .density = brush->density,
                        .friction = brush->friction,
                        .bounce = brush->bounce};
    }
    const SkMeshNode *mesh = sk_scene_data(scene, id, &sk_mesh_target);
    if (!mesh)
        return (SkPart){0};
    return (SkPart){.collides = mesh->collision != SK_COLLISION_NONE,
                    .has_bones = mesh->collision == SK_COLLISION_BONES,
                    .density = mesh->density,
                    .friction = mesh->friction,
                    .bounce = mesh->bounce};
}

SkId sk_actor_at(const SkScene *scene, SkId id)
{
    while (!sk_id_is_none(id) && !sk_scene_data(scene, id, &sk_actor_target))
        id = sk_scene_parent(scene, id);
    return id;
}

SkId sk_actor_above(const SkScene *scene, SkId id)
{
    return sk_actor_at(scene, sk_scene_parent(scene, id));
}

bool sk_actor_is_free(const SkScene *scene, SkId id)
{
    const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
    return actor && !actor->is_static && sk_id_is_none(sk_actor_above(scene, id)) &&
           !sk_part_rides_a_bone(scene, id);
}

SkId sk_actor_next_node(const SkScene *scene, SkId actor, SkId id)
{
    id = sk_scene_walk(scene, id, actor);
    while (sk_scene_data(scene, id, &sk_actor_target))
        id = sk_scene_walk_past(scene, id, actor);
    return id;
}

bool sk_part_rides_a_bone(const SkScene *scene, SkId id)
{
    for (const SkNode *node = sk_scene_node(scene, id); node;) {
        if (node->bone)
            return true;
        id = sk_scene_parent(scene, id);
        node = sk_scene_data(scene, id, &sk_actor_target) ? NULL : sk_scene_node(scene, id);
    }
    return false;
}

bool sk_actor_can_fall(const SkScene *scene, SkId id)
{
    if (!sk_actor_is_free(scene, id))
        return false;
    for (SkId below = id; !sk_id_is_none(below); below = sk_actor_next_node(scene, id, below)) {
        SkPart part = sk_part_of(scene, below);
        /* A terrain has no mass, and so is not enough. */
        if (part.collides && !part.is_trigger && !sk_scene_data(scene, below, &sk_terrain_target) &&
            !sk_part_rides_a_bone(scene, below))
            return true;
    }
    return false;
}

bool sk_part_has_size(SkWorld *world, SkId id)
{
    mat4s matrix = sk_world_matrix(world, id);
    for (int axis = 0; axis < 3; axis++) {
        float size = glms_vec3_norm(glms_vec3(matrix.col[axis]));
        if (!(size >= 1e-5F && size <= 1e6F && fabsf(matrix.col[3].raw[axis]) <= 1e7F))
            return false;
    }
    return true;
}

const char *sk_joint_actors(const SkScene *scene, SkId id, SkId actors[2])
{
    const SkJoint *joint = sk_scene_data(scene, id, &sk_joint_target);
    actors[0] = sk_scene_has(scene, joint->actor) ? joint->actor : sk_actor_above(scene, id);
    actors[1] = sk_scene_has(scene, joint->other_actor) ? joint->other_actor : SK_NO_ID;
    if (sk_id_is_none(actors[0]))
        return "it has no actor: put it under one, or name one";
    if (sk_id_equal(actors[0], actors[1]))
        return "it ties an actor to itself";
    if (!sk_actor_can_fall(scene, actors[0]) && !sk_actor_can_fall(scene, actors[1]))
        return "nothing that it ties can move";
    vec2s limits = joint->type == SK_JOINT_KIND_HINGE ? joint->angle_limits : joint->travel_limits;
    if (joint->has_limits && sk_joint_has_axis(joint) && limits.x > limits.y)
        return "its lower limit is above its upper one";
    return NULL;
}
