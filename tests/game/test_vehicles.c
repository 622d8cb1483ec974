/* The sample prefabs, driven by the player's keys. */
#include "core/project.h"
#include "game/physics/bodies.h"
#include "script/load.h"
#include "tests/game/replay.h"

typedef struct Drive {
    SkAssets *assets;
    SkWorld *world;
    SkInputFeed feed;
    SkId vehicle;
    float least_up; /* The lowest that the Z of its roof's normal has been. */
} Drive;

typedef struct Keys {
    int right, ahead, up; /* Each -1, 0 or 1. */
    bool uses, attacks, brakes;
    float look_left;
} Keys;

static const struct {
    const char *name;
    vec3s door; /* Where the player stands, facing +Y, to get in. */
    float corner_speed;
} vehicles[] = {
    {"Car", {{2.5F, -0.9F, 0}}, 15},
    {"Truck", {{11.9F, 5, 0}}, 12},
    {"Tank", {{17, -0.6F, 0}}, 12},
    {"Helicopter", {{28.7F, 3, 0}}, 14},
};

enum {
    CAR,
    TRUCK,
    TANK,
    HELICOPTER,
};

static SkId find(Drive *drive, const char *name, const char *target)
{
    const SkScene *scene = sk_world_scene(drive->world);
    SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID);
    while (!sk_id_is_none(id) && !(sk_equal(sk_scene_name(scene, id), name) &&
                                   sk_equal(sk_scene_target(scene, id)->name, target)))
        id = sk_scene_walk(scene, id, SK_NO_ID);
    ck_assert_msg(!sk_id_is_none(id), "there is no %s", name);
    return id;
}

static vec3s position_of(Drive *drive, SkId id)
{
    return sk_world_transform(drive->world, id).position;
}

static vec3s axis_of(Drive *drive, SkId id, vec3s axis)
{
    return glms_quat_rotatev(sk_world_transform(drive->world, id).rotation, axis);
}

static float yaw_of(Drive *drive, SkId id)
{
    return sk_yaw_of(axis_of(drive, id, GLMS_YUP));
}

static float speed_of(Drive *drive)
{
    return glms_vec3_dot(sk_body_velocity(drive->world, drive->vehicle),
                         axis_of(drive, drive->vehicle, GLMS_YUP));
}

/* Adds to the recording, and plays that. */
static void hold(Drive *drive, Keys keys, int steps)
{
    const struct {
        const char *action;
        float value;
    } actions[] = {
        {"right", keys.right > 0},   {"left", keys.right < 0},
        {"forward", keys.ahead > 0}, {"back", keys.ahead < 0},
        {"up", keys.up > 0},         {"down", keys.up < 0},
        {"use", keys.uses},          {"attack", keys.attacks},
        {"jump", keys.brakes},       {"look_left", keys.look_left},
    };
    SkRecording *recording = &drive->feed.recording;
    for (size_t i = 0; i < SK_COUNT(actions); i++)
        sk_recording_add(recording, recording->length, actions[i].action, actions[i].value);
    recording->length += (uint64_t)steps;
    for (int i = 0; i < steps; i++) {
        sk_world_step(drive->world);
        drive->least_up = fminf(drive->least_up, axis_of(drive, drive->vehicle, GLMS_ZUP).z);
    }
}

static Drive *get_in(int kind)
{
    Drive *drive = SK_NEW(Drive, 1);
    SkReport report = {0};
    drive->assets = sk_assets_create(
        sk_project_open_mounts(test_source_path("projects/playground"), NULL, 0, &report));
    SkScene *scene =
        sk_script_load(test_source_path("projects/playground/scenes/vehicles.lua"),
                       &(SkScriptHost){.mounts = sk_assets_mounts(drive->assets)}, &report, NULL);
    ck_assert_ptr_nonnull(scene);
    drive->world = sk_world_adopt(scene, &(SkWorldDef){.assets = drive->assets});
    sk_world_check(drive->world, &report);
    ck_assert_uint_eq(sk_report_count(&report, SK_WARNING), 0);
    sk_report_release(&report);

    drive->feed.recording = (SkRecording){.has_start = true, .start = vehicles[kind].door};
    sk_world_set_input(drive->world, &drive->feed);
    drive->vehicle = find(drive, vehicles[kind].name, "actor");
    drive->least_up = 1;
    vec3s parked = position_of(drive, drive->vehicle);
    hold(drive, (Keys){0}, 30);
    hold(drive, (Keys){.uses = true}, 2);
    ck_assert(
        sk_id_equal(sk_actor_vehicle(drive->world, sk_player_actor(drive->world)), drive->vehicle));
    ck_assert_near(position_of(drive, drive->vehicle), parked.x, parked.y, parked.z, 0.1F);
    return drive;
}

static void finish(Drive *drive)
{
    const SkReport *messages = sk_world_messages(drive->world);
    for (size_t i = 0; i < messages->problems.count; i++)
        ck_assert_msg(messages->problems.items[i].severity == SK_NOTE, "%s",
                      messages->problems.items[i].message);
    sk_world_destroy(drive->world);
    sk_assets_destroy(drive->assets);
    sk_recording_release(&drive->feed.recording);
    free(drive);
}

static int sign_beyond(float value, float slack)
{
    return (value > slack) - (value < -slack);
}

/* As a player would, with keys that are either down or up. */
static void head_for(Drive *drive, vec3s point, float speed)
{
    for (int tries = 0;; tries++) {
        vec3s at = position_of(drive, drive->vehicle), way = glms_vec3_sub(point, at);
        if (hypotf(way.x, way.y) < 5)
            return;
        ck_assert_msg(tries < 400, "stuck at (%g, %g, %g) on the way to (%g, %g)", at.x, at.y, at.z,
                      point.x, point.y);
        float turning = sk_body_angular_velocity(drive->world, drive->vehicle).z;
        float error = sk_yaw_between(yaw_of(drive, drive->vehicle), sk_yaw_of(way)) - turning / 4;
        hold(drive,
             (Keys){.right = -sign_beyond(error, 3),
                    .ahead = speed_of(drive) < speed,
                    .up = point.z > 0 ? sign_beyond(way.z, 1) : 0},
             3);
    }
}

static void assert_replays(Drive *drive, const char *course)
{
    const SkReport *messages = sk_world_messages(drive->world);
    ck_assert_uint_eq(messages->problems.count, 1);
    ck_assert_contains(messages->problems.items[0].message, course);
    vec3s end = position_of(drive, drive->vehicle);
    sk_world_reset(drive->world);
    sk_world_seek(drive->world, drive->feed.recording.length, NULL, NULL);
    ck_assert_near(position_of(drive, drive->vehicle), end.x, end.y, end.z, 0);
    ck_assert_str_eq(messages->problems.items[1].message, messages->problems.items[0].message);
}

TEST_EACH(each_ground_vehicle_laps_the_circuit, 3)
{
    static const vec3s lap[] = {{{1, 16, 0}},    {{1, 30, 0}},    {{1, 70, 0}},    {{-8, 91, 0}},
                                {{-30, 100, 0}}, {{-52, 91, 0}},  {{-61, 70, 0}},  {{-60, 45, 0}},
                                {{-60, -10, 0}}, {{-51, -31, 0}}, {{-30, -40, 0}}, {{-15, -38, 0}}};
    Drive *drive = get_in(_i);
    if (_i == TRUCK)
        head_for(drive, (vec3s){{7, 13, 0}}, 5);
    for (size_t i = 0; i < SK_COUNT(lap); i++)
        head_for(drive, lap[i], i == 0 ? 6 : vehicles[_i].corner_speed);
    ck_assert_float_gt(drive->least_up, 0.85F);
    assert_replays(drive, "lap: ");
    finish(drive);
}

TEST(the_helicopter_flies_its_gates_and_lands)
{
    static const vec3s flight[] = {{{27, 40, 13}},   {{27, 70, 13}},   {{22, 112, 19}},
                                   {{0, 125, 19}},   {{-15, 133, 19}}, {{-55, 127, 15}},
                                   {{-75, 110, 15}}, {{-90, 97, 15}}};
    Drive *drive = get_in(HELICOPTER);
    hold(drive, (Keys){.up = 1}, 30);
    ck_assert_float_lt(position_of(drive, drive->vehicle).z, 0.05F); /* The rotor is still slow. */
    hold(drive, (Keys){.up = 1}, 180);
    hold(drive, (Keys){0}, 120);
    vec3s hover = position_of(drive, drive->vehicle);
    hold(drive, (Keys){0}, 60);
    ck_assert_float_gt(hover.z, 8);
    ck_assert_near(position_of(drive, drive->vehicle), hover.x, hover.y, hover.z, 0.1F);
    hold(drive, (Keys){.ahead = 1}, 60);
    ck_assert_float_lt(axis_of(drive, drive->vehicle, GLMS_YUP).z, -0.3F); /* Its nose is down. */
    for (size_t i = 0; i < SK_COUNT(flight); i++)
        head_for(drive, flight[i], vehicles[HELICOPTER].corner_speed);
    hold(drive, (Keys){0}, 300);
    hold(drive, (Keys){.up = -1}, 420);
    ck_assert_float_lt(position_of(drive, drive->vehicle).z, 0.05F);
    ck_assert_float_gt(drive->least_up, 0.8F);
    hold(drive, (Keys){.uses = true}, 2);
    ck_assert(sk_id_is_none(sk_actor_driver(drive->world, drive->vehicle)));
    assert_replays(drive, "flight: ");
    finish(drive);
}

TEST(a_car_steers_only_as_it_rolls_and_brakes_before_it_reverses)
{
    Drive *drive = get_in(CAR);
    hold(drive, (Keys){.right = 1}, 30);
    ck_assert_float_eq_tol(yaw_of(drive, drive->vehicle), 0, 0.5F);
    ck_assert_float_eq_tol(sk_yaw_of(axis_of(drive, find(drive, "Front left", "wheel"), GLMS_XUP)),
                           -90 - 34, 1);
    hold(drive, (Keys){0}, 30);
    hold(drive, (Keys){.ahead = 1}, 180);
    /* With this fading of power, v = top * tanh(acceleration * t / top). */
    ck_assert_float_eq_tol(speed_of(drive), 36 * tanhf(7.5F * 3 / 36), 1);
    hold(drive, (Keys){.ahead = -1}, 60);
    ck_assert_float_eq_tol(speed_of(drive), 10, 1.5F);
    hold(drive, (Keys){.ahead = -1}, 240);
    ck_assert_float_eq_tol(speed_of(drive), -8, 0.5F);
    finish(drive);
}

TEST_EACH(a_car_stays_on_its_wheels_in_a_swerve_at_speed, 2)
{
    Drive *drive = get_in(CAR);
    hold(drive, (Keys){.ahead = 1}, 300);
    hold(drive, (Keys){.right = -1, .ahead = 1, .brakes = _i}, 45);
    ck_assert_float_gt(yaw_of(drive, drive->vehicle), 8);
    vec3s velocity = sk_body_velocity(drive->world, drive->vehicle);
    float slide = sk_yaw_between(sk_yaw_of(velocity), yaw_of(drive, drive->vehicle));
    ck_assert_msg(_i ? slide > 10 : slide < 6, "it slides by %g degrees", slide);
    ck_assert_float_gt(drive->least_up, 0.95F);
    finish(drive);
}

TEST(a_trailer_stays_hitched_and_cuts_the_corner)
{
    Drive *drive = get_in(TRUCK);
    SkId trailer = find(drive, "Trailer", "actor");
    hold(drive, (Keys){.ahead = 1}, 150);
    hold(drive, (Keys){.right = -1}, 60);
    float bend = sk_yaw_between(yaw_of(drive, trailer), yaw_of(drive, drive->vehicle));
    ck_assert_msg(bend > 8 && bend < 60, "it bends by %g degrees", bend);
    vec3s plate = glms_mat4_mulv3(sk_world_matrix(drive->world, drive->vehicle),
                                  (vec3s){{0, -1.6F, 1.2F}}, 1);
    ck_assert_near(position_of(drive, find(drive, "Hitch", "vehicle")), plate.x, plate.y, plate.z,
                   0.05F);
    finish(drive);
}

TEST(a_tank_fires_pivots_and_keeps_its_gun_on_the_aim)
{
    Drive *drive = get_in(TANK);
    SkId crate = find(drive, "Crate", "actor"), link = find(drive, "Left link 3", "mesh");
    vec3s stacked = position_of(drive, crate);
    hold(drive, (Keys){.attacks = true}, 90);
    ck_assert_float_gt(glms_vec3_distance(position_of(drive, crate), stacked), 1);

    vec3s start = position_of(drive, drive->vehicle);
    float link_start = sk_scene_node(sk_world_scene(drive->world), link)->position.y;
    hold(drive, (Keys){.right = 1}, 90);
    hold(drive, (Keys){0}, 30);
    ck_assert_float_eq_tol(yaw_of(drive, drive->vehicle), -1.5F * 55, 15);
    ck_assert_near(position_of(drive, drive->vehicle), start.x, start.y, start.z, 0.4F);
    /* The left track has run forwards along the arc of its radius. */
    ck_assert_float_eq_tol(sk_scene_node(sk_world_scene(drive->world), link)->position.y -
                               link_start,
                           -glm_rad(yaw_of(drive, drive->vehicle)) * 1.3F, 0.3F);
    hold(drive, (Keys){.look_left = 0.5F}, 20);
    hold(drive, (Keys){0}, 60);
    ck_assert_float_eq_tol(yaw_of(drive, find(drive, "Gun", "turret")),
                           sk_actor_decision(drive->world, drive->vehicle).yaw, 1);
    finish(drive);
}

TEST(a_vehicle_that_cannot_move_says_why)
{
    Playground *playground = playground_open(
        "make('vehicle', 'LOOSE', {}) make('actor', 'A', {}) make('vehicle', 'V', {parent = A})\n"
        "make('actor', 'B', {AI_index = 'vehicle'}) make('vehicle', 'W', {parent = B})");
    const char *warnings = playground_warnings(playground);
    ck_assert_contains(warnings, "'LOOSE' will not move: it is under no actor");
    ck_assert_contains(warnings, "'V' will not move: its actor's role");
    ck_assert_contains(
        warnings, "scene.lua:1: warning: the vehicle 'W' will not move: its actor has no wheels");
    playground_step(playground, 2);
    playground_close(playground);
}
