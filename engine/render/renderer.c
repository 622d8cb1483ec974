#include "render/renderer.h"

#include "render/cull/culler.h"
#include "render/fixed/fixed.h"
#include "render/flat.h"
#include "render/gl/canvas.h"
#include "render/glsl/deferred.h"
#include "render/glsl/painter.h"
#include "render/gui/draw.h"
#include "render/lights.h"
#include "render/overlay_draw.h"

struct SkRenderer {
    SkGpu gpu;
    SkCanvas canvas;
    SkRenderPath path;   /* As it was asked for. */
    SkGlslPainter *glsl; /* NULL on an old card. */
    SkFixed *fixed;
    SkFlat flat;
    SkLights lights;
    SkCache symbols;
    SkGlyphAtlas glyphs;
    SkDrawIds visible;
    SkDrawIds boxed; /* For the debug views. */
    SkOverlay boxes;
    uint64_t sky_key; /* Of the sky whose light `sky_light` is. */
    SkAmbient sky_light;
    bool has_changed_scene;
};

SkRenderer *sk_renderer_create(SkGlLookupFn *lookup, void *user, SkError *err)
{
    SkCard card;
    if (!sk_card_init(&card, lookup, user, err))
        return NULL;
    if (!card.is_modern && !card.has_legacy) {
        sk_fail(err, "Skene needs OpenGL 3.3 or a compatibility context, and found %s",
                card.description);
        return NULL;
    }
    SkRenderer *renderer = SK_NEW(SkRenderer, 1);
    sk_gpu_init(&renderer->gpu, card);
    renderer->glsl = card.is_modern ? sk_glsl_painter_create(&renderer->gpu) : NULL;
    renderer->fixed = sk_fixed_create();
    renderer->symbols = sk_symbol_cache();
    return renderer;
}

void sk_renderer_destroy(SkRenderer *renderer)
{
    if (!renderer)
        return;
    sk_overlay_release(&renderer->boxes);
    SK_RELEASE(&renderer->boxed);
    SK_RELEASE(&renderer->visible);
    sk_cache_release(&renderer->symbols);
    sk_glyph_atlas_release(&renderer->glyphs);
    sk_lights_release(&renderer->lights);
    sk_flat_release(&renderer->flat);
    sk_fixed_destroy(renderer->fixed);
    sk_glsl_painter_destroy(renderer->glsl);
    sk_canvas_release(&renderer->canvas);
    sk_gpu_release(&renderer->gpu);
    free(renderer);
}

const char *sk_renderer_describe(const SkRenderer *renderer)
{
    return renderer->gpu.card.description;
}

bool sk_renderer_supports(const SkRenderer *renderer, SkRenderPath path, SkError *err)
{
    const SkCard *card = &renderer->gpu.card;
    if (path == SK_PATH_FIXED && !card->has_legacy)
        return sk_fail(err,
                       "the fixed renderer needs a compatibility context, and this is a core one");
    if ((path == SK_PATH_DEFERRED || path == SK_PATH_FORWARD) && !card->is_modern)
        return sk_fail(err, "the %s renderer needs OpenGL 3.3, and this is %s; use fixed",
                       sk_render_path_name(path), card->description);
    if (path != SK_PATH_DEFERRED || sk_card_can_defer(card))
        return true;
    return sk_fail(err, "the deferred renderer needs %d render targets, and %s has %d; use forward",
                   SK_GBUFFER_COUNT, card->description, card->max_draw_buffers);
}

bool sk_renderer_set_path(SkRenderer *renderer, SkRenderPath path, SkError *err)
{
    if (!sk_renderer_supports(renderer, path, err))
        return false;
    renderer->path = path;
    return true;
}

void sk_renderer_set_settings(SkRenderer *renderer, SkRenderSettings settings)
{
    renderer->gpu.settings = settings;
}

void sk_renderer_set_window_framebuffer(SkRenderer *renderer, unsigned framebuffer)
{
    renderer->canvas.window_framebuffer = framebuffer;
}

void sk_renderer_note_new_scene(SkRenderer *renderer)
{
    renderer->has_changed_scene = true;
}

static void trim(SkRenderer *renderer)
{
    sk_cache_trim(&renderer->gpu.textures);
    if (renderer->glsl)
        sk_glsl_painter_trim(renderer->glsl);
    renderer->has_changed_scene = false;
}

bool sk_renderer_begin(SkRenderer *renderer, SkDestination destination, int width, int height,
                       SkError *err)
{
    sk_gpu_next_frame(&renderer->gpu);
    if (renderer->glsl)
        sk_glsl_painter_next_frame(renderer->glsl);
    sk_cache_next_frame(&renderer->symbols);
    if (renderer->has_changed_scene)
        trim(renderer);
    return sk_canvas_begin(&renderer->canvas, &renderer->gpu, destination, width, height, err);
}

static SkRenderPath choose_path(const SkRenderer *renderer, const SkDrawList *list)
{
    if (renderer->path != SK_PATH_AUTOMATIC)
        return renderer->path;
    if (!renderer->gpu.card.is_modern)
        return SK_PATH_FIXED;
    return sk_deferred_suits(&renderer->gpu.card, list) ? SK_PATH_DEFERRED : SK_PATH_FORWARD;
}

static SkStage stage_of(SkRenderer *renderer, const SkDrawList *list, const SkRenderPass *pass,
                        SkViewport viewport)
{
    const SkAtmosphere *atmosphere = &list->atmosphere;
    uint64_t sky_key = sk_sky_key(atmosphere);
    if (sky_key != renderer->sky_key)
        renderer->sky_light = sk_sky_light(atmosphere);
    renderer->sky_key = sky_key;

    SkStage stage = {
        .gpu = &renderer->gpu,
        .list = list,
        .pass = pass,
        .path = choose_path(renderer, list),
        .width = viewport.width,
        .height = viewport.height,
        .view = pass->view,
        .view_matrix = sk_view_matrix(&pass->view),
        .projection =
            sk_view_projection(&pass->view, (float)viewport.width / (float)viewport.height),
        .flat = &renderer->flat,
        .lights = &renderer->lights,
        .sky_light = renderer->sky_light,
        .ambient = sk_ambient_scaled(renderer->sky_light,
                                     glms_vec3_scale(atmosphere->ambient, atmosphere->exposure)),
        .has_fog = atmosphere->fog_density > 0 && !pass->no_fog && sk_pass_shows_sky(pass) &&
                   pass->shading == SK_SHADING_LIT,
    };
    stage.view_projection = glms_mat4_mul(stage.projection, stage.view_matrix);
    stage.frustum = sk_frustum_from_matrix(stage.view_projection);
    return stage;
}

static void cull(SkRenderer *renderer, SkDrawList *list, const SkStage *stage)
{
    if (!list->culler)
        list->culler = sk_culler_create();
    sk_culler_update(list->culler, list);

    SkFrustum everything;
    for (size_t i = 0; i < SK_COUNT(everything.planes); i++)
        everything.planes[i] = (vec4s){{0, 0, 0, 1}};
    const SkFrustum *frustum = stage->pass->no_cull ? &everything : &stage->frustum;
    /* A wireframe hides nothing. */
    if (stage->pass->no_cull || stage->pass->shading == SK_SHADING_WIREFRAME)
        sk_culler_find_in_frustum(list->culler, list, frustum, &renderer->visible);
    else
        sk_culler_find_visible(list->culler, list,
                               &(SkCullView){&stage->view, stage->width, stage->height,
                                             stage->gpu->settings.lod_error},
                               &renderer->visible);
    sk_lights_gather(&renderer->lights, list, &stage->view, frustum);

    SkRenderStats *stats = &renderer->gpu.stats;
    stats->path = stage->path;
    stats->draws_shown += renderer->visible.count;
    stats->draws_culled += list->shown_count - renderer->visible.count;
    stats->lights += renderer->lights.suns.count + renderer->lights.lamps.count;
}

static void draw_boxes(SkRenderer *renderer, const SkStage *stage, const SkDrawIds *ids, SkPen pen)
{
    sk_overlay_clear(&renderer->boxes);
    for (size_t i = 0; i < ids->count; i++)
        sk_overlay_box(&renderer->boxes, pen, stage->list->draws.items[ids->items[i]].bounds,
                       glms_mat4_identity());
    sk_overlay_draw(stage, &renderer->boxes, &renderer->symbols, pen.layer, pen.layer);
}

/* Leaves in `boxed` the draws that are in the frustum and not visible. */
static void find_hidden(SkRenderer *renderer, const SkStage *stage)
{
    SkDrawIds *boxed = &renderer->boxed;
    sk_culler_find_in_frustum(stage->list->culler, stage->list, &stage->frustum, boxed);
    bool *is_visible = SK_NEW(bool, stage->list->draws.count + 1);
    for (size_t i = 0; i < renderer->visible.count; i++)
        is_visible[renderer->visible.items[i]] = true;
    size_t kept = 0;
    for (size_t i = 0; i < boxed->count; i++) {
        if (!is_visible[boxed->items[i]])
            boxed->items[kept++] = boxed->items[i];
    }
    boxed->count = kept;
    free(is_visible);
}

static void draw_over_picture(SkRenderer *renderer, const SkStage *stage)
{
    const SkDrawList *list = stage->list;
    vec2s picture = {{(float)stage->width, (float)stage->height}};
    if (list->make_gui && !stage->pass->no_gui)
        sk_gui_sheet_draw(stage, list->make_gui(list->gui_user, &stage->view, picture),
                          &renderer->glyphs);
    sk_gui_sheet_draw(stage, stage->pass->gui, &renderer->glyphs);
    if (stage->pass->overlay)
        sk_overlay_draw(stage, stage->pass->overlay, &renderer->symbols, SK_OVERLAY_SCREEN,
                        SK_OVERLAY_SCREEN);
}

static void draw_over_world(SkRenderer *renderer, const SkStage *stage)
{
    if (stage->pass->debug == SK_DEBUG_BOUNDS) {
        draw_boxes(renderer, stage, &renderer->visible,
                   (SkPen){SK_OVERLAY_TESTED, {{0.3F, 1, 0.4F, 0.9F}}, 1});
    } else if (stage->pass->debug == SK_DEBUG_CULLED) {
        find_hidden(renderer, stage);
        draw_boxes(renderer, stage, &renderer->boxed,
                   (SkPen){SK_OVERLAY_ON_TOP, {{1, 0.3F, 0.25F, 0.7F}}, 1});
    }
    if (stage->pass->overlay)
        sk_overlay_draw(stage, stage->pass->overlay, &renderer->symbols, SK_OVERLAY_TESTED,
                        SK_OVERLAY_ON_TOP);
}

void sk_renderer_draw(SkRenderer *renderer, SkDrawList *list, const SkRenderPass *pass)
{
    SkCanvas *canvas = &renderer->canvas;
    SkViewport viewport = pass->viewport;
    if (!viewport.x && !viewport.y && !viewport.width && !viewport.height)
        viewport = (SkViewport){0, 0, canvas->width, canvas->height};
    if (canvas->width == 0 || viewport.width < 1 || viewport.height < 1)
        return;
    SkViewport drawn = viewport;
    if (pass->most_rows > 0 && pass->most_rows < viewport.height && renderer->gpu.card.is_modern) {
        drawn.width = (viewport.width * pass->most_rows + viewport.height - 1) / viewport.height;
        drawn.height = pass->most_rows;
    }
    SkStage stage = stage_of(renderer, list, pass, drawn);
    if (list->refine)
        list->refine(list->refine_user, &stage.view, sk_stage_lod_height(&stage));
    cull(renderer, list, &stage);
    SkAttachments picture =
        sk_canvas_open(canvas, &renderer->gpu, viewport, drawn.width, drawn.height);
    if (stage.path == SK_PATH_FIXED)
        sk_fixed_draw(renderer->fixed, &stage, &renderer->visible);
    else
        sk_glsl_painter_draw(renderer->glsl, &stage, &renderer->visible, picture);
    draw_over_world(renderer, &stage);
    if (drawn.height == viewport.height)
        draw_over_picture(renderer, &stage);
    sk_canvas_close(canvas, &renderer->gpu, viewport, picture);
    if (drawn.height != viewport.height) {
        stage.width = viewport.width;
        stage.height = viewport.height;
        draw_over_picture(renderer, &stage);
    }
}

void sk_renderer_finish(SkRenderer *renderer)
{
    sk_canvas_clear_if_blank(&renderer->canvas, &renderer->gpu);
    glFinish();
}

void sk_renderer_read_pixels(SkRenderer *renderer, SkPixelOrder order, uint8_t *pixels)
{
    sk_canvas_read(&renderer->canvas, &renderer->gpu, order, pixels);
}

SkRenderStats sk_renderer_stats(const SkRenderer *renderer)
{
    return renderer->gpu.stats;
}

void sk_renderer_take_problems(SkRenderer *renderer, SkReport *report)
{
    sk_report_append(report, &renderer->gpu.problems);
    sk_report_release(&renderer->gpu.problems);
}
