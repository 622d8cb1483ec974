#include "editor/model/prefabs.h"

#include "core/path.h"
#include "editor/model/internal/arrange.h"
#include "editor/model/internal/names.h"
#include "editor/model/internal/references.h"
#include "editor/model/internal/state.h"
#include "scene/copy.h"
#include "scene/path_map.h"
#include "scene/prefab.h"
#include "scene/targets/instance.h"
#include "script/export.h"
#include "script/load.h"
#include "script/paths.h"
#include "script/prefabs.h"

SkId ed_instance_of(const SkScene *scene, SkId id)
{
    SkId instance = sk_part_instance(scene, id);
    if (!sk_id_is_none(instance))
        return instance;
    return sk_scene_data(scene, id, &sk_instance_target) ? id : SK_NO_ID;
}

/* Whether an instance of the file is `root` or lies under it. */
static bool holds_prefab(const EdEditor *editor, SkId root, const char *file)
{
    const SkScene *scene = ed_scene(editor);
    bool holds = false;
    for (SkId id = root; !holds && !sk_id_is_none(id); id = sk_scene_walk(scene, id, root)) {
        const SkInstanceNode *node = sk_scene_data(scene, id, &sk_instance_target);
        char *found = node && node->prefab ? ed_find_reference(editor, node->prefab, NULL) : NULL;
        holds = ed_same_path(found, file);
        free(found);
    }
    return holds;
}

bool ed_check_prefab(EdEditor *editor, const char *reference, SkError *err)
{
    const SkPrefabSource *source = sk_scene_prefab_source(ed_scene(editor));
    return source->find(source->user, reference, err) != NULL;
}

bool ed_write_prefab(EdEditor *editor, SkScene *prefab, const char *path, SkError *err)
{
    SkText script = {0};
    sk_scene_set_file(prefab, editor->document->path);
    sk_script_export_for(prefab, path, &script);
    bool ok = ed_write_script(editor, path, &script, err);
    sk_text_release(&script);
    if (ok) {
        sk_prefabs_poll(ed_scene(editor));
        ed_finish_changes(editor);
        ed_emit(editor, ED_EVENT_ASSET_FILES);
    }
    return ok;
}

/* Making one. */

/* Where the instance will stand: in the place of the first node. */
typedef struct Pivot {
    SkId parent;
    char *bone;
    bool inherit_scale;
    vec3s position, rotation;
} Pivot;

static Pivot find_pivot(EdEditor *editor, const SkIdList *roots)
{
    const SkNode *first = sk_scene_node(ed_scene(editor), roots->items[0]);
    Pivot pivot = {.parent = sk_scene_parent(ed_scene(editor), roots->items[0]),
                   .bone = sk_strdup(first->bone)};
    if (roots->count > 1) {
        pivot.position = ed_centre_under(editor, roots, pivot.parent, pivot.bone);
    } else {
        pivot.inherit_scale = first->inherit_scale;
        pivot.position = first->position;
        pivot.rotation = first->rotation;
    }
    return pivot;
}

static bool copy_around_pivot(EdEditor *editor, const SkIdList *roots, const Pivot *pivot,
                              SkScene *prefab, SkError *err)
{
    const SkScene *scene = ed_scene(editor);
    SkPoses poses = sk_world_poses(ed_world(editor));
    mat4s space = sk_scene_child_space(scene, &poses, pivot->parent, pivot->bone, false);
    mat4s to_pivot = glms_mat4_inv(glms_translate(space, pivot->position));
    SkIdList copies = {0};
    bool ok = sk_scene_copy(prefab, &(SkCopy){.source = scene, .roots = roots, .keeps_keys = true},
                            &copies, err);
    for (size_t i = 0; ok && i < copies.count; i++) {
        SkId copy = copies.items[i];
        mat4s local =
            glms_mat4_mul(to_pivot, sk_scene_world_matrix(scene, &poses, roots->items[i]));
        ok = sk_scene_set_named(prefab, copy, "bone", (SkValue){0}, err);
        if (roots->count > 1)
            ok = ok && sk_scene_set_world_matrix(prefab, NULL, copy, local, err);
        else
            ok = ok && sk_scene_set_named(prefab, copy, "position", (SkValue){0}, err) &&
                 sk_scene_set_named(prefab, copy, "rotation", (SkValue){0}, err);
    }
    SK_RELEASE(&copies);
    return ok;
}

static bool put_at_pivot(SkScene *scene, SkId id, const Pivot *pivot, SkError *err)
{
    return sk_scene_set_named(scene, id, "bone", (SkValue){.text = pivot->bone}, err) &&
           sk_scene_set_named(scene, id, "inherit_scale",
                              (SkValue){.flags = {pivot->inherit_scale}}, err) &&
           sk_scene_set_named(scene, id, "position", sk_value_vec3(pivot->position), err) &&
           sk_scene_set_named(scene, id, "rotation", sk_value_vec3(pivot->rotation), err);
}

static bool replace_by_instance(EdEditor *editor, const SkIdList *roots, const Pivot *pivot,
                                const char *path, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    char *reference = ed_reference_to(editor, path);
    char *name = ed_name_from_path(path);
    EdGesture gesture = ed_begin_on(editor, "Make a prefab of", roots);
    SkId id = sk_scene_add(scene, &sk_instance_target, NULL, pivot->parent, err);
    bool ok = !sk_id_is_none(id) &&
              sk_scene_move(scene, id, (SkPlace){pivot->parent, roots->items[0]}, err);
    for (size_t i = 0; ok && i < roots->count; i++)
        ok = sk_scene_delete(scene, roots->items[i], err);
    ok = ok && ed_name_uniquely(scene, id, name, err) && put_at_pivot(scene, id, pivot, err) &&
         sk_scene_set(scene, id, sk_instance_prefab_row(), (SkValue){.text = reference}, err);
    if (ed_gesture_end(editor, gesture, ok))
        ed_select(editor, id, ED_SELECT_ONLY);
    free(name);
    free(reference);
    return ok;
}

bool ed_check_can_save_prefab(EdEditor *editor, const SkIdList *roots, const char *path,
                              SkError *err)
{
    const SkScene *scene = ed_scene(editor);
    for (const EdDocument *open = editor->document; open; open = open->waiting) {
        if (ed_same_path(open->path, path))
            return sk_fail(err, "'%s' is open, so a prefab cannot replace it", sk_path_name(path));
    }
    for (size_t i = 0; i < roots->count; i++) {
        SkId id = roots->items[i];
        if (!sk_id_is_none(sk_part_instance(scene, id)))
            return sk_fail(err, "'%s' is part of a prefab: open the prefab or unpack this copy",
                           sk_scene_name(scene, id));
        if (holds_prefab(editor, id, path))
            return sk_fail(err, "'%s' would contain itself", sk_path_name(path));
    }
    return true;
}

bool ed_save_prefab(EdEditor *editor, const char *path, SkError *err)
{
    ed_interrupt_gesture(editor);
    SkIdList roots = {0};
    ed_selected_roots(editor, &roots);
    if (roots.count == 0)
        return sk_fail(err, "no node is selected");
    char *absolute = ed_script_path(path);
    Pivot pivot = find_pivot(editor, &roots);
    SkScene *prefab = sk_scene_create();
    bool ok = ed_check_can_save_prefab(editor, &roots, absolute, err) &&
              copy_around_pivot(editor, &roots, &pivot, prefab, err) &&
              ed_write_prefab(editor, prefab, absolute, err) &&
              replace_by_instance(editor, &roots, &pivot, absolute, err);
    sk_scene_destroy(prefab);
    free(pivot.bone);
    free(absolute);
    SK_RELEASE(&roots);
    return ok;
}

/* Overrides. */

/* One whose part is gone, or that refers to something outside the prefab, cannot be applied. */
static bool stays_an_override(const SkScene *scene, SkId instance, const SkScene *prefab,
                              const SkTuple *entry)
{
    const SkCell *value = &entry->cells[SK_OVERRIDE_VALUES];
    return sk_id_is_none(sk_scene_find_key(prefab, entry->cells[SK_OVERRIDE_PART].text)) ||
           (value->kind == SK_CELL_OBJECT && sk_scene_has(scene, value->object) &&
            !sk_id_equal(sk_part_instance(scene, value->object), instance));
}

static bool drop_applied(EdEditor *editor, SkId instance, const SkScene *prefab, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    const SkList *overrides = sk_scene_get(scene, instance, sk_instance_overrides_row()).list;
    SkList kept = {0};
    for (size_t i = 0; i < sk_list_count(overrides); i++) {
        if (stays_an_override(scene, instance, prefab, &overrides->items[i]))
            sk_list_add(&kept, &overrides->items[i]);
    }
    if (kept.count > 0)
        ed_log(editor, ED_MESSAGE_WARNING,
               "'%s' keeps %zu of its overrides, which name what the prefab lacks",
               sk_scene_name(scene, instance), kept.count);
    EdGesture gesture = ed_begin_on(editor, "Apply", &(SkIdList){&instance, 1, 1});
    bool ok =
        sk_scene_set(scene, instance, sk_instance_overrides_row(), (SkValue){.list = &kept}, err);
    sk_list_release(&kept);
    return ed_gesture_end(editor, gesture, ok);
}

/* With paths that hold in the open scene, as those of the overrides do. */
static SkScene *load_for_applying(EdEditor *editor, const char *found, SkError *err)
{
    SkScriptHost host = ed_workspace_script_host(editor, editor->document->workspace);
    if (sk_mounts_is_archived(host.mounts, found)) {
        sk_fail(err, "'%s' lies in an archive, so it cannot be changed", sk_path_name(found));
        return NULL;
    }
    SkReport report = {0};
    SkScene *prefab = sk_script_load(found, &host, &report, NULL);
    char *folder = sk_path_folder(found);
    if (prefab)
        sk_scene_map_paths(prefab, sk_rebase_path, &(SkRebase){folder, editor->document->folder});
    else
        ed_fail_from_report(&report, err);
    free(folder);
    sk_report_release(&report);
    return prefab;
}

bool ed_apply_prefab(EdEditor *editor, SkId id, SkError *err)
{
    ed_interrupt_gesture(editor);
    SkId instance = ed_instance_of(ed_scene(editor), id);
    const SkInstanceNode *node = sk_scene_data(ed_scene(editor), instance, &sk_instance_target);
    if (!node || !node->prefab)
        return sk_fail(err, "only a placed prefab can be applied");
    char *found = ed_find_reference(editor, node->prefab, err);
    SkScene *prefab = found ? load_for_applying(editor, found, err) : NULL;
    bool ok = prefab && sk_instance_apply(ed_scene(editor), instance, prefab, err) &&
              ed_write_prefab(editor, prefab, found, err) &&
              drop_applied(editor, instance, prefab, err);
    sk_scene_destroy(prefab);
    free(found);
    return ok;
}

bool ed_revert_prefab(EdEditor *editor, SkId id, SkError *err)
{
    EdGesture gesture = ed_begin_on(editor, "Revert", &(SkIdList){&id, 1, 1});
    return ed_gesture_end(editor, gesture, sk_part_revert(ed_scene(editor), id, NULL, err));
}

bool ed_unpack_prefab(EdEditor *editor, SkId id, SkError *err)
{
    SkId instance = ed_instance_of(ed_scene(editor), id);
    EdGesture gesture = ed_begin_on(editor, "Unpack", &(SkIdList){&instance, 1, 1});
    SkId actor = sk_instance_unpack(ed_scene(editor), instance, err);
    if (!ed_gesture_end(editor, gesture, !sk_id_is_none(actor)))
        return false;
    ed_select(editor, actor, ED_SELECT_ONLY);
    return true;
}

/* The stage. */

bool ed_open_prefab(EdEditor *editor, const char *path)
{
    ed_interrupt_gesture(editor);
    SkError err;
    char *found = ed_find_reference(editor, path, &err);
    bool ok = found != NULL;
    for (const EdDocument *open = editor->document; ok && open; open = open->waiting)
        ok = !ed_same_path(open->path, found) ||
             sk_fail(&err, "'%s' is open already", sk_path_name(found));
    if (!ok)
        ed_show_error(editor, "The prefab was not opened", &err);
    EdDocument *document = ok ? ed_load_document(editor, found, true) : NULL;
    free(found);
    if (!document)
        return false;
    document->waiting = editor->document;
    ed_document_show(document);
    return true;
}

bool ed_close_prefab(EdEditor *editor)
{
    EdDocument *document = editor->document;
    if (!document->waiting || !ed_may_close(editor, false))
        return false;
    ed_document_show(document->waiting);
    ed_document_abandon(document);
    ed_document_destroy(document);
    return true;
}

const char *ed_waiting_scene_title(const EdEditor *editor)
{
    const EdDocument *waiting = editor->document->waiting;
    return waiting ? ed_document_title(waiting) : NULL;
}
