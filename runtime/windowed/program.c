#include "runtime/windowed/program.h"

#include "asset/import.h"
#include "runtime/common/crash.h"
#include "runtime/common/terminal.h"
#include "ui/ui.h"

/* Started from Explorer there is no console, so the text goes into a message box. Releases it. */
static void tell(const SkWindowedProgram *program, SkStream stream, SkText *text)
{
    if (!sk_terminal_print(stream, "%s", text->data)) {
        UiApp *app = ui_app_create();
        UiControl *owner = ui_window_create(app, &(UiWindowDesc){0});
        ui_message_box(
            owner, &(UiMessageDesc){.title = program->title, .text = text->data, .icon = "info"});
        ui_app_destroy(app);
    }
    sk_text_release(text);
}

static void add_usage(const SkWindowedProgram *program, SkText *text)
{
    sk_text_printf(text, "usage: %s %s [OPTION...]\n", program->logging.program, program->operands);
}

SkExitStatus sk_windowed_refuse(const SkWindowedProgram *program, const char *cause)
{
    SkText text = {0};
    sk_text_printf(&text, "%s: error: %s\n", program->logging.program, cause);
    add_usage(program, &text);
    tell(program, SK_STANDARD_ERROR, &text);
    return SK_EXIT_USAGE;
}

static SkExitStatus run(const SkWindowedProgram *program, SkArguments *arguments)
{
    SkText text = {0};
    if (arguments->given & SK_OPTION_HELP) {
        add_usage(program, &text);
        sk_text_printf(&text, "\n%s\n\n", program->summary);
        sk_options_describe(program->options, &text);
        sk_text_add(&text, program->epilogue ? program->epilogue : "");
    } else if (arguments->given & SK_OPTION_VERSION) {
        sk_text_printf(&text, "%s " SKENE_VERSION "\n", program->logging.program);
    } else {
        return program->run(program, arguments);
    }
    tell(program, SK_STANDARD_OUTPUT, &text);
    return SK_EXIT_DONE;
}

SkExitStatus sk_windowed_main(const SkWindowedProgram *program)
{
    int count;
    char **words = sk_terminal_words(&count);
    sk_crash_notice_enter(count, words);
    sk_import_worker_enter(count, words);

    SkArguments arguments;
    SkError err;
    SkLogging logging = {0};
    bool is_valid = sk_arguments_parse(&arguments, count - 1, words + 1, program->options, &err) &&
                    sk_logging_start(&logging, &arguments, &program->logging, &err);
    SkExitStatus status =
        is_valid ? run(program, &arguments) : sk_windowed_refuse(program, err.message);
    sk_logging_stop(&logging);
    sk_arguments_release(&arguments);
    sk_terminal_free_words(words);
    return status;
}
