/* TrueType fonts. Lengths are in ems: times a font's size in pixels, they are pixels. */
#pragma once

#include "asset/load.h"

typedef struct SkFont SkFont;

extern const SkAssetKind sk_font_kind; /* SkFont. */

/* Copies the bytes. NULL, with the cause, for what is damaged or is no TrueType font. */
SkFont *sk_font_decode(const void *bytes, size_t length, SkError *err);
SkFont *sk_font_create_built_in(bool is_bold);
/* Accepts NULL. */
void sk_font_destroy(SkFont *font);
/* See asset/serial.h. */
uint64_t sk_font_serial(const SkFont *font);

/* A font, and another for the letters that it lacks, which may be NULL. */
typedef struct SkTypeface {
    const SkFont *font, *fallback;
} SkTypeface;

typedef struct SkFontMetrics {
    float capital_height;
    float line_height; /* From one baseline to the next. */
} SkFontMetrics;

SkFontMetrics sk_font_metrics(const SkFont *font);

typedef struct SkGlyph {
    const SkFont *font;
    int index;
    float x; /* Of its origin, from the start of the line. */
} SkGlyph;

/* Goes along one line of UTF-8. Set `face` and `at`, and zero the rest. */
typedef struct SkGlyphWalk {
    SkTypeface face;
    const char *at; /* The next letter. */
    SkGlyph glyph;  /* The last one. */
    float width;    /* Up to `at`. */
} SkGlyphWalk;

/* Moves past one letter, which must not be the text's NUL. */
void sk_glyph_walk_next(SkGlyphWalk *walk);
float sk_text_width(SkTypeface face, const char *text, size_t length);

/* Pixels from a glyph's origin, with y down. */
typedef struct SkGlyphBox {
    int left, top, width, height;
} SkGlyphBox;

/* For a font of `size` pixels, with the origin moved right by `shift` of a pixel. */
SkGlyphBox sk_glyph_box(SkGlyph glyph, float size, float shift);
/* Fills that box with how much of each pixel the glyph covers. */
void sk_glyph_draw(SkGlyph glyph, float size, float shift, uint8_t *coverage, int stride);
