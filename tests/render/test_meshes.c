#include "tests/render/studio.h"

#include <math.h>

static Studio *sunlit_studio(void)
{
    Studio *studio = studio_create();
    studio_add_sun(studio, 1, 0);
    return studio;
}

/* The box's -X side follows joint 0, and its +X side joints 0 and 1 equally. */
static void give_box_a_skin(Studio *studio)
{
    SkModelMesh *box = &studio->meshes[SK_PRIMITIVE_BOX];
    box->joints = SK_NEW(SkVertexJoints, box->vertex_count);
    box->weights = SK_NEW(vec4s, box->vertex_count);
    box->joint_count = 2;
    for (uint32_t i = 0; i < box->vertex_count; i++) {
        box->joints[i].index[1] = 1;
        box->weights[i] = box->positions[i].x < 0 ? RGBA(1, 0, 0, 0) : RGBA(0.5F, 0.5F, 0, 0);
    }
}

/* Its one target moves the +Y side 2 further. */
static void give_box_a_morph(Studio *studio)
{
    SkModelMesh *box = &studio->meshes[SK_PRIMITIVE_BOX];
    box->morphs = SK_NEW(SkMorphTarget, 1);
    box->morph_count = 1;
    box->morphs->positions = SK_NEW(vec3s, box->vertex_count);
    for (uint32_t i = 0; i < box->vertex_count; i++)
        box->morphs->positions[i].y = box->positions[i].y > 0 ? 2.0F : 0.0F;
}

static int pixels_of(float square_metres)
{
    return (int)(square_metres * 16 * 16);
}

TEST(instances_share_a_call_and_keep_their_own_poses)
{
    Studio *studio = sunlit_studio();
    give_box_a_skin(studio);
    give_box_a_morph(studio);
    mat4s poses[2][2];
    const float weights[2] = {0, 0.5F};
    const vec4s tints[2] = {RGBA(1, 0, 0, 1), RGBA(0, 1, 0, 1)};
    for (int i = 0; i < 2; i++) {
        poses[i][0] = glms_mat4_identity();
        poses[i][1] = glms_translate_make(XYZ(2.0F + 2.0F * i, 0, 0));
        SkDraw *draw =
            studio_add(studio, SK_PRIMITIVE_BOX, XYZ(-2, 3.0F * i - 2, 0), grey(1), tints[i]);
        draw->joints = poses[i];
        draw->joint_count = 2;
        draw->morph_weights = &weights[i];
    }
    studio->pass.no_sky = true;
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), pixels_of(3 * 2));
    ck_assert_int_eq(studio_count(studio, 1), pixels_of(4 * 3));
    ck_assert_uint_eq(sk_renderer_stats(studio->renderer).draw_calls, 1);

    poses[0][1] = glms_mat4_identity();
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), pixels_of(2 * 2));
    studio_destroy(studio);
}

TEST(a_joint_turns_normals_too)
{
    Studio *studio = sunlit_studio();
    give_box_a_skin(studio);
    mat4s pose[2];
    pose[0] = pose[1] = glms_rotate_make(glm_rad(30), XYZ(0, 1, 0));
    SkDraw *draw = studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, 0), grey(2), WHITE);
    draw->joints = pose;
    draw->joint_count = 2;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(1, 0, 0)), grey(cosf(glm_rad(30))));
    ck_assert_color(studio_color_at(studio, XYZ(-2, 0, 0)), grey(0.5F));
    studio_destroy(studio);
}

TEST_EACH(a_mirrored_mesh_shows_its_outside, 2)
{
    Studio *studio = sunlit_studio();
    studio_add(studio, _i ? SK_PRIMITIVE_SPHERE : SK_PRIMITIVE_BOX, XYZ(0, 0, 0), XYZ(-3, 3, 3),
               RGBA(0.5F, 0.5F, 0.5F, 1));
    studio_shoot(studio);
    ck_assert_color(studio_pixel(studio, 64, 64), grey(0.5F));
    studio_destroy(studio);
}

TEST(a_squashed_sphere_has_the_normals_of_an_ellipsoid)
{
    Studio *studio = sunlit_studio();
    studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(0, 0, 0), XYZ(4, 4, 1), WHITE);
    studio_shoot(studio);
    vec3s normal = glms_vec3_normalize(XYZ(3.0F / 16, 0, sqrtf(1 - 9.0F / 16)));
    ck_assert_color(studio_color_at(studio, XYZ(3, 0, 0)), grey(normal.z));
    studio_destroy(studio);
}

static void add_field(Studio *studio)
{
    for (int i = 0; i < 900; i++) {
        int row = i / 30;
        vec3s at = XYZ(2.0F * (i % 30) - 29, 2.0F * row - 29, 0.3F * (i % 4));
        studio_add(studio, i % 2 ? SK_PRIMITIVE_BOX : SK_PRIMITIVE_SPHERE, at, grey(0.5F),
                   RGBA(0.1F * (i % 10), 0.5F, 1, 1));
    }
}

TEST(what_is_out_of_view_is_not_sent_and_like_things_share_a_call)
{
    Studio *studio = sunlit_studio();
    add_field(studio);
    studio->pass.no_sky = true;
    studio_shoot(studio);
    SkRenderStats stats = sk_renderer_stats(studio->renderer);
    ck_assert_uint_eq(stats.draws_shown, 16);
    ck_assert_uint_eq(stats.draws_culled, 900 - 16);
    ck_assert_uint_eq(stats.draw_calls, 2);
    studio_destroy(studio);
}

TEST(culling_changes_no_pixel)
{
    Studio *studio = sunlit_studio();
    add_field(studio);
    uint8_t *culled = (uint8_t *)test_buffer(sizeof studio->pixels);
    for (int i = 0; i < 6; i++) {
        vec3s at = XYZ(9 * cosf((float)i), 9 * sinf((float)i), 0);
        studio->pass = (SkRenderPass){.view = sk_view_look_at(XYZ(0, 0, 1.0F + i), at, 70)};
        studio_shoot(studio);
        ck_assert_uint_gt(sk_renderer_stats(studio->renderer).draws_culled, 450);
        memcpy(culled, studio->pixels, sizeof studio->pixels);
        studio->pass.no_cull = true;
        studio_shoot(studio);
        ck_assert_uint_eq(sk_renderer_stats(studio->renderer).draws_shown, 900);
        ck_assert_mem_eq(culled, studio->pixels, sizeof studio->pixels);
    }
    studio_destroy(studio);
}

TEST(a_far_mesh_is_drawn_with_fewer_triangles)
{
    Studio *studio = sunlit_studio();
    studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(0, 0, 0), grey(1), WHITE);
    studio->pass.no_sky = true;
    size_t triangles[2];
    for (int i = 0; i < 2; i++) {
        studio->pass.view = sk_view_look_at(XYZ(0, i ? -40.0F : -1.5F, 0), XYZ(0, 0, 0), 60);
        studio_shoot(studio);
        triangles[i] = sk_renderer_stats(studio->renderer).triangles;
    }
    ck_assert_uint_gt(triangles[1], 0);
    ck_assert_uint_lt(triangles[1] * 4, triangles[0]);
    studio_destroy(studio);
}

TEST(hidden_and_removed_draws_leave_the_picture_and_the_counts)
{
    Studio *studio = sunlit_studio();
    for (int i = 0; i < 3; i++)
        studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2.0F * i - 2, 0, 0), grey(0.5F), WHITE);
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), pixels_of(3));
    sk_draw_list_remove(&studio->list, 1);
    sk_draw_list_edit(&studio->list, 2)->flags = SK_DRAW_HIDDEN;
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), pixels_of(1));
    ck_assert_uint_eq(sk_renderer_stats(studio->renderer).draws_shown, 1);
    ck_assert_uint_eq(sk_renderer_stats(studio->renderer).draws_culled, 0);
    studio_destroy(studio);
}
