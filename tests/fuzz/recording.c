/* Input recordings. */
#include "tests/fuzz/frame/fuzz.h"

#include "game/input/recording.h"

static void prepare(void)
{
    fuzz_seed_sample("tests/samples/walk-1.input");
}

static void run(const uint8_t *bytes, size_t length)
{
    char *text = sk_strndup((const char *)bytes, length);
    SkRecording recording = {0}, again = {0};
    SkText first = {0}, second = {0};
    if (sk_recording_parse(&recording, text, "walk.input", NULL)) {
        sk_recording_format(&recording, &first);
        FUZZ_CHECK(sk_recording_parse(&again, first.data, "walk.input", NULL));
        sk_recording_format(&again, &second);
        fuzz_check_same(&second, &first);
    }
    sk_text_release(&first);
    sk_text_release(&second);
    sk_recording_release(&again);
    sk_recording_release(&recording);
    free(text);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 20000};
