#include "editor/viewport/gizmo_drag.h"

#include "core/number.h"
#include "editor/viewport/style.h"

#include <math.h>

#define FREE_DEGREES 0.1F
#define FREE_FACTOR 0.01F
/* Points of travel that double an even scale. */
#define DOUBLING_TRAVEL 90.0F
/* A ring more nearly edge on than this is pushed along, not followed round. */
#define EDGE_ON 0.25F

float ed_snap(float value, float step)
{
    /* Dividing by a whole number of steps per unit gives 0.3, where 3 * 0.1F would not. */
    double per_unit = round(1.0 / step);
    if (per_unit > 1 && fabs(per_unit * step - 1) < 1e-6)
        return (float)(round(value * per_unit) / per_unit) + 0.0F;
    return roundf(value / step) * step + 0.0F;
}

static vec3s without(vec3s vector, vec3s direction)
{
    return glms_vec3_muladds(direction, -glms_vec3_dot(vector, direction), vector);
}

static vec3s plane_normal(const EdGizmo *gizmo, const EdLens *lens, EdHandle handle)
{
    if (handle == ED_HANDLE_VIEW)
        return glms_vec3_negate(lens->view.forward);
    vec3s axis = gizmo->axes[handle % 3];
    if (handle > ED_HANDLE_Z || gizmo->mode == ED_GIZMO_ROTATE)
        return axis;
    /* Of the planes that hold the axis, the one that faces the eye best. */
    return glms_vec3_normalize(without(ed_lens_sight(lens, gizmo->origin), axis));
}

/* From the origin to the pointer, in the drag's plane. */
static bool reach(const EdGizmoDrag *drag, vec2s pixel, vec3s *offset)
{
    vec3s point;
    if (!ed_lens_meet_plane(&drag->lens, pixel, drag->gizmo.origin, drag->normal, &point))
        return false;
    *offset = glms_vec3_sub(point, drag->gizmo.origin);
    return true;
}

static bool is_edge_on(const EdGizmoDrag *drag)
{
    vec3s sight = ed_lens_sight(&drag->lens, drag->gizmo.origin);
    return fabsf(glms_vec3_dot(sight, drag->normal)) < EDGE_ON;
}

void ed_gizmo_drag_begin(EdGizmoDrag *drag, const EdGizmo *gizmo, const EdLens *lens,
                         EdHandle handle, vec2s pixel)
{
    *drag = (EdGizmoDrag){
        .gizmo = *gizmo,
        .lens = *lens,
        .handle = handle,
        .start_pixel = pixel,
        .normal = plane_normal(gizmo, lens, handle),
        .delta = {.mode = gizmo->mode, .factors = GLMS_VEC3_ONE},
    };
    drag->delta.axis = drag->normal;
    bool is_pushed = gizmo->mode == ED_GIZMO_ROTATE && is_edge_on(drag);
    if (is_pushed || !reach(drag, pixel, &drag->grabbed))
        drag->grabbed = without(glms_vec3_negate(ed_lens_sight(lens, gizmo->origin)), drag->normal);
}

/* How far to go along one axis, for a pointer that has gone `amount`. */
static float snapped_travel(const EdGizmoDrag *drag, vec3s axis, float amount, const EdSnap *snap)
{
    if (!snap) {
        float pixel = sk_view_pixel_size(&drag->lens.view, drag->lens.size.y, drag->gizmo.origin);
        return ed_snap(amount, powf(10, floorf(log10f(pixel))));
    }
    bool is_world_axis = glms_vec3_max(glms_vec3_abs(axis)) > 0.999999F;
    float start = is_world_axis && !snap->is_relative ? glms_vec3_dot(drag->gizmo.origin, axis) : 0;
    return ed_snap(start + amount, snap->metres) - start;
}

static void follow_move(EdGizmoDrag *drag, vec2s pixel, const EdSnap *snap)
{
    vec3s offset;
    if (!reach(drag, pixel, &offset))
        return;
    vec3s travel = glms_vec3_sub(offset, drag->grabbed);
    drag->delta.offset = GLMS_VEC3_ZERO;
    for (int i = 0; i < 3; i++) {
        vec3s axis = drag->gizmo.axes[i];
        bool is_along_sight = fabsf(glms_vec3_dot(axis, drag->normal)) > 0.9999F;
        if (!ed_handle_covers(drag->handle, i) || is_along_sight)
            continue;
        float amount = snapped_travel(drag, axis, glms_vec3_dot(travel, axis), snap);
        drag->delta.offset = glms_vec3_muladds(axis, amount, drag->delta.offset);
    }
}

/* The degrees by which the near side of a ring has been pushed across the picture. */
static float pushed_angle(const EdGizmoDrag *drag, vec2s pixel)
{
    const SkView *view = &drag->lens.view;
    vec3s tangent = glms_vec3_cross(drag->normal, drag->grabbed);
    vec2s along = {
        {glms_vec3_dot(tangent, sk_view_right(view)), -glms_vec3_dot(tangent, view->up)}};
    float pixels =
        glms_vec2_dot(glms_vec2_sub(pixel, drag->start_pixel), glms_vec2_normalize(along));
    return glm_deg(pixels / (ED_GIZMO_RING * drag->lens.scale));
}

static void follow_turn(EdGizmoDrag *drag, vec2s pixel, const EdSnap *snap)
{
    vec3s offset;
    if (is_edge_on(drag)) {
        drag->turned = pushed_angle(drag, pixel);
    } else if (reach(drag, pixel, &offset)) {
        float sine = glms_vec3_dot(glms_vec3_cross(drag->grabbed, offset), drag->normal);
        float angle = glm_deg(atan2f(sine, glms_vec3_dot(drag->grabbed, offset)));
        drag->turned += remainderf(angle - drag->turned, 360);
    }
    drag->delta.degrees = ed_snap(drag->turned, snap ? snap->degrees : FREE_DEGREES);
}

static bool scale_factor(const EdGizmoDrag *drag, vec2s pixel, float *factor)
{
    if (drag->handle == ED_HANDLE_VIEW) {
        vec2s travel = glms_vec2_sub(pixel, drag->start_pixel);
        *factor = exp2f((travel.x - travel.y) / (DOUBLING_TRAVEL * drag->lens.scale));
        return true;
    }
    vec3s along = drag->handle <= ED_HANDLE_Z ? drag->gizmo.axes[drag->handle] : drag->grabbed;
    float start = glms_vec3_dot(drag->grabbed, along);
    vec3s offset;
    if (start == 0 || !reach(drag, pixel, &offset))
        return false;
    *factor = glms_vec3_dot(offset, along) / start;
    return true;
}

static void follow_scale(EdGizmoDrag *drag, vec2s pixel, const EdSnap *snap)
{
    float factor;
    if (!scale_factor(drag, pixel, &factor))
        return;
    /* Never down to zero, from which no later drag could bring it back. */
    float step = snap ? snap->factor : FREE_FACTOR;
    factor = fmaxf(ed_snap(factor, step), step);
    for (int i = 0; i < 3; i++)
        drag->delta.factors.raw[i] = ed_handle_covers(drag->handle, i) ? factor : 1;
}

void ed_gizmo_drag_move(EdGizmoDrag *drag, vec2s pixel, const EdSnap *snap)
{
    if (drag->gizmo.mode == ED_GIZMO_MOVE)
        follow_move(drag, pixel, snap);
    else if (drag->gizmo.mode == ED_GIZMO_ROTATE)
        follow_turn(drag, pixel, snap);
    else
        follow_scale(drag, pixel, snap);
}

static void draw_sweep(const EdGizmoDrag *drag, const EdLens *lens, SkOverlay *overlay)
{
    vec3s origin = drag->gizmo.origin;
    float radius = ED_GIZMO_RING * ed_lens_metres_per_point(lens, origin);
    vec3s spoke = glms_vec3_scale_as(drag->grabbed, radius);
    float degrees = fmodf(drag->delta.degrees, 360);
    int steps = 1 + (int)(fabsf(degrees) / 5);
    SkPen fill = ed_pen(lens, SK_OVERLAY_ON_TOP, ed_faded(ED_COLOR_HOT, 0.25F), 1);
    SkPen edge = ed_pen(lens, SK_OVERLAY_ON_TOP, ED_COLOR_HOT, 1.5F);
    vec3s previous = glms_vec3_add(origin, spoke);
    sk_overlay_line(overlay, edge, origin, previous);
    for (int i = 1; i <= steps; i++) {
        float angle = glm_rad(degrees) * (float)i / (float)steps;
        vec3s next = glms_vec3_add(origin, glms_vec3_rotate(spoke, angle, drag->normal));
        sk_overlay_triangle(overlay, fill, origin, previous, next);
        previous = next;
    }
    sk_overlay_line(overlay, edge, origin, previous);
}

void ed_gizmo_drag_draw(const EdGizmoDrag *drag, const EdLens *lens, SkOverlay *overlay)
{
    vec3s origin = drag->gizmo.origin;
    float length = 3000 * ed_lens_metres_per_point(lens, origin);
    for (int i = 0; i < 3 && drag->handle != ED_HANDLE_VIEW; i++) {
        if (ed_handle_covers(drag->handle, i))
            sk_overlay_line(overlay,
                            ed_pen(lens, SK_OVERLAY_ON_TOP, ed_faded(ed_axis_color(i), 0.8F), 1),
                            glms_vec3_muladds(drag->gizmo.axes[i], -length, origin),
                            glms_vec3_muladds(drag->gizmo.axes[i], length, origin));
    }
    if (drag->gizmo.mode == ED_GIZMO_ROTATE)
        draw_sweep(drag, lens, overlay);
}

static void describe_move(const EdGizmoDrag *drag, SkText *text)
{
    for (int i = 0; i < 3; i++) {
        if (!ed_handle_covers(drag->handle, i))
            continue;
        sk_text_printf(text, "%s%c ", text->length ? "   " : "", 'X' + i);
        sk_text_add_float(text,
                          ed_snap(glms_vec3_dot(drag->delta.offset, drag->gizmo.axes[i]), 1e-4F));
        sk_text_add(text, " m");
    }
}

void ed_gizmo_drag_describe(const EdGizmoDrag *drag, SkText *text)
{
    if (drag->gizmo.mode == ED_GIZMO_MOVE) {
        describe_move(drag, text);
    } else if (drag->gizmo.mode == ED_GIZMO_ROTATE) {
        sk_text_add_float(text, drag->delta.degrees);
        sk_text_add(text, "°");
    } else {
        int axis = 0;
        while (!ed_handle_covers(drag->handle, axis))
            axis++;
        sk_text_add(text, "× ");
        sk_text_add_float(text, drag->delta.factors.raw[axis]);
    }
}
