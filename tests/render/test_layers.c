#include "tests/render/studio.h"

TEST_EACH(layers_blend_by_their_weights_on_every_path, 3)
{
    static const SkRenderPath paths[] = {SK_PATH_FORWARD, SK_PATH_DEFERRED, SK_PATH_FIXED};
    static const uint8_t white[] = {255, 255, 255, 255};
    static const uint8_t weights[][4] = {{0, 0, 0}, {255, 0, 0}, {0, 255, 0}, {0, 0, 255}};
    Studio *studio = studio_create();
    ck_assert(sk_renderer_set_path(studio->renderer, paths[_i], NULL));
    SkLayers layers = {.colors = {RGBA(0.5F, 0, 0, 1), RGBA(0, 0.5F, 0, 1), RGBA(0, 0, 0.5F, 1),
                                  RGBA(0.5F, 0.5F, 0, 1)}};
    for (int i = 0; i < SK_GROUND_LAYERS; i++)
        layers.maps[i] = studio_map(studio, 1, 1, white);
    SkModelMaterial material = {.base_color = WHITE, .roughness = 1, .layers = &layers};
    studio_add_floor(studio, &material);
    studio_add_sun(studio, 1, 0);
    for (int i = 0; i < SK_GROUND_LAYERS; i++) {
        layers.weights = studio_map(studio, 1, 1, weights[i]);
        studio_shoot(studio);
        ck_assert_color(studio_color_at(studio, XYZ(1, 1, 0)), glms_vec3(layers.colors[i]));
    }
    layers.weights = studio_map(studio, 1, 1, (const uint8_t[]){128, 0, 0, 0});
    studio_shoot(studio);
    vec3s mixed = studio_color_at(studio, XYZ(1, 1, 0));
    ck_assert_float_gt(mixed.x, 0.1F);
    ck_assert_float_eq_tol(mixed.x, mixed.y, 0.01F);
    studio_destroy(studio);
}
