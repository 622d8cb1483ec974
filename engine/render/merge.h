/* Posing on the processor: draws of one mesh become a single mesh in world space.
 *
 * That is how a card without shaders gets skins and morphs. It is also faster than instancing for
 * very small meshes on a card that is itself software. No GL. */
#pragma once

#include "render/queue.h"

/* Zeroed is ready. It keeps its memory from one call to the next. */
typedef struct SkMerger {
    SkModelMesh mesh;
    SK_ARRAY(uint8_t) attributes[SK_ATTRIBUTE_COUNT];
    SK_ARRAY(uint32_t) indices;
} SkMerger;

void sk_merger_release(SkMerger *merger);

/* Whether a batch's mesh is small enough to gain from it. The number of draws has no say: merging
 * rounds differently, and culling must not change a pixel. */
bool sk_batch_is_worth_merging(const SkBatch *batch);
/* The most draws of a batch that one call should merge. */
uint32_t sk_batch_merge_limit(const SkBatch *batch);

/* The result has one level of detail, normals of any length, and colours that include the tints.
 * It has texture coordinates and tangents only if asked. The caller may change it, and it lasts
 * until the next call. */
SkModelMesh *sk_merge(SkMerger *merger, const SkBatch *batch, const SkDraw *const *draws,
                      uint32_t count, bool is_textured);
/* The same for a batch that is worth merging, without most of the triangles that face away from the
 * view. That halves the work of a software card. The result may be empty. */
SkModelMesh *sk_merge_fronts(SkMerger *merger, const SkBatch *batch, const SkDraw *const *draws,
                             uint32_t count, bool is_textured, const SkView *view);
