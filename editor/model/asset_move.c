/* Renaming, moving and deleting the project's files. */
#include "asset/import_settings.h"
#include "core/path.h"
#include "editor/model/internal/relink.h"
#include "editor/model/internal/state.h"

#define TRASH_FOLDER ".skene/trash"

/* An open scene, as it was before the move. */
typedef struct OpenScene {
    EdDocument *document;
    EdRelinker relinker;
    bool knew_its_file;
} OpenScene;

static bool check_owned(const EdEditor *editor, const char *path, SkError *err)
{
    return ed_owns_asset(editor, path) ||
           sk_fail(err, "'%s' is not one of the project's own files", path);
}

static bool check_move(const EdMove *move, SkError *err)
{
    if (!sk_path_is_inside(move->root, move->to))
        return sk_fail(err, "'%s' lies outside the project", move->to);
    /* Windows finds a file under any letter case, which must not stop a change of case. */
    if (ed_same_path(move->from, move->to))
        return true;
    if (sk_file_info(move->to, NULL))
        return sk_fail(err, "'%s' already exists", move->to);
    if (sk_path_is_inside(move->from, move->to))
        return sk_fail(err, "'%s' cannot be moved into itself", sk_path_name(move->from));
    return true;
}

/* A model takes its import settings along. */
static void plan_renames(EdBatch *batch, const char *from, const char *to)
{
    char *settings = sk_format("%s" SK_IMPORT_SETTINGS_SUFFIX, from);
    char *new_settings = sk_format("%s" SK_IMPORT_SETTINGS_SUFFIX, to);
    ed_batch_move(batch, from, to);
    if (sk_file_info(settings, NULL))
        ed_batch_move(batch, settings, new_settings);
    free(new_settings);
    free(settings);
}

static OpenScene study_scene(const EdMove *move, EdDocument *document)
{
    OpenScene scene = {document, ed_relinker_for(move, document->path),
                       document->path &&
                           ed_file_looks_same(document->file, ed_file_glance(document->path))};
    sk_history_map_paths(document->history, ed_relinker_study, &scene.relinker);
    return scene;
}

static void follow_in_scene(const EdMove *move, OpenScene *scene)
{
    EdDocument *document = scene->document;
    char *path = document->path ? ed_move_apply(move, document->path) : NULL;
    bool has_moved = !sk_equal(path, document->path);
    if (has_moved && !document->waiting) {
        ed_recent_remove(document->editor, document->path);
        ed_recent_add(document->editor, path);
    }
    if (has_moved || scene->relinker.has_changes) {
        SkText bytes = {0};
        EdFileVersion old = document->file;
        if (scene->knew_its_file)
            ed_file_read_version(path, &bytes, &document->file, NULL);
        if (scene->relinker.has_changes && document->file.hash == old.hash)
            document->saved_state = ED_NEVER_SAVED;
        sk_text_release(&bytes);
        ed_document_map_paths(document, path, ed_relinker_map, &scene->relinker);
        ed_document_start_journal(document, NULL);
    }
    free(path);
}

static bool follow_in_path(const EdMove *move, char **path)
{
    char *absolute = *path ? sk_path_join(move->root, *path) : NULL;
    bool has_moved = absolute && sk_path_is_inside(move->from, absolute);
    if (has_moved) {
        char *moved = ed_move_apply(move, absolute);
        free(*path);
        *path = sk_path_relative(move->root, moved);
        free(moved);
    }
    free(absolute);
    return has_moved;
}

static void follow_in_project(EdEditor *editor, const EdMove *move, SkReport *report)
{
    SkProject project;
    SkError err;
    if (!ed_project(editor) || !sk_project_read(&project, move->root, NULL))
        return;
    bool has_changed = follow_in_path(move, &project.start_scene);
    has_changed |= follow_in_path(move, &project.icon);
    for (size_t i = 0; i < project.mounts.count; i++)
        has_changed |= follow_in_path(move, &project.mounts.items[i]);
    for (size_t i = 0; i < project.include.count; i++)
        has_changed |= follow_in_path(move, &project.include.items[i]);
    if (has_changed && sk_project_write(&project, &err))
        ed_workspace_remount(editor, project.root);
    else if (has_changed)
        sk_report_add(report, SK_WARNING, SK_NOWHERE, "%s", err.message);
    sk_project_release(&project);
}

static bool carry_out(EdEditor *editor, const EdMove *move, SkError *err)
{
    SK_ARRAY(OpenScene) scenes = {0};
    for (EdDocument *document = editor->document; document; document = document->waiting)
        SK_PUSH(&scenes, study_scene(move, document));
    EdBatch batch = {0};
    SkReport report = {0};
    bool ok = ed_relink_files(move, &batch, &report, err) && ed_make_folder_for(move->to, err);
    plan_renames(&batch, move->from, move->to);
    ok = ok && ed_batch_commit(&batch, editor->recovery_folder, err);
    ed_batch_release(&batch);
    if (ok)
        follow_in_project(editor, move, &report);
    for (size_t i = 0; i < scenes.count; i++) {
        if (ok)
            follow_in_scene(move, &scenes.items[i]);
        ed_relinker_release(&scenes.items[i].relinker);
    }
    SK_RELEASE(&scenes);
    if (ok) {
        ed_log_report(editor, &report);
        ed_finish_changes(editor);
        ed_emit(editor, ED_EVENT_TITLE);
        ed_emit(editor, ED_EVENT_ASSET_FILES);
    }
    sk_report_release(&report);
    return ok;
}

bool ed_move_asset(EdEditor *editor, const char *from, const char *to, SkError *err)
{
    if (!check_owned(editor, from, err))
        return false;
    ed_interrupt_gesture(editor);
    char *root = sk_strdup(ed_assets_folder(editor));
    char *source = sk_path_join(root, from);
    char *destination = sk_path_join(root, to);
    EdMove move = {source, destination, root,
                   ed_workspace_script_host(editor, editor->document->workspace)};
    bool ok =
        sk_equal(source, destination) || (check_move(&move, err) && carry_out(editor, &move, err));
    free(destination);
    free(source);
    free(root);
    return ok;
}

static bool agrees_to_delete(EdEditor *editor, const char *path)
{
    enum {
        CANCEL,
        DELETE
    };
    char *heading = sk_format("Delete %s?", sk_path_name(path));
    EdQuestion question = {"delete_asset",
                           "warning",
                           heading,
                           "It is moved to " TRASH_FOLDER
                           " in the project. Scenes that use it will show a placeholder.",
                           {"Cancel", "Delete"}};
    int answer = ed_ask(editor, &question);
    free(heading);
    return answer == DELETE;
}

bool ed_delete_asset(EdEditor *editor, const char *path, SkError *err)
{
    if (!check_owned(editor, path, err))
        return false;
    if (!agrees_to_delete(editor, path))
        return ed_fail_quietly(err);
    char *source = sk_path_join(ed_assets_folder(editor), path);
    char *wanted =
        sk_format("%s/" TRASH_FOLDER "/%s", ed_assets_folder(editor), sk_path_name(source));
    char *destination = ed_free_path(wanted);
    EdBatch batch = {0};
    plan_renames(&batch, source, destination);
    bool ok = ed_make_folder_for(destination, err) &&
              ed_batch_commit(&batch, editor->recovery_folder, err);
    if (ok)
        ed_emit(editor, ED_EVENT_ASSET_FILES);
    ed_batch_release(&batch);
    free(destination);
    free(wanted);
    free(source);
    return ok;
}
