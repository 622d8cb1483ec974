/* A Quake III map of one wall, written into the test's folder. */
#pragma once

#include "asset/quake/bsp_file.h"

/* The wall is 4 m square and faces -Y from the origin. It is an L with its top right quarter cut
 * out, in an order that makes no valid fan. The fields may be changed before writing. */
typedef struct TinyMap {
    char entities[256];
    SkBspShader shader;
    SkBspPlane plane;
    SkBspNode node;
    SkBspLeaf leaves[2];
    int32_t leaf_face;
    SkBspModel model;
    SkBspVertex vertices[6];
    int32_t indices[12];
    SkBspFace face;
    SkBspLightmap lightmap;
    uint8_t light_grid[5 * 5 * 3][8];
} TinyMap;

/* Its shader is textures/wall. `light` is every byte of its lightmap. */
TinyMap *tiny_map(uint8_t light);
/* The file's bytes, which last until the test ends. */
char *tiny_map_bytes(const TinyMap *map, size_t *size);
/* Writes maps/tiny.bsp, and scene.lua, which imports it and goes on with `script`. */
void tiny_map_write(const char *bytes, size_t size, const char *script);
