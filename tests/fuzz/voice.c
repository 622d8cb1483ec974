/* A talker's packets: each part is a sequence number, a count of reads, and Speex. */
#include "tests/fuzz/frame/fuzz.h"

#include "audio/voice.h"

static void prepare(void)
{
    SkVoiceEncoder *encoder = sk_voice_encoder_create();
    SkText input = {0};
    for (uint32_t sequence = 0; sequence < 4; sequence++) {
        int16_t frame[SK_VOICE_FRAME];
        for (int i = 0; i < SK_VOICE_FRAME; i++)
            frame[i] = (int16_t)(i % 40 * 500 - 10000);
        uint8_t packet[SK_VOICE_MAX_BYTES];
        sk_put_u32(&input, sequence | 1 << 16);
        sk_text_add_bytes(&input, packet, sk_voice_encode(encoder, frame, packet));
        sk_text_add(&input, FUZZ_SEPARATOR);
    }
    fuzz_seed(input.data, input.length);
    sk_text_release(&input);
    sk_voice_encoder_destroy(encoder);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkVoiceStream *stream = sk_voice_stream_create();
    int16_t frame[SK_VOICE_FRAME];
    SkReader input = sk_reader(bytes, length), part;
    while (fuzz_next_part(&input, &part)) {
        uint32_t head = sk_take_u32(&part);
        sk_voice_stream_push(stream, (uint16_t)head, part.next, part.left);
        for (uint32_t reads = head >> 16 & 3; reads > 0; reads--)
            sk_voice_stream_read(stream, frame);
    }
    for (int reads = 0; sk_voice_stream_is_talking(stream); reads++) {
        FUZZ_CHECK(reads < 100);
        sk_voice_stream_read(stream, frame);
    }
    sk_voice_stream_destroy(stream);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 3000};
