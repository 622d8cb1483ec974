#include "render/glsl/forward.h"

#include "render/glsl/frame.h"
#include "render/glsl/lamps.h"
#include "render/glsl/outline.h"
#include "render/glsl/reflection.h"
#include "render/level/painter.h"
#include "render/particles.h"
#include "render/post/post.h"
#include "render/sky.h"

#include <math.h>

struct SkForward {
    SkFrameBlock frame;
    SkLampTables lamps;
    SkReflection reflection;
    SkMeshPainter meshes;
    SkParticlePainter particles;
    SkLevelPainter *levels;
    SkPost *post;
    SkQueue queue;
    SkDrawIds outlined;
};

SkForward *sk_forward_create(SkGpu *gpu)
{
    SkForward *forward = SK_NEW(SkForward, 1);
    sk_mesh_painter_init(&forward->meshes);
    forward->levels = sk_level_painter_create();
    forward->post = sk_post_create(gpu);
    return forward;
}

void sk_forward_destroy(SkForward *forward)
{
    if (!forward)
        return;
    sk_frame_block_release(&forward->frame);
    sk_lamp_tables_release(&forward->lamps);
    sk_reflection_release(&forward->reflection);
    sk_mesh_painter_release(&forward->meshes);
    sk_particle_painter_release(&forward->particles);
    sk_level_painter_destroy(forward->levels);
    sk_post_destroy(forward->post);
    sk_queue_release(&forward->queue);
    SK_RELEASE(&forward->outlined);
    free(forward);
}

void sk_forward_next_frame(SkForward *forward)
{
    sk_mesh_painter_next_frame(&forward->meshes);
}

static SkMeshStyle style_of(const SkRenderPass *pass)
{
    if (pass->shading == SK_SHADING_WIREFRAME)
        return (SkMeshStyle){SK_MESH_SOLID, {{0.8F, 0.84F, 0.88F, 1}}, .shows_backs = true};
    if (sk_pass_shows_surfaces(pass))
        return (SkMeshStyle){.use = SK_MESH_DEBUG};
    return (SkMeshStyle){.use = pass->shading == SK_SHADING_UNLIT ? SK_MESH_UNLIT : SK_MESH_LIT};
}

static void fill_queue(SkForward *forward, const SkStage *stage, const SkDrawIds *ids)
{
    SkQueueOrder order = {
        .view = &stage->view,
        .direction = stage->view.forward,
        .height = (float)stage->height / fmaxf(stage->gpu->settings.lod_error, 1e-3F),
        .keeps_blended_apart = stage->list->particles.count > 0,
    };
    sk_queue_fill(&forward->queue, stage->list, ids, &order);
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

static void draw_batches(SkForward *forward, const SkStage *stage, size_t first, size_t end)
{
    bool is_wireframe = stage->pass->shading == SK_SHADING_WIREFRAME;
    if (is_wireframe)
        glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
    sk_mesh_painter_draw(&forward->meshes, stage, &forward->queue, first, end,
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
static void draw_transparent(SkForward *forward, const SkStage *stage, SkAttachments scene)
{
    SkParticlePainter *particles = &forward->particles;
    GLuint depth_copy = 0;
    if (sk_particle_painter_begin(particles, stage) && stage->gpu->settings.soft_particles) {
        depth_copy = bind_depth_copy(stage, scene);
        particles->can_be_soft = true;
    }
    const SkQueue *queue = &forward->queue;
    for (size_t i = queue->opaque_count; i < queue->batches.count; i++) {
        sk_particle_painter_draw_beyond(particles, stage, queue->batches.items[i].depth);
        draw_batches(forward, stage, i, i + 1);
    }
    sk_particle_painter_draw_beyond(particles, stage, -INFINITY);
    sk_targets_return(&stage->gpu->targets, depth_copy);
}

static void draw_scene(SkForward *forward, const SkStage *stage, SkAttachments scene)
{
    sk_targets_bind(&stage->gpu->targets, scene);
    clear(stage);
    if (sk_pass_shows_surfaces(stage->pass)) {
        draw_batches(forward, stage, 0, forward->queue.batches.count);
        return;
    }
    draw_batches(forward, stage, 0, forward->queue.opaque_count);
    sk_level_painter_draw_opaque(forward->levels, stage);
    if (sk_pass_shows_sky(stage->pass))
        sk_sky_draw(stage);
    sk_level_painter_draw_blended(forward->levels, stage);
    draw_transparent(forward, stage, scene);
}

static void draw_through_post(SkForward *forward, const SkStage *stage, SkAttachments picture)
{
    SkTargets *targets = &stage->gpu->targets;
    SkAttachments scene = picture;
    scene.colors[0] = sk_targets_borrow(targets, SK_TARGET_HALF, scene.width, scene.height);
    draw_scene(forward, stage, scene);
    sk_post_apply(forward->post, stage, (SkPostInputs){scene.colors[0], scene.depth, 0},
                  picture.colors[0]);
    sk_targets_return(targets, scene.colors[0]);
    sk_targets_bind(targets, picture);
}

static void draw_outlines(SkForward *forward, const SkStage *stage, SkAttachments picture)
{
    /* From the whole list, since a selected thing may be culled for being hidden. */
    forward->outlined.count = 0;
    for (size_t i = 0; i < stage->list->outlined.count; i++) {
        SkDrawId id = stage->list->outlined.items[i];
        if (sk_frustum_meets_bounds(&stage->frustum, stage->list->draws.items[id].bounds))
            SK_PUSH(&forward->outlined, id);
    }
    if (forward->outlined.count == 0)
        return;
    fill_queue(forward, stage, &forward->outlined);
    sk_outline_draw(&forward->meshes, stage, &forward->queue, picture);
}

void sk_forward_draw(SkForward *forward, SkStage *stage, const SkDrawIds *visible,
                     SkAttachments picture)
{
    const SkRenderPass *pass = stage->pass;
    stage->is_hdr =
        stage->list->post_layers.count > 0 && !pass->no_post && style_of(pass).use == SK_MESH_LIT;
    sk_frame_block_update(&forward->frame, stage);
    sk_lamp_tables_update(&forward->lamps, stage);
    sk_reflection_update(&forward->reflection, stage);
    fill_queue(forward, stage, visible);
    if (stage->is_hdr)
        draw_through_post(forward, stage, picture);
    else
        draw_scene(forward, stage, picture);
    draw_outlines(forward, stage, picture);
}
