#include "tests/game/playground.h"

#include "game/start_poses.h"
#include "script/export.h"
#include "script/load.h"
#include "tests/support/texts.h"

/* On one line, so that a script's own lines keep their numbers. */
static const char helpers[] =
    "function set(target, object, values) skBind(target, object) "
    " for name, value in pairs(values) do "
    "  if type(value) ~= 'table' then value = {value} end "
    "  skParameter(target, name, table.unpack(value)) end end "
    "function make(target, key, values) _G[key] = skGen(target) set(target, _G[key], values) end ";

Playground *playground_open_with_threads(const char *script, int threads)
{
    Playground *playground = SK_NEW(Playground, 1);
    playground->assets = sk_assets_create(NULL);
    playground->jobs = sk_jobs_create(threads);
    playground->start_poses = sk_start_poses_create(playground->assets);
    SkScriptHost host = {.mounts = sk_assets_mounts(playground->assets),
                         .poses = playground->start_poses,
                         .seconds = 600};
    SkReport report = {0};
    const char *path = test_write("scene.lua", test_format("%s%s", helpers, script));
    playground->scene = sk_script_load(path, &host, &report, NULL);
    const char *problems = test_describe(&report);
    ck_assert_msg(playground->scene, "%s", problems);

    playground->world = sk_world_create(
        playground->scene, &(SkWorldDef){.assets = playground->assets, .jobs = playground->jobs});
    sk_scene_listen(playground->scene, sk_world_mirror, playground->world);
    host.poses = sk_world_poses(playground->world);
    playground->history = sk_history_create(playground->scene);
    playground->console = sk_console_create(playground->history, &host);
    return playground;
}

Playground *playground_open(const char *script)
{
    return playground_open_with_threads(script, 1);
}

void playground_close(Playground *playground)
{
    sk_console_destroy(playground->console);
    sk_history_destroy(playground->history);
    sk_scene_destroy(playground->scene);
    sk_world_destroy(playground->world);
    sk_start_poses_destroy(playground->start_poses);
    sk_jobs_destroy(playground->jobs);
    sk_assets_destroy(playground->assets);
    free(playground);
}

void playground_edit(Playground *playground, const char *entry)
{
    SkReport report = {0};
    bool ok =
        sk_console_run(playground->console, test_format("%s%s", helpers, entry), "entry", &report);
    const char *problems = test_describe(&report);
    ck_assert_msg(ok, "%s", problems);
}

void playground_step(Playground *playground, int steps)
{
    for (int i = 0; i < steps; i++)
        sk_world_step(playground->world);
}

SkId playground_id(Playground *playground, const char *key)
{
    SkId id = sk_scene_find_key(sk_world_scene(playground->world), key);
    ck_assert_msg(!sk_id_is_none(id), "there is no %s", key);
    return id;
}

vec3s playground_position(Playground *playground, const char *key)
{
    return sk_world_transform(playground->world, playground_id(playground, key)).position;
}

const char *playground_warnings(Playground *playground)
{
    SkReport report = {0};
    sk_world_check(playground->world, &report);
    return test_describe(&report);
}

const char *playground_export(Playground *playground)
{
    SkText script = {0};
    sk_script_export(playground->scene, &script);
    return test_keep(&script);
}

const char *playground_told(SkWorld *world)
{
    SkReport *messages = sk_world_messages(world);
    const char *lines = "";
    for (size_t i = 0; i < messages->problems.count; i++) {
        SkText line = {0};
        const SkProblem *problem = &messages->problems.items[i];
        if (problem->severity == SK_NOTE)
            sk_text_add(&line, problem->message);
        else
            sk_problem_format(problem, &line);
        lines = test_format("%s%s\n", lines, sk_text_string(&line));
        sk_text_release(&line);
    }
    sk_report_release(messages);
    return lines;
}
