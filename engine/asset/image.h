/* Images of 8-bit RGBA with straight alpha, top row first. Whether the values are sRGB is for the
 * user of an image to say. One that is shared never changes. */
#pragma once

#include "core/error.h"
#include "core/text.h"

#include <stdatomic.h>
#include <stdint.h>

#define SK_IMAGE_MAX_SIDE 16384
#define SK_IMAGE_MAX_PIXELS ((size_t)8192 * 8192)
#define SK_IMAGE_MAX_FILE_BYTES ((size_t)256 << 20)

typedef struct SkImage {
    uint64_t serial;   /* See asset/serial.h. */
    int dimensions;    /* 1, 2 or 3. Image files are always 2. */
    int width, height; /* The height of a 1D image is 1. */
    int depth;         /* Slices, one after another; 1 unless the image is 3D. */
    bool has_alpha;    /* Some pixel is less than opaque. */
    uint8_t *pixels;
    atomic_int holders;
} SkImage;

/* A 2D image of zeros, for the caller to fill. Each size is at least 1. */
SkImage *sk_image_create(int width, int height);
SkImage *sk_image_create_volume(int dimensions, int width, int height, int depth);
/* Adds a holder, who later calls sk_image_destroy. Accepts NULL. */
const SkImage *sk_image_share(const SkImage *image);
/* Frees the image once its last holder lets go. Accepts NULL. */
void sk_image_destroy(const SkImage *image);
size_t sk_image_byte_count(const SkImage *image);
/* Sets `has_alpha` from the pixels. */
void sk_image_find_alpha(SkImage *image);

/* PNG, JPEG, TGA or BMP, told by content. The limits are checked before anything is allocated. */
SkImage *sk_image_decode(const void *bytes, size_t length, SkError *err);
/* Reads a file on disk. Scenes get their images from asset/cache.h instead. */
SkImage *sk_image_load(const char *path, SkError *err);
/* Whether the extension is that of an image that can be read. */
bool sk_path_is_image(const char *path);

/* Appends a PNG file: RGB, or RGBA if `has_alpha`. */
void sk_image_encode_png(const SkImage *image, SkText *out);
bool sk_image_save_png(const SkImage *image, const char *path, SkError *err);

/* The orange and grey chequer that stands in for a missing or damaged texture. */
SkImage *sk_image_create_placeholder(void);
