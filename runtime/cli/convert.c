#include "asset/skm.h"
#include "audio/encode.h"
#include "audio/sound.h"
#include "core/file.h"
#include "core/path.h"
#include "core/project.h"
#include "runtime/cli/command.h"

static bool encode_sound(const SkSound *sound, const char *path, SkText *out, SkError *err)
{
    SkSoundFormat format = sound->format;
    if (sk_ends_with_nocase(path, ".ogg"))
        return sk_vorbis_write(format, sound->samples, out, err);
    if (sk_ends_with_nocase(path, ".spx")) {
        sk_speex_write(format, sound->samples, out);
        return true;
    }
    sk_wav_write_header(format, out);
    sk_text_add_bytes(out, sound->samples, format.frame_count * format.channels * sizeof(int16_t));
    return true;
}

static bool save_sound(const SkSound *sound, const char *path, SkError *err)
{
    if (!sk_path_is_sound(path))
        return sk_fail(err, "a sound is written as .wav, .ogg or .spx, and not as '%s'", path);
    SkText bytes = {0};
    bool ok =
        encode_sound(sound, path, &bytes, err) && sk_file_save(path, bytes.data, bytes.length, err);
    sk_text_release(&bytes);
    return ok;
}

static bool convert(SkAssets *assets, const char *file, const SkArguments *arguments,
                    SkReport *report)
{
    bool is_sound = sk_path_is_sound(file);
    SkAsset *asset =
        sk_assets_get(assets, is_sound ? sk_sound_kind(false) : &sk_model_kind, NULL, file);
    if (sk_asset_state(asset) != SK_ASSET_READY) {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = "skene"}, "%s", sk_asset_error(asset));
        return false;
    }
    sk_asset_report(asset, (SkWhere){.file = "skene"}, report);
    SkError err;
    bool ok = is_sound ? save_sound(sk_asset_data(asset), arguments->output, &err)
                       : sk_skm_save(sk_asset_model(asset), arguments->output, &err);
    return ok || sk_command_fail(report, NULL, &err);
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    char *file = sk_path_absolute(arguments->operands.items[0]);
    char *folder = sk_path_folder(file);
    SkAssets *assets = sk_assets_create(
        sk_project_open_mounts(folder, arguments->mounts.items, arguments->mounts.count, report));
    bool ok = sk_report_count(report, SK_ERROR) == 0 && convert(assets, file, arguments, report);
    sk_assets_destroy(assets);
    free(folder);
    free(file);
    return ok;
}

const SkCommand sk_convert_command = {
    .name = "convert",
    .usage = "MODEL -o OUT.skm | SOUND -o OUT.wav|ogg|spx",
    .summary = "writes a model in Skene's binary format, or a sound in another format",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
