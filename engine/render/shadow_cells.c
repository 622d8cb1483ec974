#include "render/shadow_cells.h"

#include "render/gl/cache.h"

#include <math.h>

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

static uint64_t key_of_draw(const SkBatch *batch, const SkDraw *draw, uint64_t batch_key)
{
    uint64_t key = MIX(MIX(batch_key, draw->world), draw->tint.w);
    if (batch->is_skinned)
        key = sk_hash_bytes(key, draw->joints, draw->joint_count * sizeof(mat4s));
    if (batch->is_morphed)
        key = sk_hash_bytes(key, draw->morph_weights, draw->mesh->morph_count * sizeof(float));
    return key;
}

static int to_cell(float device, float margin)
{
    float cell = (0.5F + 0.5F * device) * SK_SHADOW_CELLS + margin;
    return (int)fminf(fmaxf(cell, 0), SK_SHADOW_CELLS);
}

SkCellRect sk_shadow_cells_under(const mat4s *view_projection, SkBounds bounds)
{
    const float margin = 0.05F; /* Of a cell, for rounding. */
    vec2s low = {{INFINITY, INFINITY}};
    vec2s high = {{-INFINITY, -INFINITY}};
    for (int i = 0; i < 8; i++) {
        vec4s clip = glms_mat4_mulv(*view_projection, glms_vec4(sk_bounds_corner(bounds, i), 1));
        if (clip.w < 1e-6F)
            return (SkCellRect){0, 0, SK_SHADOW_CELLS, SK_SHADOW_CELLS};
        vec2s device = {{clip.x / clip.w, clip.y / clip.w}};
        low = glms_vec2_minv(low, device);
        high = glms_vec2_maxv(high, device);
    }
    return (SkCellRect){to_cell(low.x, -margin), to_cell(low.y, -margin),
                        to_cell(high.x, 1 + margin), to_cell(high.y, 1 + margin)};
}

/* A sum, so that the order of the draws has no say. */
static void add_to(SkShadowCells *cells, SkCellRect rect, uint64_t key)
{
    for (int row = rect.bottom; row < rect.top; row++) {
        for (int column = rect.left; column < rect.right; column++)
            cells->keys[row][column] += key;
    }
}

static SkCellRect difference(const SkShadowCells *before, const SkShadowCells *after)
{
    SkCellRect changed = {SK_SHADOW_CELLS, SK_SHADOW_CELLS, 0, 0};
    for (int row = 0; row < SK_SHADOW_CELLS; row++) {
        for (int column = 0; column < SK_SHADOW_CELLS; column++) {
            if (before->keys[row][column] == after->keys[row][column])
                continue;
            changed.left = column < changed.left ? column : changed.left;
            changed.right = column < changed.right ? changed.right : column + 1;
            changed.bottom = row < changed.bottom ? row : changed.bottom;
            changed.top = row + 1;
        }
    }
    return changed;
}

SkCellRect sk_shadow_cells_update(SkShadowCells *cells, const mat4s *view_projection,
                                  const SkQueue *queue, uint64_t shared)
{
    SkShadowCells fresh = {0};
    add_to(&fresh, (SkCellRect){0, 0, SK_SHADOW_CELLS, SK_SHADOW_CELLS},
           MIX(shared, *view_projection));
    for (size_t i = 0; i < queue->batches.count; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        uint64_t batch_key = key_of_batch(batch);
        for (uint32_t j = 0; j < batch->count; j++) {
            const SkDraw *draw = queue->draws.items[batch->first + j];
            add_to(&fresh, sk_shadow_cells_under(view_projection, draw->bounds),
                   key_of_draw(batch, draw, batch_key));
        }
    }
    SkCellRect changed = difference(cells, &fresh);
    *cells = fresh;
    return changed;
}
