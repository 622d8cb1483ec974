/* Sound files: WAV, Ogg Speex and Ogg Vorbis, whole and streamed. */
#include "tests/fuzz/frame/fuzz.h"

#include "audio/decoder.h"
#include "audio/encode.h"
#include "audio/ogg.h"
#include "audio/sound.h"

enum {
    SEED_FRAMES = 1000,
    BLOCK_FRAMES = 700,
    MOST_WHOLE_FRAMES = 200000,
};

/* libvorbisfile loses a few bytes when it refuses the second link of a chained file. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
const char *__lsan_default_suppressions(void)
{
    return "leak:_fetch_headers\n";
}

static void seed(SkText *file)
{
    fuzz_seed(file->data, file->length);
    sk_text_release(file);
}

static void prepare(void)
{
    int16_t samples[2 * SEED_FRAMES];
    for (int i = 0; i < 2 * SEED_FRAMES; i++)
        samples[i] = (int16_t)(i % 50 * 400 - 10000);
    SkText file = {0};
    for (uint32_t rate = 8000; rate <= 32000; rate *= 2) {
        sk_speex_write((SkSoundFormat){rate, 1, SEED_FRAMES}, samples, &file);
        seed(&file);
    }
    sk_vorbis_write((SkSoundFormat){8000, 2, SEED_FRAMES}, samples, &file, NULL);
    seed(&file);
    sk_wav_write_header((SkSoundFormat){8000, 2, 24}, &file);
    sk_text_add_bytes(&file, samples, sizeof *samples * 2 * 24);
    seed(&file);
    fuzz_words("RIFF WAVE data LIST OggS \xFE\xFF");
}

/* Or no change to an Ogg file would get past the first check. */
static void mend_checksums(SkText *file)
{
    ogg_page page;
    for (SkReader pages = sk_reader(file->data, file->length); sk_ogg_take_page(&pages, &page);)
        ogg_page_checksum_set(&page);
}

static void run(const uint8_t *bytes, size_t length)
{
    SkText file = {0};
    sk_text_add_bytes(&file, bytes, length);
    mend_checksums(&file);
    SkSound *streamed = sk_sound_create(&file, true, NULL);
    if (!streamed)
        return;
    SkSoundFormat format = streamed->format;
    SkDecoder *decoder = sk_decoder_open(streamed->file.data, streamed->file.length, NULL);
    FUZZ_CHECK(decoder && format.rate > 0 && format.frame_count > 0 && format.channels <= 2);
    int16_t start[2 * BLOCK_FRAMES], middle[2 * BLOCK_FRAMES];
    size_t count = format.frame_count < BLOCK_FRAMES ? format.frame_count : BLOCK_FRAMES;
    sk_decoder_read(decoder, start, count);
    sk_decoder_seek(decoder, format.frame_count / 2);
    sk_decoder_read(decoder, middle, BLOCK_FRAMES);
    sk_decoder_close(decoder);

    SkSound *whole = format.frame_count <= MOST_WHOLE_FRAMES
                         ? sk_sound_create(&streamed->file, false, NULL)
                         : NULL;
    FUZZ_CHECK(!whole ||
               memcmp(whole->samples, start, count * format.channels * sizeof *start) == 0);
    sk_sound_destroy(whole);
    sk_sound_destroy(streamed);
}

const FuzzTarget fuzz_target = {prepare, run, .quick_runs = 2000};
