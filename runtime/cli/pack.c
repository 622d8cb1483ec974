#include "pack/pack.h"
#include "runtime/cli/command.h"

static bool run(const SkArguments *arguments, SkReport *report)
{
    SkPackDef def = {
        .project = arguments->operands.items[0],
        .output = arguments->output,
        .mounts = arguments->mounts.items,
        .mount_count = arguments->mounts.count,
    };
    SkPackSize size;
    if (!sk_pack(&def, &size, report))
        return false;
    sk_terminal_print(SK_STANDARD_OUTPUT, "packed %zu files, %llu bytes, into %s\n", size.files,
                      (unsigned long long)size.bytes, def.output);
    return true;
}

const SkCommand sk_pack_command = {
    .name = "pack",
    .usage = "PROJECT -o FOLDER|FILE.zip",
    .summary = "makes a game that plays on Windows without Skene",
    .operand_count = 1,
    .options = SK_OPTION_OUTPUT | SK_OPTION_MOUNT,
    .required = SK_OPTION_OUTPUT,
    .run = run,
};
