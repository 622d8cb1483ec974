/* A mesh as an occluder: just its positions, and which triangles share an edge. */
#pragma once

#include "asset/mesh.h"
#include "render/gl/cache.h"

#define SK_NO_NEIGHBOUR UINT32_MAX

typedef struct SkHullTriangle {
    uint32_t corners[3];
    uint32_t neighbours[3]; /* Across the edge that starts at each corner. */
} SkHullTriangle;

typedef struct SkHull {
    SK_ARRAY(vec3s) points; /* No two alike. */
    SK_ARRAY(SkHullTriangle) triangles;
} SkHull;

SkCache sk_hull_cache(void);
/* Made when it is first asked for. It lasts at least until the cache's next frame. */
const SkHull *sk_hull_of(SkCache *cache, const SkModelMesh *mesh, uint32_t lod);
