#include "tests/game/replay.h"

#define FIRST_PERSON "make('camera', 'EYE', {mode = 'first_person'})\n"
#define WATCHER "make('actor', 'WATCHER', {script = 'watcher.lua'})\n"

/* The script checks with `near` and `assert`, and must get to its `print('done')`. */
static Replay *watch(const char *scene, const char *input, const char *script, int steps)
{
    test_write("watcher.lua",
               test_format("local function near(wanted, ...) for i, value in ipairs(wanted) do "
                           " local got = select(i, ...) "
                           " assert(math.abs(got - value) < 0.02, i .. ' is ' .. got) end end "
                           "function onStart() %s print('done') end",
                           script));
    Replay *replay = replay_open(test_format("%s%s", scene, WATCHER), input);
    replay_step(replay, steps);
    const SkReport *messages = sk_world_messages(replay->world);
    ck_assert_uint_ge(messages->problems.count, 1);
    ck_assert_str_eq(messages->problems.items[0].message, "done");
    return replay;
}

TEST(the_aim_follows_the_mouse_and_a_script_can_turn_it)
{
    replay_close(watch(FLOOR HERO FIRST_PERSON, "0 look_left 1\n30 look_left 0\n",
                       "skWait(.6) near({90, 0}, skLook())"
                       "near({0, 0, 1.63, -1, 0, 0}, skAim(HERO))"
                       "skSetLook(180 + 720, 30) skWait(.1)"
                       "near({0, -.866, .5}, select(4, skAim(HERO)))"
                       "near({0, -.866, .5}, skForward(EYE))"
                       "skSetLook(10, 1000) near({10, 85}, skLook())",
                       60));
}

TEST(what_nobody_aims_aims_ahead_and_a_fixed_camera_is_not_turned)
{
    replay_close(watch(FLOOR "make('actor', 'IDLER', {AI_index = 'humanoid', rotation = {0,0,90}})"
                             "make('camera', 'EYE', {})\n",
                       "",
                       "skWait(.1) near({-1, 0, 0}, select(4, skAim(IDLER)))"
                       "skSetLook(90, 0) near({0, 0}, skLook()) skWait(.1)"
                       "near({0, 1, 0}, skForward(EYE))",
                       30));
}

TEST(a_ray_at_bones_names_the_bone_and_passes_beside_the_body)
{
    replay_close(watch(FLOOR
                       "make('actor', 'FOX', {kind = 'humanoid'})"
                       "make('mesh', 'FUR', {parent = FOX, file = FOX_MODEL, collision = 'bones'})"
                       "make('actor', 'BARE', {kind = 'humanoid', position = {0, 3, 0}})"
                       "make('shape', 'WALL', {position = {0, 9, 0}, scale = {9, 1, 9}})\n",
                       "",
                       "skWait(.1)"
                       "local hit, _, y, _, _, _, _, bone = skRayBones(0, -5, .97, 0, 20, .97)"
                       "assert(hit == FOX and bone == 'head' and y > -.3, bone)"
                       "assert(skRay(0, -5, 1.6, 0, 20, 1.6) == FOX)"
                       "hit, _, _, _, _, _, _, bone = skRayBones(0, -5, 1.6, 0, 20, 1.6)"
                       "assert(hit == BARE and bone == nil)"
                       "assert(skRayBones(0, -5, .97, 0, 20, .97, FOX) == BARE)"
                       "assert(skRayBones(0, 20, 1, 0, -5, 1) == WALL)"
                       "near({2, 8, 1, 0, -1, 0}, select(2, skRayBones(2, -5, 1, 2, 20, 1)))"
                       "assert(skRayBones(0, -5, 1, 0, -9, 1) == nil)",
                       20));
}

TEST(bursts_at_points_leave_from_each_along_its_way)
{
    Replay *replay = watch(
        "make('emitter', 'SPARKS', {emitting_rate = 0, emitting_velocity = 6, lifetime = 9})\n", "",
        "skBurstAt(SPARKS, 3, 10, 0, 0, 0, 5, 0) skBurstAt(SPARKS, 1, 2, 0, 0)", 31);
    SkId sparks = replay_id(replay, "SPARKS");
    ck_assert_uint_eq(sk_world_particle_count(replay->world, sparks), 4);
    vec3s centre = sk_world_particle_centre(replay->world, sparks);
    ck_assert_float_le(glms_vec3_distance(centre, (vec3s){{8, 2.25F, 0.75F}}), 0.1F);
    replay_close(replay);
}

TEST(a_script_learns_what_the_use_button_would_use)
{
    replay_close(
        watch(FLOOR HERO "make('actor', 'LEVER', {is_usable = true, position = {0,1,1}})\n", "",
              "assert(skUsable(HERO) == LEVER)"
              "skPlace(HERO, 0, -4, 0) assert(skUsable(HERO) == nil)",
              2));
}

TEST(after_a_death_on_terrain_the_camera_looks_on_from_above_the_ground)
{
    replay_close(watch("make('terrain', 'LAND', {})\n" HERO FIRST_PERSON, "",
                       "skWait(.3) skSetLook(0, -20) skDamage(HERO, 500) skWait(1)"
                       "local _, y, z = skPosition(EYE) assert(y < -3 and z > 1, y .. ' ' .. z)",
                       90));
}
