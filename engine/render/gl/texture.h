/* An image on the card, with its mipmaps. */
#pragma once

#include "render/gl/card.h"

/* How a texture is read. It is kept so that it is set only when it changes. */
typedef struct SkSampling {
    GLint wrap_u, wrap_v;
    GLint magnification;
    float anisotropy;
} SkSampling;

typedef struct SkTexture {
    GLuint name;
    SkSampling sampling;
} SkTexture;

/* Shrinks or stretches the image to a size that the card takes. A 3D image gives its first slice.
 * With `is_srgb`, sampling decodes it, and its mipmaps average light and not sRGB values. */
void sk_texture_init(SkTexture *texture, const SkCard *card, const SkImage *image, bool is_srgb);
/* An SkCacheReleaseFn. */
void sk_texture_release(void *texture);
void sk_texture_bind(SkTexture *texture, const SkCard *card, const SkTextureMap *map,
                     float anisotropy);
