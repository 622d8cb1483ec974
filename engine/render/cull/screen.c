#include "render/cull/screen.h"

#include <emmintrin.h>

SkCullScreen sk_cull_screen(const SkView *view, int width, int height)
{
    mat4s projection = sk_view_projection(view, (float)width / (float)height);
    mat4s to_clip = glms_mat4_mul(projection, sk_view_matrix(view));
    SkCullScreen screen = {*view,   width,
                           height,  sk_frustum_from_matrix(to_clip),
                           to_clip, 2 / (projection.m11 * (float)height)};
    for (int i = 0; i < 4; i++)
        screen.to_clip.col[i].z = sk_depth_plane(view).raw[i];
    return screen;
}

static int to_pixel(float device, int size, float margin)
{
    return (int)glm_clamp((0.5F + 0.5F * device) * (float)size + margin, 0, (float)size);
}

SkCullRect sk_cull_screen_rect(const SkCullScreen *screen, const SkBounds *bounds)
{
    SkCullRect whole = {0, 0, screen->width, screen->height};
    if (!(sk_least_over(sk_depth_plane(&screen->view), bounds) > screen->view.near_plane))
        return whole;
    __m128 ends[3][2];
    for (int axis = 0; axis < 3; axis++) {
        __m128 column = _mm_loadu_ps(screen->to_clip.raw[axis]);
        ends[axis][0] = _mm_mul_ps(column, _mm_set1_ps(bounds->min.raw[axis]));
        ends[axis][1] = _mm_mul_ps(column, _mm_set1_ps(bounds->max.raw[axis]));
    }
    __m128 least = _mm_set1_ps(FLT_MAX);
    __m128 most = _mm_set1_ps(-FLT_MAX);
    for (int corner = 0; corner < 8; corner++) {
        __m128 across = _mm_add_ps(ends[0][corner & 1], ends[1][corner >> 1 & 1]);
        __m128 up = _mm_add_ps(ends[2][corner >> 2], _mm_loadu_ps(screen->to_clip.raw[3]));
        __m128 clip = _mm_add_ps(across, up);
        __m128 device = _mm_div_ps(clip, _mm_shuffle_ps(clip, clip, _MM_SHUFFLE(3, 3, 3, 3)));
        least = _mm_min_ps(device, least);
        most = _mm_max_ps(device, most);
    }
    float low[4];
    float high[4];
    _mm_storeu_ps(low, least);
    _mm_storeu_ps(high, most);
    return (SkCullRect){to_pixel(low[0], screen->width, -1), to_pixel(low[1], screen->height, -1),
                        to_pixel(high[0], screen->width, 2), to_pixel(high[1], screen->height, 2)};
}
