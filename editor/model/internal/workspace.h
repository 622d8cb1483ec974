/* The project around a scene, with its mounts and loaded assets. Scenes of one project share it. */
#pragma once

#include "editor/model/editor.h"
#include "script/host.h"

typedef struct EdWorkspace {
    char *root;        /* NULL outside a project. */
    SkProject project; /* Zeroed also if its file is damaged. */
    uint64_t project_stamp;
    SkAssets *assets;
    SkPoses start_poses;
    int holders;
} EdWorkspace;

/* The open document's workspace if that has this root, which may be NULL, or else a new one. */
EdWorkspace *ed_workspace_hold(EdEditor *editor, const char *root);
/* The same for the project around a file. */
EdWorkspace *ed_workspace_hold_around(EdEditor *editor, const char *path);
void ed_workspace_drop(EdWorkspace *workspace);

/* Makes the open document's workspace that of `root`, reading the project and its mounts anew. */
void ed_workspace_remount(EdEditor *editor, const char *root);
/* Remounts if project.json has changed on disk. */
void ed_workspace_poll(EdEditor *editor);

/* For loading a scene there. What the script prints goes to the log. */
SkScriptHost ed_workspace_script_host(EdEditor *editor, const EdWorkspace *workspace);
