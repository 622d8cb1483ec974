/* skene-player.exe: the command line. */
#include "asset/import.h"
#include "core/file.h"
#include "core/path.h"
#include "core/platform.h"
#include "core/project.h"
#include "pack/pack.h"
#include "runtime/common/crash.h"
#include "runtime/common/logging.h"
#include "runtime/common/online.h"
#include "runtime/common/terminal.h"
#include "runtime/player/player.h"
#include "ui/ui.h"

#include <windows.h>

enum {
    OPTIONS = SK_OPTIONS_VIEW | SK_OPTION_TIME | SK_OPTION_FRAMES | SK_OPTION_SCREENSHOT |
              SK_OPTION_MOUNT | SK_OPTION_THREADS | SK_OPTION_REPLAY | SK_OPTION_RECORD_INPUT |
              SK_OPTION_DEBUG | SK_OPTIONS_HOST | SK_OPTIONS_JOIN,
};

static const char usage[] = "usage: skene-player SCENE|PROJECT [OPTION...]\n";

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

/* Started from Explorer there is no console, so the text goes into a message box. */
static void tell(SkStream stream, const char *text)
{
    if (sk_terminal_print(stream, "%s", text))
        return;
    UiApp *app = ui_app_create();
    UiControl *owner = ui_window_create(app, &(UiWindowDesc){0});
    ui_message_box(owner, &(UiMessageDesc){.title = "Skene player", .text = text, .icon = "info"});
    ui_app_destroy(app);
}

static SkExitStatus show_help(void)
{
    SkText help = {0};
    sk_text_printf(&help, "%s\nPlays a scene, or a project's start scene.\n\n", usage);
    sk_options_describe(OPTIONS, &help);
    sk_text_add(&help, controls);
    tell(SK_STANDARD_OUTPUT, help.data);
    sk_text_release(&help);
    return SK_EXIT_DONE;
}

static SkExitStatus refuse(const char *cause)
{
    char *message = sk_format("skene-player: error: %s\n%s", cause, usage);
    tell(SK_STANDARD_ERROR, message);
    free(message);
    return SK_EXIT_USAGE;
}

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

static SkExitStatus run(SkArguments *arguments)
{
    if (arguments->given & SK_OPTION_HELP)
        return show_help();
    if (arguments->given & SK_OPTION_VERSION) {
        tell(SK_STANDARD_OUTPUT, "skene-player " SKENE_VERSION "\n");
        return SK_EXIT_DONE;
    }
    char *game = find_packed_game();
    if (game && !arguments->operands.count)
        SK_PUSH(&arguments->operands, game);
    SkExitStatus status = arguments->operands.count == 1
                              ? sk_player_run(arguments)
                              : refuse("name one scene or project to play");
    free(game);
    return status;
}

int WINAPI wWinMain(HINSTANCE hInstance, HINSTANCE hPrevInstance, LPWSTR lpCmdLine, int nShowCmd)
{
    (void)hInstance, (void)hPrevInstance, (void)lpCmdLine, (void)nShowCmd;
    int count;
    char **words = sk_terminal_words(&count);
    sk_crash_notice_enter(count, words);
    sk_import_worker_enter(count, words);

    SkArguments arguments;
    SkError err;
    SkLogging logging = {0};
    SkLoggingDef def = {.program = "skene-player", .keeps_file = true};
    bool is_valid = sk_arguments_parse(&arguments, count - 1, words + 1, OPTIONS, &err) &&
                    sk_logging_start(&logging, &arguments, &def, &err);
    SkExitStatus status = is_valid ? run(&arguments) : refuse(err.message);
    sk_logging_stop(&logging);
    sk_arguments_release(&arguments);
    sk_terminal_free_words(words);
    return status;
}
