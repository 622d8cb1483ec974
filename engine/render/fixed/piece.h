/* Triangles in the world, on their way to the card. No GL. */
#pragma once

#include "render/fixed/vertex_light.h"
#include "render/merge.h"

typedef struct SkFixedVertex {
    vec4s base; /* Linear: its own colour, times its draw's tint. */
    vec3s position;
    vec3s normal; /* Of any length. */
    vec2s uvs[2];
    uint8_t shown[4]; /* sRGB, once it has been lit. */
} SkFixedVertex;

/* Zeroed is empty. */
typedef struct SkPiece {
    SK_ARRAY(SkFixedVertex) vertices;
    SK_ARRAY(uint32_t) indices;
    SK_ARRAY(uint32_t) waiting; /* Triangles that may still need to be split. */
} SkPiece;

void sk_piece_release(SkPiece *piece);
/* Adds a posed mesh. Triangles near the lamps are split until their vertices can show the pool of
 * light, which would otherwise miss the corners of a large floor altogether. */
void sk_piece_add(SkPiece *piece, const SkModelMesh *posed, const SkObjectLights *lights);
