#include "core/bytes.h"
#include "core/file_set.h"
#include "tests/support/test.h"

static size_t file_count(void)
{
    SkFolderList entries = {0};
    ck_assert(sk_folder_list(test_folder(), &entries, NULL));
    size_t count = entries.count;
    sk_folder_list_release(&entries);
    return count;
}

TEST(files_are_saved_together_or_not_at_all)
{
    SkFileContents files[] = {{test_write("a", "old"), "new", 3},
                              {test_format("%s/nowhere/b", test_folder()), "too", 3}};
    SkError err;
    ck_assert(!sk_files_save(files, 2, test_path("plan"), &err));
    ck_assert_contains(err.message, "nowhere/b");
    ck_assert_str_eq(test_read(files[0].path, NULL), "old");
    ck_assert_uint_eq(file_count(), 1);

    files[1].path = test_path("b");
    ck_assert(sk_files_save(files, 2, test_path("plan"), &err));
    ck_assert_str_eq(test_read(files[0].path, NULL), "new");
    ck_assert_str_eq(test_read(files[1].path, NULL), "too");
    ck_assert_uint_eq(file_count(), 2);
}

/* A plan holds absolute paths, so this stands in for a stored sample of version 1. */
TEST(a_save_that_a_crash_cut_short_is_finished)
{
    SkText plan = {0};
    sk_text_add(&plan, "SKRENAME");
    sk_put_u32(&plan, 1);
    sk_put_string(&plan, test_path("a.tmp"));
    sk_put_string(&plan, test_write("a", "renamed already"));
    sk_put_string(&plan, test_write("b.tmp", "new"));
    sk_put_string(&plan, test_write("b", "old"));
    ck_assert(sk_files_finish(test_write_bytes("plan", plan.data, plan.length), NULL));
    ck_assert_str_eq(test_read(test_path("a"), NULL), "renamed already");
    ck_assert_str_eq(test_read(test_path("b"), NULL), "new");
    ck_assert_uint_eq(file_count(), 2);
    ck_assert(!sk_files_finish(test_write("plan", "SK"), NULL));
    sk_text_release(&plan);
}
