/* RIFF WAVE files of whole or floating-point samples. */
#include "audio/encode.h"
#include "core/bytes.h"
#include "core/memory.h"

#include <string.h>

enum {
    TAG_PCM = 1,
    TAG_FLOAT = 3,
    TAG_EXTENSIBLE = 0xFFFE,
    /* Some programs count their header into the size of the data. */
    OVERSTATED_BYTES = 64,
    /* A program that writes to a pipe cannot know the size, and gives 0, or this or more. */
    UNKNOWN_SIZE = 0x7FFF0000,
};

typedef struct Wav {
    const uint8_t *data;
    uint64_t frame_count, next;
    uint32_t channels, sample_size;
    bool is_float;
} Wav;

static bool recognises(const uint8_t *bytes, size_t length)
{
    return length >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0;
}

static bool is_chunk_name(SkReader reader)
{
    const uint8_t *name = sk_take_bytes(&reader, 4);
    for (int i = 0; name && i < 4; i++) {
        if (name[i] < ' ' || name[i] > '~')
            return false;
    }
    return name != NULL;
}

static bool find_chunk(SkReader file, const char *wanted, SkReader *body, SkError *err)
{
    while (file.left >= 8) {
        bool is_wanted = memcmp(sk_take_bytes(&file, 4), wanted, 4) == 0;
        size_t size = sk_take_u32(&file);
        if (is_wanted) {
            bool is_unknown = size >= UNKNOWN_SIZE || (size == 0 && !is_chunk_name(file));
            *body = sk_reader(file.next, is_unknown || size > file.left ? file.left : size);
            return is_unknown || size <= file.left + OVERSTATED_BYTES ||
                   sk_fail(err, "it is cut short: its '%s' chunk has %zu of %zu bytes", wanted,
                           file.left, size);
        }
        if (!sk_take_bytes(&file, size))
            break;
        /* An odd chunk should be followed by a zero, which some programs leave out. */
        if (size % 2 && !is_chunk_name(file))
            sk_take_u8(&file);
    }
    return sk_fail(err, "it has no '%s' chunk", wanted);
}

static void name_sides(uint32_t mask, SkChannelSides *sides)
{
    static const char by_bit[] = "LRCELRLRCLRCLCRLCR";
    size_t count = 0;
    for (size_t bit = 0; by_bit[bit]; bit++) {
        if (mask >> bit & 1)
            sides->letters[count++] = by_bit[bit];
    }
}

static bool read_format(SkReader chunk, Wav *wav, uint32_t *rate, SkChannelSides *sides,
                        SkError *err)
{
    static const uint32_t usual_masks[] = {[3] = 0x7, 0x33, 0x37, 0x3F, 0x70F, 0x63F};
    uint32_t tag_and_channels = sk_take_u32(&chunk);
    uint32_t tag = tag_and_channels & 0xFFFF;
    wav->channels = tag_and_channels >> 16;
    *rate = sk_take_u32(&chunk);
    sk_take_u32(&chunk); /* The bytes in a second; those in a frame are often wrong too. */
    uint32_t frame_and_bits = sk_take_u32(&chunk);
    uint32_t bits = frame_and_bits >> 16;
    uint32_t mask = 0;
    if (tag == TAG_EXTENSIBLE) {
        sk_take_u32(&chunk);
        mask = sk_take_u32(&chunk);
        tag = sk_take_u32(&chunk);
    }
    if (chunk.failed)
        return sk_fail(err, "its 'fmt ' chunk is cut short");
    if (tag != TAG_PCM && tag != TAG_FLOAT)
        return sk_fail(err, "its samples are compressed (format %u); save it as PCM or float", tag);
    wav->is_float = tag == TAG_FLOAT;
    if (wav->is_float ? bits != 32 && bits != 64 : bits < 8 || bits > 32)
        return sk_fail(err, "its samples cannot have %u bits", bits);
    bool is_padded = bits == 24 && (frame_and_bits & 0xFFFF) == 4 * wav->channels;
    wav->sample_size = is_padded ? 4 : (bits + 7) / 8;
    name_sides(mask || wav->channels >= SK_COUNT(usual_masks) ? mask : usual_masks[wav->channels],
               sides);
    return true;
}

static void *open_wav(const uint8_t *bytes, size_t length, SkSoundFormat *format,
                      SkChannelSides *sides, SkError *err)
{
    /* The size in the RIFF header is so often wrong that the file's own is used. */
    SkReader file = sk_reader(bytes + 12, length - 12);
    SkReader header = {0}, data = {0};
    Wav wav = {0};
    if (!find_chunk(file, "fmt ", &header, err) ||
        !read_format(header, &wav, &format->rate, sides, err) ||
        !find_chunk(file, "data", &data, err))
        return NULL;
    size_t frame_size = (size_t)wav.sample_size * wav.channels;
    wav.data = data.next;
    wav.frame_count = frame_size ? data.left / frame_size : 0;
    format->channels = wav.channels;
    format->frame_count = wav.frame_count;
    return sk_memdup(&wav, sizeof wav);
}

static float read_sample(const Wav *wav, const uint8_t *at)
{
    if (wav->is_float && wav->sample_size == sizeof(double)) {
        double wide;
        memcpy(&wide, at, sizeof wide);
        return (float)wide;
    }
    if (wav->is_float) {
        float value;
        memcpy(&value, at, sizeof value);
        return value;
    }
    if (wav->sample_size == 1)
        return (float)(*at - 128) / 128;
    uint32_t bits = 0;
    for (uint32_t i = 0; i < wav->sample_size; i++)
        bits = bits >> 8 | (uint32_t)at[i] << 24;
    return (float)(int32_t)bits * 0x1p-31F;
}

static size_t read_wav(void *reader, float *samples, size_t count)
{
    Wav *wav = reader;
    count = count < wav->frame_count - wav->next ? count : wav->frame_count - wav->next;
    const uint8_t *first = wav->data + wav->next * wav->channels * wav->sample_size;
    for (size_t i = 0; i < count * wav->channels; i++)
        samples[i] = read_sample(wav, first + i * wav->sample_size);
    wav->next += count;
    return count;
}

static void seek_wav(void *reader, uint64_t frame)
{
    Wav *wav = reader;
    wav->next = frame < wav->frame_count ? frame : wav->frame_count;
}

const SkCodec sk_wav_codec = {recognises, open_wav, read_wav, seek_wav, free};

void sk_wav_write_header(SkSoundFormat format, SkText *out)
{
    uint32_t frame_size = format.channels * sizeof(int16_t);
    uint32_t size = (uint32_t)(format.frame_count * frame_size);
    sk_text_add(out, "RIFF");
    sk_put_u32(out, 36 + size);
    sk_text_add(out, "WAVEfmt ");
    sk_put_u32(out, 16);
    sk_put_u32(out, TAG_PCM | format.channels << 16);
    sk_put_u32(out, format.rate);
    sk_put_u32(out, format.rate * frame_size);
    sk_put_u32(out, frame_size | 16 << 16);
    sk_text_add(out, "data");
    sk_put_u32(out, size);
}
