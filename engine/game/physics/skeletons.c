/* Bodies that follow a mesh's bones. */
#include "game/physics/simulation.h"

#include "scene/targets/mesh.h"

/* Of the heaviest limb: the solver cannot hold a lighter one in its joint. */
static const float LIGHTEST_LIMB = 0.15F;

bool sk_mesh_has_moving_pieces(SkWorld *world, SkId id)
{
    const SkMeshNode *mesh = sk_scene_data(sk_world_scene(world), id, &sk_mesh_target);
    if (!mesh || (mesh->collision != SK_COLLISION_CONVEX && mesh->collision != SK_COLLISION_EXACT))
        return false;
    return sk_world_clip(world, id) && !sk_world_model(world, id)->skin_count;
}

static SkRigidPiece capsule_piece(const SkBoneCapsule *capsule, vec3s scale)
{
    vec3s from = glms_vec3_mul(capsule->ends[0], scale);
    vec3s to = glms_vec3_mul(capsule->ends[1], scale);
    float radius = fmaxf(capsule->radius * glms_vec3_norm(scale) / sqrtf(3), 1e-3F);
    SkCollider *collider = sk_collider_capsule(radius, glms_vec3_distance(from, to) / 2 + radius);
    return (SkRigidPiece){.collider = collider,
                          .placement = {sk_bone_capsule_turn(from, to), glms_vec3_center(from, to)},
                          .mass = sk_collider_volume(collider)};
}

/* Turns the volumes that stand in the pieces' masses into kilograms. */
static void weigh(SkWorld *world, const SkBodyRecord *mesh, SkPieces *pieces)
{
    const SkScene *scene = sk_world_scene(world);
    const SkActor *actor = sk_scene_data(scene, mesh->actor, &sk_actor_target);
    float greatest = 0;
    float volume = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        greatest = fmaxf(greatest, pieces->items[i].mass);
        volume += pieces->items[i].mass;
    }
    float mass =
        actor && actor->mass > 0 ? actor->mass : volume * sk_part_of(scene, mesh->id).density;
    float shares = 0;
    for (size_t i = 0; i < pieces->count; i++)
        shares += pieces->items[i].mass = fmaxf(pieces->items[i].mass, LIGHTEST_LIMB * greatest);
    for (size_t i = 0; i < pieces->count; i++)
        pieces->items[i].mass *= fmaxf(mass, 1e-3F) / shares;
}

/* NULL for one that has no extent. */
static SkCollider *collider_of_model_part(SkWorld *world, SkId id, const SkModelPart *part)
{
    const SkMeshNode *node = sk_scene_data(sk_world_scene(world), id, &sk_mesh_target);
    const SkModelMesh *mesh = &sk_world_model(world, id)->meshes[part->mesh];
    vec3s scale = sk_transform_from_matrix(sk_world_bone_matrix(world, id, part->node)).scale;
    SkTriangles surface = {0};
    sk_triangles_add(&surface, mesh->positions, mesh->vertex_count, mesh->indices,
                     mesh->lods[0].index_count, glms_scale_make(scale));
    SkTriangles hull = sk_hull_of_points(surface.points.items, surface.points.count);
    SkCollider *collider = NULL;
    if (hull.indices.count && surface.indices.count)
        collider = node->collision == SK_COLLISION_EXACT ? sk_collider_surface(&surface)
                                                         : sk_collider_hull(&hull, glms_vec3_one());
    sk_triangles_release(&hull);
    sk_triangles_release(&surface);
    return collider;
}

/* Each piece's tag is its bone, for now. */
static void find_pieces(SkWorld *world, const SkBodyRecord *mesh, SkBoneCapsules *capsules,
                        SkPieces *pieces)
{
    if (sk_mesh_has_moving_pieces(world, mesh->id)) {
        const SkModel *model = sk_world_model(world, mesh->id);
        for (uint32_t i = 0; i < model->part_count; i++) {
            SkRigidPiece piece = {collider_of_model_part(world, mesh->id, &model->parts[i]),
                                  {.rotation = glms_quat_identity()},
                                  .tag = model->parts[i].node};
            if (piece.collider)
                SK_PUSH(pieces, piece);
        }
        return;
    }
    sk_bone_capsules_of(world, mesh->id, capsules);
    for (size_t i = 0; i < capsules->count; i++) {
        uint32_t bone = capsules->items[i].bone;
        vec3s scale = sk_bone_capsule_space(world, mesh->id, bone).scale;
        SK_PUSH(pieces, capsule_piece(&capsules->items[i], scale));
        SK_LAST(pieces).tag = bone;
    }
    weigh(world, mesh, pieces);
}

static SkPlacement bone_placement(SkWorld *world, SkId mesh, uint32_t bone)
{
    return sk_placement_of(sk_transform_from_matrix(sk_world_bone_matrix(world, mesh, bone)));
}

/* The limbs that it had are made over, so they move on as they were. */
void sk_skeleton_build(SkSimulation *simulation, SkBodyRecord *mesh, SkRigidDef def)
{
    SkWorld *world = simulation->world;
    if (!mesh->skeleton)
        mesh->skeleton = SK_NEW(SkSkeleton, 1);
    SkSkeleton *skeleton = mesh->skeleton;
    def.is_limb = def.kind == SK_BODY_DYNAMIC;
    if (!def.is_limb)
        sk_ragdoll_end(simulation, mesh);
    def.kind = def.kind == SK_BODY_STATIC ? SK_BODY_KINEMATIC : def.kind;
    def.mass_offset = glms_vec3_zero();
    def.angular_drag += 2; /* Flesh and sinew. */

    SkBoneCapsules capsules = {0};
    SkPieces pieces = {0};
    find_pieces(world, mesh, &capsules, &pieces);
    for (size_t i = 0; i < skeleton->limbs.count; i++) {
        sk_constraint_destroy(skeleton->limbs.items[i].joint);
        skeleton->limbs.items[i].joint = NULL;
        if (i >= pieces.count)
            sk_rigid_destroy(skeleton->limbs.items[i].rigid);
    }
    SK_RESIZE(&skeleton->limbs, pieces.count);
    for (size_t i = 0; i < pieces.count; i++) {
        SkLimb *limb = &skeleton->limbs.items[i];
        limb->bone = (uint32_t)pieces.items[i].tag;
        limb->at = def.placement = bone_placement(world, mesh->id, limb->bone);
        pieces.items[i].tag = sk_tag_of(mesh->id);
        def.detail = (int32_t)limb->bone;
        def.pieces = &pieces.items[i];
        def.piece_count = 1;
        sk_simulation_define(simulation, &limb->rigid, &def);
    }
    if (def.is_limb && capsules.count)
        sk_ragdoll_begin(simulation, mesh, &capsules);
    else
        sk_ragdoll_end(simulation, mesh);
    sk_pieces_release(&pieces);
    SK_RELEASE(&capsules);
}

void sk_skeleton_drop(SkSimulation *simulation, SkBodyRecord *mesh)
{
    SkSkeleton *skeleton = mesh->skeleton;
    if (!skeleton)
        return;
    sk_ragdoll_end(simulation, mesh);
    for (size_t i = 0; simulation->physics && i < skeleton->limbs.count; i++) {
        sk_constraint_destroy(skeleton->limbs.items[i].joint);
        sk_rigid_destroy(skeleton->limbs.items[i].rigid);
    }
    SK_RELEASE(&skeleton->limbs);
    free(skeleton);
    mesh->skeleton = NULL;
}

void sk_skeleton_follow(SkSimulation *simulation, SkBodyRecord *mesh)
{
    SkSkeleton *skeleton = mesh->skeleton;
    vec3s scale = sk_world_transform(simulation->world, mesh->id).scale;
    if (glms_vec3_distance(scale, mesh->at.scale) > 0.01F * glms_vec3_norm(scale)) {
        sk_simulation_mark_dirty(simulation, mesh->id);
        return;
    }
    for (size_t i = 0; !skeleton->is_limp && i < skeleton->limbs.count; i++) {
        SkLimb *limb = &skeleton->limbs.items[i];
        SkPlacement now = bone_placement(simulation->world, mesh->id, limb->bone);
        if (glms_vec3_eqv(now.position, limb->at.position) &&
            memcmp(&now.rotation, &limb->at.rotation, sizeof now.rotation) == 0)
            continue;
        limb->at = now;
        sk_rigid_follow(limb->rigid, now);
    }
}
