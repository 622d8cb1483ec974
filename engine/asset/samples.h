/* Images that hold measurements and not colours: heights, layer weights and densities. */
#pragma once

#include "asset/load.h"

#define SK_SAMPLES_MAX_SIDE 4097

/* Each is also the size of a sample in bytes. */
typedef enum SkSampleFormat {
    SK_SAMPLES_DENSITY = 1, /* uint8_t. */
    SK_SAMPLES_HEIGHT = 2,  /* uint16_t. */
    SK_SAMPLES_WEIGHTS = 4, /* Three uint8_t, and one that is not used. */
} SkSampleFormat;

/* The top row is first. There are at least 2 samples each way. */
typedef struct SkSamples {
    int width, height;
    SkSampleFormat format;
    uint8_t *bytes;
} SkSamples;

/* Its data is an SkSamples. Any image will do: colour is read as its brightness, or grey as three
 * equal weights, and 8 bits are stretched to 16. */
const SkAssetKind *sk_samples_kind(SkSampleFormat format);

bool sk_samples_decode(SkSamples *samples, SkSampleFormat format, const void *bytes, size_t length,
                       SkError *err);
/* Appends a PNG file: grey of 8 or 16 bits, or RGB. */
void sk_samples_encode_png(const SkSamples *samples, SkText *out);

static inline size_t sk_samples_byte_count(const SkSamples *samples)
{
    return (size_t)samples->width * (size_t)samples->height * samples->format;
}

static inline uint8_t *sk_sample_at(const SkSamples *samples, int x, int y)
{
    return samples->bytes + ((size_t)y * (size_t)samples->width + (size_t)x) * samples->format;
}
