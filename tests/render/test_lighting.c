#include "tests/render/studio.h"

#include <math.h>

/* The centre of a pixel near the origin. */
#define MIDDLE XYZ(1 / 32.0F, -1 / 32.0F, 0)

static SkDrawLight lamp_at(vec3s position, float range)
{
    return (SkDrawLight){
        .kind = SK_DRAW_LIGHT_POINT, .color = grey(1), .position = position, .range = range};
}

/* What a white floor gets. */
static float lamp_light(const SkDrawLight *lamp, vec3s point)
{
    float distance = glms_vec3_distance(lamp->position, point);
    return lamp->color.x * sk_lamp_falloff(distance, lamp->range) * lamp->position.z / distance;
}

/* A box is lit once for each face and a sphere at each pixel; both follow the cosine. */
TEST_EACH(a_sun_lights_by_the_cosine_in_linear_light, 2)
{
    Studio *studio = studio_create();
    studio_add(studio, _i ? SK_PRIMITIVE_SPHERE : SK_PRIMITIVE_BOX, XYZ(0, 0, 0), grey(3),
               RGBA(0.8F, 0.4F, 0.1F, 1));
    for (int tilt = 0; tilt <= 120; tilt += 60) {
        studio->list.lights.count = 0;
        studio_add_sun(studio, 1, (float)tilt);
        studio_shoot(studio);
        float cosine = fmaxf(cosf(glm_rad((float)tilt)), 0);
        ck_assert_color(studio_color_at(studio, MIDDLE),
                        glms_vec3_scale(XYZ(0.8F, 0.4F, 0.1F), cosine));
    }
    studio_destroy(studio);
}

TEST_EACH(suns_and_the_sky_add_up_under_the_exposure, 2)
{
    Studio *studio = studio_create_on(_i);
    studio_add_floor(studio, NULL);
    studio_add_sun(studio, 0.1F, 0);
    studio_add_sun(studio, 0.2F, 60);
    studio->list.atmosphere.horizon = XYZ(0.2F, 0, 0.4F);
    studio->list.atmosphere.ambient = grey(0.5F);
    studio->list.atmosphere.exposure = 2;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, MIDDLE), XYZ(0.6F, 0.4F, 0.8F));
    studio_destroy(studio);
}

TEST(the_default_ambient_light_is_at_most_three_tenths)
{
    Studio *studio = studio_create();
    studio->list.atmosphere = sk_default_atmosphere();
    studio_add_floor(studio, NULL);
    studio_shoot(studio);
    vec3s color = studio_color_at(studio, MIDDLE);
    ck_assert_float_le(glms_vec3_max(color), 0.3F);
    ck_assert_float_ge(glms_vec3_min(color), 0.05F);
    studio_destroy(studio);
}

/* The perspective view has some lamps behind the eye and some across the near plane. Four lamps
 * are the most that do without tiles. */
TEST_EACH(every_pixel_gets_every_lamp_that_reaches_it, 6)
{
    Studio *studio = studio_create();
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, -1), XYZ(50, 50, 1), WHITE);
    const int counts[] = {4, 5, 200};
    if (_i % 2)
        studio->pass.view = sk_view_look_at(XYZ(0, -1, 1.5F), XYZ(0, 0, 0), 70);
    for (int i = 0; i < counts[_i / 2]; i++) {
        float turn = 2.4F * (float)i;
        float radius = 0.4F * sqrtf((float)i);
        SkDrawLight lamp = lamp_at(XYZ(radius * cosf(turn), radius * sinf(turn), 0.3F),
                                   0.5F + 0.25F * (float)(i % 7));
        lamp.color = grey(0.4F);
        SK_PUSH(&studio->list.lights, lamp);
    }
    studio_shoot(studio);
    for (int y = 0; y < STUDIO_SIZE; y += 5) {
        for (int x = 0; x < STUDIO_SIZE; x += 5) {
            SkRay ray = sk_view_ray(&studio->pass.view, (vec2s){{STUDIO_SIZE, STUDIO_SIZE}},
                                    (vec2s){{(float)x + 0.5F, (float)y + 0.5F}});
            vec3s point =
                glms_vec3_muladds(ray.direction, -ray.origin.z / ray.direction.z, ray.origin);
            float light = 0;
            for (size_t i = 0; i < studio->list.lights.count; i++)
                light += lamp_light(&studio->list.lights.items[i], point);
            ck_assert_color(studio_pixel(studio, x, y), grey(light));
        }
    }
    studio_destroy(studio);
}

TEST_EACH(a_spot_lights_its_cone_alone, 2)
{
    Studio *studio = studio_create_on(_i);
    studio_add_floor(studio, NULL);
    SkDrawLight spot = lamp_at(XYZ(0, 0, 3), 20);
    spot.kind = SK_DRAW_LIGHT_SPOT;
    spot.direction = XYZ(0, 0, -1);
    spot.inner_angle = 25;
    spot.outer_angle = 35;
    SK_PUSH(&studio->list.lights, spot);
    studio_shoot(studio);
    vec3s inside = XYZ(3 * tanf(glm_rad(22)), 0, 0);
    ck_assert_color(studio_color_at(studio, inside), grey(lamp_light(&spot, inside)));
    ck_assert_color(studio_color_at(studio, XYZ(0, 3 * tanf(glm_rad(37)), 0)), grey(0));
    studio_destroy(studio);
}

TEST_EACH(lamps_that_are_all_out_of_view_leave_the_picture_dark, 2)
{
    Studio *studio = studio_create();
    studio_add_floor(studio, NULL);
    for (int i = 0; i < (_i ? 10 : 1); i++)
        SK_PUSH(&studio->list.lights, lamp_at(XYZ(100, 0, 1), 2));
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), 0);
    ck_assert_uint_eq(sk_renderer_stats(studio->renderer).lights, 0);
    studio_destroy(studio);
}

TEST_EACH(fog_thickens_with_distance, 2)
{
    Studio *studio = studio_create_on(_i);
    studio_add_floor(studio, NULL)->tint = RGBA(1, 0, 0, 1);
    studio_add_sun(studio, 1, 0);
    studio->list.atmosphere.fog_color = XYZ(0, 0, 1);
    studio->list.atmosphere.fog_density = 0.1F;
    studio->list.atmosphere.fog_start = 3;
    studio_shoot(studio);
    float clear = expf(-0.1F * (10 - 3));
    ck_assert_color(studio_color_at(studio, MIDDLE), XYZ(clear, 0, 1 - clear));
    studio_destroy(studio);
}

TEST(the_gradient_sky_has_its_three_colours)
{
    Studio *studio = studio_create();
    studio->list.atmosphere = sk_default_atmosphere();
    const SkAtmosphere *sky = &studio->list.atmosphere;
    const vec3s ways[] = {XYZ(0, 0, 1), XYZ(0, 1, 0.01F), XYZ(0, 0, -1)};
    const vec3s colors[] = {sky->zenith, sky->horizon, sky->ground};
    for (int i = 0; i < 3; i++) {
        studio->pass.view = sk_view_look_at(XYZ(0, 0, 0), ways[i], 20);
        studio_shoot(studio);
        ck_assert_color(studio_pixel(studio, 64, 64), colors[i]);
    }
    studio_destroy(studio);
}

TEST(a_sky_box_shows_each_face_and_a_mirror_shows_the_one_behind)
{
    Studio *studio = studio_create();
    studio->list.atmosphere.sky = SK_SKY_BOX;
    vec3s colors[SK_SKY_FACES];
    for (int i = 0; i < SK_SKY_FACES; i++) {
        uint8_t pixel[4] = {0, 0, 0, 255};
        for (int channel = 0; channel < 3; channel++) {
            colors[i].raw[channel] = (float)((i + 1) >> channel & 1);
            pixel[channel] = (uint8_t)(255 * colors[i].raw[channel]);
        }
        studio->list.atmosphere.images[i] = studio_map(studio, 1, 1, pixel).image;
    }
    SkModelMaterial mirror = {.base_color = WHITE, .metallic = 1};
    studio_add(studio, SK_PRIMITIVE_SPHERE, XYZ(0, 0, 0), grey(1), WHITE)->material = &mirror;
    for (int i = 0; i < SK_SKY_FACES; i++) {
        vec3s eye = {0};
        eye.raw[i / 2] = i % 2 ? 5.0F : -5.0F;
        studio->pass.view = sk_view_look_at(eye, XYZ(0, 0, 0), 60);
        studio_shoot(studio);
        ck_assert_color(studio_pixel(studio, 10, 10), colors[i]);
        ck_assert_color(studio_pixel(studio, 64, 64), colors[i ^ 1]);
    }
    studio_destroy(studio);
}

TEST_EACH(a_receding_lamp_loses_its_highlight_and_then_fades_without_a_jump, 2)
{
    Studio *studio = studio_create_on(_i);
    /* Red and a little glossy, so that only the highlight is green. */
    SkModelMaterial material = {
        .base_color = RGBA(1, 0, 0, 1), .roughness = 0.5F, .specular = grey(1)};
    studio_add_floor(studio, &material);
    SkDrawLight lamp = lamp_at(XYZ(0, 0, 2), 10);
    lamp.specular = 1;
    lamp.fade_distance = 100;
    SK_PUSH(&studio->list.lights, lamp);
    vec3s before = {0};
    for (int distance = 30; distance <= 100; distance += 2) {
        studio->pass.view = sk_view_look_at(XYZ(0, 0, 12 + distance), XYZ(0, 0, 0), 1);
        studio_shoot(studio);
        vec3s seen = studio_pixel(studio, 64, 64);
        ck_assert(distance >= 50 ? seen.y == 0 : distance > 35 || seen.y > 0.1F);
        if (distance >= 50 && distance <= 70)
            ck_assert_color(seen, XYZ(sk_lamp_falloff(2, 10), 0, 0));
        ck_assert(distance == 30 || glms_vec3_distance(seen, before) < 0.08F);
        before = seen;
    }
    ck_assert_color(before, grey(0));
    studio_destroy(studio);
}
