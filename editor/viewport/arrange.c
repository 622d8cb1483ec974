#include "editor/viewport/arrange.h"

#include "editor/viewport/mover.h"
#include "editor/viewport/pick.h"
#include "scene/targets/light.h"

#include <math.h>

typedef struct Item {
    EdMoved moved;
    SkBounds bounds;
    vec3s offset;
    float order;
} Item;

typedef SK_ARRAY(Item) Items;

static Items gather(EdViewport *viewport)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    ed_interrupt_gesture(editor);
    const SkIdList *nodes = ed_viewport_movable(viewport);
    Items items = {0};
    for (size_t i = 0; i < nodes->count; i++) {
        Item item = {.bounds = ed_solid_bounds(editor, nodes->items[i])};
        if (ed_moved_init(&item.moved, editor, nodes->items[i]))
            SK_PUSH(&items, item);
    }
    return items;
}

/* Moves each item by its offset, and releases them. */
static bool shift_all(EdViewport *viewport, const char *label, Items *items, SkError *err)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    EdGesture gesture = ed_gesture_begin(editor, label);
    bool ok = true;
    for (size_t i = 0; ok && i < items->count; i++)
        ok = ed_moved_shift(&items->items[i].moved, ed_scene(editor), items->items[i].offset, err);
    SK_RELEASE(items);
    return ed_gesture_end(editor, gesture, ok);
}

/* The highest surface under the middle and the corners of the bounds, looking from half way up. */
static float support_height(EdEditor *editor, SkBounds bounds)
{
    vec3s centre = sk_bounds_centre(bounds);
    float height = -INFINITY;
    for (int i = 0; i < 5; i++) {
        vec3s from = glms_vec3_lerp(centre, sk_bounds_corner(bounds, i), i < 4 ? 0.9F : 0);
        from.z = centre.z + 1e-3F;
        SkHit hit;
        if (sk_world_cast_ray(ed_world(editor), (SkRay){from, {{0, 0, -1}}},
                              ed_is_outside_selection, editor, &hit))
            height = fmaxf(height, hit.position.z);
    }
    return isfinite(height) ? height : 0;
}

bool ed_drop_to_surface(EdViewport *viewport, SkError *err)
{
    Items items = gather(viewport);
    for (size_t i = 0; i < items.count; i++) {
        Item *item = &items.items[i];
        item->offset.z =
            support_height(ed_viewport_editor(viewport), item->bounds) - item->bounds.min.z;
    }
    return shift_all(viewport, "Drop to surface", &items, err);
}

static float edge_of(SkBounds bounds, int axis, EdEdge edge)
{
    return glm_lerp(bounds.min.raw[axis], bounds.max.raw[axis], (float)edge / ED_EDGE_MAX);
}

bool ed_align(EdViewport *viewport, int axis, EdEdge edge, SkError *err)
{
    Items items = gather(viewport);
    SkBounds all = sk_bounds_empty();
    for (size_t i = 0; i < items.count; i++)
        all = sk_bounds_union(all, items.items[i].bounds);
    for (size_t i = 0; i < items.count; i++)
        items.items[i].offset.raw[axis] =
            edge_of(all, axis, edge) - edge_of(items.items[i].bounds, axis, edge);
    return shift_all(viewport, "Align", &items, err);
}

static int compare_order(const void *left, const void *right)
{
    const Item *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    return a->moved.id.index < b->moved.id.index ? -1 : 1;
}

bool ed_distribute(EdViewport *viewport, int axis, SkError *err)
{
    Items items = gather(viewport);
    if (items.count < 3) {
        SK_RELEASE(&items);
        return sk_fail(err, "distributing needs three nodes or more");
    }
    float taken = 0;
    for (size_t i = 0; i < items.count; i++) {
        Item *item = &items.items[i];
        item->order = edge_of(item->bounds, axis, ED_EDGE_CENTRE);
        taken += item->bounds.max.raw[axis] - item->bounds.min.raw[axis];
    }
    qsort(items.items, items.count, sizeof *items.items, compare_order);
    float next = items.items[0].bounds.min.raw[axis];
    float gap = (SK_LAST(&items).bounds.max.raw[axis] - next - taken) / (float)(items.count - 1);
    for (size_t i = 0; i + 1 < items.count; i++) {
        Item *item = &items.items[i];
        item->offset.raw[axis] = next - item->bounds.min.raw[axis];
        next += item->bounds.max.raw[axis] - item->bounds.min.raw[axis] + gap;
    }
    return shift_all(viewport, "Distribute", &items, err);
}

bool ed_snap_to_grid(EdViewport *viewport, SkError *err)
{
    float step = ed_grid_metres(ed_viewport_option(viewport, ED_OPTION_GRID_STEP));
    Items items = gather(viewport);
    for (size_t i = 0; i < items.count; i++) {
        vec3s at = items.items[i].moved.world.position;
        for (int axis = 0; axis < 3; axis++)
            items.items[i].offset.raw[axis] = ed_snap(at.raw[axis], step) - at.raw[axis];
    }
    return shift_all(viewport, "Snap to grid", &items, err);
}

bool ed_align_to_view(EdViewport *viewport, SkId id, SkError *err)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    EdGesture gesture = ed_gesture_begin(editor, "Align to view");
    ed_gesture_may_key(editor);
    SkView view = ed_viewport_lens(viewport, ed_viewport_active_pane(viewport)).view;
    mat3s axes = {.col = {sk_view_right(&view), view.forward, view.up}};
    if (sk_scene_target(ed_scene(editor), id) == &sk_light_target)
        axes = (mat3s){.col = {axes.col[0], view.up, glms_vec3_negate(view.forward)}};
    SkTransform pose = sk_world_transform(ed_world(editor), id);
    pose.rotation = glms_mat3_quat(axes);
    for (int i = 0; i < 3; i++)
        pose.position.raw[i] = ed_snap(view.eye.raw[i], 1e-3F);
    SkPoses poses = sk_world_poses(ed_world(editor));
    return ed_gesture_end(
        editor, gesture,
        sk_scene_set_world_matrix(ed_scene(editor), &poses, id, sk_transform_matrix(pose), err));
}
