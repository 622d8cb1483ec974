#include "editor/viewport/build/build.h"

#include "editor/viewport/gizmo_drag.h"
#include "editor/viewport/state.h"
#include "game/brushes/brushes.h"

#include <math.h>

/* The glyph leaves a margin around its dot. */
static const float DOT_SIZE_PER_RADIUS = 3.4F;

EdBuildTool ed_build_tool(const EdViewport *viewport)
{
    return (EdBuildTool)ed_viewport_option(viewport, ED_OPTION_BUILD);
}

bool ed_build_takes(const EdPointer *pointer)
{
    return pointer->button == ED_BUTTON_LEFT && !(pointer->modifiers & ED_ALT);
}

float ed_build_grid(const EdViewport *viewport)
{
    return ed_grid_metres(ed_viewport_option(viewport, ED_OPTION_GRID_STEP));
}

float ed_build_step(const EdViewport *viewport, unsigned modifiers)
{
    return modifiers & ED_CTRL ? 0.01F : ed_build_grid(viewport);
}

vec3s ed_build_snapped(vec3s point, float step)
{
    return (vec3s){{ed_snap(point.x, step), ed_snap(point.y, step), ed_snap(point.z, step)}};
}

/* A flat view shows every vertex, as a plan does. */
static bool is_in_sight(EdEditor *editor, const EdLens *lens, vec3s point, bool skips_selection)
{
    SkRay ray = {lens->view.eye, glms_vec3_sub(point, lens->view.eye)};
    SkHit hit;
    return lens->view.is_orthographic ||
           !sk_world_cast_ray(ed_world(editor), ray,
                              skips_selection ? ed_is_outside_selection : NULL, editor, &hit) ||
           hit.distance > 0.999F;
}

bool ed_build_vertex(EdViewport *viewport, const EdPointer *pointer, bool skips_selection,
                     vec3s *vertex)
{
    if (!ed_viewport_option(viewport, ED_OPTION_VERTEX_SNAP) || (pointer->modifiers & ED_CTRL))
        return false;
    EdEditor *editor = viewport->editor;
    SkWorld *world = ed_world(editor);
    const SkScene *scene = ed_scene(editor);
    float nearest = ED_BUILD_REACH * pointer->lens.scale;
    bool is_found = false;
    for (SkId id = sk_scene_walk(scene, SK_NO_ID, SK_NO_ID); !sk_id_is_none(id);
         id = sk_scene_walk(scene, id, SK_NO_ID)) {
        const SkBrush *brush = sk_world_brush(world, id);
        if (!brush || !sk_world_is_shown(world, id) ||
            (skips_selection && !ed_is_outside_selection(editor, id)))
            continue;
        mat4s matrix = sk_world_matrix(world, id);
        for (size_t i = 0; i < brush->points.count; i++) {
            vec3s point = glms_mat4_mulv3(matrix, brush->points.items[i], 1);
            vec2s pixel;
            if (!ed_lens_project(&pointer->lens, point, &pixel) ||
                glms_vec2_distance(pixel, pointer->pixel) >= nearest ||
                !is_in_sight(editor, &pointer->lens, point, skips_selection))
                continue;
            nearest = glms_vec2_distance(pixel, pointer->pixel);
            *vertex = point;
            is_found = true;
        }
    }
    return is_found;
}

EdSpot ed_build_spot(EdViewport *viewport, const EdPointer *pointer)
{
    const EdLens *lens = &pointer->lens;
    EdSpot spot = ed_find_spot(viewport->editor, lens, pointer->pixel,
                               (EdSpotQuery){.fallback = pointer->pane->camera.pivot});
    if (lens->view.is_orthographic)
        spot.normal = glms_vec3_negate(lens->view.forward);
    float step = ed_build_step(viewport, pointer->modifiers);
    spot.point = sk_id_is_none(spot.object) ? ed_build_snapped(spot.point, step)
                                            : ed_spot_rounded(spot, step);
    vec3s vertex;
    if (ed_build_vertex(viewport, pointer, false, &vertex)) {
        int depth = ed_nearest_axis(spot.normal);
        if (lens->view.is_orthographic)
            vertex.raw[depth] = spot.point.raw[depth];
        spot.point = vertex;
    }
    return spot;
}

bool ed_build_along(const EdPointer *pointer, vec3s origin, vec3s direction, float *metres)
{
    vec3s sight = ed_lens_sight(&pointer->lens, origin);
    vec3s facing = glms_vec3_muladds(direction, -glms_vec3_dot(sight, direction), sight);
    vec3s point;
    if (glms_vec3_norm(facing) < 0.05F ||
        !ed_lens_meet_plane(&pointer->lens, pointer->pixel, origin, glms_vec3_normalize(facing),
                            &point))
        return false;
    *metres = glms_vec3_dot(glms_vec3_sub(point, origin), direction);
    return true;
}

bool ed_face_at(EdEditor *editor, const EdLens *lens, vec2s pixel, EdFace *face)
{
    SkHit hit;
    if (!ed_cast_pixel(ed_world(editor), lens, pixel, NULL, NULL, &hit))
        return false;
    SkRay inward = {glms_vec3_muladds(hit.normal, 0.01F, hit.position),
                    glms_vec3_negate(hit.normal)};
    float distance;
    const SkFace *found = sk_world_brush_face(ed_world(editor), hit.object, inward, &distance);
    if (found)
        *face = (EdFace){hit.object, found->source};
    return found != NULL;
}

EdFaceList *ed_picked_faces(EdViewport *viewport)
{
    return &viewport->faces;
}

void ed_draw_brush_edges(SkOverlay *overlay, SkPen pen, const SkBrush *brush, mat4s matrix)
{
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        const uint32_t *corners = &brush->corners.items[face->first];
        for (uint32_t j = 0; j < face->size; j++) {
            if (corners[j] < corners[(j + 1) % face->size])
                sk_overlay_line(overlay, pen,
                                glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, j), 1),
                                glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, j + 1), 1));
        }
    }
}

void ed_draw_brush_face(SkOverlay *overlay, SkPen pen, const SkBrush *brush, const SkFace *face,
                        mat4s matrix)
{
    SkPen fill = {.layer = pen.layer, .color = ed_faded(pen.color, 0.15F)};
    vec3s first = glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, 0), 1);
    for (uint32_t i = 0; i < face->size; i++) {
        vec3s from = glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, i), 1);
        vec3s to = glms_mat4_mulv3(matrix, sk_brush_corner(brush, face, i + 1), 1);
        if (i > 0 && i + 1 < face->size)
            sk_overlay_triangle(overlay, fill, first, from, to);
        sk_overlay_line(overlay, pen, from, to);
    }
}

void ed_draw_build_point(const EdCanvas *canvas, vec3s point, vec4s color, float radius)
{
    sk_overlay_icon(canvas->overlay, (SkPen){.layer = SK_OVERLAY_ON_TOP, .color = color}, point,
                    SK_ICON_DOT, DOT_SIZE_PER_RADIUS * radius * canvas->lens.scale);
}

void ed_draw_build_hint(EdViewport *viewport, const EdCanvas *canvas, const char *text)
{
    if (canvas->pane == ed_viewport_pane(viewport, 0))
        ed_draw_hint(canvas->overlay, &canvas->lens, text);
}

void ed_draw_build_size(const EdCanvas *canvas, vec3s size)
{
    if (!canvas->pointer)
        return;
    size = ed_build_snapped(size, 1e-3F);
    char *text = sk_format("%g × %g × %g m", size.x + 0, size.y + 0, size.z + 0);
    ed_draw_tip(canvas->overlay, &canvas->lens, canvas->pointer->pixel, ED_COLOR_TEXT, text);
    free(text);
}

void ed_build_landmark(const EdLandmarks *landmarks, const char *kind, vec3s point)
{
    vec2s pixel;
    if (!ed_lens_shows(&landmarks->lens, point, 0) ||
        !ed_lens_project(&landmarks->lens, point, &pixel))
        return;
    point = ed_build_snapped(point, 1e-3F);
    char *name = sk_format("%g,%g,%g", point.x + 0, point.y + 0, point.z + 0);
    ed_landmark(landmarks, kind, name, pixel);
    free(name);
}
