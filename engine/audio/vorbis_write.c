/* Apart from the reader, so that a program that only plays is spared the encoder's tables. */
#include "audio/encode.h"
#include "audio/ogg.h"

#include <vorbis/vorbisenc.h>

#define QUALITY 0.4F /* From 0 to 1: about 128 kbit/s in stereo. */

enum {
    BLOCK_FRAMES = 1024
};

/* A count of 0 ends the sound. */
static void give_samples(vorbis_dsp_state *state, const int16_t *samples, size_t count)
{
    size_t channels = (size_t)state->vi->channels;
    float **planes = vorbis_analysis_buffer(state, BLOCK_FRAMES);
    for (size_t i = 0; i < count * channels; i++)
        planes[i % channels][i / channels] = (float)samples[i] / 32768;
    vorbis_analysis_wrote(state, (int)count);
}

static void write_blocks(vorbis_dsp_state *state, vorbis_block *block, ogg_stream_state *stream,
                         SkText *out)
{
    while (vorbis_analysis_blockout(state, block) == 1) {
        ogg_packet packet;
        if (vorbis_analysis(block, &packet) == 0)
            sk_ogg_write_packet(stream, packet, out);
    }
}

static void write_stream(vorbis_dsp_state *state, SkSoundFormat format, const int16_t *samples,
                         SkText *out)
{
    ogg_stream_state stream;
    ogg_stream_init(&stream, 1);
    vorbis_comment comment = {0};
    ogg_packet headers[3];
    vorbis_analysis_headerout(state, &comment, &headers[0], &headers[1], &headers[2]);
    for (int i = 0; i < 3; i++)
        sk_ogg_write_packet(&stream, headers[i], out);
    vorbis_block block;
    vorbis_block_init(state, &block);
    for (uint64_t done = 0, count = 1; count > 0; done += count) {
        count = format.frame_count - done < BLOCK_FRAMES ? format.frame_count - done : BLOCK_FRAMES;
        give_samples(state, samples + done * format.channels, count);
        write_blocks(state, &block, &stream, out);
    }
    vorbis_block_clear(&block);
    ogg_stream_clear(&stream);
}

bool sk_vorbis_write(SkSoundFormat format, const int16_t *samples, SkText *out, SkError *err)
{
    vorbis_info info;
    vorbis_info_init(&info);
    vorbis_dsp_state state;
    bool ok =
        vorbis_encode_init_vbr(&info, (long)format.channels, (long)format.rate, QUALITY) == 0 &&
        vorbis_analysis_init(&state, &info) == 0;
    if (ok) {
        write_stream(&state, format, samples, out);
        vorbis_dsp_clear(&state);
    }
    vorbis_info_clear(&info);
    return ok || sk_fail(err, "Vorbis cannot hold a sound of %u Hz", format.rate);
}
