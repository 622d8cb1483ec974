/* What the hierarchy's rows are, read from the scene each time that the tree asks. */
#include "editor/panels/hierarchy/hierarchy.h"

#include "editor/model/edit.h"
#include "editor/model/selection.h"
#include "editor/panels/object_icons.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"

/* An item has its kind in the top two bits, then a 30-bit number and a 32-bit one:
 *     object   generation, slot
 *     folder   0, the target's index
 *     bone     the model's node or SKELETON, the mesh's slot */
typedef enum Kind {
    KIND_NONE,
    KIND_OBJECT,
    KIND_FOLDER,
    KIND_BONE
} Kind;
enum {
    SKELETON = (1 << 30) - 1
}; /* The row above a model's bones. */

static UiItem make_item(Kind kind, uint32_t high, uint32_t low)
{
    return (UiItem)kind << 62 | (UiItem)high << 32 | low;
}

static Kind kind_of(UiItem item)
{
    return (Kind)(item >> 62);
}

static uint32_t high_part(UiItem item)
{
    return (uint32_t)(item >> 32) & SKELETON;
}

UiItem ed_item_of_object(SkId id)
{
    return sk_id_is_none(id) ? 0 : make_item(KIND_OBJECT, id.generation, id.index);
}

UiItem ed_item_of_folder(const SkTarget *target)
{
    return make_item(KIND_FOLDER, 0, (uint32_t)sk_target_index(target));
}

SkId ed_item_object(UiItem item)
{
    return kind_of(item) == KIND_OBJECT ? (SkId){(uint32_t)item, high_part(item)} : SK_NO_ID;
}

bool ed_hierarchy_is_filtered(const EdHierarchy *hierarchy)
{
    return *ui_control_text(hierarchy->filter) != '\0';
}

static SkId mesh_of_bone(const EdHierarchy *hierarchy, UiItem bone)
{
    return sk_scene_id_at(ed_scene(hierarchy->editor), (uint32_t)bone);
}

/* The mesh's model, if it has bones that move. */
static const SkModel *rigged_model(const EdHierarchy *hierarchy, SkId mesh)
{
    const SkModel *model = sk_world_model(ed_world(hierarchy->editor), mesh);
    return model && (model->skin_count > 0 || model->clip_count > 0) ? model : NULL;
}

/* NULL for the skeleton's row, and for a bone that a reloaded model no longer has. */
static const SkModelNode *node_of_bone(const EdHierarchy *hierarchy, UiItem bone)
{
    const SkModel *model = rigged_model(hierarchy, mesh_of_bone(hierarchy, bone));
    return model && high_part(bone) < model->node_count ? &model->nodes[high_part(bone)] : NULL;
}

const char *ed_item_bone(const EdHierarchy *hierarchy, UiItem item, SkId *mesh)
{
    const SkModelNode *node = kind_of(item) == KIND_BONE ? node_of_bone(hierarchy, item) : NULL;
    if (node)
        *mesh = mesh_of_bone(hierarchy, item);
    return node ? node->name : NULL;
}

static UiItem skeleton_of(const EdHierarchy *hierarchy, SkId mesh)
{
    return rigged_model(hierarchy, mesh) ? make_item(KIND_BONE, SKELETON, mesh.index) : 0;
}

/* The first node from `start` on that has this parent, in the model of `bone`. */
static UiItem find_bone(const EdHierarchy *hierarchy, UiItem bone, uint32_t parent, uint32_t start)
{
    const SkModel *model = rigged_model(hierarchy, mesh_of_bone(hierarchy, bone));
    for (uint32_t i = start; model && i < model->node_count; i++) {
        if (model->nodes[i].parent == parent)
            return make_item(KIND_BONE, i, (uint32_t)bone);
    }
    return 0;
}

static bool has_folder(const SkScene *scene, const SkTarget *target)
{
    return !target->is_node && !sk_id_is_none(sk_scene_first_of(scene, target));
}

static UiItem find_folder(const SkScene *scene, size_t start)
{
    for (size_t i = start; i < sk_target_count(); i++) {
        if (has_folder(scene, sk_target_at(i)))
            return ed_item_of_folder(sk_target_at(i));
    }
    return 0;
}

static UiItem next_match(const EdHierarchy *hierarchy, SkId id)
{
    const SkScene *scene = ed_scene(hierarchy->editor);
    const char *filter = ui_control_text(hierarchy->filter);
    do
        id = sk_scene_next_object(scene, id);
    while (!sk_id_is_none(id) && !sk_contains_nocase(sk_scene_name(scene, id), filter) &&
           !sk_equal_nocase(sk_scene_target(scene, id)->name, filter));
    return ed_item_of_object(id);
}

/* What follows the last node under a parent: its skeleton, or at the top the folders. */
static UiItem after_children(const EdHierarchy *hierarchy, SkId parent)
{
    return sk_id_is_none(parent) ? find_folder(ed_scene(hierarchy->editor), 0)
                                 : skeleton_of(hierarchy, parent);
}

UiItem ed_hierarchy_first_child(UiItem item, void *user)
{
    const EdHierarchy *hierarchy = user;
    const SkScene *scene = ed_scene(hierarchy->editor);
    if (ed_hierarchy_is_filtered(hierarchy))
        return item ? 0 : next_match(hierarchy, SK_NO_ID);
    if (kind_of(item) == KIND_FOLDER)
        return ed_item_of_object(sk_scene_first_of(scene, sk_target_at((uint32_t)item)));
    if (kind_of(item) == KIND_BONE)
        return high_part(item) == SKELETON
                   ? find_bone(hierarchy, item, SK_NO_INDEX, 0)
                   : find_bone(hierarchy, item, high_part(item), high_part(item) + 1);
    SkId id = ed_item_object(item), child = sk_scene_first_child(scene, id);
    return sk_id_is_none(child) ? after_children(hierarchy, id) : ed_item_of_object(child);
}

UiItem ed_hierarchy_next_sibling(UiItem item, void *user)
{
    const EdHierarchy *hierarchy = user;
    const SkScene *scene = ed_scene(hierarchy->editor);
    SkId id = ed_item_object(item);
    if (ed_hierarchy_is_filtered(hierarchy))
        return next_match(hierarchy, id);
    if (kind_of(item) == KIND_FOLDER)
        return find_folder(scene, (uint32_t)item + 1);
    if (kind_of(item) == KIND_BONE) {
        const SkModelNode *node = node_of_bone(hierarchy, item);
        return node ? find_bone(hierarchy, item, node->parent, high_part(item) + 1) : 0;
    }
    SkId next = sk_scene_next_sibling(scene, id);
    if (sk_id_is_none(next) && sk_scene_node(scene, id))
        return after_children(hierarchy, sk_scene_parent(scene, id));
    return ed_item_of_object(next);
}

/* Bones come and go with their mesh, so the tree never asks about them. */
bool ed_hierarchy_find_parent(UiItem item, UiItem *parent, void *user)
{
    const EdHierarchy *hierarchy = user;
    const SkScene *scene = ed_scene(hierarchy->editor);
    SkId id = ed_item_object(item);
    *parent = 0;
    if (kind_of(item) == KIND_FOLDER)
        return has_folder(scene, sk_target_at((uint32_t)item));
    if (!sk_scene_has(scene, id))
        return false;
    if (!ed_hierarchy_is_filtered(hierarchy))
        *parent = sk_scene_node(scene, id) ? ed_item_of_object(sk_scene_parent(scene, id))
                                           : ed_item_of_folder(sk_scene_target(scene, id));
    return true;
}

static void describe_object(const EdHierarchy *hierarchy, SkId id, UiRow *row)
{
    EdEditor *editor = hierarchy->editor;
    const SkScene *scene = ed_scene(editor);
    const SkTarget *target = sk_scene_target(scene, id);
    const SkNode *node = sk_scene_node(scene, id);
    const UiTheme *theme = ui_theme(hierarchy->tree);
    row->text = sk_scene_name(scene, id);
    row->icon = ed_object_icon(scene, id);
    row->icon_color = ed_target_color(theme, target);
    row->is_selected = ed_is_selected(editor, id);
    row->can_rename = true;
    if (!node)
        return;
    if (target == &sk_instance_target || !sk_id_is_none(sk_part_instance(scene, id)))
        row->color = ed_target_color(theme, &sk_instance_target);
    row->detail = node->bone;
    row->is_dim = !node->visible || ed_inherits_flag(editor, id, ED_HIDDEN);
    bool is_hidden = ed_has_flag(editor, id, ED_HIDDEN);
    bool is_locked = ed_has_flag(editor, id, ED_LOCKED);
    row->toggles[ED_TOGGLE_HIDDEN] =
        (UiRowToggle){"Hide", is_hidden ? "eye-off" : "eye", is_hidden};
    row->toggles[ED_TOGGLE_LOCKED] =
        (UiRowToggle){"Lock", is_locked ? "lock" : "unlock", is_locked};
}

static const char *folder_label(EdHierarchy *hierarchy, const SkTarget *target)
{
    bool is_single = target->is_scene_wide && !target->is_stack;
    sk_text_truncate(&hierarchy->label, 0);
    sk_text_printf(&hierarchy->label, is_single ? "%s settings" : "%ss", target->label);
    return hierarchy->label.data;
}

void ed_hierarchy_describe(UiItem item, UiRow *row, void *user)
{
    EdHierarchy *hierarchy = user;
    if (kind_of(item) == KIND_OBJECT) {
        describe_object(hierarchy, ed_item_object(item), row);
        return;
    }
    row->color = ui_theme(hierarchy->tree)->text_dim;
    if (kind_of(item) == KIND_FOLDER) {
        row->text = folder_label(hierarchy, sk_target_at((uint32_t)item));
        row->icon = "folder";
        return;
    }
    const SkModelNode *node = node_of_bone(hierarchy, item);
    row->text = node ? node->name : "Skeleton";
    row->icon = "bone";
    row->tooltip = "Drop a node on a bone to attach it. With Shift it keeps its place.";
}
