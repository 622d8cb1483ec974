#include "render/fixed/fixed.h"

#include "render/fixed/meshes.h"
#include "render/level/painter.h"
#include "render/particles.h"
#include "render/sky.h"

#include <math.h>

struct SkFixed {
    SkFixedMeshes meshes;
    SkParticlePainter particles;
    SkLevelPainter *levels;
    SkQueue queue;
    SkDrawIds outlined;
};

SkFixed *sk_fixed_create(void)
{
    SkFixed *fixed = SK_NEW(SkFixed, 1);
    sk_fixed_meshes_init(&fixed->meshes);
    fixed->levels = sk_level_painter_create();
    return fixed;
}

void sk_fixed_destroy(SkFixed *fixed)
{
    if (!fixed)
        return;
    sk_fixed_meshes_release(&fixed->meshes);
    sk_particle_painter_release(&fixed->particles);
    sk_level_painter_destroy(fixed->levels);
    sk_queue_release(&fixed->queue);
    SK_RELEASE(&fixed->outlined);
    free(fixed);
}

static void fill_queue(SkFixed *fixed, const SkStage *stage, const SkDrawIds *ids)
{
    SkQueueOrder order = {
        .view = &stage->view,
        .direction = stage->view.forward,
        .height = (float)stage->height / fmaxf(stage->gpu->settings.lod_error, 1e-3F),
        .keeps_blended_apart = true,
    };
    sk_queue_fill(&fixed->queue, stage->list, ids, &order);
}

static void clear(const SkStage *stage)
{
    vec3s color = stage->pass->background;
    if (!stage->pass->no_sky && stage->pass->shading == SK_SHADING_WIREFRAME)
        color = (vec3s){{0.16F, 0.17F, 0.19F}};
    sk_gpu_set_state(stage->gpu, (SkDrawState){.is_encoded = true});
    glClearColor(color.x, color.y, color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void draw_edges(SkFixed *fixed, const SkStage *stage, vec4s color)
{
    glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    sk_fixed_meshes_draw_plain(&fixed->meshes, stage, &fixed->queue, color);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

static void draw_scene(SkFixed *fixed, const SkStage *stage)
{
    const SkQueue *queue = &fixed->queue;
    if (sk_pass_shows_surfaces(stage->pass)) {
        sk_fixed_meshes_draw(&fixed->meshes, stage, queue, 0, queue->batches.count);
        return;
    }
    bool is_wireframe = stage->pass->shading == SK_SHADING_WIREFRAME;
    if (is_wireframe) {
        sk_gpu_set_state(stage->gpu, (SkDrawState){.faces = SK_FACES_BOTH, .is_encoded = true});
        draw_edges(fixed, stage, (vec4s){{0.8F, 0.84F, 0.88F, 1}});
    } else {
        sk_fixed_meshes_draw(&fixed->meshes, stage, queue, 0, queue->opaque_count);
    }
    sk_level_painter_draw_opaque(fixed->levels, stage);
    if (sk_pass_shows_sky(stage->pass))
        sk_sky_draw(stage);
    sk_level_painter_draw_blended(fixed->levels, stage);

    sk_particle_painter_begin(&fixed->particles, stage);
    for (size_t i = queue->opaque_count; !is_wireframe && i < queue->batches.count; i++) {
        sk_particle_painter_draw_beyond(&fixed->particles, stage, queue->batches.items[i].depth);
        sk_fixed_meshes_draw(&fixed->meshes, stage, queue, i, i + 1);
    }
    sk_particle_painter_draw_beyond(&fixed->particles, stage, -INFINITY);
}

/* The draws are marked in the stencil, and then their edges are drawn wide wherever it is clear. */
static void draw_outlines(SkFixed *fixed, const SkStage *stage)
{
    /* From the whole list, since a selected thing may be culled for being hidden. */
    fixed->outlined.count = 0;
    for (size_t i = 0; i < stage->list->outlined.count; i++) {
        SkDrawId id = stage->list->outlined.items[i];
        if (sk_frustum_meets_bounds(&stage->frustum, stage->list->draws.items[id].bounds))
            SK_PUSH(&fixed->outlined, id);
    }
    if (fixed->outlined.count == 0)
        return;
    fill_queue(fixed, stage, &fixed->outlined);
    float width = stage->pass->outline_width > 0 ? stage->pass->outline_width : 2.0F;
    vec4s color = stage->pass->outline_color;
    if (color.w <= 0)
        color = (vec4s){{1.0F, 0.6F, 0.15F, 1.0F}};

    sk_gpu_set_state(stage->gpu, (SkDrawState){.blend = SK_BLEND_ALPHA,
                                               .depth = SK_DEPTH_IGNORE,
                                               .faces = SK_FACES_BOTH,
                                               .is_encoded = true});
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_NOTEQUAL, 1, 1);
    glStencilOp(GL_KEEP, GL_REPLACE, GL_REPLACE);
    sk_fixed_meshes_draw_plain(&fixed->meshes, stage, &fixed->queue, (vec4s){0});
    glLineWidth(2 * width);
    draw_edges(fixed, stage, color);
    glLineWidth(1);
    glDisable(GL_STENCIL_TEST);
}

void sk_fixed_draw(SkFixed *fixed, const SkStage *stage, const SkDrawIds *visible)
{
    SkFrustum everything;
    for (size_t i = 0; i < SK_COUNT(everything.planes); i++)
        everything.planes[i] = (vec4s){{0, 0, 0, 1}};
    sk_lights_gather(&fixed->meshes.lights, stage->list, &stage->view, &everything);
    fill_queue(fixed, stage, visible);
    clear(stage);
    draw_scene(fixed, stage);
    draw_outlines(fixed, stage);
    sk_gpu_unbind(stage->gpu);
}
