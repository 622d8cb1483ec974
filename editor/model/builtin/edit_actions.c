#include "editor/model/builtin/builtin.h"
#include "editor/model/edit.h"
#include "editor/model/gesture.h"
#include "editor/model/selection.h"
#include "scene/targets/actor.h"

static bool can_undo(const EdCall *call)
{
    return ed_can_undo(call->editor);
}

static bool undo(const EdCall *call, SkError *err)
{
    (void)err;
    ed_undo(call->editor);
    return true;
}

static bool can_redo(const EdCall *call)
{
    return ed_can_redo(call->editor);
}

static bool redo(const EdCall *call, SkError *err)
{
    (void)err;
    ed_redo(call->editor);
    return true;
}

enum {
    CUT,
    COPY,
    DUPLICATE,
    DELETE,
    GROUP,
    UNGROUP,
};

static bool edit(const EdCall *call, SkError *err)
{
    static bool (*const edits[])(EdEditor *, SkError *) = {
        [CUT] = ed_cut,       [COPY] = ed_copy,   [DUPLICATE] = ed_duplicate,
        [DELETE] = ed_delete, [GROUP] = ed_group, [UNGROUP] = ed_ungroup,
    };
    return edits[call->action->argument](call->editor, err);
}

static bool paste(const EdCall *call, SkError *err)
{
    return ed_paste(call->editor, call->action->argument, err);
}

static bool is_actor(const EdCall *call)
{
    return sk_scene_data(ed_scene(call->editor), ed_primary(call->editor), &sk_actor_target);
}

static bool rides_bone(const EdCall *call)
{
    const SkNode *node = sk_scene_node(ed_scene(call->editor), ed_primary(call->editor));
    return node && node->bone;
}

static bool detach(const EdCall *call, SkError *err)
{
    return ed_attach(call->editor, SK_NO_ID, NULL, true, err);
}

/* The nearest sibling that is not selected, above the primary for -1 and below it for 1. */
static SkId sibling_to_pass(const EdCall *call)
{
    const SkScene *scene = ed_scene(call->editor);
    SkId id = ed_primary(call->editor);
    while (!sk_id_is_none(id) && ed_is_selected(call->editor, id))
        id = call->action->argument < 0 ? sk_scene_previous_sibling(scene, id)
                                        : sk_scene_next_sibling(scene, id);
    return id;
}

static bool can_reorder(const EdCall *call)
{
    SkId sibling = sibling_to_pass(call);
    return !sk_id_is_none(sibling) &&
           ed_can_reparent(call->editor, sk_scene_parent(ed_scene(call->editor), sibling));
}

static bool reorder(const EdCall *call, SkError *err)
{
    SkId sibling = sibling_to_pass(call);
    SkPlace place = sk_scene_place(ed_scene(call->editor), sibling);
    if (call->action->argument > 0)
        place.previous = sibling;
    return ed_reparent(call->editor, place, err);
}

static const EdAction actions[] = {
    {.name = "edit.undo",
     .label = "&Undo",
     .icon = "undo",
     .menu = "Edit",
     .section = 10,
     .keys = "Ctrl+Z",
     .works_while_typing = true,
     .is_enabled = can_undo,
     .run = undo},
    {.name = "edit.redo",
     .label = "&Redo",
     .icon = "redo",
     .menu = "Edit",
     .section = 10,
     .keys = "Ctrl+Y Ctrl+Shift+Z",
     .works_while_typing = true,
     .is_enabled = can_redo,
     .run = redo},
    {.name = "edit.cut",
     .label = "Cu&t",
     .icon = "cut",
     .menu = "Edit",
     .section = 20,
     .keys = "Ctrl+X",
     .argument = CUT,
     .is_enabled = ed_has_selection,
     .run = edit},
    {.name = "edit.copy",
     .label = "&Copy",
     .help = "Copies the selection as an sk script.",
     .icon = "copy",
     .menu = "Edit",
     .section = 20,
     .keys = "Ctrl+C",
     .argument = COPY,
     .is_enabled = ed_has_selection,
     .run = edit},
    {.name = "edit.paste",
     .label = "&Paste",
     .icon = "paste",
     .menu = "Edit",
     .section = 20,
     .keys = "Ctrl+V",
     .run = paste},
    {.name = "edit.paste_child",
     .label = "Paste as C&hild",
     .menu = "Edit",
     .section = 20,
     .keys = "Ctrl+Shift+V",
     .argument = true,
     .is_enabled = ed_has_primary_node,
     .run = paste},
    {.name = "edit.duplicate",
     .label = "Dup&licate",
     .menu = "Edit",
     .section = 20,
     .keys = "Ctrl+D",
     .argument = DUPLICATE,
     .is_enabled = ed_has_selection,
     .run = edit},
    {.name = "edit.delete",
     .label = "&Delete",
     .help = "Removes the selection and all under it.",
     .icon = "delete",
     .menu = "Edit",
     .section = 20,
     .keys = "Del",
     .argument = DELETE,
     .is_enabled = ed_has_selection,
     .run = edit},
    {.name = "edit.group",
     .label = "&Group",
     .help = "Puts the selection under a new actor.",
     .icon = "group",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "Ctrl+G",
     .argument = GROUP,
     .is_enabled = ed_has_primary_node,
     .run = edit},
    {.name = "edit.ungroup",
     .label = "U&ngroup",
     .help = "Replaces an actor by its children.",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "Ctrl+Shift+G",
     .argument = UNGROUP,
     .is_enabled = is_actor,
     .run = edit},
    {.name = "edit.move_up",
     .label = "Move &Up",
     .icon = "arrow-up",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "Ctrl+Up",
     .argument = -1,
     .is_enabled = can_reorder,
     .run = reorder},
    {.name = "edit.move_down",
     .label = "Move &Down",
     .icon = "arrow-down",
     .menu = "Edit/Arrange",
     .section = 30,
     .keys = "Ctrl+Down",
     .argument = 1,
     .is_enabled = can_reorder,
     .run = reorder},
    {.name = "edit.detach",
     .label = "Detach from &Bone",
     .icon = "bone",
     .menu = "Edit/Arrange",
     .section = 30,
     .is_enabled = rides_bone,
     .run = detach},
};

void ed_add_edit_actions(EdEditor *editor)
{
    ed_add_actions(editor, actions, SK_COUNT(actions), NULL);
}
