#include "tests/runtime/cli.h"

static const char yard[] = "local function box(x, z, ...) skBind('shape', skGen('shape'))\n"
                           "  skParameter('shape', 'position', x, 0, z)\n"
                           "  skParameter('shape', 'scale', ...) end\n"
                           "box(0, -0.5, 9, 9, 0.5) box(6, 1, 3, 3, 1)\n";

TEST(path_prints_points_and_moves)
{
    const char *scene = test_write("yard.lua", yard);
    cJSON *json = json_of(SKENE("path", scene, "--from", "6,0,2", "--to", "-5,0,1"));
    ck_assert_int_eq(cJSON_GetArraySize(json_at(json, "points")), 4);
    ck_assert_str_eq(json_at(json, "moves/1")->valuestring, "drop");
    ck_assert_float_eq(number_at(json, "points/3/0"), -5);
    ck_assert_float_eq_tol(number_at(json, "points/3/2"), 0, 0.001F);
    ck_assert_float_eq_tol(number_at(json, "length"), 12.3F, 0.4F);
    cJSON_Delete(json);
}

TEST(path_says_why_there_is_no_route)
{
    const char *scene = test_write("yard.lua", yard);
    Outcome outcome = SKENE("path", scene, "--from", "-5,0,0", "--to", "6,0,2");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.errors, "yard.lua: error: no route");
    ck_assert_str_eq(outcome.output, "");
    ck_assert_contains(SKENE("path", scene, "--from", "0,0,0", "--to", "50,0,0").errors,
                       "near --to");
    ck_assert_int_eq(SKENE("path", scene, "--from", "0,0,0").status, 2);
}
