#include "render/cull/occlusion.h"

#include "render/queue.h"

#include <math.h>

/* An occluder covers at least this share of the picture, and this share for each triangle. */
#define LEAST_SHARE 2.5e-4F
#define LEAST_SHARE_OF_A_TRIANGLE 2e-5F
#define TRUSTED_DEPTH_STEPS 1048576.0F /* Of the 2^24 that a depth buffer has. */

enum {
    MOST_TRIANGLES = 1024, /* Of one occluder. */
    FIRST_ALLOWANCE = 6000,
    ALLOWANCE_FOR_HIDING = 4, /* For each draw. */
};

void sk_occlusion_init(SkOcclusion *occlusion)
{
    *occlusion = (SkOcclusion){.raster.kernels = sk_mask_kernels(), .hulls = sk_hull_cache()};
}

void sk_occlusion_release(SkOcclusion *occlusion)
{
    sk_raster_release(&occlusion->raster);
    sk_cache_release(&occlusion->hulls);
    SK_RELEASE(&occlusion->waiting);
}

void sk_occlusion_begin(SkOcclusion *occlusion, const SkCullScreen *screen, float lod_height)
{
    sk_cache_next_frame(&occlusion->hulls);
    occlusion->waiting.count = 0;
    occlusion->screen = screen;
    occlusion->lod_height = lod_height;
    occlusion->is_blank = true;
    occlusion->allowance = FIRST_ALLOWANCE;
}

/* Roughly, and at most: as if the box's largest face were turned to the eye. */
static float share_of_picture(const SkCullScreen *screen, const SkBounds *bounds)
{
    vec3s size = glms_vec3_sub(bounds->max, bounds->min);
    float area = glm_max(size.x * size.y, glm_max(size.y * size.z, size.z * size.x));
    float depth = sk_least_over(sk_depth_plane(&screen->view), bounds);
    float pixel = screen->pixel_size;
    if (!screen->view.is_orthographic)
        pixel *= glm_max(depth, screen->view.near_plane);
    return area / (pixel * pixel * (float)screen->width * (float)screen->height);
}

void sk_occlusion_offer(SkOcclusion *occlusion, const SkDraw *draw, const SkBounds *bounds)
{
    const SkView *view = &occlusion->screen->view;
    float share = share_of_picture(occlusion->screen, bounds);
    if (!(share >= LEAST_SHARE) || occlusion->allowance <= 0 || !sk_draw_can_occlude(draw))
        return;
    uint32_t lod = sk_draw_pick_lod(draw, view, occlusion->lod_height);
    uint32_t triangles = draw->mesh->lods[lod].index_count / 3;
    if (triangles <= MOST_TRIANGLES && share >= (float)triangles * LEAST_SHARE_OF_A_TRIANGLE)
        SK_PUSH(&occlusion->waiting,
                (SkOccluder){draw, lod, sk_most_over(sk_depth_plane(view), bounds)});
}

/* How much nearer than `depth` a surface must be for the card to agree that it is nearer. */
static float depth_margin(const SkView *view, float depth)
{
    float span = view->is_orthographic ? view->far_plane - view->near_plane
                                       : depth * depth / view->near_plane;
    return span / TRUSTED_DEPTH_STEPS + 1e-3F * fabsf(depth) + 1e-6F * glms_vec3_norm(view->eye);
}

void sk_occlusion_advance(SkOcclusion *occlusion, float depth)
{
    const SkCullScreen *screen = occlusion->screen;
    float reach = depth - depth_margin(&screen->view, depth);
    size_t kept = 0;
    for (size_t i = 0; i < occlusion->waiting.count && occlusion->allowance > 0; i++) {
        if (occlusion->is_blank)
            sk_mask_reset(&occlusion->raster.mask, screen->width, screen->height);
        occlusion->is_blank = false;
        SkOccluder occluder = occlusion->waiting.items[i];
        const SkHull *hull = sk_hull_of(&occlusion->hulls, occluder.draw->mesh, occluder.lod);
        sk_raster_draw(&occlusion->raster, screen, occluder.draw, hull, reach);
        occlusion->allowance -= (int64_t)hull->triangles.count;
        if (occluder.far_depth > reach)
            occlusion->waiting.items[kept++] = occluder;
    }
    occlusion->waiting.count = kept;
}

bool sk_occlusion_hides(SkOcclusion *occlusion, const SkBounds *bounds, uint32_t draw_count)
{
    if (occlusion->is_blank)
        return false;
    SkCullRect rect = sk_cull_screen_rect(occlusion->screen, bounds);
    if (sk_cull_rect_is_empty(rect) ||
        !occlusion->raster.kernels->covers(&occlusion->raster.mask, rect))
        return false;
    occlusion->allowance += (int64_t)ALLOWANCE_FOR_HIDING * draw_count;
    return true;
}
