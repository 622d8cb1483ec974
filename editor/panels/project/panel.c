#include "editor/model/files.h"
#include "editor/panels/project/parts.h"

static bool has_project(const EdCall *call)
{
    return ed_project(call->editor) != NULL;
}

static bool new_project(const EdCall *call, SkError *err)
{
    (void)err;
    ed_new_project_dialog(call->user);
    return true;
}

static bool show_panel(const EdCall *call, SkError *err)
{
    (void)err;
    return ed_run_action(call->editor, "window.project");
}

/* Saving an untitled scene elsewhere may leave the project. */
static bool build_game(const EdCall *call, SkError *err)
{
    (void)err;
    if ((ed_is_modified(call->editor) && !ed_save(call->editor)) || !has_project(call))
        return false;
    ed_build_game_dialog(call->user);
    return true;
}

static bool set_up_git(const EdCall *call, SkError *err)
{
    if (!sk_project_add_merge_rules(ed_project(call->editor)->root, err))
        return false;
    ed_git_dialog(call->user);
    return true;
}

static const EdAction actions[] = {
    {.name = "project.new",
     .label = "New &Project…",
     .menu = "File",
     .section = 10,
     .run = new_project},
    {.name = "project.settings",
     .label = "Project Se&ttings",
     .icon = "settings",
     .menu = "File",
     .section = 40,
     .is_enabled = has_project,
     .run = show_panel},
    {.name = "project.git",
     .label = "Merging &with Git…",
     .help = "Sets git up to merge scenes by object and parameter.",
     .menu = "File",
     .section = 40,
     .is_enabled = has_project,
     .run = set_up_git},
    {.name = "project.pack",
     .label = "Build &Game…",
     .help = "Packs the project into a folder or a zip file that plays without Skene.",
     .menu = "File",
     .section = 40,
     .is_enabled = has_project,
     .run = build_game},
};

static void create(UiControl *panel, const EdWorkbench *bench)
{
    ed_project_settings_create(panel, bench, (UiOptions){.name = "project.grid"}, true);
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), (void *)bench);
}

const EdPanelDef ed_project_panel = {
    .name = "project", .title = "Project", .icon = "settings", .create = create};
