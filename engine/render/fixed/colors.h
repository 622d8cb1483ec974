/* The colours that vertices are sent to the card with. No GL. */
#pragma once

#include "render/fixed/piece.h"
#include "render/stage.h"

enum {
    SK_ENCODER_STEPS = 2048
};

/* Linear light to sRGB bytes, by the square root of the light. */
typedef struct SkEncoder {
    uint8_t whole[SK_ENCODER_STEPS];
    uint8_t halved[SK_ENCODER_STEPS]; /* Has room for light above 1, which a dark map can show. */
} SkEncoder;

void sk_encoder_init(SkEncoder *encoder);

typedef struct SkColoring {
    const SkStage *stage;
    const SkEncoder *encoder;
    const SkModelMaterial *material;
    bool is_back;   /* The side that the normals point away from. */
    bool is_halved; /* The card will double the colours. */
    bool glows;     /* The material's emissive colour is added. */
} SkColoring;

/* Whether the pass and the material call for any lights. */
bool sk_coloring_is_lit(const SkColoring *coloring);
/* Sets `shown`, as the pass's shading and debug view ask. */
void sk_color_vertices(const SkColoring *coloring, const SkObjectLights *lights,
                       SkFixedVertex *vertices, size_t count);

/* Takes a vertex's coordinates to those of a map's image. */
mat4s sk_map_matrix(const SkTextureMap *map);
