/* The player's console: the log's last lines, over a field for Lua that runs on the game. */
#pragma once

#include "core/log.h"
#include "game/world.h"
#include "runtime/menus/board.h"

/* Zeroed is closed. */
typedef struct SkGameConsole {
    SkBoard board;
    bool is_open;
    SkText typed;
    SK_ARRAY(char *) history;
    size_t recalled; /* How far back in the history the field is; 0 is a new entry. */
    size_t scroll;   /* The newest lines that are out of sight. */
    SkText lines[SK_LOG_RECENT_LINES];
} SkGameConsole;

void sk_game_console_release(SkGameConsole *console);
void sk_game_console_open(SkGameConsole *console);
/* Takes the inputs that wait in the board's devices. Call it between steps. */
void sk_game_console_update(SkGameConsole *console, SkWorld *world, SkLog *log);
/* NULL while it is closed. */
const SkGuiSheet *sk_game_console_paint(SkGameConsole *console, const SkLog *log, double seconds);
