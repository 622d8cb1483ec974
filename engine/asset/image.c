#include "asset/image.h"

#include "asset/serial.h"
#include "core/file.h"
#include "core/path.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

static SkImage *wrap_pixels(uint8_t *pixels, int width, int height)
{
    SkImage *image = SK_NEW(SkImage, 1);
    image->serial = sk_serial_next();
    image->dimensions = 2;
    image->width = width;
    image->height = height;
    image->depth = 1;
    image->pixels = pixels;
    atomic_init(&image->holders, 1);
    return image;
}

SkImage *sk_image_create_volume(int dimensions, int width, int height, int depth)
{
    size_t count = (size_t)width * (size_t)height * (size_t)depth;
    SkImage *image = wrap_pixels(sk_alloc(count, 4), width, height);
    image->dimensions = dimensions;
    image->depth = depth;
    return image;
}

SkImage *sk_image_create(int width, int height)
{
    return sk_image_create_volume(2, width, height, 1);
}

const SkImage *sk_image_share(const SkImage *image)
{
    if (image)
        atomic_fetch_add(&((SkImage *)image)->holders, 1);
    return image;
}

void sk_image_destroy(const SkImage *image)
{
    SkImage *owned = (SkImage *)image;
    if (owned && atomic_fetch_sub(&owned->holders, 1) == 1) {
        free(owned->pixels);
        free(owned);
    }
}

size_t sk_image_byte_count(const SkImage *image)
{
    return (size_t)image->width * (size_t)image->height * (size_t)image->depth * 4;
}

void sk_image_find_alpha(SkImage *image)
{
    uint8_t lowest = 255;
    size_t length = sk_image_byte_count(image);
    for (size_t i = 3; i < length; i += 4)
        lowest &= image->pixels[i];
    image->has_alpha = lowest != 255;
}

/* Feeds stb from memory, and notes a read past the end: stb itself would take a cut TGA or BMP
 * file, and leave the rest of the picture unset. */
typedef struct Source {
    const char *next;
    size_t left;
    bool ran_out;
} Source;

static int source_read(void *user, char *bytes, int wanted)
{
    Source *source = user;
    size_t length = (size_t)wanted < source->left ? (size_t)wanted : source->left;
    memcpy(bytes, source->next, length);
    source->next += length;
    source->left -= length;
    /* stb refills its own buffer in blocks of this size, and asks for more only to fill a row. */
    const int buffer_size = 128;
    if (length < (size_t)wanted && (length == 0 || wanted > buffer_size))
        source->ran_out = true;
    return (int)length;
}

static void source_skip(void *user, int wanted)
{
    Source *source = user;
    size_t length = (size_t)wanted < source->left ? (size_t)wanted : source->left;
    source->next += length;
    source->left -= length;
}

static int source_is_at_end(void *user)
{
    return ((Source *)user)->left == 0;
}

static bool check_header(const void *bytes, size_t length, SkError *err)
{
    int width = 0;
    int height = 0;
    if (length > SK_IMAGE_MAX_FILE_BYTES)
        return sk_fail(err, "it is over the limit of %zu MiB", SK_IMAGE_MAX_FILE_BYTES >> 20);
    if (!length || !stbi_info_from_memory(bytes, (int)length, &width, &height, NULL))
        return sk_fail(err, "it is not a PNG, JPEG, TGA or BMP image, or its header is damaged");
    long long rows = llabs((long long)height); /* A BMP stored top down has a negative height. */
    if (width < 1 || rows < 1)
        return sk_fail(err, "it has no pixels");
    if (width > SK_IMAGE_MAX_SIDE || rows > SK_IMAGE_MAX_SIDE ||
        (size_t)width * (size_t)rows > SK_IMAGE_MAX_PIXELS)
        return sk_fail(err, "at %d x %lld it is over the limit of %d a side and %zu megapixels",
                       width, rows, SK_IMAGE_MAX_SIDE, SK_IMAGE_MAX_PIXELS >> 20);
    return true;
}

SkImage *sk_image_decode(const void *bytes, size_t length, SkError *err)
{
    if (!check_header(bytes, length, err))
        return NULL;
    const stbi_io_callbacks callbacks = {source_read, source_skip, source_is_at_end};
    Source source = {.next = bytes, .left = length};
    int width = 0;
    int height = 0;
    int channels = 0;
    uint8_t *pixels = stbi_load_from_callbacks(&callbacks, &source, &width, &height, &channels, 4);
    if (!pixels || source.ran_out) {
        sk_fail(err, "the image is damaged (%s)",
                source.ran_out ? "it is cut short" : stbi_failure_reason());
        free(pixels);
        return NULL;
    }
    SkImage *image = wrap_pixels(pixels, width, height);
    sk_image_find_alpha(image);
    return image;
}

SkImage *sk_image_load(const char *path, SkError *err)
{
    SkText bytes = {0};
    SkImage *image = NULL;
    SkError cause;
    if (sk_file_read(path, SK_IMAGE_MAX_FILE_BYTES, &bytes, err)) {
        image = sk_image_decode(bytes.data, bytes.length, &cause);
        if (!image)
            sk_fail(err, "cannot load image '%s': %s", path, cause.message);
    }
    sk_text_release(&bytes);
    return image;
}

bool sk_path_is_image(const char *path)
{
    static const char *const extensions[] = {".png", ".jpg", ".jpeg", ".tga", ".bmp"};
    for (size_t i = 0; i < SK_COUNT(extensions); i++) {
        if (sk_equal_nocase(sk_path_extension(path), extensions[i]))
            return true;
    }
    return false;
}

static void append_bytes(void *text, void *bytes, int length)
{
    sk_text_add_bytes(text, bytes, (size_t)length);
}

void sk_image_encode_png(const SkImage *image, SkText *out)
{
    int rows = image->height * image->depth;
    if (image->has_alpha) {
        stbi_write_png_to_func(append_bytes, out, image->width, rows, 4, image->pixels, 0);
        return;
    }
    size_t count = sk_image_byte_count(image) / 4;
    uint8_t *rgb = sk_alloc(count, 3);
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + i * 3, image->pixels + i * 4, 3);
    stbi_write_png_to_func(append_bytes, out, image->width, rows, 3, rgb, 0);
    free(rgb);
}

bool sk_image_save_png(const SkImage *image, const char *path, SkError *err)
{
    SkText png = {0};
    sk_image_encode_png(image, &png);
    bool ok = png.length ? sk_file_save(path, png.data, png.length, err)
                         : sk_fail(err, "cannot write '%s': out of memory", path);
    sk_text_release(&png);
    return ok;
}

SkImage *sk_image_create_placeholder(void)
{
    enum {
        SIDE = 64,
        SQUARE = 16
    };
    static const uint8_t colors[2][4] = {{255, 128, 0, 255}, {72, 72, 72, 255}};
    SkImage *image = sk_image_create(SIDE, SIDE);
    for (size_t y = 0; y < SIDE; y++) {
        for (size_t x = 0; x < SIDE; x++)
            memcpy(image->pixels + (y * SIDE + x) * 4, colors[(x / SQUARE + y / SQUARE) % 2], 4);
    }
    return image;
}
