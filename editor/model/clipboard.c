/* The clipboard holds an sk script. Its top nodes have their world poses, except those on a bone,
 * which keep the bone and their offset from it. */
#include "editor/model/internal/arrange.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "scene/copy.h"
#include "scene/prefab.h"
#include "script/export.h"
#include "script/load.h"
#include "script/paths.h"

static bool copy_with_world_poses(EdEditor *editor, const SkIdList *tops, SkScene *clip,
                                  SkError *err)
{
    const SkScene *scene = ed_scene(editor);
    SkPoses poses = sk_world_poses(ed_world(editor));
    SkCopy copy = {.source = scene,
                   .roots = tops,
                   .keeps_keys = true,
                   .map_path = sk_rebase_path,
                   .user = &(SkRebase){editor->document->folder, NULL}};
    SkIdList copies = {0};
    bool ok = sk_scene_copy(clip, &copy, &copies, err);
    for (size_t i = 0; ok && i < copies.count; i++) {
        SkId id = tops->items[i];
        const SkNode *node = sk_scene_node(scene, id);
        if (node && !node->bone && !sk_id_is_none(sk_scene_parent(scene, id)))
            ok = sk_scene_set_world_matrix(clip, NULL, copies.items[i],
                                           sk_scene_world_matrix(scene, &poses, id), err);
    }
    SK_RELEASE(&copies);
    return ok;
}

bool ed_copy(EdEditor *editor, SkError *err)
{
    SkIdList tops = {0};
    ed_selected_tops(editor, &tops);
    if (tops.count == 0)
        return sk_fail(err, "nothing is selected");
    SkScene *clip = sk_scene_create();
    bool ok = copy_with_world_poses(editor, &tops, clip, err);
    if (ok && editor->host.write_clipboard) {
        SkText script = {0};
        sk_script_export(clip, &script);
        editor->host.write_clipboard(editor->host.user, sk_text_string(&script));
        sk_text_release(&script);
    }
    sk_scene_destroy(clip);
    SK_RELEASE(&tops);
    return ok;
}

bool ed_cut(EdEditor *editor, SkError *err)
{
    return ed_copy(editor, err) && ed_delete(editor, err);
}

/* Pasting. */

static SkScene *read_clipboard(EdEditor *editor, SkError *err)
{
    const char *text =
        editor->host.read_clipboard ? editor->host.read_clipboard(editor->host.user) : NULL;
    text = text ? text : "";
    SkScriptHost host = ed_workspace_script_host(editor, editor->document->workspace);
    SkReport report = {0};
    SkScene *clip = sk_script_load_text(text, strlen(text), "clipboard", &host, &report);
    if (!clip) {
        ed_fail_from_report(&report, err);
        sk_fail(err, "the clipboard holds no sk script (%s)", err ? err->message : "");
    } else if (sk_scene_object_count(clip) == 0) {
        sk_fail(err, "the clipboard holds no objects");
        sk_scene_destroy(clip);
        clip = NULL;
    }
    sk_report_release(&report);
    return clip;
}

/* A material that came along with nodes is not pasted again into a scene that has it. */
static void list_pasted(const SkScene *scene, const SkScene *clip, SkIdList *roots)
{
    bool has_nodes = !sk_id_is_none(sk_scene_first_child(clip, SK_NO_ID));
    for (SkId id = sk_scene_next_object(clip, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_next_object(clip, id)) {
        const SkTarget *target = sk_scene_target(clip, id);
        SkId twin = sk_scene_find_key(scene, sk_scene_key(clip, id));
        bool is_shared = has_nodes && !target->is_node && sk_scene_target(scene, twin) == target;
        if (sk_id_is_none(sk_scene_parent(clip, id)) && sk_id_is_none(sk_part_instance(clip, id)) &&
            !is_shared)
            SK_PUSH(roots, id);
    }
}

static SkPlace paste_place(EdEditor *editor, bool as_children)
{
    const SkScene *scene = ed_scene(editor);
    SkId primary = ed_primary(editor);
    if (!sk_scene_node(scene, primary))
        return sk_scene_end_of(scene, SK_NO_ID);
    if (as_children)
        return sk_scene_end_of(scene, primary);
    SkId instance = sk_part_instance(scene, primary);
    SkId sibling = sk_id_is_none(instance) ? primary : instance;
    return (SkPlace){sk_scene_parent(scene, sibling), sibling};
}

/* Takes a pasted node from the clipboard's space into its parent's. */
static bool settle(EdEditor *editor, SkId id, const SkScene *clip, SkId original, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    const SkNode *node = sk_scene_node(scene, id);
    SkId parent = sk_scene_parent(scene, id);
    SkPoses poses = sk_world_poses(ed_world(editor));
    if (!node)
        return true;
    if (node->bone)
        return !sk_id_is_none(sk_scene_bone_owner(scene, &poses, parent, node->bone)) ||
               sk_scene_set_named(scene, id, "bone", (SkValue){0}, err);
    return sk_id_is_none(parent) ||
           sk_scene_set_world_matrix(scene, &poses, id, sk_scene_world_matrix(clip, NULL, original),
                                     err);
}

static char *localise_path(const char *path, void *editor)
{
    return ed_reference_to(editor, path);
}

bool ed_paste(EdEditor *editor, bool as_children, SkError *err)
{
    ed_interrupt_gesture(editor);
    SkScene *clip = read_clipboard(editor, err);
    if (!clip)
        return false;
    SkScene *scene = ed_scene(editor);
    SkIdList roots = {0}, copies = {0};
    list_pasted(scene, clip, &roots);
    SkCopy copy = {.source = clip,
                   .roots = &roots,
                   .place = paste_place(editor, as_children),
                   .map_path = localise_path,
                   .user = editor};
    EdGesture gesture = ed_gesture_begin(editor, "Paste");
    bool ok = sk_scene_copy(scene, &copy, &copies, err);
    for (size_t i = 0; ok && i < copies.count; i++)
        ok = ed_name_uniquely(scene, copies.items[i], sk_scene_name(clip, roots.items[i]), err) &&
             settle(editor, copies.items[i], clip, roots.items[i], err);
    if (ok)
        ed_select_tops(editor, &copies);
    ed_gesture_end(editor, gesture, ok);
    SK_RELEASE(&copies);
    SK_RELEASE(&roots);
    sk_scene_destroy(clip);
    return ok;
}
