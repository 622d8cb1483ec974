/* Scenes, through the line reader and through Lua. */
#include "tests/fuzz/frame/scenes.h"

#include "core/unicode.h"
#include "script/export.h"
#include "script/line_reader.h"
#include "script/prefabs.h"

static void seed_with_edits(uint64_t seed)
{
    SkScene *scene = fuzz_load_scene("", 0);
    SkHistory *history = sk_history_create(scene);
    fuzz_edit_scene(history, seed, 10);
    SkText script = {0};
    sk_script_export(scene, &script);
    fuzz_seed(script.data, script.length);
    sk_text_release(&script);
    sk_history_destroy(history);
    sk_scene_destroy(scene);
}

static void prepare(void)
{
    fuzz_prepare_scenes();
    fuzz_words("skGen( skBind( skParameter( skImport( skGet( skFind( skDelete( pcall( function() "
               "end for while do string.rep( string.gsub( table.sort( coroutine.wrap( math.huge "
               "setmetatable( __gc __close __index 0/0");
    fuzz_seed_sample("tests/samples/scene-1/scene.lua");
    fuzz_seed_sample("tests/samples/scene-1/lists.lua");
    fuzz_seed_sample("tests/samples/scene-1/defaults.lua");
    fuzz_seed_text(
        "a = skGen('shape')\nfor i = 1, 3 do\n"
        "  local lamp = skGen('instance') skBind('instance', lamp)\n"
        "  skParameter('instance', 'prefab', 'lamp.lua')\n"
        "  skParameter('instance', 'name', ('lamp %d'):format(i))\n"
        "  skParameter('instance', 'parent', a)\nend\n"
        "print(pcall(skGet, skFind('lamp 1'), 'position'))\nskDelete(skFind('lamp 2'))\n");
    fuzz_seed("\xFF\xFE"
              "a\0=\0s\0k\0G\0e\0n\0'\0l\0i\0g\0h\0t\0'\0",
              30);
    for (uint64_t seed = 0; seed < 24; seed++)
        seed_with_edits(seed);
}

static bool needs_lua(const SkText *script)
{
    SkScene *scene = sk_scene_create();
    sk_scene_set_file(scene, "/scene.lua");
    sk_prefabs_attach(scene, &(SkScriptHost){.seconds = 0.2});
    SkReadResult result = sk_read_lines(scene, script, NULL);
    sk_scene_destroy(scene);
    return result == SK_READ_NEEDS_LUA;
}

/* What the line reader takes, Lua must take to mean the same. */
static void compare_with_lua(const SkScene *by_lines, SkText *script)
{
    sk_text_add(script, "\ndo end");
    SkScene *by_lua = fuzz_load_scene(script->data, script->length);
    FUZZ_CHECK(by_lua);
    SkText actual = {0}, expected = {0};
    sk_script_export(by_lines, &actual);
    sk_script_export(by_lua, &expected);
    fuzz_check_same(&actual, &expected);
    sk_text_release(&actual);
    sk_text_release(&expected);
    sk_scene_destroy(by_lua);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkScene *scene = fuzz_load_scene(bytes, length);
    if (!scene)
        return;
    fuzz_check_export(scene);
    SkText script = {0};
    sk_text_add_bytes(&script, bytes, length);
    sk_text_decode(&script);
    if (!needs_lua(&script))
        compare_with_lua(scene, &script);
    sk_text_release(&script);
    sk_scene_destroy(scene);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 1000};
