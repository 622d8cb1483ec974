/* skene-editor.exe: the command line. */
#include "asset/import.h"
#include "editor/app/shell.h"
#include "runtime/common/crash.h"
#include "runtime/common/logging.h"
#include "runtime/common/terminal.h"

#include <windows.h>

enum {
    OPTIONS = SK_OPTION_MOUNT
};

static const char usage[] = "usage: skene-editor [SCENE|PROJECT] [OPTION...]\n";

/* Started from Explorer there is no console, so the text goes into a message box. */
static void tell(SkStream stream, const char *text)
{
    if (sk_terminal_print(stream, "%s", text))
        return;
    UiApp *app = ui_app_create();
    UiControl *owner = ui_window_create(app, &(UiWindowDesc){0});
    ui_message_box(owner, &(UiMessageDesc){.title = "Skene", .text = text, .icon = "info"});
    ui_app_destroy(app);
}

static SkExitStatus refuse(const char *cause)
{
    char *message = sk_format("skene-editor: error: %s\n%s", cause, usage);
    tell(SK_STANDARD_ERROR, message);
    free(message);
    return SK_EXIT_USAGE;
}

static SkExitStatus run(const SkArguments *arguments)
{
    if (arguments->given & SK_OPTION_HELP) {
        SkText help = {0};
        sk_text_printf(&help, "%s\nEdits a scene, or a project's start scene.\n\n", usage);
        sk_options_describe(OPTIONS, &help);
        tell(SK_STANDARD_OUTPUT, help.data);
        sk_text_release(&help);
        return SK_EXIT_DONE;
    }
    if (arguments->given & SK_OPTION_VERSION) {
        tell(SK_STANDARD_OUTPUT, "skene-editor " SKENE_VERSION "\n");
        return SK_EXIT_DONE;
    }
    if (arguments->operands.count > 1)
        return refuse("name at most one scene or project");
    return ed_shell_run(arguments);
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
    SkLoggingDef def = {.program = "skene-editor", .keeps_file = true, .has_own_console = true};
    bool is_valid = sk_arguments_parse(&arguments, count - 1, words + 1, OPTIONS, &err) &&
                    sk_logging_start(&logging, &arguments, &def, &err);
    SkExitStatus status = is_valid ? run(&arguments) : refuse(err.message);
    sk_logging_stop(&logging);
    sk_arguments_release(&arguments);
    sk_terminal_free_words(words);
    return status;
}
