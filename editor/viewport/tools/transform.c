/* Dragging the handles of the move, rotate and scale gizmos. */
#include "editor/viewport/mover.h"
#include "editor/viewport/pick.h"
#include "editor/viewport/style.h"
#include "editor/viewport/tool.h"
#include "editor/viewport/tools/common.h"

#define SCALE_STEP 0.1F

typedef struct Transform {
    EdHandle hot;
    bool is_pressed;
    bool copies;
    EdGizmoDrag drag;
    EdMover mover;
} Transform;

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Transform *transform = state;
    EdGizmo gizmo = ed_viewport_gizmo(viewport);
    transform->hot = ed_gizmo_hit(&gizmo, &pointer->lens, pointer->pixel);
    return transform->hot != ED_HANDLE_NONE;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Transform *transform = state;
    if (pointer->button != ED_BUTTON_LEFT || !hover(viewport, state, pointer))
        return false;
    EdGizmo gizmo = ed_viewport_gizmo(viewport);
    ed_gizmo_drag_begin(&transform->drag, &gizmo, &pointer->lens, transform->hot, pointer->pixel);
    transform->is_pressed = true;
    transform->copies = pointer->modifiers & ED_SHIFT;
    /* From the press on, or the handle would leave the pointer before the drag began. */
    const SkIdList *nodes = ed_viewport_movable(viewport);
    ed_viewport_timeline(viewport)->is_held =
        ed_is_on_bone(ed_scene(ed_viewport_editor(viewport)), nodes->items[0]);
    return true;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    static const char *const labels[] = {
        [ED_GIZMO_MOVE] = "Move", [ED_GIZMO_ROTATE] = "Rotate", [ED_GIZMO_SCALE] = "Scale"};
    Transform *transform = state;
    if (!ed_mover_has_begun(&transform->mover))
        ed_mover_begin(&transform->mover, viewport, labels[transform->drag.gizmo.mode],
                       transform->copies);
    EdSnap snap = {
        .metres = ed_grid_metres(ed_viewport_option(viewport, ED_OPTION_GRID_STEP)),
        .degrees = ed_turn_degrees(ed_viewport_option(viewport, ED_OPTION_TURN_STEP)),
        .factor = SCALE_STEP,
        .is_relative = transform->mover.nodes.count > 1 || transform->copies,
    };
    ed_gizmo_drag_move(&transform->drag, pointer->pixel,
                       ed_viewport_snaps(viewport, pointer->modifiers) ? &snap : NULL);
    ed_mover_apply(&transform->mover, &transform->drag.gizmo, &transform->drag.delta);
}

static void end(EdViewport *viewport, Transform *transform, bool commits)
{
    transform->is_pressed = false;
    ed_viewport_timeline(viewport)->is_held = false;
    ed_mover_end(&transform->mover, commits);
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Transform *transform = state;
    end(viewport, transform, true);
    /* The middle handle covers the node, and whatever else is there. */
    bool is_middle =
        transform->hot == ED_HANDLE_VIEW && transform->drag.gizmo.mode != ED_GIZMO_ROTATE;
    if (!pointer->is_dragging && (is_middle || (pointer->modifiers & (ED_CTRL | ED_SHIFT))))
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
}

static void cancel(EdViewport *viewport, void *state)
{
    end(viewport, state, false);
}

static bool is_live(EdViewport *viewport, void *state)
{
    return ed_mover_is_live(&((Transform *)state)->mover) &&
           ed_viewport_movable(viewport)->count > 0;
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    Transform *transform = state;
    const EdGizmoDrag *held = &transform->drag;
    if (!transform->is_pressed) {
        EdGizmo gizmo = ed_viewport_gizmo(viewport);
        ed_gizmo_draw(&gizmo, &canvas->lens, canvas->pointer ? transform->hot : ED_HANDLE_NONE,
                      false, canvas->overlay);
        return;
    }
    EdGizmo gizmo = held->gizmo;
    gizmo.origin = glms_vec3_add(gizmo.origin, held->delta.offset);
    ed_gizmo_drag_draw(held, &canvas->lens, canvas->overlay);
    ed_gizmo_draw(&gizmo, &canvas->lens, held->handle, true, canvas->overlay);
    if (canvas->pointer && canvas->pointer->is_dragging) {
        SkText text = {0};
        ed_gizmo_drag_describe(held, &text);
        ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT,
                    sk_text_string(&text));
        sk_text_release(&text);
    }
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    EdGizmo gizmo = ed_viewport_gizmo(viewport);
    ed_gizmo_landmarks(landmarks, &gizmo);
}

const EdTool ed_transform_tool = {
    .state_size = sizeof(Transform),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .is_live = is_live,
    .draw = draw,
    .list = list,
};
