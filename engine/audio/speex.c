/* Ogg Speex files: a header packet, a comment packet, and then packets of whole frames. Here a
 * frame of Speex's own, which lasts about 20 ms, is called a block. */
#include "audio/encode.h"
#include "audio/ogg.h"
#include "core/memory.h"

#include <speex/speex.h>
#include <speex/speex_callbacks.h>
#include <speex/speex_header.h>
#include <speex/speex_stereo.h>
#include <string.h>

enum {
    NARROW_BLOCK = 160, /* Frames; each wider mode doubles it. */
    LONGEST_BLOCK = 640,
    MOST_BLOCKS_IN_A_PACKET = 64,
    MOST_PACKET_BYTES = 2000,
    /* The decoder depends on what went before, so a seek starts this many blocks early. */
    WARM_UP_BLOCKS = 100,
    FILE_QUALITY = 8,
};

/* By mode: the frames by which the encoder, and then the decoder, delay the sound. */
static const uint32_t encoder_delays[SPEEX_NB_MODES] = {40, 143, 349};
static const uint32_t decoder_delays[SPEEX_NB_MODES] = {40, 80, 160};

typedef struct Speex {
    SkReader file, pages;
    ogg_stream_state stream;
    int mode;
    uint32_t channels, blocks_in_a_packet, header_count, block_size;

    void *state;
    SpeexStereoState *stereo;
    SpeexBits bits;
    uint32_t blocks_left; /* In `bits`. */
    uint32_t used;        /* Frames of `block`. */
    float block[2 * LONGEST_BLOCK];
} Speex;

static bool recognises(const uint8_t *bytes, size_t length)
{
    return sk_ogg_holds(bytes, length, "Speex   ");
}

static bool take_packet(Speex *speex, ogg_packet *packet)
{
    while (ogg_stream_packetout(&speex->stream, packet) != 1) {
        ogg_page page;
        if (!sk_ogg_take_page(&speex->pages, &page))
            return false;
        ogg_stream_pagein(&speex->stream, &page);
    }
    return true;
}

static bool decode_block(Speex *speex)
{
    if (speex->blocks_left == 0) {
        ogg_packet packet;
        if (!take_packet(speex, &packet) || packet.bytes > MOST_PACKET_BYTES)
            return false;
        speex_bits_read_from(&speex->bits, (const char *)packet.packet, (int)packet.bytes);
        speex->blocks_left = speex->blocks_in_a_packet;
    }
    speex->blocks_left--;
    if (speex_decode(speex->state, &speex->bits, speex->block) != 0)
        return false;
    if (speex->channels == 2)
        speex_decode_stereo(speex->block, (int)speex->block_size, speex->stereo);
    speex->used = 0;
    return true;
}

/* `samples` may be NULL. */
static size_t read_speex(void *reader, float *samples, size_t count)
{
    Speex *speex = reader;
    if (speex->used == speex->block_size && !decode_block(speex))
        return 0;
    count = count < speex->block_size - speex->used ? count : speex->block_size - speex->used;
    for (size_t i = 0; samples && i < count * speex->channels; i++)
        samples[i] = speex->block[(size_t)speex->used * speex->channels + i] / 32768;
    speex->used += count;
    return count;
}

/* With a new decoder, since resetting one leaves some of its memory of the past. */
static void rewind_speex(Speex *speex)
{
    if (speex->state)
        speex_decoder_destroy(speex->state);
    speex->state = speex_decoder_init(speex_lib_get_mode(speex->mode));
    speex_stereo_state_reset(speex->stereo);
    SpeexCallback callback = {.callback_id = SPEEX_INBAND_STEREO,
                              .func = speex_std_stereo_request_handler,
                              .data = speex->stereo};
    speex_decoder_ctl(speex->state, SPEEX_SET_HANDLER, &callback);
    ogg_stream_reset(&speex->stream);
    speex->pages = speex->file;
    speex->blocks_left = 0;
    speex->used = speex->block_size;
}

static void seek_speex(void *reader, uint64_t frame)
{
    Speex *speex = reader;
    rewind_speex(speex);
    uint64_t ahead = frame + encoder_delays[speex->mode] + decoder_delays[speex->mode];
    uint64_t block = ahead / speex->block_size;
    uint64_t packets =
        block > WARM_UP_BLOCKS ? (block - WARM_UP_BLOCKS) / speex->blocks_in_a_packet : 0;
    ahead -= packets * speex->blocks_in_a_packet * speex->block_size;
    ogg_packet packet;
    for (uint64_t i = 0; i < speex->header_count + packets; i++) {
        if (!take_packet(speex, &packet))
            return;
    }
    for (size_t got = 1; ahead > 0 && got > 0; ahead -= got)
        got = read_speex(speex, NULL, ahead);
}

static bool read_header(const ogg_page *page, Speex *speex, uint32_t *rate, SkError *err)
{
    SpeexHeader header;
    if ((size_t)page->body_len < sizeof header)
        return sk_fail(err, "its Speex header is cut short");
    memcpy(&header, page->body, sizeof header);
    if (header.mode < 0 || header.mode >= SPEEX_NB_MODES || header.nb_channels < 1 ||
        header.nb_channels > 2 || (uint32_t)header.frames_per_packet > MOST_BLOCKS_IN_A_PACKET ||
        (uint32_t)header.extra_headers > UINT8_MAX)
        return sk_fail(err, "its Speex header is damaged");
    if (header.mode_bitstream_version != speex_lib_get_mode(header.mode)->bitstream_version)
        return sk_fail(err, "it is from another version of Speex");
    speex->mode = header.mode;
    speex->channels = (uint32_t)header.nb_channels;
    speex->blocks_in_a_packet = header.frames_per_packet ? (uint32_t)header.frames_per_packet : 1;
    speex->header_count = 2 + (uint32_t)header.extra_headers;
    speex->block_size = NARROW_BLOCK << header.mode;
    *rate = (uint32_t)header.rate;
    return true;
}

/* What the last page says, if the packets can hold that much. */
static uint64_t count_frames(const Speex *speex, int serial)
{
    uint64_t packets = 0, stated = 0;
    ogg_page page;
    for (SkReader pages = speex->file; sk_ogg_take_page(&pages, &page);) {
        if (ogg_page_serialno(&page) != serial || ogg_page_granulepos(&page) < 0)
            continue;
        packets += (uint64_t)ogg_page_packets(&page);
        stated = (uint64_t)ogg_page_granulepos(&page);
    }
    packets = packets > speex->header_count ? packets - speex->header_count : 0;
    uint64_t held = packets * speex->blocks_in_a_packet * speex->block_size;
    return stated < held ? stated : held;
}

static void *open_speex(const uint8_t *bytes, size_t length, SkSoundFormat *format,
                        SkChannelSides *sides, SkError *err)
{
    (void)sides;
    Speex *speex = SK_NEW(Speex, 1);
    speex->file = speex->pages = sk_reader(bytes, length);
    ogg_page first;
    if (!sk_ogg_take_page(&speex->pages, &first) ||
        !read_header(&first, speex, &format->rate, err)) {
        free(speex);
        return NULL;
    }
    format->channels = speex->channels;
    format->frame_count = count_frames(speex, ogg_page_serialno(&first));
    ogg_stream_init(&speex->stream, ogg_page_serialno(&first));
    speex_bits_init(&speex->bits);
    speex->stereo = speex_stereo_state_init();
    seek_speex(speex, 0);
    return speex;
}

static void close_speex(void *reader)
{
    Speex *speex = reader;
    speex_decoder_destroy(speex->state);
    speex_stereo_state_destroy(speex->stereo);
    speex_bits_destroy(&speex->bits);
    ogg_stream_clear(&speex->stream);
    free(speex);
}

const SkCodec sk_speex_codec = {recognises, open_speex, read_speex, seek_speex, close_speex};

/* Writing. */

static void write_headers(ogg_stream_state *stream, uint32_t rate, int mode, SkText *out)
{
    uint8_t comment[] = {5, 0, 0, 0, 'S', 'k', 'e', 'n', 'e', 0, 0, 0, 0};
    SpeexHeader header;
    speex_init_header(&header, (int)rate, 1, speex_lib_get_mode(mode));
    header.frames_per_packet = 1;
    sk_ogg_write_packet(stream, (ogg_packet){.packet = (uint8_t *)&header, .bytes = sizeof header},
                        out);
    sk_ogg_write_packet(stream, (ogg_packet){.packet = comment, .bytes = sizeof comment}, out);
}

static void gather_block(SkSoundFormat format, const int16_t *samples, uint64_t first, size_t size,
                         float *block)
{
    for (size_t i = 0; i < size; i++) {
        block[i] = 0;
        for (size_t channel = 0; first + i < format.frame_count && channel < format.channels;
             channel++)
            block[i] +=
                (float)samples[(first + i) * format.channels + channel] / (float)format.channels;
    }
}

void sk_speex_write(SkSoundFormat format, const int16_t *samples, SkText *out)
{
    int mode = (format.rate > 12500) + (format.rate > 25000);
    size_t size = NARROW_BLOCK << mode;
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    write_headers(&stream, format.rate, mode, out);

    void *state = speex_encoder_init(speex_lib_get_mode(mode));
    speex_encoder_ctl(state, SPEEX_SET_QUALITY, &(int32_t){FILE_QUALITY});
    SpeexBits bits;
    speex_bits_init(&bits);
    uint64_t end = format.frame_count + encoder_delays[mode] + decoder_delays[mode];
    for (uint64_t first = 0; first < end; first += size) {
        float block[LONGEST_BLOCK];
        char bytes[MOST_PACKET_BYTES];
        gather_block(format, samples, first, size, block);
        speex_bits_reset(&bits);
        speex_encode(state, block, &bits);
        uint64_t reached = first + size - encoder_delays[mode];
        ogg_packet packet = {
            .packet = (uint8_t *)bytes,
            .bytes = speex_bits_write(&bits, bytes, sizeof bytes),
            .e_o_s = first + size >= end,
            .granulepos = (int64_t)(reached < format.frame_count ? reached : format.frame_count),
        };
        sk_ogg_write_packet(&stream, packet, out);
    }
    speex_bits_destroy(&bits);
    speex_encoder_destroy(state);
    ogg_stream_clear(&stream);
}
