#include "core/file.h"
#include "core/path.h"
#include "tests/support/test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_path(char *actual, const char *expected)
{
    ck_assert_pstr_eq(actual, expected);
    free(actual);
}

TEST(paths_take_either_slash_and_drive_letters)
{
    assert_path(sk_path_normalise("a\\.\\b//../c/"), "a/c");
    assert_path(sk_path_normalise("../../a"), "../../a");
    assert_path(sk_path_join("C:/games", "D:\\fox.glb"), "D:/fox.glb");
    assert_path(sk_path_folder("fox.glb"), ".");
    assert_path(sk_path_relative("/games/scenes", "/games/models/fox.glb"), "../models/fox.glb");
    assert_path(sk_path_relative("C:/games", "D:/fox.glb"), NULL);
    ck_assert(sk_path_is_inside("/games", "/games/a"));
    ck_assert(!sk_path_is_inside("/games", "/games2/a"));
    ck_assert_str_eq(sk_path_extension("a.b/fox"), "");
}

static size_t files_in(const char *folder)
{
    SkFolderList list = {0};
    ck_assert(sk_folder_list(folder, &list, NULL));
    size_t count = list.count;
    sk_folder_list_release(&list);
    return count;
}

TEST(a_save_that_runs_out_of_room_leaves_the_old_file_alone)
{
    const char *path = test_write("scene.lua", "kept");
    struct rlimit old;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &old), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    SkError err;
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, old.rlim_max});
    bool saved = sk_file_save(path, test_buffer(1000), 1000, &err);
    setrlimit(RLIMIT_FSIZE, &old);

    ck_assert(!saved);
    ck_assert_contains(err.message, "scene.lua");
    ck_assert_str_eq(test_read(path, NULL), "kept");
    ck_assert_uint_eq(files_in(test_folder()), 1);
}

TEST(a_save_keeps_the_files_mode_and_follows_a_link)
{
    const char *path = test_write("real.lua", "old");
    ck_assert_int_eq(chmod(path, 0640), 0);
    ck_assert_int_eq(symlink(path, test_path("link.lua")), 0);
    ck_assert(sk_file_save(test_path("link.lua"), "new", 3, NULL));
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0640);
    ck_assert_str_eq(test_read(path, NULL), "new");
}

TEST(reading_refuses_what_is_too_large_or_no_file)
{
    SkText text = {0};
    SkError err;
    ck_assert(!sk_file_read(test_write("big", "12345"), 4, &text, &err));
    ck_assert_contains(err.message, "limit");
    ck_assert(!sk_file_read(test_folder(), 100, &text, &err));
    ck_assert_contains(err.message, "folder");
    sk_text_release(&text);
}

TEST(a_locked_file_opens_once)
{
    SkFile *first = sk_file_open(test_path("journal"), SK_FILE_APPEND_LOCKED, NULL);
    ck_assert_ptr_nonnull(first);
    ck_assert_ptr_null(sk_file_open(test_path("journal"), SK_FILE_APPEND_LOCKED, NULL));
    sk_file_close(first);
    SkFile *second = sk_file_open(test_path("journal"), SK_FILE_APPEND_LOCKED, NULL);
    ck_assert_ptr_nonnull(second);
    sk_file_close(second);
}
