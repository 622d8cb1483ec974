/* skene-player.exe: the command line. */
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/project.h"
#include "pack/pack.h"
#include "runtime/common/online.h"
#include "runtime/player/player.h"
#include "runtime/windowed/program.h"

#include <windows.h>

enum {
    OPTIONS = SK_OPTIONS_VIEW | SK_OPTION_TIME | SK_OPTION_FRAMES | SK_OPTION_SCREENSHOT |
              SK_OPTION_MOUNT | SK_OPTION_THREADS | SK_OPTION_REPLAY | SK_OPTION_RECORD_INPUT |
              SK_OPTION_DEBUG | SK_OPTIONS_HOST | SK_OPTIONS_JOIN,
};

static const char controls[] =
    "\nWhile it plays:\n"
    "  F5, F6             restart, pause\n"
    "  F11, Esc           full screen; the menu, with the options and Quit\n"
    "  the key under Esc  the console\n"
    "\nWith a character, unless the project has other keys:\n"
    "  W A S D, mouse     walk and look; Shift runs, and Space jumps\n"
    "  click, E           attack, use\n"
    "  C, T, G            another camera, take over, let go\n"
    "  Enter, V           in a network game: chat, talk\n"
    "\nWith nothing to control:\n"
    "  drag               look around\n"
    "  W A S D, Q E       fly; Shift is faster, and the wheel sets the speed\n"
    "  Home               back to the scene's camera\n"
    "  Space, R           pause, restart\n";

/* A packed game is this program under another name, with its data beside it. If the data is gone,
 * its players must hear that, and not how to call skene-player. */
static char *find_packed_game(void)
{
    char *program = sk_program_path();
    char *game = sk_path_join(program, "../" SK_PACK_DATA_FOLDER "/" SK_PROJECT_FILE);
    if (sk_equal_nocase(sk_path_name(program), "skene-player.exe") && !sk_file_info(game, NULL)) {
        free(game);
        game = NULL;
    }
    free(program);
    return game;
}

static SkExitStatus run(const SkWindowedProgram *program, SkArguments *arguments)
{
    char *game = find_packed_game();
    if (game && !arguments->operands.count)
        SK_PUSH(&arguments->operands, game);
    SkExitStatus status = arguments->operands.count == 1
                              ? sk_player_run(arguments)
                              : sk_windowed_refuse(program, "name one scene or project to play");
    free(game);
    return status;
}

int WINAPI wWinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPWSTR lpCmdLine, int nShowCmd)
{
    (void)hInstance, (void)hPrevInstance, (void)lpCmdLine, (void)nShowCmd;
    return sk_windowed_main(&(SkWindowedProgram){
        .logging = {.program = "skene-player", .keeps_file = true},
        .title = "Skene player",
        .operands = "SCENE|PROJECT",
        .summary = "Plays a scene, or a project's start scene.",
        .epilogue = controls,
        .options = OPTIONS,
        .run = run,
    });
}
