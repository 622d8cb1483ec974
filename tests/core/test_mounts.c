#include "core/archive_writer.h"
#include "core/mounts.h"
#include "tests/support/test.h"

/* Each entry holds the archive's own name, many times over so that it is deflated. */
static const char *write_archive(const char *name, const char *const *entries)
{
    SkText bytes = {0}, content = {0};
    for (int i = 0; i < 100; i++)
        sk_text_printf(&content, "%s\n", name);
    SkArchiveWriter *writer = sk_archive_writer_start(&bytes);
    for (; *entries; entries++)
        ck_assert(sk_archive_writer_add(writer, *entries, &content, NULL));
    sk_archive_writer_finish(writer);
    const char *path = test_write_bytes(name, bytes.data, bytes.length);
    sk_text_release(&bytes);
    sk_text_release(&content);
    return path;
}

#define ARCHIVE(name, ...) write_archive(name, (const char *const[]){__VA_ARGS__, NULL})

/* The first line of what a path finds, "nothing", or why it cannot be read. */
static const char *look_up(const SkMounts *mounts, const char *folder, const char *path)
{
    char *found = sk_mounts_find(mounts, folder, path, NULL);
    SkText bytes = {0};
    SkError err = {"nothing"};
    bool ok = found && sk_mounts_read(mounts, found, 1 << 20, &bytes, &err);
    const char *text = ok ? sk_text_string(&bytes) : err.message;
    const char *line = test_format("%.*s", (int)strcspn(text, "\n"), text);
    sk_text_release(&bytes);
    free(found);
    return line;
}

static void mount(SkMounts *mounts, const char *path)
{
    SkError err;
    bool ok = sk_mounts_add(mounts, path, NULL, &err);
    ck_assert_msg(ok, "%s", err.message);
}

TEST(beside_the_scene_wins_then_the_project_then_the_last_mount)
{
    test_write("game/scenes/a", "beside");
    test_write("game/a", "root");
    test_write("game/b", "root");
    SkMounts *mounts = sk_mounts_create(test_path("game"));
    mount(mounts, ARCHIVE("first.zip", "a", "b", "c", "d"));
    mount(mounts, ARCHIVE("second.pk3", "a", "b", "c"));
    const char *scenes = test_path("game/scenes");
    ck_assert_str_eq(look_up(mounts, scenes, "a"), "beside");
    ck_assert_str_eq(look_up(mounts, scenes, "b"), "root");
    ck_assert_str_eq(look_up(mounts, scenes, "c"), "second.pk3");
    ck_assert_str_eq(look_up(mounts, scenes, "d"), "first.zip");
    ck_assert_str_eq(look_up(mounts, scenes, "e"), "nothing");
    ck_assert_str_eq(look_up(mounts, scenes, test_path("game/a")), "root");
    sk_mounts_destroy(mounts);
}

TEST(a_folders_archives_go_in_name_order_under_its_loose_files)
{
    ARCHIVE("base/pak1.pk3", "a", "b");
    ARCHIVE("base/pak0.pk3", "a", "b", "c");
    test_write("base/a", "loose");
    test_write("base/broken.pk3", "PK, but no more");
    SkMounts *mounts = sk_mounts_create(NULL);
    SkReport report = {0};
    ck_assert(sk_mounts_add(mounts, test_path("base"), &report, NULL));
    ck_assert_uint_eq(report.problems.count, 1);
    ck_assert_contains(report.problems.items[0].message, "broken.pk3");
    ck_assert_str_eq(look_up(mounts, NULL, "a"), "loose");
    ck_assert_str_eq(look_up(mounts, NULL, "b"), "base/pak1.pk3");
    ck_assert_str_eq(look_up(mounts, NULL, "c"), "base/pak0.pk3");
    sk_report_release(&report);
    sk_mounts_destroy(mounts);
}

TEST(either_slash_and_any_letter_case_find_a_file)
{
    test_write("game/Уровень 1/Wall.PNG", "loose");
    SkMounts *mounts = sk_mounts_create(test_path("game"));
    mount(mounts, ARCHIVE("a.zip", "Textures/壁/Sky.tga"));
    ck_assert_str_eq(look_up(mounts, NULL, "уровень 1\\wall.png"), "loose");
    ck_assert_str_eq(look_up(mounts, NULL, "./textures\\壁//SKY.TGA"), "a.zip");
    sk_mounts_destroy(mounts);
}

TEST(no_path_leads_out_of_an_archive)
{
    const char *outside = test_write("outside", "on disk");
    const char *archive = ARCHIVE("a.zip", "../escaped", "/rooted", "models/hero.obj");
    SkMounts *mounts = sk_mounts_create(NULL);
    mount(mounts, archive);
    const char *inside = test_format("%s/models", archive);
    ck_assert_str_eq(look_up(mounts, inside, "hero.obj"), "a.zip");
    ck_assert_str_eq(look_up(mounts, inside, "../../outside"), "nothing");
    ck_assert_str_eq(look_up(mounts, inside, outside), "nothing");
    SkPathList all = {0};
    sk_mounts_list(mounts, (SkListing){.is_recursive = true}, &all);
    ck_assert_uint_eq(all.count, 1);
    sk_path_list_release(&all);
    sk_mounts_destroy(mounts);
}

TEST(an_entry_over_the_limit_or_with_a_changed_byte_is_refused)
{
    size_t size;
    char *bytes = (char *)test_read(ARCHIVE("a.zip", "a"), &size);
    bytes[36] ^= 1; /* Within the entry's data. */
    SkMounts *mounts = sk_mounts_create(NULL);
    mount(mounts, test_write_bytes("damaged.zip", bytes, size));
    ck_assert_contains(look_up(mounts, NULL, "a"), "damaged.zip/a");
    SkText out = {0};
    SkError err;
    ck_assert(
        !sk_mounts_read(mounts, test_format("%s/damaged.zip/a", test_folder()), 10, &out, &err));
    ck_assert_contains(err.message, "limit");
    sk_text_release(&out);
    sk_mounts_destroy(mounts);
}
