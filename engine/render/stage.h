/* One pass as its steps see it: the list, the view and what follows from them. */
#pragma once

#include "render/gl/gpu.h"
#include "render/sky_light.h"

typedef struct SkFlat SkFlat;
typedef struct SkLights SkLights;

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
    SkFlat *flat;
    const SkLights *lights;
    SkAmbient sky_light; /* As sk_sky_light gives it. */
    SkAmbient ambient;   /* The same, with exposure and the atmosphere's scale. */
    bool has_fog;
    /* On the GLSL paths: the lines that suit shaders/frame.glsl, and its users, to this pass. */
    const char *defines;
} SkStage;

/* A linear colour as sRGB, which is what the fixed-function path works in. */
static inline vec4s sk_encoded(vec4s linear)
{
    return (vec4s){{sk_linear_to_srgb(linear.x), sk_linear_to_srgb(linear.y),
                    sk_linear_to_srgb(linear.z), linear.w}};
}

static inline vec3s sk_stage_fog_color(const SkStage *stage)
{
    return glms_vec3_scale(stage->list->atmosphere.fog_color, stage->list->atmosphere.exposure);
}

/* The `height` of an SkQueueOrder. */
static inline float sk_stage_lod_height(const SkStage *stage)
{
    return (float)stage->height / glm_max(stage->gpu->settings.lod_error, 1e-3F);
}

/* Whether its debug view shows what surfaces are made of, in place of the lit scene. */
static inline bool sk_pass_shows_surfaces(const SkRenderPass *pass)
{
    return pass->debug >= SK_DEBUG_ALBEDO && pass->debug <= SK_DEBUG_DEPTH &&
           pass->shading != SK_SHADING_WIREFRAME;
}

static inline bool sk_pass_shows_sky(const SkRenderPass *pass)
{
    return !pass->no_sky && pass->shading != SK_SHADING_WIREFRAME && !sk_pass_shows_surfaces(pass);
}

/* Counted from the bottom left corner, as OpenGL does. `right` and `top` are just outside. */
typedef struct SkPixelRect {
    int left, bottom, right, top;
} SkPixelRect;

/* The pixels within `margin` of a box in eye space. Zero if there are none. */
SkPixelRect sk_stage_cover(const SkStage *stage, SkBounds seen, float margin);
