/* Sample projects, and what a project says about packing and merging. */
#include "core/file.h"
#include "editor/model/project.h"
#include "tests/editor/desk.h"

#include <stdlib.h>
#include <sys/stat.h>

static const char *install_sample(bool is_read_only)
{
    const char *settings = test_write("samples/yard/project.json", "{}");
    const char *scene = desk_write_scene("samples/yard/scenes/main.lua", "add('shape', 'crate')");
    if (is_read_only)
        ck_assert(chmod(settings, 0444) == 0 && chmod(scene, 0444) == 0);
    return scene;
}

TEST(a_read_only_sample_opens_as_a_copy_that_keeps_the_users_work)
{
    const char *scene = install_sample(true), *original = test_read(scene, NULL);
    Desk *desk = desk_start(test_path("samples/yard"));
    ck_assert_contains(desk_log(desk), "your copy");
    desk_run(desk, "add.sphere");
    ck_assert(ed_save(desk->editor));
    ck_assert(ed_open(desk->editor, scene));
    ck_assert_str_eq(ed_scene_path(desk->editor), test_path("documents/yard/scenes/main.lua"));
    ck_assert(desk_has(desk, "Sphere"));
    ck_assert_str_eq(test_read(scene, NULL), original);
    desk_close(desk);
}

TEST(a_sample_that_can_be_written_opens_where_it_is)
{
    const char *scene = install_sample(false);
    Desk *desk = desk_start(scene);
    ck_assert_str_eq(ed_scene_path(desk->editor), scene);
    SkFolderList entries = {0};
    ck_assert(sk_folder_list(test_path("samples/yard"), &entries, NULL));
    ck_assert_uint_eq(entries.count, 2);
    sk_folder_list_release(&entries);
    desk_close(desk);
}

TEST(a_copy_never_goes_among_other_files)
{
    const char *mine = test_write("documents/yard/scenes/main.lua", "mine");
    Desk *desk = desk_start(install_sample(true));
    ck_assert_contains(desk->error, "is in the way");
    ck_assert_str_eq(test_read(mine, NULL), "mine");
    desk_close(desk);
}

TEST(what_is_always_included_is_named_once_and_from_the_root)
{
    Desk *desk = desk_open("");
    SkError err;
    ck_assert(ed_add_include(desk->editor, test_path("game/models"), &err));
    ck_assert(ed_add_include(desk->editor, "models", &err));
    ck_assert(!ed_add_include(desk->editor, test_path("elsewhere"), &err));
    ck_assert_contains(err.message, "outside the project");
    ck_assert_uint_eq(ed_project(desk->editor)->include.count, 1);
    ck_assert_str_eq(ed_project(desk->editor)->include.items[0], "models");
    ck_assert(ed_remove_include(desk->editor, "models", &err));
    ck_assert_uint_eq(ed_project(desk->editor)->include.count, 0);
    desk_close(desk);
}

TEST(a_new_project_needs_a_free_folder_and_comes_with_rules_for_git)
{
    SkError err;
    ck_assert_ptr_null(ed_new_project_root(test_folder(), "", &err));
    ck_assert_ptr_null(ed_new_project_root(test_folder(), "../up", &err));
    ck_assert_ptr_null(ed_new_project_root("nearby", "Game", &err));
    char *root = ed_new_project_root(test_folder(), "Мой замок", &err);
    Desk *desk = desk_start(NULL);
    ck_assert(ed_new_project(desk->editor, root));
    ck_assert_str_eq(ed_projects_folder(desk->editor), test_folder());
    ck_assert_contains(test_read(test_path("Мой замок/.gitattributes"), NULL), "merge=skene");
    ck_assert_ptr_null(ed_new_project_root(test_folder(), "Мой замок", &err));
    ck_assert_contains(err.message, "there already");
    free(root);
    desk_close(desk);
}

static const struct {
    const char *program, *as_written;
} drivers[] = {
    {"C:/My Programs/skene.exe", "'C:/My Programs/skene.exe'"},
    {"C:/O'Neil/skene.exe", "'C:/O'\\''Neil/skene.exe'"},
    {"C:/$(x)/skene.exe", "'skene'"},
};

TEST_EACH(the_line_for_git_keeps_a_path_as_text, SK_COUNT(drivers))
{
    char *line = ed_merge_driver_line(drivers[_i].program);
    ck_assert_str_eq(line,
                     test_format("git config merge.skene.driver \"%s merge %%O %%A %%B -o %%A\"",
                                 drivers[_i].as_written));
    free(line);
}
