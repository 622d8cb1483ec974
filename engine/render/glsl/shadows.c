#include "render/glsl/shadows.h"

#include "asset/quake/level.h"
#include "render/cull/culler.h"

#include <math.h>

enum {
    SIZE_ON_A_CARD = 2048,
    SIZE_IN_SOFTWARE = 1024,
};

/* One atlas on its way to being drawn. */
typedef struct Job {
    SkShadows *shadows;
    const SkStage *stage;
    SkMeshPainter *meshes;
    SkLevelPainter *levels;
    SkShadowMap *map;
    bool is_sun;
} Job;

void sk_shadows_release(SkShadows *shadows)
{
    sk_shadow_plan_release(&shadows->plan);
    SK_RELEASE(&shadows->suns.keys);
    SK_RELEASE(&shadows->lamps.keys);
    SK_RELEASE(&shadows->casters);
    sk_queue_release(&shadows->queue);
}

void sk_shadows_plan(SkShadows *shadows, const SkStage *stage)
{
    const SkGpu *gpu = stage->gpu;
    int usual_size = gpu->card.is_software ? SIZE_IN_SOFTWARE : SIZE_ON_A_CARD;
    SkShadowRequest request = {
        .lights = stage->lights,
        .view = &stage->view,
        .aspect = (float)stage->width / (float)stage->height,
        .frustum = stage->pass->no_cull ? NULL : &stage->frustum,
        .scene = sk_culler_bounds(stage->list->culler),
        .splits = gpu->settings.shadow_splits,
        .size = gpu->settings.shadow_size > 0 ? gpu->settings.shadow_size : usual_size,
        .largest_atlas = gpu->card.max_texture_size,
    };
    for (size_t i = 0; i < stage->list->levels.count; i++)
        request.scene = sk_bounds_union(request.scene, stage->list->levels.items[i].level->bounds);
    sk_shadow_plan_fill(&shadows->plan, &request);
}

/* The planes of the view that a sun's light does not cross inwards: whatever is outside one has its
 * shadow outside too. They are moved out by the filter's reach. */
static SkFrustum planes_that_shadows_keep_to(const SkStage *stage, const SkShadowTile *tile)
{
    SkFrustum frustum = stage->frustum;
    for (size_t i = 0; i < SK_COUNT(frustum.planes); i++) {
        vec4s *plane = &frustum.planes[i];
        plane->w += 6 * tile->texel;
        if (glms_vec3_dot(glms_vec3(*plane), tile->direction) > 0)
            *plane = (vec4s){{0, 0, 0, 1}};
    }
    return frustum;
}

static void queue_casters(const Job *job, const SkShadowTile *tile)
{
    const SkStage *stage = job->stage;
    SkDrawIds *casters = &job->shadows->casters;
    sk_culler_find_in_frustum(stage->list->culler, stage->list, &tile->casters, casters);
    SkFrustum view = planes_that_shadows_keep_to(stage, tile);
    bool culls = job->is_sun && !stage->pass->no_cull;
    size_t kept = 0;
    for (size_t i = 0; i < casters->count; i++) {
        const SkDraw *draw = &stage->list->draws.items[casters->items[i]];
        if (!(draw->flags & SK_DRAW_NO_SHADOW) &&
            (!culls || sk_frustum_meets_bounds(&view, draw->bounds)))
            casters->items[kept++] = casters->items[i];
    }
    casters->count = kept;
    /* At the view's levels of detail, or a surface would lie in the shadow of its other self. */
    SkQueueOrder order = {&stage->view, tile->direction, sk_stage_lod_height(stage), false};
    sk_queue_fill(&job->shadows->queue, stage->list, casters, &order);
}

#define MIX(key, value) sk_hash_bytes(key, &(value), sizeof(value))

static uint64_t key_of_batch(const SkBatch *batch)
{
    const SkModelMaterial *material = batch->material;
    const SkTextureMap *map = &material->maps[SK_MAP_BASE_COLOR];
    const uint64_t names[] = {batch->mesh->serial,  batch->lod,
                              material->alpha_mode, material->is_double_sided,
                              map->uv_set,          map->image ? map->image->serial : 0,
                              map->wrap_u,          map->wrap_v};
    const float numbers[] = {material->base_color.w, material->alpha_cutoff, map->rotation,
                             map->tiling.x,          map->tiling.y,          map->offset.x,
                             map->offset.y};
    return MIX(MIX(0, names), numbers);
}

/* A sum, so that the order of the draws has no say. */
static uint64_t key_of_queue(const SkQueue *queue)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < queue->batches.count; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        uint64_t shared = key_of_batch(batch);
        for (uint32_t j = 0; j < batch->count; j++) {
            const SkDraw *draw = queue->draws.items[batch->first + j];
            uint64_t key = MIX(MIX(shared, draw->world), draw->tint.w);
            if (batch->is_skinned)
                key = sk_hash_bytes(key, draw->joints, draw->joint_count * sizeof(mat4s));
            if (batch->is_morphed)
                key = sk_hash_bytes(key, draw->morph_weights,
                                    draw->mesh->morph_count * sizeof(float));
            sum += key;
        }
    }
    return sum;
}

static void draw_tile(const Job *job, const SkShadowTile *tile)
{
    SkShadowMap *map = job->map;
    SkStage stage = *job->stage;
    stage.view_projection = tile->view_projection;
    stage.frustum = tile->casters;
    stage.defines = "";
    const SkQueue *queue = &job->shadows->queue;
    queue_casters(job, tile);
    const uint64_t parts[] = {key_of_queue(queue), stage.gpu->settings.soft_shadows,
                              sk_level_painter_find_casters(job->levels, &stage)};
    uint64_t key = MIX(MIX(0, parts), tile->view_projection);
    if (key == map->keys.items[tile->index])
        return;
    map->keys.items[tile->index] = key;

    int left = tile->index % map->columns * map->side;
    int bottom = tile->index / map->columns * map->side;
    glViewport(left, bottom, map->side, map->side);
    glScissor(left, bottom, map->side, map->side);
    sk_gpu_set_state(stage.gpu, (SkDrawState){0});
    glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    /* A lamp is often inside its own bulb, whose inner faces must let it out. */
    SkMeshStyle style = {.use = SK_MESH_CASTER, .shows_backs = job->is_sun};
    sk_mesh_painter_draw(job->meshes, &stage, queue, 0, queue->batches.count, style);
    sk_level_painter_draw_casters(job->levels, &stage);
}

static void fit_map(SkShadowMap *map, SkTargets *targets, const SkShadowAtlas *atlas)
{
    if (map->side == atlas->side && map->columns == atlas->columns && map->rows == atlas->rows)
        return;
    sk_targets_return(targets, map->texture);
    *map = (SkShadowMap){0, atlas->side, atlas->columns, atlas->rows, map->keys};
    if (atlas->rows > 0)
        map->texture = sk_targets_borrow(targets, SK_TARGET_SHADOW, map->columns * map->side,
                                         map->rows * map->side);
    map->keys.count = 0;
    SK_RESIZE(&map->keys, (size_t)map->columns * (size_t)map->rows);
}

static void draw_atlas(const Job *job, const SkShadowAtlas *atlas, SkTextureUnit unit)
{
    SkShadowMap *map = job->map;
    SkGpu *gpu = job->stage->gpu;
    glActiveTexture(GL_TEXTURE0 + unit);
    fit_map(map, &gpu->targets, atlas);
    glBindTexture(GL_TEXTURE_2D, map->texture);
    if (atlas->tiles.count == 0)
        return;
    sk_targets_bind(&gpu->targets, (SkAttachments){{0}, map->texture, map->side, map->side});
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_POLYGON_OFFSET_FILL);
    /* With the shader's lift, this covers a slope across the filter's width. */
    glPolygonOffset(gpu->settings.soft_shadows ? 2.0F : 1.25F, 4);
    if (job->is_sun)
        glEnable(GL_DEPTH_CLAMP);
    for (size_t i = 0; i < atlas->tiles.count; i++)
        draw_tile(job, &atlas->tiles.items[i]);
    glDisable(GL_DEPTH_CLAMP);
    glPolygonOffset(0, 0);
    glDisable(GL_POLYGON_OFFSET_FILL);
    glDisable(GL_SCISSOR_TEST);
}

void sk_shadows_draw(SkShadows *shadows, const SkStage *stage, SkMeshPainter *meshes,
                     SkLevelPainter *levels)
{
    draw_atlas(&(Job){shadows, stage, meshes, levels, &shadows->suns, true}, &shadows->plan.suns,
               SK_UNIT_SUN_SHADOWS);
    draw_atlas(&(Job){shadows, stage, meshes, levels, &shadows->lamps, false}, &shadows->plan.lamps,
               SK_UNIT_LAMP_SHADOWS);
    sk_gpu_use_first_unit(stage->gpu);
}
