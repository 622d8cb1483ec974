#include "core/file.h"
#include "core/project.h"
#include "game/behaviour/behaviour.h"
#include "game/behaviour/store.h"
#include "script/export.h"
#include "script/load.h"
#include "tests/game/replay.h"

#define SCRIPTED(key, more) "make('actor', '" key "', {script = '" key ".lua', " more "})\n"
#define BALL(parent)                                     \
    "make('shape', '" parent "_BALL', {parent = " parent \
    ", type = 'sphere', scale = {.5, .5, .5}})\n"

static const char *run(Playground *playground, int steps)
{
    playground_step(playground, steps);
    return playground_told(playground->world);
}

static const char *running_scene(SkWorld *world)
{
    SkText text = {0};
    sk_script_export(sk_world_scene(world), &text);
    const char *kept = test_format("%s", sk_text_string(&text));
    sk_text_release(&text);
    return kept;
}

static void rewrite(Playground *playground, const char *name, const char *text)
{
    test_write(name, text);
    sk_assets_poll(playground->assets);
    sk_assets_finish(playground->assets);
}

TEST(timers_waits_and_messages_fall_on_their_steps)
{
    test_write("A.lua", "local function say(what) print(what, math.floor(skTime() * 60 + .5)) end\n"
                        "function onStart() say('start') skAfter(.1, function() say('after') end)\n"
                        " local n, timer = 0\n"
                        " timer = skEvery(.25, function() say('every') n = n + 1\n"
                        "  if n == 2 then skCancel(timer) end end)\n"
                        " skWait(.2) say('waited') skSend(B, 'hello', {7}, nil, self) end\n"
                        "function onStep() say('step') skWait(.75) end");
    test_write("B.lua",
               "function onMessage(name, t, none, from) print(name, t[1], none, from, n) end");
    Playground *playground = playground_open(SCRIPTED("A", "") SCRIPTED("B", ""));
    ck_assert_str_eq(run(playground, 60),
                     "start\t0\nstep\t0\nafter\t6\nwaited\t12\nhello\t7\tnil\tA\tnil\n"
                     "every\t15\nevery\t30\nstep\t45\n");
    playground_close(playground);
}

TEST(entries_keep_their_globals_wait_and_outlive_their_errors)
{
    test_write("A.lua", "function onMessage(name) print('got', name) end");
    Playground *playground = playground_open(SCRIPTED("A", "position = {1, 2, 3}"));
    SkWorld *world = playground->world;
    sk_behaviour_run_entry(world, "n = 6");
    sk_behaviour_run_entry(world, "n * 7, skPosition(A)");
    ck_assert_str_eq(playground_told(world), "42\t1.0\t2.0\t3.0\n");
    sk_behaviour_run_entry(world, "n +");
    ck_assert_contains(playground_told(world), "error: console:1: ");
    sk_behaviour_run_entry(world, "while true do end");
    ck_assert_contains(playground_told(world), "past its budget");
    sk_behaviour_run_entry(world, "skVariable('v', 3), skNear(0, 0, 0, 9)[1], self");
    ck_assert_str_eq(playground_told(world), "3.0\tA\tnil\n");
    sk_behaviour_run_entry(world, "skWait(.1) skSend(A, 'late') skMove(A, n, 0, 0)");
    ck_assert_str_eq(run(playground, 10), "got\tlate\n");
    sk_behaviour_run_entry(world, "skDelete(A) print(skExists(A))");
    ck_assert_str_eq(run(playground, 1), "false\n");
    sk_world_reset(world);
    sk_behaviour_run_entry(world, "n, A");
    ck_assert_str_eq(playground_told(world), "nil\tA\n");
    playground_close(playground);
}

static const struct {
    const char *script, *error;
} failures[] = {
    {"function onStep()\n local t\n t.x = 1 end", "A.lua:3: error: attempt to index a nil value"},
    {"\nfunction onStep( end", "A.lua:2: error: "},
    {"function onStep()\n while true do end end", "A.lua:2: error: the script ran past its budget"},
    {"function onStart()\n while true do pcall(function() while true do end end) end end",
     "A.lua:2: error: the script ran past its budget"},
    {"\nlocal s = ('a'):rep(200):find(('a*'):rep(30) .. 'b')",
     "A.lua:2: error: the script ran past"},
    {"\nlocal s = ('x'):rep(1 << 30)", "A.lua:2: error: the script passed the limit of 512 MiB"},
    {"\nfunction f() skAfter(0, f) skAfter(0, f) end f()", "A.lua:2: error: "},
    {"\nskPush(self, 1, 'up', 0)",
     "A.lua:2: error: skPush: argument 3 (y) must be a number, not string"},
    {"\nskPush(self, 0 / 0, 0, 0)", "A.lua:2: error: skPush: argument 2 (x) must be a number"},
    {"\nskBurst(self, 1)", "must be an emitter, not the actor 'A'"},
    {"\nskParameter(LAMP, 'visible', true)",
     "A.lua:2: error: argument 1 must be a handle, not nil"},
    {"\nskInput('jmup')", "did you mean 'jump'?"},
    {"\nskSpawn('gone.lua', 0, 0, 0)", "A.lua:2: error: skSpawn: cannot find 'gone.lua'"},
    {"\nrequire('../outside')", "A.lua:2: error: '../outside' is no module's name"},
    {"\nrequire('/etc/x')", "A.lua:2: error: '/etc/x' is no module's name"},
    {"\nrequire('lib.faulty').run()", "faulty.lua:3: error: broken"},
    {"\nrequire('lib.circle')", "circle.lua:1: error: 'lib/circle.lua' requires itself"},
    {"\nerror({})", "A.lua:2: error: the script raised a table value"},
    {"\nio.write('x')", "A.lua:2: error: attempt to index a nil value (global 'io')"},
};

TEST_EACH(a_failure_stops_one_script_at_its_line, SK_COUNT(failures))
{
    test_write("A.lua", failures[_i].script);
    test_write("lib/faulty.lua", "return {run = function()\n\n error('broken') end}");
    test_write("lib/circle.lua", "require('lib.circle')");
    test_write("B.lua", "function onStep() skMove(self, skTime() * 60, 0, 0) end");
    Playground *playground = playground_open(SCRIPTED("A", "") SCRIPTED("B", ""));
    const char *messages = run(playground, 21);
    ck_assert_contains(messages, failures[_i].error);
    ck_assert_str_eq(strchr(messages, '\n'), "\n");
    ck_assert_near(playground_position(playground, "B"), 20, 0, 0, 1e-3F);
    playground_close(playground);
}

TEST(the_budget_stops_a_script_at_the_same_instruction_in_every_run)
{
    test_write(
        "A.lua",
        "function onStep() if skTime() > 0 then while true do _G.n = (n or 0) + 1 end end end");
    test_write("B.lua", "function onStep() if n then print(n) end end");
    Playground *playground = playground_open(SCRIPTED("A", "") SCRIPTED("B", ""));
    const char *first = run(playground, 2);
    ck_assert_contains(first, "has stopped)\n");
    sk_world_reset(playground->world);
    ck_assert_str_eq(run(playground, 2), first);
    playground_close(playground);
}

static Playground *open_busy_scene(void)
{
    test_write("crate.lua",
               "PAINT = skGen('material') CRATE = skGen('actor') BOX = skGen('shape')\n"
               "skBind('shape', BOX) skParameter('shape', 'parent', CRATE)\n"
               "skParameter('shape', 'material', PAINT) skParameter('shape', 'scale', .3, .3, .3)");
    test_write("A.lua",
               "function onStart() skDelete(DOOMED) skParameter(KEPT, 'name', 'Renamed')\n"
               " skDelete(skPart(PLACED, 'BOX')) skParameter(skPart(PLACED, 'CRATE'), 'mass', 3)\n"
               " skReparent(KEPT, self) end\n"
               "skEvery(.1, function()\n"
               " local crate = skSpawn('crate.lua', math.random(), math.random(), 2, 30)\n"
               " skSetVelocity(crate, 0, math.random(3), 0) skWait(.7) skDelete(crate) end)");
    return playground_open(
        FLOOR SCRIPTED("A", "") "make('actor', 'DOOMED', {position = {5, 0, 3}})\n" BALL(
            "DOOMED") "make('light', 'KEPT', {})\n"
                      "make('instance', 'PLACED', {prefab = 'crate.lua', position = {9, 0, 2}})");
}

TEST(a_reset_undoes_what_scripts_did_and_the_run_repeats)
{
    Playground *playground = open_busy_scene();
    const char *start = running_scene(playground->world);
    size_t objects = sk_scene_object_count(playground->scene);
    ck_assert_str_eq(run(playground, 60), "");
    const char *midway = running_scene(playground->world);
    /* Seven crates of two nodes and their one material have come, and three nodes have gone. */
    ck_assert_uint_eq(sk_scene_object_count(sk_world_scene(playground->world)), objects + 15 - 3);
    playground_step(playground, 40);
    sk_world_seek(playground->world, 60, NULL, NULL);
    ck_assert_str_eq(running_scene(playground->world), midway);
    sk_world_reset(playground->world);
    ck_assert_str_eq(running_scene(playground->world), start);
    ck_assert_str_eq(playground_export(playground), start);
    playground_close(playground);
}

TEST(the_author_can_edit_what_a_script_has_changed)
{
    Playground *playground = open_busy_scene();
    playground_step(playground, 20);
    playground_edit(playground,
                    "make('light', 'NEW', {position = {1, 2, 3}})\n"
                    "make('light', 'ORPHAN', {parent = DOOMED})\n"
                    "set('actor', DOOMED, {mass = 5}) skBind('actor', A) skDelete('actor')");
    ck_assert_near(playground_position(playground, "NEW"), 1, 2, 3, 0);
    playground_step(playground, 20);
    playground_edit(playground, "skUndo() skRedo()");
    sk_world_reset(playground->world);
    ck_assert_str_eq(running_scene(playground->world), playground_export(playground));
    playground_close(playground);
}

TEST(bodies_triggers_rays_and_neighbours_reach_scripts)
{
    test_write("A.lua", "function onStart() print('ray', skRay(0, 0, 3, 0, 0, -5))\n"
                        " print('near', table.unpack(skNear(0, 0, 3, 2))) end\n"
                        "function onCollide(other, impulse, x, y, z)\n"
                        " print('hit', other, impulse > 0, math.abs(z) < .2) skDelete(self) end");
    test_write("T.lua", "function onEnter(other) print('enter', other) end\n"
                        "function onLeave(other) print('leave', other) end");
    Playground *playground =
        playground_open(FLOOR SCRIPTED("A", "position = {0, 0, 4}") BALL("A") SCRIPTED(
            "T",
            "position = {0, 0, 2}, is_static = true") "make('shape', 'ZONE', {parent = T, "
                                                      "is_trigger = true, scale = {1, 1, .2}})");
    const char *messages = run(playground, 90);
    ck_assert_contains(messages, "ray\tFLOOR\t0.0\t0.0\t");
    ck_assert_contains(messages, "near\tT\nenter\tA\nleave\tA\nhit\tFLOOR\ttrue\ttrue\n");
    playground_close(playground);
}

TEST(input_use_and_health_reach_scripts)
{
    test_write(
        "A.lua",
        "function onUse(user) skDamage(user, 30) skHeal(user, 5) print(user, skHealth(user))\n"
        " skWait(.2) skDamage(user, 1000) end\n"
        "function onStep() if skInputPressed('use') then print(skInput('use')) end end");
    test_write("HERO.lua",
               "function onDie(attacker) print('killed by', attacker, skIsDead(self)) end");
    Replay *replay =
        replay_open(FLOOR SCRIPTED("HERO", "AI_index = 'player'")
                        SCRIPTED("A", "position = {0, 1.3, 1}, is_static = true") BALL("A"),
                    "5 use 1\n6 use 0\nend 60\n");
    ck_assert_str_eq(run(replay->playground, 30), "1.0\nHERO\t75.0\nkilled by\tA\ttrue\n");
    replay_close(replay);
}

TEST(a_script_sends_an_actor_and_changes_its_behaviour)
{
    test_write("A.lua", "function onStart() skGoTo(self, 4, 0, 0) end\n"
                        "function onArrive() skSetBehaviour(self, 'follow', HERO) skWait(.1) "
                        "print(skBehaviour(self)) end");
    Replay *replay = replay_open(
        FLOOR HERO SCRIPTED("A", "AI_index = 'humanoid', position = {4, 3, 0}"), "end 1\n");
    ck_assert_str_eq(run(replay->playground, 180), "follow\n");
    replay_close(replay);
}

TEST(variables_come_from_the_actor_the_instance_or_the_default)
{
    test_write("A.lua",
               "print(skVariable('speed', 2, {max = 10}), skVariable('mate'),\n"
               " skVariable('way', {1, 2, 3})[3], skVariable('count', 1, {whole = true}))");
    test_write(
        "door.lua",
        "DOOR = skGen('actor') skBind('actor', DOOR) skParameter('actor', 'script', 'A.lua')\n"
        "skParameter('actor', 'variable', 'speed', 4) skParameter('actor', 'variable', 'count', "
        "5)");
    Playground *playground = playground_open(SCRIPTED(
        "A", "variable = {'speed', 11}") "make('actor', 'B', {script = 'A.lua', variable = "
                                         "{'mate', A}})\n"
                                         "skParameter('actor', 'variable', 'way', 0, 0, .5)\n"
                                         "make('instance', 'C', {prefab = 'door.lua', variable = "
                                         "{'DOOR.speed', 6}})");
    const char *messages = run(playground, 1);
    ck_assert_contains(messages, "A.lua:1: warning: on 'A', ");
    ck_assert_contains(messages, "2.0\tnil\t3.0\t1\n2.0\tA\t0.5\t1\n6.0\tnil\t3.0\t5\n");
    playground_edit(playground, "set('actor', A, {variable = {'speed', 3}})");
    ck_assert_str_eq(run(playground, 1), "3.0\tnil\t3.0\t1\n");
    playground_close(playground);
}

TEST(a_saved_file_reloads_and_keeps_its_globals)
{
    test_write("words.lua", "return 'one'");
    test_write("A.lua", "function onStart() count = 5 end skEvery(0, function() print('old') end)");
    Playground *playground = playground_open(SCRIPTED("A", ""));
    ck_assert_str_eq(run(playground, 2), "old\n");
    rewrite(playground, "A.lua", "function (");
    ck_assert_contains(run(playground, 1), "near '('\nold\n");
    rewrite(playground, "A.lua", "function onReload() print(count, require('words')) end");
    ck_assert_str_eq(run(playground, 2), "5\tone\n");
    rewrite(playground, "words.lua", "return 'three'");
    ck_assert_str_eq(run(playground, 2), "5\tthree\n");
    rewrite(playground, "A.lua", "error('no')");
    ck_assert_contains(run(playground, 1), "has stopped");
    rewrite(playground, "A.lua", "function onStart() print('again', count) end");
    ck_assert_str_eq(run(playground, 2), "again\tnil\n");
    playground_close(playground);
}

TEST(wires_switch_play_and_change_scene_with_no_script)
{
    test_write("next.lua", "RUNNER = skGen('actor') skBind('actor', RUNNER) skParameter('actor', "
                           "'AI_index', 'player')");
    Replay *replay = replay_open(
        FLOOR HERO
        "make('light', 'LAMP', {visible = false}) make('actor', 'DOOR', {position = {9, 0, 0}})\n"
        "make('clip', 'OPEN', {actor = DOOR, ['end'] = 'hold'})\n"
        "make('curve', 'RISE', {clip = OPEN, drives = {DOOR, 'position', 3}, key = {0, 0, "
        "'linear'}})\n"
        "skParameter('curve', 'key', .1, 2, 'linear')\n"
        "make('shape', 'MAT', {position = {0, 1.5, 1}, scale = {1, .2, 1}, is_trigger = true})\n"
        "make('wire', 'LIGHT', {parent = MAT, target = LAMP})\n"
        "make('wire', 'LIFT', {parent = MAT, action = 'play_clip', target = DOOR, clip = 'OPEN'})\n"
        "make('wire', 'EXIT', {parent = MAT, event = 'leave', action = 'change_scene', scene = "
        "'next.lua', delay = 1})",
        "0 forward 1\nend 400\n");
    SkWorld *world = replay->world;
    ck_assert_str_eq(playground_warnings(replay->playground), "");
    const char *start = running_scene(world);
    ck_assert_str_eq(run(replay->playground, 60), "");
    ck_assert(sk_world_is_shown(world, replay_id(replay, "LAMP")));
    ck_assert_near(playground_position(replay->playground, "DOOR"), 9, 0, 2, 1e-4F);
    ck_assert_str_eq(run(replay->playground, 120), "");
    ck_assert(sk_id_is_none(sk_scene_find_key(sk_world_scene(world), "HERO")));
    ck_assert(sk_id_equal(sk_player_actor(world), replay_id(replay, "RUNNER")));
    sk_world_reset(world);
    ck_assert_str_eq(running_scene(world), start);
    replay_close(replay);
}

TEST(shared_globals_and_the_store_outlast_a_change_of_scene)
{
    test_write("A.lua", "_G.keys = 2 skSave('name', 'Zoë') skChangeScene('next.lua')");
    test_write("B.lua", "print(keys, skLoad('name'), skLoad('none', 1.5), A)");
    test_write("next.lua",
               "B = skGen('actor') skBind('actor', B) skParameter('actor', 'script', 'B.lua')");
    Playground *playground = playground_open(SCRIPTED("A", ""));
    ck_assert_str_eq(run(playground, 3), "2\tZoë\t1.5\tnil\n");
    playground_close(playground);
}

static const char *play_once(Playground *playground, const char *settings_folder)
{
    SkWorldDef def = {.assets = playground->assets, .settings_folder = settings_folder};
    SkWorld *world = sk_world_create(playground->scene, &def);
    sk_world_step(world);
    const char *messages = playground_told(world);
    sk_world_destroy(world);
    return messages;
}

TEST(the_store_lasts_from_game_to_game_and_spares_a_newer_file)
{
    test_write("A.lua",
               "skSave('runs', skLoad('runs', 0) + 1) print(skLoad('runs'), skLoad('volume'))");
    Playground *playground = playground_open(SCRIPTED("A", ""));
    const char *home = test_path("home");
    ck_assert_str_eq(play_once(playground, home), "1\tnil\n");
    ck_assert_str_eq(play_once(playground, home), "2\tnil\n");
    ck_assert_str_eq(play_once(playground, NULL), "1\tnil\n");

    char *path = sk_store_path(home, "scene");
    ck_assert(sk_file_copy(test_source_path("tests/samples/store-1.json"), path, NULL));
    ck_assert_str_eq(play_once(playground, home), "42\t0.1\n");
    const char *newer = "{\"version\": 99}";
    ck_assert(sk_file_save(path, newer, strlen(newer), NULL));
    ck_assert_contains(play_once(playground, home), "the game is not saved");
    ck_assert_str_eq(test_read(path, NULL), newer);
    free(path);
    playground_close(playground);
}

static const struct {
    vec3s start;
    const char *input;
    int steps;
    const char *gone; /* The key of what the player should have got to by then. */
} walks[] = {
    {{{0, 6, 0}}, "0 forward 1\n0 run 1\nend 300\n", 300, "door"},
    {{{8, 7, 0}}, "0 forward 1\nend 300\n", 300, "gem_4/gem"},
    {{{-9, 9.4F, 0.2F}}, "200 forward 1\nend 420\n", 420, "gem_3/gem"},
};

TEST_EACH(the_sample_door_spring_and_lift_take_the_player_on, SK_COUNT(walks))
{
    const char *root = test_source_path("projects/playground");
    SkAssets *assets = sk_assets_create(sk_project_open_mounts(root, NULL, 0, NULL));
    SkScene *scene =
        sk_script_load(test_format("%s/scenes/scripts.lua", root),
                       &(SkScriptHost){.mounts = sk_assets_mounts(assets)}, NULL, NULL);
    SkWorld *world = sk_world_adopt(scene, &(SkWorldDef){.assets = assets});
    SkInputFeed feed = {0};
    ck_assert(sk_recording_parse(&feed.recording, test_format("skene-input 1\n%s", walks[_i].input),
                                 "walk", NULL));
    feed.recording.has_start = true;
    feed.recording.start = walks[_i].start;
    sk_world_set_input(world, &feed);
    ck_assert(!sk_id_is_none(sk_scene_find_key(scene, walks[_i].gone)));
    sk_world_seek(world, (uint64_t)walks[_i].steps, NULL, NULL);
    vec3s at = sk_actor_figure(world, sk_player_actor(world)).feet;
    ck_assert_msg(sk_id_is_none(sk_scene_find_key(scene, walks[_i].gone)),
                  "the player is at (%g, %g, %g)", at.x, at.y, at.z);
    ck_assert_msg(sk_report_count(sk_world_messages(world), SK_WARNING) == 0, "%s",
                  playground_told(world));
    sk_world_destroy(world);
    sk_assets_destroy(assets);
    sk_recording_release(&feed.recording);
}

TEST(check_finds_a_script_that_does_not_compile)
{
    test_write("A.lua", "local a\nlocal b = = 2");
    Playground *playground = playground_open(SCRIPTED("A", "") SCRIPTED("GONE", ""));
    ck_assert_contains(playground_warnings(playground), "A.lua:2: warning: unexpected symbol");
    ck_assert_contains(playground_warnings(playground), "GONE.lua");
    playground_close(playground);
}

TEST(the_definitions_file_and_the_manual_are_current)
{
    SkText text = {0};
    sk_behaviour_write_definitions(&text);
    const char *shipped = test_read(test_source_path("docs/skene.lua"), NULL);
    ck_assert_msg(sk_equal(shipped, text.data),
                  "run: build/sanitize/bin/skene definitions > docs/skene.lua");
    sk_text_release(&text);
    const char *manual = "";
    const char *const pages[] = {"scripts", "language", "gui", "sound", "network"};
    for (size_t i = 0; i < SK_COUNT(pages); i++) {
        const char *page = test_source_path(test_format("docs/%s.md", pages[i]));
        manual = test_format("%s%s", manual, test_read(page, NULL));
    }
    for (const char *at = shipped; (at = strstr(at, "\nfunction ")); at++) {
        const char *name = at + strlen("\nfunction ");
        if (!sk_starts_with(name, "skActor") || sk_starts_with(name, "skActorOf"))
            ck_assert_contains(manual, test_format("%.*s(", (int)strcspn(name, "("), name));
    }
}
