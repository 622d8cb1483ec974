/* Posing: a click chooses a bone, and a drag of the gizmo on it makes a key. */
#include "editor/model/selection.h"
#include "editor/viewport/animation/animator.h"
#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/skeleton.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"
#include "editor/viewport/tools/common.h"
#include "game/curves/curves.h"

#include <math.h>

#define FINEST_DEGREES 0.01F
#define FINEST_UNITS 1e-4F

typedef struct Pose {
    EdHandle hot;
    bool is_pressed;
    EdGizmoDrag drag;
    EdGesture gesture;
    /* When the drag began. */
    SkBoneOffset offset;
    mat4s bone, parent;
} Pose;

static bool is_posing(const EdViewport *viewport)
{
    return ed_viewport_option(viewport, ED_OPTION_POSE);
}

static SkWorld *world_of(EdViewport *viewport)
{
    return ed_world(ed_viewport_editor(viewport));
}

static SkBone chosen_bone(EdViewport *viewport)
{
    return ed_animator_bone(ed_viewport_animator(viewport));
}

static SkIdList skeletons(EdViewport *viewport, const EdLens *lens)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    SkIdList meshes = {0};
    ed_skeletons_near(editor, ed_primary(editor), &meshes);
    if (meshes.count == 0)
        ed_skeletons_in_view(editor, lens, &meshes);
    return meshes;
}

static SkBone bone_at(EdViewport *viewport, const EdPointer *pointer)
{
    SkIdList meshes = skeletons(viewport, &pointer->lens);
    SkBone bone =
        ed_skeletons_hit(world_of(viewport), &meshes, &pointer->lens, pointer->pixel, true);
    SK_RELEASE(&meshes);
    return bone;
}

static EdGizmo gizmo_of(EdViewport *viewport)
{
    EdGizmo gizmo = {.mode = ED_GIZMO_NONE, .axes = {GLMS_XUP, GLMS_YUP, GLMS_ZUP}};
    SkBone bone = chosen_bone(viewport);
    if (!bone.name)
        return gizmo;
    SkTransform pose =
        sk_transform_from_matrix(sk_world_bone_matrix(world_of(viewport), bone.mesh, bone.index));
    gizmo.mode = (EdGizmoMode)ed_viewport_option(viewport, ED_OPTION_GIZMO);
    gizmo.origin = pose.position;
    bool is_local =
        ed_viewport_option(viewport, ED_OPTION_LOCAL_AXES) || gizmo.mode == ED_GIZMO_SCALE;
    for (int i = 0; is_local && i < 3; i++)
        gizmo.axes[i] = glms_quat_rotatev(pose.rotation, gizmo.axes[i]);
    return gizmo;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Pose *pose = state;
    if (!is_posing(viewport))
        return false;
    EdGizmo gizmo = gizmo_of(viewport);
    pose->hot = ed_gizmo_hit(&gizmo, &pointer->lens, pointer->pixel);
    return pose->hot != ED_HANDLE_NONE || bone_at(viewport, pointer).name;
}

static void choose(EdViewport *viewport, SkBone bone)
{
    ed_animator_set_bone(ed_viewport_animator(viewport), bone);
    if (bone.name)
        ed_select(ed_viewport_editor(viewport), bone.mesh, ED_SELECT_ONLY);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Pose *pose = state;
    if (pointer->button != ED_BUTTON_LEFT || !is_posing(viewport))
        return false;
    ed_timeline_pause(ed_viewport_timeline(viewport));
    hover(viewport, state, pointer);
    if (pose->hot == ED_HANDLE_NONE) {
        choose(viewport, bone_at(viewport, pointer));
        return chosen_bone(viewport).name != NULL;
    }
    SkWorld *world = world_of(viewport);
    SkBone bone = chosen_bone(viewport);
    const SkModel *model = sk_world_model(world, bone.mesh);
    uint32_t parent = model->nodes[bone.index].parent;
    EdGizmo gizmo = gizmo_of(viewport);
    ed_gizmo_drag_begin(&pose->drag, &gizmo, &pointer->lens, pose->hot, pointer->pixel);
    pose->is_pressed = true;
    pose->offset = sk_world_bone_offset(world, bone.mesh, bone.index);
    pose->bone = sk_world_bone_matrix(world, bone.mesh, bone.index);
    pose->parent = parent == SK_NO_INDEX
                       ? glms_mat4_mul(sk_world_matrix(world, bone.mesh), model->root)
                       : sk_world_bone_matrix(world, bone.mesh, parent);
    return true;
}

static vec3s tidied(vec3s numbers, float step)
{
    for (int i = 0; i < 3; i++)
        numbers.raw[i] = ed_snap(numbers.raw[i], step);
    return numbers;
}

static vec3s turned(const Pose *pose)
{
    const EdDelta *delta = &pose->drag.delta;
    mat3s axes = glms_mat4_pick3(pose->bone);
    vec3s axis = glms_vec3_normalize(glms_mat3_mulv(glms_mat3_transpose(axes), delta->axis));
    float degrees = glms_mat3_det(axes) < 0 ? -delta->degrees : delta->degrees;
    versors rotation = glms_quat_mul(sk_rotation_from_degrees(pose->offset.rotation),
                                     glms_quatv(glm_rad(degrees), axis));
    vec3s hint = glms_vec3_muladds(axis, degrees, pose->offset.rotation);
    return tidied(sk_rotation_to_degrees(rotation, hint), FINEST_DEGREES);
}

static vec3s shifted(const Pose *pose)
{
    mat3s space = glms_mat4_pick3(pose->parent);
    if (glms_mat3_det(space) == 0)
        return pose->offset.position;
    vec3s shift = glms_mat3_mulv(glms_mat3_inv(space), pose->drag.delta.offset);
    return tidied(glms_vec3_add(pose->offset.position, shift), FINEST_UNITS);
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Pose *pose = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    SkBone bone = chosen_bone(viewport);
    if (!pose->is_pressed || !bone.name)
        return;
    if (!pose->gesture.serial)
        pose->gesture = ed_gesture_begin(editor, "Pose Bone");
    EdSnap snap = {
        .metres = ed_grid_metres(ed_viewport_option(viewport, ED_OPTION_GRID_STEP)),
        .degrees = ed_turn_degrees(ed_viewport_option(viewport, ED_OPTION_TURN_STEP)),
        .factor = 0.1F,
        .is_relative = true,
    };
    ed_gizmo_drag_move(&pose->drag, pointer->pixel,
                       ed_viewport_snaps(viewport, pointer->modifiers) ? &snap : NULL);
    SkCommonRow row = SK_ROW_SCALE;
    vec3s before = pose->offset.scale;
    vec3s after;
    if (pose->drag.gizmo.mode == ED_GIZMO_ROTATE) {
        row = SK_ROW_ROTATION;
        before = pose->offset.rotation;
        after = turned(pose);
    } else if (pose->drag.gizmo.mode == ED_GIZMO_MOVE) {
        row = SK_ROW_POSITION;
        before = pose->offset.position;
        after = shifted(pose);
    } else {
        after = tidied(glms_vec3_mul(before, pose->drag.delta.factors), FINEST_UNITS);
    }
    const SkTarget *mesh = sk_scene_target(ed_scene(editor), bone.mesh);
    SkSocket socket = {bone.mesh, sk_target_property(mesh, row), 0, bone.name};
    ed_gesture_rewind(editor, pose->gesture);
    ed_put_key(ed_viewport_animator(viewport), socket, after.raw, before.raw, NULL);
    ed_gesture_preview(editor, pose->gesture);
}

static void end(EdViewport *viewport, Pose *pose, bool commits)
{
    EdGesture gesture = pose->gesture;
    pose->is_pressed = false;
    pose->gesture = (EdGesture){0};
    ed_gesture_end(ed_viewport_editor(viewport), gesture, commits);
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    /* The gizmo covers the bones near this one. */
    if (!pointer->is_dragging && bone_at(viewport, pointer).name)
        choose(viewport, bone_at(viewport, pointer));
    end(viewport, state, true);
}

static void cancel(EdViewport *viewport, void *state)
{
    end(viewport, state, false);
}

static bool is_live(EdViewport *viewport, void *state)
{
    const Pose *pose = state;
    return !pose->gesture.serial || ed_gesture_is_live(ed_viewport_editor(viewport), pose->gesture);
}

static bool key(EdViewport *viewport, void *state, const EdKey *event)
{
    if (event->key != ED_KEY_ESCAPE || !event->is_down || !is_posing(viewport) ||
        ((Pose *)state)->is_pressed)
        return false;
    ed_viewport_set_option(viewport, ED_OPTION_POSE, false);
    return true;
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Pose *pose = state;
    if (!is_posing(viewport))
        return;
    SkBone hot =
        canvas->pointer && !pose->is_pressed ? bone_at(viewport, canvas->pointer) : (SkBone){0};
    SkBone chosen = chosen_bone(viewport);
    SkIdList meshes = skeletons(viewport, &canvas->lens);
    for (size_t i = 0; i < meshes.count; i++)
        ed_skeleton_draw(world_of(viewport), meshes.items[i], hot, chosen, &canvas->lens,
                         canvas->overlay);
    char *hint = chosen.name
                     ? sk_format("Posing %s: a drag keys it. Esc ends posing.", chosen.name)
                     : sk_strdup(meshes.count ? "Click a bone to pose it. Esc ends posing."
                                              : "Select a model that has bones. Esc ends posing.");
    ed_draw_hint(canvas->overlay, &canvas->lens, hint);
    free(hint);
    SK_RELEASE(&meshes);
    EdGizmo gizmo = pose->is_pressed ? pose->drag.gizmo : gizmo_of(viewport);
    if (pose->is_pressed) {
        gizmo.origin = glms_vec3_add(gizmo.origin, pose->drag.delta.offset);
        ed_gizmo_drag_draw(&pose->drag, &canvas->lens, canvas->overlay);
    }
    ed_gizmo_draw(&gizmo, &canvas->lens, canvas->pointer ? pose->hot : ED_HANDLE_NONE,
                  pose->is_pressed, canvas->overlay);
    if (canvas->pointer && hot.name)
        ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT,
                    hot.name);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    EdGizmo gizmo = gizmo_of(viewport);
    ed_gizmo_landmarks(landmarks, &gizmo);
}

const EdTool ed_pose_tool = {
    .state_size = sizeof(Pose),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .is_live = is_live,
    .key = key,
    .draw = draw,
    .list = list,
};
