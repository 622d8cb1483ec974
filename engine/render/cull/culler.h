/* Finds the draws of a list that a view can see. It makes no GL call, and never leaves out a draw
 * that would change a pixel. Each query replaces what its output held, in the order of their ids,
 * and gives only draws for which sk_draw_is_shown. */
#pragma once

#include "render/camera.h"
#include "render/draw_list.h"

SkCuller *sk_culler_create(void);
void sk_culler_destroy(SkCuller *culler);

/* Catches up with the list's changes, and has it forget them. */
void sk_culler_update(SkCuller *culler, SkDrawList *list);
/* A box around all the shown draws; it may be loose. */
SkBounds sk_culler_bounds(const SkCuller *culler);

/* A plane of (0, 0, 0, 1) lets everything through. */
void sk_culler_find_in_frustum(SkCuller *culler, const SkDrawList *list, const SkFrustum *frustum,
                               SkDrawIds *found);

typedef struct SkCullView {
    const SkView *view;
    int width, height; /* Of the picture, in pixels. */
    float lod_error;   /* As in SkRenderSettings. */
} SkCullView;

/* Those in the view's frustum that no occluder, level or room is known to hide. */
void sk_culler_find_visible(SkCuller *culler, const SkDrawList *list, const SkCullView *view,
                            SkDrawIds *found);
