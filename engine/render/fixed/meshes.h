/* Draws batches of meshes without shaders. */
#pragma once

#include "render/fixed/colors.h"

typedef struct SkFixedMeshes {
    /* Of the whole scene: a lamp that is out of view can still light a vertex of a triangle that is
     * in view. The owner gathers them for each pass. */
    SkLights lights;
    SkEncoder encoder;
    SkMerger merger;
    SkPiece piece;
    GLuint buffers[2]; /* For vertices and indices, on a card that has buffers. */
} SkFixedMeshes;

void sk_fixed_meshes_init(SkFixedMeshes *meshes);
void sk_fixed_meshes_release(SkFixedMeshes *meshes);

/* Draws the queue's batches from `first` to just before `end`, with their materials. */
void sk_fixed_meshes_draw(SkFixedMeshes *meshes, const SkStage *stage, const SkQueue *queue,
                          size_t first, size_t end);
/* Draws all of them in one sRGB colour, with whatever blending, depth and faces have been set. */
void sk_fixed_meshes_draw_plain(SkFixedMeshes *meshes, const SkStage *stage, const SkQueue *queue,
                                vec4s color);
