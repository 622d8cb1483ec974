/* A batch of surfaces made ready to draw: one set of triangles, and layers of images to blend over
 * it. No GL.
 *
 * Like the materials that they come from, layers hold half of the brightness that is shown. */
#pragma once

#include "render/level/animate.h"
#include "render/level/visible.h"
#include "render/stage.h"

enum {
    SK_MAX_LAYERS = SK_MAX_STAGES + 1, /* With one for fog. */
    SK_MAX_SOLID_LAYERS = 6,           /* As many as one vertex shader has inputs for. */
};

typedef struct SkLevelLayer {
    SkLevelStage stage;
    const SkImage *image;
    bool has_mipmaps;
    bool is_lightmap;
    bool is_tinted;          /* Some vertex's tint may be other than opaque white. */
    SkStageVertex *vertices; /* Within the sheet's `stage_vertices`. */
} SkLevelLayer;

typedef struct SkSheet {
    const SkLevelMaterial *material;
    SK_ARRAY(SkLevelVertex) vertices;
    SK_ARRAY(uint32_t) indices;
    SK_ARRAY(SkStageVertex) stage_vertices;
    SkLevelLayer layers[SK_MAX_LAYERS];
    uint32_t layer_count;
    /* The first layers that owe nothing to what is behind the surface, and cover the same pixels.
     * They are blended with each other before their brightness is doubled. */
    uint32_t solid_count;

    SkImage *white;
    SkImage *fog_image;
} SkSheet;

void sk_sheet_init(SkSheet *sheet);
void sk_sheet_release(SkSheet *sheet);

/* Replaces the triangles with those of the batch, deformed. */
void sk_sheet_gather(SkSheet *sheet, const SkStage *stage, const SkVisibleSurfaces *visible,
                     const SkSurfaceBatch *batch);
/* Replaces the layers with those of the batch, laid over whatever triangles the sheet has. */
void sk_sheet_dress(SkSheet *sheet, const SkStage *stage, const SkSurfaceBatch *batch);
/* The same, with one layer that has no more than the holes of the batch. */
void sk_sheet_dress_caster(SkSheet *sheet, const SkStage *stage, const SkSurfaceBatch *batch);

/* Whether the layer does no more than multiply what is under it. */
bool sk_level_layer_multiplies(const SkLevelLayer *layer);
/* Whether the solid layers are just one image, or one image times another, like most. */
bool sk_sheet_is_product(const SkSheet *sheet);
