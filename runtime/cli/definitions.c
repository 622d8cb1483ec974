#include "game/behaviour/behaviour.h"
#include "runtime/cli/command.h"

static bool run(const SkArguments *arguments, SkReport *report)
{
    (void)arguments;
    SkText text = {0};
    sk_behaviour_write_definitions(&text);
    bool is_printed = sk_command_print(&text, report);
    sk_text_release(&text);
    return is_printed;
}

const SkCommand sk_definitions_command = {
    .name = "definitions",
    .usage = "",
    .summary = "prints the definitions file for the Lua language server",
    .run = run,
};
