#include "audio/decoder.h"
#include "audio/encode.h"
#include "audio/ogg.h"
#include "audio/sound.h"
#include "core/maths.h"
#include "tests/support/test.h"
#include "tests/support/tones.h"

enum {
    RATE = 16000,
    FRAMES = 8000,
};

static Signal channel_of(const SkSound *sound, size_t channel)
{
    return (Signal){sound->samples + channel, sound->format.frame_count, sound->format.channels,
                    sound->format.rate};
}

static SkSound *decoded(SkText *file)
{
    SkError err;
    SkSound *sound = sk_sound_create(file, false, &err);
    ck_assert_msg(sound, "%s", err.message);
    return sound;
}

static const char *refusal(SkText *file, bool is_streamed)
{
    SkError err;
    ck_assert_ptr_null(sk_sound_create(file, is_streamed, &err));
    return test_format("%s", err.message);
}

/* WAV. */

typedef struct Form {
    uint32_t tag, bits, channels, rate;
    bool is_extensible;
    uint32_t mask;
    uint32_t voiced;    /* The channel that has the tone; the others are silent. */
    const char *before; /* Bytes ahead of the format's chunk. */
    size_t before_length;
    int64_t overstated;        /* Added to the data's size. */
    double left, right, error; /* The levels to come out, and how exactly. */
} Form;

static void put_sample(SkText *out, Form form, int16_t sample)
{
    double wide = sample / 32768.0;
    int32_t whole = sample * 65536;
    if (form.tag == 3 && form.bits == 64)
        sk_text_add_bytes(out, &wide, sizeof wide);
    else if (form.tag == 3)
        sk_put_float(out, (float)wide);
    else if (form.bits == 8)
        sk_put_u8(out, (uint8_t)lround(sample / 256.0 + 128));
    else
        sk_text_add_bytes(out, (char *)&whole + 4 - form.bits / 8, form.bits / 8);
}

/* The size in its RIFF header is always wrong. */
static SkText make_wav(Form form)
{
    SkText out = {0};
    uint32_t frame_size = form.channels * form.bits / 8;
    sk_text_add(&out, "RIFF1234WAVE");
    sk_text_add_bytes(&out, form.before ? form.before : "", form.before_length);
    sk_text_add(&out, "fmt ");
    sk_put_u32(&out, form.is_extensible ? 40 : 16);
    sk_put_u32(&out, (form.is_extensible ? 0xFFFE : form.tag) | form.channels << 16);
    sk_put_u32(&out, form.rate);
    sk_put_u32(&out, form.rate * frame_size);
    sk_put_u32(&out, frame_size | form.bits << 16);
    if (form.is_extensible) {
        sk_put_u32(&out, 22 | form.bits << 16);
        sk_put_u32(&out, form.mask);
        sk_put_u32(&out, form.tag);
        sk_text_add_bytes(&out, "\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71", 12);
    }
    sk_text_add(&out, "data");
    sk_put_u32(&out, (uint32_t)((int64_t)FRAMES * frame_size + form.overstated));
    const int16_t *tone = tone_samples(440, RATE, FRAMES);
    for (size_t i = 0; i < (size_t)FRAMES * form.channels; i++)
        put_sample(&out, form,
                   (int16_t)(i % form.channels == form.voiced ? tone[i / form.channels] : 0));
    return out;
}

static const Form forms[] = {
    {1, 8, 1, 11025, .left = 1, .error = 0.02},
    {1, 16, 1, 44100, .left = 1},
    {1, 24, 1, 96000, .left = 1},
    {1, 32, 1, 384000, .left = 1},
    {3, 32, 1, 7, .left = 1},
    {3, 64, 2, 22050, .voiced = 1, .right = 1},
    {1, 24, 2, 48000, true, 3, .left = 1},
    {3, 32, 1, 48000, true, 4, .left = 1},
    /* Of 5.1: the centre, the low frequencies and the right rear. Then a mask with no centre. */
    {1, 16, 6, 48000, .voiced = 2, .left = 0.447, .right = 0.447, .error = 0.002},
    {1, 16, 6, 48000, .voiced = 3},
    {1, 16, 6, 48000, true, 0x3F, 5, .right = 0.632, .error = 0.002},
    {1, 16, 3, 48000, true, 0x13, 2, .left = 0.707, .error = 0.002},
    {1, 8, 25, 8000, .voiced = 24, .left = 0.2, .right = 0.2, .error = 0.01},
    {1, 16, 1, 8000, .before = "odd \3\0\0\0abc\0", 12, .left = 1},
    {1, 16, 1, 8000, .before = "odd \3\0\0\0abc", 11, .left = 1},
    {1, 16, 1, 8000, .overstated = 44, .left = 1},
    {1, 16, 1, 8000, .overstated = -2LL * FRAMES, .left = 1},
    {1, 16, 1, 8000, .overstated = -2LL * FRAMES - 1, .left = 1},
};

TEST_EACH(each_form_of_wav_gives_its_tone, SK_COUNT(forms))
{
    Form form = forms[_i];
    SkText file = make_wav(form);
    SkSound *sound = decoded(&file);
    ck_assert_uint_eq(sound->format.rate, form.rate);
    ck_assert_uint_eq(sound->format.channels, form.channels > 1 ? 2 : 1);
    ck_assert_uint_eq(sound->format.frame_count, FRAMES);
    Signal tone = {tone_samples(440, RATE, FRAMES), FRAMES, 1, RATE};
    for (size_t side = 0; side < sound->format.channels; side++) {
        /* This holds the shape to the tone's as well as the level. */
        double level = side ? form.right : form.left;
        ck_assert_double_eq_tol(signal_level(channel_of(sound, side)), level, form.error + 1e-4);
        ck_assert_double_eq_tol(signal_difference(channel_of(sound, side), tone), 1 - level,
                                form.error + 1e-4);
    }
    sk_sound_destroy(sound);
}

static const struct {
    Form form;
    size_t kept; /* Bytes; 0 is all. */
    const char *cause;
} damaged_wavs[] = {
    {{1, 16, 1, .rate = 8000}, 3, "it is not a WAV, Ogg Vorbis or Ogg Speex file"},
    {{1, 16, 1, .rate = 8000}, 12, "it has no 'fmt ' chunk"},
    {{1, 16, 1, .rate = 8000}, 30, "its 'fmt ' chunk is cut short"},
    {{1, 16, 1, .rate = 8000}, 40, "it has no 'data' chunk"},
    {{1, 16, 1, .rate = 8000}, 1044, "it is cut short: its 'data' chunk has 1000 of 16000 bytes"},
    {{1, 16, 1, 8000, .overstated = -2LL * FRAMES}, 44, "it has no samples"},
    {{2, 16, 1, .rate = 8000}, 0, "its samples are compressed (format 2); save it as PCM or float"},
    {{3, 16, 1, .rate = 8000}, 0, "its samples cannot have 16 bits"},
    {{1, 16, 0, .rate = 8000}, 0, "it has 0 channels, and may have 1 to 255"},
    {{1, 16, 1, .rate = 0}, 0, "its rate is 0 Hz, and may be 1 to 384000"},
    {{1, 16, 1, .rate = 384001}, 0, "its rate is 384001 Hz, and may be 1 to 384000"},
};

TEST_EACH(a_damaged_wav_is_refused_with_its_cause, SK_COUNT(damaged_wavs))
{
    SkText file = make_wav(damaged_wavs[_i].form);
    if (damaged_wavs[_i].kept)
        sk_text_truncate(&file, damaged_wavs[_i].kept);
    ck_assert_str_eq(refusal(&file, _i % 2), damaged_wavs[_i].cause);
}

TEST(wild_floats_are_clipped_or_silent)
{
    ck_assert_int_eq(sk_sample_from_float(NAN), 0);
    ck_assert_int_eq(sk_sample_from_float(INFINITY), INT16_MAX);
    ck_assert_int_eq(sk_sample_from_float(1), INT16_MAX);
    ck_assert_int_eq(sk_sample_from_float(-1e30F), INT16_MIN);
    ck_assert_int_eq(sk_sample_from_float(-0.5F), -16384);
}

/* Ogg. */

static const struct {
    bool is_speex;
    uint32_t rate;
    double error;
} oggs[] = {{false, 44100, 0.03}, {true, 8000, 0.35}, {true, 16000, 0.25}, {true, 32000, 0.25}};

/* A rising note, so that a shift in time shows. */
static Signal sweep(uint32_t rate)
{
    size_t count = 4 * rate + 123;
    int16_t *samples = (int16_t *)test_buffer(count * sizeof(int16_t));
    for (size_t i = 0; i < count; i++) {
        double time = (double)i / rate;
        samples[i] = (int16_t)(TONE_LEVEL * 32768 * sin(2 * GLM_PI * (500 + 50 * time) * time));
    }
    return (Signal){samples, count, 1, rate};
}

static SkText make_ogg(int index)
{
    Signal signal = sweep(oggs[index].rate);
    SkSoundFormat format = {oggs[index].rate, 1, signal.count};
    SkText file = {0};
    if (oggs[index].is_speex)
        sk_speex_write(format, signal.first, &file);
    else
        ck_assert(sk_vorbis_write(format, signal.first, &file, NULL));
    return file;
}

TEST_EACH(an_encoded_sound_comes_back_in_time_and_at_its_length, SK_COUNT(oggs))
{
    SkText file = make_ogg(_i);
    Signal original = sweep(oggs[_i].rate);
    ck_assert_uint_lt(file.length, original.count * sizeof(int16_t) / 4);
    sk_text_add(&file, "TAG of some other program");
    SkSound *sound = decoded(&file);
    ck_assert_uint_eq(sound->format.rate, oggs[_i].rate);
    ck_assert_double_lt(signal_difference(channel_of(sound, 0), original), oggs[_i].error);
    sk_sound_destroy(sound);
}

TEST_EACH(a_seek_gives_what_reading_on_would, SK_COUNT(oggs))
{
    SkText file = make_ogg(_i);
    SkDecoder *decoder = sk_decoder_open(file.data, file.length, NULL);
    SkText copy = make_ogg(_i);
    SkSound *whole = decoded(&copy);
    const double times[] = {3.5, 0.25, 0};
    for (size_t i = 0; i < SK_COUNT(times); i++) {
        Signal wanted = signal_part(channel_of(whole, 0), times[i], times[i] + 0.1);
        int16_t *got = (int16_t *)test_buffer(wanted.count * sizeof(int16_t));
        sk_decoder_seek(decoder, (uint64_t)(wanted.first - whole->samples));
        ck_assert_uint_eq(sk_decoder_read(decoder, got, wanted.count), wanted.count);
        ck_assert_double_le(signal_difference((Signal){got, wanted.count, 1, wanted.rate}, wanted),
                            oggs[_i].is_speex && times[i] > 0 ? 0.2 : 0);
    }
    sk_decoder_close(decoder);
    sk_sound_destroy(whole);
    sk_text_release(&file);
}

TEST_EACH(a_damaged_ogg_is_refused_even_when_it_is_streamed, 2)
{
    SkText file = make_ogg(_i);
    file.data[file.length - 100] ^= 1;
    ck_assert_contains(refusal(&file, true), "the page at byte ");
    file = make_ogg(_i);
    sk_text_truncate(&file, file.length - 100);
    ck_assert_contains(refusal(&file, true), "it is cut short in the page at byte ");
}

static SkText vorbis_that_claims(uint64_t seconds)
{
    SkText file = make_ogg(0);
    ogg_page page, last = {0};
    for (SkReader pages = sk_reader(file.data, file.length); sk_ogg_take_page(&pages, &page);)
        last = page;
    ck_assert_ptr_nonnull(last.header);
    memcpy(last.header + 6, &(uint64_t){seconds * oggs[0].rate}, sizeof(uint64_t));
    ogg_page_checksum_set(&last);
    return file;
}

TEST(a_length_beyond_the_limits_is_refused_undecoded)
{
    SkText file = vorbis_that_claims(4000);
    ck_assert_str_eq(refusal(&file, false),
                     "its samples come to more than 256 MiB, so it must be streamed");
    file = vorbis_that_claims(SK_SOUND_MAX_SECONDS);
    ck_assert_str_eq(refusal(&file, true), "it lasts 24 hours or more");
    file = vorbis_that_claims(10);
    ck_assert_contains(refusal(&file, false), "of its 441000 samples");
}

TEST(damaged_code_books_are_refused_or_harmless)
{
    SkText sound = {0};
    SkSoundFormat format = {8000, 2, 500};
    ck_assert(sk_vorbis_write(format, tone_samples(440, 8000, 1000), &sound, NULL));
    int refusals = 0;
    for (size_t at = 40; at < 100; at++) {
        SkText file = {0};
        sk_text_add_bytes(&file, sound.data, sound.length);
        SkReader pages = sk_reader(file.data, file.length);
        ogg_page page;
        for (int i = 0; i < 3; i++)
            ck_assert(sk_ogg_take_page(&pages, &page));
        page.body[at] ^= 2;
        ogg_page_checksum_set(&page);
        SkError err = {""};
        SkDecoder *decoder = sk_decoder_open(file.data, file.length, &err);
        refusals += sk_equal(err.message, "its Vorbis code books are damaged");
        for (int i = 0; decoder && i < 2; i++) {
            int16_t samples[2 * 100];
            sk_decoder_read(decoder, samples, 100);
            sk_decoder_seek(decoder, 200);
        }
        sk_decoder_close(decoder);
        sk_text_release(&file);
    }
    ck_assert_int_gt(refusals, 0);
    sk_text_release(&sound);
}
