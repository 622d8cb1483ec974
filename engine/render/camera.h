/* A point of view, and the sums between the world and a picture's pixels.
 *
 * Pixels count from the top left corner of the viewport, x to the right and y down. The centre of
 * the first pixel is (0.5, 0.5). */
#pragma once

#include "core/maths.h"

typedef struct SkView {
    vec3s eye;
    vec3s forward; /* Unit length. */
    vec3s up;      /* Unit length, and square to `forward`. */
    bool is_orthographic;
    float fov;        /* Perspective: the vertical angle, in degrees. */
    float height;     /* Orthographic: the metres from the bottom of the picture to its top. */
    float near_plane; /* Metres ahead of the eye. It may be negative if orthographic. */
    float far_plane;
} SkView;

#define SK_VIEW_NEAR 0.1F
#define SK_VIEW_FAR 4000.0F

/* A perspective view with +Z up, or +Y up when it looks straight up or down. */
SkView sk_view_look_at(vec3s eye, vec3s at, float fov);
/* A perspective view along the rotation's +Y, with its +Z up, as a camera node looks. */
SkView sk_view_from_pose(vec3s position, versors rotation, float fov);
/* It sees as far behind the eye as ahead, so that a plan view never cuts the scene. */
SkView sk_view_orthographic(vec3s eye, vec3s at, float height);
/* A perspective view along `forward` that shows all of `bounds`, however large or small they are.
 * `aspect` is width over height. Empty bounds count as a few metres about the origin. */
SkView sk_view_framing(SkBounds bounds, vec3s forward, float fov, float aspect);

vec3s sk_view_right(const SkView *view);
/* World to eye space, as OpenGL has it: x right, y up, looking along -z. */
mat4s sk_view_matrix(const SkView *view);
mat4s sk_view_projection(const SkView *view, float aspect);

/* The pixel of a point, with its metres ahead of the eye in z. False, with `pixel` untouched, if
 * it is behind a perspective view's eye. `size` is the viewport's. */
bool sk_view_project(const SkView *view, vec2s size, vec3s point, vec3s *pixel);
/* The point that shows at `pixel`, `depth` metres ahead of the eye. */
vec3s sk_view_unproject(const SkView *view, vec2s size, vec2s pixel, float depth);
/* From the eye (or, if orthographic, the near plane) through a pixel, with a unit direction. */
SkRay sk_view_ray(const SkView *view, vec2s size, vec2s pixel);
/* The metres that one pixel covers at a point, for things of constant size on screen. */
float sk_view_pixel_size(const SkView *view, float viewport_height, vec3s point);

/* Bits 0, 1 and 2 of `index` pick the maximum in x, y and z. */
static inline vec3s sk_bounds_corner(SkBounds bounds, int index)
{
    return (vec3s){{index & 1 ? bounds.max.x : bounds.min.x,
                    index & 2 ? bounds.max.y : bounds.min.y,
                    index & 4 ? bounds.max.z : bounds.min.z}};
}

/* Left, right, bottom, top, near, far. A point is inside when dot(plane.xyz, point) + plane.w is
 * not negative for any plane; the normals have unit length. */
typedef struct SkFrustum {
    vec4s planes[6];
} SkFrustum;

SkFrustum sk_frustum_from_matrix(mat4s view_projection);
/* These may say yes of something just outside a corner, and never say no of something inside. */
bool sk_frustum_meets_bounds(const SkFrustum *frustum, SkBounds bounds);
bool sk_frustum_meets_sphere(const SkFrustum *frustum, vec3s centre, float radius);
