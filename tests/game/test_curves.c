/* Curves: their shapes, what they drive, and what they refuse. */
#include "core/random.h"
#include "game/curves/keys.h"
#include "scene/targets/curve.h"
#include "tests/game/playground.h"

#define CURVE                                                                              \
    "function curve(drives, keys, more)\n"                                                 \
    "  local c = skGen('curve') skBind('curve', c)\n"                                      \
    "  for _, key in ipairs(keys) do skParameter('curve', 'key', table.unpack(key)) end\n" \
    "  skParameter('curve', 'drives', table.unpack(drives))\n"                             \
    "  set('curve', c, more or {}) return c\n"                                             \
    "end\n"
#define HELPERS CURVE "make('actor', 'A', {}) make('actor', 'B', {})\n"

static float x_at(const char *keys, const char *more, double seconds)
{
    Playground *playground = playground_open(
        test_format("%s curve({A, 'position', 1}, {%s}, {%s})", HELPERS, keys, more));
    sk_world_seek(playground->world, sk_steps_in(seconds), NULL, NULL);
    float x = playground_position(playground, "A").x;
    playground_close(playground);
    return x;
}

TEST(segments_have_their_closed_forms)
{
    static const struct {
        const char *keys;
        double seconds;
        float x;
    } cases[] = {
        {"{0, 1, 'step'}, {1, 5}", 0.9, 1},
        {"{0, 1, 'step'}, {0.1, 5}", 0.1, 5},
        {"{1, 8}, {0, 0}", 0.25, 2},
        {"{0, 0, 'bezier'}, {1, 1}", 0.25, 0.15625F},
        {"{0, 0, 'Bezier', 0, 3}, {1, 1, 'linear', 0, 0}", 0.5, 0.875F},
        /* Handles at (0.6, 0) and (0.8, 1): halfway along, the curve is at (0.65, 0.5). */
        {"{0, 0, 'bezier', 0, 0, 0, 0.6}, {1, 1, 'bezier', 0, 0, 0.2, 0}", 0.65, 0.5F},
        {"{0, 0, 'tcb'}, {1, 1, 'tcb'}, {2, 4, 'tcb'}, {3, 9, 'tcb'}", 1.5, 2.25F},
        {"{0, 0, 'tcb'}, {1, 1, 'tcb', 1}, {2, 4, 'tcb', 1}, {3, 9}", 1.25, 1.46875F},
        {"{0, 0, 'tcb'}, {1, 1, 'tcb', 0, -1}, {2, 4, 'tcb', 0, -1}, {3, 9}", 1.25, 1.75F},
        {"{0, 0, 'tcb'}, {1, 1, 'tcb', 0, 0, 1}, {2, 4, 'tcb', 0, 0, 1}, {3, 9}", 1.5, 2.25F},
        {"{0, 0, 'step'}, {1, 2, 'linear'}, {2, 4, 'bezier'}, {3, 0}", 1.5, 3},
    };
    for (size_t i = 0; i < SK_COUNT(cases); i++) {
        float x = x_at(cases[i].keys, "", cases[i].seconds);
        ck_assert_msg(fabsf(x - cases[i].x) < 1e-4F, "%s gives %g", cases[i].keys, x);
    }
}

TEST(the_five_modes_carry_on_beyond_the_keys)
{
    static const struct {
        const char *mode;
        float before, after;
    } cases[] = {{"constant", 10, 20},
                 {"linear", -2.5F, 32.5F},
                 {"cycle", 17.5F, 12.5F},
                 {"cycle_relative", -2.5F, 32.5F},
                 {"oscillate", 17.5F, 12.5F}};
    for (size_t i = 0; i < SK_COUNT(cases); i++) {
        const char *more = test_format("pre = '%s', post = '%s'", cases[i].mode, cases[i].mode);
        ck_assert_float_eq_tol(x_at("{3, 10}, {5, 20}", more, 0.5), cases[i].before, 1e-4);
        ck_assert_float_eq_tol(x_at("{3, 10}, {5, 20}", more, 7.5), cases[i].after, 1e-4);
    }
}

TEST(smooth_keys_never_overshoot)
{
    SkRandom random = {7};
    for (int round = 0; round < 200; round++) {
        SkCurve curve = {.channels = 1};
        float input = 0;
        for (int i = 0; i < 6; i++) {
            input += 0.05F + sk_random_float(&random);
            SK_PUSH(&curve.keys, (SkCurveKey){input, SK_SEGMENT_BEZIER,
                                              .values = {10 * sk_random_float(&random)}});
        }
        sk_curve_solve(&curve);
        for (const SkCurveKey *key = curve.keys.items; key < &SK_LAST(&curve.keys); key++) {
            float value;
            sk_curve_sample(&curve, glm_lerp(key->input, key[1].input, sk_random_float(&random)),
                            &value);
            ck_assert(value >= fminf(key->values[0], key[1].values[0]) - 1e-4F);
            ck_assert(value <= fmaxf(key->values[0], key[1].values[0]) + 1e-4F);
        }
        sk_curve_release(&curve);
    }
}

TEST(channels_drive_components_and_values_stay_in_range)
{
    Playground *playground =
        playground_open(HELPERS "make('light', 'L', {})"
                                "curve({A, 'position', 2}, {{0, 0, 0}, {1, 2, 4}})"
                                "curve({L, 'color'}, {{0, 0, 0, 0}, {1, 4, -1, 1}})"
                                "curve({B, 'visible'}, {{0, 1, 'step'}, {0.5, 0}})");
    SkWorld *world = playground->world;
    ck_assert(sk_world_is_moving(world));
    playground_step(playground, 30);
    ck_assert_near(playground_position(playground, "A"), 0, 1, 2, 1e-5);
    SkId light = playground_id(playground, "L");
    const SkProperty *color =
        sk_target_find_property(sk_scene_target(playground->scene, light), "color", NULL);
    ck_assert_near(sk_value_to_vec3(sk_scene_get(sk_world_scene(world), light, color)), 1, 0, 0.5F,
                   0);
    ck_assert(!sk_world_is_shown(world, playground_id(playground, "B")));
    sk_world_set_blend(world, 0.5F);
    ck_assert_near(playground_position(playground, "A"), 0, 59.0F / 60, 59.0F / 30, 1e-5);
    playground_step(playground, 30);
    ck_assert(!sk_world_is_moving(world));
    playground_close(playground);
}

TEST(inputs_chain_in_one_moment_and_follow_edits)
{
    Playground *playground = playground_open(
        HELPERS "make('actor', 'C', {})"
                "curve({A, 'position', 3}, {{0, 0}, {100, 300}}, {input = {B, 'position', 1}})"
                "curve({B, 'position', 1}, {{0, 0}, {100, 200}}, {input = {C, 'rotation', 3}})");
    playground_edit(playground, "set('actor', C, {rotation = {0, 0, 5}})");
    ck_assert_near(playground_position(playground, "A"), 0, 0, 30, 1e-4);
    playground_edit(playground, CURVE "curve({C, 'rotation', 3}, {{0, 0}, {1, 6}})");
    playground_step(playground, 30);
    ck_assert_near(playground_position(playground, "A"), 0, 0, 18, 1e-4);
    playground_close(playground);
}

TEST(a_deleted_or_redirected_curve_lets_go)
{
    Playground *playground = playground_open(HELPERS "C = curve({A, 'position', 1}, {{0, 7}})");
    ck_assert_near(playground_position(playground, "A"), 7, 0, 0, 0);
    playground_edit(playground, "set('curve', C, {drives = {B, 'position', 2}})");
    ck_assert_near(playground_position(playground, "A"), 0, 0, 0, 0);
    ck_assert_near(playground_position(playground, "B"), 0, 7, 0, 0);
    playground_edit(playground, "skBind('curve', C) skDelete('curve')");
    ck_assert_near(playground_position(playground, "B"), 0, 0, 0, 0);
    playground_edit(playground, "skUndo()");
    ck_assert_near(playground_position(playground, "B"), 0, 7, 0, 0);
    playground_edit(playground, "skBind('actor', B) skDelete('actor')");
    playground_step(playground, 1);
    ck_assert_ptr_null(strstr(playground_export(playground), "drives"));
    playground_close(playground);
}

TEST(bad_curves_are_refused_with_their_cause)
{
    static const char *const cases[][2] = {
        {"curve({A, 'position'}, {{1, 0}, {0, 0}, {1, 2}})", "two keys at the input 1"},
        {"curve({A, 'position'}, {{0, 0}, {1, 0, 0}})", "as many values"},
        {"curve({A, 'position'}, {{0, 0, 'liner'}})", "did you mean 'linear'"},
        {"curve({A, 'position'}, {{0}})", "1 to 4 values"},
        {"curve({A, 'position'}, {{0, 0/0}})", "NaN"},
        {"curve({A, 'position'}, {{0, 0, 'tcb', 2}})", "from -1 to 1"},
        {"curve({A, 'position'}, {{0, 0, 'bezier', 1}})", "tangents are 2 numbers"},
        {"curve({A, 'position'}, {{0, 0, 'bezier', 1, 1, 2, 0}})", "weights"},
        {"curve({A, 'postion'}, {})", "did you mean 'position'"},
        {"curve({A, 'name'}, {})", "needs a number"},
        {"curve({A, 'position', 4}, {})", "no component 4"},
        {"curve({A, 'position', 0}, {})", "from 1 to 4"},
        {"curve({A, 'position', 3}, {{0, 1, 1}})", "do not fit"},
        {"curve({A, 'position', 1, 'hand'}, {})", "name its mesh"},
        {"curve({A, 'position'}, {}, {input = {A, 'position'}})", "cycle"},
        {"curve({A, 'position'}, {{0, 0, 0}}, {input = {B, 'scale', 3}})"
         "curve({B, 'scale', 3}, {}, {input = {A, 'position', 2}})",
         "cycle"},
    };
    Playground *playground = playground_open(HELPERS);
    for (size_t i = 0; i < SK_COUNT(cases); i++) {
        const char *entry = test_format("%s local ok, why = pcall(function() %s end)\n"
                                        "assert(not ok and why:find([[%s]], 1, true), why)",
                                        HELPERS, cases[i][0], cases[i][1]);
        playground_edit(playground, entry);
    }
    playground_close(playground);
}

TEST(a_body_that_a_curve_moves_does_not_fall_and_lifts_others)
{
    Playground *playground =
        playground_open(HELPERS "make('shape', 'DECK', {parent = A, scale = {2, 2, 0.25}})"
                                "set('actor', B, {position = {0, 0, 0.75}})"
                                "make('shape', 'CRATE', {parent = B, scale = {0.5, 0.5, 0.5}})"
                                "curve({A, 'position', 3}, {{0.5, 0, 'bezier'}, {2.5, 2}})");
    playground_step(playground, 200);
    ck_assert_near(playground_position(playground, "A"), 0, 0, 2, 1e-4);
    ck_assert_near(playground_position(playground, "B"), 0, 0, 2.75F, 0.05);
    playground_close(playground);
}
