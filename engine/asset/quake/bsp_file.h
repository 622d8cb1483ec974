/* The records of a version 46 BSP file, in Quake units, just as they are stored. */
#pragma once

#include "core/error.h"

#include <stddef.h>
#include <stdint.h>

#define SK_BSP_MAX_FILE_BYTES ((size_t)512 << 20)

enum {
    SK_BSP_VERSION = 46,
    SK_BSP_NAME_SIZE = 64, /* A name ends at its first NUL, if it has one. */
    SK_BSP_LIGHTMAP_SIDE = 128,
    SK_BSP_MAX_COORDINATE = 1 << 22,
};

typedef enum SkBspLumpId {
    SK_LUMP_ENTITIES,
    SK_LUMP_SHADERS,
    SK_LUMP_PLANES,
    SK_LUMP_NODES,
    SK_LUMP_LEAVES,
    SK_LUMP_LEAF_FACES,
    SK_LUMP_LEAF_BRUSHES,
    SK_LUMP_MODELS,
    SK_LUMP_BRUSHES,
    SK_LUMP_BRUSH_SIDES,
    SK_LUMP_VERTICES,
    SK_LUMP_INDICES,
    SK_LUMP_FOGS,
    SK_LUMP_FACES,
    SK_LUMP_LIGHTMAPS,
    SK_LUMP_LIGHT_GRID,
    SK_LUMP_VISIBILITY,
    SK_LUMP_COUNT,
} SkBspLumpId;

typedef struct SkBspRange {
    int32_t first;
    int32_t count;
} SkBspRange;

enum {
    SK_BSP_SURFACE_NO_DRAW = 0x80
};

typedef struct SkBspShader {
    char name[SK_BSP_NAME_SIZE];
    uint32_t surface_flags;
    uint32_t contents;
} SkBspShader;

typedef struct SkBspPlane {
    float normal[3];
    float distance;
} SkBspPlane;

typedef struct SkBspNode {
    int32_t plane;
    int32_t children[2];
    int32_t min[3], max[3];
} SkBspNode;

typedef struct SkBspLeaf {
    int32_t cluster;
    int32_t area;
    int32_t min[3], max[3];
    SkBspRange faces;
    SkBspRange brushes;
} SkBspLeaf;

typedef struct SkBspModel {
    float min[3], max[3];
    SkBspRange faces;
    SkBspRange brushes;
} SkBspModel;

typedef struct SkBspBrush {
    SkBspRange sides;
    int32_t shader;
} SkBspBrush;

typedef struct SkBspBrushSide {
    int32_t plane;
    int32_t shader;
} SkBspBrushSide;

typedef struct SkBspVertex {
    float position[3];
    float uv[2];
    float lightmap_uv[2];
    float normal[3];
    uint8_t color[4];
} SkBspVertex;

typedef struct SkBspFog {
    char name[SK_BSP_NAME_SIZE];
    int32_t brush;
    int32_t open_side; /* Among the brush's sides, or -1. */
} SkBspFog;

typedef enum SkBspFaceType {
    SK_FACE_POLYGON = 1,
    SK_FACE_PATCH,
    SK_FACE_MESH,
    SK_FACE_FLARE,
} SkBspFaceType;

typedef struct SkBspFace {
    int32_t shader;
    int32_t fog;
    int32_t type;
    SkBspRange vertices;
    SkBspRange indices; /* Counted from the face's first vertex; triangles are clockwise. */
    int32_t lightmap;   /* Negative if the face is lit by its vertices. */
    int32_t lightmap_area[4];
    float lightmap_origin[3];
    float lightmap_axes[2][3];
    float normal[3];
    int32_t patch_size[2]; /* Columns and rows of control points. */
} SkBspFace;

typedef struct SkBspLightmap {
    uint8_t texels[SK_BSP_LIGHTMAP_SIDE][SK_BSP_LIGHTMAP_SIDE][3];
} SkBspLightmap;

/* The start of the visibility lump, if that is not empty. The rows follow. */
typedef struct SkBspVisibility {
    int32_t cluster_count;
    int32_t row_size;
} SkBspVisibility;

typedef struct SkBsp {
    /* The same aligned copies by name and by SkBspLumpId. A NUL follows each. */
    union {
        struct {
            char *entities;
            SkBspShader *shaders;
            SkBspPlane *planes;
            SkBspNode *nodes;
            SkBspLeaf *leaves;
            int32_t *leaf_faces;
            int32_t *leaf_brushes;
            SkBspModel *models;
            SkBspBrush *brushes;
            SkBspBrushSide *brush_sides;
            SkBspVertex *vertices;
            int32_t *indices;
            SkBspFog *fogs;
            SkBspFace *faces;
            SkBspLightmap *lightmaps;
            void *light_grid;
            SkBspVisibility *visibility;
        };
        void *lumps[SK_LUMP_COUNT];
    };
    size_t counts[SK_LUMP_COUNT]; /* Records; bytes for entities and visibility. */
} SkBsp;

/* Checks every offset, count and index, so that users of the records need not. The cause of a
 * refusal names the lump. Release `bsp` whatever the result. */
bool sk_bsp_read(SkBsp *bsp, const void *bytes, size_t length, SkError *err);
void sk_bsp_release(SkBsp *bsp);

size_t sk_bsp_record_size(SkBspLumpId lump);
/* Fails with the lump's number and name before the cause. */
bool sk_bsp_fail(SkError *err, SkBspLumpId lump, const char *format, ...) SK_PRINTF(3);
