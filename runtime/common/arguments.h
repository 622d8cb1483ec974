/* The command line of any of the programs: the options that they share, read from one table. */
#pragma once

#include "core/array.h"
#include "core/error.h"
#include "core/log.h"
#include "core/text.h"
#include "render/renderer.h"

typedef enum SkExitStatus {
    SK_EXIT_DONE = 0,
    SK_EXIT_FAILED = 1, /* The input is at fault, or the job cannot be done. */
    SK_EXIT_USAGE = 2,  /* The call is at fault. */
} SkExitStatus;

/* Options as bits, so that a program or a command can say which it takes. */
typedef enum SkOption {
    SK_OPTION_OUTPUT = 1 << 0,
    SK_OPTION_ENTRY = 1 << 1,
    SK_OPTION_TIME = 1 << 2,
    SK_OPTION_FRAMES = 1 << 3,
    SK_OPTION_NO_RENDER = 1 << 4,
    SK_OPTION_SCREENSHOT = 1 << 5,
    SK_OPTION_SIZE = 1 << 6,
    SK_OPTION_EYE = 1 << 7,
    SK_OPTION_AT = 1 << 8,
    SK_OPTION_FOV = 1 << 9,
    SK_OPTION_RENDERER = 1 << 10,
    SK_OPTION_QUALITY = 1 << 11,
    SK_OPTION_DEBUG_VIEW = 1 << 12,
    SK_OPTION_NO_CULL = 1 << 13,
    SK_OPTION_MOUNT = 1 << 14,
    SK_OPTION_THREADS = 1 << 15,
    SK_OPTION_HELP = 1 << 16, /* This and the next are always taken. */
    SK_OPTION_VERSION = 1 << 17,
    SK_OPTION_REPLAY = 1 << 18,
    SK_OPTION_RECORD_INPUT = 1 << 19,
    SK_OPTION_FROM = 1 << 20,
    SK_OPTION_TO = 1 << 21,
    SK_OPTION_PORT = 1 << 22,
    SK_OPTION_BIND = 1 << 23,
    SK_OPTION_SERVER = 1 << 24,
    SK_OPTION_PASSWORD = 1 << 25,
    SK_OPTION_NAME = 1 << 26,
    SK_OPTION_MAX_PLAYERS = 1 << 27,
    SK_OPTION_LOG = 1 << 29,   /* Both of its options, which are always taken. */
    SK_OPTION_DEBUG = 1 << 30, /* Both of its options. */

    SK_OPTIONS_VIEW = SK_OPTION_SIZE | SK_OPTION_EYE | SK_OPTION_AT | SK_OPTION_FOV |
                      SK_OPTION_RENDERER | SK_OPTION_QUALITY | SK_OPTION_DEBUG_VIEW |
                      SK_OPTION_NO_CULL,
} SkOption;

typedef SK_ARRAY(const char *) SkWordList;

/* The strings are those of argv. What was not given has its default. */
typedef struct SkArguments {
    unsigned given;      /* SkOption bits; all there is to know of an option without a value. */
    SkWordList operands; /* The words that are no options, such as the scene. */
    SkWordList mounts;
    SkWordList entries;
    const char *output;
    const char *screenshot;
    const char *replay;
    const char *record_input;
    const char *bind, *server, *password, *name;
    int port, max_players;
    double time; /* Seconds. */
    int frames;
    int threads; /* 0 is one for each core. */
    int width, height;
    vec3s eye, at;
    vec3s from, to;
    float fov;
    SkRenderPath renderer;
    SkQuality quality;
    SkDebugView debug_view;
    bool waits_for_debugger;
    const char *log_file;
    SkLogLevels log_levels;
    SkLog *log; /* NULL until sk_logging_start. */
} SkArguments;

/* Reads the words after the program's or the command's name. Any option outside `allowed` is
 * refused. A failure is the call's fault. Release the arguments either way. */
bool sk_arguments_parse(SkArguments *arguments, int count, char *const *words, unsigned allowed,
                        SkError *err);
void sk_arguments_release(SkArguments *arguments);
/* Fails, naming the first of these options that was not given. */
bool sk_arguments_require(const SkArguments *arguments, unsigned required, SkError *err);
/* Appends a line of help for each of these options, and for those that are always taken. */
void sk_options_describe(unsigned wanted, SkText *out);
