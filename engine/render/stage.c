#include "render/stage.h"

#include <math.h>

static int to_pixel(float device, int size, float margin)
{
    return (int)glm_clamp(floorf((0.5F + 0.5F * device) * (float)size + margin), 0, (float)size);
}

SkPixelRect sk_stage_cover(const SkStage *stage, SkBounds seen, float margin)
{
    seen.max.z = fminf(seen.max.z, -stage->view.near_plane);
    if (seen.min.z > seen.max.z)
        return (SkPixelRect){0};
    SkBounds device = sk_bounds_empty();
    for (int i = 0; i < 8; i++) {
        vec4s clip = glms_mat4_mulv(stage->projection, glms_vec4(sk_bounds_corner(seen, i), 1));
        device = sk_bounds_with_point(device, glms_vec3_divs(glms_vec3(clip), clip.w));
    }
    SkPixelRect cover = {
        to_pixel(device.min.x, stage->width, -margin),
        to_pixel(device.min.y, stage->height, -margin),
        to_pixel(device.max.x, stage->width, margin + 1),
        to_pixel(device.max.y, stage->height, margin + 1),
    };
    return cover.left < cover.right && cover.bottom < cover.top ? cover : (SkPixelRect){0};
}
