#include "asset/samples.h"

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

static bool check_size(const void *bytes, size_t length, SkError *err)
{
    int width = 0;
    int height = 0;
    if (!length || length > SK_IMAGE_MAX_FILE_BYTES ||
        !stbi_info_from_memory(bytes, (int)length, &width, &height, NULL))
        return sk_fail(err, "it is not a PNG, JPEG, TGA or BMP image, or its header is damaged");
    long long rows = llabs((long long)height);
    if (width > SK_SAMPLES_MAX_SIDE || rows > SK_SAMPLES_MAX_SIDE)
        return sk_fail(err, "at %d x %lld it is over a terrain's limit of %d a side", width, rows,
                       SK_SAMPLES_MAX_SIDE);
    if (width < 2 || rows < 2)
        return sk_fail(err, "at %d x %lld it is under a terrain's least of 2 a side", width, rows);
    return true;
}

static bool decode_deep(SkSamples *samples, const void *bytes, size_t length, SkError *err)
{
    samples->bytes = (uint8_t *)stbi_load_16_from_memory(bytes, (int)length, &samples->width,
                                                         &samples->height, NULL, 1);
    return samples->bytes || sk_fail(err, "the image is damaged (%s)", stbi_failure_reason());
}

static void put_pixel(uint8_t *sample, SkSampleFormat format, const uint8_t *pixel)
{
    int brightness = (77 * pixel[0] + 150 * pixel[1] + 29 * pixel[2]) >> 8;
    if (format == SK_SAMPLES_WEIGHTS)
        memcpy(sample, pixel, 3);
    else /* A byte in both halves stretches it to 16 bits. */
        memset(sample, brightness, format);
}

bool sk_samples_decode(SkSamples *samples, SkSampleFormat format, const void *bytes, size_t length,
                       SkError *err)
{
    *samples = (SkSamples){.format = format};
    if (!check_size(bytes, length, err))
        return false;
    if (format == SK_SAMPLES_HEIGHT && stbi_is_16_bit_from_memory(bytes, (int)length))
        return decode_deep(samples, bytes, length, err);
    SkImage *image = sk_image_decode(bytes, length, err);
    if (!image)
        return false;
    samples->width = image->width;
    samples->height = image->height;
    size_t count = sk_samples_byte_count(samples) / format;
    samples->bytes = sk_alloc(count, format);
    for (size_t i = 0; i < count; i++)
        put_pixel(samples->bytes + i * format, format, image->pixels + i * 4);
    sk_image_destroy(image);
    return true;
}

static void append_bytes(void *text, void *bytes, int length)
{
    sk_text_add_bytes(text, bytes, (size_t)length);
}

static uint32_t png_checksum(const uint8_t *bytes, size_t length)
{
    uint32_t sum = UINT32_MAX;
    for (size_t i = 0; i < length; i++) {
        sum ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320U : 0);
    }
    return ~sum;
}

/* stb writes only 8 bits. Grey with alpha has the same rows as 16-bit grey, so only the header
 * differs. */
static void encode_deep(const SkSamples *samples, SkText *out)
{
    enum {
        HEADER = 12,
        DEPTH = 24,
        COLOR_TYPE = 25,
        CHECKSUM = 29,
    };
    size_t length = sk_samples_byte_count(samples);
    uint8_t *big_endian = sk_alloc(length, 1);
    for (size_t i = 0; i < length; i++)
        big_endian[i] = samples->bytes[i ^ 1];
    size_t start = out->length;
    stbi_write_png_to_func(append_bytes, out, samples->width, samples->height, 2, big_endian, 0);
    free(big_endian);
    if (out->length == start)
        return;
    uint8_t *file = (uint8_t *)out->data + start;
    file[DEPTH] = 16;
    file[COLOR_TYPE] = 0;
    uint32_t sum = png_checksum(file + HEADER, CHECKSUM - HEADER);
    for (int i = 0; i < 4; i++)
        file[CHECKSUM + i] = (uint8_t)(sum >> (24 - 8 * i));
}

void sk_samples_encode_png(const SkSamples *samples, SkText *out)
{
    if (samples->format == SK_SAMPLES_HEIGHT) {
        encode_deep(samples, out);
    } else if (samples->format == SK_SAMPLES_WEIGHTS) {
        SkImage image = {.width = samples->width,
                         .height = samples->height,
                         .depth = 1,
                         .pixels = samples->bytes};
        sk_image_encode_png(&image, out);
    } else {
        stbi_write_png_to_func(append_bytes, out, samples->width, samples->height, 1,
                               samples->bytes, 0);
    }
}

static void *load_samples(SkLoad *load, SkSampleFormat format, SkError *err)
{
    SkText file = {0};
    SkSamples samples;
    bool ok = sk_load_read(load, sk_load_path(load), SK_IMAGE_MAX_FILE_BYTES, &file, err) &&
              sk_samples_decode(&samples, format, file.data, file.length, err);
    sk_text_release(&file);
    return ok ? sk_memdup(&samples, sizeof samples) : NULL;
}

static void *load_densities(SkLoad *load, SkError *err)
{
    return load_samples(load, SK_SAMPLES_DENSITY, err);
}

static void *load_heights(SkLoad *load, SkError *err)
{
    return load_samples(load, SK_SAMPLES_HEIGHT, err);
}

static void *load_weights(SkLoad *load, SkError *err)
{
    return load_samples(load, SK_SAMPLES_WEIGHTS, err);
}

static void destroy_samples(void *samples)
{
    free(((SkSamples *)samples)->bytes);
    free(samples);
}

const SkAssetKind *sk_samples_kind(SkSampleFormat format)
{
    static const SkAssetKind kinds[] = {
        [SK_SAMPLES_DENSITY] = {"density map", load_densities, destroy_samples, NULL},
        [SK_SAMPLES_HEIGHT] = {"heightmap", load_heights, destroy_samples, NULL},
        [SK_SAMPLES_WEIGHTS] = {"layer map", load_weights, destroy_samples, NULL},
    };
    return &kinds[format];
}
