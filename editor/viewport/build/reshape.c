/* Dragging the faces, edges and vertices of the selected brushes, or the whole selection by one
 * vertex. A handle is a place in the world, so what several brushes share moves as one. */
#include "editor/viewport/build/build.h"
#include "editor/viewport/mover.h"
#include "game/brushes/brushes.h"
#include "scene/brush/operations.h"
#include "scene/targets/brush.h"

#include <math.h>

/* Metres between two places that count as one. */
static const float SAME = 1e-3F;

typedef enum HandleKind {
    HANDLE_NONE,
    HANDLE_VERTEX,
    HANDLE_EDGE,
    HANDLE_FACE,
} HandleKind;

typedef struct Handle {
    HandleKind kind;
    vec3s at;
    vec3s ends[2]; /* Of an edge. A vertex is both. */
    vec3s normal;  /* Of a face. */
    EdFace face;
} Handle;

typedef SK_ARRAY(Handle) Handles;

typedef struct Reshaping {
    Handle hot;
    bool is_pressed;
    bool has_begun;
    EdGesture gesture;
    EdMover mover;
    vec3s offset; /* The last that left every brush sound. */
    bool is_refused;
    /* The drag counts from here. It starts anew when Shift changes the way that it goes. */
    bool is_upright;
    vec3s anchor;
    vec2s grip; /* Pixels from the pointer to the anchor. */
} Reshaping;

static bool moves_whole(const EdViewport *viewport)
{
    return ed_build_tool(viewport) == ED_BUILD_VERTEX_MOVE;
}

static bool is_active(const EdViewport *viewport)
{
    return ed_build_tool(viewport) == ED_BUILD_RESHAPE || moves_whole(viewport);
}

static void add_handles(EdViewport *viewport, SkId id, Handles *handles)
{
    SkWorld *world = ed_world(ed_viewport_editor(viewport));
    const SkBrush *brush = sk_world_brush(world, id);
    mat4s matrix = sk_world_matrix(world, id);
    for (size_t i = 0; i < brush->points.count; i++) {
        vec3s at = glms_mat4_mulv3(matrix, brush->points.items[i], 1);
        SK_PUSH(handles, (Handle){.kind = HANDLE_VERTEX, .at = at, .ends = {at, at}});
    }
    for (size_t i = 0; !moves_whole(viewport) && i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        SK_PUSH(handles, (Handle){.kind = HANDLE_FACE,
                                  .at = glms_mat4_mulv3(matrix, sk_face_centre(brush, face), 1),
                                  .normal = sk_face_transformed(*face, matrix).normal,
                                  .face = {id, face->source}});
        const uint32_t *corners = &brush->corners.items[face->first];
        for (uint32_t j = 0; j < face->size; j++) {
            vec3s from = glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, j), 1);
            vec3s to = glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, j + 1), 1);
            if (corners[j] < corners[(j + 1) % face->size])
                SK_PUSH(handles, (Handle){.kind = HANDLE_EDGE,
                                          .at = glms_vec3_center(from, to),
                                          .ends = {from, to}});
        }
    }
}

static Handles handles_of(EdViewport *viewport)
{
    SkIdList brushes = {0};
    Handles handles = {0};
    if (is_active(viewport))
        ed_selected_brushes(ed_viewport_editor(viewport), &brushes);
    for (size_t i = 0; i < brushes.count; i++)
        add_handles(viewport, brushes.items[i], &handles);
    SK_RELEASE(&brushes);
    return handles;
}

/* Of handles that lie one behind another, as in a flat view, a face that is seen edge on comes
 * first, then an edge that is seen end on, and then the nearest. */
static float rank_of(const Handle *handle, const EdLens *lens)
{
    vec3s sight = ed_lens_sight(lens, handle->at);
    vec3s along = glms_vec3_normalize(glms_vec3_sub(handle->ends[1], handle->ends[0]));
    if (handle->kind == HANDLE_FACE && fabsf(glms_vec3_dot(handle->normal, sight)) < 0.01F)
        return -1;
    if (handle->kind == HANDLE_EDGE && fabsf(glms_vec3_dot(along, sight)) > 0.999F)
        return -1;
    return atanf(glms_vec3_distance(lens->view.eye, handle->at) / 100) / 2;
}

static bool hover(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Reshaping *reshaping = state;
    Handles handles = handles_of(viewport);
    EdFace under = {0};
    if (handles.count)
        ed_face_at(ed_viewport_editor(viewport), &pointer->lens, pointer->pixel, &under);
    reshaping->hot = (Handle){0};
    float best = INFINITY;
    for (size_t i = 0; i < handles.count; i++) {
        const Handle *handle = &handles.items[i];
        vec2s pixel;
        float score = INFINITY;
        if (ed_lens_project(&pointer->lens, handle->at, &pixel))
            score = glms_vec2_distance(pixel, pointer->pixel) / pointer->lens.scale;
        bool is_under = handle->kind == HANDLE_FACE && handle->face.entry == under.entry &&
                        sk_id_equal(handle->face.brush, under.brush);
        if (score <= ED_BUILD_REACH)
            score += rank_of(handle, &pointer->lens);
        else
            score = is_under ? 2 * ED_BUILD_REACH : INFINITY;
        if (score < best) {
            best = score;
            reshaping->hot = *handle;
        }
    }
    SK_RELEASE(&handles);
    return reshaping->hot.kind != HANDLE_NONE;
}

static void take_hold(Reshaping *reshaping, const EdPointer *pointer, vec2s pixel)
{
    reshaping->is_upright = pointer->modifiers & ED_SHIFT;
    reshaping->anchor = glms_vec3_add(reshaping->hot.at, reshaping->offset);
    vec2s anchor = pixel;
    ed_lens_project(&pointer->lens, reshaping->anchor, &anchor);
    reshaping->grip = glms_vec2_sub(anchor, pixel);
}

static bool press(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    Reshaping *reshaping = state;
    if (!ed_build_takes(pointer) || !hover(viewport, state, pointer))
        return false;
    *reshaping = (Reshaping){.hot = reshaping->hot, .is_pressed = true};
    take_hold(reshaping, pointer, pointer->pixel);
    return true;
}

/* A face that lies along the grid lands on it, and any other moves by its steps. */
static vec3s face_offset(EdViewport *viewport, const Reshaping *reshaping, const EdPointer *pointer)
{
    const Handle *hot = &reshaping->hot;
    float step = ed_build_step(viewport, pointer->modifiers);
    EdPointer held = *pointer;
    held.pixel = glms_vec2_add(pointer->pixel, reshaping->grip);
    vec3s vertex;
    float metres;
    if (ed_build_vertex(viewport, pointer, true, &vertex))
        return glms_vec3_scale(hot->normal,
                               glms_vec3_dot(glms_vec3_sub(vertex, hot->at), hot->normal));
    if (!ed_build_along(&held, hot->at, hot->normal, &metres))
        return reshaping->offset;
    bool is_square = glms_vec3_max(glms_vec3_abs(hot->normal)) > 0.99999F;
    float from = is_square ? glms_vec3_dot(hot->at, hot->normal) : 0;
    return glms_vec3_scale(hot->normal, ed_snap(from + metres, step) - from);
}

/* Level with the ground, or with Shift straight up; in a flat view, across it. */
static vec3s point_offset(EdViewport *viewport, Reshaping *reshaping, const EdPointer *pointer)
{
    const Handle *hot = &reshaping->hot;
    const EdLens *lens = &pointer->lens;
    if (reshaping->is_upright != ((pointer->modifiers & ED_SHIFT) != 0))
        take_hold(reshaping, pointer, pointer->pixel);
    int fixed = lens->view.is_orthographic ? ed_nearest_axis(lens->view.forward) : 2;
    vec3s point;
    if (hot->kind == HANDLE_VERTEX && ed_build_vertex(viewport, pointer, true, &point)) {
        if (lens->view.is_orthographic)
            point.raw[fixed] = hot->at.raw[fixed];
        return glms_vec3_sub(point, hot->at);
    }
    EdPointer held = *pointer;
    held.pixel = glms_vec2_add(pointer->pixel, reshaping->grip);
    vec3s axis = GLMS_VEC3_ZERO;
    axis.raw[fixed] = 1;
    bool is_upright = reshaping->is_upright && !lens->view.is_orthographic;
    float rise = 0;
    if (is_upright ? !ed_build_along(&held, reshaping->anchor, axis, &rise)
                   : !ed_lens_meet_plane(lens, held.pixel, reshaping->anchor, axis, &point))
        return reshaping->offset;
    if (is_upright)
        point = glms_vec3_muladds(axis, rise, reshaping->anchor);
    /* A vertex lands on the grid, and an edge moves by its steps. */
    vec3s from = hot->kind == HANDLE_VERTEX ? hot->at : GLMS_VEC3_ZERO;
    vec3s to = glms_vec3_add(from, glms_vec3_sub(point, hot->at));
    to = ed_build_snapped(to, ed_build_step(viewport, pointer->modifiers));
    vec3s offset = reshaping->offset;
    for (int i = 0; i < 3; i++) {
        if ((i == fixed) == is_upright)
            offset.raw[i] = to.raw[i] - from.raw[i];
    }
    return offset;
}

/* These two leave the result zeroed, and are true, for a brush that the handle is no part of. */

static bool push_face(const Handle *hot, vec3s offset, const SkBrush *brush, mat4s matrix,
                      SkBrush *result)
{
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        SkFace plane = sk_face_transformed(*face, matrix);
        if (glms_vec3_distance(plane.normal, hot->normal) > SAME ||
            fabsf(sk_face_height(&plane, hot->at)) > SAME)
            continue;
        vec3s local = glms_mat4_mulv3(glms_mat4_inv(matrix), offset, 0);
        return sk_brush_push_face(brush, i, glms_vec3_dot(local, face->normal), result);
    }
    return true;
}

static bool move_points(const Handle *hot, vec3s offset, const SkBrush *brush, mat4s matrix,
                        SkBrush *result)
{
    vec3s *points = sk_memdup(brush->points.items, brush->points.count * sizeof *points);
    vec3s local = glms_mat4_mulv3(glms_mat4_inv(matrix), offset, 0);
    int moved = 0;
    for (size_t i = 0; i < brush->points.count; i++) {
        vec3s at = glms_mat4_mulv3(matrix, points[i], 1);
        if (fminf(glms_vec3_distance(at, hot->ends[0]), glms_vec3_distance(at, hot->ends[1])) <
            SAME) {
            points[i] = glms_vec3_add(points[i], local);
            moved++;
        }
    }
    bool ok =
        moved < (hot->kind == HANDLE_EDGE ? 2 : 1) || sk_brush_move_points(brush, points, result);
    free(points);
    return ok;
}

static bool reshape(EdEditor *editor, const Reshaping *reshaping, vec3s offset)
{
    ed_gesture_rewind(editor, reshaping->gesture);
    if (glms_vec3_norm(offset) < SK_BRUSH_EPSILON)
        return true;
    SkIdList brushes = {0};
    ed_selected_brushes(editor, &brushes);
    bool ok = true;
    for (size_t i = 0; ok && i < brushes.count; i++) {
        SkId id = brushes.items[i];
        SkBrush result = {0};
        ok = (reshaping->hot.kind == HANDLE_FACE ? push_face : move_points)(
            &reshaping->hot, offset, sk_world_brush(ed_world(editor), id),
            sk_world_matrix(ed_world(editor), id), &result);
        if (result.faces.count)
            ok = sk_brush_write(ed_scene(editor), id, &result, NULL);
        sk_brush_release(&result);
    }
    SK_RELEASE(&brushes);
    return ok;
}

static void drag(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    static const char *const labels[] = {
        [HANDLE_VERTEX] = "Move vertex", [HANDLE_EDGE] = "Move edge", [HANDLE_FACE] = "Move face"};
    Reshaping *reshaping = state;
    EdEditor *editor = ed_viewport_editor(viewport);
    vec3s offset = reshaping->hot.kind == HANDLE_FACE ? face_offset(viewport, reshaping, pointer)
                                                      : point_offset(viewport, reshaping, pointer);
    if (moves_whole(viewport)) {
        if (!ed_mover_has_begun(&reshaping->mover))
            ed_mover_begin(&reshaping->mover, viewport, "Move", false);
        reshaping->offset = offset;
        ed_mover_apply(&reshaping->mover, NULL,
                       &(EdDelta){.mode = ED_GIZMO_MOVE, .offset = offset});
        return;
    }
    if (!reshaping->has_begun)
        reshaping->gesture = ed_gesture_begin(editor, labels[reshaping->hot.kind]);
    reshaping->has_begun = true;
    reshaping->is_refused = false;
    if (glms_vec3_eqv(offset, reshaping->offset) || !ed_gesture_is_live(editor, reshaping->gesture))
        return;
    reshaping->is_refused = !reshape(editor, reshaping, offset);
    if (reshaping->is_refused)
        reshape(editor, reshaping, reshaping->offset);
    else
        reshaping->offset = offset;
    ed_gesture_preview(editor, reshaping->gesture);
}

static void end(EdViewport *viewport, Reshaping *reshaping, bool commits)
{
    Reshaping ended = *reshaping;
    *reshaping = (Reshaping){0};
    ed_mover_end(&ended.mover, commits);
    ed_gesture_end(ed_viewport_editor(viewport), ended.gesture, commits);
}

static void release(EdViewport *viewport, void *state, const EdPointer *pointer)
{
    end(viewport, state, true);
    if (!pointer->is_dragging)
        ed_select_at(viewport, &pointer->lens, pointer->start, pointer->modifiers);
}

static void cancel(EdViewport *viewport, void *state)
{
    end(viewport, state, false);
}

static bool is_live(EdViewport *viewport, void *state)
{
    const Reshaping *reshaping = state;
    return ed_mover_is_live(&reshaping->mover) &&
           (!reshaping->has_begun ||
            ed_gesture_is_live(ed_viewport_editor(viewport), reshaping->gesture));
}

static void draw_hot(EdViewport *viewport, const Reshaping *reshaping, const EdCanvas *canvas)
{
    EdEditor *editor = ed_viewport_editor(viewport);
    const Handle *hot = &reshaping->hot;
    vec4s color = reshaping->is_refused ? ed_axis_color(0) : ED_COLOR_HOT;
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, color, 2.5F);
    const SkFace *face = reshaping->has_begun ? NULL : ed_face(editor, hot->face);
    if (face)
        ed_draw_brush_face(canvas->overlay, pen, sk_world_brush(ed_world(editor), hot->face.brush),
                           face, sk_world_matrix(ed_world(editor), hot->face.brush));
    if (hot->kind == HANDLE_EDGE)
        sk_overlay_line(canvas->overlay, pen, glms_vec3_add(hot->ends[0], reshaping->offset),
                        glms_vec3_add(hot->ends[1], reshaping->offset));
    vec3s at = glms_vec3_add(hot->at, reshaping->offset);
    sk_overlay_line(canvas->overlay, pen, hot->at, at);
    ed_draw_build_point(canvas, at, color, 5);
}

static void draw(EdViewport *viewport, void *state, const EdCanvas *canvas)
{
    const Reshaping *reshaping = state;
    if (!is_active(viewport))
        return;
    Handles handles = handles_of(viewport);
    SkPen pen = ed_pen(&canvas->lens, SK_OVERLAY_ON_TOP, ed_faded(ED_COLOR_SELECTED, 0.6F), 1);
    SkBounds bounds = sk_bounds_empty();
    for (size_t i = 0; i < handles.count; i++) {
        const Handle *handle = &handles.items[i];
        bounds = sk_bounds_with_point(bounds, handle->at);
        if (handle->kind == HANDLE_EDGE)
            sk_overlay_line(canvas->overlay, pen, handle->ends[0], handle->ends[1]);
        ed_draw_build_point(canvas, handle->at,
                            handle->kind == HANDLE_FACE     ? ED_COLOR_ACCENT
                            : handle->kind == HANDLE_VERTEX ? ED_COLOR_TEXT
                                                            : ED_COLOR_SELECTED,
                            handle->kind == HANDLE_EDGE ? 2.5F : 3.5F);
    }
    if (canvas->pointer && handles.count)
        draw_hot(viewport, reshaping, canvas);
    if (reshaping->has_begun)
        ed_draw_build_size(canvas, glms_vec3_sub(bounds.max, bounds.min));
    ed_draw_build_hint(viewport, canvas,
                       !handles.count          ? "Select a brush"
                       : moves_whole(viewport) ? "Drag a vertex onto another; Shift goes up"
                                               : "Drag a face, an edge or a vertex; Shift goes up");
    SK_RELEASE(&handles);
}

static void list(EdViewport *viewport, const EdLandmarks *landmarks)
{
    static const char *const kinds[] = {
        [HANDLE_VERTEX] = "vertex", [HANDLE_EDGE] = "edge", [HANDLE_FACE] = "face"};
    Handles handles = handles_of(viewport);
    for (size_t i = 0; i < handles.count; i++)
        ed_build_landmark(landmarks, kinds[handles.items[i].kind], handles.items[i].at);
    SK_RELEASE(&handles);
}

const EdTool ed_reshape_tool = {
    .state_size = sizeof(Reshaping),
    .hover = hover,
    .press = press,
    .drag = drag,
    .release = release,
    .cancel = cancel,
    .is_live = is_live,
    .draw = draw,
    .list = list,
};
