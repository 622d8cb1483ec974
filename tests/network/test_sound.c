/* Voices and the game's sounds. */
#include "core/bytes.h"
#include "game/sound/sounds.h"
#include "tests/network/party.h"

#define HERTZ 400.0F

/* The amplitude of the tone in a frame, whatever its phase. */
static float tone_in(const int16_t frame[SK_VOICE_FRAME])
{
    vec2s sum = {0};
    for (int i = 0; i < SK_VOICE_FRAME; i++) {
        float angle = 2 * GLM_PIf * HERTZ * (float)i / SK_VOICE_RATE;
        sum = glms_vec2_muladds((vec2s){{cosf(angle), sinf(angle)}}, frame[i], sum);
    }
    return 2 * glms_vec2_norm(sum) / SK_VOICE_FRAME;
}

static int count_loud_frames(Member *listener, uint32_t talker)
{
    SkVoiceStream *stream = sk_network_voice_of(listener->world, talker);
    int16_t frame[SK_VOICE_FRAME];
    int loud = 0;
    while (stream && sk_voice_stream_read(stream, frame))
        loud += tone_in(frame) > 4000;
    return loud;
}

TEST(speech_reaches_the_host_and_the_other_clients_and_not_the_talker)
{
    Party *party = party_host("", (SkHostDef){0});
    Member *talker = party_join(party, (Joining){0});
    Member *listener = party_join(party, (Joining){.weather = {.delay = 0.1, .jitter = 0.01}});
    int16_t frame[SK_VOICE_FRAME];
    for (int i = 0; i < SK_VOICE_FRAME; i++)
        frame[i] = (int16_t)(8000 * sinf(2 * GLM_PIf * HERTZ * (float)i / SK_VOICE_RATE));
    int by_host = 0, by_listener = 0;
    for (int step = 0; step < 150; step++) {
        if (step < 120 && step % 6 != 5) /* 50 a second. */
            sk_network_speak(talker->world, frame);
        party_step(party, 1);
        by_host += count_loud_frames(party->server, 2);
        by_listener += count_loud_frames(listener, 2);
    }
    ck_assert_int_gt(by_host, 85);
    ck_assert_int_gt(by_listener, 85);
    ck_assert_ptr_null(sk_network_voice_of(talker->world, 2));
    party_remove(party, talker);
    party_step(party, 30);
    ck_assert_ptr_null(sk_network_voice_of(listener->world, 2));
    party_close(party);
}

static void write_silence(const char *name, uint32_t seconds)
{
    const uint32_t rate = 8000;
    SkText wave = {0};
    sk_text_add(&wave, "RIFF");
    sk_put_u32(&wave, 36 + seconds * rate);
    sk_text_add(&wave, "WAVEfmt ");
    const uint32_t format[] = {16, 1 | 1 << 16, rate, rate, 1 | 8 << 16};
    sk_text_add_bytes(&wave, format, sizeof format);
    sk_text_add(&wave, "data");
    sk_put_u32(&wave, seconds * rate);
    memset(sk_text_extend(&wave, seconds * rate), 0x80, seconds * rate);
    test_write_bytes(name, wave.data, wave.length);
    sk_text_release(&wave);
}

TEST_EACH(sounds_play_on_clients_from_where_the_server_has_them, 2)
{
    write_silence("long.wav", 20);
    Party *party = party_serve(
        "make('sound', 'ALARM', {file = 'long.wav', plays_at_start = false})"
        "make('sound', 'HUM', {file = 'long.wav'})"
        "make('wire', 'W', {event = 'start', delay = 1, action = 'stop_sound', target = HUM})");
    Member *client = _i == 0 ? party_join(party, (Joining){0}) : NULL;
    ck_assert_str_eq(member_run(party->server, "skPlaySound(ALARM)"), "");
    party_step(party, _i == 0 ? 220 : 180);
    client = client ? client : party_join(party, (Joining){0});
    ck_assert_str_eq(member_run(client, "skIsSoundPlaying(HUM)"), "false\n");
    ck_assert_double_eq_tol(sk_sound_progress(client->world, member_id(client, "ALARM")).seconds,
                            3.6, 0.2);
    /* A one-shot's file is sought on the client, as the warning for a missing one shows. */
    member_run(party->server, "skPlaySoundAt('missing.wav', 0, 0, 0)");
    party_step(party, 20);
    ck_assert_contains(playground_told(client->world), "missing.wav");
    party_close(party);
}
