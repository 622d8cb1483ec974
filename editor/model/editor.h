/* The editor without its windows: the open document, the world that shows it, and one stream of
 * events that tells the panels what to redraw. All of it belongs to one thread. */
#pragma once

#include "core/project.h"
#include "editor/model/host.h"
#include "game/world.h"
#include "scene/history.h"

typedef struct EdEditor EdEditor;

typedef struct EdEditorDef {
    EdHost host;
    const char *settings_folder; /* NULL is the user's own. */
    const char *samples_folder;  /* Holds the sample projects; may be NULL. */
    const char *projects_folder; /* The user's own: for new ones, and copies of samples. */
    const char *const *mounts;   /* From the command line; they are copied. */
    size_t mount_count;
    bool loads_in_background;
    SkLog *log; /* Borrowed. With NULL the editor makes its own. */
} EdEditorDef;

/* Starts with an empty, untitled scene. Listen first, then call ed_start (files.h). */
EdEditor *ed_editor_create(const EdEditorDef *def);
/* Writes the settings. Unsaved edits stay in the journal unless ed_confirm_close dropped them. */
void ed_editor_destroy(EdEditor *editor);

/* Takes in what has loaded in the background. Call it after the host's `wake`. */
void ed_editor_update(EdEditor *editor);
/* Looks for files that changed on disk. Call it about once a second; it sends no event unless
 * something did change. It may ask a question. */
void ed_editor_poll(EdEditor *editor);

/* Whether play mode is stopped in the debugger, perhaps in the middle of a step. The scene and the
 * world may then be looked at and no more. ED_EVENT_DEBUG_STATE tells of a change. */
bool ed_is_held(const EdEditor *editor);

/* None of these is NULL, and each lasts until ED_EVENT_DOCUMENT_CLOSING. Change the scene only
 * inside a gesture (gesture.h). */
SkScene *ed_scene(const EdEditor *editor);
const SkHistory *ed_history(const EdEditor *editor);
/* It follows the scene, in SK_WORLD_EDITING at first. The editor never steps it. */
SkWorld *ed_world(const EdEditor *editor);
SkAssets *ed_assets(const EdEditor *editor);
/* The console shows its lines (log.h). */
SkLog *ed_editor_log(const EdEditor *editor);
/* NULL outside a project. It lasts until ED_EVENT_PROJECT. */
const SkProject *ed_project(const EdEditor *editor);
/* The mounts besides the project's own, as absolute paths. */
const SkPathList *ed_extra_mounts(const EdEditor *editor);

typedef enum EdEventKind {
    /* One change, which the world already has. More may follow at once, so do only what it
     * touches, and leave the rest to ED_EVENT_EDITED. */
    ED_EVENT_CHANGE,
    /* A run of changes is over: a preview, commit, cancel, undo, redo or prefab update. */
    ED_EVENT_EDITED,
    ED_EVENT_SELECTION,
    ED_EVENT_FLAGS, /* `object` was hidden, shown, locked or unlocked; none stands for many. */
    /* The scene and the world are about to give way to others: the time for ed_set_scene_state. */
    ED_EVENT_DOCUMENT_CLOSING,
    /* There is another scene and another world. Every id and pointer from before is void. */
    ED_EVENT_DOCUMENT,
    ED_EVENT_TITLE, /* The file's name, or whether there are unsaved changes. */
    ED_EVENT_HISTORY,
    ED_EVENT_LOG,
    ED_EVENT_ASSETS,      /* A load has moved on or ended: redraw, and see sk_assets_progress. */
    ED_EVENT_ASSET_FILES, /* The editor has added, moved or removed files of the project. */
    ED_EVENT_PROJECT,     /* Another project, or other settings or mounts. */
    ED_EVENT_SHORTCUTS,
    ED_EVENT_REVEAL, /* `object` should be scrolled to and framed, as after a click on a message. */
    ED_EVENT_DEBUG_STATE, /* See debug/debugger.h for these two. */
    ED_EVENT_DEBUG_ANSWER,
} EdEventKind;

typedef struct EdEvent {
    EdEventKind kind;
    const SkChange *change; /* For ED_EVENT_CHANGE. */
    SkId object;
} EdEvent;

/* Listeners are called in the order of listening. None may change the scene. */
typedef void EdEventFn(EdEditor *editor, const EdEvent *event, void *user);

void ed_listen(EdEditor *editor, EdEventFn *listener, void *user);
void ed_unlisten(EdEditor *editor, EdEventFn *listener, void *user);

/* For tools that have questions of their own. Nothing is polled while one is open. */
int ed_ask(EdEditor *editor, const EdQuestion *question);
const char *ed_pick_file(EdEditor *editor, const EdFilePick *pick);
const char *ed_ask_text(EdEditor *editor, const char *title, const char *label, const char *text);
/* Logs the error and shows it, under a heading such as "The scene was not saved". */
void ed_show_error(EdEditor *editor, const char *heading, const SkError *err);
