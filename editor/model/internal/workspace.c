#include "editor/model/internal/workspace.h"

#include "core/path.h"
#include "editor/model/internal/state.h"
#include "game/start_poses.h"

static uint64_t project_stamp(const char *root)
{
    if (!root)
        return 0;
    char *path = sk_path_join(root, SK_PROJECT_FILE);
    EdFileVersion version = ed_file_glance(path);
    free(path);
    return (uint64_t)version.modified ^ version.size;
}

static SkMounts *read_project(EdEditor *editor, EdWorkspace *workspace, const char *root)
{
    char *copy = sk_strdup(root);
    free(workspace->root);
    workspace->root = copy;
    workspace->project_stamp = project_stamp(copy);
    sk_project_release(&workspace->project);
    if (copy)
        sk_project_read(&workspace->project, copy, NULL); /* The mounts report its faults. */

    SkReport report = {0};
    SkMounts *mounts = sk_project_open_mounts(copy, (const char *const *)editor->mounts.items,
                                              editor->mounts.count, &report);
    ed_log_report(editor, &report);
    sk_report_release(&report);
    return mounts;
}

EdWorkspace *ed_workspace_hold(EdEditor *editor, const char *root)
{
    EdWorkspace *workspace = editor->document ? editor->document->workspace : NULL;
    if (!workspace || !ed_same_path(workspace->root, root)) {
        workspace = SK_NEW(EdWorkspace, 1);
        workspace->assets = sk_assets_create(read_project(editor, workspace, root));
        workspace->start_poses = sk_start_poses_create(workspace->assets);
        if (editor->host.wake)
            sk_assets_set_wake(workspace->assets, editor->host.wake, editor->host.user);
    }
    workspace->holders++;
    return workspace;
}

EdWorkspace *ed_workspace_hold_around(EdEditor *editor, const char *path)
{
    char *folder = sk_path_folder(path);
    char *root = sk_project_find_root(folder);
    EdWorkspace *workspace = ed_workspace_hold(editor, root);
    free(root);
    free(folder);
    return workspace;
}

void ed_workspace_drop(EdWorkspace *workspace)
{
    if (--workspace->holders > 0)
        return;
    sk_start_poses_destroy(workspace->start_poses);
    sk_assets_destroy(workspace->assets);
    sk_project_release(&workspace->project);
    free(workspace->root);
    free(workspace);
}

void ed_workspace_remount(EdEditor *editor, const char *root)
{
    EdWorkspace *workspace = editor->document->workspace;
    sk_assets_set_mounts(workspace->assets, read_project(editor, workspace, root));
    for (EdDocument *document = editor->document; document; document = document->waiting) {
        if (document->workspace == workspace)
            ed_document_attach_prefabs(document);
    }
    ed_emit(editor, ED_EVENT_PROJECT);
    ed_finish_changes(editor);
}

void ed_workspace_poll(EdEditor *editor)
{
    const EdWorkspace *workspace = editor->document->workspace;
    if (project_stamp(workspace->root) != workspace->project_stamp)
        ed_workspace_remount(editor, workspace->root);
}

static void print_to_log(void *editor, const char *line)
{
    ed_log(editor, ED_MESSAGE_OUTPUT, "%s", line);
}

SkScriptHost ed_workspace_script_host(EdEditor *editor, const EdWorkspace *workspace)
{
    return (SkScriptHost){
        .mounts = sk_assets_mounts(workspace->assets),
        .poses = workspace->start_poses,
        .print = print_to_log,
        .user = editor,
    };
}
