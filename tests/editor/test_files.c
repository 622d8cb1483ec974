#include "core/file.h"
#include "editor/model/assets.h"
#include "editor/model/project.h"
#include "editor/model/settings.h"
#include "tests/editor/desk.h"

#include <sys/stat.h>

#define MAIN "game/scenes/main.lua"

static Desk *open_edited(void)
{
    Desk *desk = desk_open("add('shape', 'crate')");
    desk_select(desk, "crate");
    desk_type(desk, "position", "1, 2, 3");
    return desk;
}

TEST(opening_and_saving_changes_no_byte)
{
    const char *path =
        desk_write_scene("a.lua", "add('mesh', 'lost', {file = 'gone.glb', clip = 'Run'})");
    const char *before = test_read(path, NULL);
    Desk *desk = desk_start(path);
    desk_run(desk, "file.save");
    ck_assert_str_eq(test_read(path, NULL), before);
    desk_close(desk);
}

TEST(unsaved_work_is_not_discarded_unasked)
{
    Desk *desk = open_edited();
    ck_assert(!ed_new_scene(desk->editor));
    ck_assert(!ed_confirm_close(desk->editor));
    ck_assert_str_eq(desk->question, "save_changes");
    ck_assert(desk_has(desk, "crate"));
    desk->answer = "Save";
    ck_assert(ed_new_scene(desk->editor));
    ck_assert_contains(test_read(test_path(MAIN), NULL), "1, 2, 3");
    desk_close(desk);
}

TEST(a_scene_that_fails_to_load_leaves_the_open_one)
{
    Desk *desk = desk_open("add('shape', 'crate')");
    ck_assert(!ed_open(desk->editor, test_write("bad.lua", "\nskGen('shap')")));
    ck_assert_contains(desk->error, "bad.lua:2: error:");
    ck_assert(desk_has(desk, "crate"));
    desk_close(desk);
}

TEST(a_failed_save_names_the_cause_and_stays_modified)
{
    Desk *desk = open_edited();
    const char *before = test_read(test_path(MAIN), NULL);
    ck_assert_int_eq(chmod(test_path(MAIN), S_IRUSR), 0);
    ck_assert(!ed_save(desk->editor));
    ck_assert_contains(desk->error, "read-only");
    ck_assert(ed_is_modified(desk->editor));
    ck_assert_str_eq(test_read(test_path(MAIN), NULL), before);
    desk_close(desk);
}

TEST(a_hand_written_script_is_replaced_only_when_asked_and_kept)
{
    const char *script = "-- my notes\nfor i = 1, 3 do skGen('shape') end\n";
    const char *path = test_write("typed.lua", script);
    Desk *desk = desk_start(path);
    desk_run(desk, "add.box");
    ck_assert(!ed_save(desk->editor));
    ck_assert_str_eq(test_read(path, NULL), script);
    desk->answer = "Overwrite";
    ck_assert(ed_save(desk->editor));
    ck_assert_str_eq(test_read(test_path("typed.lua.bak"), NULL), script);
    ck_assert_str_eq(test_read(path, NULL), desk_export(desk));
    desk_close(desk);
}

TEST(a_scene_changed_on_disk_reloads)
{
    Desk *desk = desk_open("add('shape', 'crate')");
    desk_select(desk, "crate");
    desk_write_scene(MAIN, "add('shape', 'crate') add('light', 'pulled')");
    ed_editor_poll(desk->editor);
    ck_assert(desk_has(desk, "pulled"));
    ck_assert_str_eq(desk_selection(desk), "crate");
    ck_assert_str_eq(desk->question, "");
    desk_close(desk);
}

TEST(a_change_on_disk_asks_once_if_there_are_edits)
{
    Desk *desk = open_edited();
    desk_write_scene(MAIN, "add('light', 'pulled')");
    ed_editor_poll(desk->editor);
    ck_assert_str_eq(desk->question, "file_changed");
    ck_assert_str_eq(desk_value(desk, "crate", "position"), "1, 2, 3");
    desk->question = "";
    ed_editor_poll(desk->editor);
    ck_assert_str_eq(desk->question, "");
    desk_close(desk);
}

TEST(the_second_editor_to_save_is_asked)
{
    Desk *first = open_edited();
    Desk *second = desk_start(test_path(MAIN));
    ck_assert(!ed_is_modified(second->editor));
    desk_run(second, "add.sphere");
    desk_run(first, "file.save");
    ck_assert(!ed_save(second->editor));
    ck_assert_str_eq(second->question, "overwrite_changed");
    desk_close(second);
    desk_close(first);
}

TEST(a_project_with_foreign_names_survives_a_restart)
{
    Desk *desk = desk_start(NULL);
    ck_assert(ed_new_project(desk->editor, test_path("développement/уровень 1")));
    const char *texture = desk_copy("projects/lantern/textures/leaves.png", "outside/壁.png");
    ck_assert(ed_apply_image(desk->editor, desk_find(desk, "Floor"), texture, NULL));
    ck_assert(ed_set_project_field(desk->editor, ED_PROJECT_TITLE, "Игра", NULL));
    desk_run(desk, "file.save");
    desk_close(desk);

    desk = desk_start(NULL);
    ck_assert(ed_open(desk->editor, ed_recent_path(desk->editor, 0)));
    ck_assert_contains(desk_export(desk), "\"textures/壁.png\"");
    ck_assert_str_eq(ed_project(desk->editor)->title, "Игра");
    ck_assert_str_eq(desk_log(desk), "");
    desk_close(desk);
}

TEST(settings_of_version_1_are_read)
{
    desk_copy("tests/samples/settings-1/settings.json", "settings/settings.json");
    Desk *desk = desk_start(NULL);
    ck_assert(ed_viewport_option(desk->viewport, ED_OPTION_SNAP));
    ck_assert_str_eq(ed_action_for_chord(desk->editor, "Ctrl+B", NULL)->name, "add.box");
    desk_close(desk);
}

TEST(damaged_settings_are_set_aside)
{
    test_write("settings/settings.json", "{\"version\": 1, \"val");
    Desk *desk = desk_start(NULL);
    ck_assert_contains(desk_log(desk), "settings.json");
    ck_assert(sk_file_info(test_path("settings/settings.json.damaged"), NULL));
    desk_close(desk);
}
