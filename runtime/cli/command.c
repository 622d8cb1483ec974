#include "runtime/cli/command.h"

bool sk_command_fail(SkReport *report, const char *file, const SkError *err)
{
    sk_report_add(report, SK_ERROR, (SkWhere){.file = file ? file : "skene"}, "%s", err->message);
    return false;
}

bool sk_command_start(SkStage *stage, const SkArguments *arguments, SkReport *report)
{
    if (!sk_stage_open(stage, arguments->operands.items[0], arguments, false, report))
        return false;
    sk_stage_start(stage, false);
    sk_world_check(stage->world, report);
    sk_log_flush_report(stage->log, SK_LOG_SCENE, report);
    return true;
}

void sk_command_run_time(SkStage *stage, const SkArguments *arguments)
{
    sk_world_seek(stage->world, sk_steps_in(arguments->time), NULL, NULL);
}

bool sk_command_print(const SkText *text, SkReport *report)
{
    return sk_terminal_write(SK_STANDARD_OUTPUT, sk_text_string(text), text->length) ||
           sk_command_fail(report, NULL, &(SkError){"cannot write to standard output"});
}
