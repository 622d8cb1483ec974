#include "tests/render/studio.h"

#define ORIGIN XYZ(0, 0, 0)

static const SkImage *white_square(Studio *studio)
{
    return studio_map(studio, 1, 1, (const uint8_t[]){255, 255, 255, 255}).image;
}

TEST(additive_particles_add_their_light)
{
    Studio *studio = studio_create();
    const vec4s points[] = {{{0, 0, 1, 0}}, {{0, 0, 2, 0}}, {{0, 0, 3, 0}}};
    SkParticleBatch *batch = studio_add_particles(studio, points, 3, RGBA(0.4F, 0.2F, 0, 0.5F));
    batch->is_additive = true;
    batch->texture = white_square(studio);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.6F, 0.3F, 0));
    ck_assert_int_eq(studio_count(studio, 0), 32 * 32);
    ck_assert_uint_eq(sk_renderer_stats(studio->renderer).particles, 3);
    studio_destroy(studio);
}

TEST(the_default_sprite_is_round_and_soft)
{
    Studio *studio = studio_create();
    studio_add_particles(studio, &(vec4s){0}, 1, WHITE)->size = grey(8);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), grey(1));
    float halfway = studio_color_at(studio, XYZ(2, 0, 0)).x;
    ck_assert(halfway > 0.1F && halfway < 0.7F);
    ck_assert_color(studio_color_at(studio, XYZ(3, 3, 0)), grey(0));
    studio_destroy(studio);
}

TEST(colour_and_size_follow_the_life)
{
    Studio *studio = studio_create();
    SkParticleBatch *batch = studio_add_particles(studio, &(vec4s){{0, 0, 0, 0.5F}}, 1, WHITE);
    batch->texture = white_square(studio);
    for (int i = 0; i < SK_PARTICLE_RAMP; i++) {
        float life = (float)i / (SK_PARTICLE_RAMP - 1);
        batch->colors[i] = RGBA(1, life, 0, 1);
        batch->sizes[i] = 4 * life;
    }
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(1, 0.5F, 0));
    ck_assert_int_eq(studio_count(studio, 0), 64 * 64);
    studio_destroy(studio);
}

TEST(alpha_particles_sort_across_emitters_and_around_a_pane)
{
    Studio *studio = studio_create();
    const vec4s reds[] = {{{0, 0, 4, 0}}, {{0, 0, 1, 0}}};
    const vec4s greens[] = {{{0, 0, 2, 0}}};
    const SkImage *square = white_square(studio);
    studio_add_particles(studio, reds, 2, RGBA(1, 0, 0, 0.5F))->texture = square;
    studio_add_particles(studio, greens, 1, RGBA(0, 1, 0, 0.5F))->texture = square;
    studio_add(studio, SK_PRIMITIVE_BOX, XYZ(0, 0, 3), XYZ(2, 2, 0.1F), RGBA(0, 0, 1, 0.5F));
    studio_add_sun(studio, 1, 0);
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, ORIGIN), XYZ(0.5F + 0.0625F, 0.125F, 0.25F));
    studio_destroy(studio);
}

TEST(a_line_trails_behind_its_point)
{
    Studio *studio = studio_create();
    SkParticleBatch *batch = studio_add_particles(studio, &(vec4s){0}, 1, WHITE);
    batch->is_line = true;
    batch->velocities = &(vec4s){{5, 0, 0, 0}};
    batch->size = XYZ(0.25F, 0.25F, 2);
    batch->texture = white_square(studio);
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), 4 * 32);
    ck_assert_color(studio_color_at(studio, XYZ(-1.9F, 0, 0)), grey(1));
    ck_assert_color(studio_color_at(studio, XYZ(0.1F, 0, 0)), grey(0));
    studio_destroy(studio);
}

TEST_EACH(a_soft_particle_fades_into_the_floor_and_is_hidden_under_it, 2)
{
    Studio *studio = studio_create();
    if (_i)
        studio->pass.view = sk_view_look_at(XYZ(0, 0, 10), ORIGIN, 45);
    studio_add_floor(studio, NULL);
    const vec4s points[] = {{{-2.5F, 0, 0.25F, 0}}, {{0, 0, -0.5F, 0}}, {{2.5F, 0, 2, 0}}};
    SkParticleBatch *batch = studio_add_particles(studio, points, 3, WHITE);
    batch->texture = white_square(studio);
    batch->softness = 1;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, glms_vec3(points[0])), grey(0.25F));
    ck_assert_color(studio_color_at(studio, glms_vec3(points[1])), grey(0));
    ck_assert_color(studio_color_at(studio, glms_vec3(points[2])), grey(1));
    studio_destroy(studio);
}

TEST_EACH(a_spark_lights_the_floor, 2)
{
    Studio *studio = studio_create_on(_i);
    studio_add_floor(studio, NULL);
    SkParticleBatch *batch =
        studio_add_particles(studio, &(vec4s){{0, 0, 3, 0}}, 1, RGBA(1, 0, 0, 1));
    batch->light_intensity = 2;
    batch->light_range = 10;
    studio_shoot(studio);
    float distance = hypotf(2, 3);
    ck_assert_color(studio_color_at(studio, XYZ(2, 0, 0)),
                    XYZ(2 * sk_lamp_falloff(distance, 10) * 3 / distance, 0, 0));
    studio_destroy(studio);
}

TEST(a_flip_book_shows_the_frame_for_the_life)
{
    Studio *studio = studio_create();
    SkParticleBatch *batch = studio_add_particles(studio, &(vec4s){{0, 0, 0, 0.6F}}, 1, WHITE);
    static const uint8_t frames[] = {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 255};
    batch->texture = studio_map(studio, 2, 2, frames).image;
    batch->numbers = &(uint32_t){0};
    batch->variety = (SkParticleVariety){.frame_columns = 2, .frame_rows = 2, .frames_in_life = 4};
    studio_shoot(studio);
    vec3s seen = studio_color_at(studio, ORIGIN);
    ck_assert(seen.z > 0.9F && seen.x < 0.05F && seen.y < 0.05F);
    studio_destroy(studio);
}

TEST(spin_turns_a_particle_anticlockwise)
{
    Studio *studio = studio_create();
    SkParticleBatch *batch = studio_add_particles(studio, &(vec4s){{0, 0, 0, 0.5F}}, 1, WHITE);
    batch->texture = white_square(studio);
    batch->size = XYZ(6, 1, 1);
    batch->numbers = &(uint32_t){0};
    batch->variety.spin = 90;
    studio_shoot(studio);
    ck_assert_color(studio_color_at(studio, XYZ(1.5F, 1.5F, 0)), grey(1));
    ck_assert_color(studio_color_at(studio, XYZ(1.5F, -1.5F, 0)), grey(0));
    studio_destroy(studio);
}

TEST_EACH(a_ribbon_covers_its_joined_stretches, 2)
{
    Studio *studio = studio_create();
    const vec4s points[] = {{{-3, 0, 0, 0}}, {{-1, 0, 0, 0}}, {{1, 0, 0, 0}}, {{2, 0, 0, 0}}};
    const vec4s spans[] = {
        {{0, 0.5F, 0, 0}}, {{0, 0.5F, 0, 1}}, {{0, 0.5F, 0, 0}}, {{0, 0.5F, 0, 1}}};
    SkParticleBatch *batch = studio_add_particles(studio, points, 4, WHITE);
    batch->texture = white_square(studio);
    batch->velocities = spans;
    batch->is_ribbon = true;
    batch->is_blade = _i;
    studio_shoot(studio);
    ck_assert_int_eq(studio_count(studio, 0), 48 * (_i ? 16 : 32));
    studio_destroy(studio);
}
