#include "runtime/cli/command.h"

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    if (sk_stage_open(&stage, arguments->operands.items[0], arguments, false, report)) {
        sk_stage_start(&stage, false);
        sk_world_check(stage.world, report);
    }
    sk_stage_release(&stage);
    return sk_report_count(report, SK_WARNING) == 0;
}

const SkCommand sk_check_command = {
    .name = "check",
    .usage = "SCENE",
    .summary = "reports every problem, and fails on a warning too",
    .operand_count = 1,
    .options = SK_OPTION_MOUNT,
    .run = run,
};
