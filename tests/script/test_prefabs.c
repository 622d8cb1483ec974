#include "tests/script/fixture.h"

#include "scene/prefab.h"
#include "script/prefabs.h"

#include <stdio.h>

static const char torch[] = "handle = skGen('mesh') skBind('mesh', handle)\n"
                            "skParameter('mesh', 'file', 'torch.glb')\n"
                            "flame = skGen('emitter') skBind('emitter', flame)\n"
                            "skParameter('emitter', 'parent', handle)\n"
                            "skParameter('emitter', 'lifetime', 3)\n";

static const char *placing(const char *key, const char *path)
{
    return test_format("%s = skGen('instance') skBind('instance', %s)\n"
                       "skParameter('instance', 'prefab', '%s')\n",
                       key, key, path);
}

static const char *flame_lifetime(Fixture *fixture, const char *part)
{
    return fixture_run(
        fixture, test_format("skBind('emitter', %s) print(skGet('emitter', 'lifetime'))", part));
}

TEST(editing_a_part_writes_an_override_and_parts_are_not_exported)
{
    test_write("props/torch.lua", torch);
    Fixture *fixture = fixture_load(
        test_format("%s%s", placing("A", "props/torch.lua"), placing("B", "props/torch.lua")));
    fixture_run(fixture,
                "skBind('emitter', skPart(A, 'flame')) skParameter('emitter', 'lifetime', 5)");
    const char *script = fixture_export(fixture);
    ck_assert_contains(script,
                       "skParameter(\"instance\", \"override\", \"flame\", \"lifetime\", 5)");
    ck_assert_ptr_null(strstr(script, "emitter"));
    ck_assert(!fixture_try(fixture, "skDelete('emitter')"));
    fixture_close(fixture);

    fixture = fixture_load(script);
    ck_assert_str_eq(flame_lifetime(fixture, "skPart(A, 'flame')"), "5.0");
    ck_assert_str_eq(flame_lifetime(fixture, "skPart(B, 'flame')"), "3.0");
    fixture_close(fixture);
}

TEST(nested_prefabs_find_their_files_beside_themselves)
{
    test_write("props/small/torch.lua", torch);
    const char *model = test_write("props/small/torch.glb", "");
    test_write("props/post.lua", placing("top", "small/torch.lua"));
    Fixture *fixture = fixture_load(placing("A", "props/post.lua"));
    ck_assert_str_eq(fixture->problems, "");
    ck_assert_str_eq(
        fixture_run(fixture,
                    "skBind('mesh', skPart(A, 'top/handle')) print(skGet('mesh', 'file'))"),
        model);
    fixture_close(fixture);
}

TEST(a_changed_prefab_updates_its_copies_and_lost_links_are_kept)
{
    test_write("torch.lua", torch);
    Fixture *fixture = fixture_load(placing("A", "torch.lua"));
    fixture_run(fixture,
                "skBind('emitter', skPart(A, 'flame')) skParameter('emitter', 'lifetime', 5)"
                "skBind('light', skGen('light')) skReparent('light', skPart(A, 'flame'))");
    const char *script = fixture_export(fixture);
    ck_assert(!sk_prefabs_poll(fixture->scene));

    test_write("torch.lua", "fire = skGen('emitter')");
    ck_assert(sk_prefabs_poll(fixture->scene));
    ck_assert(!sk_id_is_none(sk_scene_find_key(fixture->scene, "A/fire")));
    ck_assert_str_eq(fixture_export(fixture), script);
    fixture_close(fixture);

    fixture = fixture_load(script);
    ck_assert_contains(fixture->problems, "warning: an override of 'A' has no effect");
    ck_assert_contains(fixture->problems, "hangs on the part 'flame'");
    ck_assert_str_eq(fixture_export(fixture), script);
    fixture_close(fixture);
}

TEST(a_missing_or_broken_prefab_is_a_warning)
{
    test_write("broken.lua", "\nskGen('actr')");
    Fixture *fixture =
        fixture_load(test_format("%s%s", placing("A", "gone.lua"), placing("B", "broken.lua")));
    ck_assert_contains(fixture->problems, "scene.lua:2: warning: the prefab 'gone.lua'");
    ck_assert_contains(fixture->problems, "broken.lua, line 2: there is no target");
    ck_assert_contains(fixture_export(fixture), "gone.lua");
    fixture_close(fixture);
}

TEST(a_prefab_that_contains_itself_is_an_error)
{
    ck_assert_contains(load_error(placing("A", "scene.lua")), "scene.lua:2: error: a prefab cycle");
    test_write("a.lua", placing("B", "b.lua"));
    test_write("b.lua", placing("A", "a.lua"));
    ck_assert_contains(load_error(placing("A", "a.lua")), "would contain itself");

    test_write("outer.lua", placing("inner", "scene.lua"));
    Fixture *fixture = fixture_load("");
    ck_assert(!fixture_try(fixture, placing("A", "outer.lua")));
    fixture_close(fixture);
}

TEST(unpacking_makes_plain_nodes_and_undoes)
{
    test_write("torch.lua", torch);
    Fixture *fixture = fixture_load(placing("A", "torch.lua"));
    const char *before = fixture_export(fixture);
    sk_history_begin(fixture->history, "Unpack");
    SkId actor = sk_instance_unpack(fixture->scene, sk_scene_find_key(fixture->scene, "A"), NULL);
    sk_history_commit(fixture->history);
    ck_assert_str_eq(sk_scene_name(fixture->scene, actor), "A");
    ck_assert_contains(fixture_export(fixture), "skParameter(\"emitter\", \"lifetime\", 3)");
    ck_assert_ptr_null(strstr(fixture_export(fixture), "instance"));
    fixture_run(fixture, "skUndo()");
    ck_assert_str_eq(fixture_export(fixture), before);
    fixture_close(fixture);
}

TEST(references_to_parts_outlast_a_missing_prefab)
{
    test_write("lamp.lua", "bulb = skGen('light') paint = skGen('material')");
    Fixture *fixture = fixture_load(
        "lamp = skGen('instance') skBind('instance', lamp) "
        "skParameter('instance', 'prefab', 'lamp.lua') "
        "skBind('shape', skGen('shape')) skParameter('shape', 'material', skPart(lamp, 'paint')) "
        "skBind('curve', skGen('curve')) "
        "skParameter('curve', 'drives', skPart(lamp, 'bulb'), 'intensity')");
    const char *whole = fixture_export(fixture);
    ck_assert_int_eq(remove(test_path("lamp.lua")), 0);
    ck_assert(sk_prefabs_poll(fixture->scene));
    ck_assert_str_eq(fixture_export(fixture), whole);
    Fixture *reopened = fixture_load(whole);
    ck_assert_str_eq(fixture_export(reopened), whole);
    fixture_close(reopened);

    test_write("lamp.lua", "paint = skGen('light')");
    ck_assert(sk_prefabs_poll(fixture->scene));
    fixture_close(fixture_load(fixture_export(fixture)));
    fixture_close(fixture);
}
