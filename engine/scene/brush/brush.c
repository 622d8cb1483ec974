#include "scene/brush/brush.h"

#include <math.h>

void sk_brush_release(SkBrush *brush)
{
    SK_RELEASE(&brush->faces);
    SK_RELEASE(&brush->points);
    SK_RELEASE(&brush->corners);
    *brush = (SkBrush){0};
}

void sk_brushes_release(SkBrushes *brushes)
{
    for (size_t i = 0; i < brushes->count; i++)
        sk_brush_release(&brushes->items[i]);
    SK_RELEASE(brushes);
}

/* cglm takes a short vector for none, and a small face has a short cross product. */
static vec3s unit(vec3s vector)
{
    return glms_vec3_divs(vector, glms_vec3_norm(vector));
}

SkFace sk_face_through(vec3s point, vec3s normal)
{
    normal = unit(normal);
    return (SkFace){
        .normal = normal, .distance = glms_vec3_dot(normal, point), .look = SK_PLAIN_LOOK};
}

SkFace sk_face_transformed(SkFace face, mat4s matrix)
{
    vec3s point = glms_mat4_mulv3(matrix, glms_vec3_scale(face.normal, face.distance), 1);
    mat3s for_normals = glms_mat3_transpose(glms_mat3_inv(glms_mat4_pick3(matrix)));
    face.normal = unit(glms_mat3_mulv(for_normals, face.normal));
    face.distance = glms_vec3_dot(face.normal, point);
    return face;
}

vec3s sk_face_centre(const SkBrush *brush, const SkFace *face)
{
    vec3s sum = GLMS_VEC3_ZERO;
    for (uint32_t i = 0; i < face->size; i++)
        sum = glms_vec3_add(sum, sk_brush_corner(brush, face, i));
    return glms_vec3_divs(sum, (float)face->size);
}

double sk_brush_volume(const SkBrush *brush)
{
    double volume = 0;
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        vec3s apex = brush->points.items[0];
        vec3s a = glms_vec3_sub(sk_brush_corner(brush, face, 0), apex);
        for (uint32_t j = 2; j < face->size; j++) {
            vec3s b = glms_vec3_sub(sk_brush_corner(brush, face, j - 1), apex);
            vec3s c = glms_vec3_sub(sk_brush_corner(brush, face, j), apex);
            volume += glms_vec3_dot(a, glms_vec3_cross(b, c)) / 6.0;
        }
    }
    return volume;
}

const SkFace *sk_brush_cast_ray(const SkBrush *brush, SkRay ray, float *distance)
{
    const SkFace *entered = NULL;
    float entry = 0;
    float exit = INFINITY;
    for (size_t i = 0; i < brush->faces.count; i++) {
        const SkFace *face = &brush->faces.items[i];
        float height = sk_face_height(face, ray.origin);
        float rate = glms_vec3_dot(face->normal, ray.direction);
        if (rate == 0 && height > 0)
            return NULL;
        if (rate > 0) {
            exit = fminf(exit, -height / rate);
        } else if (rate < 0 && -height / rate >= entry) {
            entry = -height / rate;
            entered = face;
        }
    }
    *distance = entry;
    return entry <= exit ? entered : NULL;
}

vec2s sk_face_project(vec3s normal, vec3s point)
{
    /* Rounding must not decide for a face at 45 degrees. */
    static const float BIAS = 1e-3F;
    vec3s size = glms_vec3_abs(normal);
    if (size.z + BIAS >= fmaxf(size.x, size.y))
        return (vec2s){{point.x, normal.z > 0 ? point.y : -point.y}};
    if (size.x + BIAS >= size.y)
        return (vec2s){{normal.x > 0 ? point.y : -point.y, point.z}};
    return (vec2s){{normal.y > 0 ? -point.x : point.x, point.z}};
}

vec2s sk_face_uv(const SkFaceLook *look, vec3s normal, vec3s point)
{
    vec2s flat = glms_vec2_add(sk_face_project(normal, point), look->offset);
    flat = glms_vec2_rotate(flat, -glm_rad(look->rotation));
    return (vec2s){{flat.x / look->scale.x, -flat.y / look->scale.y}};
}
