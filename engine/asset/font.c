#include "asset/font.h"

#include "asset/embedded_fonts.h"
#include "asset/font_check.h"
#include "asset/serial.h"
#include "core/unicode.h"

#include <math.h>
#include <stb/stb_truetype.h>

#define MAX_FILE_BYTES ((size_t)64 << 20)
#define REPLACEMENT_LETTER 0xFFFDU

struct SkFont {
    uint64_t serial;
    stbtt_fontinfo info;
    uint8_t *bytes; /* NULL for a built-in one. */
    float em;       /* One of the file's units. */
    SkFontMetrics metrics;
};

/* 0, which draws as a box, for a letter that the font lacks. */
static int find_glyph(const SkFont *font, uint32_t code_point)
{
    int index = stbtt_FindGlyphIndex(&font->info, (int)code_point);
    return index > 0 && index < font->info.numGlyphs ? index : 0;
}

static SkFontMetrics measure(const SkFont *font)
{
    int ascent, descent, gap, top = 0;
    stbtt_GetFontVMetrics(&font->info, &ascent, &descent, &gap);
    stbtt_GetGlyphBox(&font->info, find_glyph(font, 'H'), NULL, NULL, NULL, &top);
    return (SkFontMetrics){
        .capital_height = top > 0 ? (float)top * font->em : 0.7F,
        .line_height = fmaxf((float)(ascent - descent + gap) * font->em, 1.25F),
    };
}

static SkFont *open_font(const uint8_t *bytes)
{
    SkFont *font = SK_NEW(SkFont, 1);
    if (!stbtt_InitFont(&font->info, bytes, 0)) {
        free(font);
        return NULL;
    }
    /* Kerning comes from the 'kern' table alone: this one is read without bounds, and slowly. */
    font->info.gpos = 0;
    font->serial = sk_serial_next();
    font->em = stbtt_ScaleForMappingEmToPixels(&font->info, 1);
    font->metrics = measure(font);
    return font;
}

SkFont *sk_font_decode(const void *bytes, size_t length, SkError *err)
{
    uint8_t *padded = sk_alloc(length + SK_FONT_PADDING, 1);
    if (length)
        memcpy(padded, bytes, length);
    bool is_sound = sk_font_check(padded, length, err);
    SkFont *font = is_sound ? open_font(padded) : NULL;
    if (font) {
        font->bytes = padded;
        return font;
    }
    if (is_sound)
        sk_fail(err, "it has no map of Unicode letters");
    free(padded);
    return NULL;
}

SkFont *sk_font_create_built_in(bool is_bold)
{
    return open_font(is_bold ? sk_embedded_bold_font : sk_embedded_font);
}

void sk_font_destroy(SkFont *font)
{
    if (font)
        free(font->bytes);
    free(font);
}

static void *load_font(SkLoad *load, SkError *err)
{
    SkText bytes = {0};
    SkFont *font = sk_load_read(load, sk_load_path(load), MAX_FILE_BYTES, &bytes, err)
                       ? sk_font_decode(bytes.data, bytes.length, err)
                       : NULL;
    sk_text_release(&bytes);
    return font;
}

static void destroy_font(void *font)
{
    sk_font_destroy(font);
}

const SkAssetKind sk_font_kind = {"font", load_font, destroy_font, NULL};

uint64_t sk_font_serial(const SkFont *font)
{
    return font->serial;
}

SkFontMetrics sk_font_metrics(const SkFont *font)
{
    return font->metrics;
}

void sk_glyph_walk_next(SkGlyphWalk *walk)
{
    uint32_t letter = sk_utf8_next(&walk->at);
    if (letter == SK_BAD_CODE_POINT)
        letter = REPLACEMENT_LETTER;
    else if (letter < ' ')
        letter = ' ';
    const SkFont *font = walk->face.font;
    int index = find_glyph(font, letter);
    if (!index && walk->face.fallback) {
        font = walk->face.fallback;
        index = find_glyph(font, letter);
    }
    if (font == walk->glyph.font)
        walk->width +=
            (float)stbtt_GetGlyphKernAdvance(&font->info, walk->glyph.index, index) * font->em;
    walk->glyph = (SkGlyph){font, index, walk->width};
    int advance = 0;
    stbtt_GetGlyphHMetrics(&font->info, index, &advance, NULL);
    walk->width += (float)advance * font->em;
}

float sk_text_width(SkTypeface face, const char *text, size_t length)
{
    SkGlyphWalk walk = {.face = face, .at = text};
    while (length && walk.at < text + length)
        sk_glyph_walk_next(&walk);
    return walk.width;
}

SkGlyphBox sk_glyph_box(SkGlyph glyph, float size, float shift)
{
    float scale = size * glyph.font->em;
    int left, top, right, bottom;
    stbtt_GetGlyphBitmapBoxSubpixel(&glyph.font->info, glyph.index, scale, scale, shift, 0, &left,
                                    &top, &right, &bottom);
    if (right <= left || bottom <= top)
        return (SkGlyphBox){0};
    return (SkGlyphBox){left, top, right - left, bottom - top};
}

void sk_glyph_draw(SkGlyph glyph, float size, float shift, uint8_t *coverage, int stride)
{
    float scale = size * glyph.font->em;
    SkGlyphBox box = sk_glyph_box(glyph, size, shift);
    stbtt_MakeGlyphBitmapSubpixel(&glyph.font->info, coverage, box.width, box.height, stride, scale,
                                  scale, shift, 0, glyph.index);
}
