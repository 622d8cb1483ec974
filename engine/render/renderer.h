/* Draw list in, pixels out. All of these calls need the renderer's GL context to be current.
 *
 * The context should be a compatibility one (a plain wglCreateContext), where all three paths
 * run. One renderer serves any number of draw lists, views and frames.
 *
 *     sk_renderer_begin(renderer, SK_OFFSCREEN, width, height, &err);
 *     sk_renderer_draw(renderer, list, &(SkRenderPass){.view = view});
 *     sk_renderer_read_pixels(renderer, SK_PIXELS_RGBA_TOP_DOWN, pixels);
 */
#pragma once

#include "core/report.h"
#include "render/camera.h"
#include "render/draw_list.h"
#include "render/overlay.h"

typedef struct SkRenderer SkRenderer;

/* Finds any GL function by name, those of OpenGL 1.1 too, or gives NULL. */
typedef void *SkGlLookupFn(void *user, const char *name);

typedef enum SkRenderPath {
    SK_PATH_AUTOMATIC, /* Chosen for each pass, from the card and the scene. */
    SK_PATH_DEFERRED,
    SK_PATH_FORWARD,
    SK_PATH_FIXED,
    SK_PATH_COUNT,
} SkRenderPath;

/* "automatic", "deferred", "forward" or "fixed". */
const char *sk_render_path_name(SkRenderPath path);
bool sk_render_path_parse(const char *name, SkRenderPath *path);

typedef enum SkQuality {
    SK_QUALITY_LOW, /* One unblurred shadow split. */
    SK_QUALITY_MEDIUM,
    SK_QUALITY_HIGH, /* The default. */
    SK_QUALITY_COUNT,
} SkQuality;

typedef struct SkRenderSettings {
    int shadow_splits; /* Cascades for each directional light, 1 to 4. */
    int shadow_size;   /* Texels along one split; 0 is 2048 on a real card and 1024 in software. */
    bool soft_shadows;
    float anisotropy; /* 1 is none; 0 is 8 on a real card and none on a software one. */
    float lod_error;  /* The pixels by which a simpler mesh may stray from the full one. */
    bool soft_particles;
} SkRenderSettings;

/* "low", "medium" or "high". */
const char *sk_quality_name(SkQuality quality);
bool sk_quality_parse(const char *name, SkQuality *quality);
SkRenderSettings sk_render_settings(SkQuality quality);

typedef enum SkShading {
    SK_SHADING_LIT,
    SK_SHADING_UNLIT,
    SK_SHADING_WIREFRAME,
} SkShading;

typedef enum SkDebugView {
    SK_DEBUG_NONE,
    SK_DEBUG_ALBEDO, /* These four show the G-buffer. */
    SK_DEBUG_NORMALS,
    SK_DEBUG_SURFACE, /* Roughness in green, metalness in blue. */
    SK_DEBUG_DEPTH,
    SK_DEBUG_CASCADES,
    SK_DEBUG_BOUNDS,
    SK_DEBUG_CULLED, /* Boxes around what is in the frustum and was found to be hidden. */
    SK_DEBUG_COUNT,
} SkDebugView;

/* "none", "albedo", "normals", "surface", "depth", "cascades", "bounds" or "culled". */
bool sk_debug_view_parse(const char *name, SkDebugView *view);

/* Pixels from the top left corner of the frame. */
typedef struct SkViewport {
    int x, y, width, height;
} SkViewport;

/* One view of a draw list. Zero is the default for all but `view`. */
typedef struct SkRenderPass {
    SkView view;
    SkViewport viewport; /* Zero is the whole frame. */
    /* Above 0, the scene is drawn no higher than this and stretched, and only the GUI has every
     * pixel. An old card takes no notice. */
    int most_rows;
    SkShading shading;
    SkDebugView debug;
    bool no_cull;
    bool no_post;
    bool no_fog;
    bool no_gui;              /* Leaves the list's own out. */
    bool no_sky;              /* Shows `background` instead of the sky, and no fog. */
    vec3s background;         /* sRGB. */
    vec4s outline_color;      /* sRGB, around draws with SK_DRAW_OUTLINED. Zero is orange. */
    float outline_width;      /* Pixels. 0 is 2. */
    const SkGuiSheet *gui;    /* Over the list's own. May be NULL. */
    const SkOverlay *overlay; /* May be NULL. */
} SkRenderPass;

/* Since sk_renderer_begin. */
typedef struct SkRenderStats {
    SkRenderPath path; /* Of the last pass. */
    size_t draw_calls; /* As sent to GL, shadows and overlays included. */
    size_t triangles;
    size_t draws_shown;
    size_t draws_culled;
    size_t lights;
    size_t particles;
} SkRenderStats;

/* NULL, with a message fit for the user, if OpenGL is missing or broken. */
SkRenderer *sk_renderer_create(SkGlLookupFn *lookup, void *user, SkError *err);
void sk_renderer_destroy(SkRenderer *renderer);

/* The card's name and its OpenGL version. */
const char *sk_renderer_describe(const SkRenderer *renderer);
/* False, with the path's name and what the card lacks, if it cannot run. */
bool sk_renderer_supports(const SkRenderer *renderer, SkRenderPath path, SkError *err);
/* A refused path changes nothing. */
bool sk_renderer_set_path(SkRenderer *renderer, SkRenderPath path, SkError *err);
void sk_renderer_set_settings(SkRenderer *renderer, SkRenderSettings settings);
/* Makes SK_WINDOW mean a framebuffer object of the caller's, with depth; 0 is the back buffer. */
void sk_renderer_set_window_framebuffer(SkRenderer *renderer, unsigned framebuffer);

/* The next frame then frees the textures and meshes that the scene just left did not draw, so the
 * card holds those of two scenes at most. This call alone needs no context. */
void sk_renderer_note_new_scene(SkRenderer *renderer);

typedef enum SkDestination {
    /* A framebuffer of the renderer's own, for sk_renderer_read_pixels. On a card that has no
     * framebuffer objects this is the same as SK_WINDOW. */
    SK_OFFSCREEN,
    SK_WINDOW, /* The context's back buffer, which needs a depth buffer; the caller swaps it. */
} SkDestination;

/* Starts a frame. Fails if the size is not positive or is more than the card allows. Between
 * viewports, the frame is black. */
bool sk_renderer_begin(SkRenderer *renderer, SkDestination destination, int width, int height,
                       SkError *err);
/* Culls, sorts and draws. It changes the list only by taking note of what has changed in it. */
void sk_renderer_draw(SkRenderer *renderer, SkDrawList *list, const SkRenderPass *pass);
/* Waits until the card has drawn everything. */
void sk_renderer_finish(SkRenderer *renderer);

typedef enum SkPixelOrder {
    SK_PIXELS_RGBA_TOP_DOWN,  /* As a PNG has them; alpha is 255. */
    SK_PIXELS_BGRA_BOTTOM_UP, /* As a Windows DIB has them; alpha means nothing. */
} SkPixelOrder;

/* Copies the frame, in sRGB, to width * height * 4 bytes. */
void sk_renderer_read_pixels(SkRenderer *renderer, SkPixelOrder order, uint8_t *pixels);

SkRenderStats sk_renderer_stats(const SkRenderer *renderer);
/* Moves what has gone wrong since the last call, such as a project's shader that does not
 * compile, to the end of `report`. Each fault is told once. */
void sk_renderer_take_problems(SkRenderer *renderer, SkReport *report);
