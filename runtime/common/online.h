/* Hosting and joining from a command line. */
#pragma once

#include "runtime/common/stage.h"

enum {
    SK_OPTIONS_HOST = SK_OPTION_PORT | SK_OPTION_BIND | SK_OPTION_PASSWORD | SK_OPTION_MAX_PLAYERS,
    SK_OPTIONS_JOIN = SK_OPTION_SERVER | SK_OPTION_PASSWORD | SK_OPTION_NAME,
};

/* Joins --server, or hosts on --port, if either is given; and lets the scripts do so later. Call it
 * before the world's first step. */
bool sk_stage_go_online(SkStage *stage, const SkArguments *arguments, bool is_dedicated,
                        SkError *err);
