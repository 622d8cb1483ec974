/* The player's own pause and options menu. It changes the preferences, and leaves it to its owner
 * to act on them. */
#pragma once

#include "runtime/menus/board.h"
#include "runtime/menus/preferences.h"

typedef enum SkMenuPage {
    SK_MENU_CLOSED,
    SK_MENU_PAUSE,
    SK_MENU_GRAPHICS,
    SK_MENU_SOUND,
    SK_MENU_CONTROLS,
} SkMenuPage;

typedef enum SkMenuOrder {
    SK_MENU_NO_ORDER,
    SK_MENU_RESTART,
    SK_MENU_QUIT,
} SkMenuOrder;

/* Its owner sets the first group, and zeroes the rest. */
typedef struct SkMenu {
    SkPreferences *preferences;
    const char *title;
    bool lacks_renderer[SK_PATH_COUNT];
    int screen_width, screen_height;
    bool is_online; /* The game goes on behind it, and cannot restart. */

    SkBoard board;
    SkMenuPage page;
    bool has_pause_page; /* To go back to. */
    SkMenuOrder order;
    int sheet; /* Of the list of controls, from 0. */
    /* While it waits for a key or a button, from the board's devices, to put in a slot. */
    bool is_listening;
    int slot;
    bool was_down[SK_CONTROL_COUNT];
    SkControl last_bound;
} SkMenu;

void sk_menu_open(SkMenu *menu, SkMenuPage page);
/* Takes the inputs that wait in the board's devices. */
SkMenuOrder sk_menu_update(SkMenu *menu);
/* NULL while it is closed. */
const SkGuiSheet *sk_menu_paint(SkMenu *menu, double seconds);
