#include "tests/game/physics_ground.h"

#include "game/physics/bone_capsules.h"

static const float G = 9.81F;

TEST_EACH(a_pendulum_swings_with_its_period, 3)
{
    static const char *const holders[] = {"make('joint', 'J', {actor = A, rotation = {90, 0, 0}})",
                                          "make('joint', 'J', {actor = A, type = 'ball'})",
                                          "make('rope', 'R', {['end'] = A, length = 0.1})"};
    Playground *p = physics_open(test_format(
        "body('A', {position = {0.4, 0, -3.98}}, {type = 'sphere', scale = {0.05, 0.05, 0.05}}) %s",
        holders[_i]));
    playground_step(p, (int)roundf(60 * GLM_PIf * sqrtf(4 / G)));
    ck_assert_near(playground_position(p, "A"), -0.4F, 0, -3.98F, 0.02F);
    playground_close(p);
}

TEST_EACH(a_motor_drives_a_hinge_to_its_limit, 2)
{
    Playground *p = physics_open(test_format(
        "body('POST', {is_static = true}) body('A', {position = {0.6, 0, 0}})"
        "make('joint', 'J', {actor = A, other_actor = POST, motor_speed = %d, motor_strength = 1e6,"
        "  has_limits = true, angle_limits = {-20, 70}})",
        _i ? 60 : -60));
    playground_step(p, 15);
    ck_assert_near(physics_angles(p, "A"), 0, 0, _i ? 15 : -15, 0.5F);
    playground_step(p, 75);
    ck_assert_near(physics_angles(p, "A"), 0, 0, _i ? 70 : -20, 1);
    playground_close(p);
}

TEST(a_slider_stops_at_its_limit_and_its_motor_lifts)
{
    Playground *p = physics_open(
        "body('A', {velocity = {3, 0, 0}}) make('joint', 'J', {parent = A, type = 'slider',"
        "  has_limits = true, travel_limits = {-0.5, 2}})");
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), 0, 0, -0.5F, 0.01F);
    playground_edit(p, "set('joint', J, {motor_speed = 1, motor_strength = 1e5})");
    playground_step(p, 60);
    ck_assert_near(playground_position(p, "A"), 0, 0, 0.5F, 0.03F);
    playground_close(p);
}

TEST(a_ball_keeps_within_its_cone)
{
    Playground *p = physics_open(
        "body('A', {position = {2, 0, 0}, drag = 1}) make('joint', 'J', {actor = A, type = 'ball',"
        "  rotation = {0, 90, 0}, has_limits = true, swing_limit = 30})");
    playground_step(p, 180);
    ck_assert_near(playground_position(p, "A"), sqrtf(3), 0, -1, 0.04F);
    playground_close(p);
}

TEST_EACH(a_fixed_joint_breaks_above_its_force, 2)
{
    Playground *p = physics_open(test_format("body('A', {mass = 100}) make('joint', 'J', {parent = "
                                             "A, type = 'fixed', break_force = %d})",
                                             _i ? 900 : 1100));
    playground_step(p, 60);
    ck_assert_float_eq_tol(playground_position(p, "A").z, _i ? -G / 2 : 0, _i ? 0.3F : 1e-3F);
    playground_close(p);
}

TEST(a_joint_from_code_ends_with_its_actor)
{
    Playground *p =
        physics_open("body('HOOK', {is_static = true}) body('A', {position = {0, 0, -2}})");
    playground_step(p, 1);
    SkJointHandle joint = sk_joint_add(p->world, playground_id(p, "A"), playground_id(p, "HOOK"),
                                       (SkPlacement){0}, &(SkJointSettings){.type = SK_JOINT_BALL});
    playground_step(p, 60);
    ck_assert(sk_joint_holds(p->world, joint));
    ck_assert_near(playground_position(p, "A"), 0, 0, -2, 0.01F);
    playground_edit(p, "skBind('actor', HOOK) skDelete('actor')");
    playground_step(p, 30);
    ck_assert(!sk_joint_holds(p->world, joint));
    ck_assert_float_lt(playground_position(p, "A").z, -3);
    sk_world_reset(p->world);
    sk_joint_remove(p->world, joint);
    playground_close(p);
}

TEST(impossible_joints_are_reported)
{
    Playground *p = physics_open(
        "body('A', {}) body('POST', {is_static = true}) make('joint', 'J1', {})"
        "make('joint', 'J2', {parent = A, other_actor = A}) make('joint', 'J3', {parent = POST})"
        "make('joint', 'J4', {parent = A, has_limits = true, angle_limits = {9, -9}})");
    const char *warnings = playground_warnings(p);
    ck_assert_contains(warnings, "'J1' does nothing: it has no actor");
    ck_assert_contains(warnings, "'J2' does nothing: it ties an actor to itself");
    ck_assert_contains(warnings, "'J3' does nothing: nothing that it ties can move");
    ck_assert_contains(warnings, "'J4' does nothing: its lower limit is above");
    playground_step(p, 5);
    playground_close(p);
}

TEST(wheels_sag_by_their_stiffness_drive_and_steer)
{
    Playground *p = physics_open(
        "floor() body('CAR', {position = {0, 0, 0.8}, mass = 1000}, {scale = {1, 2, 0.2}})");
    SkWheelDef wheels[4];
    for (int i = 0; i < 4; i++)
        wheels[i] = (SkWheelDef){
            XYZ(i % 2 ? 1 : -1, i < 2 ? 1.5F : -1.5F, 0), 0.3F, 0.5F, 0.3F, 25, 0.8F, 1.5F, 0.2F};
    SkVehicleHandle car = sk_vehicle_add(p->world, playground_id(p, "CAR"), wheels, 4);
    playground_step(p, 90);
    ck_assert_near(playground_position(p, "CAR"), 0, 0, 0.8F - G / 100, 0.005F);
    ck_assert(sk_vehicle_wheel(p->world, car, 0).is_on_ground);
    sk_vehicle_set_input(p->world, car, 2, (SkWheelInput){.force = 1000});
    sk_vehicle_set_input(p->world, car, 3, (SkWheelInput){.force = 1000});
    playground_step(p, 120);
    ck_assert_near(physics_velocity(p, "CAR"), 0, 4, 0, 0.05F);
    sk_vehicle_set_input(p->world, car, 0, (SkWheelInput){.steering = 20});
    sk_vehicle_set_input(p->world, car, 1, (SkWheelInput){.steering = 20});
    playground_step(p, 60);
    ck_assert_float_gt(physics_angles(p, "CAR").z, 20);
    playground_close(p);
}

TEST(cloth_hangs_from_its_pins_and_drapes_over_a_box)
{
    Playground *p = physics_open(
        "floor() body('POLE', {position = {9, 0, 5}, is_static = true}, {scale = {0.02, 0.02, "
        "0.02}})"
        "make('cloth', 'FLAG', {parent = POLE, rotation = {80, 0, 0}, segments = 6})"
        "make('shape', 'BOX', {position = {0, 0, 1}})"
        "make('cloth', 'SHEET', {position = {0, -1.5, 2.3}, rotation = {90, 0, 0}, size = {3, 3},"
        "  segments = 9, pins = 'none'})");
    playground_step(p, 240);
    SkBounds flag = sk_world_bounds(p->world, playground_id(p, "FLAG"));
    ck_assert_float_eq_tol(flag.max.z, 5, 1e-4F);
    ck_assert_float_eq_tol(flag.min.z, 3, 0.06F);
    SkBounds sheet = sk_world_bounds(p->world, playground_id(p, "SHEET"));
    ck_assert_float_eq_tol(sheet.max.z, 2.07F, 0.07F);
    ck_assert_float_lt(sheet.min.z, 1.7F);
    sk_world_reset(p->world);
    ck_assert_float_eq_tol(sk_world_bounds(p->world, playground_id(p, "SHEET")).min.z, 2.3F, 1e-4F);
    playground_close(p);
}

static Playground *open_fox(const char *actor)
{
    return physics_open(test_format(
        "floor() make('actor', 'FOX', {%s}) make('mesh', 'M', {parent = FOX, file = '%s',"
        " clip = 1, collision = 'bones'})",
        actor, test_source_path("projects/lantern/models/fox.glb")));
}

static vec3s bone_at(Playground *p, uint32_t bone)
{
    return glms_vec3(sk_world_bone_matrix(p->world, playground_id(p, "M"), bone).col[3]);
}

TEST(a_ragdoll_comes_to_rest_with_its_limbs_joined)
{
    Playground *p = open_fox("position = {0, 0, 2}, rotation = {0, 50, 0}");
    const SkModel *model = sk_world_model(p->world, playground_id(p, "M"));
    uint32_t last = model->node_count - 1;
    while (!model->nodes[last].is_joint)
        last--;
    playground_edit(
        p, test_format("make('emitter', 'E', {parent = M, bone = '%s'})", model->nodes[last].name));
    float *lengths = SK_NEW(float, model->node_count);
    for (uint32_t i = 0; i < model->node_count; i++) {
        if (model->nodes[i].parent != SK_NO_INDEX)
            lengths[i] = glms_vec3_distance(bone_at(p, i), bone_at(p, model->nodes[i].parent));
    }
    ck_assert(sk_body_is_ragdoll(p->world, playground_id(p, "FOX")));
    playground_step(p, 300);
    ck_assert(sk_body_is_at_rest(p->world, playground_id(p, "FOX")));
    for (uint32_t i = 0; i < model->node_count; i++) {
        if (model->nodes[i].parent != SK_NO_INDEX)
            ck_assert_float_eq_tol(
                glms_vec3_distance(bone_at(p, i), bone_at(p, model->nodes[i].parent)), lengths[i],
                0.02F);
    }
    SkBounds bounds = sk_world_exact_bounds(p->world, playground_id(p, "M"));
    ck_assert_float_eq_tol(bounds.min.z, 0, 0.1F);
    vec3s bone = bone_at(p, last);
    ck_assert_near(playground_position(p, "E"), bone.x, bone.y, bone.z, 1e-4F);
    ck_assert_float_eq_tol(playground_position(p, "FOX").z, 0, 0.3F);
    free(lengths);
    playground_close(p);
}

TEST(bones_follow_the_clip_until_the_actor_goes_limp)
{
    Playground *p = open_fox("position = {0, 0, 3}");
    SkId fox = playground_id(p, "FOX");
    SkId mesh = playground_id(p, "M");
    sk_body_drive(p->world, fox, &(SkDrivenCapsule){XYZ(0, 0, 0.4F), 0.3F, 0.4F});
    playground_step(p, 20);
    SkBoneCapsules capsules = {0};
    sk_bone_capsules_of(p->world, mesh, &capsules);
    ck_assert_uint_ge(capsules.count, 8);
    const SkBoneCapsule *last = &SK_LAST(&capsules);
    vec3s middle = glms_mat4_mulv3(
        sk_transform_matrix(sk_bone_capsule_space(p->world, mesh, last->bone)), last->ends[1], 1);
    const SkBodyHits *hits = sk_bodies_overlap(p->world, &(SkProbe){.radius = 0.001F}, middle,
                                               &(SkBodyFilter){.kinds = SK_BODY_HITBOX});
    bool is_found = false;
    for (size_t i = 0; i < hits->count; i++)
        is_found = is_found || hits->items[i].bone == last->bone;
    ck_assert(is_found);
    ck_assert_float_eq(playground_position(p, "FOX").z, 3);

    ck_assert(sk_body_set_ragdoll(p->world, fox, true));
    playground_step(p, 30);
    ck_assert_float_eq_tol(sk_body_velocity(p->world, fox).z, -G / 2, 0.3F);
    sk_body_set_ragdoll(p->world, fox, false);
    float height = playground_position(p, "FOX").z;
    playground_step(p, 10);
    ck_assert_float_eq(playground_position(p, "FOX").z, height);

    size_t count = capsules.count;
    playground_edit(
        p, test_format("set('mesh', M, {bone_capsule = {'%s', 0, 0, 0, 0, 0, 0, 0, 0, 0}})"
                       "set('mesh', M, {bone_capsule = {'Wing', 0, 0, 0, 0, 0, 1, 1, 0, 0}})",
                       sk_world_model(p->world, mesh)->nodes[last->bone].name));
    sk_bone_capsules_of(p->world, mesh, &capsules);
    ck_assert_uint_eq(capsules.count, count - 1);
    ck_assert_contains(playground_warnings(p), "'M' has a capsule for 'Wing', which is no bone");
    SK_RELEASE(&capsules);
    playground_close(p);
}
