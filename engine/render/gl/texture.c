#include "render/gl/texture.h"

#include <math.h>

typedef struct Level {
    const uint8_t *pixels;
    int width, height;
} Level;

/* A gamma of 2 stands in for sRGB: it is as good for averaging, and needs no table. */
static uint8_t average(const uint8_t *const texels[4], int channel, bool is_srgb)
{
    int a = texels[0][channel];
    int b = texels[1][channel];
    int c = texels[2][channel];
    int d = texels[3][channel];
    if (is_srgb)
        return (uint8_t)(sqrtf((float)(a * a + b * b + c * c + d * d)) * 0.5F + 0.5F);
    return (uint8_t)((a + b + c + d + 2) / 4);
}

/* `out` may be the level's own pixels. */
static Level halve(Level level, bool is_srgb, uint8_t *out)
{
    Level half = {out, level.width > 1 ? level.width / 2 : 1,
                  level.height > 1 ? level.height / 2 : 1};
    size_t right = level.width > 1 ? 4 : 0;
    size_t down = level.height > 1 ? (size_t)level.width * 4 : 0;
    for (int y = 0; y < half.height; y++) {
        const uint8_t *texel = level.pixels + 2 * (size_t)y * down;
        for (int x = 0; x < half.width; x++, texel += 2 * right) {
            const uint8_t *const texels[4] = {texel, texel + right, texel + down,
                                              texel + down + right};
            for (int channel = 0; channel < 3; channel++)
                *out++ = average(texels, channel, is_srgb);
            *out++ = average(texels, 3, false);
        }
    }
    return half;
}

/* The two texels on either side of a new texel's centre, and how near it is to the second. */
static float straddle(int index, int new_size, int old_size, size_t between[2])
{
    float at = fmaxf(((float)index + 0.5F) * (float)old_size / (float)new_size - 0.5F, 0.0F);
    between[0] = (size_t)at;
    between[1] = between[0] + 1 < (size_t)old_size ? between[0] + 1 : between[0];
    return at - floorf(at);
}

static Level stretch(Level level, int width, int height, uint8_t *out)
{
    Level stretched = {out, width, height};
    for (int y = 0; y < height; y++) {
        size_t rows[2];
        float down = straddle(y, height, level.height, rows);
        const uint8_t *upper = level.pixels + rows[0] * (size_t)level.width * 4;
        const uint8_t *lower = level.pixels + rows[1] * (size_t)level.width * 4;
        for (int x = 0; x < width; x++) {
            size_t columns[2];
            float across = straddle(x, width, level.width, columns);
            for (size_t channel = 0; channel < 4; channel++) {
                size_t left = columns[0] * 4 + channel;
                size_t right = columns[1] * 4 + channel;
                float value = glm_lerp(glm_lerp(upper[left], upper[right], across),
                                       glm_lerp(lower[left], lower[right], across), down);
                *out++ = (uint8_t)(value + 0.5F);
            }
        }
    }
    return stretched;
}

static int nearest_power_of_two(int size)
{
    int power = 1;
    while (power * 3 < size * 2)
        power *= 2;
    return power;
}

static void upload_levels(Level level, const SkCard *card, bool is_srgb)
{
    uint8_t *scratch = sk_alloc((size_t)(level.width / 2 + 1) * (size_t)(level.height / 2 + 1), 4);
    while (level.width > card->max_texture_size || level.height > card->max_texture_size)
        level = halve(level, is_srgb, scratch);
    for (GLint index = 0;; index++) {
        glTexImage2D(GL_TEXTURE_2D, index, is_srgb ? GL_SRGB8_ALPHA8 : GL_RGBA8, level.width,
                     level.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, level.pixels);
        if (level.width == 1 && level.height == 1)
            break;
        level = halve(level, is_srgb, scratch);
    }
    free(scratch);
}

void sk_texture_init(SkTexture *texture, const SkCard *card, const SkImage *image, bool is_srgb)
{
    *texture = (SkTexture){0};
    glGenTextures(1, &texture->name);
    glBindTexture(GL_TEXTURE_2D, texture->name);
    /* In software, mixing two mipmaps takes a fifth of a textured frame. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    card->is_software ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);

    Level level = {image->pixels, image->width, image->height};
    int width = nearest_power_of_two(image->width);
    int height = nearest_power_of_two(image->height);
    uint8_t *stretched = NULL;
    if (!card->has_any_size_textures && (width != image->width || height != image->height)) {
        stretched = sk_alloc((size_t)width * (size_t)height, 4);
        level = stretch(level, width, height, stretched);
    }
    upload_levels(level, card, is_srgb);
    free(stretched);
}

void sk_texture_release(void *texture)
{
    SkTexture *own = texture;
    if (own->name)
        glDeleteTextures(1, &own->name);
    *own = (SkTexture){0};
}

static GLint wrap_mode(const SkCard *card, SkWrap wrap)
{
    if (wrap == SK_WRAP_CLAMP)
        return card->version >= 12 ? GL_CLAMP_TO_EDGE : GL_CLAMP;
    return wrap == SK_WRAP_MIRROR && card->version >= 14 ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

void sk_texture_bind(SkTexture *texture, const SkCard *card, const SkTextureMap *map,
                     float anisotropy)
{
    SkSampling sampling = {
        .wrap_u = wrap_mode(card, map->wrap_u),
        .wrap_v = wrap_mode(card, map->wrap_v),
        .magnification = map->is_nearest ? GL_NEAREST : GL_LINEAR,
        .anisotropy = map->is_nearest ? 1.0F : glm_clamp(anisotropy, 1.0F, card->max_anisotropy),
    };
    glBindTexture(GL_TEXTURE_2D, texture->name);
    if (memcmp(&sampling, &texture->sampling, sizeof sampling) == 0)
        return;
    texture->sampling = sampling;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, sampling.wrap_u);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, sampling.wrap_v);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, sampling.magnification);
    if (card->max_anisotropy > 1.0F)
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampling.anisotropy);
}
