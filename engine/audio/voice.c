#include "audio/voice.h"

#include "audio/decoder.h"
#include "core/memory.h"

#include <speex/speex.h>
#include <string.h>

enum {
    QUALITY = 6,
    WINDOW = 16, /* The packets that a stream holds; it divides the range of a sequence number. */
    /* A packet is given up when so many later ones have come, or so many reads were in vain. */
    OVERTAKEN_BY = 3,
    PATIENCE = 4,
    /* A packet this far behind is from a talker who has started counting again. */
    NEW_COUNT = 100,
};

struct SkVoiceEncoder {
    void *state;
    SpeexBits bits;
};

SkVoiceEncoder *sk_voice_encoder_create(void)
{
    SkVoiceEncoder *encoder = SK_NEW(SkVoiceEncoder, 1);
    encoder->state = speex_encoder_init(speex_lib_get_mode(SPEEX_MODEID_WB));
    speex_encoder_ctl(encoder->state, SPEEX_SET_QUALITY, &(int32_t){QUALITY});
    speex_bits_init(&encoder->bits);
    return encoder;
}

void sk_voice_encoder_destroy(SkVoiceEncoder *encoder)
{
    if (!encoder)
        return;
    speex_encoder_destroy(encoder->state);
    speex_bits_destroy(&encoder->bits);
    free(encoder);
}

size_t sk_voice_encode(SkVoiceEncoder *encoder, const int16_t frame[SK_VOICE_FRAME],
                       uint8_t packet[SK_VOICE_MAX_BYTES])
{
    int16_t copy[SK_VOICE_FRAME]; /* Speex may write over what it is given. */
    memcpy(copy, frame, sizeof copy);
    speex_bits_reset(&encoder->bits);
    speex_encode_int(encoder->state, copy, &encoder->bits);
    return (size_t)speex_bits_write(&encoder->bits, (char *)packet, SK_VOICE_MAX_BYTES);
}

typedef struct Packet {
    size_t length; /* 0 if it has not come. */
    char bytes[SK_VOICE_MAX_BYTES];
} Packet;

struct SkVoiceStream {
    void *state;
    SpeexBits bits;
    Packet packets[WINDOW]; /* By sequence, from `next` on. */
    uint16_t next;
    bool has_begun;
    int held;
    int waits;
};

SkVoiceStream *sk_voice_stream_create(void)
{
    SkVoiceStream *stream = SK_NEW(SkVoiceStream, 1);
    stream->state = speex_decoder_init(speex_lib_get_mode(SPEEX_MODEID_WB));
    speex_bits_init(&stream->bits);
    return stream;
}

void sk_voice_stream_destroy(SkVoiceStream *stream)
{
    if (!stream)
        return;
    speex_decoder_destroy(stream->state);
    speex_bits_destroy(&stream->bits);
    free(stream);
}

static void move_on(SkVoiceStream *stream)
{
    Packet *packet = &stream->packets[stream->next++ % WINDOW];
    stream->held -= packet->length > 0;
    packet->length = 0;
}

static int lead_of(const SkVoiceStream *stream, uint16_t sequence)
{
    return (int16_t)(uint16_t)(sequence - stream->next);
}

void sk_voice_stream_push(SkVoiceStream *stream, uint16_t sequence, const void *packet,
                          size_t length)
{
    int lead = lead_of(stream, sequence);
    if (length == 0 || length > SK_VOICE_MAX_BYTES ||
        (stream->has_begun && lead < 0 && lead > -NEW_COUNT))
        return;
    while (stream->held > 0 && (uint16_t)lead_of(stream, sequence) >= WINDOW)
        move_on(stream);
    if (!stream->has_begun || (uint16_t)lead_of(stream, sequence) >= WINDOW)
        stream->next = sequence;
    stream->has_begun = true;
    Packet *slot = &stream->packets[sequence % WINDOW];
    if (slot->length > 0)
        return;
    memcpy(slot->bytes, packet, length);
    slot->length = length;
    stream->held++;
}

bool sk_voice_stream_is_talking(const SkVoiceStream *stream)
{
    return stream->held > 0;
}

bool sk_voice_stream_read(SkVoiceStream *stream, int16_t frame[SK_VOICE_FRAME])
{
    const Packet *packet = &stream->packets[stream->next % WINDOW];
    bool is_missing = packet->length == 0;
    if (stream->held == 0 ||
        (is_missing && stream->held < OVERTAKEN_BY && stream->waits++ < PATIENCE))
        return false;
    if (!is_missing) {
        speex_bits_read_from(&stream->bits, packet->bytes, (int)packet->length);
        stream->waits = 0;
    }
    float samples[SK_VOICE_FRAME];
    bool is_decoded = speex_decode(stream->state, is_missing ? NULL : &stream->bits, samples) == 0;
    for (size_t i = 0; i < SK_VOICE_FRAME; i++)
        frame[i] = sk_sample_from_float(is_decoded ? samples[i] / 32768 : 0);
    move_on(stream);
    return true;
}
