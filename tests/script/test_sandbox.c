#include "tests/script/fixture.h"

static const char *const endless[] = {
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "while true do xpcall(function() while true do end end, function() while true do end end) end",
    "xpcall(error, function() while true do end end)",
    "while true do coroutine.resume(coroutine.create(function() while true do end end)) end",
    "while true do load(function() while true do end end) end",
    ("coroutine.wrap(function() local x <close> = setmetatable({}, "
     "{__close = function() while true do end end}) while true do end end)()"),
    "local s = ('a'):rep(40) s:find(('a*'):rep(40) .. 'b')",
    "local s = ('a'):rep(4e6) s:find(('a'):rep(2e6) .. 'b', 1, true)",
    "local s = ('('):rep(4e6) s:find('%b()')",
    "local s = (''):rep(math.maxinteger)",
    "load('return a' .. (' or a'):rep(1e5):rep(100))",
    "table.move({}, 1, 1e15, 2)",
    "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)",
    "local a, b = ('\\0'):rep(1e6), ('\\0'):rep(1e6) while a <= b do end",
};

TEST_EACH(an_endless_script_is_stopped_at_its_line, SK_COUNT(endless))
{
    Fixture *fixture = fixture_load_briefly(test_format("\n%s\n", endless[_i]));
    ck_assert_ptr_null(fixture->scene);
    ck_assert_contains(fixture->problems, "scene.lua:2: error: the script passed the time limit");
    fixture_close(fixture);
}

static const char *const greedy[] = {
    "local s = ('x'):rep(1 << 30)",
    "pcall(string.rep, 'x', 1 << 30)",
    "local t, s = {}, ('x'):rep(1 << 16):rep(1 << 10) for i = 1, 100 do t[i] = s .. i end",
    ("local s = ('x'):rep(65000) while true do skBind('actor', skGen('actor')) "
     "skParameter('actor', 'name', s) end"),
};

TEST_EACH(a_greedy_script_is_stopped_at_its_line, SK_COUNT(greedy))
{
    const char *problems = load_error(test_format("\n%s\n", greedy[_i]));
    ck_assert_contains(problems, "scene.lua:2: error: the script passed the limit of 512 MiB");
}

/* Lua takes an integer key modulo one less than the table's size, so these keys lie apart until
 * the table grows to 2^18 slots, and then all share one. */
#define FILL_WITH_COLLIDING_KEYS "for i = 1, (1 << 17) + 1 do t[i * ((1 << 18) - 1)] = i end"

TEST(a_table_of_colliding_keys_is_refused_at_its_line)
{
    ck_assert_contains(load_error("local t = {}\n" FILL_WITH_COLLIDING_KEYS),
                       "scene.lua:2: error: this table passed the limit of 1,000,000,000");
}

TEST(a_refused_table_keeps_its_entries)
{
    fixture_close(fixture_load("local t, n = {}, 0\n"
                               "assert(not pcall(function() " FILL_WITH_COLLIDING_KEYS " end))\n"
                               "for k, v in pairs(t) do assert(t[k] == v) n = n + 1 end\n"
                               "assert(n == 1 << 17)"));
}

static const char *const ordinary_keys[] = {"200001 - i", "i * 4096", "i / 7", "'key' .. i", "{}"};

TEST_EACH(a_large_table_of_ordinary_keys_grows, SK_COUNT(ordinary_keys))
{
    fixture_close(fixture_load(test_format("local t, n = {}, 0 for i = 1, 200000 do t[%s] = i end "
                                           "for k, v in pairs(t) do assert(t[k] == v) n = n + 1 "
                                           "end assert(n == 200000)",
                                           ordinary_keys[_i])));
}

TEST(the_limit_of_depth_is_exact)
{
    const char *chain =
        "local above\nfor i = 1, %d do local a = skGen('actor') skBind('actor', a)\n"
        "if above then skParameter('actor', 'parent', above) end above = a end";
    fixture_close(fixture_load(test_format(chain, 1000)));
    ck_assert_contains(load_error(test_format(chain, 1001)), "lua:3: error: this parent would pass "
                                                             "the limit of 1,000 levels");
}

TEST(scripts_cannot_reach_the_machine)
{
    Fixture *fixture = fixture_load("");
    ck_assert_str_eq(fixture_run(fixture, "io or os or debug or package or require or dofile or "
                                          "loadfile or string.dump"),
                     "nil");
    ck_assert_contains(fixture_run(fixture, "load('\\27Lua', 'x', 'b')"), "binary chunk");
    ck_assert(!fixture_try(fixture, "setmetatable({}, {__gc = print})"));
    fixture_close(fixture);
    ck_assert_contains(load_error("\x1BLua"), "binary chunk");
}

TEST(ordinary_lua_works_through_the_guards)
{
    Fixture *fixture = fixture_load("");
    ck_assert_str_eq(fixture_run(fixture, "pcall(error, 'caught')"), "false\tcaught");
    ck_assert_str_eq(fixture_run(fixture, "load('return x', 'chunk', 't', {x = 4})()"), "4");
    ck_assert_str_eq(fixture_run(fixture, "load('return math.pi // 1')()"), "3.0");
    ck_assert_str_eq(fixture_run(fixture, "coroutine.wrap(pcall)(coroutine.yield, 7)"), "7");
    ck_assert_str_eq(fixture_run(fixture, "'a' < 'b', 'a\\0b' < 'a\\0a', 'a' < 'ab'"),
                     "true\tfalse\ttrue");
    fixture_close(fixture);
}

TEST(random_numbers_and_table_order_repeat)
{
    const char *script = "for k in pairs({a = 1, b = 1, c = 1, d = 1, e = 1}) do print(k) end "
                         "print(math.random(1 << 40)) math.randomseed() print(math.random())";
    Fixture *first = fixture_load(script);
    Fixture *second = fixture_load(script);
    ck_assert_str_eq(sk_text_string(&first->printed), sk_text_string(&second->printed));
    fixture_close(first);
    fixture_close(second);
}
