/* One texture that holds the glyphs in use, each at the size at which it is drawn. */
#pragma once

#include "render/gl/cache.h"
#include "render/gl/texture.h"
#include "render/gui/sheet.h"

/* Zeroed is empty, and has no texture yet. */
typedef struct SkGlyphAtlas {
    SkTexture texture;
    int side;
    int shelf_left, shelf_top, shelf_height; /* Where the next glyph goes. */
    SkCache places;
    SkText pixels; /* Of the glyph being added. */
} SkGlyphAtlas;

typedef struct SkGlyphPlace {
    SkRect area; /* From the glyph's origin. Empty for a space. */
    SkRect part; /* Of the texture. */
} SkGlyphPlace;

void sk_glyph_atlas_release(SkGlyphAtlas *atlas);
/* The calls below need it bound. */
void sk_glyph_atlas_bind(SkGlyphAtlas *atlas, const SkCard *card);
/* A point of the texture that is always opaque white, for what is not text. */
vec2s sk_glyph_atlas_white(const SkGlyphAtlas *atlas);
/* Adds the glyph if need be. NULL if there is no room: draw what is waiting, and then empty it. */
const SkGlyphPlace *sk_glyph_atlas_place(SkGlyphAtlas *atlas, SkGlyph glyph, float size,
                                         float shift);
void sk_glyph_atlas_empty(SkGlyphAtlas *atlas);
