#include "tests/game/playground.h"

#define CLOSE 1e-4F

static vec3s particle_centre(Playground *playground, const char *key)
{
    return sk_world_particle_centre(playground->world, playground_id(playground, key));
}

TEST(riders_made_before_their_actor_are_never_a_step_late)
{
    test_write_rig("rig.gltf", (Rig){.slide = 60});
    Playground *playground = playground_open(
        "make('emitter', 'FIRE', {position = {0, 0, 1}})\n"
        "make('shape', 'SWORD', {bone = 'Hand', scale = {3, 3, 3}})\n"
        "make('actor', 'HERO', {is_static = true})\n"
        "set('emitter', FIRE, {parent = SWORD}) set('shape', SWORD, {parent = HERO})\n"
        "make('mesh', 'BODY', {parent = HERO, file = 'rig.gltf', clip = 'Slide'})");
    for (int step = 0; step < 50; step++) {
        ck_assert_near(playground_position(playground, "SWORD"), (float)step, 0, 0, CLOSE);
        ck_assert_near(playground_position(playground, "FIRE"), (float)step, -1, 0, CLOSE);
        playground_step(playground, 1);
    }
    playground_close(playground);
}

TEST(no_particle_is_born_at_the_origin)
{
    test_write_rig("rig.gltf", (Rig){.height = 2});
    Playground *playground = playground_open(
        "make('mesh', 'BODY', {file = 'rig.gltf'})\n"
        "make('emitter', 'FIRE', {parent = BODY, bone = 'Hand', emitting_velocity = 0,\n"
        "                         emitting_rate = 600})");
    ck_assert_near(playground_position(playground, "FIRE"), 0, 0, 2, CLOSE);
    playground_step(playground, 1);
    ck_assert_uint_eq(sk_world_particle_count(playground->world, playground_id(playground, "FIRE")),
                      10);
    ck_assert_near(particle_centre(playground, "FIRE"), 0, 0, 2, CLOSE);
    playground_close(playground);
}

static const float armature_scales[] = {100, 0.01F};

TEST_EACH(an_offset_is_in_metres_whatever_the_armature, 2)
{
    float scale = armature_scales[_i];
    test_write_rig("rig.gltf", (Rig){.armature_scale = scale, .height = 1 / scale});
    Playground *playground = playground_open(
        "make('mesh', 'BODY', {file = 'rig.gltf'})\n"
        "make('light', 'GLOW', {parent = BODY, bone = 'Hand', position = {0.1, 0, 0}})");
    ck_assert_near(playground_position(playground, "GLOW"), 0.1F, 0, 1, CLOSE);
    Playground *exported = playground_open(test_format("\n%s", playground_export(playground)));
    ck_assert_near(playground_position(exported, "GLOW"), 0.1F, 0, 1, CLOSE);

    playground_edit(playground, "set('light', GLOW, {inherit_scale = true})");
    ck_assert_near(playground_position(playground, "GLOW"), 0.1F * scale, 0, 1, CLOSE);
    playground_close(exported);
    playground_close(playground);
}

static const struct {
    const char *interpolation;
    float at_a_quarter;
} interpolations[] = {{"STEP", 0}, {"LINEAR", 0.25F}, {"CUBICSPLINE", 0.15625F}};

TEST_EACH(each_interpolation_keeps_its_meaning, SK_COUNT(interpolations))
{
    test_write_rig("rig.gltf",
                   (Rig){.slide = 1, .interpolation = interpolations[_i].interpolation});
    Playground *playground = playground_open("make('mesh', 'BODY', {file = 'rig.gltf', clip = 1})\n"
                                             "make('actor', 'A', {parent = BODY, bone = 'Hand'})");
    playground_step(playground, 15);
    ck_assert_near(playground_position(playground, "A"), interpolations[_i].at_a_quarter, 0, 0,
                   CLOSE);
    playground_close(playground);
}

static const struct {
    const char *settings;
    float after_90_steps;
} playbacks[] = {
    {"", 0.5F},
    {"clip_loop = false", 1},
    {"clip_speed = 0.5", 0.75F},
    {"clip_speed = -0.5", 0.25F},
    {"clip = ''", 0},
};

TEST_EACH(a_clip_loops_holds_and_takes_a_speed, SK_COUNT(playbacks))
{
    test_write_rig("rig.gltf", (Rig){.slide = 1});
    Playground *playground = playground_open(
        test_format("make('mesh', 'BODY', {file = 'rig.gltf', clip = 'Slide', %s})\n"
                    "make('actor', 'A', {parent = BODY, bone = 'Hand'})",
                    playbacks[_i].settings));
    playground_step(playground, 90);
    ck_assert_near(playground_position(playground, "A"), playbacks[_i].after_90_steps, 0, 0, CLOSE);
    playground_close(playground);
}

TEST(a_frame_between_steps_shows_the_pose_between_them)
{
    test_write_rig("rig.gltf", (Rig){.slide = 60});
    Playground *playground = playground_open("make('mesh', 'BODY', {file = 'rig.gltf', clip = 1})\n"
                                             "make('actor', 'A', {parent = BODY, bone = 'Hand'})");
    playground_step(playground, 4);
    sk_world_set_blend(playground->world, 0.25F);
    ck_assert_near(playground_position(playground, "A"), 3.25F, 0, 0, CLOSE);
    playground_step(playground, 1);
    ck_assert_near(playground_position(playground, "A"), 5, 0, 0, CLOSE);
    playground_close(playground);
}

static void reload_rig(Playground *playground, Rig rig)
{
    /* The padding changes the size, since a quick rewrite may keep the time stamp. */
    const char *text = test_read(test_write_rig("rig.gltf", rig), NULL);
    test_write("rig.gltf",
               test_format("%s%*s", text, (int)sk_assets_revision(playground->assets), ""));
    sk_assets_poll(playground->assets);
    ck_assert(sk_assets_finish(playground->assets));
}

TEST(a_link_is_by_name_and_outlives_its_bone)
{
    test_write_rig("rig.gltf", (Rig){.hand = "Hand.L", .height = 2});
    Playground *playground =
        playground_open("make('mesh', 'BODY', {file = 'rig.gltf'})\n"
                        "make('light', 'GLOW', {parent = BODY, bone = 'Hand.L'})");
    ck_assert_near(playground_position(playground, "GLOW"), 0, 0, 2, CLOSE);

    reload_rig(playground, (Rig){.hand = "Hand.L", .height = 3, .is_hand_first = true});
    ck_assert_near(playground_position(playground, "GLOW"), 0, 0, 3, CLOSE);
    ck_assert_str_eq(playground_warnings(playground), "");

    reload_rig(playground, (Rig){.hand = "Hand.R", .height = 3});
    const char *warnings = playground_warnings(playground);
    ck_assert_contains(warnings, "BODY");
    ck_assert_contains(warnings, "'Hand.L'");
    ck_assert_contains(warnings, "did you mean 'Hand.R'");
    ck_assert_contains(playground_export(playground), "\"bone\", \"Hand.L\"");
    playground_close(playground);
}

TEST(reparenting_onto_a_bone_keeps_the_world_pose)
{
    test_write_rig("rig.gltf", (Rig){.armature_scale = 0.01F, .height = 200});
    Playground *playground =
        playground_open("make('mesh', 'BODY', {file = 'rig.gltf', rotation = {0, 0, 90}})\n"
                        "make('light', 'GLOW', {position = {1, 2, 3}})\n"
                        "skReparent('light', BODY, 'Hand')");
    ck_assert_near(playground_position(playground, "GLOW"), 1, 2, 3, CLOSE);
    playground_edit(playground, "skBind('light', GLOW) skReparent('light', BODY, 'Foot')");
    ck_assert_near(playground_position(playground, "GLOW"), 1, 2, 3, CLOSE);
    playground_close(playground);
}

TEST(missing_and_damaged_files_are_warnings_with_placeholders)
{
    test_write_rig("rig.gltf", (Rig){0});
    test_write("broken.glb", "glTF, but not really");
    Playground *playground =
        playground_open("make('mesh', 'GONE', {file = 'gone.glb'})\n"
                        "make('mesh', 'BROKEN', {file = 'broken.glb'})\n"
                        "make('mesh', 'BODY', {file = 'rig.gltf', clip = 'Slid'})\n"
                        "make('emitter', 'FIRE', {texture = 'gone.png'})");
    const char *warnings = playground_warnings(playground);
    ck_assert_contains(warnings, "gone.glb");
    ck_assert_contains(warnings, "broken.glb");
    ck_assert_contains(warnings, "did you mean 'Slide'");
    ck_assert_contains(warnings, "gone.png");
    ck_assert(!sk_bounds_is_empty(
        sk_world_bounds(playground->world, playground_id(playground, "BROKEN"))));
    ck_assert_contains(playground_export(playground), "broken.glb");
    playground_close(playground);
}
