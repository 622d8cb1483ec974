/* skene-editor.exe: the command line. */
#include "editor/app/shell.h"
#include "runtime/windowed/program.h"

#include <windows.h>

static SkExitStatus run(const SkWindowedProgram *program, SkArguments *arguments)
{
    if (arguments->operands.count > 1)
        return sk_windowed_refuse(program, "name at most one scene or project");
    return ed_shell_run(arguments);
}

int WINAPI wWinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPWSTR lpCmdLine, int nShowCmd)
{
    (void)hInstance, (void)hPrevInstance, (void)lpCmdLine, (void)nShowCmd;
    return sk_windowed_main(&(SkWindowedProgram){
        .logging = {.program = "skene-editor", .keeps_file = true, .has_own_console = true},
        .title = "Skene",
        .operands = "[SCENE|PROJECT]",
        .summary = "Edits a scene, or a project's start scene.",
        .options = SK_OPTION_MOUNT,
        .run = run,
    });
}
