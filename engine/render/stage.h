/* One pass as its steps see it: the list, the view and what follows from them. */
#pragma once

#include "render/gl/gpu.h"

typedef struct SkStage {
    SkGpu *gpu;
    const SkDrawList *list;
    const SkRenderPass *pass;
    SkRenderPath path; /* Never automatic. */
    /* The target holds linear floats, bound for the post stack or a deferred resolve. Otherwise it
     * holds 8-bit sRGB, and takes either kind of colour (see SkDrawState). */
    bool is_hdr;
    int width, height; /* Of the viewport. On the GLSL paths it starts at (0, 0) of its target. */
    SkView view;
    mat4s view_matrix;
    mat4s projection;
    mat4s view_projection;
    SkFrustum frustum;
} SkStage;
