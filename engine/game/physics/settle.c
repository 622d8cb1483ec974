#include "game/physics/settle.h"

#include "game/physics/simulation.h"

enum {
    MOST_STEPS = 15 * SK_STEPS_PER_SECOND
};

/* It stops a ball that would roll for ever. */
static const float ANGULAR_DRAG = 3;

typedef struct Site {
    SkWorld *world;
    SkPhysics *physics;
    float lowest;
} Site;

static SkRigid *add_body(Site *site, SkBodyKind kind, SkPieces *pieces)
{
    SkRigid *rigid = NULL;
    if (pieces->count) {
        rigid =
            sk_rigid_create(site->physics, &(SkRigidDef){.placement.rotation = glms_quat_identity(),
                                                         .kind = kind,
                                                         .pieces = pieces->items,
                                                         .piece_count = pieces->count,
                                                         .friction = 0.8F,
                                                         .angular_drag = ANGULAR_DRAG,
                                                         .gravity_scale = 1});
        site->lowest = fminf(site->lowest, sk_rigid_bounds(rigid).min.z);
    }
    sk_pieces_release(pieces);
    return rigid;
}

static void add_level_solid(void *site, const SkTriangles *solid, bool is_convex, bool is_clip)
{
    if (is_clip)
        return;
    SkPieces pieces = {0};
    SK_PUSH(&pieces, (SkRigidPiece){.collider = is_convex ? sk_collider_hull(solid, glms_vec3_one())
                                                          : sk_collider_surface(solid),
                                    .placement.rotation = glms_quat_identity()});
    add_body(site, SK_BODY_STATIC, &pieces);
}

static void add_surroundings(Site *site, const SkIdList *roots)
{
    const SkScene *scene = sk_world_scene(site->world);
    bool *is_root = SK_NEW(bool, sk_scene_slot_count(scene));
    for (size_t i = 0; i < roots->count; i++)
        is_root[roots->items[i].index] = true;
    for (SkId id = sk_scene_next_object(scene, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(scene, id)) {
        is_root[id.index] = is_root[id.index] || is_root[sk_scene_parent(scene, id).index];
        SkPart part = sk_part_of(scene, id);
        sk_level_solids(site->world, id, add_level_solid, site);
        if (is_root[id.index] || !part.collides || part.is_trigger)
            continue;
        SkPieces pieces = {0};
        sk_part_pieces(site->world, id, sk_world_transform(site->world, id), false, &pieces);
        add_body(site, SK_BODY_STATIC, &pieces);
    }
    free(is_root);
}

/* A mesh that has no solid form of its own falls as its hull. */
static void add_hull(SkWorld *world, SkId id, SkTransform at, SkPieces *pieces)
{
    const SkModelSolids *solids = sk_model_solids(world, id);
    if (!solids || !sk_part_has_size(world, id))
        return;
    SkTriangles hull =
        sk_hull_of_points(solids->surface.points.items, solids->surface.points.count);
    if (hull.indices.count)
        SK_PUSH(pieces, (SkRigidPiece){.collider = sk_collider_hull(&hull, at.scale),
                                       .placement = sk_placement_of(at)});
    sk_triangles_release(&hull);
}

static SkRigid *add_root(Site *site, SkId root)
{
    const SkScene *scene = sk_world_scene(site->world);
    SkPieces pieces = {0};
    for (SkId id = root; !sk_id_is_none(id); id = sk_scene_walk(scene, id, root)) {
        SkTransform at = sk_world_transform(site->world, id);
        size_t count = pieces.count;
        if (!sk_part_of(scene, id).is_trigger)
            sk_part_pieces(site->world, id, at, true, &pieces);
        if (pieces.count == count)
            add_hull(site->world, id, at, &pieces);
    }
    for (size_t i = 0; i < pieces.count; i++) {
        SkRigidPiece *piece = &pieces.items[i];
        if (!(piece->mass > SK_LEAST_MASS))
            piece->mass = fmaxf(1000 * sk_collider_volume(piece->collider), SK_LEAST_MASS);
    }
    return add_body(site, SK_BODY_DYNAMIC, &pieces);
}

void sk_bodies_settle(SkWorld *world, const SkIdList *roots, mat4s *motions, bool *has_landed)
{
    Site site = {world, sk_physics_create(), FLT_MAX};
    add_surroundings(&site, roots);
    SkRigid **rigids = SK_NEW(SkRigid *, roots->count);
    for (size_t i = 0; i < roots->count; i++) {
        rigids[i] = add_root(&site, roots->items[i]);
        has_landed[i] = rigids[i] != NULL;
    }
    size_t moving = 1;
    for (int step = 0; step < MOST_STEPS && moving; step++) {
        sk_physics_step(site.physics, SK_STEP_SECONDS);
        sk_physics_moved(site.physics, &moving);
        for (size_t i = 0; i < roots->count; i++) {
            if (!has_landed[i] || sk_rigid_bounds(rigids[i]).max.z >= site.lowest)
                continue;
            has_landed[i] = false;
            sk_rigid_switch(rigids[i], false);
        }
    }
    for (size_t i = 0; i < roots->count; i++)
        motions[i] = has_landed[i] ? sk_placement_matrix(sk_rigid_placement(rigids[i]))
                                   : glms_mat4_identity();
    free(rigids);
    sk_physics_destroy(site.physics);
}
