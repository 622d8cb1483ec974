/* Scenes whose files have merge conflicts. */
#include "core/file.h"
#include "core/random.h"
#include "editor/model/conflicts.h"
#include "editor/model/console.h"
#include "script/conflicts.h"
#include "script/load.h"
#include "tests/editor/desk.h"

#define MAIN "game/scenes/main.lua"
#define SAMPLE_JOURNAL "cbf29ce484222325-0000000000000002.journal"

/* They moved the crate and hung a lamp on the shed; we moved it elsewhere and deleted the shed. */
static const char base[] = "add('shape', 'crate') add('actor', 'shed') add('light', 'sun')";
static const char ours[] = "add('shape', 'crate', {position = {1, 0, 0}}) "
                           "add('light', 'sun', {position = {0, 0, 5}})";
static const char theirs[] = "add('shape', 'crate', {position = {2, 0, 0}}) add('actor', 'shed') "
                             "add('light', 'lamp', {parent = shed}) add('light', 'sun')";

enum {
    SHED, /* In the order of the list. */
    CRATE
};

static const char *exported(const char *script)
{
    return test_read(desk_write_scene("scratch.lua", script), NULL);
}

static SkScene *load(const char *script)
{
    SkScene *scene = sk_script_load_text(script, strlen(script), "s.lua", NULL, NULL);
    ck_assert_msg(scene, "this does not load:\n%.900s", script);
    return scene;
}

/* As `skene merge` leaves it. */
static const char *merged(const char *base_script, const char *our_script, const char *their_script)
{
    SkScene *scenes[] = {load(base_script), load(our_script), load(their_script)};
    SkText text = {0};
    SkConflictList conflicts = {0};
    SkError err;
    SkMergeDef def = {.base = scenes[0], .sides = {scenes[1], scenes[2]}};
    ck_assert(sk_script_merge(&def, &text, &conflicts, &err));
    const char *script = test_format("%s", text.data);
    sk_text_release(&text);
    sk_conflict_list_release(&conflicts);
    for (size_t i = 0; i < SK_COUNT(scenes); i++)
        sk_scene_destroy(scenes[i]);
    return script;
}

static Desk *open_text(const char *text)
{
    test_write("game/project.json", "{}");
    Desk *desk = desk_start(test_write(MAIN, text));
    ck_assert_str_eq(desk->error, "");
    return desk;
}

static Desk *open_conflicts(void)
{
    return open_text(merged(exported(base), exported(ours), exported(theirs)));
}

static Desk *reopen(Desk *desk)
{
    desk_close(desk);
    return desk_start(test_path(MAIN));
}

static void settle(const Desk *desk, size_t conflict, SkSide side)
{
    SkError err;
    ck_assert_msg(ed_settle_conflict(desk->editor, conflict, side, &err), "%s", err.message);
}

/* "crate position: 1, 0, 0 | 2, 0, 0 (theirs)", one a line. */
static const char *listed(const Desk *desk)
{
    const char *lines = "";
    for (size_t i = 0; i < ed_conflicts(desk->editor)->count; i++) {
        const SkConflict *conflict = &ed_conflicts(desk->editor)->items[i];
        const char *side = conflict->choice == SK_OURS ? "mine" : "theirs";
        lines = test_format("%s%s %s: %s | %s (%s)\n", lines, conflict->name, conflict->subject,
                            conflict->outcomes[SK_OURS], conflict->outcomes[SK_THEIRS],
                            ed_conflict_is_settled(desk->editor, i) ? side : "open");
    }
    return lines;
}

TEST(a_merge_opens_as_a_list_and_each_choice_is_an_undo_step)
{
    Desk *desk = open_conflicts();
    ck_assert_str_eq(listed(desk), "shed the whole actor: absent | kept (open)\n"
                                   "crate position: 1, 0, 0 | 2, 0, 0 (open)\n");
    ck_assert(!ed_is_modified(desk->editor) && desk_has(desk, "lamp"));
    const char *opened = desk_export(desk);

    settle(desk, CRATE, SK_OURS); /* It changes nothing in the scene, and is a step all the same. */
    ck_assert(ed_is_modified(desk->editor));
    settle(desk, CRATE, SK_THEIRS);
    settle(desk, CRATE, SK_THEIRS);
    settle(desk, SHED, SK_OURS);
    ck_assert_uint_eq(desk_steps(desk), 3);
    ck_assert_uint_eq(ed_open_conflict_count(desk->editor), 0);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    ck_assert(!desk_has(desk, "lamp"));

    ed_jump_in_history(desk->editor, 1);
    ck_assert_contains(listed(desk), "kept (open)\ncrate position: 1, 0, 0 | 2, 0, 0 (mine)");
    ed_undo(desk->editor);
    ck_assert_uint_eq(ed_open_conflict_count(desk->editor), 2);
    ck_assert_str_eq(desk_export(desk), opened);
    desk_close(desk);
}

TEST(a_preview_leaves_no_trace)
{
    Desk *desk = open_conflicts();
    const char *opened = desk_export(desk);
    EdGesture preview = ed_preview_conflict(desk->editor, SHED, SK_OURS);
    ck_assert(!desk_has(desk, "shed"));
    ed_gesture_cancel(desk->editor, preview);
    ed_preview_conflict(desk->editor, CRATE, SK_THEIRS);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    const char *file = test_read(test_path(MAIN), NULL);
    ck_assert(ed_save(desk->editor));
    ck_assert_str_eq(test_read(test_path(MAIN), NULL), file);
    ck_assert_str_eq(desk_export(desk), opened);
    ck_assert_uint_eq(desk_steps(desk), 0);
    desk_close(desk);
}

TEST(saving_half_way_keeps_both_sides_of_the_rest_and_other_edits)
{
    Desk *desk = open_conflicts();
    settle(desk, CRATE, SK_THEIRS);
    desk_select(desk, "lamp");
    desk_type(desk, "position", "7, 7, 7");
    desk_select(desk, "");
    desk_run(desk, "add.sphere");
    const char *shown = desk_export(desk);
    ck_assert(ed_save(desk->editor));
    sk_scene_destroy(load(test_read(test_path(MAIN), NULL)));

    desk = reopen(desk);
    ck_assert_str_eq(listed(desk), "shed the whole actor: absent | kept (open)\n");
    ck_assert_str_eq(desk_export(desk), shown);
    settle(desk, ED_THE_REST, SK_THEIRS);
    ck_assert(ed_save(desk->editor));
    ck_assert_str_eq(test_read(test_path(MAIN), NULL), shown);
    ck_assert_str_eq(listed(desk), "");
    ed_undo(desk->editor);
    ck_assert_contains(listed(desk), "(open)");
    desk_close(desk);
}

TEST(a_third_value_that_is_typed_in_counts_as_mine)
{
    Desk *desk = open_conflicts();
    desk_select(desk, "crate");
    desk_type(desk, "position", "3, 0, 0");
    ck_assert(ed_save(desk->editor));
    settle(desk, CRATE, SK_OURS);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "3, 0, 0");
    ed_undo(desk->editor);
    desk = reopen(desk);
    ck_assert_contains(listed(desk), "3, 0, 0 | 2, 0, 0 (open)");
    desk_close(desk);
}

TEST(a_crash_gives_back_the_choices_and_their_undo)
{
    Desk *desk = open_conflicts();
    settle(desk, CRATE, SK_OURS);
    settle(desk, SHED, SK_OURS);
    ed_undo(desk->editor);
    const char *list = listed(desk);
    desk = reopen(desk);
    ck_assert_str_eq(desk->question, "");
    ck_assert_str_eq(listed(desk), list);
    ed_redo(desk->editor);
    ck_assert(!desk_has(desk, "shed"));
    ck_assert_uint_eq(ed_open_conflict_count(desk->editor), 0);
    ed_jump_in_history(desk->editor, 0);
    ck_assert_uint_eq(ed_open_conflict_count(desk->editor), 2);
    desk_close(desk);
}

TEST(choices_outlast_save_as_and_a_crash_after_it)
{
    Desk *desk = open_conflicts();
    settle(desk, CRATE, SK_THEIRS);
    const char *copy = test_path("game/scenes/deeper/copy.lua");
    ck_assert(ed_save_as(desk->editor, copy));
    ed_undo(desk->editor);
    desk_close(desk);
    desk = desk_start(copy);
    ck_assert_uint_eq(ed_open_conflict_count(desk->editor), 2);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "1, 0, 0");
    desk_close(desk);
}

TEST(a_journal_of_version_2_is_recovered)
{
    desk_copy("tests/samples/journal-2/" SAMPLE_JOURNAL, "settings/recovery/" SAMPLE_JOURNAL);
    Desk *desk = desk_start(NULL);
    ck_assert_str_eq(listed(desk), "shed the whole actor: absent | kept (open)\n"
                                   "crate position: 1, 0, 0 | 2, 0, 0 (theirs)\n");
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    desk_close(desk);
}

/* Git's own markers. */

static const char *with_line_ends(const char *text, const char *line_end)
{
    const char *result = "";
    for (size_t length; *text; text += length + 1) {
        length = strcspn(text, "\n");
        result = test_format("%s%.*s%s", result, (int)length, text, line_end);
    }
    return result;
}

/* We changed the crate's position, and they the line next to it. */
static const char *git_conflict(bool shows_base, const char *line_end)
{
    static const char position[] = "skParameter(\"shape\", \"position\", %d, 0, 0)\n"
                                   "skParameter(\"shape\", \"rotation\", 0, 0, %d)\n";
    const char *base_part =
        shows_base ? test_format("||||||| 1a2b3c4\n%s", test_format(position, 1, 10)) : "";
    return with_line_ends(
        test_format("-- Skene scene, format 1\ncrate = skGen(\"shape\")\nskBind(\"shape\", crate)\n"
                    "<<<<<<< HEAD\n%s%s=======\n%s>>>>>>> topic\nskCompile()\n",
                    test_format(position, 2, 10), base_part, test_format(position, 1, 20)),
        line_end);
}

TEST_EACH(raw_markers_open_as_a_list, 2)
{
    Desk *desk = open_text(git_conflict(false, _i ? "\r\n" : "\n"));
    ck_assert_str_eq(listed(desk), "crate position: 2, 0, 0 | 1, 0, 0 (open)\n"
                                   "crate rotation: 0, 0, 10 | 0, 0, 20 (open)\n");
    settle(desk, 1, SK_THEIRS);
    settle(desk, ED_THE_REST, SK_OURS);
    ck_assert(ed_save(desk->editor));
    ck_assert_str_eq(
        test_read(test_path(MAIN), NULL),
        exported("add('shape', 'crate', {position = {2, 0, 0}, rotation = {0, 0, 20}})"));
    desk_close(desk);
}

TEST_EACH(markers_that_show_the_base_leave_only_true_conflicts, 2)
{
    Desk *desk = open_text(git_conflict(true, _i ? "\r\n" : "\n"));
    ck_assert_str_eq(listed(desk), "");
    ck_assert(ed_is_modified(desk->editor));
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    ck_assert_str_eq(desk_value(desk, "crate", "rotation"), "0, 0, 20");
    desk_close(desk);
}

TEST(a_side_that_does_not_load_is_named_and_never_dropped)
{
    const char *text = "-- Skene scene, format 1\n-- <<<<<<< ours\nA = skGen(\"actor\")\n"
                       "-- =======\n-- A = skGen(\"dragon\")\n-- >>>>>>> theirs\n";
    Desk *desk = open_text(text);
    ck_assert_contains(desk_log(desk), "their side does not load");
    ck_assert(desk_has(desk, "A") && !ed_save(desk->editor));
    desk->answer = "Overwrite";
    ck_assert(ed_save(desk->editor));
    ck_assert_str_eq(test_read(test_path(MAIN ".bak"), NULL), text);
    desk_close(desk);
}

/* Random merges. */

static const char *randomly_edited(SkRandom *random, const char *script, const char *new_key)
{
    Desk *desk = open_text(script);
    for (int i = 0; i < 8; i++) {
        unsigned a = sk_random_below(random, 8), b = sk_random_below(random, 8);
        const char *const edits[] = {
            test_format("skParameter('shape', 'parent', N%u)", b),
            "skParameter('shape', 'parent', skFind('door'))",
            test_format("skParameter('shape', 'position', %u, 0, 0)", b),
            test_format("skParameter('shape', 'material', M%u)", b % 2),
            test_format("skBind('material', M%u) skDelete('material')", b % 2),
            test_format(
                "skBind('shape', skFind('door')) skParameter('shape', 'position', %u, 0, 0)", b),
            test_format(
                "%s%d = skGen('shape') skBind('shape', %s%d) skParameter('shape', 'parent', N%u)",
                new_key, i, new_key, i, a),
            "skDelete('shape')",
        };
        ed_console_run(desk->editor, test_format("skBind('shape', N%u) %s", a,
                                                 edits[sk_random_below(random, SK_COUNT(edits))]));
    }
    const char *edited = desk_export(desk);
    desk->answer = "Don't Save";
    ck_assert(ed_confirm_close(desk->editor));
    desk_close(desk);
    return edited;
}

TEST_EACH(no_run_of_choices_saves_and_crashes_loses_a_side, 30)
{
    SkRandom random = {(uint64_t)_i};
    desk_write_scene("game/prefabs/hut.lua", "add('shape', 'door')");
    const char *start = exported("add('material', 'M0') add('material', 'M1') "
                                 "add('instance', 'hut', {prefab = 'prefabs/hut.lua'}) "
                                 "for i = 0, 7 do add('shape', 'N' .. i, "
                                 "{parent = i > 2 and _ENV['N' .. i // 2] or nil}) end");
    const char *our_script = randomly_edited(&random, start, "OUR");
    const char *text = merged(start, our_script, randomly_edited(&random, start, "THEIR"));
    SkConflictScripts scripts = {0};
    Desk *desk = open_text(text);
    if (sk_conflicts_split(text, &scripts)) {
        for (int round = 0; round < 4; round++)
            settle(desk, sk_random_below(&random, (uint32_t)ed_conflicts(desk->editor)->count),
                   (SkSide)sk_random_below(&random, SK_SIDE_COUNT));
        const char *shown = desk_export(desk), *list = listed(desk);
        desk = reopen(desk);
        ck_assert(sk_equal(desk_export(desk), shown) && sk_equal(listed(desk), list));
        ed_jump_in_history(desk->editor, 0);
        ck_assert(ed_save(desk->editor));
        ck_assert_msg(sk_equal(test_read(test_path(MAIN), NULL), text), "a side has changed");
        for (SkSide side = SK_OURS; side < SK_SIDE_COUNT; side++) {
            settle(desk, ED_THE_REST, side);
            ck_assert_msg(sk_equal(desk_export(desk), scripts.sides[side].data), "side %d", side);
        }
    }
    sk_conflict_scripts_release(&scripts);
    desk_close(desk);
}
