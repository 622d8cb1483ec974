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
    SK_RELEASE(&shadows->suns.cells);
    SK_RELEASE(&shadows->lamps.cells);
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

static void find_casters(const Job *job, const SkShadowTile *tile)
{
    const SkStage *stage = job->stage;
    SkDrawIds *casters = &job->shadows->casters;
    sk_culler_find_in_frustum(stage->list->culler, stage->list, &tile->casters, casters);
    SkFrustum view = planes_that_shadows_keep_to(stage, tile);
    bool culls = job->is_sun && !tile->holds_scene && !stage->pass->no_cull;
    size_t kept = 0;
    for (size_t i = 0; i < casters->count; i++) {
        const SkDraw *draw = &stage->list->draws.items[casters->items[i]];
        if (!(draw->flags & SK_DRAW_NO_SHADOW) &&
            (!culls || sk_frustum_meets_bounds(&view, draw->bounds)))
            casters->items[kept++] = casters->items[i];
    }
    casters->count = kept;
}

static void queue_casters(const Job *job, const SkShadowTile *tile)
{
    const SkStage *stage = job->stage;
    /* At the view's levels of detail, or a surface would lie in the shadow of its other self. */
    SkQueueOrder order = {&stage->view, tile->direction, sk_stage_lod_height(stage), false};
    sk_queue_fill(&job->shadows->queue, stage->list, &job->shadows->casters, &order);
}

static void keep_casters_within(const Job *job, const SkShadowTile *tile, SkCellRect rect)
{
    if (rect.right - rect.left == SK_SHADOW_CELLS && rect.top - rect.bottom == SK_SHADOW_CELLS)
        return;
    SkDrawIds *casters = &job->shadows->casters;
    size_t kept = 0;
    for (size_t i = 0; i < casters->count; i++) {
        SkBounds bounds = job->stage->list->draws.items[casters->items[i]].bounds;
        if (sk_cell_rects_meet(rect, sk_shadow_cells_under(&tile->view_projection, bounds)))
            casters->items[kept++] = casters->items[i];
    }
    casters->count = kept;
    queue_casters(job, tile);
}

static void aim_at(const SkShadowMap *map, int tile, SkCellRect rect)
{
    int left = tile % map->columns * map->side;
    int bottom = tile / map->columns * map->side;
    glViewport(left, bottom, map->side, map->side);
    int x = rect.left * map->side / SK_SHADOW_CELLS;
    int y = rect.bottom * map->side / SK_SHADOW_CELLS;
    glScissor(left + x, bottom + y, rect.right * map->side / SK_SHADOW_CELLS - x,
              rect.top * map->side / SK_SHADOW_CELLS - y);
}

static void draw_tile(const Job *job, const SkShadowTile *tile)
{
    SkStage stage = *job->stage;
    stage.view_projection = tile->view_projection;
    stage.frustum = tile->casters;
    stage.defines = "";
    const SkQueue *queue = &job->shadows->queue;
    find_casters(job, tile);
    queue_casters(job, tile);
    uint64_t shared =
        sk_level_painter_find_casters(job->levels, &stage) + stage.gpu->settings.soft_shadows;
    SkCellRect changed = sk_shadow_cells_update(&job->map->cells.items[tile->index],
                                                &tile->view_projection, queue, shared);
    if (changed.right == 0)
        return;

    keep_casters_within(job, tile, changed);
    aim_at(job->map, tile->index, changed);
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
    *map = (SkShadowMap){0, atlas->side, atlas->columns, atlas->rows, map->cells};
    if (atlas->rows > 0)
        map->texture = sk_targets_borrow(targets, SK_TARGET_SHADOW, map->columns * map->side,
                                         map->rows * map->side);
    map->cells.count = 0;
    SK_RESIZE(&map->cells, (size_t)map->columns * (size_t)map->rows);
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
