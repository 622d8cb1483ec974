/* Draws batches of meshes with shaders, as instances that the card skins and morphs. */
#pragma once

#include "render/gl/buffers.h"
#include "render/glsl/variants.h"
#include "render/merge.h"

typedef struct SkMeshPainter {
    SkCache buffers;
    SkCache variants;
    GLuint vertex_array;
    GLuint instance_buffer;
    SkTable poses;
    SK_ARRAY(vec4s) scratch; /* Instances or poses, on their way to the card. */
    SkMerger merger;
    SkMeshBuffers merged;
} SkMeshPainter;

typedef struct SkMeshStyle {
    SkMeshUse use;
    vec4s color; /* sRGB, for SK_MESH_SOLID, which is never blended. */
    bool shows_backs;
    bool needs_equal_depth; /* An earlier pass has drawn their depth. */
} SkMeshStyle;

void sk_mesh_painter_init(SkMeshPainter *painter);
void sk_mesh_painter_release(SkMeshPainter *painter);
void sk_mesh_painter_next_frame(SkMeshPainter *painter);
/* Draws the queue's batches from `first` up to `end`. */
void sk_mesh_painter_draw(SkMeshPainter *painter, const SkStage *stage, const SkQueue *queue,
                          size_t first, size_t end, SkMeshStyle style);
