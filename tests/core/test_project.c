#include "core/project.h"
#include "tests/support/test.h"

TEST(the_version_1_sample_opens_whole)
{
    SkProject project;
    ck_assert(sk_project_read(&project, test_source_path("tests/samples/project-1"), NULL));
    ck_assert_str_eq(project.title, "Ørn's docks");
    ck_assert_str_eq(project.icon, "icon.png");
    ck_assert_str_eq(project.start_scene, "scenes/quay.lua");
    ck_assert_uint_eq(project.mounts.count, 2);
    ck_assert_str_eq(project.mounts.items[1], "extra.pk3");
    ck_assert_str_eq(project.include.items[0], "music");
    sk_project_release(&project);
}

TEST(a_rewrite_keeps_keys_that_it_does_not_know)
{
    const char *path = test_write("project.json", "\xEF\xBB\xBF{\r\n\"theirs\": [7]}");
    SkProject project;
    ck_assert(sk_project_read(&project, test_folder(), NULL));
    ck_assert(sk_project_write(&project, NULL));
    ck_assert_contains(test_read(path, NULL), "[7]");
    sk_project_release(&project);
}

static const char *const faults[][2] = {
    {"{\n\"title\": \"a\"\n\"icon\": 1}", "project.json:3"},
    {"{\"version\": 2}", "version"},
    {"{\"mounts\": [1]}", "mounts"},
};

TEST_EACH(a_faulty_file_is_refused_with_its_cause, SK_COUNT(faults))
{
    test_write("project.json", faults[_i][0]);
    SkProject project;
    SkError err;
    ck_assert(!sk_project_read(&project, test_folder(), &err));
    ck_assert_contains(err.message, faults[_i][1]);
}

TEST(a_new_project_is_ready_for_git_and_is_made_only_once)
{
    test_write("game/.gitignore", "*.bak");
    SkProject project;
    ck_assert(sk_project_make(&project, test_path("game"), NULL, NULL));
    sk_project_release(&project);
    ck_assert_str_eq(test_read(test_path("game/.gitignore"), NULL),
                     "*.bak\n.skene/\n.skene-*.tmp\n");
    ck_assert_contains(test_read(test_path("game/.gitattributes"), NULL), "merge=skene");
    char *root = sk_project_find_root(test_path("game/scenes"));
    ck_assert_str_eq(root, test_path("game"));
    free(root);
    ck_assert(!sk_project_make(&project, test_path("game"), NULL, NULL));
}
