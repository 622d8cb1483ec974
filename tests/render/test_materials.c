#include "tests/render/studio.h"

#include <math.h>

#define LEFT XYZ(-2, 0, 0)
#define RIGHT XYZ(2, 0, 0)

static SkModelMaterial matte(void)
{
    return (SkModelMaterial){.base_color = WHITE, .roughness = 1, .normal_scale = 1};
}

/* A floor under an overhead sun, mapped with u along +X and v along -Y. */
static Studio *studio_with_floor(int path, const SkModelMaterial *material)
{
    Studio *studio = studio_create_on(path);
    SkModelMesh *box = &studio->meshes[SK_PRIMITIVE_BOX];
    for (uint32_t i = 0; i < box->vertex_count; i++) {
        box->uv0[i] =
            (vec2s){{0.5F + 0.5F * box->positions[i].x, 0.5F - 0.5F * box->positions[i].y}};
        box->tangents[i] = (vec4s){{1, 0, 0, 1}};
    }
    studio_add_floor(studio, material);
    studio_add_sun(studio, 1, 0);
    return studio;
}

TEST_EACH(a_colour_map_is_srgb_upright_and_tiles, 2)
{
    SkModelMaterial material = matte();
    Studio *studio = studio_with_floor(_i, &material);
    const uint8_t corners[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 128, 128, 128, 255};
    material.maps[SK_MAP_BASE_COLOR] = studio_map(studio, 2, 2, corners);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-2, 2, 0)), XYZ(1, 0, 0));
    ck_assert_color(studio_color_at(studio, XYZ(2, 2, 0)), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, XYZ(2, -2, 0)), grey(0.216F));

    material.maps[SK_MAP_BASE_COLOR].tiling = (vec2s){{2, 1}};
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-1, 2, 0)), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, XYZ(1, 2, 0)), XYZ(1, 0, 0));
    studio_destroy(studio);
}

TEST_EACH(a_fine_pattern_far_off_keeps_its_light, 2)
{
    SkModelMaterial material = matte();
    Studio *studio = studio_with_floor(_i, &material);
    const uint8_t stripes[] = {255, 255, 255, 255, 0, 0, 0, 255};
    material.maps[SK_MAP_BASE_COLOR] = studio_map(studio, 2, 1, stripes);
    material.maps[SK_MAP_BASE_COLOR].tiling = (vec2s){{999, 999}};
    studio_shoot(studio);
    ck_assert_float_eq_tol(studio_color_at(studio, LEFT).x, 0.5F, 0.05F);
    studio_destroy(studio);
}

TEST_EACH(a_normal_map_turns_the_surface_towards_or_from_the_sun, 2)
{
    SkModelMaterial material = matte();
    Studio *studio = studio_with_floor(_i, &material);
    /* 30 degrees towards -X, and towards +X. */
    const uint8_t slopes[] = {64, 128, 238, 255, 191, 128, 238, 255};
    material.maps[SK_MAP_NORMAL] = studio_map(studio, 2, 1, slopes);
    studio->list.lights.count = 0;
    studio_add_sun(studio, 1, 30);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), grey(0.5F));
    ck_assert_color(studio_color_at(studio, RIGHT), grey(1));
    studio_destroy(studio);
}

TEST_EACH(emissive_and_unlit_surfaces_need_no_light, 2)
{
    SkModelMaterial material = matte();
    Studio *studio = studio_with_floor(_i, &material);
    studio->list.lights.count = 0;
    material.emissive = XYZ(0.5F, 0.25F, 0);
    const uint8_t half_lit[] = {0, 0, 0, 255, 255, 255, 255, 255};
    material.maps[SK_MAP_EMISSIVE] = studio_map(studio, 2, 1, half_lit);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), grey(0));
    ck_assert_color(studio_color_at(studio, RIGHT), material.emissive);

    material = (SkModelMaterial){.base_color = RGBA(0, 0.3F, 0.6F, 1), .is_unlit = true};
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), XYZ(0, 0.3F, 0.6F));
    studio_destroy(studio);
}

/* Head on, GGX gives F0 / (4 alpha^2) on top of the diffuse colour. */
TEST_EACH(a_highlight_has_the_peak_of_ggx, 2)
{
    SkModelMaterial material = {
        .base_color = RGBA(0, 0, 0, 1), .specular = grey(1), .roughness = 0.5F};
    Studio *studio = studio_with_floor(_i, &material);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), grey(0.04F / (4 * 0.25F * 0.25F)));
    studio_destroy(studio);
}

TEST_EACH(an_alpha_test_cuts_holes, 2)
{
    SkModelMaterial material = matte();
    material.alpha_mode = SK_ALPHA_MASK;
    material.alpha_cutoff = 0.5F;
    Studio *studio = studio_with_floor(_i, &material);
    const uint8_t holed[] = {255, 0, 0, 100, 255, 0, 0, 150};
    material.maps[SK_MAP_BASE_COLOR] = studio_map(studio, 2, 1, holed);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -5), XYZ(4, 4, 1), RGBA(0, 1, 0, 1));
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, RIGHT), XYZ(1, 0, 0));
    studio_destroy(studio);
}

TEST_EACH(panes_blend_from_back_to_front_whichever_was_added_first, 2)
{
    Studio *studio = studio_with_floor(0, NULL);
    const vec4s tints[] = {RGBA(1, 0, 0, 0.5F), RGBA(0, 0, 1, 0.5F)};
    for (int i = 0; i < 2; i++) {
        int pane = i ^ _i;
        studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, 1.0F + pane), XYZ(3, 3, 0.1F), tints[pane]);
    }
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, LEFT), XYZ(0.5F, 0.25F, 0.75F));
    studio_destroy(studio);
}

TEST_EACH(the_back_of_a_face_shows_only_if_it_is_double_sided, 2)
{
    SkModelMaterial material = matte();
    Studio *studio = studio_with_floor(_i, &material);
    studio->pass.view = sk_view_look_at(XYZ(0, 0, -1), XYZ(0, 0, -2), 60);
    studio_shoot(studio);
    ck_assert_color(studio_pixel(studio, 64, 64), grey(0));
    material.is_double_sided = true;
    studio_shoot(studio);
    ck_assert_color(studio_pixel(studio, 64, 64), grey(1));
    studio_destroy(studio);
}

/* On each path, rigid and skinned. */
TEST_EACH(maps_work_together_and_alone, 4)
{
    Studio *studio = studio_create_on(_i);
    SkModelMesh *box = &studio->meshes[SK_PRIMITIVE_BOX];
    const mat4s joint = glms_mat4_identity();
    SkModelMaterial material = {.base_color = RGBA(0.5F, 0.5F, 0.5F, 1),
                                .roughness = 0.6F,
                                .specular = grey(1),
                                .emissive = grey(0.1F),
                                .normal_scale = 1};
    SkDraw *draw = studio_add_floor(studio, &material);
    if (_i & 2) {
        box->joints = SK_NEW(SkVertexJoints, box->vertex_count);
        box->weights = SK_NEW(vec4s, box->vertex_count);
        for (uint32_t i = 0; i < box->vertex_count; i++)
            box->weights[i].x = 1;
        box->joint_count = draw->joint_count = 1;
        draw->joints = &joint;
    }
    studio_add_sun(studio, 1, 0);
    const SkMapKind kinds[] = {SK_MAP_BASE_COLOR, SK_MAP_SPECULAR, SK_MAP_EMISSIVE, SK_MAP_NORMAL};
    const uint8_t texels[4][4] = {
        {255, 0, 255, 255}, {255, 255, 0, 255}, {0, 255, 255, 255}, {204, 128, 230, 255}};
    /* A bit for each map: all of them, and then each alone. */
    const int choices[] = {0xF, 0x1, 0x2, 0x4, 0x8};
    for (size_t c = 0; c < SK_COUNT(choices); c++) {
        int maps = choices[c];
        for (int i = 0; i < 4; i++)
            material.maps[kinds[i]] =
                maps >> i & 1 ? studio_map(studio, 1, 1, texels[i]) : (SkTextureMap){0};
        studio_shoot(studio);
        /* GGX, with the sun and the eye both overhead. */
        float cosine = maps & 8 ? 0.8F : 1;
        float alpha = 0.36F;
        float peak = alpha / (cosine * cosine * (alpha * alpha - 1) + 1);
        float highlight = 0.04F * peak * peak / (4 * cosine * glm_lerp(cosine, 1, alpha));
        vec3s wanted = XYZ((0.5F + highlight) * cosine + (maps & 4 ? 0 : 0.1F),
                           ((maps & 1 ? 0 : 0.5F) + highlight) * cosine + 0.1F,
                           (0.5F + (maps & 2 ? 0 : highlight)) * cosine + 0.1F);
        ck_assert_color(studio_pixel(studio, 64, 64), wanted);
    }
    studio_destroy(studio);
}
