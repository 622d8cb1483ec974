#include "tests/render/studio.h"

#include <math.h>

#define RED RGBA(1, 0, 0, 1)
#define GREEN RGBA(0, 1, 0, 1)

TEST(unlit_shading_shows_colours_in_the_dark)
{
    Studio *studio = studio_create();
    studio_add_floor(studio, NULL)->tint = RGBA(0.2F, 0.4F, 0.6F, 1);
    studio->pass.shading = SK_SHADING_UNLIT;
    studio_shoot(studio);
    ck_assert_color(studio_pixel(studio, 64, 64), XYZ(0.2F, 0.4F, 0.6F));
    studio_destroy(studio);
}

TEST(a_wireframe_has_edges_and_no_faces)
{
    Studio *studio = studio_create();
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, 0), grey(2.03F), WHITE);
    studio->pass.shading = SK_SHADING_WIREFRAME;
    studio->pass.no_sky = true;
    studio_shoot(studio);
    ck_assert_float_gt(studio_color_at(studio, XYZ(2.03F, 0, 0)).x, 0.5F);
    ck_assert_color(studio_color_at(studio, XYZ(1, 0, 0)), grey(0));
    ck_assert_int_lt(studio_count(studio, 0), 7 * 65);
    studio_destroy(studio);
}

TEST(an_outline_hugs_the_selection_through_walls_until_it_is_dropped)
{
    Studio *studio = studio_create();
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(1, 1, -5), grey(1), WHITE)->flags = SK_DRAW_OUTLINED;
    studio_add_floor(studio, NULL);
    studio->pass.outline_color = GREEN;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(2.03F, 1, 0)), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, XYZ(1, -0.03F, 0)), XYZ(0, 1, 0));
    ck_assert_color(studio_color_at(studio, XYZ(1.97F, 1, 0)), grey(0));
    ck_assert_int_le(abs(studio_count(studio, 1) - (36 * 36 - 32 * 32)), 8);

    sk_draw_list_edit(&studio->list, 1)->flags = 0;
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 1), 0);
    studio_destroy(studio);
}

TEST(only_the_tested_layer_is_hidden_by_the_scene)
{
    Studio *studio = studio_create();
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(2, 0, 2), XYZ(2, 4, 1), WHITE);
    SkOverlay overlay = {0};
    sk_overlay_line(&overlay, (SkPen){SK_OVERLAY_TESTED, RED, 4}, XYZ(-3, 1, 0), XYZ(3, 1, 0));
    sk_overlay_line(&overlay, (SkPen){SK_OVERLAY_ON_TOP, GREEN, 4}, XYZ(-3, -1, 0), XYZ(3, -1, 0));
    studio->pass.overlay = &overlay;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(-2, 1, 0)), XYZ(1, 0, 0));
    ck_assert_color(studio_color_at(studio, XYZ(2, 1, 0)), grey(0));
    ck_assert_int_eq(studio_count(studio, 1), 4 * 96);
    sk_overlay_release(&overlay);
    studio_destroy(studio);
}

TEST_EACH(every_icon_stays_in_its_square, SK_ICON_COUNT)
{
    Studio *studio = studio_create();
    SkOverlay overlay = {0};
    sk_overlay_icon(&overlay, (SkPen){SK_OVERLAY_SCREEN, RED, 0}, XYZ(16, 16, 0), (SkIcon)_i, 32);
    studio->pass.overlay = &overlay;
    studio_shoot(studio);
    ck_assert_int_gt(studio_count(studio, 0), 40);
    for (int y = 0; y < 32; y++)
        memset(studio->pixels[y], 0, 32 * sizeof studio->pixels[y][0]);
    ck_assert_int_eq(studio_count(studio, 0), 0);
    sk_overlay_release(&overlay);
    studio_destroy(studio);
}

TEST(text_is_as_wide_as_it_is_said_to_be)
{
    Studio *studio = studio_create();
    SkOverlay overlay = {0};
    const char *text = "Hé Жук H";
    sk_overlay_text(&overlay, (SkPen){SK_OVERLAY_SCREEN, RED, 0}, XYZ(10, 10, 0), (vec2s){0}, 20,
                    text);
    studio->pass.overlay = &overlay;
    studio_shoot(studio);
    int rightmost = 0;
    for (int x = 0; x < STUDIO_SIZE; x++) {
        if (studio_pixel(studio, x, 20).x > 0.1F)
            rightmost = x;
    }
    float spare = 10 + sk_overlay_text_width(20, text) - (float)rightmost;
    ck_assert(spare > 0 && spare < 7);
    sk_overlay_release(&overlay);
    studio_destroy(studio);
}

TEST(the_grid_has_a_line_each_metre_and_coloured_axes)
{
    Studio *studio = studio_create();
    SkOverlay overlay = {.grid = {.spacing = 1, .normal_axis = 2, .color = RGBA(0, 0, 1, 1)}};
    studio->pass.overlay = &overlay;
    studio_shoot(studio);
    ck_assert_float_gt(studio_color_at(studio, XYZ(2, 1.5F, 0)).z, 0.01F);
    ck_assert_color(studio_color_at(studio, XYZ(2.5F, 1.5F, 0)), grey(0));
    vec3s x_axis = studio_color_at(studio, XYZ(2.5F, 0, 0));
    vec3s y_axis = studio_color_at(studio, XYZ(0, 2.5F, 0));
    ck_assert(x_axis.x > 2 * x_axis.y && y_axis.y > 2 * y_axis.x);
    studio_destroy(studio);
}

TEST(debug_views_show_what_a_surface_is_made_of)
{
    Studio *studio = studio_create();
    SkModelMaterial material = {
        .base_color = RGBA(0.6F, 0.3F, 0.1F, 1), .roughness = 0.25F, .metallic = 1};
    studio_add_floor(studio, &material);
    const vec3s wanted[] = {
        [SK_DEBUG_ALBEDO] = glms_vec3(material.base_color),
        [SK_DEBUG_NORMALS] = sk_color_to_linear(XYZ(0.5F, 0.5F, 1)),
        [SK_DEBUG_SURFACE] = sk_color_to_linear(XYZ(0, 0.25F, 1)),
        [SK_DEBUG_DEPTH] = sk_color_to_linear(grey(0.5F)),
    };
    for (int view = SK_DEBUG_ALBEDO; view <= SK_DEBUG_DEPTH; view++) {
        studio->pass.debug = (SkDebugView)view;
        studio_shoot(studio);
        ck_assert_color(studio_pixel(studio, 64, 64), wanted[view]);
    }
    studio_destroy(studio);
}
