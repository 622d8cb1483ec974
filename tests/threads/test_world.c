/* Every loop that a world gives to the job pool, with enough work to be shared. */
#include "core/path.h"
#include "core/project.h"
#include "script/load.h"
#include "tests/game/playground.h"

static const char crowd[] =
    "for i = 1, 200 do\n"
    "  make('mesh', 'rig' .. i, {file = 'rig.gltf', clip = 'Slide', position = {i, 0, 0}})\n"
    "  make('emitter', 'sparks' .. i, {parent = _G['rig' .. i], bone = 'Hand', emitting_rate = "
    "200})\n"
    "end\n"
    "make('emitter', 'storm', {emitting_rate = 1000000, max_particles = 50000})\n"
    "for i = 1, 1200 do\n"
    "  make('actor', 'mover' .. i, {})\n"
    "  make('curve', 'rise' .. i, {key = {0, 0}, drives = {_G['mover' .. i], 'position', 3}})\n"
    "  skParameter('curve', 'key', 1, i)\n"
    "end\n";

TEST(a_crowd_steps_alike_on_one_thread_and_on_four)
{
    test_write_rig("rig.gltf", (Rig){.slide = 1});
    Playground *alone = playground_open_with_threads(crowd, 1);
    Playground *shared = playground_open_with_threads(crowd, 4);
    for (int step = 0; step < 30; step++) {
        playground_step(alone, 1);
        playground_step(shared, 1);
        sk_world_set_blend(shared->world, 0.5F);
        sk_world_draw_list(shared->world);
    }
    sk_world_set_blend(shared->world, 1);
    static const char *const keys[] = {"sparks1", "sparks200", "storm"};
    for (size_t i = 0; i < SK_COUNT(keys); i++) {
        SkId id = playground_id(alone, keys[i]);
        vec3s wanted = sk_world_particle_centre(alone->world, id);
        ck_assert_uint_gt(sk_world_particle_count(shared->world, id), 0);
        ck_assert_near(sk_world_particle_centre(shared->world, id), wanted.x, wanted.y, wanted.z,
                       0);
    }
    playground_close(shared);
    playground_close(alone);
}

static const char *const samples[] = {"lantern/scenes/awakening.lua", "lantern/scenes/valley.lua",
                                      "playground/scenes/ai.lua"};

TEST_EACH(a_sample_scene_runs_while_it_loads, SK_COUNT(samples))
{
    const char *path = test_source_path(test_format("projects/%s", samples[_i]));
    char *folder = sk_path_folder(path);
    SkAssets *assets = sk_assets_create(sk_project_open_mounts(folder, NULL, 0, NULL));
    SkJobs *jobs = sk_jobs_create(4);
    SkScriptHost host = {.mounts = sk_assets_mounts(assets), .seconds = 600};
    SkWorld *world =
        sk_world_adopt(sk_script_load(path, &host, NULL, NULL),
                       &(SkWorldDef){.assets = assets, .jobs = jobs, .loads_in_background = true});
    for (int step = 0; step < 20; step++) {
        (step == 10 ? sk_assets_finish : sk_assets_update)(assets);
        sk_world_step(world);
        sk_world_draw_list(world);
    }
    SkReport report = {0};
    sk_world_check(world, &report);
    ck_assert_uint_eq(sk_report_count(&report, SK_WARNING), 0);
    sk_report_release(&report);
    sk_world_destroy(world);
    sk_jobs_destroy(jobs);
    sk_assets_destroy(assets);
    free(folder);
}
