#include "core/file.h"
#include "core/path.h"
#include "editor/model/assets.h"
#include "editor/model/builtin/builtin.h"
#include "editor/model/prefabs.h"
#include "editor/model/selection.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"

static SkId selected_instance(const EdCall *call)
{
    return ed_instance_of(ed_scene(call->editor), ed_primary(call->editor));
}

/* Of the primary itself if that is a nested instance. */
static const char *selected_prefab(const EdCall *call)
{
    const SkScene *scene = ed_scene(call->editor);
    const SkInstanceNode *node =
        sk_scene_data(scene, ed_primary(call->editor), &sk_instance_target);
    if (!node)
        node = sk_scene_data(scene, selected_instance(call), &sk_instance_target);
    return node ? node->prefab : NULL;
}

static bool has_prefab(const EdCall *call)
{
    return selected_prefab(call) != NULL;
}

static bool can_apply(const EdCall *call)
{
    return sk_part_is_overridden(ed_scene(call->editor), selected_instance(call), NULL);
}

static bool can_revert(const EdCall *call)
{
    return sk_part_is_overridden(ed_scene(call->editor), ed_primary(call->editor), NULL);
}

static bool is_on_stage(const EdCall *call)
{
    return ed_waiting_scene_title(call->editor) != NULL;
}

/* The caller frees it. */
static char *suggested_file_name(EdEditor *editor)
{
    char *folded = sk_fold_case(sk_scene_name(ed_scene(editor), ed_primary(editor)));
    for (char *mark = folded; (mark = strpbrk(mark, " /\\:*?\"<>|"));)
        *mark = '_';
    char *name = sk_format("%s.lua", folded);
    free(folded);
    return name;
}

static bool save(const EdCall *call, SkError *err)
{
    const SkProject *project = ed_project(call->editor);
    char *folder = project ? sk_path_join(project->root, "prefabs")
                           : sk_strdup(ed_assets_folder(call->editor));
    if (project)
        sk_folder_make(folder, NULL);
    char *name = suggested_file_name(call->editor);
    const char *path = ed_pick_file(call->editor, &(EdFilePick){ED_PICK_SAVE, "Save as Prefab",
                                                                folder, name, "Prefabs", "*.lua"});
    free(name);
    free(folder);
    return path && ed_save_prefab(call->editor, path, err);
}

static bool open_alone(const EdCall *call, SkError *err)
{
    (void)err;
    return ed_open_prefab(call->editor, selected_prefab(call));
}

static bool close_stage(const EdCall *call, SkError *err)
{
    (void)err;
    return ed_close_prefab(call->editor);
}

static bool apply(const EdCall *call, SkError *err)
{
    return ed_apply_prefab(call->editor, ed_primary(call->editor), err);
}

static bool revert(const EdCall *call, SkError *err)
{
    return ed_revert_prefab(call->editor, ed_primary(call->editor), err);
}

static bool unpack(const EdCall *call, SkError *err)
{
    return ed_unpack_prefab(call->editor, ed_primary(call->editor), err);
}

static const EdAction actions[] = {
    {.name = "prefab.save",
     .label = "&Save as Prefab…",
     .help = "Writes the selection as a script that can be placed many times.",
     .icon = "prefab",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = ed_has_primary_node,
     .run = save},
    {.name = "prefab.open",
     .label = "&Open Prefab",
     .help = "Edits the prefab alone, on a lit stage.",
     .icon = "edit",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = has_prefab,
     .run = open_alone},
    {.name = "prefab.close",
     .label = "&Back to the Scene",
     .icon = "chevron-left",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = is_on_stage,
     .run = close_stage},
    {.name = "prefab.apply",
     .label = "&Apply Overrides",
     .help = "Writes this copy's changes into the prefab, so that every copy has them.",
     .icon = "check",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = can_apply,
     .run = apply},
    {.name = "prefab.revert",
     .label = "&Revert Overrides",
     .icon = "reset",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = can_revert,
     .run = revert},
    {.name = "prefab.unpack",
     .label = "&Unpack",
     .help = "Turns this copy into plain nodes that no longer follow the prefab.",
     .menu = "Edit/Prefab",
     .section = 30,
     .is_enabled = has_prefab,
     .run = unpack},
};

void ed_add_prefab_actions(EdEditor *editor)
{
    ed_add_actions(editor, actions, SK_COUNT(actions), NULL);
}
