#include "script/export.h"
#include "runtime/cli/command.h"

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkError err;
    bool ok = sk_stage_open(&stage, arguments->operands.items[0], arguments, false, report) &&
              (sk_script_save(stage.scene, arguments->output, &err) ||
               sk_command_fail(report, NULL, &err));
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_export_command = {
    .name = "export",
    .usage = "SCENE -o OUT",
    .summary = "writes the scene in exported form",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
