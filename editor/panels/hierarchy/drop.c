/* Dragging rows, and dropping nodes, assets and files on them. */
#include "editor/panels/hierarchy/hierarchy.h"

#include "editor/model/assets.h"
#include "editor/model/edit.h"
#include "editor/model/selection.h"

void ed_hierarchy_start_drag(UiItem item, void *user)
{
    const EdHierarchy *hierarchy = user;
    EdEditor *editor = hierarchy->editor;
    SkId id = ed_item_object(item);
    if (!ed_is_selected(editor, id))
        return;
    size_t count = ed_selection(editor)->count;
    char *label = count > 1 ? sk_format("%zu objects", count)
                            : sk_strdup(sk_scene_name(ed_scene(editor), id));
    ui_drag_begin(hierarchy->tree, ED_DRAG_NODES, "", label);
    free(label);
}

static SkPlace place_at(const SkScene *scene, SkId target, UiDropPlace where)
{
    if (where == UI_DROP_INTO)
        return sk_scene_end_of(scene, target);
    SkPlace place = sk_scene_place(scene, target);
    if (where == UI_DROP_AFTER)
        place.previous = target;
    return place;
}

/* Nodes go among nodes, and the layers of a stack before and after each other. */
static bool can_move_to(EdEditor *editor, SkId target, UiDropPlace where)
{
    const SkScene *scene = ed_scene(editor);
    const SkTarget *moved = sk_scene_target(scene, ed_primary(editor));
    if (!moved)
        return false;
    if (!moved->is_node)
        return moved->is_stack && where != UI_DROP_INTO && sk_scene_target(scene, target) == moved;
    return (sk_id_is_none(target) || sk_scene_node(scene, target)) &&
           ed_can_reparent(editor, place_at(scene, target, where).parent);
}

static bool drag_nodes(EdHierarchy *hierarchy, const UiDragEvent *event, UiItem item,
                       UiDropPlace where)
{
    EdEditor *editor = hierarchy->editor;
    SkId target = ed_item_object(item);
    const char *bone = ed_item_bone(hierarchy, item, &target);
    bool is_heading = item && sk_id_is_none(target);
    if (is_heading || !can_move_to(editor, target, bone ? UI_DROP_INTO : where))
        return false;
    if (event->action != UI_DRAG_DROP)
        return true;
    SkError err;
    bool ok = bone ? ed_attach(editor, target, bone, event->modifiers & UI_SHIFT, &err)
                   : ed_reparent(editor, place_at(ed_scene(editor), target, where), &err);
    if (ok)
        ui_tree_reveal(hierarchy->tree, ed_item_of_object(ed_primary(editor)));
    else
        ed_show_error(editor, "The selection was not moved", &err);
    return true;
}

static bool drag_asset(EdHierarchy *hierarchy, const UiDragEvent *event, UiItem item,
                       UiDropPlace where)
{
    EdEditor *editor = hierarchy->editor;
    const SkScene *scene = ed_scene(editor);
    EdPlacement placement = {.parent = ed_item_object(item)};
    placement.bone = ed_item_bone(hierarchy, item, &placement.parent);
    if (item && !sk_scene_node(scene, placement.parent))
        return false;
    if (!placement.bone)
        placement.parent = place_at(scene, placement.parent, where).parent;
    bool is_image = ed_asset_kind(event->text) == ED_ASSET_IMAGE;
    if (is_image ? !item || placement.bone || where != UI_DROP_INTO
                 : !ed_can_place_asset(event->text))
        return false;
    if (event->action != UI_DRAG_DROP)
        return true;
    SkError err;
    bool ok = is_image ? ed_apply_image(editor, placement.parent, event->text, &err)
                       : !sk_id_is_none(ed_place_asset(editor, event->text, &placement, &err));
    if (!ok)
        ed_show_error(editor, "The asset was not placed", &err);
    return true;
}

bool ed_hierarchy_drag(const UiDragEvent *event, UiItem target, UiDropPlace place, void *user)
{
    if (sk_equal(event->kind, ED_DRAG_NODES))
        return drag_nodes(user, event, target, place);
    return sk_equal(event->kind, ED_DRAG_ASSET) && drag_asset(user, event, target, place);
}
