#include "editor/viewport/lens.h"

#include <math.h>

bool ed_lens_project(const EdLens *lens, vec3s point, vec2s *pixel)
{
    vec3s projected;
    if (!sk_view_project(&lens->view, lens->size, point, &projected))
        return false;
    *pixel = (vec2s){{projected.x, projected.y}};
    return true;
}

bool ed_lens_shows(const EdLens *lens, vec3s point, float margin)
{
    vec2s pixel;
    float reach = margin * lens->scale;
    return ed_lens_project(lens, point, &pixel) && pixel.x >= -reach && pixel.y >= -reach &&
           pixel.x <= lens->size.x + reach && pixel.y <= lens->size.y + reach;
}

SkRay ed_lens_ray(const EdLens *lens, vec2s pixel)
{
    return sk_view_ray(&lens->view, lens->size, pixel);
}

float ed_lens_metres_per_point(const EdLens *lens, vec3s at)
{
    return sk_view_pixel_size(&lens->view, lens->size.y, at) * lens->scale;
}

vec3s ed_lens_sight(const EdLens *lens, vec3s at)
{
    vec3s offset = glms_vec3_sub(at, lens->view.eye);
    if (lens->view.is_orthographic || glms_vec3_norm2(offset) < 1e-12F)
        return lens->view.forward;
    return glms_vec3_normalize(offset);
}

bool ed_lens_meet_plane(const EdLens *lens, vec2s pixel, vec3s origin, vec3s normal, vec3s *point)
{
    SkRay ray = ed_lens_ray(lens, pixel);
    /* An orthographic ray starts kilometres back, which would cost the answer its precision. */
    if (lens->view.is_orthographic)
        ray.origin = sk_view_unproject(&lens->view, lens->size, pixel, 0);
    float slope = glms_vec3_dot(ray.direction, normal);
    if (fabsf(slope) < 2e-3F)
        return false;
    float distance = glms_vec3_dot(glms_vec3_sub(origin, ray.origin), normal) / slope;
    if (distance <= 0 && !lens->view.is_orthographic)
        return false;
    *point = glms_vec3_muladds(ray.direction, distance, ray.origin);
    return true;
}

int ed_nearest_axis(vec3s direction)
{
    vec3s size = glms_vec3_abs(direction);
    if (size.z >= fmaxf(size.x, size.y))
        return 2;
    return size.y >= size.x ? 1 : 0;
}

float ed_distance_to_segment(vec2s pixel, vec2s from, vec2s to)
{
    vec2s along = glms_vec2_sub(to, from);
    float length2 = glms_vec2_norm2(along);
    float share = length2 > 0 ? glms_vec2_dot(glms_vec2_sub(pixel, from), along) / length2 : 0;
    return glms_vec2_distance(pixel, glms_vec2_muladds(along, glm_clamp_zo(share), from));
}

static float side_of(vec2s pixel, vec2s from, vec2s to)
{
    return glms_vec2_cross(glms_vec2_sub(to, from), glms_vec2_sub(pixel, from));
}

float ed_distance_to_triangle(vec2s pixel, vec2s a, vec2s b, vec2s c)
{
    float ab = side_of(pixel, a, b);
    float bc = side_of(pixel, b, c);
    float ca = side_of(pixel, c, a);
    if ((ab > 0 && bc > 0 && ca > 0) || (ab < 0 && bc < 0 && ca < 0))
        return 0;
    return fminf(ed_distance_to_segment(pixel, a, b),
                 fminf(ed_distance_to_segment(pixel, b, c), ed_distance_to_segment(pixel, c, a)));
}
