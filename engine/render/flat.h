/* Triangles that the processor has placed and coloured, drawn the same way on every path: the sky,
 * particles and overlays. */
#pragma once

#include "render/stage.h"

typedef struct SkFlatVertex {
    vec4s position; /* In clip space. */
    vec4s color;
    vec2s uv;
} SkFlatVertex;

/* Zeroed is empty. */
typedef struct SkFlat {
    SK_ARRAY(SkFlatVertex) vertices;
    SK_ARRAY(uint32_t) indices;
    GLuint vertex_array;
    GLuint buffers[2];
} SkFlat;

typedef struct SkFlatStyle {
    SkDrawState state; /* Both faces are drawn, whatever it says. */
    bool is_textured;  /* By what the first unit has bound. */
    float softness;    /* Metres; above 0 needs a texture, and the depth in SK_UNIT_SCENE_DEPTH. */
} SkFlatStyle;

void sk_flat_release(SkFlat *flat);
/* Adds a sheet of quads, and returns its vertices, row by row, for the caller to fill. */
SkFlatVertex *sk_flat_add_sheet(SkFlat *flat, uint32_t columns, uint32_t rows);
/* Draws what has been added to the stage's, and empties it. */
void sk_flat_draw(const SkStage *stage, SkFlatStyle style);
