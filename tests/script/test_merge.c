/* Merging, on scenes written as console entries over a base. */
#include "core/random.h"
#include "script/conflicts.h"
#include "script/console.h"
#include "script/export.h"
#include "script/load.h"
#include "tests/support/test.h"
#include "tests/support/texts.h"

static const char helpers[] =
    "function add(target, parent) local id = skGen(target) skBind(target, id)"
    "  if parent then skParameter(target, 'parent', parent) end return id end "
    "function set(id, ...) skBind('actor', id) skParameter('actor', ...) end "
    "function drop(id, target) skBind(target or 'actor', id) skDelete(target or 'actor') end "
    "function last(id) set(id, 'parent', SPARE) set(id, 'parent', ROW) end ";

static const char street[] =
    "ROW = add('actor') A = add('actor', ROW) B = add('actor', ROW) C = add('actor', ROW) "
    "D = add('actor', ROW) SPARE = add('actor') LAMP = add('shape', A) PAINT = add('material') "
    "HUT = add('instance') skParameter('instance', 'prefab', 'no/such/hut.lua')";

static SkScene *load(const char *text)
{
    SkReport report = {0};
    SkScene *scene = sk_script_load_text(text, strlen(text), "s.lua", &(SkScriptHost){0}, &report);
    ck_assert_msg(scene, "%s", report.problems.items[0].message);
    sk_report_release(&report);
    return scene;
}

static const char *export_and_destroy(SkScene *scene)
{
    SkText text = {0};
    sk_script_export(scene, &text);
    sk_scene_destroy(scene);
    return test_keep(&text);
}

static const char *edited(const char *script, const char *entry)
{
    SkScene *scene = load(script);
    SkHistory *history = sk_history_create(scene);
    SkConsole *console = sk_console_create(history, &(SkScriptHost){0});
    SkReport report = {0};
    bool ok = sk_console_run(console, test_format("%s %s", helpers, entry), "entry", &report);
    ck_assert_msg(ok, "%s: %s", entry, report.problems.items[0].message);
    sk_report_release(&report);
    sk_console_destroy(console);
    sk_history_destroy(history);
    return export_and_destroy(scene);
}

typedef struct Result {
    const char *script;
    const char *conflicts; /* One a line. */
    size_t conflict_count;
} Result;

/* With no `choose`, the script is as `skene merge` writes it. */
static Result merge(const char *base, const char *ours, const char *theirs, SkChooseFn *choose,
                    void *user)
{
    SkScene *scenes[] = {base ? load(base) : NULL, load(ours), load(theirs)};
    SkMergeDef def = {scenes[0], {scenes[1], scenes[2]}, choose, user};
    SkConflictList conflicts = {0};
    SkText script = {0}, lines = {0};
    SkError err;
    if (choose)
        sk_text_add(&script, export_and_destroy(sk_scene_merge(&def, &conflicts, &err)));
    else
        ck_assert_msg(sk_script_merge(&def, &script, &conflicts, &err), "%s", err.message);
    for (size_t i = 0; i < conflicts.count; i++) {
        sk_conflict_format(&conflicts.items[i], &lines);
        sk_text_add_char(&lines, '\n');
    }
    Result result = {test_keep(&script), test_keep(&lines), conflicts.count};
    sk_conflict_list_release(&conflicts);
    for (size_t i = 0; i < SK_COUNT(scenes); i++)
        sk_scene_destroy(scenes[i]);
    return result;
}

static const struct {
    const char *ours, *theirs;
    const char *both; /* If not ours and then theirs. */
} clean_cases[] = {
    {"set(A, 'position', 1, 2, 3)", "set(A, 'is_static', true)", NULL},
    {"set(A, 'position', 1, 2, 3)", "set(A, 'position', 1, 2, 3)", NULL},
    {"X = add('light', ROW)", "Y = add('light', ROW)", NULL},
    {"X = add('post')", "Y = add('post')", NULL},
    {"drop(A)", "set(B, 'name', 'b')", NULL},
    {"drop(A)", "drop(A)", "drop(A)"},
    {"drop(A)", "drop(LAMP, 'shape')", "drop(A)"},
    {"set(B, 'parent', SPARE)", "set(B, 'name', 'b') X = add('light', B)", NULL},
    {"set(B, 'parent', SPARE) drop(ROW)", "set(B, 'name', 'b')", NULL},
    {"set(C, 'name', 'c')", "last(A)", NULL},
    {"drop(C)", "last(A)", NULL},
    {"last(A) last(B) last(C)", "drop(B)", NULL},
    {"last(A) last(C) last(D)", "last(C)", "last(A) last(D) last(C)"},
    {"skBind('instance', HUT) skParameter('instance', 'override', 'DOOR', 'visible', false)",
     "skBind('instance', HUT) skParameter('instance', 'override', 'ROOF', 'name', 'x')", NULL},
    {"set(A, 'script', '../far/../away.lua')", "set(B, 'script', '/not/rebased.lua')", NULL},
};

TEST_EACH(independent_changes_are_both_kept, SK_COUNT(clean_cases))
{
    const char *base = edited("", street);
    const char *ours = edited(base, clean_cases[_i].ours);
    Result result = merge(base, ours, edited(base, clean_cases[_i].theirs), NULL, NULL);
    ck_assert_str_eq(result.conflicts, "");
    const char *both = clean_cases[_i].both ? edited(base, clean_cases[_i].both)
                                            : edited(ours, clean_cases[_i].theirs);
    ck_assert_msg(sk_equal(result.script, both), "%s", result.script);
}

static const struct {
    const char *ours, *theirs, *message;
} conflict_cases[] = {
    {"set(A, 'position', 1, 2, 3)", "set(A, 'position', 4, 5, 6)",
     "conflict in 'A', position: ours: 1, 2, 3; theirs: 4, 5, 6\n"},
    {"drop(ROW)", "X = add('light', B)", "ours: deleted; theirs: kept, and 'X' put under 'B'"},
    {"set(SPARE, 'parent', D)", "drop(D)", "kept, and 'SPARE' put under 'D'; theirs: deleted"},
    {"drop(A)", "skBind('shape', LAMP) skParameter('shape', 'density', 3)",
     "'A', the whole actor: ours: deleted; theirs: kept, and the density of 'LAMP' changed"},
    {"drop(PAINT, 'material')", "skBind('shape', LAMP) skParameter('shape', 'material', PAINT)",
     "'PAINT' used as the material of 'LAMP'"},
    {"set(A, 'parent', B)", "set(B, 'parent', A)", "a parent cycle: ours: "},
    {"set(A, 'parent', B)", "set(A, 'parent', C)", "'A', parent: ours: 'B'; theirs: 'C'"},
    {"X = add('light')", "X = add('camera')", "'X', target: ours: light; theirs: camera"},
    {"last(B)", "last(A) last(C) last(D)", "'ROW', order of children"},
    {"skBind('instance', HUT) skParameter('instance', 'override', 'DOOR', 'name', 'a')",
     "skBind('instance', HUT) skParameter('instance', 'override', 'DOOR', 'name', 'b')",
     "name of its part 'DOOR': ours: \"a\"; theirs: \"b\""},
};

TEST_EACH(a_true_conflict_is_named_and_the_file_holds_both_sides, SK_COUNT(conflict_cases))
{
    const char *base = edited("", street);
    const char *ours = edited(base, conflict_cases[_i].ours);
    const char *theirs = edited(base, conflict_cases[_i].theirs);
    Result result = merge(base, ours, theirs, NULL, NULL);
    ck_assert_contains(result.conflicts, conflict_cases[_i].message);
    ck_assert_uint_eq(result.conflict_count, 1);
    ck_assert(sk_equal(export_and_destroy(load(result.script)), ours));

    SkConflictScripts scripts = {0};
    ck_assert(sk_conflicts_split(result.script, &scripts));
    ck_assert(!scripts.has_base);
    ck_assert(sk_equal(scripts.sides[SK_OURS].data, ours));
    ck_assert_msg(sk_equal(scripts.sides[SK_THEIRS].data, theirs), "%s", result.script);
    sk_conflict_scripts_release(&scripts);
}

static SkSide take_theirs(const SkConflict *conflict, void *user)
{
    (void)conflict;
    (void)user;
    return SK_THEIRS;
}

TEST(an_entry_goes_with_the_object_that_it_needs)
{
    const char *base = edited("", street);
    const char *ours = edited(base, "X = add('curve') skParameter('curve', 'drives', D, 'scale', 1)"
                                    "set(B, 'variable', 'friend', D) set(B, 'variable', 'n', 2)");
    const char *theirs = edited(base, "drop(D)");
    ck_assert_contains(merge(base, ours, theirs, NULL, NULL).script, "\"drives\", D");
    ck_assert_str_eq(merge(base, ours, theirs, take_theirs, NULL).script, edited(ours, "drop(D)"));
}

TEST(git_markers_split_in_either_style_and_with_any_line_end)
{
    SkConflictScripts scripts = {0};
    ck_assert(sk_conflicts_split("a\r\n<<<<<<< HEAD\r\nb\r\n||||||| old\r\nc\r\n=======\r\n"
                                 "-- d\r\n>>>>>>> topic\r\ne",
                                 &scripts));
    ck_assert(scripts.has_base);
    ck_assert_str_eq(scripts.sides[SK_OURS].data, "a\r\nb\r\ne");
    ck_assert_str_eq(scripts.base.data, "a\r\nc\r\ne");
    ck_assert_str_eq(scripts.sides[SK_THEIRS].data, "a\r\n-- d\r\ne");
    sk_conflict_scripts_release(&scripts);

    ck_assert(!sk_conflicts_split("<<<<<<< HEAD\na\n=======\nb\n", &scripts));
    sk_conflict_scripts_release(&scripts);
    ck_assert(!sk_conflicts_split("name = '<<<<<<< '\n-- =======\n", &scripts));
    sk_conflict_scripts_release(&scripts);
}

static const char *random_value(SkRandom *random, unsigned parameter)
{
    unsigned number = 1 + sk_random_below(random, 1000);
    const char *const forms[] = {
        test_format("'position', %u, 0.1, 2", number), test_format("'rotation', 0, %u, 0", number),
        test_format("'name', 'n%u'", number),          test_format("'bone', 'b%u'", number),
        test_format("'velocity', 1, 1, %u", number),   "'is_static', true",
    };
    return forms[parameter];
}

TEST_EACH(random_edits_to_different_parameters_are_both_kept, 20)
{
    static const char *const keys[] = {"ROW", "A", "B", "C", "D", "SPARE"};
    SkRandom random = {(uint64_t)_i};
    const char *entries[] = {"", "", ""}; /* The last is for what neither side touches. */
    for (unsigned pair = 0; pair < 6 * SK_COUNT(keys); pair++) {
        unsigned side = sk_random_below(&random, 3);
        entries[side] = test_format("%s set(%s, %s)", entries[side], keys[pair / 6],
                                    random_value(&random, pair % 6));
    }
    const char *base = edited(edited("", street), entries[2]);
    const char *ours = edited(base, entries[0]), *theirs = edited(base, entries[1]);
    Result result = merge(base, ours, theirs, NULL, NULL);
    ck_assert_str_eq(result.conflicts, "");
    ck_assert(sk_equal(result.script, edited(ours, entries[1])));
    ck_assert(sk_equal(result.script, merge(base, theirs, ours, NULL, NULL).script));
}

/* Moves, deletes and adds; those that the scene refuses are passed over. */
static const char *random_surgery(SkRandom *random, const char *base, const char *new_key)
{
    const char *entry = "";
    for (int i = 0; i < 6; i++) {
        unsigned a = sk_random_below(random, 12), b = sk_random_below(random, 12);
        const char *const forms[] = {
            test_format("set(N%u, 'parent', N%u)", a, b),
            test_format("set(N%u, 'parent', N%u)", b, a),
            test_format("set(N%u, 'parent', nil)", a),
            test_format("drop(N%u)", a),
            test_format("%s%d = add('actor', N%u) set(N%u, 'parent', %s%d)", new_key, i, a, b,
                        new_key, i),
        };
        entry = test_format("%s pcall(function() %s end)", entry,
                            forms[sk_random_below(random, SK_COUNT(forms))]);
    }
    return edited(base, entry);
}

static SkSide choose_at_random(const SkConflict *conflict, void *random)
{
    (void)conflict;
    return sk_random_below(random, 2) ? SK_OURS : SK_THEIRS;
}

static SkSide choose_side(const SkConflict *conflict, void *side)
{
    (void)conflict;
    return *(SkSide *)side;
}

TEST_EACH(any_choices_over_random_tree_edits_give_a_scene_that_loads, 40)
{
    SkRandom random = {(uint64_t)_i};
    const char *base =
        edited("", "for i = 0, 11 do _G['N' .. i] = add('actor', i > 3 and _G['N' .. i // 3]) end");
    const char *sides[] = {random_surgery(&random, base, "OUR"),
                           random_surgery(&random, base, "THEIR")};
    for (int round = 0; round < 4; round++) {
        const char *script =
            merge(round % 2 ? base : NULL, sides[0], sides[1], choose_at_random, &random).script;
        ck_assert(sk_equal(export_and_destroy(load(script)), script));
    }
    for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++) {
        Result one_sided = merge(base, side ? base : sides[0], side ? sides[1] : base, NULL, NULL);
        ck_assert(sk_equal(one_sided.script, sides[side]));
        ck_assert(
            sk_equal(merge(NULL, sides[0], sides[1], choose_side, &side).script, sides[side]));
    }
}

TEST(a_merge_that_would_be_too_deep_is_refused)
{
    const char *base = edited("", "local function chain() local top = add('actor') local low = top "
                                  "for i = 2, 400 do low = add('actor', low) end return top, low "
                                  "end A, A_END = chain() B, B_END = chain() C = chain()");
    SkScene *scenes[] = {load(base), load(edited(base, "set(B, 'parent', A_END)")),
                         load(edited(base, "set(C, 'parent', B_END)"))};
    SkConflictList conflicts = {0};
    SkError err;
    SkMergeDef def = {.base = scenes[0], .sides = {scenes[1], scenes[2]}};
    ck_assert_ptr_null(sk_scene_merge(&def, &conflicts, &err));
    ck_assert_contains(err.message, "1,000 levels");
    for (size_t i = 0; i < SK_COUNT(scenes); i++)
        sk_scene_destroy(scenes[i]);
}
