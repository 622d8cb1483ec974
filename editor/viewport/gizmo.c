#include "editor/viewport/gizmo.h"

#include "editor/viewport/style.h"

#include <math.h>

/* Sizes, in points. */
#define REACH 7.0F
#define SHAFT_START 14.0F
#define SHAFT_WIDTH 2.5F
#define CONE_LENGTH 19.0F
#define CONE_RADIUS 6.0F
#define CUBE_HALF 5.0F
#define PLANE_FROM 24.0F
#define PLANE_TO 42.0F
#define CENTRE_RADIUS 8.0F
#define VIEW_RING 88.0F

/* An axis that points this nearly at the eye, or a plane this nearly edge on, is left out. */
#define END_ON 0.985F
#define EDGE_ON 0.2F

enum {
    RING_SIDES = 64,
    CONE_SIDES = 12,
    MAX_PIECES = 320,
};

/* A line or a triangle of one handle, in pixels. */
typedef struct Piece {
    EdHandle handle;
    vec2s points[3];
    float width; /* Of a line, in points; 0 for a triangle. */
    float shade; /* Multiplies the colour. */
    float alpha;
} Piece;

/* The pieces, from the back to the front. */
typedef struct Figure {
    const EdLens *lens;
    const EdGizmo *gizmo;
    vec3s sight;
    float unit; /* Metres per point. */
    Piece pieces[MAX_PIECES];
    int count;
} Figure;

/* `offsets` are from the gizmo's origin, in points. */
static void add_piece(Figure *figure, Piece piece, const vec3s offsets[3])
{
    for (int i = 0; i < 3; i++) {
        vec3s point = glms_vec3_muladds(offsets[i], figure->unit, figure->gizmo->origin);
        if (!ed_lens_project(figure->lens, point, &piece.points[i]))
            return;
    }
    if (figure->count < MAX_PIECES)
        figure->pieces[figure->count++] = piece;
}

static void add_line(Figure *figure, EdHandle handle, float width, vec3s from, vec3s to)
{
    add_piece(figure, (Piece){.handle = handle, .width = width, .shade = 1, .alpha = 1},
              (vec3s[]){from, to, to});
}

/* A face of a solid, anticlockwise from outside. */
static void add_face(Figure *figure, EdHandle handle, vec3s a, vec3s b, vec3s c)
{
    vec3s normal = glms_vec3_normalize(glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a)));
    float facing = -glms_vec3_dot(normal, figure->sight);
    if (facing > 0)
        add_piece(figure, (Piece){.handle = handle, .shade = 0.7F + 0.3F * facing, .alpha = 1},
                  (vec3s[]){a, b, c});
}

static vec3s round_point(vec3s u, vec3s v, float radius, int step, int steps)
{
    float angle = 2 * GLM_PIf * (float)step / (float)steps;
    return glms_vec3_muladds(v, radius * sinf(angle), glms_vec3_scale(u, radius * cosf(angle)));
}

static vec3s axis_of(const Figure *figure, int axis)
{
    return figure->gizmo->axes[axis % 3];
}

static void add_cone(Figure *figure, int axis)
{
    vec3s tip = glms_vec3_scale(axis_of(figure, axis), ED_GIZMO_SIZE);
    vec3s base = glms_vec3_scale(axis_of(figure, axis), ED_GIZMO_SIZE - CONE_LENGTH);
    vec3s u = axis_of(figure, axis + 1);
    vec3s v = axis_of(figure, axis + 2);
    for (int i = 0; i < CONE_SIDES; i++) {
        vec3s a = glms_vec3_add(base, round_point(u, v, CONE_RADIUS, i, CONE_SIDES));
        vec3s b = glms_vec3_add(base, round_point(u, v, CONE_RADIUS, i + 1, CONE_SIDES));
        add_face(figure, (EdHandle)axis, a, b, tip);
        add_face(figure, (EdHandle)axis, b, a, base);
    }
}

static void add_cube(Figure *figure, EdHandle handle, vec3s centre, float half)
{
    for (int face = 0; face < 6; face++) {
        float sign = face < 3 ? 1 : -1;
        vec3s middle = glms_vec3_muladds(axis_of(figure, face), sign * half, centre);
        vec3s u = glms_vec3_scale(axis_of(figure, face + 1), sign * half);
        vec3s v = glms_vec3_scale(axis_of(figure, face + 2), half);
        vec3s diagonal = glms_vec3_add(u, v);
        vec3s across = glms_vec3_sub(u, v);
        vec3s first = glms_vec3_add(middle, diagonal);
        vec3s opposite = glms_vec3_sub(middle, diagonal);
        add_face(figure, handle, first, glms_vec3_sub(middle, across), opposite);
        add_face(figure, handle, opposite, glms_vec3_add(middle, across), first);
    }
}

static void add_arm(Figure *figure, int axis)
{
    vec3s direction = axis_of(figure, axis);
    if (fabsf(glms_vec3_dot(direction, figure->sight)) > END_ON)
        return;
    vec3s end = glms_vec3_scale(direction, ED_GIZMO_SIZE - CONE_LENGTH + 2);
    add_line(figure, (EdHandle)axis, SHAFT_WIDTH, glms_vec3_scale(direction, SHAFT_START), end);
    if (figure->gizmo->mode == ED_GIZMO_MOVE)
        add_cone(figure, axis);
    else
        add_cube(figure, (EdHandle)axis, glms_vec3_muladds(direction, CUBE_HALF, end), CUBE_HALF);
}

static void add_plane(Figure *figure, int normal)
{
    if (fabsf(glms_vec3_dot(axis_of(figure, normal), figure->sight)) < EDGE_ON)
        return;
    static const vec2s square[] = {{{PLANE_FROM, PLANE_FROM}},
                                   {{PLANE_TO, PLANE_FROM}},
                                   {{PLANE_TO, PLANE_TO}},
                                   {{PLANE_FROM, PLANE_TO}}};
    vec3s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = glms_vec3_add(glms_vec3_scale(axis_of(figure, normal + 1), square[i].x),
                                   glms_vec3_scale(axis_of(figure, normal + 2), square[i].y));
    Piece fill = {.handle = (EdHandle)(ED_HANDLE_YZ + normal), .shade = 1, .alpha = 0.45F};
    add_piece(figure, fill, (vec3s[]){corners[0], corners[1], corners[2]});
    add_piece(figure, fill, (vec3s[]){corners[0], corners[2], corners[3]});
    for (int i = 0; i < 4; i++)
        add_line(figure, fill.handle, 1.2F, corners[i], corners[(i + 1) % 4]);
}

static void add_centre_disc(Figure *figure)
{
    const int sides = 20;
    vec3s right = sk_view_right(&figure->lens->view);
    vec3s up = figure->lens->view.up;
    for (int i = 0; i < sides; i++) {
        vec3s a = round_point(right, up, CENTRE_RADIUS, i, sides);
        vec3s b = round_point(right, up, CENTRE_RADIUS, i + 1, sides);
        add_piece(figure, (Piece){.handle = ED_HANDLE_VIEW, .shade = 1, .alpha = 0.15F},
                  (vec3s[]){GLMS_VEC3_ZERO, a, b});
        add_line(figure, ED_HANDLE_VIEW, 1.6F, a, b);
    }
}

/* The half of the ring that faces the eye, or all of it when it is seen from the front. */
static void add_ring(Figure *figure, int axis, bool is_whole)
{
    is_whole = is_whole || fabsf(glms_vec3_dot(axis_of(figure, axis), figure->sight)) > 0.95F;
    vec3s u = axis_of(figure, axis + 1);
    vec3s v = axis_of(figure, axis + 2);
    for (int i = 0; i < RING_SIDES; i++) {
        vec3s a = round_point(u, v, ED_GIZMO_RING, i, RING_SIDES);
        vec3s b = round_point(u, v, ED_GIZMO_RING, i + 1, RING_SIDES);
        if (is_whole || glms_vec3_dot(glms_vec3_add(a, b), figure->sight) < 0.15F * ED_GIZMO_RING)
            add_line(figure, (EdHandle)axis, 3, a, b);
    }
}

static void add_rings(Figure *figure, bool are_whole)
{
    vec3s right = sk_view_right(&figure->lens->view);
    vec3s up = figure->lens->view.up;
    for (int i = 0; i < RING_SIDES; i++)
        add_line(figure, ED_HANDLE_VIEW, 1.6F, round_point(right, up, VIEW_RING, i, RING_SIDES),
                 round_point(right, up, VIEW_RING, i + 1, RING_SIDES));
    for (int axis = 0; axis < 3; axis++)
        add_ring(figure, axis, are_whole);
}

static void add_arms(Figure *figure)
{
    for (int axis = 0; axis < 3; axis++)
        add_plane(figure, axis);
    for (int axis = 0; axis < 3; axis++)
        add_arm(figure, axis);
    if (figure->gizmo->mode == ED_GIZMO_MOVE)
        add_centre_disc(figure);
    else
        add_cube(figure, ED_HANDLE_VIEW, GLMS_VEC3_ZERO, CUBE_HALF + 1);
}

static void build(Figure *figure, const EdGizmo *gizmo, const EdLens *lens, bool is_dragging)
{
    figure->lens = lens;
    figure->gizmo = gizmo;
    figure->sight = ed_lens_sight(lens, gizmo->origin);
    figure->unit = ed_lens_metres_per_point(lens, gizmo->origin);
    figure->count = 0;
    if (gizmo->mode == ED_GIZMO_NONE || !ed_lens_shows(lens, gizmo->origin, ED_GIZMO_SIZE))
        return;
    if (gizmo->mode == ED_GIZMO_ROTATE)
        add_rings(figure, is_dragging);
    else
        add_arms(figure);
}

static vec4s color_of(const Piece *piece, EdHandle hot)
{
    vec4s color = ED_COLOR_TEXT;
    if (piece->handle == hot)
        color = ED_COLOR_HOT;
    else if (piece->handle != ED_HANDLE_VIEW)
        color = ed_axis_color((int)piece->handle % 3);
    return glms_vec4(glms_vec3_scale(glms_vec3(color), piece->shade), piece->alpha);
}

void ed_gizmo_draw(const EdGizmo *gizmo, const EdLens *lens, EdHandle hot, bool is_dragging,
                   SkOverlay *overlay)
{
    Figure figure;
    build(&figure, gizmo, lens, is_dragging);
    for (const Piece *piece = figure.pieces; piece < figure.pieces + figure.count; piece++) {
        if (is_dragging && piece->handle != hot)
            continue;
        SkPen pen = ed_pen(lens, SK_OVERLAY_SCREEN, color_of(piece, hot), piece->width);
        const vec2s *at = piece->points;
        if (piece->width > 0)
            sk_overlay_line(overlay, pen, ed_flat(at[0]), ed_flat(at[1]));
        else
            sk_overlay_triangle(overlay, pen, ed_flat(at[0]), ed_flat(at[1]), ed_flat(at[2]));
    }
}

static EdHandle hit_figure(const Figure *figure, vec2s pixel)
{
    EdHandle nearest = ED_HANDLE_NONE;
    float least = REACH * figure->lens->scale;
    for (const Piece *piece = figure->pieces; piece < figure->pieces + figure->count; piece++) {
        const vec2s *at = piece->points;
        float gap = piece->width > 0 ? ed_distance_to_segment(pixel, at[0], at[1])
                                     : ed_distance_to_triangle(pixel, at[0], at[1], at[2]);
        gap = fmaxf(0, gap - piece->width * figure->lens->scale / 2);
        if (gap <= least) { /* Of those that cover the pixel, the last drawn wins. */
            least = gap;
            nearest = piece->handle;
        }
    }
    return nearest;
}

EdHandle ed_gizmo_hit(const EdGizmo *gizmo, const EdLens *lens, vec2s pixel)
{
    Figure figure;
    build(&figure, gizmo, lens, false);
    return hit_figure(&figure, pixel);
}

/* Whether the handle is hit at the pixel and a little to each side of it. */
static bool is_clear_at(const Figure *figure, EdHandle handle, vec2s pixel)
{
    static const vec2s around[] = {{{0, 0}}, {{-2, 0}}, {{2, 0}}, {{0, -2}}, {{0, 2}}};
    for (size_t i = 0; i < SK_COUNT(around); i++)
        if (hit_figure(figure, glms_vec2_add(pixel, around[i])) != handle)
            return false;
    return true;
}

bool ed_gizmo_locate(const EdGizmo *gizmo, const EdLens *lens, EdHandle handle, vec2s *pixel)
{
    Figure figure;
    build(&figure, gizmo, lens, false);
    for (const Piece *piece = figure.pieces; piece < figure.pieces + figure.count; piece++) {
        const vec2s *at = piece->points;
        *pixel = glms_vec2_divs(glms_vec2_add(at[0], glms_vec2_add(at[1], at[2])), 3);
        if (piece->handle == handle && is_clear_at(&figure, handle, *pixel))
            return true;
    }
    return false;
}

const char *ed_handle_name(EdHandle handle)
{
    static const char *const names[] = {"x", "y", "z", "yz", "zx", "xy", "view", "none"};
    return names[handle];
}

bool ed_handle_covers(EdHandle handle, int axis)
{
    if (handle <= ED_HANDLE_Z)
        return (int)handle == axis;
    return (int)handle != ED_HANDLE_YZ + axis;
}
