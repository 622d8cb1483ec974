/* A GUI that is no part of a scene. Its owner puts the widgets together afresh whenever it needs
 * them, and it takes its input between steps, so no recording has it. */
#pragma once

#include "game/gui/widgets.h"
#include "game/input/controls.h"

enum {
    SK_BOARD_LABELS = 48,
    SK_BOARD_LABEL_BYTES = 96,
};

/* Zeroed is ready. */
typedef struct SkBoard {
    SkDevices devices; /* Whoever has the window fills these, with their picture. */
    SkWidgets widgets;
    SkGuiFocus focus;
    SkGuiSheet sheet;
    vec2s cursor; /* At the last input. */
    char labels[SK_BOARD_LABELS][SK_BOARD_LABEL_BYTES];
    size_t label_count;
} SkBoard;

void sk_board_release(SkBoard *board);
/* Forgets the focus, what is held and the inputs that wait. */
void sk_board_reset(SkBoard *board);

/* Starts again with just a root, which is a menu, and gives that. */
size_t sk_board_begin(SkBoard *board);
/* Adds a widget with its default values, for the caller to change until the next is added. */
SkWidgetNode *sk_board_add(SkBoard *board, size_t parent, SkWidgetKind kind, SkId id);
size_t sk_board_last(const SkBoard *board);
/* Text that lasts until the next begin. */
char *sk_board_label(SkBoard *board, const char *format, ...) SK_PRINTF(2);
/* Lays the widgets out, and settles the focus. */
void sk_board_end(SkBoard *board);

/* Takes the oldest input that waits, with its cursor in pixels. False if there is none. */
bool sk_board_next_input(SkBoard *board, SkGuiInput *input);
const SkGuiSheet *sk_board_paint(SkBoard *board, double seconds);
