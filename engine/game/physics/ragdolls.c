/* Limp skeletons: the limbs fall, and the pose follows them. */
#include "game/physics/simulation.h"

#include "anim/channel.h"
#include "game/meshes.h"
#include "game/world_state.h"

/* The nearest limb above this one. Limbs with none, such as legs under a fleshless root, hang on
 * the first. */
static size_t parent_limb(const SkModel *model, const SkSkeleton *skeleton, size_t limb)
{
    uint32_t bone = model->nodes[skeleton->limbs.items[limb].bone].parent;
    for (; bone != SK_NO_INDEX; bone = model->nodes[bone].parent) {
        for (size_t i = 0; i < limb; i++) {
            if (skeleton->limbs.items[i].bone == bone)
                return i;
        }
    }
    return 0;
}

/* The limits are about the rest pose, and widen to take in a clip that bends the joint further. */
static SkConstraint *tie(SkWorld *world, SkId mesh, const SkLimb *limb, const SkLimb *parent,
                         const SkBoneCapsule *capsule)
{
    const SkTransform *rest = sk_model_solids(world, mesh)->rest;
    versors along = sk_bone_capsule_turn(capsule->ends[0], capsule->ends[1]);
    versors at_rest =
        glms_quat_mul(glms_quat_conjugate(rest[parent->bone].rotation), rest[limb->bone].rotation);
    SkPlacement frames[2] = {
        {glms_quat_mul(limb->at.rotation, along), limb->at.position},
        {glms_quat_mul(glms_quat_mul(parent->at.rotation, at_rest), along), limb->at.position},
    };
    versors bent = glms_quat_mul(glms_quat_conjugate(frames[1].rotation), frames[0].rotation);
    float swing = glm_deg(2 * acosf(fminf(hypotf(bent.z, bent.w), 1)));
    float twist = glm_deg(2 * atan2f(fabsf(bent.z), fabsf(bent.w)));
    SkJointSettings settings = {.type = SK_JOINT_BALL,
                                .has_limits = true,
                                .swing = fmaxf(capsule->swing, swing),
                                .twist = fmaxf(capsule->twist, twist)};
    return sk_constraint_create(limb->rigid, parent->rigid, frames, &settings);
}

static void add_pin(SkWorld *world, const SkBodyRecord *mesh, uint32_t node, uint32_t limb)
{
    SkSkeleton *skeleton = mesh->skeleton;
    mat4s back = glms_mat4_inv(sk_placement_matrix(skeleton->limbs.items[limb].at));
    SkTransform now =
        sk_transform_from_matrix(sk_mesh_loaded_pose(world, mesh->id)->matrices[node]);
    SK_PUSH(&skeleton->pins,
            (SkPin){glms_mat4_mul(back, sk_world_bone_matrix(world, mesh->id, node)), now, now,
                    node, limb});
}

/* Under its first limb, as low as its lowest. */
static vec3s footing_of(const SkSkeleton *skeleton)
{
    vec3s footing = sk_rigid_centre(skeleton->limbs.items[0].rigid);
    for (size_t i = 0; i < skeleton->limbs.count; i++)
        footing.z = fminf(footing.z, sk_rigid_bounds(skeleton->limbs.items[i].rigid).min.z);
    return footing;
}

static void set_off(SkSimulation *simulation, const SkBodyRecord *mesh)
{
    SkBodyRecord *record = sk_record_find(simulation, mesh->actor);
    const SkActor *actor = sk_scene_data(simulation->world->scene, mesh->actor, &sk_actor_target);
    if (record->has_set_off || record->ragdoll == SK_RAGDOLL_ON)
        return;
    record->has_set_off = true;
    for (size_t i = 0; i < mesh->skeleton->limbs.count; i++)
        sk_rigid_set_velocity(mesh->skeleton->limbs.items[i].rigid, actor->velocity);
}

void sk_ragdoll_begin(SkSimulation *simulation, SkBodyRecord *mesh, const SkBoneCapsules *capsules)
{
    SkWorld *world = simulation->world;
    SkSkeleton *skeleton = mesh->skeleton;
    const SkModel *model = sk_world_model(world, mesh->id);
    SkLimb *limbs = skeleton->limbs.items;
    for (size_t i = 1; i < skeleton->limbs.count; i++)
        limbs[i].joint = tie(world, mesh->id, &limbs[i], &limbs[parent_limb(model, skeleton, i)],
                             &capsules->items[i]);

    /* What is above every limb goes with the first. A later pin of the same node wins. */
    skeleton->pins.count = 0;
    for (uint32_t node = 0; node < model->node_count; node++) {
        if (model->nodes[node].parent == SK_NO_INDEX)
            add_pin(world, mesh, node, 0);
    }
    for (uint32_t i = 0; i < skeleton->limbs.count; i++)
        add_pin(world, mesh, limbs[i].bone, i);
    free(skeleton->locals);
    skeleton->locals = sk_memdup(sk_mesh_loaded_pose(world, mesh->id)->locals,
                                 model->node_count * sizeof(SkTransform));
    skeleton->actor_offset =
        glms_vec3_sub(sk_world_transform(world, mesh->actor).position, footing_of(skeleton));
    set_off(simulation, mesh);
    if (!skeleton->is_limp)
        SK_PUSH(&simulation->ragdolls, mesh->id);
    skeleton->is_limp = true;
}

void sk_ragdoll_end(SkSimulation *simulation, SkBodyRecord *mesh)
{
    SkSkeleton *skeleton = mesh->skeleton;
    if (!skeleton->is_limp)
        return;
    skeleton->is_limp = false;
    free(skeleton->locals);
    skeleton->locals = NULL;
    SK_RELEASE(&skeleton->pins);
    for (size_t i = simulation->ragdolls.count; i-- > 0;) {
        if (sk_id_equal(simulation->ragdolls.items[i], mesh->id))
            SK_REMOVE(&simulation->ragdolls, i);
    }
    if (simulation->physics && sk_scene_has(simulation->world->scene, mesh->id))
        sk_world_repose(simulation->world, mesh->id);
}

static bool is_moving(const SkSkeleton *skeleton)
{
    return !sk_rigid_is_at_rest(skeleton->limbs.items[0].rigid);
}

static void move_actor(SkSimulation *simulation, const SkBodyRecord *mesh)
{
    SkWorld *world = simulation->world;
    SkBodyRecord *actor = sk_record_find(simulation, mesh->actor);
    vec3s position = glms_vec3_add(footing_of(mesh->skeleton), mesh->skeleton->actor_offset);
    if (sk_actor_ragdoll(simulation, actor->id) == mesh->skeleton &&
        sk_actor_keep_in_world(simulation, actor, position))
        sk_world_move(world, actor->id, position, sk_world_transform(world, actor->id).rotation);
}

static void move_pins(SkWorld *world, const SkBodyRecord *mesh)
{
    SkSkeleton *skeleton = mesh->skeleton;
    mat4s to_mesh = glms_mat4_inv(sk_world_matrix(world, mesh->id));
    for (size_t i = 0; i < skeleton->pins.count; i++) {
        SkPin *pin = &skeleton->pins.items[i];
        mat4s limb =
            sk_placement_matrix(sk_rigid_placement(skeleton->limbs.items[pin->limb].rigid));
        pin->from = pin->to;
        if (is_moving(skeleton))
            pin->to =
                sk_transform_from_matrix(glms_mat4_mul(to_mesh, glms_mat4_mul(limb, pin->offset)));
    }
}

/* In three passes, since each query after a change works the poses out again. */
void sk_ragdolls_show(SkSimulation *simulation)
{
    const SkIdList *ragdolls = &simulation->ragdolls;
    for (size_t i = 0; i < ragdolls->count; i++) {
        const SkBodyRecord *mesh = sk_record_find(simulation, ragdolls->items[i]);
        if (is_moving(mesh->skeleton))
            move_actor(simulation, mesh);
    }
    for (size_t i = 0; i < ragdolls->count; i++) {
        const SkBodyRecord *mesh = sk_record_find(simulation, ragdolls->items[i]);
        if (is_moving(mesh->skeleton) || mesh->skeleton->was_moving)
            move_pins(simulation->world, mesh);
    }
    for (size_t i = 0; i < ragdolls->count; i++) {
        SkSkeleton *skeleton = sk_record_find(simulation, ragdolls->items[i])->skeleton;
        if (is_moving(skeleton) || skeleton->was_moving)
            sk_world_repose(simulation->world, ragdolls->items[i]);
        skeleton->was_moving = is_moving(skeleton);
    }
}

void sk_ragdolls_pose(SkWorld *world, SkId id, SkPose *pose)
{
    const SkBodyRecord *mesh = sk_record_find(sk_world_state(world, &sk_body_system), id);
    if (!mesh || !mesh->skeleton || !mesh->skeleton->is_limp || !pose->model->part_count ||
        pose->model->meshes[0].serial != mesh->serial)
        return;
    const SkSkeleton *skeleton = mesh->skeleton;
    memcpy(pose->locals, skeleton->locals, pose->model->node_count * sizeof(SkTransform));
    float blend = sk_world_blend(world);
    for (size_t i = 0; i < skeleton->pins.count; i++) {
        const SkPin *pin = &skeleton->pins.items[i];
        SkTransform shown = pin->to;
        if (blend < 1) {
            shown.position = glms_vec3_lerp(pin->from.position, pin->to.position, blend);
            shown.rotation = sk_rotation_mix(pin->from.rotation, pin->to.rotation, blend);
        }
        sk_pose_pin(pose, pin->node, sk_transform_matrix(shown));
    }
}

SkSkeleton *sk_actor_ragdoll(SkSimulation *simulation, SkId actor)
{
    const SkBodyRecord *record = sk_record_find(simulation, actor);
    if (!record || record->mode != SK_MODE_RAGDOLL)
        return NULL;
    for (SkId id = actor; !sk_id_is_none(id);
         id = sk_actor_next_node(simulation->world->scene, actor, id)) {
        const SkBodyRecord *mesh = sk_record_find(simulation, id);
        if (mesh && mesh->skeleton && mesh->skeleton->is_limp)
            return mesh->skeleton;
    }
    return NULL;
}

SkRigid *sk_ragdoll_limb_near(const SkSkeleton *ragdoll, vec3s point)
{
    SkRigid *nearest = ragdoll->limbs.items[0].rigid;
    for (size_t i = 1; i < ragdoll->limbs.count; i++) {
        SkRigid *limb = ragdoll->limbs.items[i].rigid;
        if (glms_vec3_distance2(sk_rigid_centre(limb), point) <
            glms_vec3_distance2(sk_rigid_centre(nearest), point))
            nearest = limb;
    }
    return nearest;
}
