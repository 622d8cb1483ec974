#include "editor/panels/scripts.h"

#include "editor/model/log.h"
#include "editor/model/scripts.h"
#include "editor/model/selection.h"
#include "editor/model/settings.h"
#include "scene/targets/actor.h"

#define PROGRAM_SETTING "scripts.editor"

bool ed_edit_script(EdEditor *editor, const char *found, SkError *err)
{
    if (sk_mounts_is_archived(sk_assets_mounts(ed_assets(editor)), found))
        return sk_fail(err, "'%s' is inside an archive", found);
    SkError trouble;
    if (!ed_write_script_definitions(editor, &trouble))
        ed_log(editor, ED_MESSAGE_WARNING, "%s", trouble.message);
    const char *program = ed_setting(editor, PROGRAM_SETTING);
    return ui_edit_text_file(program, found) ||
           sk_fail(err, "cannot start '%s': see Edit > Script > Choose Text Editor",
                   program ? program : "a text editor");
}

static const SkActor *primary_actor(const EdCall *call)
{
    return sk_scene_data(ed_scene(call->editor), ed_primary(call->editor), &sk_actor_target);
}

static bool has_actor(const EdCall *call)
{
    return primary_actor(call) != NULL;
}

static bool has_script(const EdCall *call)
{
    return has_actor(call) && primary_actor(call)->script;
}

static bool edit(const EdCall *call, SkError *err)
{
    char *found = ed_find_selected_script(call->editor, err);
    bool ok = found && ed_edit_script(call->editor, found, err);
    free(found);
    return ok;
}

static bool make_new(const EdCall *call, SkError *err)
{
    EdEditor *editor = call->editor;
    char *offer = sk_fold_case(sk_scene_name(ed_scene(editor), ed_primary(editor)));
    for (char *space = strchr(offer, ' '); space; space = strchr(space, ' '))
        *space = '_';
    const char *name = ed_ask_text(editor, "New Script", "Name", offer);
    free(offer);
    return name && ed_new_script(editor, name, err) && edit(call, err);
}

static bool choose_program(const EdCall *call, SkError *err)
{
    const char *program = ed_pick_file(call->editor, &(EdFilePick){.title = "Choose Text Editor",
                                                                   .filter_name = "Programs",
                                                                   .patterns = "*.exe"});
    if (program && !sk_ends_with_nocase(program, ".exe"))
        return sk_fail(err, "a text editor must be an .exe file");
    if (program)
        ed_set_setting(call->editor, PROGRAM_SETTING, program);
    return program != NULL;
}

static const EdAction actions[] = {
    {.name = "script.new",
     .label = "&New Script…",
     .help = "Gives the selected actor a new script, and opens it in your text editor.",
     .icon = "script",
     .menu = "Edit/Script",
     .section = 30,
     .is_enabled = has_actor,
     .run = make_new},
    {.name = "script.edit",
     .label = "&Edit Script",
     .help = "Opens the selected actor's script in your text editor.",
     .icon = "edit",
     .menu = "Edit/Script",
     .section = 30,
     .is_enabled = has_script,
     .run = edit},
    {.name = "script.choose_editor",
     .label = "&Choose Text Editor…",
     .help = "Picks the program that opens scripts.",
     .menu = "Edit/Script",
     .section = 30,
     .run = choose_program},
};

static void create(UiControl *panel, const EdWorkbench *bench)
{
    (void)panel;
    ed_add_actions(bench->editor, actions, SK_COUNT(actions), NULL);
}

const EdPanelDef ed_scripts_panel = {.name = "scripts", .create = create};
