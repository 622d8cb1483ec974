/* A steady frame allocates nothing. This suite's link sends core/memory.h's calls through here. */
#include "game/sound/speaker.h"
#include "render/headless.h"
#include "runtime/common/stage.h"
#include "tests/support/test.h"

#include <stdatomic.h>

enum {
    WIDTH = 96,
    HEIGHT = 54,
    WARM_UP_STEPS = 180,
    QUIET_FRAMES = 8,
    MOST_FRAMES = 100,
};

static atomic_size_t allocations;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names. */
#define COUNT_CALLS(name, parameters, ...) \
    void *__real_##name parameters;        \
    void *__wrap_##name parameters         \
    {                                      \
        allocations++;                     \
        return __real_##name(__VA_ARGS__); \
    }

COUNT_CALLS(sk_alloc, (size_t count, size_t size), count, size)
COUNT_CALLS(sk_realloc, (void *memory, size_t count, size_t size), memory, count, size)
COUNT_CALLS(sk_memdup, (const void *memory, size_t size), memory, size)
COUNT_CALLS(sk_strdup, (const char *text), text)
COUNT_CALLS(sk_strndup, (const char *text, size_t length), text, length)
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static size_t count_frame(SkStage *stage, SkRenderer *renderer, SkSpeaker *speaker,
                          const SkArguments *arguments)
{
    size_t before = allocations;
    sk_world_step(stage->world);
    sk_speaker_update(speaker, stage->world, &(SkHearing){0});
    int16_t samples[SK_MIXER_RATE / SK_STEPS_PER_SECOND][2];
    sk_mixer_render(sk_speaker_open(speaker, NULL), samples[0], SK_COUNT(samples));
    ck_assert(sk_renderer_begin(renderer, SK_OFFSCREEN, WIDTH, HEIGHT, NULL));
    SkRenderPass pass = sk_stage_pass(stage, arguments, (float)WIDTH / HEIGHT);
    sk_renderer_draw(renderer, sk_world_draw_list(stage->world), &pass);
    return allocations - before;
}

/* Something that is spawned, or a list that grows, may allocate; so it waits for a quiet spell. */
static void check_scene(const char *path, SkRenderer *renderer)
{
    SkStage stage;
    SkReport report = {0};
    SkArguments arguments = {0};
    size_t before = allocations;
    ck_assert(sk_stage_open(&stage, path, &arguments, false, &report));
    ck_assert_uint_gt(allocations, before);
    sk_stage_start(&stage, false);
    for (int step = 0; step < WARM_UP_STEPS; step++)
        sk_world_step(stage.world);
    SkSpeaker *speaker = sk_speaker_create(SK_MIX_TO_MEMORY, NULL);
    ck_assert_ptr_nonnull(sk_speaker_open(speaker, NULL));
    int quiet = 0;
    size_t count = 0;
    for (int frame = 0; frame < MOST_FRAMES && quiet < QUIET_FRAMES; frame++) {
        count = count_frame(&stage, renderer, speaker, &arguments);
        quiet = count ? 0 : quiet + 1;
    }
    ck_assert_msg(quiet == QUIET_FRAMES, "%s: the last frame made %zu allocations", path, count);
    sk_speaker_destroy(speaker);
    sk_stage_release(&stage);
    sk_report_release(&report);
}

static const struct {
    const char *scene;
    SkRenderPath path;
} cases[] = {
    {"lantern/scenes/glade.lua", SK_PATH_FORWARD},
    {"lantern/scenes/glade.lua", SK_PATH_FIXED},
    {"lantern/scenes/awakening.lua", SK_PATH_DEFERRED},
    {"lantern/scenes/valley.lua", SK_PATH_FORWARD},
    {"playground/scenes/main.lua", SK_PATH_FORWARD},
    {"playground/scenes/ai.lua", SK_PATH_FORWARD},
    {"playground/scenes/physics.lua", SK_PATH_FORWARD},
    {"playground/scenes/scripts.lua", SK_PATH_FORWARD},
    {"playground/scenes/vehicles.lua", SK_PATH_FORWARD},
    {"outpost/scenes/title.lua", SK_PATH_FORWARD},
    {"outpost/scenes/mission.lua", SK_PATH_FORWARD},
};

static void check_scene_on(const char *scene, SkRenderPath path)
{
    SkError err;
    SkHeadless *context = sk_headless_create(WIDTH, HEIGHT, &err);
    ck_assert_msg(context, "%s", err.message);
    SkRenderer *renderer = sk_renderer_create(sk_headless_lookup, context, &err);
    ck_assert_msg(renderer && sk_renderer_set_path(renderer, path, &err), "%s", err.message);
    check_scene(scene, renderer);
    sk_renderer_destroy(renderer);
    sk_headless_destroy(context);
}

TEST_EACH(a_steady_frame_allocates_nothing, SK_COUNT(cases))
{
    check_scene_on(test_source_path(test_format("projects/%s", cases[_i].scene)), cases[_i].path);
}

TEST(nor_does_a_gui_whose_values_a_script_sets_in_each_step)
{
    test_write("hud.lua", "function onStep() skParameter(gui_bar, 'value', skTime() % 1)\n"
                          "  skParameter(gui_text, 'text', 'The same words') end");
    const char *scene = test_write(
        "scene.lua",
        "skBind('actor', skGen('actor')) skParameter('actor', 'script', 'hud.lua')\n"
        "for _, kind in ipairs{'gui_bar', 'gui_text', 'gui_field', 'gui_slider'} do\n"
        "  local root = skGen('gui') skBind('gui', root) skParameter('gui', 'is_menu', true)\n"
        "  _ENV[kind] = skGen(kind) skBind(kind, _ENV[kind]) skParameter(kind, 'parent', root)\n"
        "end");
    check_scene_on(scene, SK_PATH_FORWARD);
}
