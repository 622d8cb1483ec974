#include "render/cull/hull.h"

#define HULL_BUDGET ((size_t)16 << 20)

static void release_hull(void *item)
{
    SkHull *hull = item;
    SK_RELEASE(&hull->points);
    SK_RELEASE(&hull->triangles);
}

SkCache sk_hull_cache(void)
{
    return (SkCache){.release = release_hull, .budget = HULL_BUDGET};
}

/* A corner, or the edge that starts there: three times its triangle, plus its place in it. */
typedef struct Corner {
    vec3s position;
    uint32_t number;
} Corner;

typedef struct Edge {
    uint64_t ends;
    uint32_t number;
} Edge;

static int compare_corners(const void *a, const void *b)
{
    for (int i = 0; i < 3; i++) {
        float first = ((const Corner *)a)->position.raw[i];
        float second = ((const Corner *)b)->position.raw[i];
        if (first != second)
            return first < second ? -1 : 1;
    }
    return 0;
}

static int compare_edges(const void *a, const void *b)
{
    uint64_t first = ((const Edge *)a)->ends;
    uint64_t second = ((const Edge *)b)->ends;
    return (first > second) - (first < second);
}

static void weld(SkHull *hull, const SkModelMesh *mesh, SkLod lod)
{
    uint32_t count = (uint32_t)hull->triangles.count * 3;
    Corner *corners = SK_NEW(Corner, count + 1);
    for (uint32_t i = 0; i < count; i++)
        corners[i] = (Corner){mesh->positions[mesh->indices[lod.first_index + i]], i};
    qsort(corners, count, sizeof *corners, compare_corners);
    for (uint32_t i = 0; i < count; i++) {
        if (i == 0 || compare_corners(&corners[i - 1], &corners[i]) != 0)
            SK_PUSH(&hull->points, corners[i].position);
        uint32_t number = corners[i].number;
        hull->triangles.items[number / 3].corners[number % 3] = (uint32_t)hull->points.count - 1;
    }
    free(corners);
}

/* A neighbour runs along the same edge the other way. */
static void find_neighbours(SkHull *hull)
{
    uint32_t count = (uint32_t)hull->triangles.count * 3;
    Edge *edges = SK_NEW(Edge, count + 1);
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t *corners = hull->triangles.items[i / 3].corners;
        edges[i] = (Edge){(uint64_t)corners[i % 3] << 32 | corners[(i + 1) % 3], i};
    }
    qsort(edges, count, sizeof *edges, compare_edges);
    for (uint32_t i = 0; i < count; i++) {
        Edge reverse = {.ends = edges[i].ends << 32 | edges[i].ends >> 32};
        const Edge *found = bsearch(&reverse, edges, count, sizeof *edges, compare_edges);
        hull->triangles.items[edges[i].number / 3].neighbours[edges[i].number % 3] =
            found ? found->number / 3 : SK_NO_NEIGHBOUR;
    }
    free(edges);
}

const SkHull *sk_hull_of(SkCache *cache, const SkModelMesh *mesh, uint32_t lod)
{
    uint64_t key = mesh->serial * SK_MAX_LODS + lod;
    SkHull *hull = sk_cache_find(cache, key);
    if (!hull) {
        size_t count = mesh->lods[lod].index_count / 3;
        hull = sk_cache_add(cache, key, sizeof *hull,
                            count * (sizeof(SkHullTriangle) + sizeof(vec3s)));
        SK_RESIZE(&hull->triangles, count);
        weld(hull, mesh, mesh->lods[lod]);
        find_neighbours(hull);
    }
    return hull;
}
