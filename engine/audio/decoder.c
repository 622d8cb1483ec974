#include "audio/decoder.h"

#include "audio/ogg.h"
#include "core/memory.h"

#include <math.h>
#include <string.h>

enum {
    BLOCK_SAMPLES = 4096
};

static const SkCodec *const codecs[] = {&sk_wav_codec, &sk_vorbis_codec, &sk_speex_codec};

struct SkDecoder {
    const SkCodec *codec;
    void *reader;
    SkSoundFormat format;                   /* The file's own. */
    float shares[SK_SOUND_MAX_CHANNELS][2]; /* Of each channel in the left and the right. */
    float block[BLOCK_SAMPLES];
};

int16_t sk_sample_from_float(float value)
{
    float scaled = value * 32768;
    if (scaled > INT16_MIN && scaled < INT16_MAX)
        return (int16_t)(scaled + copysignf(0.5F, scaled));
    if (isnan(scaled))
        return 0;
    return scaled < 0 ? INT16_MIN : INT16_MAX;
}

bool sk_decoder_check(const void *bytes, size_t length, SkError *err)
{
    return !sk_ogg_holds(bytes, length, "") || sk_ogg_check(bytes, length, err);
}

static bool check_format(SkSoundFormat format, SkError *err)
{
    if (format.channels < 1 || format.channels > SK_SOUND_MAX_CHANNELS)
        return sk_fail(err, "it has %u channels, and may have 1 to %d", format.channels,
                       SK_SOUND_MAX_CHANNELS);
    if (format.rate < 1 || format.rate > SK_SOUND_MAX_RATE)
        return sk_fail(err, "its rate is %u Hz, and may be 1 to %d", format.rate,
                       SK_SOUND_MAX_RATE);
    if (format.frame_count / format.rate >= SK_SOUND_MAX_SECONDS)
        return sk_fail(err, "it lasts %d hours or more", SK_SOUND_MAX_SECONDS / 3600);
    return format.frame_count > 0 || sk_fail(err, "it has no samples");
}

/* Scaled so that the sum of unrelated channels is as loud as each of them. */
static void share_out_channels(SkDecoder *decoder, const SkChannelSides *sides)
{
    size_t named = strlen(sides->letters);
    for (int side = 0; side < 2; side++) {
        float power = 0;
        for (size_t i = 0; i < decoder->format.channels; i++) {
            int letter = i < named ? sides->letters[i] : 'C';
            float share = letter == 'C' ? sqrtf(0.5F) : (float)(letter == "LR"[side]);
            decoder->shares[i][side] = share;
            power += share * share;
        }
        for (size_t i = 0; power > 0 && i < decoder->format.channels; i++)
            decoder->shares[i][side] /= sqrtf(power);
    }
}

static const SkCodec *find_codec(const uint8_t *bytes, size_t length, SkError *err)
{
    for (size_t i = 0; i < SK_COUNT(codecs); i++) {
        if (codecs[i]->recognises(bytes, length))
            return codecs[i];
    }
    sk_fail(err, "it is not a WAV, Ogg Vorbis or Ogg Speex file");
    return NULL;
}

SkDecoder *sk_decoder_open(const void *bytes, size_t length, SkError *err)
{
    const SkCodec *codec = find_codec(bytes, length, err);
    SkSoundFormat format = {0};
    SkChannelSides sides = {0};
    void *reader = codec ? codec->open(bytes, length, &format, &sides, err) : NULL;
    if (!reader)
        return NULL;
    if (!check_format(format, err)) {
        codec->close(reader);
        return NULL;
    }
    SkDecoder *decoder = SK_NEW(SkDecoder, 1);
    decoder->codec = codec;
    decoder->reader = reader;
    decoder->format = format;
    share_out_channels(decoder, &sides);
    return decoder;
}

void sk_decoder_close(SkDecoder *decoder)
{
    if (decoder)
        decoder->codec->close(decoder->reader);
    free(decoder);
}

SkSoundFormat sk_decoder_format(const SkDecoder *decoder)
{
    SkSoundFormat format = decoder->format;
    format.channels = format.channels > 1 ? 2 : 1;
    return format;
}

static void convert_block(const SkDecoder *decoder, size_t count, int16_t *samples)
{
    size_t channels = decoder->format.channels;
    if (channels <= 2) {
        for (size_t i = 0; i < count * channels; i++)
            samples[i] = sk_sample_from_float(decoder->block[i]);
        return;
    }
    for (size_t i = 0; i < count * 2; i++) {
        const float *frame = decoder->block + i / 2 * channels;
        float sum = 0;
        for (size_t channel = 0; channel < channels; channel++)
            sum += frame[channel] * decoder->shares[channel][i % 2];
        samples[i] = sk_sample_from_float(sum);
    }
}

size_t sk_decoder_read(SkDecoder *decoder, int16_t *samples, size_t count)
{
    size_t channels = sk_decoder_format(decoder).channels;
    size_t most = BLOCK_SAMPLES / decoder->format.channels;
    size_t done = 0;
    while (done < count) {
        size_t wanted = count - done < most ? count - done : most;
        size_t got = decoder->codec->read(decoder->reader, decoder->block, wanted);
        if (got == 0)
            break;
        convert_block(decoder, got, samples + done * channels);
        done += got;
    }
    memset(samples + done * channels, 0, (count - done) * channels * sizeof *samples);
    return done;
}

void sk_decoder_seek(SkDecoder *decoder, uint64_t frame)
{
    decoder->codec->seek(decoder->reader, frame);
}
