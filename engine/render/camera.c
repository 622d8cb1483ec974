#include "render/camera.h"

#include <math.h>

static float half_tangent(const SkView *view)
{
    return tanf(glm_rad(view->fov) * 0.5F);
}

/* Half of the picture's height, in metres, at a depth. */
static float half_height_at(const SkView *view, float depth)
{
    return view->is_orthographic ? view->height * 0.5F : depth * half_tangent(view);
}

SkView sk_view_look_at(vec3s eye, vec3s at, float fov)
{
    vec3s ahead = glms_vec3_sub(at, eye);
    vec3s forward = glms_vec3_norm2(ahead) > 1e-20F ? glms_vec3_normalize(ahead) : GLMS_YUP;
    vec3s right = glms_vec3_cross(forward, GLMS_ZUP);
    if (glms_vec3_norm2(right) < 1e-10F)
        right = glms_vec3_cross(forward, GLMS_YUP);
    return (SkView){
        .eye = eye,
        .forward = forward,
        .up = glms_vec3_normalize(glms_vec3_cross(glms_vec3_normalize(right), forward)),
        .fov = fov,
        .near_plane = SK_VIEW_NEAR,
        .far_plane = SK_VIEW_FAR,
    };
}

SkView sk_view_from_pose(vec3s position, versors rotation, float fov)
{
    return (SkView){
        .eye = position,
        .forward = glms_quat_rotatev(rotation, GLMS_YUP),
        .up = glms_quat_rotatev(rotation, GLMS_ZUP),
        .fov = fov,
        .near_plane = SK_VIEW_NEAR,
        .far_plane = SK_VIEW_FAR,
    };
}

SkView sk_view_orthographic(vec3s eye, vec3s at, float height)
{
    SkView view = sk_view_look_at(eye, at, 60.0F);
    view.is_orthographic = true;
    view.height = height;
    view.near_plane = -view.far_plane;
    return view;
}

SkView sk_view_framing(SkBounds bounds, vec3s forward, float fov, float aspect)
{
    const float margin = 1.1F;
    if (sk_bounds_is_empty(bounds))
        bounds = (SkBounds){{{-2, -2, 0}}, {{2, 2, 2}}};
    vec3s centre = sk_bounds_centre(bounds);
    float radius = glms_vec3_distance(centre, bounds.max);
    SkView view = sk_view_look_at(GLMS_VEC3_ZERO, forward, fov);
    float distance = radius > 1e-4F ? radius * margin : 2.0F;
    for (int i = 0; i < 8; i++) {
        vec3s corner = glms_vec3_sub(sk_bounds_corner(bounds, i), centre);
        float half_height = fmaxf(fabsf(glms_vec3_dot(corner, view.up)),
                                  fabsf(glms_vec3_dot(corner, sk_view_right(&view))) / aspect);
        distance = fmaxf(distance, margin * half_height / half_tangent(&view) -
                                       glms_vec3_dot(corner, view.forward));
    }
    view.eye = glms_vec3_sub(centre, glms_vec3_scale(view.forward, distance));
    view.far_plane = fmaxf(SK_VIEW_FAR, 2.0F * (distance + radius));
    /* The near plane keeps its share of the depth range, unless that would cut what is framed. */
    view.near_plane =
        fminf(view.far_plane * (SK_VIEW_NEAR / SK_VIEW_FAR), 0.5F * (distance - radius));
    return view;
}

vec3s sk_view_right(const SkView *view)
{
    return glms_vec3_cross(view->forward, view->up);
}

mat4s sk_view_matrix(const SkView *view)
{
    /* Not glms_look, which adds the direction to the eye and so loses it far from the origin. */
    mat4s turn = glms_lookat(GLMS_VEC3_ZERO, view->forward, view->up);
    return glms_translate(turn, glms_vec3_negate(view->eye));
}

mat4s sk_view_projection(const SkView *view, float aspect)
{
    if (!view->is_orthographic)
        return glms_perspective(glm_rad(view->fov), aspect, view->near_plane, view->far_plane);
    float half = view->height * 0.5F;
    return glms_ortho(-half * aspect, half * aspect, -half, half, view->near_plane,
                      view->far_plane);
}

bool sk_view_project(const SkView *view, vec2s size, vec3s point, vec3s *pixel)
{
    vec3s offset = glms_vec3_sub(point, view->eye);
    float depth = glms_vec3_dot(offset, view->forward);
    if (!view->is_orthographic && depth <= 1e-6F)
        return false;
    float scale = size.y * 0.5F / half_height_at(view, depth);
    *pixel = (vec3s){{size.x * 0.5F + scale * glms_vec3_dot(offset, sk_view_right(view)),
                      size.y * 0.5F - scale * glms_vec3_dot(offset, view->up), depth}};
    return true;
}

/* From the eye to the point that shows at a pixel. */
static vec3s offset_at(const SkView *view, vec2s size, vec2s pixel, float depth)
{
    float scale = half_height_at(view, depth) * 2.0F / size.y;
    vec3s offset = glms_vec3_scale(view->forward, depth);
    offset = glms_vec3_muladds(sk_view_right(view), scale * (pixel.x - size.x * 0.5F), offset);
    return glms_vec3_muladds(view->up, scale * (size.y * 0.5F - pixel.y), offset);
}

vec3s sk_view_unproject(const SkView *view, vec2s size, vec2s pixel, float depth)
{
    return glms_vec3_add(view->eye, offset_at(view, size, pixel, depth));
}

SkRay sk_view_ray(const SkView *view, vec2s size, vec2s pixel)
{
    if (view->is_orthographic)
        return (SkRay){sk_view_unproject(view, size, pixel, view->near_plane), view->forward};
    return (SkRay){view->eye, glms_vec3_normalize(offset_at(view, size, pixel, 1.0F))};
}

float sk_view_pixel_size(const SkView *view, float viewport_height, vec3s point)
{
    float depth = glms_vec3_dot(glms_vec3_sub(point, view->eye), view->forward);
    return 2.0F * half_height_at(view, fmaxf(depth, view->near_plane)) / viewport_height;
}

SkFrustum sk_frustum_from_matrix(mat4s view_projection)
{
    SkFrustum frustum;
    glms_frustum_planes(view_projection, frustum.planes);
    return frustum;
}

bool sk_frustum_meets_bounds(const SkFrustum *frustum, SkBounds bounds)
{
    for (int i = 0; i < 6; i++) {
        vec4s plane = frustum->planes[i];
        float furthest = plane.x * (plane.x > 0 ? bounds.max.x : bounds.min.x) +
                         plane.y * (plane.y > 0 ? bounds.max.y : bounds.min.y) +
                         plane.z * (plane.z > 0 ? bounds.max.z : bounds.min.z);
        if (furthest + plane.w < 0)
            return false;
    }
    return true;
}

bool sk_frustum_meets_sphere(const SkFrustum *frustum, vec3s centre, float radius)
{
    for (int i = 0; i < 6; i++) {
        vec4s plane = frustum->planes[i];
        if (glms_vec3_dot(glms_vec3(plane), centre) + plane.w < -radius)
            return false;
    }
    return true;
}
