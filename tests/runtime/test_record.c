#include "tests/runtime/cli.h"
#include "tests/support/tones.h"

enum {
    HEADER_BYTES = 44,
    RATE = 48000,
};

static Signal left_of(const char *name, size_t channels)
{
    size_t size;
    const char *bytes = test_read(test_path(name), &size);
    return (Signal){(const int16_t *)(bytes + HEADER_BYTES),
                    (size - HEADER_BYTES) / sizeof(int16_t) / channels, channels, RATE};
}

TEST(the_sample_is_recorded_with_its_chime_and_converts_to_each_format)
{
    const char *scene = test_source_path("projects/lantern/scenes/awakening.lua");
    Outcome outcome = SKENE("record", scene, "-o", "a.wav", "--time", "8.5");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.errors, "");
    Signal heard = left_of("a.wav", 2);
    ck_assert_uint_eq(heard.count, RATE * 17 / 2);
    ck_assert_double_gt(signal_level(signal_part(heard, 0, 1)), 0.03);
    double chime = signal_level_at(signal_part(heard, 8.1, 8.4), 440);
    ck_assert_double_gt(chime, 5 * signal_level_at(signal_part(heard, 7.6, 7.9), 440));

    const char *const names[] = {"b.spx", "b.ogg"};
    for (size_t i = 0; i < 2; i++) {
        output_of(SKENE("convert", "a.wav", "-o", names[i]));
        output_of(SKENE("convert", names[i], "-o", "c.wav"));
        Signal back = left_of("c.wav", i + 1);
        ck_assert_uint_eq(back.count, heard.count);
        ck_assert_double_eq_tol(signal_level_at(signal_part(back, 8.1, 8.4), 440), chime,
                                chime / 3);
    }
    ck_assert_contains(SKENE("convert", "a.wav", "-o", "a.mp3").errors, "as .wav, .ogg or .spx");
}

TEST(a_damaged_sound_is_named_by_line_and_recorded_as_silence)
{
    test_write("bad.ogg", "OggS");
    test_write("a.lua", "skBind('sound', skGen('sound'))\nskParameter('sound', 'file', 'bad.ogg')");
    Outcome outcome = SKENE("record", "a.lua", "-o", "a.wav", "--time", "0.5");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_contains(outcome.errors, "a.lua:2: warning: ");
    ck_assert_contains(outcome.errors, "bad.ogg");
    ck_assert_double_eq(signal_level(left_of("a.wav", 2)), 0);
    ck_assert_int_eq(SKENE("check", "a.lua").status, 1);
    ck_assert_int_eq(SKENE("record", "a.lua", "-o", "a.wav").status, 2);
    ck_assert_contains(SKENE("record", "a.lua", "-o", "a.wav", "--time", "3601").errors,
                       "up to 3600 seconds");
}
