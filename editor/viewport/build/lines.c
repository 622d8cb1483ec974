/* The two tools that begin with a line dragged between snapped points: clipping and measuring. */
#include "editor/model/log.h"
#include "editor/model/selection.h"
#include "editor/viewport/build/build.h"
#include "game/brushes/brushes.h"
#include "scene/brush/operations.h"

#include <math.h>

typedef struct Line {
    EdBuildTool tool; /* That drew it; ED_BUILD_OFF for no line. */
    bool is_pressed;
    EdSpot start;
    vec3s end;
    vec3s pointed_at;
    vec3s side; /* A point on the side that a clip would take away. */
} Line;

static bool clips(const EdViewport *viewport)
{
    return ed_build_tool(viewport) == ED_BUILD_CLIP;
}

static bool is_active(const EdViewport *viewport)
{
    return clips(viewport) || ed_build_tool(viewport) == ED_BUILD_MEASURE;
}

static bool has_line(const EdViewport *viewport, const Line *line)
{
    return is_active(viewport) && line->tool == ed_build_tool(viewport);
}

/* It goes straight into the surface where the line began, and faces `side`. */
static bool plane_of(const Line *line, SkFace *plane)
{
    vec3s depth = GLMS_VEC3_ZERO;
    depth.raw[ed_nearest_axis(line->start.normal)] = 1;
    vec3s normal = glms_vec3_cross(glms_vec3_sub(line->end, line->start.point), depth);
    if (glms_vec3_norm(normal) < 1e-3F)
        return false;
    *plane = sk_face_through(line->start.point, normal);
    if (sk_face_height(plane, line->side) < 0)
        *plane = sk_face_flipped(*plane);
    return true;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Line *line = state;
    if (!is_active(viewport)) {
        line->tool = ED_BUILD_OFF;
        return false;
    }
    line->pointed_at = ed_build_spot(viewport, pointer).point;
    EdSpot spot = ed_find_spot(ed_viewport_editor(viewport), &pointer->lens, pointer->pixel,
                               (EdSpotQuery){.fallback = line->start.point});
    line->side = spot.point;
    return true;
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    return ed_build_takes(pointer) && hover(viewport, state, pointer);
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Line *line = state;
    if (!line->is_pressed) {
        EdPointer first = *pointer;
        first.pixel = pointer->start;
        line->start = ed_build_spot(viewport, &first);
        line->tool = ed_build_tool(viewport);
        line->is_pressed = true;
    }
    line->end = ed_build_spot(viewport, pointer).point;
    /* A cut stays on the plane where it began, also when the pointer leaves the brush. */
    vec3s point;
    if (clips(viewport) && !ed_build_vertex(viewport, pointer, false, &point) &&
        ed_lens_meet_plane(&pointer->lens, pointer->pixel, line->start.point, line->start.normal,
                           &point))
        line->end = ed_spot_rounded((EdSpot){.point = point, .normal = line->start.normal},
                                    ed_build_step(viewport, pointer->modifiers));
    line->pointed_at = line->end;
}

static void cancel(EdViewport *viewport, void *state)
{
    (void)viewport;
    *(Line *)state = (Line){0};
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Line *line = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    line->is_pressed = false;
    if (pointer->is_dragging) {
        if (clips(viewport) && !ed_selection(editor)->count &&
            sk_world_brush(ed_world(editor), line->start.object))
            ed_select(editor, line->start.object, ED_SELECT_ONLY);
        return;
    }
    SkFace plane;
    SkError err;
    if (!clips(viewport) || !has_line(viewport, line) || !plane_of(line, &plane))
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
    else if (!ed_clip_brushes(editor, plane, pointer->modifiers & ED_SHIFT, ed_build_grid(viewport),
                              &err))
        ed_log(editor, ED_MESSAGE_WARNING, "%s", err.message);
    cancel(viewport, line);
}

static bool key(EdViewport *viewport, void *state, const EdKey *key)
{
    if (key->key != ED_KEY_ESCAPE || !key->is_down || !has_line(viewport, state) ||
        ((Line *)state)->is_pressed)
        return false;
    cancel(viewport, state);
    ed_viewport_invalidate(viewport);
    return true;
}

/* The cut through each brush, and once the line is drawn, what would go. */
static void draw_cut(EdEditor *editor, const Line *line, const EdCanvas *canvas)
{
    SkFace plane;
    SkIdList brushes = {0};
    if (!plane_of(line, &plane))
        return;
    ed_selected_brushes(editor, &brushes);
    SkPen lost = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ed_axis_color(0), 2);
    SkPen cut = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 2);
    for (size_t i = 0; i < brushes.count; i++) {
        const SkBrush *brush = sk_world_brush(ed_world(editor), brushes.items[i]);
        mat4s matrix = sk_world_matrix(ed_world(editor), brushes.items[i]);
        SkBrush front;
        if (!sk_brush_clip(
                brush, sk_face_transformed(sk_face_flipped(plane), glms_mat4_inv(matrix)), &front))
            continue;
        if (!line->is_pressed)
            ed_draw_brush_edges(canvas->overlay, lost, &front, matrix);
        if (SK_LAST(&front.faces).source == brush->faces.count)
            ed_draw_brush_face(canvas->overlay, cut, &front, &SK_LAST(&front.faces), matrix);
        sk_brush_release(&front);
    }
    SK_RELEASE(&brushes);
}

static char *describe_length(const Line *line)
{
    vec3s reach = glms_vec3_abs(glms_vec3_sub(line->end, line->start.point));
    return sk_format("%.2f m   (X %.2f, Y %.2f, Z %.2f)", glms_vec3_norm(reach), reach.x, reach.y,
                     reach.z);
}

static void draw_length(const Line *line, const EdCanvas *canvas)
{
    vec3s from = line->start.point;
    for (int axis = 0; axis < 3; axis++) {
        vec3s to = from;
        to.raw[axis] = line->end.raw[axis];
        sk_overlay_line(canvas->overlay,
                        ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ed_axis_color(axis), 1), from, to);
        from = to;
    }
    vec2s pixel;
    if (!ed_lens_project(&canvas->lens, glms_vec3_center(line->start.point, line->end), &pixel))
        return;
    char *text = describe_length(line);
    ed_draw_tip(canvas->overlay, &canvas->lens, pixel, ED_COLOR_TEXT, text);
    free(text);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Line *line = state;
    if (!is_active(viewport))
        return;
    if (canvas->pointer)
        ed_draw_build_point(canvas, line->pointed_at, ED_COLOR_HOT, 3.5F);
    ed_draw_build_hint(viewport, canvas,
                       !clips(viewport)           ? "Drag from one point to another"
                       : has_line(viewport, line) ? "Click the side to remove; Shift keeps both"
                                                  : "Drag a line across the selected brushes");
    if (!has_line(viewport, line))
        return;
    ed_draw_build_point(canvas, line->start.point, ED_COLOR_HOT, 3.5F);
    ed_draw_build_point(canvas, line->end, ED_COLOR_HOT, 3.5F);
    if (clips(viewport))
        draw_cut(ed_viewport_editor(viewport), line, canvas);
    else
        draw_length(line, canvas);
    sk_overlay_line(canvas->overlay, ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 2),
                    line->start.point, line->end);
}

const EdTool ed_build_line_tool = {
    .state_size = sizeof(Line),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .key = key,
    .draw = draw,
};
