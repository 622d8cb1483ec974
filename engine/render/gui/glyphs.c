#include "render/gui/glyphs.h"

enum {
    SIDE = 1024,
    WHITE_SIDE = 4,
    /* A larger glyph is drawn smaller and stretched, so that a few cannot fill the texture. */
    GLYPHS_ALONG_A_SIDE = 4,
};

void sk_glyph_atlas_release(SkGlyphAtlas *atlas)
{
    sk_texture_release(&atlas->texture);
    sk_cache_release(&atlas->places);
    sk_text_release(&atlas->pixels);
    *atlas = (SkGlyphAtlas){0};
}

static void release_place(void *place)
{
    (void)place;
}

void sk_glyph_atlas_empty(SkGlyphAtlas *atlas)
{
    sk_cache_release(&atlas->places);
    atlas->places = (SkCache){.release = release_place, .budget = SIZE_MAX};
    atlas->shelf_left = atlas->shelf_height = WHITE_SIDE;
    atlas->shelf_top = 0;
}

static uint8_t *scratch(SkGlyphAtlas *atlas, size_t bytes, int fill)
{
    sk_text_truncate(&atlas->pixels, 0);
    return memset(sk_text_extend(&atlas->pixels, bytes), fill, bytes);
}

static void make_texture(SkGlyphAtlas *atlas, const SkCard *card)
{
    atlas->side = card->max_texture_size < SIDE ? card->max_texture_size : SIDE;
    glGenTextures(1, &atlas->texture.name);
    glBindTexture(GL_TEXTURE_2D, atlas->texture.name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, atlas->side, atlas->side, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 NULL);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, WHITE_SIDE, WHITE_SIDE, GL_RGBA, GL_UNSIGNED_BYTE,
                    scratch(atlas, (size_t)WHITE_SIDE * WHITE_SIDE * 4, 255));
    sk_glyph_atlas_empty(atlas);
}

void sk_glyph_atlas_bind(SkGlyphAtlas *atlas, const SkCard *card)
{
    if (!atlas->texture.name)
        make_texture(atlas, card);
    SkTextureMap map = {.wrap_u = SK_WRAP_CLAMP, .wrap_v = SK_WRAP_CLAMP};
    sk_texture_bind(&atlas->texture, card, &map, 1);
}

vec2s sk_glyph_atlas_white(const SkGlyphAtlas *atlas)
{
    return glms_vec2_fill(0.5F * WHITE_SIDE / (float)atlas->side);
}

static bool make_room(SkGlyphAtlas *atlas, int width, int height)
{
    if (atlas->shelf_left + width > atlas->side) {
        atlas->shelf_top += atlas->shelf_height;
        atlas->shelf_left = atlas->shelf_height = 0;
    }
    if (atlas->shelf_top + height > atlas->side)
        return false;
    atlas->shelf_height = height > atlas->shelf_height ? height : atlas->shelf_height;
    return true;
}

/* With a clear pixel all round, which `width` and `height` include. */
static void upload(SkGlyphAtlas *atlas, SkGlyph glyph, float size, float shift, int width,
                   int height)
{
    size_t count = (size_t)width * (size_t)height;
    uint8_t *pixels = scratch(atlas, 5 * count, 0);
    uint8_t *coverage = pixels + 4 * count;
    sk_glyph_draw(glyph, size, shift, coverage + width + 1, width);
    memset(pixels, 255, 4 * count);
    /* Blending sRGB values thins light letters, and this gives their weight back. */
    for (size_t i = 0; i < count; i++)
        pixels[4 * i + 3] = (uint8_t)(coverage[i] + coverage[i] * (255 - coverage[i]) / 640);
    glTexSubImage2D(GL_TEXTURE_2D, 0, atlas->shelf_left, atlas->shelf_top, width, height, GL_RGBA,
                    GL_UNSIGNED_BYTE, pixels);
}

static bool add(SkGlyphAtlas *atlas, SkGlyph glyph, float size, float shift, SkGlyphPlace *place)
{
    SkGlyphBox box = sk_glyph_box(glyph, size, shift);
    if (!box.width)
        return true;
    float stretch = fmaxf(1, (float)(box.width > box.height ? box.width : box.height) *
                                 GLYPHS_ALONG_A_SIDE / (float)atlas->side);
    box = sk_glyph_box(glyph, size / stretch, shift);
    int width = box.width + 2, height = box.height + 2;
    if (!make_room(atlas, width, height))
        return false;
    upload(atlas, glyph, size / stretch, shift, width, height);
    float left = (float)(box.left - 1), top = (float)(box.top - 1);
    place->area = (SkRect){left * stretch, top * stretch, (left + (float)width) * stretch,
                           (top + (float)height) * stretch};
    float side = (float)atlas->side;
    place->part = (SkRect){(float)atlas->shelf_left / side, (float)atlas->shelf_top / side,
                           (float)(atlas->shelf_left + width) / side,
                           (float)(atlas->shelf_top + height) / side};
    atlas->shelf_left += width;
    return true;
}

const SkGlyphPlace *sk_glyph_atlas_place(SkGlyphAtlas *atlas, SkGlyph glyph, float size,
                                         float shift)
{
    const float numbers[] = {(float)glyph.index, size, shift};
    uint64_t serial = sk_font_serial(glyph.font);
    uint64_t key = sk_hash_bytes(sk_hash_bytes(0, &serial, sizeof serial), numbers, sizeof numbers);
    SkGlyphPlace *place = sk_cache_find(&atlas->places, key);
    SkGlyphPlace added = {0};
    if (place || !add(atlas, glyph, size, shift, &added))
        return place;
    place = sk_cache_add(&atlas->places, key, sizeof *place, 0);
    *place = added;
    return place;
}
