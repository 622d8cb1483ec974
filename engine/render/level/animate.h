/* What a material does to vertices as time passes and the eye moves. It is worked out on the
 * processor, for the vertices in view, so that every render path shows the same. No GL. */
#pragma once

#include "asset/quake/level.h"
#include "render/camera.h"

typedef struct SkMoment {
    const SkView *view;
    double seconds;
} SkMoment;

/* One surface's triangles. The indices count from `first_vertex`, which is `vertices[0]`. */
typedef struct SkSurfaceCopy {
    SkLevelVertex *vertices;
    uint32_t *indices;
    uint32_t first_vertex;
    uint32_t vertex_count;
    uint32_t index_count;
} SkSurfaceCopy;

void sk_deform_surface(const SkDeform *deform, SkMoment moment, SkSurfaceCopy surface);

/* A vertex as one stage sees it. */
typedef struct SkStageVertex {
    vec2s uv;
    uint8_t tint[4];
} SkStageVertex;

void sk_stage_find_uvs(const SkLevelStage *stage, SkMoment moment, const SkLevelVertex *vertices,
                       size_t count, SkStageVertex *out);
/* `gain` scales the colours, but not their alpha. */
void sk_stage_find_tints(const SkLevelStage *stage, SkMoment moment, float gain,
                         const SkLevelVertex *vertices, size_t count, SkStageVertex *out);
/* An index into the level's images, SK_IMAGE_WHITE or SK_IMAGE_LIGHTMAP. */
int32_t sk_stage_frame(const SkLevelStage *stage, double seconds);
