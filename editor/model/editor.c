#include "editor/model/editor.h"

#include "core/file.h"
#include "editor/model/internal/state.h"
#include "editor/model/scripts.h"
#include "script/prefabs.h"

EdEditor *ed_editor_create(const EdEditorDef *def)
{
    EdEditor *editor = SK_NEW(EdEditor, 1);
    editor->host = def->host;
    editor->loads_in_background = def->loads_in_background;
    editor->own_log = def->log ? NULL : sk_log_create();
    editor->log = def->log ? def->log : editor->own_log;
    sk_log_listen(editor->log, ed_show_log_line, editor);
    editor->jobs = sk_jobs_create(0);
    for (size_t i = 0; i < def->mount_count; i++)
        SK_PUSH(&editor->mounts, sk_path_absolute(def->mounts[i]));
    editor->samples_folder = sk_strdup(def->samples_folder);
    editor->projects_folder = sk_strdup(def->projects_folder);
    ed_settings_open(editor, def->settings_folder);
    ed_recent_load(editor);
    ed_console_load(editor);
    editor->debugger = ed_debugger_create(editor);
    ed_add_builtin_actions(editor);
    ed_document_show(ed_document_create_untitled(editor, NULL));
    return editor;
}

void ed_editor_destroy(EdEditor *editor)
{
    if (!editor)
        return;
    ed_interrupt_gesture(editor);
    ed_emit(editor, ED_EVENT_DOCUMENT_CLOSING);
    SK_RELEASE(&editor->listeners);
    ed_debugger_destroy(editor->debugger);
    while (editor->document) {
        EdDocument *document = editor->document;
        editor->document = document->waiting;
        ed_document_destroy(document);
    }
    ed_settings_save(editor);
    ed_store_release(&editor->settings);
    ed_release_builtin_actions(editor);
    ed_release_scripts(editor);
    sk_log_unlisten(editor->log, ed_show_log_line, editor);
    sk_log_destroy(editor->own_log);
    ed_log_clear(editor);
    SK_RELEASE(&editor->messages);
    SK_RELEASE(&editor->actions);
    sk_path_list_release(&editor->console_entries);
    sk_path_list_release(&editor->recent);
    sk_path_list_release(&editor->mounts);
    sk_jobs_destroy(editor->jobs);
    free(editor->samples_folder);
    free(editor->projects_folder);
    free(editor->recovery_folder);
    free(editor->settings_folder);
    free(editor);
}

bool ed_is_held(const EdEditor *editor)
{
    return editor->is_held;
}

void ed_editor_update(EdEditor *editor)
{
    if (editor->is_held)
        return;
    EdDocument *document = editor->document;
    SkAssets *assets = document->workspace->assets;
    sk_assets_update(assets);
    uint64_t revision = sk_assets_revision(assets);
    size_t pending = sk_assets_progress(assets).pending;
    bool has_news = revision != editor->shown_asset_revision;
    bool was_loading = editor->shown_pending_loads > 0;
    editor->shown_asset_revision = revision;
    editor->shown_pending_loads = pending;

    document->needs_check |= has_news;
    if (document->needs_check && pending == 0 && !ed_is_in_gesture(editor))
        ed_document_check(document);
    if (has_news || was_loading || pending > 0)
        ed_emit(editor, ED_EVENT_ASSETS);
}

/* Data that a reload replaced is freed only once every world has let go of it. */
static void trim_assets(EdEditor *editor)
{
    SkAssets *assets = ed_assets(editor);
    for (EdDocument *document = editor->document; document; document = document->waiting)
        sk_world_request_assets(document->world);
    sk_assets_trim(assets);
}

void ed_editor_poll(EdEditor *editor)
{
    ed_journal_flush(editor->document->journal);
    if (editor->open_questions > 0 || editor->is_held || ed_is_in_gesture(editor))
        return;
    ed_watch_scene_file(editor);
    ed_workspace_poll(editor);
    if (sk_prefabs_poll(ed_scene(editor))) {
        editor->document->needs_check = true;
        ed_finish_changes(editor);
    }
    sk_assets_poll(ed_assets(editor));
    ed_editor_update(editor);
    trim_assets(editor);
    ed_document_save_state(editor->document);
    ed_settings_save(editor);
}

SkScene *ed_scene(const EdEditor *editor)
{
    return editor->document->scene;
}

const SkHistory *ed_history(const EdEditor *editor)
{
    return editor->document->history;
}

SkWorld *ed_world(const EdEditor *editor)
{
    return editor->document->world;
}

SkAssets *ed_assets(const EdEditor *editor)
{
    return editor->document->workspace->assets;
}

SkLog *ed_editor_log(const EdEditor *editor)
{
    return editor->log;
}

const SkProject *ed_project(const EdEditor *editor)
{
    const SkProject *project = &editor->document->workspace->project;
    return project->root ? project : NULL;
}

const SkPathList *ed_extra_mounts(const EdEditor *editor)
{
    return &editor->mounts;
}

/* Events. */

void ed_listen(EdEditor *editor, EdEventFn *listener, void *user)
{
    SK_PUSH(&editor->listeners, (EdListener){listener, user});
}

void ed_unlisten(EdEditor *editor, EdEventFn *listener, void *user)
{
    /* The entry stays, since an event may be on its way through the list. */
    for (size_t i = 0; i < editor->listeners.count; i++) {
        EdListener *entry = &editor->listeners.items[i];
        if (entry->call == listener && entry->user == user)
            entry->call = NULL;
    }
}

void ed_emit_event(EdEditor *editor, const EdEvent *event)
{
    for (size_t i = 0; i < editor->listeners.count; i++) {
        EdListener listener = editor->listeners.items[i];
        if (listener.call)
            listener.call(editor, event, listener.user);
    }
}

void ed_emit(EdEditor *editor, EdEventKind kind)
{
    ed_emit_event(editor, &(EdEvent){.kind = kind});
}

static void emit_if_set(EdEditor *editor, bool *is_due, EdEventKind kind)
{
    if (*is_due) {
        *is_due = false;
        ed_emit(editor, kind);
    }
}

void ed_finish_changes(EdEditor *editor)
{
    emit_if_set(editor, &editor->selection_changed, ED_EVENT_SELECTION);
    emit_if_set(editor, &editor->scene_changed, ED_EVENT_EDITED);
    emit_if_set(editor, &editor->history_changed, ED_EVENT_HISTORY);
    if (editor->shown_as_modified != ed_document_is_modified(editor->document)) {
        editor->shown_as_modified = !editor->shown_as_modified;
        ed_emit(editor, ED_EVENT_TITLE);
    }
}

/* Questions. */

int ed_ask(EdEditor *editor, const EdQuestion *question)
{
    if (!editor->host.ask)
        return ED_CANCELLED;
    editor->open_questions++;
    int answer = editor->host.ask(editor->host.user, question);
    editor->open_questions--;
    return answer;
}

const char *ed_pick_file(EdEditor *editor, const EdFilePick *pick)
{
    if (!editor->host.pick_file)
        return NULL;
    editor->open_questions++;
    const char *path = editor->host.pick_file(editor->host.user, pick);
    editor->open_questions--;
    return path;
}

const char *ed_ask_text(EdEditor *editor, const char *title, const char *label, const char *text)
{
    if (!editor->host.ask_text)
        return NULL;
    editor->open_questions++;
    const char *answer = editor->host.ask_text(editor->host.user, title, label, text);
    editor->open_questions--;
    return answer;
}

bool ed_fail_quietly(SkError *err)
{
    return sk_fail(err, "%s", "");
}

void ed_show_error(EdEditor *editor, const char *heading, const SkError *err)
{
    ed_log(editor, ED_MESSAGE_ERROR, "%s", err->message);
    ed_ask(editor, &(EdQuestion){"error", "error", heading, err->message, {"OK"}});
}
