/* Live speech, as packets of Speex that each hold 20 ms of one channel. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    SK_VOICE_RATE = 16000,
    SK_VOICE_FRAME = 320,     /* The samples in a packet. */
    SK_VOICE_MAX_BYTES = 128, /* Of a packet. Ours have 52. */
};

typedef struct SkVoiceEncoder SkVoiceEncoder;

SkVoiceEncoder *sk_voice_encoder_create(void);
/* Accepts NULL. */
void sk_voice_encoder_destroy(SkVoiceEncoder *encoder);
/* Returns the packet's length. */
size_t sk_voice_encode(SkVoiceEncoder *encoder, const int16_t frame[SK_VOICE_FRAME],
                       uint8_t packet[SK_VOICE_MAX_BYTES]);

/* One talker's packets, put back in order. It allocates nothing after it is made. */
typedef struct SkVoiceStream SkVoiceStream;

SkVoiceStream *sk_voice_stream_create(void);
/* Accepts NULL. */
void sk_voice_stream_destroy(SkVoiceStream *stream);
/* Any bytes are safe. `sequence` counts the talker's packets, and wraps. One that is late, repeated
 * or too long is dropped, and so is the oldest when nobody reads. */
void sk_voice_stream_push(SkVoiceStream *stream, uint16_t sequence, const void *packet,
                          size_t length);
/* Whether there are packets that have not been read. */
bool sk_voice_stream_is_talking(const SkVoiceStream *stream);
/* The next frame, with a guess in place of one that was lost. False if it has yet to come. */
bool sk_voice_stream_read(SkVoiceStream *stream, int16_t frame[SK_VOICE_FRAME]);
