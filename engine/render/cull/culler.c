#include "render/cull/culler.h"

struct SkCuller {
    SkBounds bounds;
};

SkCuller *sk_culler_create(void)
{
    SkCuller *culler = SK_NEW(SkCuller, 1);
    culler->bounds = sk_bounds_empty();
    return culler;
}

void sk_culler_destroy(SkCuller *culler)
{
    free(culler);
}

void sk_culler_update(SkCuller *culler, SkDrawList *list)
{
    for (size_t i = 0; i < list->changed.count; i++) {
        const SkDraw *draw = &list->draws.items[list->changed.items[i]];
        if (sk_draw_is_shown(draw))
            culler->bounds = sk_bounds_union(culler->bounds, draw->bounds);
    }
    sk_draw_list_forget_changes(list);
}

SkBounds sk_culler_bounds(const SkCuller *culler)
{
    return culler->bounds;
}

void sk_culler_find_in_frustum(SkCuller *culler, const SkDrawList *list, const SkFrustum *frustum,
                               SkDrawIds *found)
{
    (void)culler;
    found->count = 0;
    for (SkDrawId id = 1; id < list->draws.count; id++) {
        const SkDraw *draw = &list->draws.items[id];
        if (sk_draw_is_shown(draw) && sk_frustum_meets_bounds(frustum, draw->bounds))
            SK_PUSH(found, id);
    }
}

void sk_culler_find_visible(SkCuller *culler, const SkDrawList *list, const SkView *view, int width,
                            int height, SkDrawIds *found)
{
    mat4s projection = sk_view_projection(view, (float)width / (float)height);
    SkFrustum frustum = sk_frustum_from_matrix(glms_mat4_mul(projection, sk_view_matrix(view)));
    sk_culler_find_in_frustum(culler, list, &frustum, found);
}
