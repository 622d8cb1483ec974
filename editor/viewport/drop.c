#include "editor/viewport/drop.h"

#include "editor/model/selection.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/mover.h"
#include "editor/viewport/skeleton.h"
#include "editor/viewport/state.h"
#include "editor/viewport/style.h"
#include "scene/targets/brush.h"
#include "scene/targets/mesh.h"
#include "scene/targets/shape.h"

vec3s ed_offset_onto(SkBounds bounds, vec3s point, vec3s normal)
{
    vec3s touching = sk_bounds_centre(bounds);
    int axis = ed_nearest_axis(normal);
    touching.raw[axis] = normal.raw[axis] > 0 ? bounds.min.raw[axis] : bounds.max.raw[axis];
    return glms_vec3_sub(point, touching);
}

static EdDropKind kind_of(EdViewport *viewport, const char *path)
{
    static const char *const images[] = {".png", ".jpg", ".jpeg", ".tga", ".bmp"};
    if (!path)
        return ed_viewport_movable(viewport)->count > 0 ? ED_DROP_NODES : ED_DROP_NOTHING;
    for (size_t i = 0; i < SK_COUNT(images); i++) {
        if (sk_ends_with_nocase(path, images[i]))
            return ED_DROP_IMAGE;
    }
    return ed_can_place_asset(path) ? ED_DROP_ASSET : ED_DROP_NOTHING;
}

static void list_skeletons(EdEditor *editor, EdDropKind kind, const EdLens *lens, SkIdList *meshes)
{
    if (kind != ED_DROP_IMAGE)
        ed_skeletons_in_view(editor, lens, meshes);
    for (size_t i = meshes->count; kind == ED_DROP_NODES && i-- > 0;) {
        if (!ed_can_attach(editor, meshes->items[i]))
            SK_REMOVE(meshes, i);
    }
}

static EdDropTarget find_target(EdViewport *viewport, EdDropKind kind, vec2s pixel,
                                unsigned modifiers)
{
    EdEditor *editor = viewport->editor;
    EdPointer pointer = ed_pointer_at(viewport, pixel);
    EdSpotQuery query = {.skips_selection = kind == ED_DROP_NODES,
                         .fallback = pointer.pane->camera.pivot};
    EdDropTarget target = {.kind = kind,
                           .pane = pointer.pane,
                           .pixel = pointer.pixel,
                           .modifiers = modifiers,
                           .spot = ed_find_spot(editor, &pointer.lens, pointer.pixel, query)};
    const SkTarget *surface = sk_scene_target(ed_scene(editor), target.spot.object);
    if (kind == ED_DROP_IMAGE && surface != &sk_shape_target && surface != &sk_brush_target &&
        surface != &sk_mesh_target)
        target.kind = ED_DROP_NOTHING;
    if (kind != ED_DROP_IMAGE)
        target.spot.point = ed_spot_rounded(target.spot, ed_viewport_step(viewport, modifiers));

    SkIdList meshes = {0};
    list_skeletons(editor, kind, &pointer.lens, &meshes);
    SkBone bone = ed_skeletons_hit(ed_world(editor), &meshes, &pointer.lens, pointer.pixel, true);
    SK_RELEASE(&meshes);
    target.bone_mesh = bone.mesh;
    target.bone = bone.index;
    return target;
}

/* The model may have been loaded again since the target was found. */
static const char *bone_name(EdEditor *editor, const EdDropTarget *target)
{
    const SkModel *model = sk_world_model(ed_world(editor), target->bone_mesh);
    return model && target->bone < model->node_count ? model->nodes[target->bone].name : NULL;
}

static EdPlacement placement_at(EdEditor *editor, const EdDropTarget *target)
{
    const char *bone = bone_name(editor, target);
    if (bone)
        return (EdPlacement){.parent = target->bone_mesh, .bone = bone};
    return (EdPlacement){.has_point = true, .point = target->spot.point};
}

bool ed_viewport_drag_over(EdViewport *viewport, const char *path, vec2s pixel, unsigned modifiers)
{
    viewport->drop = find_target(viewport, kind_of(viewport, path), pixel, modifiers);
    ed_viewport_invalidate(viewport);
    return viewport->drop.kind != ED_DROP_NOTHING;
}

void ed_viewport_drag_leave(EdViewport *viewport)
{
    viewport->drop = (EdDropTarget){0};
    ed_viewport_invalidate(viewport);
}

static void move_selection_to(EdViewport *viewport, EdSpot spot)
{
    const SkIdList *nodes = ed_viewport_movable(viewport);
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < nodes->count; i++)
        bounds = sk_bounds_union(bounds, ed_solid_bounds(viewport->editor, nodes->items[i]));
    EdDelta delta = {.mode = ED_GIZMO_MOVE,
                     .offset = ed_offset_onto(bounds, spot.point, spot.normal)};
    EdMover mover;
    ed_mover_begin(&mover, viewport, "Move", false);
    ed_mover_apply(&mover, NULL, &delta);
    ed_mover_end(&mover, true);
}

bool ed_viewport_drop(EdViewport *viewport, const char *path, vec2s pixel, unsigned modifiers)
{
    EdEditor *editor = viewport->editor;
    EdDropTarget target = find_target(viewport, kind_of(viewport, path), pixel, modifiers);
    EdPlacement placement = placement_at(editor, &target);
    ed_viewport_drag_leave(viewport);
    EdLens lens = ed_viewport_lens(viewport, target.pane);
    EdFace face;
    SkError err = {""};
    bool ok = true;
    if (target.kind == ED_DROP_ASSET)
        ok = !sk_id_is_none(ed_place_asset(editor, path, &placement, &err));
    else if (target.kind == ED_DROP_IMAGE && !(modifiers & ED_SHIFT) &&
             ed_face_at(editor, &lens, target.pixel, &face))
        ok = ed_apply_image_to_face(editor, face, path, &err);
    else if (target.kind == ED_DROP_IMAGE)
        ok = ed_apply_image(editor, target.spot.object, path, &err);
    else if (target.kind == ED_DROP_NODES && placement.bone)
        ok = ed_attach(editor, placement.parent, placement.bone, modifiers & ED_SHIFT, &err);
    else if (target.kind == ED_DROP_NODES)
        move_selection_to(viewport, target.spot);
    if (!ok && err.message[0])
        ed_show_error(editor, "It could not be put there", &err);
    return target.kind != ED_DROP_NOTHING;
}

bool ed_viewport_add_at(EdViewport *viewport, const char *preset, vec2s pixel, SkError *err)
{
    EdDropTarget target = find_target(viewport, ED_DROP_ASSET, pixel, 0);
    EdPlacement placement = placement_at(viewport->editor, &target);
    return !sk_id_is_none(ed_add(viewport->editor, preset, &placement, err));
}

const char *ed_viewport_bone_at(EdViewport *viewport, vec2s pixel)
{
    EdDropTarget target = find_target(viewport, ED_DROP_ASSET, pixel, 0);
    return bone_name(viewport->editor, &target);
}

static void draw_spot(EdSpot spot, const EdLens *lens, SkOverlay *overlay)
{
    float unit = ed_lens_metres_per_point(lens, spot.point);
    SkPen pen = ed_pen(lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 2);
    sk_overlay_circle(overlay, pen, spot.point, spot.normal, 26 * unit);
    sk_overlay_circle(overlay, pen, spot.point, spot.normal, 4 * unit);
    sk_overlay_line(overlay, pen, spot.point,
                    glms_vec3_muladds(spot.normal, 34 * unit, spot.point));
}

void ed_drop_draw(EdViewport *viewport, const EdPane *pane, SkOverlay *overlay)
{
    EdEditor *editor = viewport->editor;
    const EdDropTarget *target = &viewport->drop;
    if (target->kind == ED_DROP_NOTHING || target->pane != pane)
        return;
    EdLens lens = ed_viewport_lens(viewport, pane);
    SkBone hot = {target->bone_mesh, target->bone, bone_name(editor, target)};
    SkIdList meshes = {0};
    list_skeletons(editor, target->kind, &lens, &meshes);
    for (size_t i = 0; i < meshes.count; i++)
        ed_skeleton_draw(ed_world(editor), meshes.items[i], hot, (SkBone){0}, &lens, overlay);
    SK_RELEASE(&meshes);

    if (hot.name) {
        bool keeps_pose = target->kind == ED_DROP_NODES && (target->modifiers & ED_SHIFT);
        ed_draw_attach_tip(overlay, &lens, target->pixel, hot.name, keeps_pose);
        return;
    }
    draw_spot(target->spot, &lens, overlay);
    if (target->kind == ED_DROP_IMAGE)
        ed_draw_tip(overlay, &lens, target->pixel, ED_COLOR_HOT,
                    sk_scene_name(ed_scene(editor), target->spot.object));
}
