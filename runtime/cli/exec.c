#include "runtime/cli/command.h"
#include "script/console.h"
#include "script/export.h"

/* An entry that fails is rolled back, and the later ones still run, as they would in the console.
 */
static bool run_entries(SkStage *stage, const SkWordList *entries, SkReport *report)
{
    SkHistory *history = sk_history_create(stage->scene);
    SkConsole *console = sk_console_create(history, &stage->host);
    bool ok = true;
    for (size_t i = 0; i < entries->count; i++) {
        char *source = sk_format("entry %zu", i + 1);
        ok &= sk_console_run(console, entries->items[i], source, report);
        free(source);
    }
    sk_console_destroy(console);
    sk_history_destroy(history);
    return ok;
}

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkStage stage;
    SkError err;
    bool ok = sk_stage_open(&stage, arguments->operands.items[0], arguments, true, report) &&
              run_entries(&stage, &arguments->entries, report);
    if (ok && arguments->output && !sk_script_save(stage.scene, arguments->output, &err))
        ok = sk_command_fail(report, NULL, &err);
    sk_stage_release(&stage);
    return ok;
}

const SkCommand sk_exec_command = {
    .name = "exec",
    .usage = "SCENE -e LUA [-e LUA...] [-o OUT]",
    .summary = "runs console entries on the scene, each as one undo step",
    .operand_count = 1,
    .options = SK_OPTION_ENTRY | SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_ENTRY,
    .run = run,
};
