/* skene: finds the command, reads its options and turns its result into an exit status. */
#include "asset/import.h"
#include "core/nearest.h"
#include "runtime/cli/command.h"
#include "runtime/common/crash.h"
#include "runtime/common/logging.h"

#define COMMAND_ADDRESS(name) &sk_##name##_command,
static const SkCommand *const commands[] = {SK_EACH_COMMAND(COMMAND_ADDRESS)};

static void describe_program(SkText *out)
{
    sk_text_add(out, "usage: skene COMMAND [ARGUMENT...]\n\n");
    for (size_t i = 0; i < SK_COUNT(commands); i++)
        sk_text_printf(out, "  %-13s%s\n", commands[i]->name, commands[i]->summary);
    sk_text_add(out, "\nA SCENE may also be a project's folder, which stands for its start scene.\n"
                     "`skene COMMAND --help` lists a command's options, and `skene --version`\n"
                     "prints the version.\n");
}

static void describe_command(const SkCommand *command, SkText *out)
{
    sk_text_printf(out, "usage: skene %s %s\n\nIt %s.\n\n", command->name, command->usage,
                   command->summary);
    sk_options_describe(command->options, out);
}

static SkExitStatus show_help(const SkCommand *command, SkStream stream)
{
    SkText text = {0};
    if (command)
        describe_command(command, &text);
    else
        describe_program(&text);
    sk_terminal_write(stream, text.data, text.length);
    sk_text_release(&text);
    return stream == SK_STANDARD_OUTPUT ? SK_EXIT_DONE : SK_EXIT_USAGE;
}

static SkExitStatus show_version(void)
{
    sk_terminal_print(SK_STANDARD_OUTPUT, "skene %s\n", SKENE_VERSION);
    return SK_EXIT_DONE;
}

static SkExitStatus refuse(const SkCommand *command, const SkError *err)
{
    sk_terminal_print(SK_STANDARD_ERROR, "skene: error: %s\nusage: skene %s %s\n", err->message,
                      command ? command->name : "COMMAND",
                      command ? command->usage : "[ARGUMENT...]");
    return SK_EXIT_USAGE;
}

static const SkCommand *find_command(const char *name, SkError *err)
{
    SkNearest nearest = {.typed = name};
    for (size_t i = 0; i < SK_COUNT(commands); i++) {
        if (sk_equal(commands[i]->name, name))
            return commands[i];
        sk_nearest_offer(&nearest, commands[i]->name);
    }
    sk_fail(err, "there is no command '%.100s'; did you mean '%s'?", name, nearest.best);
    return NULL;
}

static bool check_call(const SkCommand *command, const SkArguments *arguments, SkError *err)
{
    const SkWordList *operands = &arguments->operands;
    if (operands->count > command->operand_count)
        return sk_fail(err, "'%.200s' is one argument too many",
                       operands->items[command->operand_count]);
    if (operands->count < command->operand_count)
        return sk_fail(err, "a file's name is missing");
    return sk_arguments_require(arguments, command->required, err);
}

static SkExitStatus run_command(const SkCommand *command, SkArguments *arguments)
{
    if (arguments->given & SK_OPTION_HELP)
        return show_help(command, SK_STANDARD_OUTPUT);
    if (arguments->given & SK_OPTION_VERSION)
        return show_version();
    SkError err;
    if (!check_call(command, arguments, &err))
        return refuse(command, &err);
    SkReport report = {0};
    SkLogging logging;
    bool is_done = sk_logging_start(&logging, arguments, &(SkLoggingDef){.program = "skene"}, &err)
                       ? command->run(arguments, &report)
                       : sk_command_fail(&report, NULL, &err);
    sk_log_flush_report(logging.log, SK_LOG_SCENE, &report);
    sk_logging_stop(&logging);
    return is_done ? SK_EXIT_DONE : SK_EXIT_FAILED;
}

static SkExitStatus run(int count, char *const *words)
{
    sk_import_worker_enter(count, words);
    if (count < 2)
        return show_help(NULL, SK_STANDARD_ERROR);
    if (sk_equal(words[1], "--help") || sk_equal(words[1], "-h") || sk_equal(words[1], "help"))
        return show_help(count > 2 ? find_command(words[2], NULL) : NULL, SK_STANDARD_OUTPUT);
    if (sk_equal(words[1], "--version"))
        return show_version();

    SkError err;
    const SkCommand *command = find_command(words[1], &err);
    if (!command)
        return refuse(NULL, &err);
    SkArguments arguments;
    bool is_valid = sk_arguments_parse(&arguments, count - 2, words + 2, command->options, &err);
    SkExitStatus status = is_valid ? run_command(command, &arguments) : refuse(command, &err);
    sk_arguments_release(&arguments);
    return status;
}

#ifdef _WIN32
int wmain(void)
{
    int count;
    char **words = sk_terminal_words(&count);
    sk_crash_notice_enter(count, words);
    SkExitStatus status = run(count, words);
    sk_terminal_free_words(words);
    return status;
}
#else
int main(int argc, char **argv)
{
    return run(argc, argv);
}
#endif
