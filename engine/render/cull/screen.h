/* Where things fall in a view's picture. Pixels count from its bottom left corner. */
#pragma once

#include "render/camera.h"

/* `right` and `top` are just outside. */
typedef struct SkCullRect {
    int left, bottom, right, top;
} SkCullRect;

typedef struct SkCullScreen {
    SkView view;
    int width, height;
    SkFrustum frustum;
    /* From the world to (x, y, depth, w): x, y and w as in clip space, and metres ahead of the eye.
     */
    mat4s to_clip;
    float pixel_size; /* In metres, a metre ahead of the eye. */
} SkCullScreen;

SkCullScreen sk_cull_screen(const SkView *view, int width, int height);

/* The pixels that anything in the box could touch, and one more all round. All of the picture if
 * the box reaches the near plane. */
SkCullRect sk_cull_screen_rect(const SkCullScreen *screen, const SkBounds *bounds);

/* The least of dot(plane.xyz, point) + plane.w over a box, and the most. */
static inline float sk_least_over(vec4s plane, const SkBounds *bounds)
{
    return plane.w + glm_min(plane.x * bounds->min.x, plane.x * bounds->max.x) +
           glm_min(plane.y * bounds->min.y, plane.y * bounds->max.y) +
           glm_min(plane.z * bounds->min.z, plane.z * bounds->max.z);
}

static inline float sk_most_over(vec4s plane, const SkBounds *bounds)
{
    return plane.w + glm_max(plane.x * bounds->min.x, plane.x * bounds->max.x) +
           glm_max(plane.y * bounds->min.y, plane.y * bounds->max.y) +
           glm_max(plane.z * bounds->min.z, plane.z * bounds->max.z);
}

static inline bool sk_cull_rect_is_empty(SkCullRect rect)
{
    return rect.left >= rect.right || rect.bottom >= rect.top;
}

/* The plane that gives a point's metres ahead of the eye. */
static inline vec4s sk_depth_plane(const SkView *view)
{
    return glms_vec4(view->forward, -glms_vec3_dot(view->forward, view->eye));
}
