#include "tests/game/physics_ground.h"

#include "core/random.h"

static float height_under(SkPhysics *physics, float x, float y)
{
    SkRigidHit hit;
    SkRigidFilter filter = {.kinds = SK_BODIES_SOLID};
    bool is_hit = sk_physics_cast(physics, NULL, XYZ(x, y, 50), XYZ(x, y, -50), &filter, &hit);
    return is_hit ? hit.position.z : -INFINITY;
}

static SkPhysics *ground_of(SkCollider *collider)
{
    SkPhysics *physics = sk_physics_create();
    SkRigidPiece piece = {.collider = collider, .placement.rotation = glms_quat_identity()};
    sk_rigid_create(physics, &(SkRigidDef){.placement = piece.placement,
                                           .kind = SK_BODY_STATIC,
                                           .pieces = &piece,
                                           .piece_count = 1});
    sk_collider_release(collider);
    return physics;
}

TEST(a_brush_is_the_solid_behind_its_planes)
{
    /* A ramp that rises 3 m over 4 m, with one plane that touches nothing. */
    const vec4s planes[] = {{{-0.6F, 0, 0.8F, 0}}, {{1, 0, 0, 4}},  {{0, 1, 0, 1}},
                            {{0, -1, 0, 1}},       {{0, 0, -1, 0}}, {{0, 0, 1, 9}}};
    SkTriangles open = sk_hull_of_planes(planes, 4);
    ck_assert_uint_eq(open.indices.count, 0);
    SkTriangles ramp = sk_hull_of_planes(planes, SK_COUNT(planes));
    ck_assert_uint_eq(ramp.points.count, 6);
    SkCollider *collider = sk_collider_hull(&ramp, glms_vec3_one());
    ck_assert_float_eq_tol(sk_collider_volume(collider), 12, 1e-3F);
    SkPhysics *physics = ground_of(collider);
    ck_assert_float_eq_tol(height_under(physics, 2, 0.5F), 1.5F, 1e-4F);
    ck_assert_float_lt(height_under(physics, 2, 1.01F), -99);
    sk_triangles_release(&ramp);
    sk_physics_destroy(physics);
}

TEST(a_heightfields_rows_run_towards_plus_y)
{
    const float heights[] = {1, 2, 3, 5, 6, 7};
    SkPhysics *physics = ground_of(sk_collider_heightfield(heights, 3, 2, (vec2s){{2, 4}}));
    ck_assert_float_eq_tol(height_under(physics, 1, -1), 3.5F, 1e-3F);
    ck_assert_float_eq_tol(height_under(physics, -1.5F, 1), 4.25F, 1e-3F);
    sk_physics_destroy(physics);
}

TEST_EACH(a_curve_makes_a_lift_of_any_actor, 2)
{
    Playground *p = physics_open(test_format(
        "body('LIFT', {is_static = %s}, {scale = {2, 2, 0.5}}) body('A', {position = {0, 0, 1}})"
        "make('curve', 'C', {drives = {LIFT, 'position', 3}, key = {0, 0, 'linear'}})"
        "set('curve', C, {key = {2, 2, 'linear'}})",
        _i ? "true" : "false"));
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "LIFT"), 0, 0, 1, 1e-4F);
    ck_assert_near(playground_position(p, "A"), 0, 0, 2, 0.03F);
    playground_close(p);
}

TEST(a_clip_moves_the_collider_of_a_rigid_piece)
{
    test_write_rig("rig.gltf", (Rig){.slide = 8});
    Playground *p =
        physics_open("make('mesh', 'M', {file = 'rig.gltf', clip = 'Slide', collision = 'exact'})");
    SkProbe ball = {.radius = 1.5F};
    const SkBodyHits *hits = sk_bodies_overlap(p->world, &ball, XYZ(4, 0.1F, 0.1F), NULL);
    ck_assert_uint_eq(hits->count, 0);
    playground_step(p, 30);
    hits = sk_bodies_overlap(p->world, &ball, XYZ(4, 0.1F, 0.1F), NULL);
    ck_assert_uint_gt(hits->count, 0);
    ck_assert_near(hits->items[0].velocity, 8, 0, 0, 0.01F);
    playground_close(p);
}

static void edit_at_random(Playground *p, SkRandom *random)
{
    static const char *const switches[] = {"is_static", "is_dummy", "is_trigger", "has_limits"};
    SkScene *scene = sk_world_scene(p->world);
    size_t slots = sk_scene_slot_count(scene);
    SkId id = sk_scene_id_at(scene, sk_random_below(random, (uint32_t)slots));
    SkId other = sk_scene_id_at(scene, sk_random_below(random, (uint32_t)slots));
    uint32_t roll = sk_random_below(random, 1 << 16);
    bool flag = roll & 256;
    if (!sk_scene_node(scene, id))
        return;
    /* Many of these are refused, which is as good. */
    if (roll % 16 == 0)
        sk_scene_delete(scene, id, NULL);
    else if (roll % 16 < 4)
        sk_scene_move(scene, id, sk_scene_end_of(scene, flag ? other : SK_NO_ID), NULL);
    else if (roll % 16 < 8)
        sk_scene_set_named(scene, id, switches[roll % 4], (SkValue){.flags = {flag}}, NULL);
    else if (roll % 16 < 10)
        sk_scene_set_named(scene, id, "scale",
                           sk_value_vec3(XYZ(flag ? -1 : 1, (float)(roll % 5) / 2, 1)), NULL);
    else if (roll % 16 == 10)
        sk_scene_set_named(scene, id, "collision", (SkValue){.integer = flag ? 3 : 1}, NULL);
    else if (roll % 16 < 13)
        sk_body_set_ragdoll(p->world, id, flag);
    else if (roll % 16 == 13)
        sk_body_drive(p->world, id, flag ? &(SkDrivenCapsule){XYZ(0, 0, 1), 0.4F, 1} : NULL);
    else
        sk_body_set_asleep(p->world, id, flag);
}

TEST_EACH(random_edits_while_playing_leave_every_node_somewhere, 12)
{
    Playground *p = physics_open(test_format(
        "floor() for i = 1, 4 do body('B' .. i, {position = {i, 0, 1}}) end "
        "make('joint', 'J', {parent = B1, other_actor = B2})"
        "make('rope', 'R', {parent = B3, ['end'] = B4, segments = 3})"
        "make('cloth', 'C', {parent = B2, segments = 2}) make('actor', 'T', {position = {0, 3, 1}})"
        "make('mesh', 'M', {parent = T, file = '%s', collision = 'bones', clip = 1})"
        "make('joint', 'K', {actor = T, other_actor = B1, type = 'ball'})",
        test_source_path("projects/lantern/models/cylinder.glb")));
    SkRandom random = {(uint64_t)_i};
    for (int step = 0; step < 100; step++) {
        playground_step(p, 1);
        edit_at_random(p, &random);
        sk_world_draw_list(p->world);
    }
    for (SkId id = sk_scene_walk(sk_world_scene(p->world), SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(sk_world_scene(p->world), id, SK_NO_ID))
        ck_assert(isfinite(glms_vec4_norm(sk_world_matrix(p->world, id).col[3])));
    playground_close(p);
}
