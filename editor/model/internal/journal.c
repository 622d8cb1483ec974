#include "editor/model/internal/journal.h"

#include "core/bytes.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/random.h"
#include "editor/model/internal/disk.h"
#include "scene/step_codec.h"

#include <inttypes.h>

#define MAGIC "SKJOURNL"
#define EXTENSION ".journal"
#define MAX_JOURNAL_BYTES ((uint64_t)4 << 30)

enum {
    MAGIC_LENGTH = sizeof MAGIC - 1,
    HEADER_LENGTH = MAGIC_LENGTH + 4,
    HASH_DIGITS = 16,
};

typedef enum RecordKind {
    RECORD_START = 1,
    RECORD_STEP,
    RECORD_UNDO,
    RECORD_REDO,
    RECORD_FILE,
    RECORD_BUFFERS,
    RECORD_MERGE, /* These two since version 2. */
    RECORD_DECISIONS,
} RecordKind;

typedef struct Record {
    uint8_t kind;
    SkReader body;
} Record;

struct EdJournal {
    char *path;
    SkFile *file;
    /* How many steps a replay could undo and redo. The document may have more, from before the
     * journal began; undoing or redoing one of those is written as a step of its own. */
    size_t undoable, redoable;
    bool needs_flush;
    /* From adopting until the replay: */
    SkText bytes;
    EdJournalStart start;
    SkReader records; /* Those after the start. */
};

void ed_journal_close(EdJournal *journal)
{
    if (!journal)
        return;
    if (journal->file)
        sk_file_close(journal->file);
    sk_text_release(&journal->bytes);
    free(journal->path);
    free(journal);
}

void ed_journal_discard(EdJournal *journal)
{
    if (!journal)
        return;
    /* Windows cannot remove an open file. Cutting it first means that no other editor finds edits
     * in it between the closing and the removing. */
    sk_file_truncate(journal->file, HEADER_LENGTH, NULL);
    sk_file_close(journal->file);
    journal->file = NULL;
    sk_file_remove(journal->path, NULL);
    ed_journal_close(journal);
}

/* Writing. */

/* `contents` is the kind and the body, and is released. One write holds the whole record. */
static bool write_record(EdJournal *journal, SkText *contents, SkError *err)
{
    SkText record = {0};
    sk_put_u32(&record, (uint32_t)contents->length);
    sk_put_u64(&record, sk_hash(contents->data, contents->length));
    sk_text_add_bytes(&record, contents->data, contents->length);
    sk_text_release(contents);
    bool is_written = sk_file_write(journal->file, record.data, record.length, err);
    sk_text_release(&record);
    return is_written;
}

static bool write_start(EdJournal *journal, const EdJournalStart *start, SkError *err)
{
    SkText bytes = {0};
    sk_text_add(&bytes, MAGIC);
    sk_put_u32(&bytes, ED_JOURNAL_VERSION);
    bool has_header = sk_file_write(journal->file, bytes.data, bytes.length, err);
    sk_text_release(&bytes);
    if (!has_header)
        return false;
    sk_put_u8(&bytes, RECORD_START);
    sk_put_string(&bytes, start->scene_path);
    sk_put_string(&bytes, start->project_root);
    sk_text_add_bytes(&bytes, start->script, start->script_length);
    return write_record(journal, &bytes, err);
}

EdJournal *ed_journal_create(const char *folder, const EdJournalStart *start, SkError *err)
{
    if (!sk_folder_make(folder, err))
        return NULL;
    EdJournal *journal = SK_NEW(EdJournal, 1);
    journal->path = sk_format("%s/%016" PRIx64 "-%016" PRIx64 EXTENSION, folder,
                              ed_path_hash(start->scene_path), sk_entropy());
    journal->file = sk_file_open(journal->path, SK_FILE_APPEND_LOCKED, err);
    if (!journal->file) {
        ed_journal_close(journal);
        return NULL;
    }
    if (!write_start(journal, start, err)) {
        ed_journal_discard(journal);
        return NULL;
    }
    return journal;
}

static RecordKind count_event(EdJournal *journal, SkStepEvent event)
{
    if (event == SK_STEP_UNDONE && journal->undoable > 0) {
        journal->undoable--;
        journal->redoable++;
        return RECORD_UNDO;
    }
    if (event == SK_STEP_REDONE && journal->redoable > 0) {
        journal->redoable--;
        journal->undoable++;
        return RECORD_REDO;
    }
    journal->undoable = event == SK_STEP_UNDONE ? 0 : journal->undoable + 1;
    journal->redoable = 0;
    return RECORD_STEP;
}

bool ed_journal_add_step(EdJournal *journal, const SkScene *scene, const SkStep *step,
                         SkStepEvent event, SkError *err)
{
    RecordKind kind = count_event(journal, event);
    SkText contents = {0};
    sk_put_u8(&contents, (uint8_t)kind);
    if (kind == RECORD_STEP)
        sk_step_encode(scene, step, event, &contents);
    journal->needs_flush = true;
    return write_record(journal, &contents, err);
}

bool ed_journal_add_buffers(EdJournal *journal, const SkScene *scene, SkError *err)
{
    SkText contents = {0};
    sk_put_u8(&contents, RECORD_BUFFERS);
    sk_buffers_encode(scene, &contents);
    if (contents.length > 1)
        return write_record(journal, &contents, err);
    sk_text_release(&contents);
    return true;
}

bool ed_journal_add_merge(EdJournal *journal, const EdMerge *merge, SkError *err)
{
    SkText contents = {0};
    sk_put_u8(&contents, RECORD_MERGE);
    ed_merge_encode(merge, &contents);
    ed_decisions_encode(&merge->decisions, &contents);
    return write_record(journal, &contents, err);
}

bool ed_journal_add_decisions(EdJournal *journal, const EdDecisions *decisions, SkError *err)
{
    SkText contents = {0};
    sk_put_u8(&contents, RECORD_DECISIONS);
    ed_decisions_encode(decisions, &contents);
    return write_record(journal, &contents, err);
}

bool ed_journal_add_file(EdJournal *journal, uint64_t hash, bool holds_scene, SkError *err)
{
    SkText contents = {0};
    sk_put_u8(&contents, RECORD_FILE);
    sk_put_u64(&contents, hash);
    sk_put_u8(&contents, holds_scene);
    journal->needs_flush |= !holds_scene;
    return write_record(journal, &contents, err);
}

void ed_journal_flush(EdJournal *journal)
{
    if (journal && journal->needs_flush) {
        journal->needs_flush = false;
        sk_file_flush(journal->file, NULL);
    }
}

/* Finding. */

typedef struct Found {
    char *path;
    int64_t modified;
} Found;

static int compare_newest_first(const void *left, const void *right)
{
    const Found *a = left, *b = right;
    return (a->modified < b->modified) - (a->modified > b->modified);
}

static bool is_journal_name(const char *name)
{
    static const char digits[] = "0123456789abcdef";
    if (strspn(name, digits) != HASH_DIGITS || name[HASH_DIGITS] != '-')
        return false;
    const char *owner = name + HASH_DIGITS + 1;
    return strspn(owner, digits) == HASH_DIGITS && sk_equal(owner + HASH_DIGITS, EXTENSION);
}

void ed_journal_list(const char *folder, const char *scene_path, SkPathList *paths)
{
    SkFolderList entries = {0};
    sk_folder_list(folder, &entries, NULL);
    char *prefix = scene_path ? sk_format("%016" PRIx64, ed_path_hash(scene_path)) : sk_strdup("");
    SK_ARRAY(Found) found = {0};
    for (size_t i = 0; i < entries.count; i++) {
        const SkFolderEntry *entry = &entries.items[i];
        if (entry->is_folder || !is_journal_name(entry->name) ||
            !sk_starts_with(entry->name, prefix))
            continue;
        char *path = sk_path_join(folder, entry->name);
        SK_PUSH(&found, (Found){path, ed_file_glance(path).modified});
    }
    if (found.count > 1)
        qsort(found.items, found.count, sizeof(Found), compare_newest_first);
    for (size_t i = 0; i < found.count; i++)
        SK_PUSH(paths, found.items[i].path);
    SK_RELEASE(&found);
    free(prefix);
    sk_folder_list_release(&entries);
}

/* Reading. */

/* False, leaving the reader alone, at the end or at a record that is cut off or damaged. */
static bool take_record(SkReader *records, Record *record)
{
    SkReader reader = *records;
    uint32_t length = sk_take_u32(&reader);
    uint64_t hash = sk_take_u64(&reader);
    const void *contents = sk_take_bytes(&reader, length);
    if (reader.failed || length == 0 || sk_hash(contents, length) != hash)
        return false;
    record->body = sk_reader(contents, length);
    record->kind = sk_take_u8(&record->body);
    *records = reader;
    return true;
}

static bool read_journal(EdJournal *journal, SkError *err)
{
    uint64_t size = sk_file_size(journal->file);
    if (size < HEADER_LENGTH || size > MAX_JOURNAL_BYTES)
        return false;
    if (!sk_file_read_at(journal->file, 0, sk_text_extend(&journal->bytes, size), size, err) ||
        memcmp(journal->bytes.data, MAGIC, MAGIC_LENGTH) != 0)
        return false;
    SkReader reader = sk_reader(journal->bytes.data + MAGIC_LENGTH, size - MAGIC_LENGTH);
    uint32_t version = sk_take_u32(&reader);
    if (version > ED_JOURNAL_VERSION)
        return sk_fail(err, "'%s' is a journal of version %u, and needs a newer Skene",
                       journal->path, version);

    /* One that ends inside its start has no records, and so no edits. */
    journal->start = (EdJournalStart){"", "", "", 0};
    Record record;
    if (!take_record(&reader, &record) || record.kind != RECORD_START)
        return true;
    journal->start.scene_path = sk_take_string(&record.body);
    journal->start.project_root = sk_take_string(&record.body);
    journal->start.script = (const char *)record.body.next;
    journal->start.script_length = record.body.left;
    journal->records = reader;
    return !record.body.failed;
}

EdJournal *ed_journal_adopt(const char *path, SkError *err)
{
    err->message[0] = '\0';
    EdJournal *journal = SK_NEW(EdJournal, 1);
    journal->path = sk_strdup(path);
    journal->file = sk_file_open(path, SK_FILE_APPEND_LOCKED, NULL);
    if (journal->file && read_journal(journal, err))
        return journal;
    ed_journal_close(journal);
    return NULL;
}

const EdJournalStart *ed_journal_start(const EdJournal *journal)
{
    return &journal->start;
}

bool ed_journal_has_edits(const EdJournal *journal)
{
    bool has_edits = false;
    SkReader records = journal->records;
    for (Record record; take_record(&records, &record);) {
        sk_take_u64(&record.body);
        has_edits = record.kind != RECORD_FILE || !sk_take_u8(&record.body);
    }
    return has_edits;
}

static void follow_decisions(SkReader *body, const SkHistory *history, EdMerge *merge)
{
    EdDecisions decisions = {0};
    ed_decisions_decode(&decisions, body);
    ed_decision_log_put(&merge->log, sk_history_state(history), &decisions);
}

static bool follow_merge(SkReader *body, const SkHistory *history, EdReplay *replay, SkError *err)
{
    ed_merge_destroy(replay->merge);
    replay->merge = ed_merge_decode(body);
    if (!replay->merge)
        return sk_fail(err, "the sides of its conflicts do not load");
    follow_decisions(body, history, replay->merge);
    return true;
}

static bool follow_record(Record *record, SkHistory *history, EdReplay *replay, SkError *err)
{
    switch (record->kind) {
    case RECORD_STEP:
        return sk_step_replay(history, record->body.next, record->body.left, err);
    case RECORD_UNDO:
        return sk_history_undo(history) || sk_fail(err, "it undoes more than was done");
    case RECORD_REDO:
        return sk_history_redo(history) || sk_fail(err, "it redoes more than was undone");
    case RECORD_BUFFERS:
        return sk_buffers_restore(sk_history_scene(history), record->body.next, record->body.left,
                                  err);
    case RECORD_MERGE:
        return follow_merge(&record->body, history, replay, err);
    case RECORD_FILE:
        replay->file_hash = sk_take_u64(&record->body);
        replay->saved_state =
            sk_take_u8(&record->body) ? sk_history_state(history) : ED_NEVER_SAVED;
        return true;
    default:
        return sk_fail(err, "it has a record of the unknown kind %d", record->kind);
    }
}

static void keep_damaged_copy(const EdJournal *journal, SkError *err)
{
    char *copy = sk_format("%s.damaged", journal->path);
    sk_file_save(copy, journal->bytes.data, journal->bytes.length, NULL);
    sk_fail(err, "the journal could not be followed to its end (%s); it is kept as '%s'",
            err->message, copy);
    free(copy);
}

bool ed_journal_replay(EdJournal *journal, SkHistory *history, EdReplay *replay, SkError *err)
{
    *replay = (EdReplay){.saved_state = ED_NEVER_SAVED};
    SkReader records = journal->records;
    size_t unread = records.left;
    bool is_whole = true;
    for (Record record; is_whole && take_record(&records, &record);) {
        Record decisions = record;
        bool has_decisions = record.kind == RECORD_DECISIONS && replay->merge;
        if (has_decisions && !take_record(&records, &record))
            break;
        is_whole = follow_record(&record, history, replay, err);
        if (is_whole && has_decisions)
            follow_decisions(&decisions.body, history, replay->merge);
        if (is_whole)
            unread = records.left;
    }
    if (!is_whole)
        keep_damaged_copy(journal, err);
    if (unread > 0 && !sk_file_truncate(journal->file, journal->bytes.length - unread, err))
        is_whole = false;

    if (replay->merge)
        ed_merge_follow(replay->merge, history);
    journal->undoable = sk_history_position(history);
    journal->redoable = sk_history_step_count(history) - journal->undoable;
    journal->start = (EdJournalStart){0};
    journal->records = (SkReader){0};
    sk_text_release(&journal->bytes);
    return is_whole;
}
