#include "tests/render/studio.h"

#include <math.h>

#define ORIGIN XYZ(0, 0, 0)

static void add_layer(Studio *studio, SkPostLayer layer)
{
    layer.opacity = layer.opacity > 0 ? layer.opacity : 1;
    SK_PUSH(&studio->list.post_layers, layer);
}

static void add_custom(Studio *studio, const char *color)
{
    const char *source = test_format(
        "#include \"post/layer.glsl\"\nvec3 layer(vec2 uv)\n{\n    return %s;\n}\n", color);
    add_layer(studio, (SkPostLayer){.kind = SK_POST_CUSTOM, .file = "own.frag", .source = source});
}

/* A white square, 2 m across, on black. */
static Studio *studio_with_square(float brightness)
{
    Studio *studio = studio_create();
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), grey(1), WHITE);
    studio_add_sun(studio, brightness, 0);
    return studio;
}

TEST(layers_run_in_order_on_light_brighter_than_white)
{
    Studio *studio = studio_with_square(4);
    add_custom(studio, "previous(uv) - 3.0");
    add_custom(studio, "previous(uv) * vec3(0.5, 0.25, 0.0)");
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.5F, 0.25F, 0));
    studio->pass.no_post = true;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(1));
    studio_destroy(studio);
}

TEST(a_layer_that_changes_nothing_gives_the_plain_picture)
{
    Studio *studio = studio_with_square(0.7F);
    studio->list.atmosphere = sk_default_atmosphere();
    studio->pass.view = sk_view_look_at(XYZ(4, -5, 1), ORIGIN, 60);
    studio_add_particles(studio, &(vec4s){{0, 0, 1, 0}}, 1, RGBA(1, 0.3F, 0, 0.6F));
    studio_shoot(studio);
    vec3s plain[STUDIO_SIZE];
    for (int y = 0; y < STUDIO_SIZE; y++)
        plain[y] = studio_pixel(studio, 64, y);
    add_custom(studio, "previous(uv)");
    studio_shoot(studio);
    for (int y = 0; y < STUDIO_SIZE; y++)
        ck_assert_color(studio_pixel(studio, 64, y), plain[y]);
    studio_destroy(studio);
}

TEST(a_layer_reads_depth_and_normals)
{
    Studio *studio = studio_with_square(1);
    studio->pass.view = sk_view_look_at(XYZ(0, 0, 5), ORIGIN, 60);
    add_custom(studio, "is_sky(uv) ? vec3(0, 0, 1) : vec3(depth(uv) / 10.0, normal(uv).z, 0)");
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.5F, 1, 0));
    ck_assert_color(studio_pixel(studio, 2, 2), XYZ(0, 0, 1));
    studio_destroy(studio);
}

TEST_EACH(a_layer_reads_mapped_normals_and_the_light_before_any_layer, 2)
{
    Studio *studio = studio_create_on(_i);
    SkModelMaterial material = {.base_color = WHITE, .roughness = 1, .normal_scale = 1};
    /* Leaning by an angle whose cosine is 0.8. */
    material.maps[SK_MAP_NORMAL] = studio_map(studio, 1, 1, (uint8_t[]){204, 128, 230, 255});
    studio_add_floor(studio, &material);
    studio_add_sun(studio, 0.5F, 0);
    studio->list.atmosphere.fog_density = 0.01F;
    add_custom(studio, "vec3(9)");
    add_custom(studio, "vec3(normal (uv).z, light(uv).g, depth(uv) / 40.0)");
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.8F, 0.4F * expf(-0.1F), 0.25F));
    studio_destroy(studio);
}

TEST(a_broken_shader_is_named_once_with_its_line_and_skipped)
{
    Studio *studio = studio_with_square(0.5F);
    add_custom(studio, "no_such_thing");
    SkError err;
    ck_assert(sk_renderer_begin(studio->renderer, SK_OFFSCREEN, STUDIO_SIZE, STUDIO_SIZE, &err));
    sk_renderer_draw(studio->renderer, &studio->list, &studio->pass);
    SkReport report = {0};
    sk_renderer_take_problems(studio->renderer, &report);
    ck_assert_uint_gt(report.problems.count, 0);
    SkText text = {0};
    sk_problem_format(&report.problems.items[0], &text);
    ck_assert_contains(sk_text_string(&text), "own.frag:4: error: ");
    ck_assert_contains(sk_text_string(&text), "no_such_thing");

    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(0.5F));
    sk_text_release(&text);
    sk_report_release(&report);
    studio_destroy(studio);
}

TEST_EACH(bloom_spreads_only_light_above_its_threshold, 2)
{
    Studio *studio = studio_with_square(_i ? 6.0F : 0.3F);
    add_layer(studio,
              (SkPostLayer){.kind = SK_POST_BLOOM, .strength = 1, .threshold = 1, .spread = 0.7F});
    studio_shoot(studio);
    float beside = studio_color_at(studio, XYZ(1.3F, 0, 0)).x;
    ck_assert(_i ? beside > 0.05F : beside == 0);
    ck_assert_float_le(studio_color_at(studio, XYZ(3, 0, 0)).x, beside / 2);
    studio_destroy(studio);
}

TEST_EACH(a_tone_curve_keeps_bright_light_apart, 2)
{
    Studio *studio = studio_with_square(1);
    add_layer(studio, (SkPostLayer){.kind = SK_POST_TONE_MAP, .curve = _i});
    float before = 0;
    for (int stops = -2; stops <= 2; stops++) {
        studio->list.lights.items[0].color = grey(exp2f((float)stops));
        studio_shoot(studio);
        float shown = studio_color_at(studio, ORIGIN).x;
        ck_assert(shown > before && shown < 1);
        before = shown;
    }
    studio_destroy(studio);
}

TEST(occlusion_darkens_a_crease_and_not_open_ground)
{
    Studio *studio = studio_create();
    studio->list.atmosphere.horizon = grey(0.5F);
    studio_add_floor(studio, NULL);
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 2, 1), XYZ(4, 1, 1), WHITE);
    studio->pass.view = sk_view_look_at(XYZ(0, -4, 4), ORIGIN, 50);
    add_layer(studio, (SkPostLayer){.kind = SK_POST_SSAO, .strength = 1, .radius = 0.6F});
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(0, -1, 0)), grey(0.5F));
    ck_assert_float_lt(studio_color_at(studio, XYZ(0, 0.92F, 0)).x, 0.44F);
    studio_destroy(studio);
}

static int count_greys(const Studio *studio)
{
    int count = 0;
    for (int y = 0; y < STUDIO_SIZE; y++) {
        for (int x = 0; x < STUDIO_SIZE; x++)
            count += studio->pixels[y][x][0] > 8 && studio->pixels[y][x][0] < 247;
    }
    return count;
}

TEST_EACH(fxaa_and_radial_blur_soften_edges_and_keep_the_middle, 2)
{
    Studio *studio = studio_with_square(1);
    SkDraw *square = sk_draw_list_edit(&studio->list, 1);
    square->world = glms_rotate_z(square->world, 0.2F);
    studio_shoot(studio);
    ck_assert_int_eq(count_greys(studio), 0);
    add_layer(studio, (SkPostLayer){.kind = _i ? SK_POST_RADIAL_BLUR : SK_POST_FXAA,
                                    .centre = {{0.5F, 0.5F}},
                                    .reach = 0.2F});
    studio_shoot(studio);
    ck_assert_int_gt(count_greys(studio), 64);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(1));
    studio_destroy(studio);
}

TEST(a_grade_tints_and_drains_colour)
{
    Studio *studio = studio_with_square(0.5F);
    add_layer(studio, (SkPostLayer){.kind = SK_POST_COLOR_GRADE,
                                    .contrast = 1,
                                    .saturation = 1,
                                    .tint = {{1, 0.5F, 0}}});
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.5F, 0.25F, 0));
    add_layer(studio,
              (SkPostLayer){.kind = SK_POST_COLOR_GRADE, .contrast = 1, .tint = {{1, 1, 1}}});
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(0.5F * 0.2126F + 0.25F * 0.7152F));
    studio_destroy(studio);
}

TEST(blends_and_opacity_follow_their_formulas)
{
    Studio *studio = studio_with_square(0.4F);
    add_custom(studio, "vec3(0.5)");
    /* Normal, add, multiply and screen. */
    const float blended[] = {0.5F, 0.9F, 0.2F, 0.7F};
    for (int blend = 0; blend < 4; blend++) {
        studio->list.post_layers.items[0].blend = blend;
        studio->list.post_layers.items[0].opacity = 0.75F;
        studio_shoot(studio);
        ck_assert_color(studio_color_at(studio, ORIGIN),
                        grey(glm_lerp(0.4F, blended[blend], 0.75F)));
    }
    studio_destroy(studio);
}

TEST(reinhard_shows_three_times_white_as_three_quarters)
{
    Studio *studio = studio_with_square(1.5F);
    add_layer(studio, (SkPostLayer){.kind = SK_POST_TONE_MAP, .curve = 1, .exposure = 1});
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(0.75F));
    studio_destroy(studio);
}
