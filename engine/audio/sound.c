#include "audio/sound.h"

#include "audio/decoder.h"

static bool decode_whole(SkSound *sound, SkDecoder *decoder, SkError *err)
{
    SkSoundFormat format = sound->format;
    uint64_t count = format.frame_count * format.channels;
    if (count * sizeof(int16_t) > SK_SOUND_MAX_BYTES)
        return sk_fail(err, "its samples come to more than %zu MiB, so it must be streamed",
                       SK_SOUND_MAX_BYTES >> 20);
    sound->samples = SK_NEW(int16_t, count);
    size_t got = sk_decoder_read(decoder, sound->samples, format.frame_count);
    sk_text_release(&sound->file);
    /* An encoder may state a little more than it wrote. */
    return (got > 0 && format.frame_count - got <= format.rate / 10) ||
           sk_fail(err, "it is damaged after %zu of its %zu samples", got,
                   (size_t)format.frame_count);
}

SkSound *sk_sound_create(SkText *file, bool is_streamed, SkError *err)
{
    SkSound *sound = SK_NEW(SkSound, 1);
    sound->file = *file;
    *file = (SkText){0};
    const char *bytes = sk_text_string(&sound->file);
    SkDecoder *decoder = sk_decoder_check(bytes, sound->file.length, err)
                             ? sk_decoder_open(bytes, sound->file.length, err)
                             : NULL;
    if (decoder)
        sound->format = sk_decoder_format(decoder);
    if (!decoder || !(is_streamed || decode_whole(sound, decoder, err))) {
        sk_sound_destroy(sound);
        sound = NULL;
    }
    sk_decoder_close(decoder);
    return sound;
}

void sk_sound_destroy(SkSound *sound)
{
    if (!sound)
        return;
    free(sound->samples);
    sk_text_release(&sound->file);
    free(sound);
}

double sk_sound_seconds(const SkSound *sound)
{
    return sound ? (double)sound->format.frame_count / sound->format.rate : 0;
}

bool sk_path_is_sound(const char *path)
{
    return sk_ends_with_nocase(path, ".wav") || sk_ends_with_nocase(path, ".ogg") ||
           sk_ends_with_nocase(path, ".spx");
}

static void *load_sound(SkLoad *load, bool is_streamed, SkError *err)
{
    SkText file = {0};
    SkSound *sound = sk_load_read(load, sk_load_path(load), SK_SOUND_MAX_BYTES, &file, err)
                         ? sk_sound_create(&file, is_streamed, err)
                         : NULL;
    sk_text_release(&file);
    return sound;
}

static void *load_whole(SkLoad *load, SkError *err)
{
    return load_sound(load, false, err);
}

static void *load_streamed(SkLoad *load, SkError *err)
{
    return load_sound(load, true, err);
}

static void destroy(void *sound)
{
    sk_sound_destroy(sound);
}

const SkAssetKind *sk_sound_kind(bool is_streamed)
{
    static const SkAssetKind kinds[] = {{"sound", load_whole, destroy, NULL},
                                        {"sound", load_streamed, destroy, NULL}};
    return &kinds[is_streamed];
}
