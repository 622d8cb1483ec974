/* The part of a small mesh that faces an eye. Many copies of one mesh show only a few different
 * parts, so each is worked out once. No GL. */
#pragma once

#include "asset/mesh.h"

enum {
    SK_FRONTS_MOST = 64, /* Vertices, and triangles. */
    SK_FRONTS_KEPT = 32,
};

typedef struct SkFront {
    uint64_t triangles; /* A bit for each. */
    uint32_t vertex_count, index_count;
    uint8_t vertices[SK_FRONTS_MOST];    /* Of the mesh. */
    uint8_t indices[3 * SK_FRONTS_MOST]; /* Into `vertices`. */
} SkFront;

typedef struct SkFronts {
    const uint32_t *indices;
    uint32_t triangle_count;
    vec4s planes[SK_FRONTS_MOST];
    SkFront kept[SK_FRONTS_KEPT];
} SkFronts;

/* False if the mesh is too large. */
bool sk_fronts_init(SkFronts *fronts, const SkModelMesh *mesh, uint32_t lod);
/* `eye` is in the mesh's own space, times w; a w of 0 is infinitely far. The result lasts until the
 * next call. */
const SkFront *sk_fronts_facing(SkFronts *fronts, vec4s eye);
