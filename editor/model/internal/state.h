/* The inside of the editor, for the files of editor/model alone. */
#pragma once

#include "editor/model/actions.h"
#include "editor/model/assets.h"
#include "editor/model/debug/parts.h"
#include "editor/model/edit.h"
#include "editor/model/gesture.h"
#include "editor/model/internal/document.h"
#include "editor/model/log.h"
#include "editor/model/selection.h"

typedef struct EdListener {
    EdEventFn *call; /* NULL once it has stopped listening. */
    void *user;
} EdListener;

typedef struct EdActionEntry {
    const EdAction *action;
    void *user;
} EdActionEntry;

typedef struct EdScriptText EdScriptText;

struct EdEditor {
    EdHost host;
    bool loads_in_background;
    SkLog *log;
    SkLog *own_log; /* The same, unless it is borrowed. */
    SkPathList mounts;
    SkJobs *jobs;
    char *settings_folder;
    char *recovery_folder;
    char *samples_folder, *projects_folder;
    EdStore settings;
    SkPathList recent;

    EdDocument *document;
    SK_ARRAY(EdListener) listeners;
    SK_ARRAY(EdMessage) messages;
    SK_ARRAY(EdActionEntry) actions;
    SK_ARRAY(EdAction) add_actions; /* Made from the presets and targets; they own their names. */
    SkPathList console_entries;     /* The oldest first. */
    EdSpawnPointFn *spawn_point;
    void *spawn_point_user;
    EdScriptText *script_texts; /* The newest first. */
    EdWaitFn *wait;
    void *wait_user;
    EdDebugger *debugger;
    bool is_held;

    uint64_t last_gesture;
    EdKeyer keyer;
    uint64_t keying_gesture;
    uint64_t live_gesture; /* 0 for none. */
    int open_questions;
    bool is_running_entry;
    SkIdList *created; /* If not NULL, it collects the objects that changes bring into being. */

    /* What ed_finish_changes has yet to tell. */
    bool scene_changed, selection_changed, history_changed;
    bool shown_as_modified;
    uint64_t shown_asset_revision;
    size_t shown_pending_loads;
};

/* editor.c */
void ed_emit(EdEditor *editor, EdEventKind kind);
void ed_emit_event(EdEditor *editor, const EdEvent *event);
/* Ends a run of changes, and sends the events that it calls for. */
void ed_finish_changes(EdEditor *editor);

/* False with no message, which is how a cancel reads. */
bool ed_fail_quietly(SkError *err);

/* log.c */
/* An SkLogFn. */
void ed_show_log_line(void *user, const SkProblem *line);
/* A line of an attached game's log. */
void ed_show_game_line(EdEditor *editor, const SkProblem *line);

/* selection.c */
void ed_marks_follow_change(EdDocument *document, const SkChange *change);
void ed_flags_load(EdDocument *document);
void ed_flags_store(EdDocument *document);
/* Selects those of the objects that are not under another of them. */
void ed_select_tops(EdEditor *editor, const SkIdList *ids);

/* settings.c */
void ed_settings_open(EdEditor *editor, const char *folder);
void ed_settings_save(EdEditor *editor);
/* A list of strings that hold no line end, kept as one setting. The list must be empty. */
void ed_setting_lines(const EdEditor *editor, const char *name, SkPathList *lines);
void ed_set_setting_lines(EdEditor *editor, const char *name, const SkPathList *lines);
/* Where the editor state of a scene is kept. The caller frees it. */
char *ed_scene_state_path(const EdEditor *editor, const char *scene_path);

/* recent.c */
void ed_recent_load(EdEditor *editor);
void ed_recent_add(EdEditor *editor, const char *path);
void ed_recent_remove(EdEditor *editor, const char *path);

/* files.c */
/* Asks whether the open document, and with `with_waiting` those behind it, may be closed. It saves
 * them if the user says so, but discards nothing yet. */
bool ed_may_close(EdEditor *editor, bool with_waiting);
/* Shows the document, and drops all that were open with their unsaved edits. */
void ed_replace_documents(EdEditor *editor, EdDocument *document);
/* Loads a scene's file, or what a crash left of it. NULL after a failure, which it has shown, or a
 * cancel. */
EdDocument *ed_load_document(EdEditor *editor, const char *path, bool may_recover);
/* Reloads, or asks, if the scene's file has changed. */
void ed_watch_scene_file(EdEditor *editor);

/* samples.c */
/* The path itself, or if it lies in a sample that cannot be written, the same in the user's copy,
 * which is made if need be. NULL after a failure, which it has shown. The caller frees it. */
char *ed_path_in_writable_sample(EdEditor *editor, const char *path);

/* save.c */
bool ed_save_document(EdDocument *document);
/* Saves an exported script at `path`. If a hand-written one is there it asks first, and keeps that
 * as .bak. False with no message is a cancel. */
bool ed_write_script(EdEditor *editor, const char *path, const SkText *script, SkError *err);
/* Where dialogs about scenes start; may be NULL. The caller frees it. */
char *ed_scenes_folder(const EdEditor *editor);
/* Absolute, and ending in .lua if it had no extension. The caller frees it. */
char *ed_script_path(const char *path);

/* recovery.c */
/* Gives the document that a dead editor's journal holds for this scene, or NULL. `file` is the
 * scene's file as it is now. */
EdDocument *ed_recover_scene(EdEditor *editor, const char *path, EdFileVersion file,
                             bool *is_cancelled);
/* The same for the newest journal of any scene, untitled ones included. */
EdDocument *ed_recover_newest(EdEditor *editor);
/* Removes the journals that hold no edits, and logs which scenes have some waiting. */
void ed_sweep_journals(EdEditor *editor);

/* console.c */
void ed_console_load(EdEditor *editor);

/* builtin/ */
void ed_add_builtin_actions(EdEditor *editor);
void ed_release_builtin_actions(EdEditor *editor);
