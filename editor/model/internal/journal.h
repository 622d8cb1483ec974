/* The crash journal: the scene that a document started from, then all that happened to it. One
 * process holds its lock, so a journal that can be opened is one whose editor has died.
 * docs/editor.md lays the file out. */
#pragma once

#include "core/mounts.h"
#include "editor/model/internal/merge.h"

enum {
    ED_JOURNAL_VERSION = 2
};

typedef struct EdJournal EdJournal;

typedef struct EdJournalStart {
    const char *scene_path;   /* "" for an untitled scene. */
    const char *project_root; /* "" outside a project. */
    const char *script;       /* The scene, in exported form. */
    size_t script_length;
} EdJournalStart;

EdJournal *ed_journal_create(const char *folder, const EdJournalStart *start, SkError *err);
/* Leaves the file for a later editor. Both accept NULL. */
void ed_journal_close(EdJournal *journal);
void ed_journal_discard(EdJournal *journal);

/* Call it from the history's listener. After a failure the journal can only be closed. */
bool ed_journal_add_step(EdJournal *journal, const SkScene *scene, const SkStep *step,
                         SkStepEvent event, SkError *err);
/* After the start: the edits of images that their files do not have yet. */
bool ed_journal_add_buffers(EdJournal *journal, const SkScene *scene, SkError *err);
/* After the start: the versions that the scene's conflicts are between, and what is decided. */
bool ed_journal_add_merge(EdJournal *journal, const EdMerge *merge, SkError *err);
/* Before a step that changes the decisions; they count only if that step is written whole. */
bool ed_journal_add_decisions(EdJournal *journal, const EdDecisions *decisions, SkError *err);
/* Notes the hash of the scene's file, and whether that file holds the scene as it is now. */
bool ed_journal_add_file(EdJournal *journal, uint64_t hash, bool holds_scene, SkError *err);
/* What is added outlives a kill at once, and a power cut after this. */
void ed_journal_flush(EdJournal *journal);

/* Recovery. */

/* Appends the paths of the journals of a scene, or with NULL of every scene, the newest first. */
void ed_journal_list(const char *folder, const char *scene_path, SkPathList *paths);
/* Takes the lock and reads the file. NULL, and the file untouched, if its editor still runs or it
 * is no journal; `err` then has a message only if the user should hear of it. */
EdJournal *ed_journal_adopt(const char *path, SkError *err);
/* Borrowed until the replay. */
const EdJournalStart *ed_journal_start(const EdJournal *journal);
/* False if it plainly holds nothing that the scene's file lacks. */
bool ed_journal_has_edits(const EdJournal *journal);

#define ED_NEVER_SAVED UINT64_MAX

typedef struct EdReplay {
    uint64_t saved_state; /* The history's state that the file held, or ED_NEVER_SAVED. */
    uint64_t file_hash;
    EdMerge *merge; /* For the caller to take over; NULL if the scene had no conflicts. */
} EdReplay;

/* Repeats the records in the history of the start's scene, and readies the journal for more. A
 * cut-off last record is dropped. False if a whole one could not be followed: the edits before it
 * stand, and a copy of the file is kept as NAME.damaged. */
bool ed_journal_replay(EdJournal *journal, SkHistory *history, EdReplay *replay, SkError *err);
