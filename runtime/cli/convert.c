#include "asset/skm.h"
#include "core/file.h"
#include "core/path.h"
#include "core/project.h"
#include "runtime/cli/command.h"

static bool convert(SkAssets *assets, const char *file, const SkArguments *arguments,
                    SkReport *report)
{
    SkAsset *asset = sk_assets_get(assets, &sk_model_kind, NULL, file);
    if (sk_asset_state(asset) != SK_ASSET_READY) {
        sk_report_add(report, SK_ERROR, (SkWhere){.file = "skene"}, "%s", sk_asset_error(asset));
        return false;
    }
    sk_asset_report(asset, (SkWhere){.file = "skene"}, report);
    SkError err;
    return sk_skm_save(sk_asset_model(asset), arguments->output, &err) ||
           sk_command_fail(report, NULL, &err);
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
    .usage = "MODEL -o OUT.skm",
    .summary = "writes a model in Skene's binary format",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
