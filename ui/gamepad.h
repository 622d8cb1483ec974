/* The first XInput controller that is plugged in, whenever that happens. */
#pragma once

#include "ui/types.h"

/* Zeroed is ready to poll. With no controller, everything reads 0. */
typedef struct UiGamepad {
    bool is_connected;
    unsigned buttons;   /* XInput's XINPUT_GAMEPAD_ bits. */
    float sticks[2][2]; /* Left and right; x and y, from -1 to 1 with y up, and no dead zone. */
    float triggers[2];  /* From 0 to 1. */

    /* The library's own. */
    void (*get_state)(void);
    unsigned slot;
    unsigned long long next_search;
} UiGamepad;

/* Call it once a frame. */
void ui_gamepad_poll(UiGamepad *pad);
