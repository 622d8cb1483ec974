/* Reading sound files from memory. A new format is one SkCodec, and a line in decoder.c. */
#pragma once

#include "core/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    SK_SOUND_MAX_CHANNELS = 255,
    SK_SOUND_MAX_RATE = 384000,
    SK_SOUND_MAX_SECONDS = 86400,
};

/* A frame is one sample of each channel. */
typedef struct SkSoundFormat {
    uint32_t rate; /* Frames a second. */
    uint32_t channels;
    uint64_t frame_count;
} SkSoundFormat;

/* Where a file's channels belong, a letter for each: 'L', 'R', 'C' or 'E' (low frequencies). Those
 * past the string's end count as 'C'. It matters only with more than two. */
typedef struct SkChannelSides {
    char letters[20];
} SkChannelSides;

typedef struct SkCodec {
    bool (*recognises)(const uint8_t *bytes, size_t length);
    /* Borrows the bytes, which `close` does not touch. NULL on failure. */
    void *(*open)(const uint8_t *bytes, size_t length, SkSoundFormat *format, SkChannelSides *sides,
                  SkError *err);
    /* Interleaved, from -1 to 1. Gives up to `count` frames, and 0 at the end or at damage. */
    size_t (*read)(void *reader, float *samples, size_t count);
    void (*seek)(void *reader, uint64_t frame);
    void (*close)(void *reader);
} SkCodec;

extern const SkCodec sk_wav_codec, sk_vorbis_codec, sk_speex_codec;
