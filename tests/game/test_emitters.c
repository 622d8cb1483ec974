#include "tests/game/particles.h"

TEST(rate_lifetime_velocity_and_gravity_add_up)
{
    Playground *playground = playground_open(
        "make('emitter', 'JET', {rotation = {0, 90, 0}, lifetime = 1, emitting_rate = 600,\n"
        "     emitting_velocity = 4, gravity = {0, 0, -6}, max_particles = 1000})\n"
        "make('emitter', 'CAPPED', {lifetime = 1, emitting_rate = 600, max_particles = 7})\n"
        "make('emitter', 'SLOW', {lifetime = 10, emitting_rate = 1.7})");
    playground_step(playground, 120);
    ck_assert_float_eq_tol((float)count_of(playground, "JET"), 600, 1.5F);
    ck_assert_near(centre_of(playground, "JET"), 2, 0, -1, 0.01F);
    ck_assert_uint_eq(count_of(playground, "CAPPED"), 7);
    ck_assert_uint_eq(count_of(playground, "SLOW"), 3);
    playground_close(playground);
}

TEST_EACH(only_local_particles_follow_their_parent, 2)
{
    Playground *playground = playground_open(test_format(
        "make('actor', 'A', {})\n"
        "make('emitter', 'E', {parent = A, position = {1, 0, 0}, emitting_velocity = 0,\n"
        "     emitting_rate = 600, max_particles = 10, lifetime = 100, is_local = %s})",
        _i ? "true" : "false"));
    playground_step(playground, 2);
    playground_edit(playground, "set('actor', A, {position = {5, 0, 0}, scale = {2, 2, 2}})");
    playground_step(playground, 2);
    ck_assert_near(centre_of(playground, "E"), _i ? 7 : 1, 0, 0, 1e-5F);
    playground_close(playground);
}

TEST(a_fast_emitter_draws_an_even_trail)
{
    test_write_rig("rig.gltf", (Rig){.slide = 60});
    Playground *playground = playground_open(
        "make('mesh', 'BODY', {file = 'rig.gltf', clip = 1})\n"
        "make('emitter', 'E', {parent = BODY, bone = 'Hand', emitting_velocity = 0,\n"
        "     emitting_rate = 600, max_particles = 100, lifetime = 1})");
    playground_step(playground, 5);
    const SkParticleBatch *batch = only_batch(playground);
    ck_assert_uint_eq(batch->count, 50);
    for (uint32_t i = 0; i < batch->count; i++)
        ck_assert_float_eq_tol(batch->points[i].x, 0.1F * (float)(i + 1), 1e-3F);
    playground_close(playground);
}

TEST(a_teleport_draws_no_trail)
{
    Playground *playground =
        playground_open("make('emitter', 'E', {emitting_velocity = 0, emitting_rate = 600})");
    playground_step(playground, 2);
    playground_edit(playground, "set('emitter', E, {position = {0.3, 0, 0}})");
    playground_step(playground, 2);
    const SkParticleBatch *batch = only_batch(playground);
    ck_assert_uint_eq(batch->count, 40);
    for (uint32_t i = 0; i < batch->count; i++)
        ck_assert_float_eq(batch->points[i].x, i < 20 ? 0 : 0.3F);
    playground_close(playground);
}

TEST(particles_fill_their_cone_and_stay_in_it)
{
    Playground *playground =
        playground_open("make('emitter', 'E', {emitting_velocity = 1, emitting_rate = 6000,\n"
                        "     max_particles = 6000, random_angle = 30})");
    playground_step(playground, 30);
    const SkParticleBatch *batch = only_batch(playground);
    float widest = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        vec4s point = batch->points[i];
        widest = fmaxf(widest, glm_deg(atan2f(hypotf(point.x, point.y), point.z)));
    }
    ck_assert_float_eq_tol(widest, 29.9F, 0.11F);
    playground_close(playground);
}

static const char storm[] =
    "for i = 1, 20 do make('emitter', 'E' .. i, {random_angle = 90, random_speed = 0.5,\n"
    "    radius = 1, gravity = {1, 2, 3}, max_particles = 100000, lifetime = 0.4,\n"
    "    emitting_rate = i == 1 and 200000 or 300}) end";

static void assert_same_particles(Playground *a, Playground *b)
{
    const SkDrawList *left = sk_world_draw_list(a->world), *right = sk_world_draw_list(b->world);
    ck_assert_uint_eq(left->particles.count, 20);
    ck_assert_uint_eq(right->particles.count, 20);
    for (size_t i = 0; i < left->particles.count; i++) {
        const SkParticleBatch *one = &left->particles.items[i], *other = &right->particles.items[i];
        ck_assert_uint_eq(one->count, other->count);
        ck_assert_mem_eq(one->points, other->points, one->count * sizeof(vec4s));
    }
}

TEST(a_run_repeats_whatever_the_threads_and_the_way_there)
{
    Playground *plain = playground_open_with_threads(storm, 1);
    Playground *scrubbed = playground_open_with_threads(storm, 4);
    playground_step(plain, 30);
    sk_world_seek(scrubbed->world, 35, NULL, NULL);
    sk_world_seek(scrubbed->world, 10, NULL, NULL);
    sk_world_set_blend(scrubbed->world, 0.5F);
    sk_world_draw_list(scrubbed->world);
    sk_world_seek(scrubbed->world, 30, NULL, NULL);
    assert_same_particles(plain, scrubbed);
    playground_close(plain);
    playground_close(scrubbed);
}
