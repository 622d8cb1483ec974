#include "tests/game/particles.h"

#define FLOOR "make('shape', 'FLOOR', {position = {0, 0, -1}, scale = {50, 50, 1}})\n"

TEST(drag_follows_its_closed_form)
{
    Playground *playground = playground_open(
        "make('emitter', 'E', {emitting_rate = 0, burst = {0, 1}, lifetime = 9, drag = 2,\n"
        "     emitting_velocity = 6, gravity = {-4, 0, 0}})");
    playground_step(playground, 61);
    float coasting = (1 - expf(-2)) / 2;
    ck_assert_near(centre_of(playground, "E"), -4 * (1 - coasting) / 2, 0, 6 * coasting, 1e-4F);
    playground_close(playground);
}

TEST(bursts_come_on_time_repeat_and_start_again)
{
    Playground *playground = playground_open("make('emitter', 'E', {emitting_rate = 0, burst = "
                                             "{0.1, 5}, burst_period = 0.5, lifetime = 9})");
    static const struct {
        int steps;
        size_t count;
    } expected[] = {{5, 0}, {1, 5}, {29, 5}, {1, 10}};
    for (size_t i = 0; i < SK_COUNT(expected); i++) {
        playground_step(playground, expected[i].steps);
        ck_assert_uint_eq(count_of(playground, "E"), expected[i].count);
    }
    playground_edit(playground, "set('emitter', E, {is_emitting = false})");
    playground_step(playground, 40);
    ck_assert_uint_eq(count_of(playground, "E"), 10);
    playground_edit(playground, "set('emitter', E, {is_emitting = true})");
    playground_step(playground, 6);
    ck_assert_uint_eq(count_of(playground, "E"), 15);
    playground_close(playground);
}

TEST(a_box_is_filled_along_the_emitters_axes)
{
    Playground *playground = playground_open(
        "make('emitter', 'E', {emitting_rate = 0, burst = {0, 1000}, born_in = 'box',\n"
        "     box_size = {6, 2, 0}, rotation = {0, 0, 90}, scale = {0, 0, 0}})");
    playground_step(playground, 1);
    ck_assert_near(only_batch(playground)->bounds.max, 1, 3, 0, 0.05F);
    ck_assert_near(only_batch(playground)->bounds.min, -1, -3, 0, 0.05F);
    playground_close(playground);
}

TEST_EACH(a_source_is_covered_by_area_and_left_along_its_normals, 2)
{
    Playground *playground = playground_open(test_format(
        "make('shape', 'S', {position = {10, 0, 0}, scale = {2, 2, 0.5}})\n"
        "make('emitter', 'E', {emitting_rate = 0, burst = {0, 3000}, max_particles = 3000,\n"
        "     born_in = 'mesh', source = S, emitting_velocity = 6, rotation = {30, 0, 0}, is_local "
        "= %s})",
        _i ? "true" : "false"));
    playground_step(playground, 2);
    const SkParticleBatch *batch = only_batch(playground);
    int on_top = 0;
    for (uint32_t i = 0; i < batch->count; i++) {
        vec4s at = batch->points[i];
        float outside = fmaxf(fmaxf(fabsf(at.x - 10), fabsf(at.y)) - 2, fabsf(at.z) - 0.5F);
        ck_assert_float_eq_tol(outside, 0.1F, 1e-3F);
        on_top += at.z > 0.55F;
    }
    ck_assert_float_eq_tol((float)on_top / 3000, 16.0F / 48, 0.03F);
    playground_close(playground);
}

TEST(a_source_must_have_a_surface)
{
    Playground *playground = playground_open("make('emitter', 'E', {born_in = 'mesh'})");
    playground_step(playground, 6);
    ck_assert_ptr_nonnull(strstr(playground_warnings(playground), "no mesh or shape"));
    playground_close(playground);
}

TEST(newborns_inherit_a_share_of_the_emitters_velocity)
{
    test_write_rig("rig.gltf", (Rig){.slide = 60});
    Playground *playground = playground_open("make('mesh', 'BODY', {file = 'rig.gltf', clip = 1})\n"
                                             "make('emitter', 'E', {parent = BODY, bone = 'Hand', "
                                             "emitting_velocity = 0, type = 'line',\n"
                                             "     emitting_rate = 600, inherit_velocity = 0.25})");
    playground_step(playground, 5);
    ck_assert_near(glms_vec3(only_batch(playground)->velocities[20]), 15, 0, 0, 1e-2F);
    playground_close(playground);
}

TEST(a_bounce_rises_by_the_square_of_its_share_and_comes_to_rest)
{
    Playground *playground = playground_open(
        FLOOR "make('emitter', 'E', {position = {0, 0, 4}, emitting_rate = 0, burst = {0, 1},\n"
              "     lifetime = 9, emitting_velocity = 0, gravity = {0, 0, -8}, collision = "
              "'bounce', bounce = 0.5})");
    playground_step(playground, 91);
    ck_assert_near(centre_of(playground, "E"), 0, 0, 1, 0.05F);
    playground_step(playground, 200);
    ck_assert_near(centre_of(playground, "E"), 0, 0, 0, 0.01F);
    playground_close(playground);
}

TEST(hits_and_deaths_set_off_other_emitters)
{
    Playground *playground = playground_open(
        FLOOR "make('emitter', 'SUB', {emitting_rate = 0, emitting_velocity = 0, lifetime = 9})\n"
              "make('emitter', 'POP', {emitting_rate = 0, emitting_velocity = 0, lifetime = 9})\n"
              "make('emitter', 'DROP', {position = {3, 0, 1}, emitting_rate = 0, burst = {0, 2},\n"
              "     emitting_velocity = -7, collision = 'die', hit_emitter = SUB, death_emitter = "
              "POP, sub_particles = 3})\n"
              "make('emitter', 'ROCKET', {emitting_rate = 0, burst = {0, 1}, emitting_velocity = "
              "5, death_emitter = POP})");
    playground_step(playground, 70);
    ck_assert_uint_eq(count_of(playground, "DROP"), 0);
    ck_assert_uint_eq(count_of(playground, "SUB"), 6);
    ck_assert_near(centre_of(playground, "SUB"), 3, 0, 0, 0.01F);
    ck_assert_uint_eq(count_of(playground, "POP"), 8);
    ck_assert_near(centre_of(playground, "POP"), 0, 0, 5, 0.1F);
    playground_close(playground);
}

TEST(keys_shape_size_colour_and_opacity)
{
    Playground *playground = playground_open(
        "make('emitter', 'E', {emitting_rate = 600, opacity = 0.5, size_over_life = {1, 3},\n"
        "     color_over_life = {0, 1, 0, 0}, opacity_over_life = {0.5, 0.8}})\n"
        "set('emitter', E, {size_over_life = {0, 1}, color_over_life = {1, 0, 0, 1}})");
    playground_step(playground, 1);
    const SkParticleBatch *batch = only_batch(playground);
    ck_assert_float_eq_tol(batch->sizes[SK_PARTICLE_RAMP / 2], 2, 1e-5F);
    ck_assert_near(glms_vec3(sk_ramp_color(batch->colors, 0.5F)), 0.214F, 0, 0.214F, 1e-3F);
    ck_assert_float_eq_tol(sk_ramp_color(batch->colors, 1).w, 0.4F, 1e-5F);
    playground_close(playground);
}

TEST(a_ribbon_keeps_the_blades_direction_and_breaks_at_a_pause)
{
    Playground *playground = playground_open(
        "make('emitter', 'E', {type = 'ribbon', emitting_rate = 120, rotation = {0, 90, 0}})");
    for (int i = 0; i < 3; i++) {
        playground_edit(playground, test_format("set('emitter', E, {is_emitting = %s})",
                                                i == 1 ? "false" : "true"));
        playground_step(playground, 2);
    }
    const SkParticleBatch *batch = only_batch(playground);
    ck_assert_uint_eq(batch->count, 8);
    for (uint32_t i = 0; i < batch->count; i++) {
        ck_assert_near(glms_vec3(batch->velocities[i]), 1, 0, 0, 1e-5F);
        ck_assert_float_eq(batch->velocities[i].w, i % 4 ? 1 : 0);
    }
    playground_close(playground);
}

TEST(elaborate_effects_repeat_whatever_the_threads_and_the_way_there)
{
    static const char script[] = FLOOR
        "make('emitter', 'SUB', {emitting_rate = 0, random_angle = 60, type = 'ribbon'})\n"
        "set('emitter', SUB, {death_emitter = SUB, lifetime = 0.1, max_particles = 200})\n"
        "for i = 1, 17 do make('emitter', 'E' .. i, {position = {i, 0, 0.2}, burst = {0.1, 4},\n"
        "     random_angle = 180, emitting_velocity = 3, drag = 1, turbulence = 9, spin = 9, "
        "lifetime = 0.3,\n"
        "     collision = i % 2 == 0 and 'die' or 'bounce', hit_emitter = SUB}) end";
    Playground *plain = playground_open_with_threads(script, 1);
    Playground *scrubbed = playground_open_with_threads(script, 4);
    playground_step(plain, 30);
    sk_world_seek(scrubbed->world, 35, NULL, NULL);
    sk_world_seek(scrubbed->world, 30, NULL, NULL);
    const SkDrawList *left = sk_world_draw_list(plain->world);
    const SkDrawList *right = sk_world_draw_list(scrubbed->world);
    ck_assert_uint_eq(left->particles.count, 18);
    ck_assert_uint_eq(right->particles.count, 18);
    for (size_t i = 0; i < left->particles.count; i++) {
        const SkParticleBatch *one = &left->particles.items[i], *other = &right->particles.items[i];
        ck_assert_uint_eq(one->count, other->count);
        ck_assert_mem_eq(one->points, other->points, one->count * sizeof(vec4s));
    }
    playground_close(plain);
    playground_close(scrubbed);
}

TEST(a_source_is_followed_as_its_clip_poses_it)
{
    test_write_rig("rig.gltf", (Rig){.slide = 6});
    Playground *playground = playground_open(
        "make('mesh', 'BODY', {file = 'rig.gltf', clip = 1})\n"
        "make('emitter', 'E', {position = {0, 50, 0}, born_in = 'mesh', source = BODY,\n"
        "     emitting_rate = 30000, lifetime = 0.016, emitting_velocity = 0, scale = {0, 0, 0}})");
    for (int i = 0; i < 2; i++) {
        playground_step(playground, 20);
        SkBounds posed =
            sk_world_exact_bounds(playground->world, playground_id(playground, "BODY"));
        SkBounds born = only_batch(playground)->bounds;
        float slack = 0.1F * glms_vec3_distance(posed.min, posed.max);
        ck_assert_near(born.min, posed.min.x, posed.min.y, posed.min.z, slack);
        ck_assert_near(born.max, posed.max.x, posed.max.y, posed.max.z, slack);
    }
    playground_close(playground);
}

TEST(particles_meet_a_floor_that_an_edit_has_moved)
{
    Playground *playground = playground_open(
        FLOOR "make('emitter', 'E', {position = {0, 0, 0.1}, emitting_rate = 0, burst = {0, 1},\n"
              "     lifetime = 9, emitting_velocity = 0, gravity = {0, 0, -9}, collision = "
              "'bounce', bounce = 0})");
    playground_step(playground, 20);
    playground_edit(playground, "set('shape', FLOOR, {position = {0, 0, -2}})");
    playground_step(playground, 60);
    ck_assert_near(centre_of(playground, "E"), 0, 0, -1, 0.01F);
    playground_close(playground);
}

TEST(a_script_turns_an_effect_on_and_reshapes_it)
{
    test_write("A.lua", "function onStart() skWait(0.1)\n"
                        " skParameter(skFind('E'), 'size_over_life', 0, 3)\n"
                        " skParameter(skFind('E'), 'is_emitting', true) end");
    Playground *playground = playground_open(
        "make('actor', 'A', {script = 'A.lua'})\n"
        "make('emitter', 'E', {is_emitting = false, emitting_rate = 0, burst = {0, 7}})");
    sk_world_set_mode(playground->world, SK_WORLD_PLAYING);
    playground_step(playground, 3);
    ck_assert_uint_eq(count_of(playground, "E"), 0);
    playground_step(playground, 9);
    ck_assert_uint_eq(count_of(playground, "E"), 7);
    ck_assert_float_eq(only_batch(playground)->sizes[0], 3);
    playground_close(playground);
}
