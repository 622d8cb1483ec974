/* The other files hold the forward path to closed forms, and this one holds the deferred to it. */
#include "render/glsl/deferred.h"
#include "tests/render/studio.h"

#include <math.h>

static void shoot_on(Studio *studio, SkRenderPath path)
{
    SkError err;
    ck_assert(sk_renderer_set_path(studio->renderer, path, &err));
    studio_shoot(studio);
    ck_assert_int_eq(sk_renderer_stats(studio->renderer).path, path);
}

static void assert_paths_agree(Studio *studio)
{
    shoot_on(studio, SK_PATH_FORWARD);
    ck_assert_int_gt(studio_count(studio, 1), STUDIO_SIZE * STUDIO_SIZE / 4);
    uint8_t *forward = (uint8_t *)test_buffer(sizeof studio->pixels);
    memcpy(forward, studio->pixels, sizeof studio->pixels);
    shoot_on(studio, SK_PATH_DEFERRED);
    int different = 0;
    for (size_t i = 0; i < sizeof studio->pixels; i++)
        different += abs(forward[i] - ((const uint8_t *)studio->pixels)[i]) > 4;
    ck_assert_int_le(different, 20);
}

/* In a spiral. Every third is a spot. */
static void add_lamps(Studio *studio, int count)
{
    for (int i = 0; i < count; i++) {
        float turn = 2.4F * (float)i;
        float out = 4 * sqrtf(((float)i + 0.5F) / (float)count);
        SK_PUSH(&studio->list.lights,
                (SkDrawLight){.kind = i % 3 ? SK_DRAW_LIGHT_POINT : SK_DRAW_LIGHT_SPOT,
                              .color = XYZ(i & 1 ? 0.5F : 0, 0.2F, i & 2 ? 0.5F : 0),
                              .position = XYZ(out * cosf(turn), out * sinf(turn), 0.6F),
                              .direction = glms_vec3_normalize(XYZ(sinf(turn), cosf(turn), -1)),
                              .range = i == 1 ? 30.0F : 1.4F, /* One holds the eye. */
                              .inner_angle = 20,
                              .outer_angle = i % 2 ? 30.0F : 70.0F,
                              .specular = 1});
    }
}

/* Lit in perspective, lit from above, and then each view of the G-buffer. */
TEST_EACH(both_paths_draw_the_same_picture, 6)
{
    Studio *studio = studio_create();
    studio->list.atmosphere = sk_default_atmosphere();
    studio->list.atmosphere.fog_density = 0.04F;
    if (_i != 1)
        studio->pass.view = sk_view_look_at(XYZ(1, -7, 3), XYZ(0, 0, 0), 60);
    studio->pass.debug = _i < 2 ? SK_DEBUG_NONE : SK_DEBUG_ALBEDO + _i - 2;
    const SkModelMaterial materials[] = {
        {.base_color = RGBA(0.9F, 0.6F, 0.2F, 1), .metallic = 1, .roughness = 0.5F},
        {.base_color = RGBA(0.1F, 0.3F, 0.8F, 1), .roughness = 0.4F, .specular = grey(1)},
        {.base_color = RGBA(0.2F, 0.2F, 0.2F, 1), .roughness = 1, .emissive = XYZ(0, 0.3F, 0)},
        {.base_color = RGBA(0.8F, 0.1F, 0.5F, 1), .roughness = 1, .is_unlit = true},
        {.base_color = RGBA(0.2F, 0.2F, 0.2F, 0.5F), .roughness = 1, .alpha_mode = SK_ALPHA_BLEND},
    };
    studio_add_floor(studio, NULL)->tint = RGBA(0.5F, 0.5F, 0.5F, 1);
    for (int i = 0; i < (int)SK_COUNT(materials); i++)
        studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(1.5F * i - 3, i % 2, 1.4F), grey(0.7F), WHITE)
            ->material = &materials[i];
    studio_add_particles(studio, &(vec4s){{0, -2, 0.5F, 0}}, 1, RGBA(1, 0.3F, 0, 0.6F));
    studio_add_sun(studio, 0.3F, 30);
    add_lamps(studio, _i == 0 ? 200 : 3);
    assert_paths_agree(studio);
    studio_destroy(studio);
}

TEST(many_lamps_choose_the_deferred_path_on_a_card_that_gains_by_it)
{
    Studio *studio = studio_create();
    const SkCard card = {.is_modern = true, .max_draw_buffers = 8};
    add_lamps(studio, 3);
    ck_assert(!sk_deferred_suits(&card, &studio->list));
    add_lamps(studio, 100);
    ck_assert(sk_deferred_suits(&card, &studio->list));
    SkCard lesser = card;
    lesser.max_draw_buffers = 4;
    ck_assert(!sk_deferred_suits(&lesser, &studio->list));
    lesser = card;
    lesser.is_software = true;
    ck_assert(!sk_deferred_suits(&lesser, &studio->list));
    studio_destroy(studio);
}
