/* Dragging the selection by its body: over floors and up walls, or across a flat view. */
#include "editor/viewport/drop.h"
#include "editor/viewport/mover.h"
#include "editor/viewport/tool.h"

#include <math.h>

typedef struct Slide {
    bool copies;
    bool is_free; /* In the plane of the picture, with no regard for surfaces. */
    EdGizmoDrag free;
    SkBounds bounds;
    vec3s foot;    /* Under the first node's position, at the bottom of the bounds. */
    vec2s to_foot; /* From the pointer. */
    EdMover mover;
} Slide;

static bool is_on_selection(EdEditor *editor, const EdPointer *pointer)
{
    SkHit hit;
    return ed_cast_pixel(ed_world(editor), &pointer->lens, pointer->pixel, NULL, NULL, &hit) &&
           sk_scene_node(ed_scene(editor), hit.object) &&
           !ed_is_outside_selection(editor, hit.object);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Slide *slide = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    EdGizmo gizmo = ed_viewport_gizmo(viewport);
    if (pointer->button != ED_BUTTON_LEFT || gizmo.mode != ED_GIZMO_MOVE ||
        !is_on_selection(editor, pointer))
        return false;

    const SkIdList *nodes = ed_viewport_movable(viewport);
    *slide = (Slide){.copies = pointer->modifiers & ED_SHIFT, .bounds = sk_bounds_empty()};
    for (size_t i = 0; i < nodes->count; i++)
        slide->bounds = sk_bounds_union(slide->bounds, ed_solid_bounds(editor, nodes->items[i]));
    slide->foot = sk_world_transform(ed_world(editor), nodes->items[0]).position;
    slide->foot.z = slide->bounds.min.z;
    slide->is_free = pointer->lens.view.is_orthographic ||
                     ed_is_on_bone(ed_scene(editor), nodes->items[0]) ||
                     !ed_lens_project(&pointer->lens, slide->foot, &slide->to_foot);
    slide->to_foot = glms_vec2_sub(slide->to_foot, pointer->pixel);
    gizmo = (EdGizmo){ED_GIZMO_MOVE, gizmo.origin, {GLMS_XUP, GLMS_YUP, GLMS_ZUP}};
    ed_gizmo_drag_begin(&slide->free, &gizmo, &pointer->lens, ED_HANDLE_VIEW, pointer->pixel);
    return true;
}

static vec3s offset_over_surfaces(EdViewport *viewport, const Slide *slide,
                                  const EdPointer *pointer)
{
    EdSpotQuery query = {.skips_selection = true, .ground = slide->foot.z, .fallback = slide->foot};
    vec2s pixel = glms_vec2_add(pointer->pixel, slide->to_foot);
    EdSpot spot = ed_find_spot(ed_viewport_editor(viewport), &pointer->lens, pixel, query);
    spot.point = ed_spot_rounded(spot, ed_viewport_step(viewport, pointer->modifiers));
    vec3s offset = glms_vec3_sub(spot.point, slide->foot);
    int axis = ed_nearest_axis(spot.normal);
    offset.raw[axis] = ed_offset_onto(slide->bounds, spot.point, spot.normal).raw[axis];
    /* A pose or a model's own base may be a hair off the floor, and that is no reason to move. */
    if (fabsf(offset.z) < 0.02F)
        offset.z = 0;
    return offset;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Slide *slide = state;
    if (!ed_mover_has_begun(&slide->mover))
        ed_mover_begin(&slide->mover, viewport, "Move", slide->copies);
    if (slide->is_free) {
        EdSnap snap = {.metres = ed_viewport_step(viewport, pointer->modifiers),
                       .is_relative = slide->mover.nodes.count > 1};
        ed_gizmo_drag_move(&slide->free, pointer->pixel,
                           ed_viewport_snaps(viewport, pointer->modifiers) ? &snap : NULL);
    } else {
        slide->free.delta.offset = offset_over_surfaces(viewport, slide, pointer);
    }
    ed_mover_apply(&slide->mover, &slide->free.gizmo, &slide->free.delta);
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    ed_mover_end(&((Slide *)state)->mover, true);
    if (!pointer->is_dragging)
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
}

static void cancel(EdViewport *viewport, void *state)
{
    (void)viewport;
    ed_mover_end(&((Slide *)state)->mover, false);
}

static bool is_live(EdViewport *viewport, void *state)
{
    (void)viewport;
    return ed_mover_is_live(&((Slide *)state)->mover);
}

const EdTool ed_slide_tool = {
    .state_size = sizeof(Slide),
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .is_live = is_live,
};
