/* The Edit > Physics menu. */
#include "editor/model/gesture.h"
#include "editor/model/log.h"
#include "editor/model/selection.h"
#include "editor/viewport/actions/actions.h"
#include "editor/viewport/physics/capsule_mode.h"
#include "game/physics/parts.h"
#include "game/physics/settle.h"
#include "scene/targets/mesh.h"

static bool has_nodes(const EdCall *call)
{
    return ed_viewport_movable(call->user)->count > 0;
}

static bool settle(const EdCall *call, SkError *err)
{
    EdEditor *editor = call->editor;
    SkScene *scene = ed_scene(editor);
    SkIdList roots = *ed_viewport_movable(call->user);
    roots.items = sk_memdup(roots.items, roots.count * sizeof(SkId));
    mat4s *motions = SK_NEW(mat4s, roots.count);
    bool *has_landed = SK_NEW(bool, roots.count);
    sk_bodies_settle(ed_world(editor), &roots, motions, has_landed);

    SkPoses poses = sk_world_poses(ed_world(editor));
    EdGesture gesture = ed_gesture_begin(editor, "Settle");
    SkReport report = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < roots.count; i++) {
        SkId id = roots.items[i];
        mat4s rested = glms_mat4_mul(motions[i], sk_world_matrix(ed_world(editor), id));
        if (has_landed[i])
            ok = sk_scene_set_world_matrix(scene, &poses, id, rested, err);
        else
            sk_report_add(
                &report, SK_WARNING, sk_scene_where(scene, id, NULL),
                "'%s' was left where it is: it has no shape or mesh, or nothing solid is under it",
                sk_scene_name(scene, id));
    }
    ed_gesture_end(editor, gesture, ok);
    ed_log_report(editor, &report);
    sk_report_release(&report);
    free(has_landed);
    free(motions);
    free(roots.items);
    return ok;
}

/* Gives the node an actor of its own, in its place, unless it is one or is a part of one. */
static SkId actor_for(EdEditor *editor, SkId id, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    SkId actor = sk_actor_at(scene, id);
    if (!sk_id_is_none(actor))
        return actor;
    SkPoses poses = sk_world_poses(ed_world(editor));
    char *name = sk_format("%s body", sk_scene_name(scene, id));
    actor = sk_scene_add(scene, &sk_actor_target, NULL, sk_scene_parent(scene, id), err);
    bool ok =
        !sk_id_is_none(actor) && sk_scene_move(scene, actor, sk_scene_place(scene, id), err) &&
        sk_scene_set_named(scene, actor, "name", (SkValue){.text = name}, err) &&
        sk_scene_set_named(scene, actor, "position",
                           sk_value_vec3(sk_scene_node(scene, id)->position), err) &&
        sk_scene_reparent(scene, id, &(SkReparent){.place.parent = actor, .poses = &poses}, err);
    free(name);
    return ok ? actor : SK_NO_ID;
}

static bool make_fall(EdEditor *editor, SkId id, SkIdList *actors, SkError *err)
{
    SkScene *scene = ed_scene(editor);
    SkId actor = actor_for(editor, id, err);
    if (sk_id_is_none(actor) ||
        !sk_scene_set_named(scene, actor, "is_static", (SkValue){.flags = {false}}, err))
        return false;
    SK_PUSH(actors, actor);
    for (SkId part = actor; !sk_id_is_none(part) && !sk_actor_can_fall(scene, actor);
         part = sk_actor_next_node(scene, actor, part)) {
        if (sk_scene_data(scene, part, &sk_mesh_target) &&
            !sk_scene_set_named(scene, part, "collision", (SkValue){.integer = SK_COLLISION_CONVEX},
                                err))
            return false;
    }
    return sk_actor_can_fall(scene, actor) ||
           sk_fail(err,
                   "'%s' cannot fall: it needs a shape or a mesh of its own, and no actor above it",
                   sk_scene_name(scene, id));
}

static bool make_dynamic(const EdCall *call, SkError *err)
{
    SkIdList roots = *ed_viewport_movable(call->user);
    roots.items = sk_memdup(roots.items, roots.count * sizeof(SkId));
    SkIdList actors = {0};
    EdGesture gesture = ed_gesture_begin(call->editor, "Make dynamic");
    bool ok = true;
    for (size_t i = 0; ok && i < roots.count; i++)
        ok = make_fall(call->editor, roots.items[i], &actors, err);
    ed_gesture_end(call->editor, gesture, ok);
    for (size_t i = 0; ok && i < actors.count; i++)
        ed_select(call->editor, actors.items[i], i ? ED_SELECT_ADD : ED_SELECT_ONLY);
    SK_RELEASE(&actors);
    free(roots.items);
    return ok;
}

static bool edits_capsules(const EdCall *call)
{
    return ed_viewport_option(call->user, ED_OPTION_EDIT_CAPSULES);
}

static bool has_capsules(const EdCall *call)
{
    return !sk_id_is_none(ed_capsule_mesh(call->editor));
}

static bool can_switch_capsules(const EdCall *call)
{
    return edits_capsules(call) || has_capsules(call);
}

static bool switch_capsules(const EdCall *call, SkError *err)
{
    (void)err;
    ed_viewport_set_option(call->user, ED_OPTION_EDIT_CAPSULES, !edits_capsules(call));
    return true;
}

static bool refit_capsules(const EdCall *call, SkError *err)
{
    EdGesture gesture = ed_gesture_begin(call->editor, "Refit bone capsules");
    return ed_gesture_end(call->editor, gesture,
                          sk_scene_set_named(ed_scene(call->editor), ed_capsule_mesh(call->editor),
                                             "bone_capsule", (SkValue){.list = NULL}, err));
}

static const EdAction actions[] = {
    {.name = "physics.settle",
     .label = "&Settle",
     .help = "Lets the selection fall until it rests, and keeps it there.",
     .menu = "Edit/Physics",
     .section = 30,
     .keys = "Shift+End",
     .is_enabled = has_nodes,
     .run = settle},
    {.name = "physics.make_dynamic",
     .label = "Make &Dynamic",
     .help = "Makes each selected node an actor that falls and can be pushed in the game.",
     .menu = "Edit/Physics",
     .section = 30,
     .is_enabled = has_nodes,
     .run = make_dynamic},
    {.name = "physics.edit_capsules",
     .label = "Edit Bone &Capsules",
     .help = "Shows the capsules of a mesh that collides by its bones, with handles.",
     .menu = "Edit/Physics",
     .section = 30,
     .is_enabled = can_switch_capsules,
     .is_checked = edits_capsules,
     .run = switch_capsules},
    {.name = "physics.refit_capsules",
     .label = "&Refit Bone Capsules",
     .help = "Drops the changes made to a mesh's fitted capsules.",
     .menu = "Edit/Physics",
     .section = 30,
     .is_enabled = has_capsules,
     .run = refit_capsules},
};

const EdActionTable ed_physics_actions = {actions, SK_COUNT(actions)};
