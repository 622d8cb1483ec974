#include "editor/model/internal/document.h"

#include "core/path.h"
#include "core/random.h"
#include "editor/model/internal/state.h"
#include "editor/model/log.h"
#include "editor/model/settings.h"
#include "scene/prefab.h"
#include "script/export.h"
#include "script/prefabs.h"

enum {
    MAX_ECHO_LINES = 12,
    MAX_WARNINGS_AT_ONCE = 200,
};

EdDocument *ed_document_create(EdEditor *editor, EdWorkspace *workspace, SkScene *scene,
                               const char *path)
{
    EdDocument *document = SK_NEW(EdDocument, 1);
    document->editor = editor;
    document->workspace = workspace;
    document->scene = scene;
    document->history = sk_history_create(scene);
    document->saved_state = sk_history_state(document->history);
    document->needs_check = true;
    ed_document_set_path(document, path);
    return document;
}

EdDocument *ed_document_create_untitled(EdEditor *editor, const char *root)
{
    EdDocument *document =
        ed_document_create(editor, ed_workspace_hold(editor, root), sk_scene_create(), NULL);
    ed_document_attach_prefabs(document);
    ed_document_start_journal(document, NULL);
    return document;
}

void ed_document_destroy(EdDocument *document)
{
    if (!document)
        return;
    ed_document_save_state(document);
    if (ed_document_is_modified(document)) {
        ed_journal_flush(document->journal);
        ed_journal_close(document->journal);
    } else {
        ed_journal_discard(document->journal);
    }
    if (document->console)
        sk_console_destroy(document->console);
    if (document->world)
        sk_scene_unlisten(document->scene, sk_world_mirror, document->world);
    sk_world_destroy(document->world);
    ed_merge_destroy(document->merge);
    sk_history_destroy(document->history);
    sk_scene_destroy(document->scene);
    ed_workspace_drop(document->workspace);
    ed_store_release(&document->state);
    SK_RELEASE(&document->marks);
    SK_RELEASE(&document->selection);
    SK_RELEASE(&document->known_warnings);
    free(document->folder);
    free(document->path);
    free(document);
}

bool ed_document_is_modified(const EdDocument *document)
{
    return sk_history_state(document->history) != document->saved_state;
}

const char *ed_document_title(const EdDocument *document)
{
    return document->path ? sk_path_name(document->path) : "Untitled";
}

void ed_document_set_path(EdDocument *document, const char *path)
{
    char *copy = sk_strdup(path);
    free(document->path);
    free(document->folder);
    document->path = copy;
    document->folder = ed_folder_of(copy);
    sk_scene_set_file(document->scene, copy);
    if (document->world && copy) {
        char *state_path = ed_scene_state_path(document->editor, copy);
        ed_store_move(&document->state, state_path);
        free(state_path);
    }
}

void ed_document_attach_prefabs(EdDocument *document)
{
    SkScriptHost host = ed_workspace_script_host(document->editor, document->workspace);
    sk_prefabs_attach(document->scene, &host);
    document->needs_check = true;
    /* The console's copy of the host would point at the old mounts. */
    if (document->console)
        sk_console_destroy(document->console);
    document->console = NULL;
    document->console_primary = SK_NO_ID;
}

void ed_document_map_paths(EdDocument *document, const char *path, SkPathMapFn *map, void *user)
{
    sk_history_map_paths(document->history, map, user);
    if (document->merge)
        ed_merge_map_paths(document->merge, map, user);
    ed_document_set_path(document, path);
    ed_document_attach_prefabs(document);
    sk_world_reload(document->world, document->scene);
    document->editor->scene_changed = true;
}

/* The journal. */

static void give_up_journal(EdDocument *document, const SkError *err)
{
    ed_journal_close(document->journal);
    document->journal = NULL;
    ed_log(document->editor, ED_MESSAGE_WARNING,
           "until %s is saved, a crash would lose its edits: %s", ed_document_title(document),
           err->message);
}

void ed_document_start_journal(EdDocument *document, const SkText *script)
{
    SkText exported = {0};
    if (!script) {
        sk_script_export(document->scene, &exported);
        script = &exported;
    }
    const char *root = document->workspace->root;
    EdJournalStart start = {document->path ? document->path : "", root ? root : "",
                            sk_text_string(script), script->length};
    SkError err;
    EdJournal *old = document->journal;
    document->journal = ed_journal_create(document->editor->recovery_folder, &start, &err);
    sk_text_release(&exported);
    if (!document->journal || !ed_journal_add_buffers(document->journal, document->scene, &err) ||
        (document->merge && !ed_journal_add_merge(document->journal, document->merge, &err)) ||
        !ed_journal_add_file(document->journal, document->file.hash,
                             !ed_document_is_modified(document), &err))
        give_up_journal(document, &err);
    ed_journal_discard(old);
}

void ed_document_note_file(EdDocument *document, EdFileVersion file, bool holds_scene)
{
    document->file = file;
    document->saved_state = holds_scene ? sk_history_state(document->history) : ED_NEVER_SAVED;
    SkError err;
    if (document->journal && !ed_journal_add_file(document->journal, file.hash, holds_scene, &err))
        give_up_journal(document, &err);
}

void ed_document_abandon(EdDocument *document)
{
    ed_journal_discard(document->journal);
    document->journal = NULL;
}

/* Following the scene. */

static void echo_step(EdDocument *document, const SkStep *step)
{
    SkText lines = {0};
    sk_script_echo(document->scene, step, MAX_ECHO_LINES, &lines);
    if (lines.length > 0)
        ed_log(document->editor, ED_MESSAGE_ECHO, "%s", lines.data);
    sk_text_release(&lines);
}

static void on_step(const SkHistory *history, SkStepEvent event, const SkStep *step, void *user)
{
    EdDocument *document = user;
    SkError err;
    if (document->merge && ed_merge_follow(document->merge, history) && document->journal &&
        !ed_journal_add_decisions(document->journal, &document->merge->decisions, &err))
        give_up_journal(document, &err);
    if (document->journal &&
        !ed_journal_add_step(document->journal, sk_history_scene(history), step, event, &err))
        give_up_journal(document, &err);
    if (document == document->editor->document)
        ed_debugger_push_step(document->editor->debugger, step, event);
    if (event == SK_STEP_COMMITTED && !document->editor->is_running_entry)
        echo_step(document, step);
    document->editor->history_changed = true;
}

static bool names_part_of_an_asset(const SkChange *change)
{
    if (change->kind != SK_CHANGE_SET)
        return false;
    SkType type = change->property->type;
    return type == SK_TYPE_PATH || type == SK_TYPE_BONE || type == SK_TYPE_CLIP;
}

static void on_change(const SkScene *scene, const SkChange *change, void *user)
{
    (void)scene;
    EdDocument *document = user;
    EdEditor *editor = document->editor;
    ed_marks_follow_change(document, change);
    document->needs_check |= names_part_of_an_asset(change);
    if (document != editor->document)
        return;
    if (editor->created && change->kind == SK_CHANGE_CREATE && !change->is_derived)
        SK_PUSH(editor->created, change->object);
    editor->scene_changed = true;
    ed_emit_event(editor,
                  &(EdEvent){.kind = ED_EVENT_CHANGE, .change = change, .object = change->object});
}

static void load_state(EdDocument *document)
{
    char *path = ed_scene_state_path(document->editor, document->path);
    SkError err;
    if (!ed_store_open(&document->state, path, &err))
        ed_log(document->editor, ED_MESSAGE_WARNING, "%s", err.message);
    free(path);
    ed_flags_load(document);
}

static void start_world(EdDocument *document)
{
    EdEditor *editor = document->editor;
    SkWorldDef def = {.assets = document->workspace->assets,
                      .jobs = editor->jobs,
                      .mode = SK_WORLD_EDITING,
                      .settings_folder = ed_settings_folder(editor),
                      .log = editor->log,
                      .loads_in_background = editor->loads_in_background};
    document->world = sk_world_create(document->scene, &def);
    sk_world_set_preview(document->world, (SkPreview){.stage_light = document->waiting != NULL});
    sk_world_request_assets(document->world);
    sk_scene_listen(document->scene, sk_world_mirror, document->world);
    sk_scene_listen(document->scene, on_change, document);
    sk_history_listen(document->history, on_step, document);
    if (document->path)
        load_state(document);
}

void ed_document_show(EdDocument *document)
{
    EdEditor *editor = document->editor;
    bool is_other_project = !editor->document || editor->document->workspace != document->workspace;
    if (editor->document) {
        ed_emit(editor, ED_EVENT_DOCUMENT_CLOSING);
        ed_document_save_state(editor->document);
    }
    if (document->world)
        sk_prefabs_poll(document->scene);
    else
        start_world(document);

    editor->document = document;
    editor->scene_changed = editor->selection_changed = editor->history_changed = false;
    editor->shown_as_modified = ed_document_is_modified(document);
    ed_emit(editor, ED_EVENT_DOCUMENT);
    if (is_other_project)
        ed_emit(editor, ED_EVENT_PROJECT);
    ed_emit(editor, ED_EVENT_SELECTION);
    ed_emit(editor, ED_EVENT_HISTORY);
    ed_emit(editor, ED_EVENT_TITLE);
    ed_editor_update(editor);
}

void ed_document_save_state(EdDocument *document)
{
    if (document->flags_are_unsaved)
        ed_flags_store(document);
    SkError err;
    if (document->state.is_unsaved && !ed_store_sync(&document->state, &err))
        ed_log(document->editor, ED_MESSAGE_WARNING, "%s", err.message);
}

/* Warnings. */

static int compare_hashes(const void *left, const void *right)
{
    uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static uint64_t problem_hash(const SkProblem *problem)
{
    const char *key = problem->where.key ? problem->where.key : "";
    return sk_hash(problem->message, strlen(problem->message)) ^ sk_hash(key, strlen(key));
}

static bool is_known_warning(const EdDocument *document, const SkProblem *problem)
{
    uint64_t hash = problem_hash(problem);
    return document->known_warnings.count > 0 &&
           bsearch(&hash, document->known_warnings.items, document->known_warnings.count,
                   sizeof hash, compare_hashes);
}

static void log_new_warnings(EdDocument *document, const SkReport *found)
{
    SkReport fresh = {0};
    size_t count = 0;
    for (size_t i = 0; i < found->problems.count; i++) {
        const SkProblem *problem = &found->problems.items[i];
        if (!is_known_warning(document, problem) && ++count <= MAX_WARNINGS_AT_ONCE)
            sk_report_add(&fresh, problem->severity, problem->where, "%s", problem->message);
    }
    if (count > MAX_WARNINGS_AT_ONCE)
        sk_report_add(&fresh, SK_WARNING, SK_NOWHERE, "and %zu more, which `skene check` lists",
                      count - MAX_WARNINGS_AT_ONCE);
    ed_log_report(document->editor, &fresh);
    sk_report_release(&fresh);
}

void ed_document_check(EdDocument *document)
{
    document->needs_check = false;
    SkReport found = {0};
    sk_world_check(document->world, &found);
    sk_scene_check_prefabs(document->scene, &found);
    log_new_warnings(document, &found);

    SK_RESIZE(&document->known_warnings, found.problems.count);
    for (size_t i = 0; i < found.problems.count; i++)
        document->known_warnings.items[i] = problem_hash(&found.problems.items[i]);
    qsort(document->known_warnings.items, found.problems.count, sizeof(uint64_t), compare_hashes);
    sk_report_release(&found);
}
