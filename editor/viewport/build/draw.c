/* Dragging out a form: its base lies on the surface or the grid where the drag begins. */
#include "editor/model/log.h"
#include "editor/viewport/build/build.h"
#include "editor/viewport/gizmo_drag.h"

#include <math.h>

enum {
    LANDMARK_METRES = 4
};

typedef struct Drawing {
    bool is_pressed, has_dragged;
    vec3s start;
    vec3s corner; /* Opposite the start, on the base. */
    vec3s up;     /* The world axis that leaves the surface. */
    float height; /* Metres along that. It lasts from one form to the next; 0 stands for 1. */
    float step;
    int turns; /* Quarter turns of the run. */
} Drawing;

static bool is_active(const EdViewport *viewport)
{
    return ed_build_tool(viewport) >= ED_BUILD_FORM && ed_build_tool(viewport) < ED_BUILD_RESHAPE;
}

static SkForm form_of(const EdViewport *viewport, const Drawing *drawing)
{
    vec3s reach = glms_vec3_muladds(drawing->up, drawing->height,
                                    glms_vec3_sub(drawing->corner, drawing->start));
    for (int i = 0; i < 3; i++) {
        if (fabsf(reach.raw[i]) < 0.005F)
            reach.raw[i] = drawing->step;
    }
    vec3s end = glms_vec3_add(drawing->start, reach);
    vec3s run = GLMS_VEC3_ZERO;
    int longer = fabsf(reach.y) > fabsf(reach.x);
    run.raw[longer] = copysignf(1, reach.raw[longer]);
    for (int i = 0; i < drawing->turns; i++)
        run = glms_vec3_cross(GLMS_ZUP, run);
    return (SkForm){
        .kind = (SkFormKind)(ed_build_tool(viewport) - ED_BUILD_FORM),
        .bounds = {glms_vec3_minv(drawing->start, end), glms_vec3_maxv(drawing->start, end)},
        .run = run,
        .axis = ed_nearest_axis(drawing->up),
        .sides = (int)ed_round_sides(ed_viewport_option(viewport, ED_OPTION_ROUND_SIDES)),
        .thickness = ed_build_grid(viewport),
    };
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    if (is_active(viewport))
        ((Drawing *)state)->start = ed_build_spot(viewport, pointer).point;
    return is_active(viewport);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Drawing *drawing = state;
    if (!is_active(viewport) || !ed_build_takes(pointer))
        return false;
    EdSpot spot = ed_build_spot(viewport, pointer);
    *drawing = (Drawing){.is_pressed = true,
                         .start = spot.point,
                         .corner = spot.point,
                         .height = drawing->height == 0 ? 1 : fabsf(drawing->height)};
    int axis = ed_nearest_axis(spot.normal);
    drawing->up.raw[axis] = copysignf(1, spot.normal.raw[axis]);
    return true;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Drawing *drawing = state;
    drawing->has_dragged = true;
    drawing->step = ed_build_step(viewport, pointer->modifiers);
    vec3s point;
    bool is_on_vertex = ed_build_vertex(viewport, pointer, false, &point);
    int axis = ed_nearest_axis(drawing->up);
    float height = 0;
    if (pointer->modifiers & ED_SHIFT) {
        if (is_on_vertex)
            height = glms_vec3_dot(glms_vec3_sub(point, drawing->start), drawing->up);
        else if (ed_build_along(pointer, drawing->corner, drawing->up, &height))
            height = ed_snap(height, drawing->step);
        if (fabsf(height) >= 0.005F)
            drawing->height = height;
        return;
    }
    /* A vertex off the base would pull the corner away from the pointer. */
    is_on_vertex = is_on_vertex && (pointer->lens.view.is_orthographic ||
                                    fabsf(point.raw[axis] - drawing->start.raw[axis]) < 0.005F);
    if (!is_on_vertex &&
        !ed_lens_meet_plane(&pointer->lens, pointer->pixel, drawing->start, drawing->up, &point))
        return;
    drawing->corner = is_on_vertex ? point : ed_build_snapped(point, drawing->step);
    drawing->corner.raw[axis] = drawing->start.raw[axis];
}

static bool wheel(EdViewport *viewport, void *state, const EdPointer *pointer, float notches)
{
    Drawing *drawing = state;
    if (!drawing->is_pressed)
        return false;
    float step = copysignf(ed_build_step(viewport, pointer->modifiers), notches);
    float height = drawing->height + step;
    drawing->height = ed_snap(fabsf(height) < 0.005F ? step : height, 1e-3F);
    return true;
}

static bool key(EdViewport *viewport, void *state, const EdKey *key)
{
    Drawing *drawing = state;
    if (!drawing->is_pressed || key->key != 'R')
        return false;
    drawing->turns = (drawing->turns + key->is_down) % 4;
    ed_viewport_invalidate(viewport);
    return true;
}

static void cancel(EdViewport *viewport, void *state)
{
    (void)viewport;
    ((Drawing *)state)->is_pressed = false;
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    cancel(viewport, state);
    if (!pointer->is_dragging) {
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
        return;
    }
    EdEditor *editor = ed_viewport_editor(viewport);
    SkForm form = form_of(viewport, state);
    SkError err;
    if (!ed_add_form(editor, &form, ed_build_grid(viewport), &err))
        ed_log(editor, ED_MESSAGE_ERROR, "%s", err.message);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Drawing *drawing = state;
    if (!is_active(viewport))
        return;
    if (canvas->pointer)
        ed_draw_build_point(canvas, drawing->start, ED_COLOR_HOT, 3.5F);
    if (!drawing->is_pressed || !drawing->has_dragged) {
        ed_draw_build_hint(viewport, canvas, "Drag on the grid or on a surface");
        return;
    }
    ed_draw_build_hint(viewport, canvas, "Shift or the wheel sets the height, and R turns it");
    SkForm form = form_of(viewport, drawing);
    SkBrushes brushes = {0};
    sk_form_brushes(&form, &brushes);
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 1.5F);
    for (size_t i = 0; i < brushes.count; i++)
        ed_draw_brush_edges(canvas->overlay, pen, &brushes.items[i], glms_mat4_identity());
    sk_brushes_release(&brushes);
    ed_draw_build_size(canvas, glms_vec3_sub(form.bounds.max, form.bounds.min));
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    for (int x = -LANDMARK_METRES; is_active(viewport) && x <= LANDMARK_METRES; x++) {
        for (int y = -LANDMARK_METRES; y <= LANDMARK_METRES; y++)
            ed_build_landmark(landmarks, "ground", (vec3s){{(float)x, (float)y, 0}});
    }
}

const EdTool ed_draw_form_tool = {
    .state_size = sizeof(Drawing),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .wheel = wheel,
    .key = key,
    .draw = draw,
    .list = list,
};
