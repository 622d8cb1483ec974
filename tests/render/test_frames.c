#include "tests/render/studio.h"

#include <stdlib.h>

static void *find_nothing(void *user, const char *name)
{
    (void)user;
    (void)name;
    return NULL;
}

TEST(missing_opengl_is_a_message)
{
    SkError err;
    ck_assert_ptr_null(sk_renderer_create(find_nothing, NULL, &err));
    ck_assert_contains(err.message, "OpenGL is missing");
}

TEST(an_impossible_size_is_refused_and_the_next_frame_draws)
{
    Studio *studio = studio_create();
    studio->list.atmosphere.horizon = XYZ(0, 1, 0);
    const int heights[] = {0, -5, 1 << 20};
    for (size_t i = 0; i < SK_COUNT(heights); i++) {
        SkError err;
        ck_assert(!sk_renderer_begin(studio->renderer, SK_OFFSCREEN, 64, heights[i], &err));
        ck_assert_contains(err.message, test_format("64x%d", heights[i]));
        sk_renderer_draw(studio->renderer, &studio->list, &studio->pass);
        studio_shoot(studio);
        ck_assert_int_eq(studio_count(studio, 1), STUDIO_SIZE * STUDIO_SIZE);
    }
    studio_destroy(studio);
}

TEST_EACH(viewports_land_in_their_places_with_black_between, 2)
{
    Studio *studio = studio_create();
    SkError err;
    ck_assert(sk_renderer_begin(studio->renderer, _i ? SK_WINDOW : SK_OFFSCREEN, STUDIO_SIZE,
                                STUDIO_SIZE, &err));
    SkRenderPass pass = {.view = studio->pass.view, .no_sky = true};
    pass.viewport = (SkViewport){0, 0, 60, 40};
    pass.background = XYZ(0.5F, 0, 0);
    sk_renderer_draw(studio->renderer, &studio->list, &pass);
    pass.viewport = (SkViewport){64, 64, 64, 64};
    pass.background = XYZ(0, 1, 0);
    sk_renderer_draw(studio->renderer, &studio->list, &pass);
    studio_read(studio);
    ck_assert_color(studio_pixel(studio, 0, 0), XYZ(sk_srgb_to_linear(0.5F), 0, 0));
    ck_assert_color(studio_pixel(studio, 127, 127), XYZ(0, 1, 0));
    ck_assert_int_eq(studio_count(studio, 0), 60 * 40);
    ck_assert_int_eq(studio_count(studio, 1), 64 * 64);

    sk_renderer_read_pixels(studio->renderer, SK_PIXELS_BGRA_BOTTOM_UP, (uint8_t *)studio->pixels);
    ck_assert_color(studio_pixel(studio, 0, 127), XYZ(0, 0, sk_srgb_to_linear(0.5F)));
    studio_destroy(studio);
}
