#include "tests/script/fixture.h"

static const char yard[] = "CRANE = skGen('actor') skBind('actor', CRANE)\n"
                           "skParameter('actor', 'scale', 1, 2, 3)\n"
                           "HOOK = skGen('shape') skBind('shape', HOOK) skActorShape()\n"
                           "skParameter('shape', 'position', 1, 1, 1)\n"
                           "skParameter('shape', 'rotation', 0, 0, 45)\n"
                           "SMOKE = skGen('emitter') skBind('emitter', SMOKE) skActorEmitter()\n"
                           "skParameter('emitter', 'bone', 'tip')\n";

TEST(an_entry_is_one_step_and_surplus_undos_do_nothing)
{
    Fixture *fixture = fixture_load(yard);
    const char *before = fixture_export(fixture);
    fixture_run(fixture, "skBind('actor', CRANE) skDelete('actor') skGen('light')");
    const char *after = fixture_export(fixture);
    ck_assert_str_eq(fixture_run(fixture, "CRANE, HOOK, SMOKE"), "nil\tnil\tnil");
    fixture_run(fixture, "skUndo() skUndo() skUndo()");
    ck_assert_str_eq(fixture_export(fixture), before);
    fixture_run(fixture, "skRedo() skRedo()");
    ck_assert_str_eq(fixture_export(fixture), after);
    ck_assert_uint_eq(sk_history_step_count(fixture->history), 1);
    fixture_close(fixture);
}

TEST(a_failing_entry_is_rolled_back_whole)
{
    Fixture *fixture = fixture_load(yard);
    fixture_run(fixture, "skBind('shape', HOOK) skParameter('shape', 'density', 2) count = 1");
    const char *before = fixture_export(fixture);
    ck_assert(!fixture_try(fixture, "skUndo() CRANE = 5 count = 2 skBind('shape', skGen('shape'))\n"
                                    "error('boom')"));
    ck_assert_str_eq(fixture->problems, "console:2: error: boom\n");
    ck_assert_str_eq(fixture_export(fixture), before);
    ck_assert_str_eq(fixture_run(fixture, "CRANE, count, skGet('shape', 'name')"),
                     "CRANE\t1\tHOOK");
    fixture_close(fixture);
}

TEST(new_objects_take_their_global_or_a_random_key)
{
    Fixture *fixture = fixture_load(yard);
    fixture_run(fixture, "LAMP = skGen('light')");
    ck_assert_contains(fixture_export(fixture), "LAMP = skGen");
    fixture_run(fixture, "skUndo()");
    ck_assert_str_eq(fixture_run(fixture, "LAMP"), "nil");

    fixture_run(fixture, "CRANE = skGen('light')");
    const char *key = fixture_run(fixture, "CRANE");
    ck_assert_uint_eq(strspn(key + strlen("light_"), "0123456789abcdef"), 12);
    ck_assert_contains(fixture_export(fixture), "CRANE = skGen(\"actor\")");
    fixture_close(fixture);
}

TEST(reparenting_keeps_the_position_reports_shear_and_undoes_exactly)
{
    Fixture *fixture = fixture_load(yard);
    const char *before = fixture_export(fixture);
    fixture_run(fixture, "skBind('shape', HOOK) skReparent('shape', nil)");
    ck_assert_contains(fixture->problems, "shear");
    ck_assert_str_eq(fixture_run(fixture, "skGet('shape', 'position')"), "1.0\t2.0\t3.0");
    fixture_run(fixture, "skUndo()");
    ck_assert_str_eq(fixture_export(fixture), before);
    fixture_close(fixture);
}

TEST(find_gives_the_first_of_a_name_in_tree_order)
{
    Fixture *fixture = fixture_load(yard);
    fixture_run(fixture, "skBind('emitter', SMOKE) skParameter('emitter', 'name', 'HOOK')");
    ck_assert_str_eq(fixture_run(fixture, "skFind('HOOK'), skFind('SMOKE')"), "HOOK\tnil");
    fixture_run(fixture, "skOrder('emitter', nil)");
    ck_assert_str_eq(fixture_run(fixture, "skFind('HOOK')"), "SMOKE");
    fixture_close(fixture);
}

TEST(binding_nothing_is_an_error_in_the_console)
{
    Fixture *fixture = fixture_load(yard);
    ck_assert(!fixture_try(fixture, "skBind('actor', skFind('CRAIN'))"));
    ck_assert_contains(fixture->problems, "is nil");
    fixture_close(fixture);
}
