#include "tests/runtime/cli.h"

#include "asset/image.h"
#include "core/file.h"
#include "tests/support/rig.h"

static const char scene[] =
    "BODY = skGen('mesh') skBind('mesh', BODY)\n"
    "skParameter('mesh', 'file', 'rig.gltf') skParameter('mesh', 'clip', 'Slide')\n"
    "FIRE = skGen('emitter') skBind('emitter', FIRE)\n"
    "skParameter('emitter', 'parent', BODY) skParameter('emitter', 'bone', 'Hand')\n"
    "skParameter('emitter', 'emitting_rate', 60) skParameter('emitter', 'lifetime', 2)\n";

static void write_scene(void)
{
    test_write_rig("rig.gltf", (Rig){.height = 2, .slide = 4});
    test_write("scene.lua", scene);
}

static const struct {
    const char *words[8];
    const char *cause;
} wrong_calls[] = {
    {{"dmup", "scene.lua"}, "did you mean 'dump'"},
    {{"dump"}, "a file's name is missing"},
    {{"dump", "a.lua", "b.lua"}, "'b.lua' is one argument too many"},
    {{"dump", "scene.lua", "--tmie", "1"}, "did you mean --time"},
    {{"dump", "scene.lua", "--time", "-1"}, "--time takes seconds"},
    {{"dump", "scene.lua", "--time"}, "--time needs"},
    {{"export", "scene.lua"}, "-o OUT is missing"},
    {{"render", "scene.lua", "-o", "a.png", "--size", "0x9"}, "--size takes"},
    {{"render", "scene.lua", "-o", "a.png", "--eye", "1,2,3"}, "--eye and --at go together"},
};

TEST_EACH(a_wrong_call_exits_2_with_its_cause, SK_COUNT(wrong_calls))
{
    Outcome outcome = skene_run_words(wrong_calls[_i].words);
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_contains(outcome.errors, wrong_calls[_i].cause);
}

TEST(help_and_version_go_to_standard_output)
{
    ck_assert_contains(output_of(SKENE("--help")), "export");
    ck_assert_contains(output_of(SKENE("render", "--help")), "--fov");
    ck_assert_str_eq(output_of(SKENE("--version")), "skene " SKENE_VERSION "\n");
}

TEST(check_fails_on_a_warning_and_names_its_line)
{
    write_scene();
    ck_assert_str_eq(output_of(SKENE("check", "scene.lua")), "");
    test_write("scene.lua", test_format("%sskParameter('emitter', 'bone', 'Hnad')", scene));
    Outcome outcome = SKENE("check", "scene.lua");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.errors, "scene.lua:6: warning: ");
    ck_assert_contains(outcome.errors, "did you mean 'Hand'");
}

TEST(dump_shows_the_world_at_a_time)
{
    write_scene();
    cJSON *json = json_of(SKENE("dump", "scene.lua", "--time", "0.5"));
    ck_assert_float_eq(number_at(json, "nodes/0/triangles"), 1);
    ck_assert_float_eq_tol(number_at(json, "nodes/0/bones/Hand/0"), 2, 1e-5F);
    ck_assert_float_eq_tol(number_at(json, "nodes/0/bounds/1/2"), 3, 1e-5F);
    ck_assert_float_eq_tol(number_at(json, "nodes/1/world_position/2"), 2, 1e-5F);
    ck_assert_float_eq(number_at(json, "nodes/1/particles"), 30);
    ck_assert_str_eq(cJSON_GetStringValue(json_at(json, "nodes/1/params/parent")), "BODY");
    cJSON_Delete(json);
}

TEST(exec_prints_and_writes_only_if_every_entry_worked)
{
    write_scene();
    const char *edit = "skBind('emitter', FIRE) skParameter('emitter', 'lifetime', 0.1)";
    const char *ask = "print(skGet('emitter', 'lifetime'))";
    ck_assert_str_eq(output_of(SKENE("exec", "scene.lua", "-e", edit, "-e", ask, "-o", "a.lua")),
                     "0.1\n");
    ck_assert_contains(test_read(test_path("a.lua"), NULL), "\"lifetime\", 0.1)");
    ck_assert_int_eq(SKENE("exec", "scene.lua", "-e", "error('no')", "-o", "b.lua").status, 1);
    ck_assert(!sk_file_info(test_path("b.lua"), NULL));
}

TEST(render_draws_the_scene_at_the_size_asked_for)
{
    test_write("box.lua", "skBind('shape', skGen('shape')) skParameter('shape', 'color', 1, 0, 0)");
    output_of(SKENE("render", "box.lua", "-o", "box.png", "--size", "64x48"));
    SkImage *image = sk_image_load(test_path("box.png"), NULL);
    ck_assert_ptr_nonnull(image);
    ck_assert_int_eq(image->width, 64);
    ck_assert_int_eq(image->height, 48);
    const uint8_t *middle = image->pixels + (size_t)(24 * 64 + 32) * 4;
    ck_assert_int_gt(middle[0], middle[1] + 60);
    sk_image_destroy(image);
}

TEST(bench_counts_what_it_drew)
{
    test_write("box.lua", "skGen('shape')");
    cJSON *json = json_of(SKENE("bench", "box.lua", "--frames", "2", "--size", "32x32"));
    ck_assert_float_ge(number_at(json, "triangles"), 12);
    ck_assert_float_ge(number_at(json, "frame_ms"), number_at(json, "step_ms"));
    cJSON_Delete(json);
    json = json_of(SKENE("bench", "box.lua", "--frames", "2", "--no-render"));
    ck_assert_float_eq(number_at(json, "draw_calls"), 0);
    cJSON_Delete(json);
}

static void write_edited(const char *name, const char *parameter)
{
    const char *entry =
        test_format("skBind('emitter', FIRE) skParameter('emitter', %s)", parameter);
    output_of(SKENE("exec", "scene.lua", "-e", entry, "-o", name));
}

TEST(merge_takes_both_sides_or_names_the_conflict)
{
    write_scene();
    write_edited("ours.lua", "'lifetime', 3");
    write_edited("theirs.lua", "'emitting_rate', 5");
    write_edited("rival.lua", "'lifetime', 4");
    output_of(SKENE("merge", "scene.lua", "ours.lua", "theirs.lua", "-o", "out.lua"));
    ck_assert_contains(test_read(test_path("out.lua"), NULL), "\"lifetime\", 3)");
    ck_assert_contains(test_read(test_path("out.lua"), NULL), "\"emitting_rate\", 5)");

    Outcome outcome = SKENE("merge", "scene.lua", "ours.lua", "rival.lua", "-o", "out.lua");
    ck_assert_int_eq(outcome.status, 1);
    ck_assert_contains(outcome.errors, "FIRE");
    ck_assert_contains(outcome.errors, "lifetime");
    cJSON *json = json_of(SKENE("dump", "out.lua"));
    ck_assert_float_eq(number_at(json, "nodes/1/params/lifetime"), 3);
    cJSON_Delete(json);
}

TEST(the_reference_page_is_current)
{
    const char *page = test_read(test_source_path("docs/reference.md"), NULL);
    ck_assert_msg(strcmp(page, output_of(SKENE("reference"))) == 0,
                  "run: build/sanitize/bin/skene reference > docs/reference.md");
}

TEST(every_sample_scene_is_clean)
{
    SkMounts *mounts = sk_mounts_create(test_source_path("projects"));
    SkPathList scripts = {0};
    sk_mounts_list(mounts, (SkListing){.extension = ".lua", .is_recursive = true}, &scripts);
    size_t checked = 0;
    for (size_t i = 0; i < scripts.count; i++) {
        if (!strstr(scripts.items[i], "/scenes/"))
            continue;
        output_of(SKENE("check", test_source_path(test_format("projects/%s", scripts.items[i]))));
        checked++;
    }
    ck_assert_uint_ge(checked, 2);
    sk_path_list_release(&scripts);
    sk_mounts_destroy(mounts);
}
