#include "tests/script/fixture.h"

#include "core/unicode.h"

#define ACTOR "A = skGen(\"actor\")\nskBind(\"actor\", A)\n"

static const struct {
    const char *line;
    const char *cause;
} bad_lines[] = {
    {"skParameter(\"actor\", \"postion\", 1, 2, 3)", "did you mean 'position'"},
    {"skParameter(\"actr\", \"position\", 1, 2, 3)", "did you mean 'actor'"},
    {"skParameter(\"actor\", \"AI_index\", \"playr\")", "did you mean 'player'"},
    {"skParameter(\"actor\", \"position\", 1, 2)", "takes 3 values, not 2"},
    {"skParameter(\"actor\", \"position\", \"1\", 2, 3)", "needs a number, not text"},
    {"skParameter(\"actor\", \"position\", {1, 2, 3})", "cannot take a table"},
    {"skParameter(\"actor\", \"position\", 0/0, 0, 0)", "not NaN"},
    {"skParameter(\"actor\", \"position\", 1e39, 0, 0)", "not infinity"},
    {"skParameter(\"actor\", \"half_extent\", -1, 0, 0)", "must be from 0"},
    {"skParameter(\"actor\", \"visible\", 1)", "needs a boolean"},
    {"skParameter(\"actor\", \"name\", \"a\\0b\")", "zero byte"},
    {"skParameter(\"actor\", \"name\", \"\\xFF\")", "UTF-8"},
    {"skParameter(\"actor\", \"parent\", A)", "its own parent"},
    {"skParameter(\"emitter\", \"lifetime\", 1)", "no current emitter"},
    {"skBind(\"shape\", A)", "cannot be the current shape"},
    {"skBind(\"actor\", \"A\")", "must be a handle"},
    {"skDelete(\"actor\") skGet(\"actor\", \"name\")", "has been deleted"},
    {"skImport(\"q2bsp\", \"a.bsp\")", "did you mean 'q3bsp'"},
    {"skUndo()", "only in the console"},
    {"skParameter(,)", "unexpected symbol"},
    {"error({})", "a table value"},
    {"error(\"plain\", 0)", "plain"},
    {"coroutine.wrap(function() error(\"inner\") end)()", "inner"},
    {"coroutine.yield()", "yield"},
    {"<<<<<<< HEAD", "merge conflict"},
};

TEST_EACH(bad_input_names_its_line_and_cause, SK_COUNT(bad_lines))
{
    const char *problems = load_error(test_format(ACTOR "%s\n", bad_lines[_i].line));
    ck_assert_contains(problems, "scene.lua:3: error: ");
    ck_assert_contains(problems, bad_lines[_i].cause);
}

TEST(an_error_in_a_function_names_the_functions_line)
{
    ck_assert_contains(load_error("function f()\n  skGen(\"actr\")\nend\n\nf()\n"), "lua:2: error");
}

TEST(a_newer_format_is_refused_by_name)
{
    ck_assert_contains(load_error("-- Skene scene, format 2\n"), "format version 2");
}

TEST(a_key_is_the_first_global_or_else_a_number)
{
    Fixture *fixture = fixture_load("zeta = skGen('actor') alpha = zeta\n"
                                    "local hidden = skGen('actor')\n"
                                    "actor_2 = skGen('light')\n"
                                    "math = skGen('camera') skMine = math\n");
    ck_assert_str_eq(fixture_run(fixture, "alpha, zeta, actor_2, actor_3, camera_1"),
                     "alpha\tnil\tactor_2\tactor_3\tcamera_1");
    ck_assert_str_eq(fixture_run(fixture, "skBind('light', actor_2) print(skGet('light', 'name'))"),
                     "actor_2");
    fixture_close(fixture);
}

TEST(a_global_used_twice_keys_its_last_object)
{
    Fixture *fixture = fixture_load("A = skGen(\"actor\")\nA = skGen(\"light\")\n");
    ck_assert_contains(fixture_export(fixture), "actor_1 = skGen(\"actor\")");
    ck_assert_contains(fixture_export(fixture), "A = skGen(\"light\")");
    fixture_close(fixture);
}

TEST(a_nil_handle_is_a_warning_and_the_rest_loads)
{
    Fixture *fixture = fixture_load(ACTOR "skParameter(\"actor\", \"parent\", GONE)\n"
                                          "skBind(\"actor\", GONE)\n"
                                          "skParameter(\"actor\", \"position\", 1, 2, 3)\n");
    ck_assert_contains(fixture->problems, "scene.lua:3: warning: 'parent' is given a nil handle");
    ck_assert_contains(fixture->problems, "scene.lua:4: warning: ");
    ck_assert_ptr_null(strstr(fixture_export(fixture), "position"));
    fixture_close(fixture);
}

TEST(constants_and_any_letter_case_name_the_same_things)
{
    Fixture *fixture = fixture_load("S = skGen(SK_SHAPE) skBind('Shape', S)\n"
                                    "skParameter('SHAPE', SK_TYPE, 'Sphere')\n"
                                    "A = skGen(SK_ACTOR) skBind(SK_ACTOR, A)\n"
                                    "skParameter(SK_ACTOR, SK_AI_INDEX, SK_PLAYER) skActorShape()\n"
                                    "assert(skFind('S') == S)");
    ck_assert_str_eq(fixture_run(fixture, "skBind('shape', S) print(skGet('shape', 'type'), "
                                          "skGet('shape', 'parent'))"),
                     "sphere\tA");
    ck_assert_contains(fixture_export(fixture), "\"AI_index\", \"player\")");
    fixture_close(fixture);
}

TEST(get_gives_numbers_as_they_were_typed)
{
    Fixture *fixture = fixture_load(ACTOR "skParameter('actor', 'rotation', 0.1, 0, 370)\n"
                                          "assert(skGet('actor', 'rotation') == 0.1)\n"
                                          "print(skGet('actor', 'rotation'))");
    ck_assert_str_eq(sk_text_string(&fixture->printed), "0.1\t0.0\t370.0");
    fixture_close(fixture);
}

TEST(the_world_pose_follows_the_parents)
{
    Fixture *fixture = fixture_load(ACTOR "skParameter('actor', 'rotation', 0, 0, 90)\n"
                                          "skParameter('actor', 'scale', 2, 2, 2)\n"
                                          "S = skGen('shape') skBind('shape', S) skActorShape()\n"
                                          "skParameter('shape', 'position', 1, 0, 0)\n");
    const char *pose =
        fixture_run(fixture, "skBind('shape', S) local _, y = skGet('shape', 'world_position')\n"
                             "local _, _, z, w = skGet('shape', SK_WORLD_ROTATION)\n"
                             "print(('%.4f %.4f %.4f'):format(y, z, w))");
    ck_assert_str_eq(pose, "2.0000 0.7071 0.7071");
    fixture_close(fixture);
}

TEST(the_world_pose_follows_a_chain_of_any_length)
{
    Fixture *fixture = fixture_load(ACTOR "skParameter('actor', 'rotation', 0, 0, 90)");
    fixture_run(fixture, "local last = A\n"
                         "for depth = 1, 200 do\n"
                         "  local link = skGen('actor') skBind('actor', link)\n"
                         "  skParameter('actor', 'parent', last) last = link\n"
                         "  skParameter('actor', 'position', 1, 0, 0)\n"
                         "  local x, y = skGet('actor', 'world_position')\n"
                         "  assert(math.abs(x) + math.abs(y - depth) < 0.001)\n"
                         "end");
    fixture_close(fixture);
}

static const char *const saved_forms[] = {
    "\xEF\xBB\xBF" ACTOR "skParameter(\"actor\", \"name\", \"Ørn\")\n",
    "A = skGen(\"actor\")\r\nskBind(\"actor\", A)\r\nskParameter(\"actor\", \"name\", \"Ørn\")",
    "A = skGen(\"actor\")\rskBind(\"actor\", A)\r-- old Mac\rskParameter(\"actor\", \"name\", "
    "\"Ørn\")",
    "#!/usr/bin/env lua\n" ACTOR "skParameter(\"actor\", \"name\", \"\xD8rn\")\n",
    "--[[\nB = skGen(\"actor\")\n--]]\n" ACTOR "skParameter(\"actor\", \"name\", \"Ørn\")\n",
};

static void check_is_the_one_actor(Fixture *fixture)
{
    ck_assert_str_eq(fixture->problems, "");
    ck_assert_str_eq(fixture_export(fixture),
                     "-- Skene scene, format 1\n\n" ACTOR
                     "skParameter(\"actor\", \"name\", \"Ørn\")\n\nskCompile()\n");
    fixture_close(fixture);
}

TEST_EACH(a_file_loads_however_it_was_saved, SK_COUNT(saved_forms))
{
    check_is_the_one_actor(fixture_load(saved_forms[_i]));
}

TEST_EACH(utf16_loads_in_either_byte_order, 2)
{
    SkText bytes = {0};
    for (const char *cursor = saved_forms[0]; *cursor;) {
        uint32_t unit = sk_utf8_next(&cursor);
        sk_text_add_char(&bytes, (char)(_i ? unit >> 8 : unit));
        sk_text_add_char(&bytes, (char)(_i ? unit : unit >> 8));
    }
    check_is_the_one_actor(fixture_open(test_write_bytes("wide.lua", bytes.data, bytes.length)));
    sk_text_release(&bytes);
}

TEST(the_original_scene_runs_unchanged)
{
    Fixture *fixture = fixture_open(test_shared_path("scenes/original.lua"));
    ck_assert_str_eq(fixture->problems, "");
    ck_assert_contains(fixture_export(fixture), "\"bsp/borg/1.bsp\"");
    ck_assert_str_eq(fixture_run(fixture,
                                 "skBind('emitter', sparkle0_e0) "
                                 "print(skGet('emitter', 'parent') == skFind('EMITTER0'))"),
                     "true");
    fixture_close(fixture);
}
