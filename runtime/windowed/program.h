/* The command line of a program that has a window, and may have no console. */
#pragma once

#include "runtime/common/arguments.h"
#include "runtime/common/logging.h"

typedef struct SkWindowedProgram SkWindowedProgram;
struct SkWindowedProgram {
    SkLoggingDef logging; /* It has the program's name. */
    const char *title;    /* Of message boxes. */
    const char *operands; /* "SCENE|PROJECT" */
    const char *summary;  /* What --help says before the options, and after them. */
    const char *epilogue; /* May be NULL. */
    unsigned options;     /* SK_OPTION_ flags. */
    /* Not called for --help, --version or a wrong option. */
    SkExitStatus (*run)(const SkWindowedProgram *program, SkArguments *arguments);
};

/* All that wWinMain has to do. */
SkExitStatus sk_windowed_main(const SkWindowedProgram *program);
/* Tells the user the cause and the usage, and returns SK_EXIT_USAGE. */
SkExitStatus sk_windowed_refuse(const SkWindowedProgram *program, const char *cause);
