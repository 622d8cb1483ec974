#include "tests/game/physics_ground.h"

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
    SkBodyHits hits = {0};
    sk_bodies_overlap(p->world, &ball, XYZ(4, 0.1F, 0.1F), NULL, &hits);
    ck_assert_uint_eq(hits.count, 0);
    playground_step(p, 30);
    sk_bodies_overlap(p->world, &ball, XYZ(4, 0.1F, 0.1F), NULL, &hits);
    ck_assert_uint_gt(hits.count, 0);
    ck_assert_near(hits.items[0].velocity, 8, 0, 0, 0.01F);
    SK_RELEASE(&hits);
    playground_close(p);
}
