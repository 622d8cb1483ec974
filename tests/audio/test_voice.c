#include "audio/voice.h"
#include "core/random.h"
#include "tests/support/test.h"
#include "tests/support/tones.h"

enum {
    PACKETS = 50,
    SAMPLES = PACKETS * SK_VOICE_FRAME,
    PACKET_BYTES = 52,
};

typedef struct Talk {
    uint8_t packets[PACKETS][SK_VOICE_MAX_BYTES];
    SkVoiceStream *stream;
    int16_t heard[SAMPLES];
    size_t frames;
} Talk;

static Talk *start_talk(void)
{
    Talk *talk = (Talk *)test_buffer(sizeof(Talk));
    SkVoiceEncoder *encoder = sk_voice_encoder_create();
    const int16_t *tone = tone_samples(300, SK_VOICE_RATE, SAMPLES);
    for (size_t i = 0; i < PACKETS; i++)
        ck_assert_uint_eq(sk_voice_encode(encoder, tone + i * SK_VOICE_FRAME, talk->packets[i]),
                          PACKET_BYTES);
    sk_voice_encoder_destroy(encoder);
    talk->stream = sk_voice_stream_create();
    return talk;
}

/* The numbers wrap on the way. */
static void send(Talk *talk, int index)
{
    sk_voice_stream_push(talk->stream, (uint16_t)(65520 + index), talk->packets[index],
                         PACKET_BYTES);
}

static void listen(Talk *talk)
{
    while (talk->frames < PACKETS &&
           sk_voice_stream_read(talk->stream, talk->heard + talk->frames * SK_VOICE_FRAME))
        talk->frames++;
}

static Signal end_talk(Talk *talk)
{
    sk_voice_stream_destroy(talk->stream);
    return (Signal){talk->heard, talk->frames * SK_VOICE_FRAME, 1, SK_VOICE_RATE};
}

TEST(packets_out_of_order_or_repeated_are_heard_as_if_in_order)
{
    Talk *plain = start_talk(), *muddled = start_talk();
    for (int i = 0; i < PACKETS; i++) {
        send(plain, i);
        listen(plain);
        send(muddled, i < 2 ? i : i ^ 1);
        send(muddled, i / 2);
        listen(muddled);
    }
    Signal heard = end_talk(plain);
    ck_assert_double_eq_tol(signal_pitch(signal_part(heard, 0.2, 1)), 300, 1);
    ck_assert_double_eq_tol(signal_level(signal_part(heard, 0.2, 1)), 1, 0.15);
    ck_assert_double_eq(signal_difference(end_talk(muddled), heard), 0);
}

TEST(a_lost_packet_is_made_up_for)
{
    Talk *talk = start_talk();
    for (int i = 0; i < PACKETS; i++) {
        if (i != 25)
            send(talk, i);
        listen(talk);
    }
    Signal heard = end_talk(talk);
    ck_assert_uint_eq(heard.count, SAMPLES);
    ck_assert_double_gt(signal_level(signal_part(heard, 0.51, 0.53)), 0.3);
}

TEST(what_nobody_reads_is_dropped_and_a_new_count_is_followed)
{
    Talk *talk = start_talk();
    for (int i = 0; i < PACKETS; i++)
        send(talk, i);
    listen(talk);
    ck_assert_uint_eq(talk->frames, 16);
    ck_assert(!sk_voice_stream_is_talking(talk->stream));
    sk_voice_stream_push(talk->stream, 50000, talk->packets[0], PACKET_BYTES);
    listen(talk);
    ck_assert_uint_eq(talk->frames, 17);
    end_talk(talk);
}

TEST(any_bytes_leave_the_stream_working)
{
    Talk *talk = start_talk();
    SkRandom random = {7};
    for (int i = 0; i < 500; i++) {
        uint8_t bytes[2 * SK_VOICE_MAX_BYTES];
        for (size_t at = 0; at < sizeof bytes; at++)
            bytes[at] = (uint8_t)sk_random_next(&random);
        sk_voice_stream_push(talk->stream, (uint16_t)(1000 + i), bytes,
                             sk_random_below(&random, sizeof bytes));
        sk_voice_stream_read(talk->stream, talk->heard);
    }
    for (int i = 0; i < PACKETS; i++) {
        send(talk, i);
        listen(talk);
    }
    ck_assert_double_eq_tol(signal_level_at(signal_part(end_talk(talk), 0.8, 1), 300), 1, 0.15);
}
