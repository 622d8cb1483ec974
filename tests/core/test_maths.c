#include "core/maths.h"
#include "core/random.h"
#include "tests/support/test.h"

static void assert_near(vec3s actual, vec3s expected, float tolerance)
{
    ck_assert_msg(glms_vec3_distance(actual, expected) <= tolerance,
                  "(%g, %g, %g), not (%g, %g, %g)", actual.x, actual.y, actual.z, expected.x,
                  expected.y, expected.z);
}

TEST(a_rotation_turns_about_x_then_y_then_z)
{
    versors rotation = sk_rotation_from_degrees((vec3s){{90, 0, 90}});
    assert_near(glms_quat_rotatev(rotation, (vec3s){{0, 1, 0}}), (vec3s){{0, 0, 1}}, 1e-6F);
    assert_near(glms_quat_rotatev(rotation, (vec3s){{0, 0, 1}}), (vec3s){{1, 0, 0}}, 1e-6F);
}

TEST(a_turn_about_one_axis_is_right_to_a_floats_rounding)
{
    for (int step = -4000; step <= 4000; step++) {
        float degrees = (float)step * 0.25F;
        versors rotation = sk_rotation_from_degrees((vec3s){{0, 0, degrees}});
        double half = degrees * GLM_PI / 360;
        if (fabs(rotation.z - sin(half)) > 4e-8 || fabs(rotation.w - cos(half)) > 4e-8)
            ck_abort_msg("%g degrees gives %.9g and %.9g", degrees, rotation.z, rotation.w);
    }
}

TEST(angles_come_back_near_their_hint)
{
    static const vec3s typed[] = {{{0, 0, 370}}, {{10, 120, -200}}, {{30, 90, 40}}, {{-720, 5, 0}}};
    for (size_t i = 0; i < sizeof typed / sizeof *typed; i++)
        assert_near(sk_rotation_to_degrees(sk_rotation_from_degrees(typed[i]), typed[i]), typed[i],
                    0.05F);
}

TEST(a_matrix_splits_into_a_transform_that_rebuilds_it)
{
    SkRandom random = {3};
    for (int i = 0; i < 200; i++) {
        vec3s degrees;
        vec3s scale;
        for (int axis = 0; axis < 3; axis++) {
            degrees.raw[axis] = 360 * sk_random_float(&random);
            scale.raw[axis] = (0.1F + sk_random_float(&random)) * (i >> axis & 1 ? -1.0F : 1.0F);
        }
        mat4s matrix = sk_transform_matrix(
            (SkTransform){sk_rotation_from_degrees(degrees), {{1, 2, 3}}, scale});
        mat4s rebuilt = sk_transform_matrix(sk_transform_from_matrix(matrix));
        vec3s point = {{0.3F, -0.7F, 0.9F}};
        assert_near(glms_mat4_mulv3(rebuilt, point, 1), glms_mat4_mulv3(matrix, point, 1), 1e-4F);
        ck_assert(!sk_matrix_has_shear(matrix));
    }
}

TEST(rays_meet_boxes_and_triangles_at_their_distance)
{
    SkRay ray = {{{0, -5, 0}}, {{0, 2, 0}}};
    float distance = 0;
    ck_assert(sk_ray_hits_bounds(ray, (SkBounds){{{-1, -1, -1}}, {{1, 1, 1}}}, &distance));
    ck_assert_float_eq(distance, 2);
    ck_assert(!sk_ray_hits_bounds(ray, (SkBounds){{{1, -1, -1}}, {{2, 1, 1}}}, &distance));
    ck_assert(!sk_ray_hits_bounds(ray, sk_bounds_empty(), &distance));
    ck_assert(sk_ray_hits_triangle(ray, (vec3s){{-1, 1, -1}}, (vec3s){{1, 1, -1}},
                                   (vec3s){{0, 1, 1}}, &distance));
    ck_assert_float_eq(distance, 3);
}
