#include "editor/model/builtin/builtin.h"
#include "editor/model/selection.h"

/* Releases the list. */
static bool select_list(EdEditor *editor, SkIdList *ids)
{
    if (ids->count > 0)
        ed_select_many(editor, ids->items, ids->count, ED_SELECT_ONLY);
    SK_RELEASE(ids);
    return true;
}

static void push_children(EdEditor *editor, SkId parent, SkIdList *ids)
{
    const SkScene *scene = ed_scene(editor);
    for (SkId id = sk_scene_first_child(scene, parent); !sk_id_is_none(id);
         id = sk_scene_next_sibling(scene, id)) {
        if (!ed_has_flag(editor, id, ED_LOCKED) && !ed_has_flag(editor, id, ED_HIDDEN))
            SK_PUSH(ids, id);
    }
}

static bool select_all(const EdCall *call, SkError *err)
{
    (void)err;
    SkIdList ids = {0};
    push_children(call->editor, SK_NO_ID, &ids);
    return select_list(call->editor, &ids);
}

static bool select_none(const EdCall *call, SkError *err)
{
    (void)err;
    ed_select_none(call->editor);
    return true;
}

static bool select_relatives(const EdCall *call, SkError *err)
{
    (void)err;
    SkIdList ids = {0};
    const SkIdList *selection = ed_selection(call->editor);
    for (size_t i = 0; i < selection->count; i++) {
        SkId parent = sk_scene_parent(ed_scene(call->editor), selection->items[i]);
        if (call->action->argument > 0)
            push_children(call->editor, selection->items[i], &ids);
        else if (!sk_id_is_none(parent))
            SK_PUSH(&ids, parent);
    }
    return select_list(call->editor, &ids);
}

static bool primary_has_flag(const EdCall *call)
{
    return ed_has_flag(call->editor, ed_primary(call->editor), (EdFlag)call->action->argument);
}

static bool toggle_flag(const EdCall *call, SkError *err)
{
    (void)err;
    bool on = !primary_has_flag(call);
    for (size_t i = 0; i < ed_selection(call->editor)->count; i++)
        ed_set_flag(call->editor, ed_selection(call->editor)->items[i],
                    (EdFlag)call->action->argument, on);
    return true;
}

static bool clear_flags(const EdCall *call, SkError *err)
{
    (void)err;
    ed_clear_flags(call->editor, (EdFlag)call->action->argument);
    return true;
}

static const EdAction actions[] = {
    {.name = "edit.select_all",
     .label = "&All",
     .help = "Selects the top nodes that are neither hidden nor locked.",
     .menu = "Edit/Select",
     .section = 30,
     .keys = "Ctrl+A",
     .run = select_all},
    {.name = "edit.select_none",
     .label = "&None",
     .menu = "Edit/Select",
     .section = 30,
     .keys = "Ctrl+Shift+A",
     .is_enabled = ed_has_selection,
     .run = select_none},
    {.name = "edit.select_parent",
     .label = "&Parent",
     .menu = "Edit/Select",
     .section = 30,
     .keys = "Alt+Up",
     .argument = -1,
     .is_enabled = ed_has_primary_node,
     .run = select_relatives},
    {.name = "edit.select_children",
     .label = "&Children",
     .menu = "Edit/Select",
     .section = 30,
     .keys = "Alt+Down",
     .argument = 1,
     .is_enabled = ed_has_primary_node,
     .run = select_relatives},
    {.name = "edit.hide",
     .label = "H&ide",
     .help = "Hides the selection here, and not in the game.",
     .icon = "eye-off",
     .menu = "Edit",
     .section = 40,
     .keys = "H",
     .argument = ED_HIDDEN,
     .is_enabled = ed_has_primary_node,
     .is_checked = primary_has_flag,
     .run = toggle_flag},
    {.name = "edit.show_all",
     .label = "Sho&w All",
     .icon = "eye",
     .menu = "Edit",
     .section = 40,
     .keys = "Alt+Shift+H",
     .argument = ED_HIDDEN,
     .run = clear_flags},
    {.name = "edit.lock",
     .label = "Loc&k",
     .help = "Keeps the selection from being picked or moved in the viewport.",
     .icon = "lock",
     .menu = "Edit",
     .section = 40,
     .keys = "Ctrl+L",
     .argument = ED_LOCKED,
     .is_enabled = ed_has_primary_node,
     .is_checked = primary_has_flag,
     .run = toggle_flag},
    {.name = "edit.unlock_all",
     .label = "Unl&ock All",
     .icon = "unlock",
     .menu = "Edit",
     .section = 40,
     .keys = "Ctrl+Shift+L",
     .argument = ED_LOCKED,
     .run = clear_flags},
};

void ed_add_selection_actions(EdEditor *editor)
{
    ed_add_actions(editor, actions, SK_COUNT(actions), NULL);
}
