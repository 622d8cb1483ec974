/* Opening and closing scenes. */
#include "editor/model/files.h"

#include "core/path.h"
#include "editor/model/internal/batch.h"
#include "editor/model/internal/images.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "script/load.h"

const char *ed_scene_path(const EdEditor *editor)
{
    return editor->document->path;
}

const char *ed_scene_title(const EdEditor *editor)
{
    return ed_document_title(editor->document);
}

bool ed_is_modified(const EdEditor *editor)
{
    return ed_document_is_modified(editor->document);
}

char *ed_window_title(const EdEditor *editor)
{
    return sk_format("%s%s - Skene", ed_is_modified(editor) ? "*" : "", ed_scene_title(editor));
}

/* Closing. */

static bool may_close_document(EdDocument *document)
{
    enum {
        SAVE,
        DISCARD
    };
    if (!ed_document_is_modified(document))
        return true;
    char *heading = sk_format("Save the changes to %s?", ed_document_title(document));
    int answer = ed_ask(document->editor, &(EdQuestion){"save_changes",
                                                        "question",
                                                        heading,
                                                        "If you don't save them, they are lost.",
                                                        {"Save", "Don't Save", "Cancel"}});
    free(heading);
    return answer == SAVE ? ed_save_document(document) : answer == DISCARD;
}

bool ed_may_close(EdEditor *editor, bool with_waiting)
{
    ed_interrupt_gesture(editor);
    for (EdDocument *document = editor->document; document;
         document = with_waiting ? document->waiting : NULL) {
        if (!may_close_document(document))
            return false;
    }
    return true;
}

bool ed_confirm_close(EdEditor *editor)
{
    if (!ed_may_close(editor, true))
        return false;
    for (EdDocument *document = editor->document; document; document = document->waiting)
        ed_document_abandon(document);
    return true;
}

void ed_replace_documents(EdEditor *editor, EdDocument *document)
{
    EdDocument *old = editor->document;
    ed_document_show(document);
    while (old && old != document->waiting) {
        EdDocument *next = old->waiting;
        ed_document_abandon(old);
        ed_document_destroy(old);
        old = next;
    }
    if (document->path && !document->waiting)
        ed_recent_add(editor, document->path);
}

/* Loading. */

static void show_load_failure(EdEditor *editor, const char *path, const SkReport *report)
{
    SkError err;
    ed_fail_from_report(report, &err);
    char *heading = sk_format("%s was not opened", sk_path_name(path));
    ed_ask(editor, &(EdQuestion){"error", "error", heading, err.message, {"OK"}});
    free(heading);
}

/* Git merges by lines, so what it could not merge may be no conflict between parameters. */
static void take_merge(EdDocument *document, EdMerge *merge)
{
    document->merge = merge;
    const char *title = ed_document_title(document);
    if (merge->open_count > 0) {
        ed_log(document->editor, ED_MESSAGE_WARNING, "%s has %zu merge %s", title,
               merge->open_count, merge->open_count == 1 ? "conflict" : "conflicts");
        return;
    }
    document->saved_state = ED_NEVER_SAVED;
    ed_log(document->editor, ED_MESSAGE_NOTE,
           "Both sides' changes to %s fit together. Save it to finish the merge.", title);
}

static EdDocument *load_bytes(EdEditor *editor, const char *path, const SkText *bytes,
                              EdFileVersion file, SkReport *report)
{
    EdWorkspace *workspace = ed_workspace_hold_around(editor, path);
    SkScriptHost host = ed_workspace_script_host(editor, workspace);
    EdMerge *merge = ed_merge_read(bytes, path, &host, report);
    SkText merged = {0};
    SkError err;
    const SkText *script = merge ? &merged : bytes;
    SkScene *scene = NULL;
    if (!merge || ed_merge_export_suggestion(merge, &merged, &err))
        scene = sk_script_load_text(sk_text_string(script), script->length, path, &host, report);
    else
        sk_report_add(report, SK_ERROR, (SkWhere){.file = path}, "%s", err.message);

    EdDocument *document = scene ? ed_document_create(editor, workspace, scene, path) : NULL;
    if (document) {
        document->file = file;
        if (merge)
            take_merge(document, merge);
        /* A hand-written script may make another scene when it next runs, so that is exported. */
        ed_document_start_journal(document,
                                  sk_script_is_exported(sk_text_string(script)) ? script : NULL);
    } else {
        ed_merge_destroy(merge);
        ed_workspace_drop(workspace);
    }
    sk_text_release(&merged);
    return document;
}

EdDocument *ed_load_document(EdEditor *editor, const char *path, bool may_recover)
{
    ed_finish_save(editor, path);
    SkText bytes = {0};
    EdFileVersion file;
    SkError err;
    bool is_read = ed_file_read_version(path, &bytes, &file, &err);
    bool is_cancelled = false;
    EdDocument *document = may_recover ? ed_recover_scene(editor, path, file, &is_cancelled) : NULL;
    if (!document && !is_cancelled) {
        SkReport report = {0};
        if (is_read)
            document = load_bytes(editor, path, &bytes, file, &report);
        else
            sk_report_add(&report, SK_ERROR, SK_NOWHERE, "%s", err.message);
        ed_log_report(editor, &report);
        if (!document)
            show_load_failure(editor, path, &report);
        sk_report_release(&report);
    }
    sk_text_release(&bytes);
    return document;
}

static bool open_scene(EdEditor *editor, const char *path)
{
    EdDocument *document = ed_load_document(editor, path, true);
    if (document)
        ed_replace_documents(editor, document);
    else if (!sk_file_info(path, NULL))
        ed_recent_remove(editor, path);
    return document != NULL;
}

/* One that has no scene yet opens with an untitled one. */
static bool open_project(EdEditor *editor, const char *root)
{
    SkProject project;
    SkError err;
    if (!sk_project_read(&project, root, &err)) {
        ed_show_error(editor, "The project was not opened", &err);
        return false;
    }
    char *scene = sk_project_start_scene(&project, NULL);
    bool is_open = true;
    if (scene && sk_file_info(scene, NULL))
        is_open = open_scene(editor, scene);
    else
        ed_replace_documents(editor, ed_document_create_untitled(editor, project.root));
    free(scene);
    sk_project_release(&project);
    return is_open;
}

static bool open_scene_or_project(EdEditor *editor, const char *path)
{
    SkFileInfo info;
    if (sk_file_info(path, &info) && info.is_folder)
        return open_project(editor, path);
    if (!sk_equal_nocase(sk_path_name(path), SK_PROJECT_FILE))
        return open_scene(editor, path);
    char *root = sk_path_folder(path);
    bool is_open = open_project(editor, root);
    free(root);
    return is_open;
}

bool ed_open(EdEditor *editor, const char *path)
{
    if (!path) {
        char *folder = ed_scenes_folder(editor);
        path = ed_pick_file(editor, &(EdFilePick){ED_PICK_OPEN, "Open Scene", folder, NULL,
                                                  "Scenes and projects", "*.lua;project.json"});
        free(folder);
    }
    if (!path)
        return false;
    char *absolute = sk_path_absolute(path);
    char *own = ed_may_close(editor, true) ? ed_path_in_writable_sample(editor, absolute) : NULL;
    bool is_open = own && open_scene_or_project(editor, own);
    free(own);
    free(absolute);
    return is_open;
}

bool ed_start(EdEditor *editor, const char *path)
{
    ed_batch_finish_interrupted(editor->recovery_folder);
    bool is_open = true;
    if (path) {
        is_open = ed_open(editor, path);
    } else {
        EdDocument *recovered = ed_recover_newest(editor);
        if (recovered)
            ed_replace_documents(editor, recovered);
    }
    ed_sweep_journals(editor);
    return is_open;
}

bool ed_new_scene(EdEditor *editor)
{
    if (!ed_may_close(editor, true))
        return false;
    const char *root = editor->document->workspace->root;
    ed_replace_documents(editor, ed_document_create_untitled(editor, root));
    return true;
}

/* Reloading. */

static void select_keys(EdEditor *editor, const SkPathList *keys)
{
    SkIdList ids = {0};
    for (size_t i = 0; i < keys->count; i++)
        SK_PUSH(&ids, sk_scene_find_key(ed_scene(editor), keys->items[i]));
    ed_select_many(editor, ids.items, ids.count, ED_SELECT_ONLY);
    SK_RELEASE(&ids);
}

static bool reload_document(EdEditor *editor)
{
    EdDocument *document = ed_load_document(editor, editor->document->path, false);
    if (!document)
        return false;
    SkPathList keys = {0};
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count; i++)
        SK_PUSH(&keys, sk_strdup(sk_scene_key(ed_scene(editor), selection->items[i])));
    document->waiting = editor->document->waiting;
    ed_replace_documents(editor, document);
    select_keys(editor, &keys);
    sk_path_list_release(&keys);
    ed_log(editor, ED_MESSAGE_NOTE, "Reloaded %s.", ed_scene_title(editor));
    return true;
}

bool ed_reload(EdEditor *editor)
{
    ed_interrupt_gesture(editor);
    EdQuestion question = {"discard_changes",
                           "warning",
                           "Go back to the saved scene?",
                           "The unsaved changes are lost, and so is the undo history.",
                           {"Cancel", "Reload"}};
    if (!ed_scene_path(editor) || (ed_is_modified(editor) && ed_ask(editor, &question) != 1))
        return false;
    return reload_document(editor);
}

static bool wants_changed_file(EdEditor *editor)
{
    enum {
        KEEP,
        RELOAD
    };
    char *heading = sk_format("%s has changed on disk", ed_scene_title(editor));
    int answer = ed_ask(editor, &(EdQuestion){"file_changed",
                                              "warning",
                                              heading,
                                              "It has unsaved edits here, which reloading loses.",
                                              {"Keep My Edits", "Reload"}});
    free(heading);
    return answer == RELOAD;
}

void ed_watch_scene_file(EdEditor *editor)
{
    EdDocument *document = editor->document;
    if (!document->path || ed_file_looks_same(ed_file_glance(document->path), document->file))
        return;
    SkText bytes = {0};
    EdFileVersion file;
    bool is_read = ed_file_read_version(document->path, &bytes, &file, NULL);
    sk_text_release(&bytes);
    if (!is_read && sk_file_info(document->path, NULL))
        return; /* Its writer still holds it. */

    if (!is_read) {
        /* A checkout may well bring it back, so the hash of what it held is kept. */
        document->file = (EdFileVersion){.hash = document->file.hash};
        ed_log(editor, ED_MESSAGE_WARNING, "'%s' is gone; saving writes it again", document->path);
    } else if (file.hash == document->file.hash) {
        document->file = file;
    } else if (ed_is_modified(editor) && !wants_changed_file(editor)) {
        ed_document_note_file(document, file, false);
    } else if (!reload_document(editor)) {
        /* The hash stays the old one, so that saving asks before it replaces the file. */
        file.hash = document->file.hash;
        document->file = file;
    }
}
