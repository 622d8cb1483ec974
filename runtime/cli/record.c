#include "audio/encode.h"
#include "core/file.h"
#include "game/sound/speaker.h"
#include "runtime/cli/command.h"

enum {
    FRAMES_PER_STEP = SK_MIXER_RATE / SK_STEPS_PER_SECOND,
    LONGEST_SECONDS = 3600, /* The file is made in memory, at 11 MiB a minute. */
};

static void mix(SkStage *stage, const SkArguments *arguments, SkSpeaker *speaker, SkMixer *mixer,
                SkText *file)
{
    uint64_t steps = sk_steps_in(arguments->time);
    sk_wav_write_header((SkSoundFormat){SK_MIXER_RATE, 2, steps * FRAMES_PER_STEP}, file);
    for (uint64_t step = 0; step < steps; step++) {
        float aspect = (float)arguments->width / (float)arguments->height;
        SkView view = sk_stage_pass(stage, arguments, aspect).view;
        sk_speaker_update(speaker, stage->world, &(SkHearing){.view = &view});
        int16_t samples[2 * FRAMES_PER_STEP];
        sk_mixer_render(mixer, samples, FRAMES_PER_STEP);
        sk_text_add_bytes(file, samples, sizeof samples);
        sk_world_step(stage->world);
    }
}

static bool record(SkStage *stage, const SkArguments *arguments, SkError *err)
{
    if (arguments->time > LONGEST_SECONDS)
        return sk_fail(err, "a recording may last up to %d seconds", LONGEST_SECONDS);
    SkSpeaker *speaker = sk_speaker_create(SK_MIX_TO_MEMORY, stage->log);
    SkMixer *mixer = sk_speaker_open(speaker, err);
    SkText file = {0};
    if (mixer)
        mix(stage, arguments, speaker, mixer, &file);
    bool ok = mixer && sk_file_save(arguments->output, file.data, file.length, err);
    sk_text_release(&file);
    sk_speaker_destroy(speaker);
    return ok;
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkError err;
    bool ok = sk_command_start(&stage, arguments, report) &&
              (record(&stage, arguments, &err) || sk_command_fail(report, NULL, &err));
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_record_command = {
    .name = "record",
    .usage = "SCENE -o OUT.wav --time T [--eye X,Y,Z --at X,Y,Z]",
    .summary = "mixes what the listener hears into a WAV file",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTIONS_RUN | SK_OPTION_EYE | SK_OPTION_AT,
    .required = SK_OPTION_OUTPUT | SK_OPTION_TIME,
    .run = run,
};
