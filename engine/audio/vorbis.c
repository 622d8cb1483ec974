/* Ogg Vorbis, through libvorbisfile. */
#include "audio/codec.h"
#include "audio/ogg.h"
#include "core/memory.h"

#include <string.h>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

typedef struct Vorbis {
    OggVorbis_File file;
    const uint8_t *bytes;
    int64_t length, at;
    size_t channels;
} Vorbis;

static size_t read_bytes(void *out, size_t size, size_t count, void *source)
{
    Vorbis *vorbis = source;
    size_t left = (size_t)(vorbis->length - vorbis->at) / size;
    count = count < left ? count : left;
    memcpy(out, vorbis->bytes + vorbis->at, count * size);
    vorbis->at += (int64_t)(count * size);
    return count;
}

static int seek_bytes(void *source, ogg_int64_t offset, int whence)
{
    Vorbis *vorbis = source;
    int64_t from = whence == SEEK_END ? vorbis->length : (whence == SEEK_CUR) * vorbis->at;
    if (offset < -from || offset > vorbis->length - from)
        return -1;
    vorbis->at = from + offset;
    return 0;
}

static long tell_bytes(void *source)
{
    return (long)((Vorbis *)source)->at;
}

static bool recognises(const uint8_t *bytes, size_t length)
{
    return sk_ogg_holds(bytes, length, "\1vorbis");
}

static void close_vorbis(void *reader)
{
    ov_clear(&((Vorbis *)reader)->file);
    free(reader);
}

/* A file may be several, chained. Their code books are tried now, because libvorbis divides by zero
 * if it is asked again after they have failed. */
static bool check_links(OggVorbis_File *file, SkError *err)
{
    const vorbis_info *first = ov_info(file, 0);
    for (int i = 0; i < ov_streams(file); i++) {
        vorbis_info *info = ov_info(file, i);
        if (info->channels != first->channels || info->rate != first->rate)
            return sk_fail(err, "its rate or its channels change part of the way through");
        vorbis_dsp_state state;
        if (vorbis_synthesis_init(&state, info) != 0)
            return sk_fail(err, "its Vorbis code books are damaged");
        vorbis_dsp_clear(&state);
    }
    return true;
}

static void *open_vorbis(const uint8_t *bytes, size_t length, SkSoundFormat *format,
                         SkChannelSides *sides, SkError *err)
{
    static const SkChannelSides layouts[] = {
        [3] = {"LCR"}, {"LRLR"}, {"LCRLR"}, {"LCRLRE"}, {"LCRLRCE"}, {"LCRLRLRE"},
    };
    Vorbis *vorbis = SK_NEW(Vorbis, 1);
    vorbis->bytes = bytes;
    vorbis->length = (int64_t)length;
    ov_callbacks callbacks = {read_bytes, seek_bytes, NULL, tell_bytes};
    if (ov_open_callbacks(vorbis, &vorbis->file, NULL, 0, callbacks) != 0) {
        free(vorbis);
        sk_fail(err, "its Vorbis headers are damaged");
        return NULL;
    }
    if (!check_links(&vorbis->file, err)) {
        close_vorbis(vorbis);
        return NULL;
    }
    const vorbis_info *info = ov_info(&vorbis->file, 0);
    ogg_int64_t total = ov_pcm_total(&vorbis->file, -1);
    vorbis->channels = (size_t)info->channels;
    *format = (SkSoundFormat){(uint32_t)info->rate, (uint32_t)info->channels,
                              total > 0 ? (uint64_t)total : 0};
    if (vorbis->channels < SK_COUNT(layouts))
        *sides = layouts[vorbis->channels];
    return vorbis;
}

static size_t read_vorbis(void *reader, float *samples, size_t count)
{
    Vorbis *vorbis = reader;
    float **planes;
    long got;
    do {
        got = ov_read_float(&vorbis->file, &planes, (int)count, NULL);
    } while (got == OV_HOLE);
    if (got <= 0)
        return 0;
    for (size_t channel = 0; channel < vorbis->channels; channel++) {
        for (size_t i = 0; i < (size_t)got; i++)
            samples[i * vorbis->channels + channel] = planes[channel][i];
    }
    return (size_t)got;
}

static void seek_vorbis(void *reader, uint64_t frame)
{
    ov_pcm_seek(&((Vorbis *)reader)->file, (ogg_int64_t)frame);
}

const SkCodec sk_vorbis_codec = {recognises, open_vorbis, read_vorbis, seek_vorbis, close_vorbis};
