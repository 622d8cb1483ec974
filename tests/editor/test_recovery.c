#include "core/file.h"
#include "tests/editor/desk.h"

#define MAIN "game/scenes/main.lua"
#define SAMPLE_JOURNAL "cbf29ce484222325-b060655ae527dc98.journal"

static Desk *open_with_moves(int count)
{
    Desk *desk = desk_open("add('shape', 'crate')");
    desk_select(desk, "crate");
    for (int i = 1; i <= count; i++)
        desk_type(desk, "position", test_format("%d, 0, 0", i));
    return desk;
}

static const char *only_journal(void)
{
    SkFolderList entries = {0};
    ck_assert(sk_folder_list(test_path("settings/recovery"), &entries, NULL));
    ck_assert_uint_eq(entries.count, 1);
    const char *name = test_format("settings/recovery/%s", entries.items[0].name);
    sk_folder_list_release(&entries);
    return name;
}

TEST(a_crash_gives_back_the_edits_unsaved_and_undoable)
{
    Desk *desk = open_with_moves(3);
    ed_undo(desk->editor);
    EdGesture under_way = ed_gesture_begin(desk->editor, "Move");
    sk_scene_delete(ed_scene(desk->editor), desk_find(desk, "crate"), NULL);
    ed_gesture_preview(desk->editor, under_way);
    desk_close(desk);

    desk = desk_start(test_path(MAIN));
    ck_assert_str_eq(desk->question, "");
    ck_assert(ed_is_modified(desk->editor));
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    ed_redo(desk->editor);
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "3, 0, 0");
    ed_jump_in_history(desk->editor, 0);
    ck_assert(!ed_is_modified(desk->editor));
    desk_close(desk);
}

TEST(an_untitled_scene_comes_back_on_a_plain_start)
{
    Desk *desk = desk_start(NULL);
    desk_run(desk, "add.box");
    const char *script = desk_export(desk);
    desk_close(desk);
    desk = desk_start(NULL);
    ck_assert_str_eq(desk_export(desk), script);
    ck_assert_ptr_null(ed_scene_path(desk->editor));
    desk_close(desk);
}

TEST_EACH(saved_or_discarded_edits_do_not_come_back, 2)
{
    Desk *desk = open_with_moves(1);
    desk->answer = _i ? "Save" : "Don't Save";
    ck_assert(ed_confirm_close(desk->editor));
    desk_close(desk);
    desk = desk_start(test_path(MAIN));
    ck_assert(!ed_is_modified(desk->editor));
    ck_assert_uint_eq(desk_steps(desk), 0);
    desk_close(desk);
}

TEST(a_journal_cut_at_any_byte_gives_every_whole_edit)
{
    enum {
        MOVES = 2
    };
    Desk *desk = open_with_moves(0);
    const char *journal = only_journal();
    size_t ends[MOVES + 1];
    test_read(test_path(journal), &ends[0]);
    for (int i = 1; i <= MOVES; i++) {
        desk_type(desk, "position", test_format("%d, 0, 0", i));
        test_read(test_path(journal), &ends[i]);
    }
    const char *bytes = test_read(test_path(journal), NULL);
    desk_close(desk);
    for (size_t length = 0; length <= ends[MOVES]; length++) {
        test_write_bytes(journal, bytes, length);
        desk = desk_start(test_path(MAIN));
        ck_assert_uint_eq(desk_steps(desk), (length >= ends[1]) + (length >= ends[2]));
        desk_close(desk);
    }
}

TEST(journalling_goes_on_after_a_cut_and_strays_are_left_alone)
{
    desk_close(open_with_moves(3));
    const char *journal = only_journal();
    size_t size = 0;
    const char *bytes = test_read(test_path(journal), &size);
    test_write_bytes(journal, bytes, size - 5);
    const char *stray = test_write(test_format("%s (copy)", journal), "mine");

    Desk *desk = desk_start(test_path(MAIN));
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "2, 0, 0");
    desk_run(desk, "add.sphere");
    desk_close(desk);
    desk = desk_start(test_path(MAIN));
    ck_assert(desk_has(desk, "Sphere"));
    ck_assert_uint_eq(desk_steps(desk), 3);
    ck_assert_str_eq(test_read(stray, NULL), "mine");
    desk_close(desk);
}

TEST(two_editors_on_one_scene_keep_their_own_journals)
{
    Desk *first = open_with_moves(1);
    Desk *second = desk_start(test_path(MAIN));
    desk_run(second, "add.sphere");
    desk_close(first);
    desk_close(second);

    first = desk_start(test_path(MAIN));
    second = desk_start(test_path(MAIN));
    ck_assert(ed_is_modified(first->editor) && ed_is_modified(second->editor));
    ck_assert(desk_has(first, "Sphere") != desk_has(second, "Sphere"));
    desk_close(first);
    desk_close(second);
}

TEST(recovery_asks_if_the_file_has_changed_since)
{
    desk_close(open_with_moves(1));
    desk_write_scene(MAIN, "add('light', 'pulled')");
    Desk *desk = desk_start(test_path(MAIN));
    ck_assert_str_eq(desk->question, "recover_changed");
    desk->answer = "Recover My Edits";
    ck_assert(ed_open(desk->editor, test_path(MAIN)));
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "1, 0, 0");
    ck_assert_contains(test_read(test_path(MAIN), NULL), "pulled");
    desk_close(desk);
}

TEST(a_journal_of_version_1_is_recovered)
{
    desk_copy("tests/samples/journal-1/" SAMPLE_JOURNAL, "settings/recovery/" SAMPLE_JOURNAL);
    Desk *desk = desk_start(NULL);
    ck_assert_str_eq(desk_value(desk, "Box", "position"), "1, 2, 3");
    ed_redo(desk->editor);
    ck_assert(!desk_has(desk, "Box"));
    desk_close(desk);
}
