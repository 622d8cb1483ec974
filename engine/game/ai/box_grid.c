#include "game/ai/box_grid.h"

#define SMALLEST_CELL 4.0F /* Metres. Each level's are eight times as wide. */

enum {
    BUCKETS = 1 << 14
};

static float cell_size(int level)
{
    return SMALLEST_CELL * (float)(1 << (3 * level));
}

static int32_t cell_index(float coordinate, int level)
{
    /* In this order, what is not a number comes out as the limit. */
    return (int32_t)floorf(fmaxf(fminf(coordinate / cell_size(level), 1e9F), -1e9F));
}

static SkGridCell cell_of(SkBounds bounds)
{
    float width = fmaxf(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    int level = 0;
    while (level + 1 < SK_GRID_LEVELS && width > cell_size(level))
        level++;
    vec3s centre = sk_bounds_centre(bounds);
    return (SkGridCell){cell_index(centre.x, level), cell_index(centre.y, level), level};
}

static bool is_same_cell(SkGridCell a, SkGridCell b)
{
    return a.x == b.x && a.y == b.y && a.level == b.level;
}

static uint32_t *bucket_of(const SkBoxGrid *grid, SkGridCell cell)
{
    return &grid->buckets[((uint32_t)cell.x + (uint32_t)cell.y * 131 +
                           (uint32_t)cell.level * 7919) %
                          BUCKETS];
}

void sk_box_grid_release(SkBoxGrid *grid)
{
    SK_RELEASE(&grid->boxes);
    free(grid->buckets);
    *grid = (SkBoxGrid){0};
}

void sk_box_grid_remove(SkBoxGrid *grid, uint32_t number)
{
    if (number >= grid->boxes.count || !grid->boxes.items[number].is_in)
        return;
    SkGridBox *box = &grid->boxes.items[number];
    if (box->previous)
        grid->boxes.items[box->previous - 1].next = box->next;
    else
        *bucket_of(grid, box->cell) = box->next;
    if (box->next)
        grid->boxes.items[box->next - 1].previous = box->previous;
    box->is_in = false;
    grid->counts[box->cell.level]--;
}

void sk_box_grid_put(SkBoxGrid *grid, uint32_t number, SkBounds bounds)
{
    if (!grid->buckets)
        grid->buckets = SK_NEW(uint32_t, BUCKETS);
    if (number >= grid->boxes.count)
        SK_RESIZE(&grid->boxes, number + 1);
    SkGridBox *box = &grid->boxes.items[number];
    SkGridCell cell = cell_of(bounds);
    box->bounds = bounds;
    if (box->is_in && is_same_cell(cell, box->cell))
        return;
    sk_box_grid_remove(grid, number);
    uint32_t *bucket = bucket_of(grid, cell);
    *box = (SkGridBox){.bounds = bounds, .cell = cell, .next = *bucket, .is_in = true};
    if (*bucket)
        grid->boxes.items[*bucket - 1].previous = number + 1;
    *bucket = number + 1;
    grid->counts[cell.level]++;
}

typedef struct Query {
    const SkBoxGrid *grid;
    vec3s point;
    float radius;
    SkGridHits *hits;
} Query;

static void test_box(const Query *query, uint32_t number)
{
    const SkBounds *bounds = &query->grid->boxes.items[number].bounds;
    vec3s nearest = glms_vec3_minv(glms_vec3_maxv(query->point, bounds->min), bounds->max);
    float distance = glms_vec3_distance(nearest, query->point);
    if (distance <= query->radius)
        SK_PUSH(query->hits, (SkGridHit){number, distance});
}

static void find_on_level(const Query *query, int level)
{
    const SkBoxGrid *grid = query->grid;
    const SkGridBox *boxes = grid->boxes.items;
    float reach = query->radius + cell_size(level) / 2;
    int32_t west = cell_index(query->point.x - reach, level);
    int32_t east = cell_index(query->point.x + reach, level);
    int32_t south = cell_index(query->point.y - reach, level);
    int32_t north = cell_index(query->point.y + reach, level);
    /* The top level also holds what is too large for it. */
    if (level + 1 == SK_GRID_LEVELS ||
        (double)(east - west + 1) * (north - south + 1) > (double)grid->boxes.count) {
        for (uint32_t i = 0; i < grid->boxes.count; i++) {
            if (boxes[i].is_in && boxes[i].cell.level == level)
                test_box(query, i);
        }
        return;
    }
    for (SkGridCell cell = {west, south, level}; cell.y <= north; cell.y++) {
        for (cell.x = west; cell.x <= east; cell.x++) {
            for (uint32_t at = *bucket_of(grid, cell); at; at = boxes[at - 1].next) {
                if (is_same_cell(boxes[at - 1].cell, cell))
                    test_box(query, at - 1);
            }
        }
    }
}

void sk_box_grid_find(const SkBoxGrid *grid, vec3s point, float radius, SkGridHits *hits)
{
    for (int level = 0; level < SK_GRID_LEVELS; level++) {
        if (grid->counts[level] > 0 && radius >= 0)
            find_on_level(&(Query){grid, point, radius, hits}, level);
    }
}
