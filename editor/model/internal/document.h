/* One open scene, with all that the editor keeps about it. */
#pragma once

#include "editor/model/internal/disk.h"
#include "editor/model/internal/journal.h"
#include "editor/model/internal/store.h"
#include "editor/model/internal/workspace.h"
#include "script/console.h"

/* What is kept for the object in one slot of the scene. */
typedef struct EdMark {
    uint32_t generation; /* Of the object that the rest is about. */
    uint32_t selected;   /* Its index in the selection, plus 1; or 0. */
    uint8_t flags;       /* EdFlag bits. */
} EdMark;

typedef struct EdDocument EdDocument;

struct EdDocument {
    EdEditor *editor;
    EdWorkspace *workspace;
    EdDocument *waiting; /* For a prefab on the stage: the document to go back to. */
    char *path;          /* Absolute; NULL while untitled. */
    char *folder;        /* Of the path. */

    SkScene *scene;
    SkHistory *history;
    EdMerge *merge;       /* NULL unless its file had conflicts when it was opened. */
    SkWorld *world;       /* NULL until it is first shown. */
    SkConsole *console;   /* NULL until it is first used. */
    SkId console_primary; /* The selected object that the console last bound. */

    EdJournal *journal;   /* NULL if it cannot be written. */
    uint64_t saved_state; /* The history's state that the file holds, or ED_NEVER_SAVED. */
    EdFileVersion file;

    SK_ARRAY(EdMark) marks;
    SkIdList selection; /* With none in the place of what has left, until it is next read. */
    bool selection_has_gaps;
    bool flags_are_unsaved;
    EdStore state;

    bool needs_check;
    SK_ARRAY(uint64_t) known_warnings; /* The sorted hashes of what the last check found. */
};

/* Takes over the scene and the hold on the workspace. */
EdDocument *ed_document_create(EdEditor *editor, EdWorkspace *workspace, SkScene *scene,
                               const char *path);
/* Its journal stays on disk if it has unsaved edits. Accepts NULL. */
void ed_document_destroy(EdDocument *document);
/* An empty, untitled one, in the project of that root or with NULL in none. */
EdDocument *ed_document_create_untitled(EdEditor *editor, const char *root);

bool ed_document_is_modified(const EdDocument *document);
const char *ed_document_title(const EdDocument *document);
void ed_document_set_path(EdDocument *document, const char *path);
/* After its file or the mounts have changed. */
void ed_document_attach_prefabs(EdDocument *document);
/* Rewrites the paths in the scene and its history, and gives the scene the file at `path`. */
void ed_document_map_paths(EdDocument *document, const char *path, SkPathMapFn *map, void *user);

/* Begins a new journal from the scene as it is. `script` is its exported form, or NULL. */
void ed_document_start_journal(EdDocument *document, const SkText *script);
/* Takes note of the file's version, and of whether that holds the scene as it is. */
void ed_document_note_file(EdDocument *document, EdFileVersion file, bool holds_scene);
/* The user has chosen to lose the unsaved edits. */
void ed_document_abandon(EdDocument *document);

/* Makes it the open one. The one that was open is left to the caller. */
void ed_document_show(EdDocument *document);
/* Writes the editor state, if it has changed. */
void ed_document_save_state(EdDocument *document);
/* Logs the missing files, bones and clips that the last check did not find. */
void ed_document_check(EdDocument *document);
