#include "editor/viewport/mover.h"

#include "editor/model/edit.h"
#include "editor/model/log.h"
#include "scene/targets/brush.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

#include <math.h>

/* Results are rounded to these, so that 0.3 is not written as 0.29999998. */
#define FINEST_METRES 1e-4F
#define FINEST_DEGREES 0.01F
#define SCALE_DIGITS 5

bool ed_is_on_bone(const SkScene *scene, SkId id)
{
    while (!sk_id_is_none(id) && !sk_scene_node(scene, id)->bone)
        id = sk_scene_parent(scene, id);
    return !sk_id_is_none(id);
}

SkBounds ed_solid_bounds(EdEditor *editor, SkId id)
{
    const SkScene *scene = ed_scene(editor);
    SkWorld *world = ed_world(editor);
    SkBounds bounds = sk_bounds_empty();
    for (SkId part = id; !sk_id_is_none(part);) {
        bool rides = !sk_id_equal(part, id) && sk_scene_node(scene, part)->bone;
        if (!rides && sk_scene_target(scene, part) == &sk_mesh_target)
            bounds = sk_bounds_union(bounds, sk_world_exact_bounds(world, part));
        else if (!rides && (sk_scene_target(scene, part) == &sk_shape_target ||
                            sk_scene_target(scene, part) == &sk_brush_target))
            bounds = sk_bounds_union(bounds, sk_world_bounds(world, part));
        part = (rides ? sk_scene_walk_past : sk_scene_walk)(scene, part, id);
    }
    if (sk_bounds_is_empty(bounds))
        return sk_bounds_with_point(bounds, glms_vec3(sk_world_matrix(world, id).col[3]));
    return bounds;
}

/* One node. */

bool ed_moved_init(EdMoved *moved, EdEditor *editor, SkId id)
{
    const SkNode *node = sk_scene_node(ed_scene(editor), id);
    mat3s space = glms_mat4_pick3(sk_world_parent_space(ed_world(editor), id));
    if (fabsf(glms_mat3_det(space)) < 1e-30F)
        return false;
    *moved = (EdMoved){
        .id = id,
        .position = node->position,
        .rotation = node->rotation,
        .scale = node->scale,
        .world = sk_world_transform(ed_world(editor), id),
        .to_local = glms_mat3_inv(space),
    };
    return true;
}

static float power_of_ten_below(float value)
{
    return powf(10, floorf(log10f(value) + 1e-3F));
}

/* A component that has hardly changed keeps its bits. */
static float tidy(float value, float start, float step)
{
    return fabsf(value - start) < step / 2 ? start : ed_snap(value, step);
}

static bool set_row(SkScene *scene, SkId id, SkCommonRow row, vec3s value, SkError *err)
{
    const SkProperty *property = sk_target_property(sk_scene_target(scene, id), row);
    return glms_vec3_eqv(value, sk_value_to_vec3(sk_scene_get(scene, id, property))) ||
           sk_scene_set(scene, id, property, sk_value_vec3(value), err);
}

bool ed_moved_shift(const EdMoved *moved, SkScene *scene, vec3s offset, SkError *err)
{
    vec3s position = glms_vec3_add(moved->position, glms_mat3_mulv(moved->to_local, offset));
    mat3s rows = glms_mat3_transpose(moved->to_local);
    for (int i = 0; i < 3; i++)
        position.raw[i] = tidy(position.raw[i], moved->position.raw[i],
                               power_of_ten_below(FINEST_METRES * glms_vec3_norm(rows.col[i])));
    return set_row(scene, moved->id, SK_ROW_POSITION, position, err);
}

static bool turn(const EdMoved *moved, SkScene *scene, const EdGizmo *gizmo, const EdDelta *delta,
                 SkError *err)
{
    float radians = glm_rad(delta->degrees);
    vec3s arm = glms_vec3_sub(moved->world.position, gizmo->origin);
    vec3s offset = glms_vec3_sub(glms_vec3_rotate(arm, radians, delta->axis), arm);

    bool is_mirrored = glms_mat3_det(moved->to_local) < 0;
    vec3s axis = glms_vec3_normalize(glms_mat3_mulv(moved->to_local, delta->axis));
    versors rotation = glms_quat_mul(glms_quatv(is_mirrored ? -radians : radians, axis),
                                     sk_rotation_from_degrees(moved->rotation));
    vec3s hint =
        glms_vec3_muladds(axis, is_mirrored ? -delta->degrees : delta->degrees, moved->rotation);
    vec3s degrees = sk_rotation_to_degrees(rotation, hint);
    for (int i = 0; i < 3; i++)
        degrees.raw[i] = tidy(degrees.raw[i], moved->rotation.raw[i], FINEST_DEGREES);
    return set_row(scene, moved->id, SK_ROW_ROTATION, degrees, err) &&
           ed_moved_shift(moved, scene, offset, err);
}

static vec3s stretched(vec3s vector, const EdGizmo *gizmo, vec3s factors)
{
    vec3s result = vector;
    for (int i = 0; i < 3; i++)
        result = glms_vec3_muladds(
            gizmo->axes[i], (factors.raw[i] - 1) * glms_vec3_dot(vector, gizmo->axes[i]), result);
    return result;
}

static bool stretch(const EdMoved *moved, SkScene *scene, const EdGizmo *gizmo, vec3s factors,
                    SkError *err)
{
    vec3s scale = moved->scale;
    mat3s axes = glms_quat_mat3(moved->world.rotation);
    for (int i = 0; i < 3; i++) {
        float value = scale.raw[i] * glms_vec3_norm(stretched(axes.col[i], gizmo, factors));
        if (fabsf(value) > 1e-20F)
            scale.raw[i] = tidy(value, scale.raw[i],
                                power_of_ten_below(fabsf(value)) * powf(10, 1 - SCALE_DIGITS));
    }
    vec3s arm = glms_vec3_sub(moved->world.position, gizmo->origin);
    return set_row(scene, moved->id, SK_ROW_SCALE, scale, err) &&
           ed_moved_shift(moved, scene, glms_vec3_sub(stretched(arm, gizmo, factors), arm), err);
}

/* The selection. */

void ed_mover_begin(EdMover *mover, EdViewport *viewport, const char *label, bool copies)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    EdGesture gesture = ed_gesture_begin(editor, copies ? "Duplicate" : label);
    *mover = (EdMover){.viewport = viewport, .gesture = gesture};
    SkError err;
    if (copies && !ed_duplicate_in_gesture(editor, &err)) {
        ed_log(editor, ED_MESSAGE_ERROR, "%s", err.message);
        ed_gesture_cancel(editor, gesture);
        return;
    }
    if (!copies)
        ed_gesture_may_key(editor);
    const SkIdList *nodes = ed_viewport_movable(viewport);
    for (size_t i = 0; i < nodes->count; i++) {
        EdMoved moved;
        if (ed_moved_init(&moved, editor, nodes->items[i]))
            SK_PUSH(&mover->nodes, moved);
        ed_viewport_timeline(viewport)->is_held |= ed_is_on_bone(ed_scene(editor), nodes->items[i]);
    }
}

bool ed_mover_has_begun(const EdMover *mover)
{
    return mover->viewport != NULL;
}

bool ed_mover_is_live(const EdMover *mover)
{
    return !mover->viewport ||
           ed_gesture_is_live(ed_viewport_editor(mover->viewport), mover->gesture);
}

void ed_mover_apply(EdMover *mover, const EdGizmo *gizmo, const EdDelta *delta)
{
    if (!ed_mover_has_begun(mover) || !ed_mover_is_live(mover))
        return;
    EdEditor *editor = ed_viewport_editor(mover->viewport);
    SkScene *scene = ed_scene(editor);
    /* A value that is refused, such as one out of range, stays as the last round left it. */
    for (size_t i = 0; i < mover->nodes.count; i++) {
        const EdMoved *moved = &mover->nodes.items[i];
        if (delta->mode == ED_GIZMO_ROTATE)
            turn(moved, scene, gizmo, delta, NULL);
        else if (delta->mode == ED_GIZMO_SCALE)
            stretch(moved, scene, gizmo, delta->factors, NULL);
        else
            ed_moved_shift(moved, scene, delta->offset, NULL);
    }
    ed_gesture_preview(editor, mover->gesture);
}

void ed_mover_end(EdMover *mover, bool commits)
{
    if (!ed_mover_has_begun(mover))
        return;
    EdMover ended = *mover;
    *mover = (EdMover){0};
    SK_RELEASE(&ended.nodes);
    ed_viewport_timeline(ended.viewport)->is_held = false;
    ed_gesture_end(ed_viewport_editor(ended.viewport), ended.gesture, commits);
}
