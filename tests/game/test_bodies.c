#include "tests/game/physics_ground.h"

#include "game/physics/simulation.h"

static const float G = 9.81F;

TEST(a_throw_follows_the_closed_form)
{
    Playground *p = physics_open("body('A', {position = {0, 0, 50}, velocity = {3, 0, 0}})"
                                 "body('B', {position = {0, 5, 50}, gravity_scale = 0, drag = 1,"
                                 "  velocity = {2, 0, 0}, angular_velocity = {0, 0, 45}})");
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), 3, 0, 50 - G / 2 * (1 + 1.0F / 60), 1e-3F);
    ck_assert_near(physics_velocity(p, "B"), 2 / GLM_Ef, 0, 0, 1e-3F);
    ck_assert_near(physics_angles(p, "B"), 0, 0, 45, 0.01F);
    playground_close(p);
}

TEST_EACH(a_shape_weighs_its_volume_and_rests_on_its_half_height, 6)
{
    static const struct {
        const char *shape;
        float volume, height;
    } cases[] = {
        {"type = 'box', scale = {1, 2, 0.5}", 8, 0.5F},
        {"type = 'sphere', scale = {0.3, 0.3, 0.3}", 0.036F * GLM_PIf, 0.3F},
        {"type = 'cylinder', scale = {1, 1, 0.4}", 0.8F * GLM_PIf, 0.4F},
        {"type = 'capsule', scale = {0.5, 0.5, 1}, rotation = {90, 0, 0}", GLM_PIf * 5 / 12, 0.5F},
        {"type = 'sphere', scale = {1, 2, 0.5}", GLM_PIf * 4 / 3, 0.5F},
        {"type = 'cylinder', scale = {1, -2, 0.25}", GLM_PIf, 0.25F},
    };
    Playground *p = physics_open(test_format(
        "floor() body('A', {position = {0, 0, 2}}, {density = 10, %s})", cases[_i].shape));
    ck_assert_float_eq_tol(sk_body_mass(p->world, playground_id(p, "A")), 10 * cases[_i].volume,
                           cases[_i].volume * (_i < 4 ? 1e-3F : 0.8F));
    playground_step(p, 120);
    ck_assert_float_eq_tol(playground_position(p, "A").z, cases[_i].height, 0.01F);
    playground_close(p);
}

TEST(a_compound_turns_about_its_centre_of_mass)
{
    Playground *p = physics_open("body('A', {gravity_scale = 0}, {density = 3})"
                                 "make('shape', 'B', {parent = A, position = {4, 0, 0}, scale = "
                                 "{0.5, 0.5, 0.5}, density = 1})");
    SkId a = playground_id(p, "A");
    sk_body_add_impulse(p->world, a, XYZ(0, 2, 0), &XYZ(4, 0, 0));
    float inertia = 4.0F / 6 + 3 * 1 + 1 * 9;
    ck_assert_near(sk_body_velocity(p->world, a), 0, 0.5F, 0, 1e-5F);
    ck_assert_near(sk_body_angular_velocity(p->world, a), 0, 0, glm_deg(6 / inertia), 1e-3F);
    sk_body_add_force(p->world, a, XYZ(0, 0, 240), NULL);
    playground_step(p, 2);
    ck_assert_near(sk_body_velocity(p->world, a), 0, 0.5F, 1, 1e-4F);
    playground_close(p);
}

TEST(friction_and_bounce_follow_their_closed_forms)
{
    Playground *p = physics_open(
        "floor() body('A', {position = {0, 0, 0.5}, velocity = {4, 0, 0}}, {friction = 0.08})"
        "body('B', {position = {0, 5, 5.5}}, {type = 'sphere', bounce = 0.6})");
    float highest = 0;
    for (int i = 0; i < 180; i++) {
        playground_step(p, 1);
        highest = i > 70 ? fmaxf(highest, playground_position(p, "B").z) : 0;
    }
    ck_assert_float_eq_tol(playground_position(p, "A").x, 16 / (2 * 0.2F * G), 0.12F);
    ck_assert_float_eq_tol(highest - 0.5F, 0.36F * 5, 0.2F);
    playground_close(p);
}

TEST(frozen_axes_hold)
{
    Playground *p = physics_open(
        "floor() body('A', {position = {0, 0, 2}, rotation = {20, 0, 0}, velocity = {1, 1, 0},"
        " is_rotation_frozen = {true, true, true}, is_position_frozen = {true, false, false}})");
    playground_step(p, 90);
    ck_assert_near(physics_angles(p, "A"), 20, 0, 0, 0.01F);
    ck_assert_float_eq_tol(playground_position(p, "A").x, 0, 1e-5F);
    ck_assert_float_gt(playground_position(p, "A").y, 0.4F);
    playground_close(p);
}

TEST_EACH(a_fast_body_does_not_tunnel, 3)
{
    static const char *const extras[] = {
        "", "set('shape', A_SHAPE, {type = 'sphere'})",
        "make('shape', 'B', {parent = A, position = {0, 0.3, 0}, scale = {0.05, 0.05, 0.05}})"};
    Playground *p = physics_open(
        test_format("make('shape', 'WALL', {position = {20, 0, 0}, scale = {0.01, 50, 50}})"
                    "body('A', {velocity = {333, 0, 0}}, {scale = {0.05, 0.05, 0.05}}) %s",
                    extras[_i]));
    playground_step(p, 20);
    ck_assert_float_lt(playground_position(p, "A").x, 20);
    ck_assert_float_lt(physics_velocity(p, "A").x, 1);
    playground_close(p);
}

TEST(layers_dummies_and_an_actors_own_parts_pass_through)
{
    Playground *p = physics_open(
        "floor() body('SHELF', {position = {0, 0, 3}, is_static = true, layer = 'glass'},"
        "  {scale = {9, 9, 0.1}})"
        "make('shape', 'MIST', {position = {0, 0, 4}, scale = {9, 9, 0.1}, is_dummy = true})"
        "body('A', {position = {0, 0, 5}, ignored_layers = 'smoke, Glass'})"
        "body('B', {position = {3, 0, 5}}) body('RIDER', {parent = B, position = {0, 0, 0.2}})");
    playground_step(p, 120);
    ck_assert_near(playground_position(p, "A"), 0, 0, 0.5F, 0.02F);
    ck_assert_near(playground_position(p, "B"), 3, 0, 3.6F, 0.02F);
    ck_assert_near(playground_position(p, "RIDER"), 3, 0, 3.8F, 0.02F);
    playground_close(p);
}

TEST(a_moved_static_actor_carries_what_sleeps_on_it)
{
    Playground *p =
        physics_open("body('LIFT', {is_static = true}, {scale = {3, 3, 0.5}, friction = 2})"
                     "body('A', {position = {0, 0, 1}})");
    SkId lift = playground_id(p, "LIFT");
    playground_step(p, 60);
    ck_assert(sk_body_is_at_rest(p->world, playground_id(p, "A")));
    uint64_t revision = sk_bodies_static_revision(p->world);
    for (int i = 1; i <= 60; i++) {
        sk_world_move(p->world, lift, XYZ(0.5F * (float)i / 60, 0, (float)i / 30),
                      glms_quat_identity());
        playground_step(p, 1);
    }
    ck_assert_near(playground_position(p, "A"), 0.5F, 0, 3, 0.03F);
    ck_assert_near(sk_body_velocity(p->world, lift), 0.5F, 0, 2, 1e-3F);
    ck_assert_uint_ne(sk_bodies_static_revision(p->world), revision);
    playground_close(p);
}

TEST(a_shape_on_a_bone_pushes_as_its_clip_plays)
{
    test_write_rig("rig.gltf", (Rig){.slide = 2});
    Playground *p = physics_open(
        "floor() make('mesh', 'RIG', {file = 'rig.gltf', clip = 'Slide', clip_loop = false,"
        "  position = {0, 0, 0.6}})"
        "make('shape', 'FIST', {parent = RIG, bone = 'Hand', scale = {0.5, 0.5, 0.5}})"
        "body('A', {position = {1.5, 0, 0.5}})");
    playground_step(p, 60);
    ck_assert_float_eq_tol(playground_position(p, "A").x, 3, 0.06F);
    playground_close(p);
}

TEST(a_moving_concave_mesh_keeps_its_hollow)
{
    /* A ball that starts under the table's top would be thrown out by a hull. */
    Playground *p = physics_open(test_format(
        "floor() make('actor', 'TABLE', {position = {0, 0, 0.05}})"
        "make('mesh', 'TOP', {parent = TABLE, file = '%s', collision = 'exact'})"
        "body('BALL', {position = {0, 0, 0.05}}, {type = 'sphere', scale = {0.05, 0.05, 0.05}})"
        "body('CUP', {position = {0, 0, 2}}, {scale = {0.05, 0.05, 0.05}})",
        test_source_path("projects/lantern/models/table.glb")));
    float top = sk_world_exact_bounds(p->world, playground_id(p, "TOP")).max.z - 0.05F;
    playground_step(p, 90);
    ck_assert_near(playground_position(p, "TABLE"), 0, 0, 0, 0.02F);
    ck_assert_near(playground_position(p, "BALL"), 0, 0, 0.05F, 0.01F);
    ck_assert_float_eq_tol(playground_position(p, "CUP").z, top + 0.05F, 0.02F);
    playground_close(p);
}

TEST(touches_are_told_once_for_a_pair)
{
    Playground *p =
        physics_open("floor() make('shape', 'GATE', {position = {0, 0, 4}, is_trigger = true})"
                     "body('A', {position = {0, 0, 6}}) make('shape', 'MORE', {parent = A, scale = "
                     "{0.2, 0.6, 0.5}})");
    SkText story = {0};
    for (int step = 0; step < 150; step++) {
        if (step == 140)
            playground_edit(p, "skBind('actor', A) skDelete('actor')");
        playground_step(p, 1);
        size_t count;
        const SkTouch *touches = sk_bodies_touches(p->world, &count);
        for (size_t i = 0; i < count; i++) {
            sk_text_add_char(&story, "BEIO"[touches[i].kind]);
            if (touches[i].kind != SK_TOUCH_ENTER)
                continue;
            ck_assert(sk_id_equal(touches[i].parts[0], playground_id(p, "GATE")));
            ck_assert(sk_id_equal(touches[i].actors[1], playground_id(p, "A")));
        }
    }
    ck_assert_str_eq(sk_text_string(&story), "IOBE");
    sk_text_release(&story);
    playground_close(p);
}

TEST(casts_and_overlaps_are_exact)
{
    Playground *p = physics_open("floor() body('A', {position = {5, 0, 1}, is_static = true,"
                                 "  rotation = {0, 0, 45}, layer = 'crates'})");
    SkBodyHit hit;
    ck_assert(sk_bodies_cast_ray(p->world, XYZ(0, 0.1F, 1), XYZ(10, 0.1F, 1), NULL, &hit));
    ck_assert_near(hit.position, 5.1F - sqrtf(0.5F), 0.1F, 1, 1e-5F);
    ck_assert_near(hit.normal, -sqrtf(0.5F), sqrtf(0.5F), 0, 1e-5F);
    ck_assert(sk_id_equal(hit.actor, playground_id(p, "A")));
    SkBodyFilter filter = {.ignored_layers = sk_bodies_layers(p->world, "crates")};
    ck_assert(!sk_bodies_cast_ray(p->world, XYZ(0, 0.1F, 1), XYZ(10, 0.1F, 1), &filter, &hit));

    SkProbe capsule = {.radius = 0.4F, .half_height = 0.9F};
    ck_assert(sk_bodies_cast(p->world, &capsule, XYZ(70, 9, 2.9F), XYZ(70, 9, -1.1F), NULL, &hit));
    ck_assert_float_eq_tol(hit.fraction, 0.5F, 1e-3F);
    ck_assert_near(hit.normal, 0, 0, 1, 2e-3F);
    ck_assert(sk_id_is_none(hit.actor) && sk_id_equal(hit.part, playground_id(p, "FLOOR")));
    ck_assert(
        !sk_bodies_cast(p->world, &capsule, XYZ(70, 9, 0.91F), XYZ(75, 9, 0.91F), NULL, &hit));

    const SkBodyHits *hits = sk_bodies_overlap(p->world, &capsule, XYZ(0, 0, 0.8F), NULL);
    ck_assert_uint_eq(hits->count, 1);
    ck_assert_float_eq_tol(hits->items[0].depth, 0.1F, 2e-3F);
    ck_assert_near(hits->items[0].normal, 0, 0, 1, 2e-3F);
    playground_close(p);
}

TEST(a_driven_capsule_pushes_and_a_sleeper_waits)
{
    Playground *p = physics_open("floor() body('HERO', {}) body('A', {position = {2, 0, 0.5}})"
                                 "body('B', {position = {0, 9, 50}, velocity = {1, 0, 0}})");
    SkId hero = playground_id(p, "HERO");
    sk_body_set_asleep(p->world, playground_id(p, "B"), true);
    for (int i = 0; i < 120; i++) {
        sk_body_drive(p->world, hero, &(SkDrivenCapsule){XYZ(0, 0, 0.9F), 0.4F, 0.9F});
        sk_world_move(p->world, hero, XYZ((float)i / 60, 0, 0), glms_quat_identity());
        playground_step(p, 1);
    }
    ck_assert_float_eq_tol(playground_position(p, "A").x, 2.88F, 0.06F);
    ck_assert_near(playground_position(p, "B"), 0, 9, 50, 0);
    sk_body_set_asleep(p->world, playground_id(p, "B"), false);
    playground_step(p, 6);
    ck_assert_near(physics_velocity(p, "B"), 1, 0, -G / 10, 1e-4F);
    playground_close(p);
}

TEST(edits_while_playing_reach_the_bodies)
{
    Playground *p =
        physics_open("floor() body('PROP', {position = {0, 0, 0.5}, is_static = true})");
    playground_step(p, 5);
    ck_assert_ptr_null(sk_simulation_of(p->world)->physics);
    playground_edit(p, "make('actor', 'A', {position = {0, 0, 2}})"
                       "make('shape', 'S', {parent = A, scale = {0.2, 0.2, 0.2}})");
    playground_step(p, 90);
    ck_assert_near(playground_position(p, "A"), 0, 0, 1.2F, 0.02F);
    playground_edit(p, "skBind('actor', PROP) skDelete('actor')");
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), 0, 0, 0.2F, 0.02F);
    playground_edit(
        p, "set('actor', A, {position = {7, 0, 1}}) set('shape', S, {scale = {1, 1, 0.4}})");
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), 7, 0, 0.4F, 0.02F);
    sk_body_teleport(p->world, playground_id(p, "A"), XYZ(-7, 0, 1), glms_quat_identity());
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), -7, 0, 0.4F, 0.02F);
    playground_close(p);
}

TEST(a_run_repeats_after_seeks_queries_and_frames)
{
    const char *pile =
        test_format("floor() for i = 1, 12 do body('B' .. i, {position = {i %% 3 * 0.3, i %% 2 * "
                    "0.4, i * 1.2}},"
                    "  {type = i %% 2 == 0 and 'box' or 'cylinder'}) end "
                    "make('joint', 'J', {parent = B3, other_actor = B4, type = 'ball'})"
                    "make('cloth', 'C', {parent = B5, segments = 3})"
                    "make('actor', 'FOX', {position = {0, 0, 16}})"
                    "make('mesh', 'M', {parent = FOX, file = '%s', collision = 'bones'})",
                    test_source_path("projects/lantern/models/fox.glb"));
    Playground *plain = physics_open(pile);
    Playground *scrubbed = physics_open(pile);
    playground_step(plain, 120);
    sk_world_seek(scrubbed->world, 50, NULL, NULL);
    sk_world_seek(scrubbed->world, 0, NULL, NULL);
    for (int i = 0; i < 120; i++) {
        SkBodyHit hit;
        ck_assert(sk_bodies_cast_ray(scrubbed->world, XYZ(0, 0, 30), XYZ(0, 0, -5), NULL, &hit));
        playground_step(scrubbed, 1);
        sk_world_set_blend(scrubbed->world, 0.3F);
        sk_world_draw_list(scrubbed->world);
    }
    sk_world_set_blend(scrubbed->world, 1);
    for (int i = 0; i <= 12; i++) {
        const char *key = i ? test_format("B%d", i) : "FOX";
        vec3s wanted = playground_position(plain, key);
        ck_assert_near(playground_position(scrubbed, key), wanted.x, wanted.y, wanted.z, 0);
    }
    playground_close(plain);
    playground_close(scrubbed);
}

TEST(static_triangles_enclose_the_scenery_and_build_nothing)
{
    Playground *p = physics_open(
        "make('shape', 'A', {scale = {1, -2, 3}, rotation = {10, 20, 30}})"
        "make('shape', 'B', {type = 'cylinder'}) make('shape', 'T', {is_trigger = true})"
        "body('LOOSE', {})");
    SkTriangles triangles = {0};
    uint64_t revision = sk_bodies_static_revision(p->world);
    sk_bodies_static_triangles(p->world, &triangles);
    float volume = 0;
    for (size_t i = 0; i < triangles.indices.count; i += 3) {
        const uint32_t *at = &triangles.indices.items[i];
        const vec3s *points = triangles.points.items;
        volume += glms_vec3_dot(points[at[0]], glms_vec3_cross(points[at[1]], points[at[2]])) / 6;
    }
    ck_assert_float_eq_tol(volume, 48 + 16 * sinf(GLM_PIf / 8), 1e-3F);
    ck_assert_ptr_null(sk_simulation_of(p->world)->physics);
    playground_edit(p, "set('shape', A, {color = {1, 0, 0}})");
    ck_assert_uint_eq(sk_bodies_static_revision(p->world), revision);
    playground_edit(p, "set('shape', A, {position = {1, 0, 0}})");
    ck_assert_uint_ne(sk_bodies_static_revision(p->world), revision);
    sk_triangles_release(&triangles);
    playground_close(p);
}

TEST(bad_bodies_are_reported_by_node_and_the_game_goes_on)
{
    Playground *p = physics_open("body('FLAT', {}, {scale = {1, 0, 1}})\n"
                                 "body('AIR', {position = {5, 0, 0}}, {density = 0})\n"
                                 "body('LOST', {position = {9, 0, 0}, velocity = {0, 0, -3000}})");
    const char *warnings = playground_warnings(p);
    ck_assert_contains(warnings, "scene.lua:1: warning: 'FLAT_SHAPE' does not collide");
    ck_assert_contains(warnings, "warning: 'AIR' has no mass");
    playground_step(p, 30);
    ck_assert_near(playground_position(p, "AIR"), 5, 0, 0, 0);
    ck_assert_float_gt(playground_position(p, "LOST").z, -510);
    ck_assert(sk_body_is_at_rest(p->world, playground_id(p, "LOST")));
    const SkReport *messages = sk_world_messages(p->world);
    ck_assert_uint_eq(messages->problems.count, 1);
    ck_assert_contains(messages->problems.items[0].message, "'LOST' has left the world");
    playground_close(p);
}
