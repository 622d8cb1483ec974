#include "tests/script/fixture.h"

#include "script/export.h"

#include <locale.h>
#include <sys/stat.h>

TEST(the_format_1_sample_loads_and_exports_as_it_is)
{
    const char *path = test_source_path("tests/samples/scene-1/scene.lua");
    Fixture *fixture = fixture_open(path);
    ck_assert_str_eq(fixture->problems, "");
    ck_assert_str_eq(fixture_export(fixture), test_read(path, NULL));
    fixture_close(fixture);
}

static const char *const awkward_names[] = {
    "a\"b\\c", "]] os.exit() --", "two\nlines\r\t", "Ørn és 火", "end", "\00123\x7F", "%s%n",
};

TEST_EACH(a_name_stays_text, SK_COUNT(awkward_names))
{
    SkScene *scene = sk_scene_create();
    SkId id = sk_scene_add(scene, sk_target_find("actor", NULL), "A", SK_NO_ID, NULL);
    ck_assert(sk_scene_set_named(scene, id, "name", (SkValue){.text = awkward_names[_i]}, NULL));
    Fixture *fixture = fixture_load(export_of(scene));
    ck_assert_str_eq(sk_scene_name(fixture->scene, sk_scene_find_key(fixture->scene, "A")),
                     awkward_names[_i]);
    fixture_close(fixture);
    sk_scene_destroy(scene);
}

static const char *saved_path_line(const char *typed, const char *output)
{
    Fixture *fixture = fixture_load_as(
        "уровень 1/scene.lua",
        test_format("skBind('mesh', skGen('mesh')) skParameter('mesh', 'file', [[%s]])", typed));
    ck_assert(sk_script_save(fixture->scene, test_path(output), NULL));
    fixture_close(fixture);
    return test_read(test_path(output), NULL);
}

TEST(paths_keep_working_wherever_the_scene_is_written)
{
    const char *model = test_write("уровень 1/models/壁.glb", "");
    ck_assert_contains(saved_path_line("models\\壁.glb", "уровень 1/a.lua"), "\"models/壁.glb\"");
    ck_assert_contains(saved_path_line("Models/壁.glb", "b.lua"), "\"уровень 1/Models/壁.glb\"");
    ck_assert_contains(saved_path_line(model, "other/c.lua"), "\"../уровень 1/models/壁.glb\"");
    ck_assert_contains(saved_path_line("not/here.glb", "other/d.lua"), "\"not/here.glb\"");
}

TEST(a_failed_save_leaves_the_old_file_and_names_the_cause)
{
    Fixture *fixture = fixture_load("A = skGen('actor')");
    const char *path = test_write("locked.lua", "kept");
    ck_assert_int_eq(chmod(path, 0444), 0);
    SkError err;
    ck_assert(!sk_script_save(fixture->scene, path, &err));
    ck_assert_contains(err.message, "read-only");
    ck_assert_str_eq(test_read(path, NULL), "kept");
    fixture_close(fixture);
}

TEST_EACH(numbers_ignore_a_decimal_comma_locale, 2)
{
    /* A locale of the test's own, since a bare machine has none with a comma. */
    const char *source = test_write("comma", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\n"
                                             "grouping -1\nEND LC_NUMERIC\n");
    // NOLINTNEXTLINE(cert-env33-c): localedef fails over the categories left out, and still writes.
    (void)!system(test_format("localedef -c -i '%s' '%s' 2>/dev/null", source, test_path("l/xx")));
    ck_assert_int_eq(setenv("LOCPATH", test_path("l"), 1), 0);
    if (!setlocale(LC_NUMERIC, "xx"))
        test_skip("localedef could not make a locale");
    ck_assert_str_eq(test_format("%.1f", 0.5), "0,5");

    const char *line = "skParameter(\"actor\", \"position\", 0.1, -2.5, 1e-7)\n";
    Fixture *fixture = fixture_load(
        test_format("A = skGen(\"actor\")\nskBind(\"actor\", A)\n%s%s", line, _i ? "do end" : ""));
    ck_assert_contains(fixture_export(fixture), line);
    fixture_close(fixture);
    ck_assert_ptr_nonnull(setlocale(LC_NUMERIC, "C"));
}
