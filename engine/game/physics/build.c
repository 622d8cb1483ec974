/* Makes bodies of actors and their parts. */
#include "game/physics/simulation.h"

#include "game/sharing.h"
#include "scene/targets/import.h"
#include "scene/targets/joint.h"

static const SkScene *scene_of(const SkSimulation *simulation)
{
    return sk_world_scene(simulation->world);
}

static SkActorMode mode_of(const SkSimulation *simulation, SkId actor)
{
    const SkBodyRecord *record = sk_record_find(simulation, actor);
    return record ? record->mode : SK_MODE_FIXED;
}

SkRigidDef sk_simulation_describe(SkSimulation *simulation, SkId id)
{
    const SkScene *scene = scene_of(simulation);
    SkPart part = sk_part_of(scene, id);
    SkRigidDef def = {.kind = SK_BODY_STATIC,
                      .owner = sk_tag_of(id),
                      .detail = -1,
                      .layers = 1,
                      .friction = part.collides ? part.friction : SK_USUAL_FRICTION,
                      .bounce = part.bounce};
    SkId nearest = sk_actor_at(scene, id);
    const SkActor *actor = sk_scene_data(scene, nearest, &sk_actor_target);
    if (!actor)
        return def;
    def.owner = def.group = sk_tag_of(nearest) | SK_TAG_IS_ACTOR;
    def.layers = actor->layer ? sk_bodies_layers(simulation->world, actor->layer) : 1;
    def.ignored_layers = sk_bodies_layers(simulation->world, actor->ignored_layers);
    def.mass_offset = actor->mass_offset;
    def.drag = actor->drag;
    def.angular_drag = actor->angular_drag;
    def.gravity_scale = actor->gravity_scale;

    /* What a moving actor carries must not push it. One that only groups others is no matter. */
    for (SkId above = nearest; !sk_id_is_none(above); above = sk_actor_above(scene, above)) {
        bool moves = mode_of(simulation, above) != SK_MODE_FIXED;
        if (moves)
            def.group = sk_tag_of(above) | SK_TAG_IS_ACTOR;
        moves |= sk_world_is_puppet(simulation->world, above) && sk_actor_is_free(scene, above);
        if (moves || sk_actor_kind(sk_scene_data(scene, above, &sk_actor_target)) != SK_KIND_OBJECT)
            def.kind = SK_BODY_KINEMATIC;
    }
    return def;
}

SkTransform sk_part_in_actor(SkWorld *world, SkId part, SkId actor)
{
    SkTransform frame = sk_world_transform(world, actor);
    SkTransform at = sk_world_transform(world, part);
    versors back = glms_quat_conjugate(frame.rotation);
    at.position = glms_quat_rotatev(back, glms_vec3_sub(at.position, frame.position));
    at.rotation = glms_quat_mul(back, at.rotation);
    return at;
}

static bool can_be_fused(const SkScene *scene, SkId id)
{
    SkPart part = sk_part_of(scene, id);
    return part.collides && !part.is_trigger && !part.has_bones && !sk_part_rides_a_bone(scene, id);
}

bool sk_actor_has_bones(SkWorld *world, SkId actor)
{
    const SkScene *scene = sk_world_scene(world);
    for (SkId id = actor; !sk_id_is_none(id); id = sk_actor_next_node(scene, actor, id)) {
        if (sk_part_of(scene, id).has_bones && sk_solid_serial(world, id))
            return true;
    }
    return false;
}

/* Gives the body the actor's solid parts, and a surface that is their mean. False with no mass. */
static bool fuse_parts(SkWorld *world, SkId id, SkRigidDef *def, SkPieces *pieces)
{
    const SkScene *scene = sk_world_scene(world);
    const SkActor *actor = sk_scene_data(scene, id, &sk_actor_target);
    for (SkId part = id; !sk_id_is_none(part); part = sk_actor_next_node(scene, id, part)) {
        if (can_be_fused(scene, part) && sk_part_has_size(world, part))
            sk_part_pieces(world, part, sk_part_in_actor(world, part, id), true, pieces);
    }
    float mass = 0;
    float volume = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        mass += pieces->items[i].mass;
        volume += sk_collider_volume(pieces->items[i].collider);
    }
    if (!(volume > 0) || (mass < SK_LEAST_MASS && actor->mass < SK_LEAST_MASS))
        return false;
    def->friction = def->bounce = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        SkRigidPiece *piece = &pieces->items[i];
        float share = mass > 0 ? piece->mass / mass : sk_collider_volume(piece->collider) / volume;
        SkPart part = sk_part_of(scene, sk_id_of_tag(piece->tag));
        def->friction += share * part.friction;
        def->bounce += share * part.bounce;
        piece->mass = share * (actor->mass >= SK_LEAST_MASS ? actor->mass : fminf(mass, 1e12F));
    }
    memcpy(def->is_position_frozen, actor->is_position_frozen, sizeof def->is_position_frozen);
    memcpy(def->is_rotation_frozen, actor->is_rotation_frozen, sizeof def->is_rotation_frozen);
    return true;
}

/* Fills `pieces` for a dynamic body or a capsule. */
static SkActorMode choose_mode(SkWorld *world, const SkBodyRecord *actor, SkRigidDef *def,
                               SkPieces *pieces)
{
    if (actor->ragdoll == SK_RAGDOLL_ON && sk_actor_has_bones(world, actor->id))
        return SK_MODE_RAGDOLL;
    const SkDrivenCapsule *capsule = &actor->capsule;
    if (capsule->radius > 0) {
        SK_PUSH(pieces, (SkRigidPiece){sk_collider_capsule(capsule->radius, capsule->half_height),
                                       {glms_quat_identity(), capsule->centre},
                                       .tag = sk_tag_of(actor->id)});
        return SK_MODE_DRIVEN;
    }
    if (actor->is_taken_over || !sk_actor_is_free(sk_world_scene(world), actor->id))
        return SK_MODE_FIXED;
    if (fuse_parts(world, actor->id, def, pieces) && !sk_world_is_puppet(world, actor->id))
        return SK_MODE_DYNAMIC;
    bool has_only_bones = !pieces->count && sk_actor_has_bones(world, actor->id);
    sk_pieces_release(pieces);
    return has_only_bones && actor->ragdoll == SK_RAGDOLL_IF_FREE ? SK_MODE_RAGDOLL : SK_MODE_FIXED;
}

static void define_actor(SkSimulation *simulation, SkBodyRecord *record)
{
    static const SkBodyKind kinds[] = {[SK_MODE_FIXED] = SK_BODY_KINEMATIC,
                                       [SK_MODE_DYNAMIC] = SK_BODY_DYNAMIC,
                                       [SK_MODE_DRIVEN] = SK_BODY_CHARACTER,
                                       [SK_MODE_RAGDOLL] = SK_BODY_KINEMATIC};
    SkWorld *world = simulation->world;
    SkRigidDef def = sk_simulation_describe(simulation, record->id);
    SkPieces pieces = {0};
    record->mode = choose_mode(world, record, &def, &pieces);
    record->at = sk_world_transform(world, record->id);
    record->is_lost = false;
    def.kind = kinds[record->mode];
    def.placement = sk_placement_of(record->at);
    def.pieces = pieces.items;
    def.piece_count = pieces.count;
    sk_simulation_define(simulation, &record->rigid, &def);
    sk_pieces_release(&pieces);
    sk_rigid_switch(record->rigid, !record->is_asleep);

    if (record->mode == SK_MODE_DYNAMIC && !record->has_set_off) {
        const SkActor *actor = sk_scene_data(scene_of(simulation), record->id, &sk_actor_target);
        sk_rigid_set_velocity(record->rigid, actor->velocity);
        sk_rigid_set_angular_velocity(record->rigid, actor->angular_velocity);
        record->has_set_off = true;
    }
}

static void build_actor(SkSimulation *simulation, SkId id)
{
    if (sk_record_find(simulation, id) || sk_actor_can_fall(scene_of(simulation), id))
        define_actor(simulation, sk_record_get(simulation, id));
}

static void switch_part(const SkBodyRecord *part, bool on)
{
    if (part->rigid)
        sk_rigid_switch(part->rigid, on || sk_rigid_def(part->rigid)->kind == SK_BODY_STATIC);
    for (size_t i = 0; part->skeleton && i < part->skeleton->limbs.count; i++)
        sk_rigid_switch(part->skeleton->limbs.items[i].rigid, on);
}

void sk_actor_switch(SkSimulation *simulation, const SkBodyRecord *actor)
{
    for (SkId id = actor->id; !sk_id_is_none(id);
         id = sk_actor_next_node(scene_of(simulation), actor->id, id)) {
        const SkBodyRecord *record = sk_record_find(simulation, id);
        if (record)
            switch_part(record, !actor->is_asleep && !actor->is_lost);
    }
}

static void define_part(SkSimulation *simulation, SkBodyRecord *record, SkRigidDef def)
{
    SkPieces pieces = {0};
    SkTransform own = {.rotation = glms_quat_identity(), .scale = record->at.scale};
    sk_part_pieces(simulation->world, record->id, own, false, &pieces);
    /* A ragdoll that is scaled flat comes this way, with nothing to fall. */
    if (def.kind == SK_BODY_DYNAMIC)
        def.kind = SK_BODY_KINEMATIC;
    def.placement = sk_placement_of(record->at);
    def.pieces = pieces.items;
    def.piece_count = pieces.count;
    sk_skeleton_drop(simulation, record);
    sk_simulation_define(simulation, &record->rigid, &def);
    sk_pieces_release(&pieces);
}

static SkBodyKind kind_of_part(SkPart part, SkActorMode mode, bool moves)
{
    if (part.is_trigger)
        return SK_BODY_TRIGGER;
    if (part.has_bones && mode == SK_MODE_RAGDOLL)
        return SK_BODY_DYNAMIC;
    if (mode == SK_MODE_DRIVEN)
        return SK_BODY_HITBOX;
    return moves || part.has_bones ? SK_BODY_KINEMATIC : SK_BODY_STATIC;
}

static void build_part(SkSimulation *simulation, SkId id)
{
    SkWorld *world = simulation->world;
    const SkScene *scene = scene_of(simulation);
    SkPart part = sk_part_of(scene, id);
    if (!part.collides) {
        sk_record_drop(simulation, sk_record_find(simulation, id));
        return;
    }
    SkBodyRecord *record = sk_record_get(simulation, id);
    record->actor = sk_actor_above(scene, id);
    record->serial = sk_solid_serial(world, id);
    SkActorMode mode = mode_of(simulation, record->actor);
    record->is_fused = mode == SK_MODE_DYNAMIC && can_be_fused(scene, id);
    record->at = record->is_fused ? sk_part_in_actor(world, id, record->actor)
                                  : sk_world_transform(world, id);
    if (mode != SK_MODE_FIXED && can_be_fused(scene, id)) {
        sk_record_drop_bodies(simulation, record);
        return;
    }
    SkRigidDef def = sk_simulation_describe(simulation, id);
    def.kind = kind_of_part(part, mode,
                            def.kind == SK_BODY_KINEMATIC || record->has_moved ||
                                sk_part_rides_a_bone(scene, id));
    if (sk_part_has_size(world, id) && (part.has_bones || sk_mesh_has_moving_pieces(world, id))) {
        if (record->rigid)
            sk_record_drop_bodies(simulation, record);
        sk_skeleton_build(simulation, record, def);
    } else {
        define_part(simulation, record, def);
    }
    const SkBodyRecord *actor = sk_record_find(simulation, record->actor);
    switch_part(record, !actor || !actor->is_asleep);
}

/* A part of a body that may be dynamic is built with the rest of it. */
static SkId widen(const SkSimulation *simulation, SkId root)
{
    const SkScene *scene = scene_of(simulation);
    SkId actor = sk_actor_at(scene, root);
    if (!sk_actor_is_free(scene, actor) || mode_of(simulation, actor) == SK_MODE_DRIVEN)
        return root;
    for (SkId id = root; !sk_id_is_none(id); id = sk_actor_next_node(scene, root, id)) {
        const SkBodyRecord *record = sk_record_find(simulation, id);
        if (sk_part_of(scene, id).collides || (record && (record->is_fused || record->skeleton)))
            return actor;
    }
    return root;
}

void sk_simulation_build(SkSimulation *simulation, SkId root)
{
    const SkScene *scene = scene_of(simulation);
    root = widen(simulation, root);
    for (SkId id = root; !sk_id_is_none(id);) {
        const SkTarget *target = sk_scene_target(scene, id);
        if (target == &sk_actor_target)
            build_actor(simulation, id);
        else if (target == &sk_joint_target)
            SK_PUSH(&simulation->joints_due, id);
        else if (target == &sk_import_target)
            sk_level_build(simulation, id);
        else
            build_part(simulation, id);
        if (id.index < simulation->slots.count)
            simulation->slots.items[id.index].is_dirty = false;
        id = target->is_node ? sk_scene_walk(scene, id, root) : SK_NO_ID;
    }
}

SkRigid *sk_actor_anchor(SkSimulation *simulation, SkId id, vec3s point)
{
    if (!sk_scene_data(scene_of(simulation), id, &sk_actor_target))
        return NULL;
    const SkSkeleton *ragdoll = sk_actor_ragdoll(simulation, id);
    if (ragdoll)
        return sk_ragdoll_limb_near(ragdoll, point);
    SkBodyRecord *actor = sk_record_get(simulation, id);
    if (!actor->rigid)
        define_actor(simulation, actor);
    return actor->rigid;
}
