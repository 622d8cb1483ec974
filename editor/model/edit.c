#include "editor/model/edit.h"

#include "editor/model/internal/arrange.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/presets.h"
#include "editor/model/internal/state.h"
#include "game/physics/parts.h"
#include "scene/copy.h"
#include "scene/prefab.h"
#include "scene/targets/actor.h"
#include "scene/targets/curve.h"

#include <math.h>

void ed_selected_tops(EdEditor *editor, SkIdList *tops)
{
    ed_selected_roots(editor, tops);
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count; i++) {
        if (!sk_scene_node(ed_scene(editor), selection->items[i]))
            SK_PUSH(tops, selection->items[i]);
    }
}

typedef bool EditFn(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err);

/* Runs one edit of the selection as an undo step. */
static bool edit_selection(EdEditor *editor, const char *verb, EditFn *edit, const void *how,
                           SkError *err)
{
    ed_interrupt_gesture(editor);
    SkIdList tops = {0};
    ed_selected_tops(editor, &tops);
    if (tops.count == 0)
        return sk_fail(err, "nothing is selected");
    SkIdList before = {0};
    SK_RESIZE(&before, ed_selection(editor)->count);
    memcpy(before.items, ed_selection(editor)->items, before.count * sizeof(SkId));

    EdGesture gesture = ed_begin_on(editor, verb, &tops);
    bool ok = ed_gesture_end(editor, gesture, edit(editor, &tops, how, err));
    if (!ok)
        ed_select_many(editor, before.items, before.count, ED_SELECT_ONLY);
    SK_RELEASE(&before);
    SK_RELEASE(&tops);
    return ok;
}

bool ed_rename(EdEditor *editor, SkId id, const char *name, SkError *err)
{
    EdGesture gesture = ed_begin_on(editor, "Rename", &(SkIdList){&id, 1, 1});
    return ed_gesture_end(
        editor, gesture,
        sk_scene_set_named(ed_scene(editor), id, "name", (SkValue){.text = name}, err));
}

/* Deleting and duplicating. */

/* Appends what belongs to an object that is there, such as the curves that drive it. */
static void list_belongings(const SkScene *scene, SkIdList *ids)
{
    for (size_t i = 0; i < sk_target_count(); i++) {
        const SkTarget *target = sk_target_at(i);
        for (SkId id = target->owner ? sk_scene_first_of(scene, target) : SK_NO_ID;
             !sk_id_is_none(id); id = sk_scene_next_sibling(scene, id)) {
            if (sk_id_is_none(sk_part_instance(scene, id)) &&
                sk_scene_has(scene, target->owner(sk_scene_data(scene, id, target))))
                SK_PUSH(ids, id);
        }
    }
}

/* A clip's curves go with it, or they would start to run on the scene's time. */
static bool is_orphan(const SkScene *scene, SkId id)
{
    const SkTarget *target = sk_scene_target(scene, id);
    const SkCurveObject *curve = sk_scene_data(scene, id, &sk_curve_target);
    return !sk_scene_has(scene, target->owner(sk_scene_data(scene, id, target))) ||
           (curve && !sk_id_is_none(curve->clip) && !sk_scene_has(scene, curve->clip));
}

static bool delete_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    (void)how;
    SkScene *scene = ed_scene(editor);
    SkIdList belongings = {0};
    list_belongings(scene, &belongings);
    bool ok = true;
    /* A prefab's material goes with its instance. */
    for (size_t i = 0; ok && i < tops->count; i++)
        ok = !sk_scene_has(scene, tops->items[i]) || sk_scene_delete(scene, tops->items[i], err);
    for (size_t i = 0; ok && i < belongings.count; i++) {
        SkId id = belongings.items[i];
        ok = !sk_scene_has(scene, id) || !is_orphan(scene, id) || sk_scene_delete(scene, id, err);
    }
    SK_RELEASE(&belongings);
    return ok;
}

bool ed_delete(EdEditor *editor, SkError *err)
{
    return edit_selection(editor, "Delete", delete_tops, NULL, err);
}

/* The author's own nodes follow a prefab's parts among their siblings. */
static SkPlace place_after(const SkScene *scene, SkId id)
{
    SkId parent = sk_scene_parent(scene, id);
    if (!sk_id_is_none(sk_part_instance(scene, id)))
        return sk_scene_end_of(scene, parent);
    return (SkPlace){parent, id};
}

/* They are copied together, so that references between them lead to the copies. */
static bool duplicate_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    (void)how;
    SkScene *scene = ed_scene(editor);
    SkCopy copy = {.source = scene, .roots = tops, .place = sk_scene_end_of(scene, SK_NO_ID)};
    if (sk_scene_node(scene, tops->items[0]))
        copy.place = place_after(scene, tops->items[0]);
    SkIdList copies = {0};
    bool ok = sk_scene_copy(scene, &copy, &copies, err);
    for (size_t i = 0; ok && i < copies.count; i++) {
        SkId original = tops->items[i];
        const SkTarget *target = sk_scene_target(scene, original);
        bool has_place = target->is_node || target->is_stack;
        ok = (!has_place ||
              sk_scene_move(scene, copies.items[i], place_after(scene, original), err)) &&
             ed_name_uniquely(scene, copies.items[i], sk_scene_name(scene, original), err);
    }
    if (ok)
        ed_select_many(editor, copies.items, copies.count, ED_SELECT_ONLY);
    SK_RELEASE(&copies);
    return ok;
}

bool ed_duplicate(EdEditor *editor, SkError *err)
{
    return edit_selection(editor, "Duplicate", duplicate_tops, NULL, err);
}

bool ed_duplicate_in_gesture(EdEditor *editor, SkError *err)
{
    SkIdList tops = {0};
    ed_selected_tops(editor, &tops);
    bool ok = tops.count > 0 ? duplicate_tops(editor, &tops, NULL, err)
                             : sk_fail(err, "nothing is selected");
    SK_RELEASE(&tops);
    return ok;
}

/* Moving in the tree. */

static bool reparent(EdEditor *editor, SkId id, SkPlace place, const char *bone, SkError *err)
{
    SkPoses poses = sk_world_poses(ed_world(editor));
    SkReport report = {0};
    char *kept_bone = sk_strdup(bone); /* It may be the node's own, which the move frees. */
    bool ok = sk_scene_reparent(ed_scene(editor), id,
                                &(SkReparent){place, kept_bone, &poses, &report}, err);
    free(kept_bone);
    ed_log_report(editor, &report);
    sk_report_release(&report);
    return ok;
}

static bool move_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    const SkScene *scene = ed_scene(editor);
    SkPlace place = *(const SkPlace *)how;
    while (!sk_id_is_none(place.previous) && ed_is_selected(editor, place.previous))
        place.previous = sk_scene_previous_sibling(scene, place.previous);
    bool moves_nodes = sk_scene_node(scene, tops->items[0]) != NULL;
    for (size_t i = 0; i < tops->count; i++) {
        SkId id = tops->items[i];
        const SkNode *node = sk_scene_node(scene, id);
        if (moves_nodes && !node)
            break;
        if (!node && !sk_scene_target(scene, id)->is_stack)
            return sk_fail(err, "'%s' has no place in the tree", sk_scene_name(scene, id));
        bool keeps_bone = node && sk_id_equal(sk_scene_parent(scene, id), place.parent);
        if (!reparent(editor, id, place, keeps_bone ? node->bone : NULL, err))
            return false;
        place.previous = id;
    }
    return true;
}

bool ed_reparent(EdEditor *editor, SkPlace place, SkError *err)
{
    return edit_selection(editor, "Move", move_tops, &place, err);
}

bool ed_can_reparent(EdEditor *editor, SkId parent)
{
    const SkScene *scene = ed_scene(editor);
    if (!sk_id_is_none(parent) && !sk_scene_node(scene, parent))
        return false;
    for (SkId above = parent; !sk_id_is_none(above); above = sk_scene_parent(scene, above)) {
        if (ed_is_selected(editor, above))
            return false;
    }
    const SkIdList *selection = ed_selection(editor);
    for (size_t i = 0; i < selection->count; i++) {
        SkId id = selection->items[i];
        SkId instance = sk_part_instance(scene, id);
        const SkTarget *target = sk_scene_target(scene, id);
        if ((!sk_id_is_none(instance) && !ed_is_selected(editor, instance)) ||
            (!target->is_node && !(target->is_stack && sk_id_is_none(parent))))
            return false;
    }
    return selection->count > 0;
}

/* Bones. */

bool ed_attach_node(EdEditor *editor, SkId id, SkId parent, const char *bone, bool keeps_pose,
                    SkError *err)
{
    SkScene *scene = ed_scene(editor);
    if (!sk_scene_node(scene, id))
        return sk_fail(err, "'%s' is no node, so it cannot ride a bone", sk_scene_name(scene, id));
    bool stays = sk_id_equal(sk_scene_parent(scene, id), parent);
    SkPlace place = stays ? sk_scene_place(scene, id) : sk_scene_end_of(scene, parent);
    bool has_bone = bone && *bone;
    bool is_part = !sk_id_is_none(sk_part_instance(scene, id));
    if (stays && is_part) { /* A part cannot move, but its bone can be overridden. */
        SkPoses poses = sk_world_poses(ed_world(editor));
        mat4s world = sk_scene_world_matrix(scene, &poses, id);
        if (!sk_scene_set_named(scene, id, "bone", (SkValue){.text = bone}, err) ||
            !sk_scene_set_world_matrix(scene, &poses, id, world, err))
            return false;
    } else if (!reparent(editor, id, place, bone, err)) {
        return false;
    }
    return keeps_pose || !has_bone ||
           (sk_scene_set_named(scene, id, "position", (SkValue){0}, err) &&
            sk_scene_set_named(scene, id, "rotation", (SkValue){0}, err));
}

typedef struct Attachment {
    SkId parent;
    const char *bone;
    bool keeps_pose;
} Attachment;

static bool attach_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    const Attachment *to = how;
    for (size_t i = 0; i < tops->count; i++) {
        SkId id = tops->items[i];
        SkId parent = to->bone ? to->parent : sk_scene_parent(ed_scene(editor), id);
        if (!ed_attach_node(editor, id, parent, to->bone, to->keeps_pose, err))
            return false;
    }
    return true;
}

bool ed_attach(EdEditor *editor, SkId parent, const char *bone, bool keeps_pose, SkError *err)
{
    return edit_selection(editor, bone ? "Attach" : "Detach", attach_tops,
                          &(Attachment){parent, bone, keeps_pose}, err);
}

/* Grouping. */

vec3s ed_centre_under(EdEditor *editor, const SkIdList *nodes, SkId parent, const char *bone)
{
    const SkScene *scene = ed_scene(editor);
    SkPoses poses = sk_world_poses(ed_world(editor));
    vec3s sum = glms_vec3_zero();
    for (size_t i = 0; i < nodes->count; i++)
        sum = glms_vec3_add(
            sum, glms_vec3(sk_scene_world_matrix(scene, &poses, nodes->items[i]).col[3]));
    mat4s space = sk_scene_child_space(scene, &poses, parent, bone, false);
    vec3s centre =
        glms_mat4_mulv3(glms_mat4_inv(space), glms_vec3_divs(sum, (float)nodes->count), 1);
    for (int i = 0; i < 3; i++)
        centre.raw[i] = (float)(round(centre.raw[i] * 1000.0) / 1000);
    return centre;
}

static SkId add_group(EdEditor *editor, const SkIdList *nodes, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    SkId first = nodes->items[0];
    SkId parent = sk_scene_parent(scene, first);
    const char *bone = sk_scene_node(scene, first)->bone;
    vec3s centre = ed_centre_under(editor, nodes, parent, bone);
    /* Static, or colliding parts that stood still would start to fall. */
    EdPreset preset = {.target = "actor", .label = "Group", .values = {{"is_static", "true"}}};
    SkId group = ed_make_preset(scene, &preset, parent, err);
    bool ok = !sk_id_is_none(group) &&
              sk_scene_move(scene, group, place_after(scene, first), err) &&
              sk_scene_set_named(scene, group, "bone", (SkValue){.text = bone}, err) &&
              sk_scene_set_named(scene, group, "position", sk_value_vec3(centre), err);
    return ok ? group : SK_NO_ID;
}

static bool group_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    (void)how;
    const SkScene *scene = ed_scene(editor);
    if (!sk_scene_node(scene, SK_LAST(tops)))
        return sk_fail(err, "only nodes can be grouped");
    SkId group = add_group(editor, tops, err);
    bool ok = !sk_id_is_none(group);
    for (size_t i = 0; ok && i < tops->count; i++)
        ok = reparent(editor, tops->items[i], sk_scene_end_of(scene, group), NULL, err);
    /* Pieces of a level must not start to fall because they now have an actor. */
    if (ok && sk_actor_can_fall(scene, group))
        ok = sk_scene_set_named(ed_scene(editor), group, "is_static", (SkValue){.flags = {true}},
                                err);
    if (ok)
        ed_select(editor, group, ED_SELECT_ONLY);
    return ok;
}

bool ed_group(EdEditor *editor, SkError *err)
{
    return edit_selection(editor, "Group", group_tops, NULL, err);
}

static bool ungroup_actor(EdEditor *editor, SkId actor, SkIdList *freed, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    if (!sk_scene_data(scene, actor, &sk_actor_target))
        return sk_fail(err, "'%s' is no actor, so it cannot be ungrouped",
                       sk_scene_name(scene, actor));
    SkPlace place = {sk_scene_parent(scene, actor), actor};
    for (SkId child; !sk_id_is_none(child = sk_scene_first_child(scene, actor));) {
        const char *bone = sk_scene_node(scene, child)->bone;
        if (bone)
            return sk_fail(err, "'%s' rides a bone through '%s'; detach it first",
                           sk_scene_name(scene, child), sk_scene_name(scene, actor));
        if (!reparent(editor, child, place, sk_scene_node(scene, actor)->bone, err))
            return false;
        place.previous = child;
        SK_PUSH(freed, child);
    }
    return sk_scene_delete(scene, actor, err);
}

static bool ungroup_tops(EdEditor *editor, const SkIdList *tops, const void *how, SkError *err)
{
    (void)how;
    SkIdList freed = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < tops->count; i++)
        ok = ungroup_actor(editor, tops->items[i], &freed, err);
    if (ok)
        ed_select_many(editor, freed.items, freed.count, ED_SELECT_ONLY);
    SK_RELEASE(&freed);
    return ok;
}

bool ed_ungroup(EdEditor *editor, SkError *err)
{
    return edit_selection(editor, "Ungroup", ungroup_tops, NULL, err);
}
