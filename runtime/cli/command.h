/* The commands of `skene`. A new one is a file that defines an SkCommand, and a line in the list
 * below. A new option is a row in runtime/common/arguments.c. */
#pragma once

#include "runtime/common/stage.h"
#include "runtime/common/terminal.h"

typedef struct SkCommand {
    const char *name;
    const char *usage;   /* What follows the name. */
    const char *summary; /* One line, starting with a verb. */
    size_t operand_count;
    unsigned options;  /* SkOption bits. */
    unsigned required; /* Those of them that must be given. */
    /* Returns whether the job was done. What is left in the report is printed afterwards. */
    bool (*run)(const SkArguments *arguments, SkReport *report);
} SkCommand;

/* In the order of the help: each names sk_NAME_command. */
#define SK_EACH_COMMAND(X) \
    X(check)               \
    X(export)              \
    X(exec)                \
    X(dump)                \
    X(render)              \
    X(bench)               \
    X(record)              \
    X(path)                \
    X(serve)               \
    X(join)                \
    X(convert)             \
    X(merge)               \
    X(pack)                \
    X(definitions)         \
    X(reference)

#define SK_DECLARE_COMMAND(name) extern const SkCommand sk_##name##_command;
SK_EACH_COMMAND(SK_DECLARE_COMMAND)

enum {
    SK_OPTIONS_RUN = SK_OPTION_MOUNT | SK_OPTION_THREADS | SK_OPTION_TIME | SK_OPTION_REPLAY
};

/* Adds the error to the report, against a file or NULL, and returns false. */
bool sk_command_fail(SkReport *report, const char *file, const SkError *err);
/* Opens the first operand as a running world with its files loaded, and prints its warnings.
 * Release the stage either way. */
bool sk_command_start(SkStage *stage, const SkArguments *arguments, SkReport *report);
/* Runs the steps of --time. */
void sk_command_run_time(SkStage *stage, const SkArguments *arguments);
/* Writes to standard output, and reports a failure. */
bool sk_command_print(const SkText *text, SkReport *report);
