#include "terrain/ground.h"
#include "tests/support/test.h"

static bool decode_as_heights(const SkSamples *source, SkSamples *heights, SkError *err)
{
    SkText png = {0};
    sk_samples_encode_png(source, &png);
    bool ok = sk_samples_decode(heights, SK_SAMPLES_HEIGHT, png.data, png.length, err);
    sk_text_release(&png);
    return ok;
}

TEST_EACH(heightmaps_may_have_8_or_16_bits_or_colour_and_any_shape, 3)
{
    static uint8_t grey[6] = {0, 0, 0, 0, 128, 255};
    static uint16_t deep[6] = {0, 0, 0, 0, 40001, 65535};
    static uint8_t color[24] = {[16] = 255, [20] = 255, 255, 255};
    static const SkSamples sources[] = {{3, 2, SK_SAMPLES_DENSITY, grey},
                                        {3, 2, SK_SAMPLES_HEIGHT, (uint8_t *)deep},
                                        {3, 2, SK_SAMPLES_WEIGHTS, color}};
    static const int middles[] = {128 * 257, 40001, 76 * 257};
    SkSamples heights;
    ck_assert(decode_as_heights(&sources[_i], &heights, NULL));
    ck_assert_int_eq(heights.width, 3);
    ck_assert_int_eq(sk_height_at(&heights, 1, 1), middles[_i]);
    ck_assert_int_eq(sk_height_at(&heights, 2, 1), 65535);
    free(heights.bytes);
}

TEST(a_heightmap_that_is_too_large_too_small_or_no_image_is_refused)
{
    uint8_t *zeros = (uint8_t *)test_buffer(10000);
    SkSamples heights;
    SkError err;
    ck_assert(!decode_as_heights(&(SkSamples){4098, 2, SK_SAMPLES_DENSITY, zeros}, &heights, &err));
    ck_assert_contains(err.message, "4098 x 2 it is over a terrain's limit of 4097");
    ck_assert(!decode_as_heights(&(SkSamples){9, 1, SK_SAMPLES_DENSITY, zeros}, &heights, &err));
    ck_assert(!sk_samples_decode(&heights, SK_SAMPLES_HEIGHT, "text", 4, &err));
    ck_assert(decode_as_heights(&(SkSamples){4097, 2, SK_SAMPLES_DENSITY, zeros}, &heights, &err));
    free(heights.bytes);
}
