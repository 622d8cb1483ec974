#include "render/glsl/painter.h"

#include "render/glsl/deferred.h"
#include "render/glsl/frame.h"
#include "render/glsl/lamps.h"
#include "render/glsl/outline.h"
#include "render/glsl/reflection.h"
#include "render/glsl/shadows.h"
#include "render/level/painter.h"
#include "render/particles.h"
#include "render/post/post.h"
#include "render/sky.h"

#include <math.h>

struct SkGlslPainter {
    SkFrameBlock frame;
    SkLampTables lamps;
    SkShadows shadows;
    SkReflection reflection;
    SkMeshPainter meshes;
    SkParticlePainter particles;
    SkLevelPainter *levels;
    SkPost *post;
    SkQueue queue;
    SkDrawIds outlined;
};

SkGlslPainter *sk_glsl_painter_create(SkGpu *gpu)
{
    SkGlslPainter *painter = SK_NEW(SkGlslPainter, 1);
    sk_mesh_painter_init(&painter->meshes);
    painter->levels = sk_level_painter_create();
    painter->post = sk_post_create(gpu);
    return painter;
}

void sk_glsl_painter_destroy(SkGlslPainter *painter)
{
    if (!painter)
        return;
    sk_frame_block_release(&painter->frame);
    sk_lamp_tables_release(&painter->lamps);
    sk_shadows_release(&painter->shadows);
    sk_reflection_release(&painter->reflection);
    sk_mesh_painter_release(&painter->meshes);
    sk_particle_painter_release(&painter->particles);
    sk_level_painter_destroy(painter->levels);
    sk_post_destroy(painter->post);
    sk_queue_release(&painter->queue);
    SK_RELEASE(&painter->outlined);
    free(painter);
}

void sk_glsl_painter_next_frame(SkGlslPainter *painter)
{
    sk_mesh_painter_next_frame(&painter->meshes);
}

void sk_glsl_painter_trim(SkGlslPainter *painter)
{
    sk_cache_trim(&painter->meshes.buffers);
}

static SkMeshStyle style_of(const SkRenderPass *pass)
{
    if (pass->shading == SK_SHADING_WIREFRAME)
        return (SkMeshStyle){SK_MESH_SOLID, {{0.8F, 0.84F, 0.88F, 1}}, .shows_backs = true};
    if (sk_pass_shows_surfaces(pass))
        return (SkMeshStyle){.use = SK_MESH_DEBUG};
    return (SkMeshStyle){.use = pass->shading == SK_SHADING_UNLIT ? SK_MESH_UNLIT : SK_MESH_LIT};
}

static void fill_queue(SkGlslPainter *painter, const SkStage *stage, const SkDrawIds *ids)
{
    SkQueueOrder order = {
        .view = &stage->view,
        .direction = stage->view.forward,
        .height = sk_stage_lod_height(stage),
        .keeps_blended_apart = stage->list->particles.count > 0,
    };
    sk_queue_fill(&painter->queue, stage->list, ids, &order);
}

static void clear(const SkStage *stage)
{
    vec3s color = stage->pass->background;
    if (!stage->pass->no_sky && stage->pass->shading == SK_SHADING_WIREFRAME)
        color = (vec3s){{0.16F, 0.17F, 0.19F}};
    if (stage->is_hdr)
        color = sk_color_to_linear(color);
    sk_gpu_set_state(stage->gpu, (SkDrawState){.is_encoded = true});
    glClearColor(color.x, color.y, color.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

static void draw_batches(SkGlslPainter *painter, const SkStage *stage, size_t first, size_t end)
{
    bool is_wireframe = stage->pass->shading == SK_SHADING_WIREFRAME;
    if (is_wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    sk_mesh_painter_draw(&painter->meshes, stage, &painter->queue, first, end,
                         style_of(stage->pass));
    if (is_wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

/* A shader may not read the depth that it is tested against, so soft particles get a copy. */
static GLuint bind_depth_copy(const SkStage *stage, SkAttachments scene)
{
    SkTargets *targets = &stage->gpu->targets;
    glActiveTexture(GL_TEXTURE0 + SK_UNIT_SCENE_DEPTH);
    GLuint copy = sk_targets_borrow(targets, SK_TARGET_DEPTH, scene.width, scene.height);
    glBindTexture(GL_TEXTURE_2D, copy);
    sk_targets_bind(targets, (SkAttachments){{0}, copy, scene.width, scene.height});
    sk_targets_bind_source(targets, 0, scene.depth);
    glBlitFramebuffer(0, 0, scene.width, scene.height, 0, 0, scene.width, scene.height,
                      GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    sk_targets_bind(targets, scene);
    return copy;
}

/* Blended meshes and particles, together from back to front. */
static void draw_transparent(SkGlslPainter *painter, const SkStage *stage, SkAttachments scene)
{
    SkParticlePainter *particles = &painter->particles;
    GLuint depth_copy = 0;
    if (sk_particle_painter_begin(particles, stage) && stage->gpu->settings.soft_particles) {
        depth_copy = bind_depth_copy(stage, scene);
        particles->can_be_soft = true;
    }
    const SkQueue *queue = &painter->queue;
    for (size_t i = queue->opaque_count; i < queue->batches.count; i++) {
        sk_particle_painter_draw_beyond(particles, stage, queue->batches.items[i].depth);
        draw_batches(painter, stage, i, i + 1);
    }
    sk_particle_painter_draw_beyond(particles, stage, -INFINITY);
    sk_targets_return(&stage->gpu->targets, depth_copy);
}

/* A card shades an alpha-tested pixel before it knows whether to keep it. Foliage is mostly holes
 * and hidden leaves, so its depth is drawn first, and then only what shows is shaded. */
static void draw_opaque_shaded(SkGlslPainter *painter, const SkStage *stage, SkMeshUse use)
{
    const SkQueue *queue = &painter->queue;
    size_t end = queue->opaque_count;
    size_t tested = end;
    while (tested > 0 && queue->batches.items[tested - 1].material->alpha_mode == SK_ALPHA_MASK)
        tested--;
    sk_mesh_painter_draw(&painter->meshes, stage, queue, 0, tested, (SkMeshStyle){.use = use});
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    sk_mesh_painter_draw(&painter->meshes, stage, queue, tested, end,
                         (SkMeshStyle){.use = SK_MESH_CASTER});
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    sk_mesh_painter_draw(&painter->meshes, stage, queue, tested, end,
                         (SkMeshStyle){.use = use, .needs_equal_depth = true});
}

/* Returns the G-buffer's normals, borrowed. */
static GLuint draw_opaque_deferred(SkGlslPainter *painter, const SkStage *stage,
                                   SkAttachments scene)
{
    /* First, so that the G-buffer holds nothing where a level shows. */
    if (!sk_pass_shows_surfaces(stage->pass))
        sk_level_painter_draw_opaque(painter->levels, stage);
    SkAttachments gbuffer = sk_gbuffer_open(stage, scene);
    draw_opaque_shaded(painter, stage, SK_MESH_GBUFFER);
    sk_gbuffer_resolve(stage, gbuffer, &painter->lamps);
    return sk_gbuffer_close(stage, gbuffer);
}

/* With no G-buffer, the opaque meshes are drawn again for their normals. The result is borrowed. */
static GLuint draw_normals(SkGlslPainter *painter, const SkStage *stage, SkAttachments scene)
{
    SkTargets *targets = &stage->gpu->targets;
    SkAttachments normals = scene;
    sk_gpu_use_first_unit(stage->gpu);
    normals.colors[0] = sk_targets_borrow(targets, SK_TARGET_NORMALS, scene.width, scene.height);
    sk_targets_bind(targets, normals);
    glClearBufferfv(GL_COLOR, 0, (const GLfloat[4]){0});
    SkRenderPass pass = {.debug = SK_DEBUG_NORMALS};
    SkStage showing = *stage;
    showing.pass = &pass;
    draw_batches(painter, &showing, 0, painter->queue.opaque_count);
    sk_targets_bind(targets, scene);
    return normals.colors[0];
}

/* Returns a borrowed texture of normals, or 0. */
static GLuint draw_opaque_forward(SkGlslPainter *painter, const SkStage *stage, SkAttachments scene)
{
    if (style_of(stage->pass).use == SK_MESH_LIT)
        draw_opaque_shaded(painter, stage, SK_MESH_LIT);
    else
        draw_batches(painter, stage, 0, painter->queue.opaque_count);
    if (!sk_pass_shows_surfaces(stage->pass))
        sk_level_painter_draw_opaque(painter->levels, stage);
    return stage->is_hdr && sk_post_reads_normals(stage) ? draw_normals(painter, stage, scene) : 0;
}

/* The same. */
static GLuint draw_scene(SkGlslPainter *painter, const SkStage *stage, SkAttachments scene)
{
    sk_targets_bind(&stage->gpu->targets, scene);
    clear(stage);
    SkMeshUse use = style_of(stage->pass).use;
    bool is_deferred =
        stage->path == SK_PATH_DEFERRED && (use == SK_MESH_LIT || use == SK_MESH_DEBUG);
    GLuint normals = is_deferred ? draw_opaque_deferred(painter, stage, scene)
                                 : draw_opaque_forward(painter, stage, scene);
    if (use == SK_MESH_DEBUG) {
        draw_batches(painter, stage, painter->queue.opaque_count, painter->queue.batches.count);
        return normals;
    }
    if (sk_pass_shows_sky(stage->pass))
        sk_sky_draw(stage);
    sk_level_painter_draw_blended(painter->levels, stage);
    draw_transparent(painter, stage, scene);
    return normals;
}

static void draw_through_post(SkGlslPainter *painter, const SkStage *stage, SkAttachments picture)
{
    SkTargets *targets = &stage->gpu->targets;
    SkAttachments scene = picture;
    scene.colors[0] = sk_targets_borrow(targets, SK_TARGET_HALF, scene.width, scene.height);
    GLuint normals = draw_scene(painter, stage, scene);
    sk_post_apply(painter->post, stage, (SkPostInputs){scene.colors[0], scene.depth, normals},
                  picture.colors[0]);
    sk_targets_return(targets, normals);
    sk_targets_return(targets, scene.colors[0]);
    sk_targets_bind(targets, picture);
}

static void draw_outlines(SkGlslPainter *painter, const SkStage *stage, SkAttachments picture)
{
    /* From the whole list, since a selected thing may be culled for being hidden. */
    painter->outlined.count = 0;
    for (size_t i = 0; i < stage->list->outlined.count; i++) {
        SkDrawId id = stage->list->outlined.items[i];
        if (sk_frustum_meets_bounds(&stage->frustum, stage->list->draws.items[id].bounds))
            SK_PUSH(&painter->outlined, id);
    }
    if (painter->outlined.count == 0)
        return;
    fill_queue(painter, stage, &painter->outlined);
    sk_outline_draw(&painter->meshes, stage, &painter->queue, picture);
}

void sk_glsl_painter_draw(SkGlslPainter *painter, SkStage *stage, const SkDrawIds *visible,
                          SkAttachments picture)
{
    const SkRenderPass *pass = stage->pass;
    bool is_lit = style_of(pass).use == SK_MESH_LIT;
    bool has_post = stage->list->post_layers.count > 0 && !pass->no_post;
    stage->is_hdr = is_lit && (has_post || stage->path == SK_PATH_DEFERRED);
    sk_shadows_plan(&painter->shadows, stage);
    sk_frame_block_update(&painter->frame, stage, &painter->shadows.plan);
    if (is_lit)
        sk_shadows_draw(&painter->shadows, stage, &painter->meshes, painter->levels);
    sk_lamp_tables_update(&painter->lamps, stage, &painter->shadows.plan);
    sk_reflection_update(&painter->reflection, stage);
    fill_queue(painter, stage, visible);
    if (stage->is_hdr)
        draw_through_post(painter, stage, picture);
    else
        sk_targets_return(&stage->gpu->targets, draw_scene(painter, stage, picture));
    draw_outlines(painter, stage, picture);
}
