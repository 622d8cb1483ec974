#include "tests/fuzz/frame/scenes.h"

#include "script/export.h"
#include "script/load.h"
#include "tests/script/random_edits.h"

#include <stdio.h>

void fuzz_prepare_scenes(void)
{
    fuzz_write_text("/lamp.lua", random_edits_lamp);
    SkText torch = {0};
    fuzz_read_sample("tests/samples/scene-1/torch.lua", &torch);
    fuzz_write("/torch.lua", torch.data, torch.length);
    sk_text_release(&torch);

    fuzz_words(
        "lamp.lua scene.lua /post /bulb /paint true false nil 1e38 -0 1e-45 \\x00 \\u{D800}");
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        fuzz_words(target->name);
        for (size_t row = i ? SK_NODE_ROW_COUNT * target->is_node : 0;
             row < sk_target_property_count(target); row++)
            fuzz_words(sk_target_property(target, row)->name);
    }
}

static SkScene *load(const void *text, size_t length, double seconds, SkText *problems)
{
    SkReport report = {0};
    SkScene *scene = sk_script_load_text(text, length, "/scene.lua",
                                         &(SkScriptHost){.seconds = seconds}, &report);
    FUZZ_CHECK(!scene == (sk_report_count(&report, SK_ERROR) > 0));
    for (size_t i = 0; i < report.problems.count; i++)
        sk_problem_format(&report.problems.items[i], problems);
    sk_report_release(&report);
    return scene;
}

SkScene *fuzz_load_scene(const void *text, size_t length)
{
    SkText problems = {0};
    SkScene *scene = load(text, length, 0.2, &problems);
    sk_text_release(&problems);
    return scene;
}

void fuzz_edit_scene(SkHistory *history, uint64_t seed, int steps)
{
    SkRandom random = {seed};
    while (steps > 0)
        steps -= random_step(history, &random);
}

void fuzz_check_export(const SkScene *scene)
{
    SkText first = {0}, second = {0}, problems = {0};
    sk_script_export(scene, &first);
    SkScene *again = load(first.data, first.length, 1000, &problems);
    if (!again) {
        fprintf(stderr, "%s", first.data);
        fuzz_fail(__FILE__, __LINE__, problems.data);
    }
    sk_script_export(again, &second);
    fuzz_check_same(&second, &first);
    sk_scene_destroy(again);
    sk_text_release(&first);
    sk_text_release(&second);
    sk_text_release(&problems);
}
