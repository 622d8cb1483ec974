/* The crash journal. An input is a whole file, or the contents of its records as parts. */
#include "tests/fuzz/frame/scenes.h"

#include "core/file.h"
#include "core/random.h"
#include "editor/model/internal/journal.h"
#include "script/export.h"

#define MAGIC "SKJOURNL"

static void seed_with_records_of(const SkText *journal)
{
    SkText parts = {0};
    SkReader file = sk_reader(journal->data, journal->length);
    sk_take_bytes(&file, strlen(MAGIC) + sizeof(uint32_t));
    while (file.left) {
        uint32_t length = sk_take_u32(&file);
        sk_take_u64(&file);
        sk_text_add_bytes(&parts, sk_take_bytes(&file, length), length);
        sk_text_add(&parts, FUZZ_SEPARATOR);
    }
    fuzz_seed(parts.data, parts.length);
    sk_text_release(&parts);
}

static void add_step(const SkHistory *history, SkStepEvent event, const SkStep *step, void *journal)
{
    FUZZ_CHECK(ed_journal_add_step(journal, sk_history_scene(history), step, event, NULL));
}

static void sculpt(SkHistory *history)
{
    static const uint8_t flat[SK_TILE_SIDE * SK_TILE_SIDE], raised[sizeof flat] = {9};
    SkScene *scene = sk_history_scene(history);
    SkPatch patch = {.tile = 1, .length = sizeof flat, .before = flat, .after = raised};
    sk_history_begin(history, "Sculpt");
    SkId ground = sk_scene_add(scene, sk_target_find("terrain", NULL), NULL, SK_NO_ID, NULL);
    FUZZ_CHECK(
        sk_scene_open_buffer(scene, "map.png", (SkBufferShape){17, 17, 1, 0}, &patch.buffer, NULL));
    FUZZ_CHECK(sk_scene_patch(scene, ground, patch, NULL));
    sk_history_commit(history);
}

static void write_journal(uint64_t seed)
{
    SkScene *scene = fuzz_load_scene("", 0);
    SkHistory *history = sk_history_create(scene);
    fuzz_edit_scene(history, seed, 2);
    SkText script = {0};
    sk_script_export(scene, &script);
    EdJournal *journal = ed_journal_create(
        "/seeds", &(EdJournalStart){"/scene.lua", "/", script.data, script.length}, NULL);
    sk_history_listen(history, add_step, journal);
    fuzz_edit_scene(history, seed + 100, 5);
    sk_history_undo(history);
    ed_journal_add_file(journal, seed, true, NULL);
    sk_history_redo(history);
    if (seed % 8 == 0)
        sculpt(history);
    ed_journal_add_buffers(journal, scene, NULL);
    ed_journal_close(journal);
    sk_text_release(&script);
    sk_history_destroy(history);
    sk_scene_destroy(scene);
}

static void prepare(void)
{
    fuzz_prepare_scenes();
    fuzz_seed_sample("tests/samples/journal-1/cbf29ce484222325-b060655ae527dc98.journal");
    for (uint64_t seed = 0; seed < 24; seed++) {
        write_journal(seed);
        SkPathList paths = {0};
        SkText bytes = {0};
        ed_journal_list("/seeds", NULL, &paths);
        FUZZ_CHECK(sk_file_read(paths.items[0], SIZE_MAX, &bytes, NULL));
        sk_file_remove(paths.items[0], NULL);
        seed_with_records_of(&bytes);
        sk_text_release(&bytes);
        sk_path_list_release(&paths);
    }
}

static void assemble(SkReader input, SkText *file)
{
    sk_text_add(file, MAGIC);
    sk_put_u32(file, ED_JOURNAL_VERSION);
    for (SkReader part; fuzz_next_part(&input, &part);) {
        sk_put_u32(file, (uint32_t)part.left);
        sk_put_u64(file, sk_hash(part.next, part.left));
        sk_text_add_bytes(file, part.next, part.left);
    }
}

/* Whatever was recovered can be saved, and undone to the scene that the journal began with. */
static void replay(EdJournal *journal, SkScene *scene)
{
    SkText first = {0}, undone = {0};
    sk_script_export(scene, &first);
    SkHistory *history = sk_history_create(scene);
    SkError err;
    ed_journal_replay(journal, history, &(EdReplay){0}, &err);
    fuzz_check_export(scene);
    while (sk_history_undo(history))
        continue;
    sk_script_export(scene, &undone);
    fuzz_check_same(&undone, &first);
    while (sk_history_redo(history))
        continue;
    sk_history_destroy(history);
    sk_text_release(&first);
    sk_text_release(&undone);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkText file = {0};
    if (fuzz_starts_with(bytes, length, MAGIC))
        sk_text_add_bytes(&file, bytes, length);
    else
        assemble(sk_reader(bytes, length), &file);
    fuzz_write("/journal", file.data, file.length);
    sk_text_release(&file);

    SkError err;
    EdJournal *journal = ed_journal_adopt("/journal", &err);
    if (journal && ed_journal_has_edits(journal)) {
        const EdJournalStart *start = ed_journal_start(journal);
        SkScene *scene = fuzz_load_scene(start->script, start->script_length);
        if (scene)
            replay(journal, scene);
        sk_scene_destroy(scene);
    }
    ed_journal_close(journal);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 1000};
