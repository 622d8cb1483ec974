#pragma once

#include "scene/target.h"

enum {
    SK_TERRAIN_LAYERS = 4
};

typedef struct SkTerrainLayer {
    vec3s color;
    const char *texture;
    float tile;
} SkTerrainLayer;

typedef struct SkTerrain {
    SkNode node;
    const char *heightmap; /* This and the next three give its form. */
    vec3s size;
    int32_t resolution;
    float blank_height;
    bool casts_shadow;
    const char *layer_map;
    SkTerrainLayer layers[SK_TERRAIN_LAYERS];
    float friction;
} SkTerrain;

typedef struct SkScatter {
    SkNode node;
    const char *file;
    const char *density_map;
    float spacing;
    vec2s scale_range;
    float max_slope;
    float lean;
    int32_t seed;
    bool casts_shadow;
} SkScatter;

extern const SkTarget sk_terrain_target, sk_scatter_target;
