#include "render/level/animate.h"

enum {
    QUAD_VERTICES = 4,
    QUAD_INDICES = 6
};

static float shifted_wave(SkWave wave, float phase, double seconds)
{
    wave.phase += phase;
    return sk_wave_value(wave, seconds);
}

static void deform_vertex(const SkDeform *deform, double seconds, SkLevelVertex *vertex)
{
    vec3s at = vertex->position;
    if (deform->kind == SK_DEFORM_NORMALS) {
        for (int axis = 0; axis < 3; axis++) {
            float phase = (at.x + at.y + at.z) * SK_QUAKE_UNITS_PER_METRE + 100.0F * (float)axis;
            vertex->normal.raw[axis] += shifted_wave(deform->wave, phase, seconds);
        }
        vertex->normal = glms_vec3_normalize(vertex->normal);
        return;
    }
    float place = deform->kind == SK_DEFORM_BULGE ? vertex->uv.x : at.x + at.y + at.z;
    float distance = shifted_wave(deform->wave, place * deform->spread, seconds);
    vec3s direction = deform->kind == SK_DEFORM_MOVE ? deform->direction : vertex->normal;
    vertex->position = glms_vec3_muladds(direction, distance, at);
}

static vec3s quad_centre(const SkLevelVertex *quad)
{
    return glms_vec3_center(glms_vec3_center(quad[0].position, quad[1].position),
                            glms_vec3_center(quad[2].position, quad[3].position));
}

/* The quad becomes an upright square that shows the whole image. */
static void face_eye(const SkView *view, SkSurfaceCopy quad)
{
    static const vec2s corners[QUAD_VERTICES] = {{{0, 0}}, {{0, 1}}, {{1, 1}}, {{1, 0}}};
    static const uint32_t indices[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    vec3s centre = quad_centre(quad.vertices);
    float side = glms_vec3_distance(centre, quad.vertices[0].position) * GLM_SQRT2f;
    for (int i = 0; i < QUAD_VERTICES; i++) {
        SkLevelVertex *vertex = &quad.vertices[i];
        vec3s across = glms_vec3_muladds(sk_view_right(view), side * (corners[i].x - 0.5F), centre);
        vertex->position = glms_vec3_muladds(view->up, side * (0.5F - corners[i].y), across);
        vertex->normal = glms_vec3_negate(view->forward);
        vertex->uv = corners[i];
    }
    for (int i = 0; i < QUAD_INDICES; i++)
        quad.indices[i] = quad.first_vertex + indices[i];
}

/* From the middle of a short side to the centre. */
static vec3s long_axis(const SkLevelVertex *quad)
{
    int nearest = 1;
    for (int i = 2; i < QUAD_VERTICES; i++) {
        if (glms_vec3_distance2(quad[0].position, quad[i].position) <
            glms_vec3_distance2(quad[0].position, quad[nearest].position))
            nearest = i;
    }
    vec3s end = glms_vec3_center(quad[0].position, quad[nearest].position);
    return glms_vec3_sub(quad_centre(quad), end);
}

static void turn_to_eye(const SkView *view, SkSurfaceCopy quad)
{
    vec3s corners[3];
    for (int i = 0; i < 3; i++)
        corners[i] = quad.vertices[(quad.indices[i] - quad.first_vertex) % QUAD_VERTICES].position;
    vec3s front = glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]),
                                  glms_vec3_sub(corners[2], corners[0]));
    vec3s axis = long_axis(quad.vertices);
    vec3s old_side = glms_vec3_normalize(glms_vec3_cross(axis, front));
    vec3s new_side = glms_vec3_normalize(glms_vec3_cross(view->forward, axis));
    vec3s centre = quad_centre(quad.vertices);
    for (int i = 0; i < QUAD_VERTICES; i++) {
        vec3s *position = &quad.vertices[i].position;
        float aside = glms_vec3_dot(glms_vec3_sub(*position, centre), old_side);
        *position = glms_vec3_muladds(glms_vec3_sub(new_side, old_side), aside, *position);
    }
}

void sk_deform_surface(const SkDeform *deform, SkMoment moment, SkSurfaceCopy surface)
{
    if (deform->kind != SK_DEFORM_SPRITE && deform->kind != SK_DEFORM_AXIS_SPRITE) {
        for (uint32_t i = 0; i < surface.vertex_count; i++)
            deform_vertex(deform, moment.seconds, &surface.vertices[i]);
        return;
    }
    uint32_t quads = surface.vertex_count / QUAD_VERTICES;
    if (quads * QUAD_VERTICES != surface.vertex_count ||
        quads * QUAD_INDICES != surface.index_count)
        return;
    for (uint32_t i = 0; i < quads; i++) {
        SkSurfaceCopy quad = {.vertices = surface.vertices + i * QUAD_VERTICES,
                              .indices = surface.indices + i * QUAD_INDICES,
                              .first_vertex = surface.first_vertex + i * QUAD_VERTICES};
        if (deform->kind == SK_DEFORM_SPRITE)
            face_eye(moment.view, quad);
        else
            turn_to_eye(moment.view, quad);
    }
}
