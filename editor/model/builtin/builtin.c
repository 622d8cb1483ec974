/* Registers the tables, and makes the Add menu from the presets and the targets. */
#include "editor/model/builtin/builtin.h"

#include "editor/model/internal/presets.h"
#include "editor/model/internal/state.h"
#include "scene/targets/gui.h"
#include "scene/targets/import.h"
#include "scene/targets/instance.h"
#include "scene/targets/vehicle.h"

#define ADD_PREFIX "add."

bool ed_has_selection(const EdCall *call)
{
    return ed_selection(call->editor)->count > 0;
}

bool ed_has_primary_node(const EdCall *call)
{
    return sk_scene_node(ed_scene(call->editor), ed_primary(call->editor)) != NULL;
}

static bool add_preset(const EdCall *call, SkError *err)
{
    return !sk_id_is_none(ed_add(call->editor, call->action->name + strlen(ADD_PREFIX), NULL, err));
}

static bool add_asset(const EdCall *call, SkError *err)
{
    char *path = ed_pick_asset(call->editor, (EdAssetKind)call->action->argument);
    bool ok = path && !sk_id_is_none(ed_place_asset(call->editor, path, NULL, err));
    free(path);
    return ok;
}

static bool add_level(const EdCall *call, SkError *err)
{
    (void)err;
    return ed_run_action(call->editor, "file.import_level");
}

/* These are of no use without a file, so they ask for one. */
static const EdAction asset_actions[] = {
    {.name = "add.model",
     .label = "Model…",
     .help = "Places a model from a file.",
     .icon = "mesh",
     .menu = "Add",
     .section = 20,
     .argument = ED_ASSET_MODEL,
     .run = add_asset},
    {.name = "add.instance",
     .label = "Prefab…",
     .help = "Places a copy of a prefab.",
     .icon = "prefab",
     .menu = "Add",
     .section = 20,
     .argument = ED_ASSET_PREFAB,
     .run = add_asset},
    {.name = "add.import",
     .label = "Level…",
     .help = "Adds a Quake III level.",
     .icon = "import",
     .menu = "Add",
     .section = 20,
     .run = add_level},
};

static bool is_vehicle_part(const SkTarget *target)
{
    return target == &sk_wheel_target || target == &sk_track_target ||
           target == &sk_turret_target || target == &sk_rotor_target;
}

static void push_add_action(EdEditor *editor, const SkTarget *target, const EdPreset *preset,
                            bool is_in_submenu)
{
    const char *submenu = is_in_submenu ? target->label : NULL;
    if (target->is_gui)
        submenu = sk_widget_targets[SK_WIDGET_ROOT].label;
    else if (is_vehicle_part(target))
        submenu = sk_vehicle_target.label;
    SK_PUSH(&editor->add_actions,
            (EdAction){.name = sk_format(ADD_PREFIX "%s", preset->name),
                       .label = preset->label,
                       .help = preset->help ? preset->help : target->help,
                       .icon = preset->icon ? preset->icon : target->name,
                       .menu = submenu ? sk_format("Add/%s", submenu) : sk_strdup("Add"),
                       .section = target->is_node ? 10 : 30,
                       .run = add_preset});
}

static void push_target(EdEditor *editor, const SkTarget *target)
{
    size_t count = 0;
    for (const EdPreset *preset = ed_presets; preset->name; preset++)
        count += sk_equal(preset->target, target->name);
    for (const EdPreset *preset = ed_presets; preset->name; preset++) {
        if (sk_equal(preset->target, target->name))
            push_add_action(editor, target, preset, count > 1);
    }
    if (count == 0)
        push_add_action(editor, target, &(EdPreset){.name = target->name, .label = target->label},
                        false);
}

void ed_add_builtin_actions(EdEditor *editor)
{
    ed_add_file_actions(editor);
    ed_add_edit_actions(editor);
    ed_add_selection_actions(editor);
    ed_add_prefab_actions(editor);
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        if (target != &sk_instance_target && target != &sk_import_target)
            push_target(editor, target);
    }
    ed_add_actions(editor, editor->add_actions.items, editor->add_actions.count, NULL);
    ed_add_actions(editor, asset_actions, SK_COUNT(asset_actions), NULL);
}

void ed_release_builtin_actions(EdEditor *editor)
{
    for (size_t i = 0; i < editor->add_actions.count; i++) {
        free((void *)editor->add_actions.items[i].name);
        free((void *)editor->add_actions.items[i].menu);
    }
    SK_RELEASE(&editor->add_actions);
}
