#include "render/queue.h"

#include <math.h>

static const SkModelMaterial plain_material = {.base_color = {{1, 1, 1, 1}}, .roughness = 1};

void sk_queue_release(SkQueue *queue)
{
    SK_RELEASE(&queue->draws);
    SK_RELEASE(&queue->batches);
    SK_RELEASE(&queue->unsorted);
    sk_sorter_release(&queue->sorter);
    *queue = (SkQueue){0};
}

/* The scale is told from the bounds, since a skin may hold it and not the world matrix. */
uint32_t sk_draw_pick_lod(const SkDraw *draw, const SkView *view, float height)
{
    if (draw->mesh->lod_count < 2)
        return 0;
    vec3s centre = glms_vec3_center(draw->bounds.min, draw->bounds.max);
    float size = glms_vec3_distance(draw->bounds.min, draw->bounds.max);
    float own_size = glms_vec3_distance(draw->mesh->bounds.min, draw->mesh->bounds.max);
    /* Distance and not depth, so that turning the view changes no level. */
    float distance = glms_vec3_distance(centre, view->eye) - size * 0.5F;
    vec3s nearest = glms_vec3_muladds(view->forward, distance, view->eye);
    float pixel = sk_view_pixel_size(view, height, nearest);
    return sk_mesh_pick_lod(draw->mesh, size / fmaxf(own_size * pixel, 1e-20F));
}

static bool is_mirror(const mat4s *matrix)
{
    vec3s normal = glms_vec3_cross(glms_vec3(matrix->col[0]), glms_vec3(matrix->col[1]));
    return glms_vec3_dot(normal, glms_vec3(matrix->col[2])) < 0;
}

static SkBatch batch_of(const SkDraw *draw, const SkQueueOrder *order)
{
    vec3s centre = glms_vec3_center(draw->bounds.min, draw->bounds.max);
    bool is_skinned = draw->joints && draw->joint_count > 0 && draw->mesh->joints;
    return (SkBatch){
        .mesh = draw->mesh,
        .material = draw->material ? draw->material : &plain_material,
        .lod = sk_draw_pick_lod(draw, order->view, order->height),
        .is_skinned = is_skinned,
        .is_morphed = draw->morph_weights && draw->mesh->morph_count > 0,
        .is_mirrored = is_mirror(&draw->world) != (is_skinned && is_mirror(&draw->joints[0])),
        .is_blended = sk_draw_is_blended(draw),
        .count = 1,
        .depth = glms_vec3_dot(glms_vec3_sub(centre, order->view->eye), order->direction),
    };
}

static uint32_t variety_of(const SkBatch *batch)
{
    return batch->lod << 4 | batch->is_skinned << 3 | batch->is_morphed << 2 |
           batch->is_mirrored << 1 | batch->is_blended;
}

static bool can_join(const SkBatch *a, const SkBatch *b)
{
    return a->mesh == b->mesh && a->material == b->material && variety_of(a) == variety_of(b);
}

/* Blended draws share the highest key, so that they keep their order by depth. Two states that
 * share a key only make smaller batches. */
static uint32_t state_key(const SkBatch *batch)
{
    if (batch->is_blended)
        return UINT32_MAX;
    uint32_t material = (uint32_t)((uintptr_t)batch->material * 0x9E3779B97F4A7C15ULL >> 52);
    return material << 19 | ((uint32_t)batch->mesh->serial & 0xFFF) << 7 | variety_of(batch);
}

/* Leaves each draw in `unsorted` as a batch of one, and their order in the sorter. */
static void sort_draws(SkQueue *queue, const SkDrawList *list, const SkDrawIds *ids,
                       const SkQueueOrder *order)
{
    SK_RESERVE(&queue->unsorted, ids->count);
    SK_RESIZE(&queue->sorter.order, ids->count);
    SkSortItem *items = queue->sorter.order.items;
    for (uint32_t i = 0; i < ids->count; i++) {
        SkBatch batch = batch_of(&list->draws.items[ids->items[i]], order);
        queue->unsorted.items[i] = batch;
        items[i] = (SkSortItem){sk_sort_key(batch.is_blended ? -batch.depth : batch.depth), i};
    }
    sk_sorter_sort(&queue->sorter);
    for (size_t i = 0; i < ids->count; i++)
        items[i].key = state_key(&queue->unsorted.items[items[i].index]);
    sk_sorter_sort(&queue->sorter);
}

static void gather_batches(SkQueue *queue, const SkDrawList *list, const SkDrawIds *ids,
                           const SkQueueOrder *order)
{
    SK_RESIZE(&queue->draws, ids->count);
    queue->batches.count = 0;
    queue->opaque_count = 0;
    for (uint32_t i = 0; i < ids->count; i++) {
        uint32_t index = queue->sorter.order.items[i].index;
        SkBatch *single = &queue->unsorted.items[index];
        queue->draws.items[i] = &list->draws.items[ids->items[index]];
        bool stands_alone = single->is_blended && order->keeps_blended_apart;
        if (i > 0 && !stands_alone && can_join(&SK_LAST(&queue->batches), single)) {
            SK_LAST(&queue->batches).count++;
        } else {
            single->first = i;
            SK_PUSH(&queue->batches, *single);
            queue->opaque_count += !single->is_blended;
        }
    }
}

/* By the power of two of their depth, and by state within that. Alpha-tested ones go last, as
 * they cost the most for each pixel. */
static void sort_opaque_batches(SkQueue *queue)
{
    SK_RESIZE(&queue->sorter.order, queue->opaque_count);
    for (uint32_t i = 0; i < queue->opaque_count; i++) {
        const SkBatch *batch = &queue->batches.items[i];
        uint32_t is_tested = batch->material->alpha_mode == SK_ALPHA_MASK;
        uint32_t key = is_tested << 9 | sk_sort_key(fmaxf(batch->depth, 1.0F)) >> 23;
        queue->sorter.order.items[i] = (SkSortItem){key, i};
        queue->unsorted.items[i] = *batch;
    }
    sk_sorter_sort(&queue->sorter);
    for (size_t i = 0; i < queue->opaque_count; i++)
        queue->batches.items[i] = queue->unsorted.items[queue->sorter.order.items[i].index];
}

void sk_queue_fill(SkQueue *queue, const SkDrawList *list, const SkDrawIds *ids,
                   const SkQueueOrder *order)
{
    sort_draws(queue, list, ids, order);
    gather_batches(queue, list, ids, order);
    sort_opaque_batches(queue);
}
