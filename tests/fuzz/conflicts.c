/* Scenes with conflict markers, which are split into their sides and merged. */
#include "tests/fuzz/frame/scenes.h"

#include "core/random.h"
#include "script/conflicts.h"
#include "script/export.h"

static void seed_with_two_branches(uint64_t seed)
{
    SkText sides[SK_SIDE_COUNT] = {0}, joined = {0};
    SkScene *scene = fuzz_load_scene("", 0);
    SkHistory *history = sk_history_create(scene);
    fuzz_edit_scene(history, seed, 6);
    for (SkSide side = 0; side < SK_SIDE_COUNT; side++) {
        fuzz_edit_scene(history, seed + 100 * (side + 1), 3);
        sk_script_export(scene, &sides[side]);
        while (sk_history_position(history) > 6)
            sk_history_undo(history);
    }
    sk_conflicts_join(sides[SK_OURS].data, sides[SK_THEIRS].data, &joined);
    fuzz_seed(joined.data, joined.length);
    sk_text_release(&joined);
    sk_text_release(&sides[SK_OURS]);
    sk_text_release(&sides[SK_THEIRS]);
    sk_history_destroy(history);
    sk_scene_destroy(scene);
}

static void prepare(void)
{
    fuzz_prepare_scenes();
    fuzz_words("\n<<<<<<<\n \n|||||||\n \n=======\n \n>>>>>>>\n");
    fuzz_seed_text("a = skGen(\"shape\")\nb = skGen(\"shape\")\n<<<<<<< ours\n"
                   "skBind(\"shape\", a)\nskParameter(\"shape\", \"parent\", b)\n||||||| base\n"
                   "c = skGen(\"light\")\n=======\nc = skGen(\"light\")\nskBind(\"shape\", b)\n"
                   "skParameter(\"shape\", \"parent\", a)\n>>>>>>> theirs\n");
    for (uint64_t seed = 0; seed < 16; seed++)
        seed_with_two_branches(seed);
}

static SkSide choose_at_random(const SkConflict *conflict, void *random)
{
    (void)conflict;
    return (SkSide)sk_random_below(random, SK_SIDE_COUNT);
}

static void merge(SkMergeDef *def, uint64_t seed)
{
    SkConflictList conflicts = {0};
    SkText marked = {0};
    FUZZ_CHECK(sk_script_merge(def, &marked, &conflicts, NULL));
    sk_text_release(&marked);
    sk_conflict_list_release(&conflicts);

    def->choose = choose_at_random;
    def->user = &(SkRandom){seed};
    SkScene *merged = sk_scene_merge(def, &conflicts, NULL);
    FUZZ_CHECK(merged);
    sk_scene_destroy(merged);
    sk_conflict_list_release(&conflicts);
}

static SkScene *load(const SkText *script)
{
    return fuzz_load_scene(sk_text_string(script), script->length);
}

static void run(const uint8_t *bytes, size_t length)
{
    char *text = sk_strndup((const char *)bytes, length);
    SkConflictScripts scripts = {0};
    if (sk_conflicts_split(text, &scripts)) {
        SkScene *ours = load(&scripts.sides[SK_OURS]), *theirs = load(&scripts.sides[SK_THEIRS]);
        SkScene *base = scripts.has_base ? load(&scripts.base) : NULL;
        if (ours && theirs)
            merge(&(SkMergeDef){.base = base, .sides = {ours, theirs}}, length);
        sk_scene_destroy(base);
        sk_scene_destroy(theirs);
        sk_scene_destroy(ours);
    }
    sk_conflict_scripts_release(&scripts);
    free(text);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 1000};
