/* Vector icons, known by name. An unknown name draws nothing.
 *
 * Built in: add, remove, close, check, search, reset, more, menu, chevron-left, chevron-right,
 * chevron-up, chevron-down, arrow-up, arrow-down, file, folder, new, open, save, undo, redo, cut,
 * copy, paste, delete, edit, refresh, settings, eye, eye-off, lock, unlock, link, play, pause,
 * stop, step, step-back, rewind, loop, info, warning, error, question, dot.
 */
#pragma once

#include "ui/types.h"

/* Paths lie on a 16 by 16 grid and use SVG's absolute M, L, H, V, Q, C and Z, and "O x y r" for a
 * circle. Any of the three may be NULL. */
typedef struct UiIcon {
    const char *name;
    const char *stroke;
    const char *fill;
    const char *tint; /* Filled faintly, under the rest. */
} UiIcon;

void ui_app_add_icons(UiApp *app, const UiIcon *icons, size_t count); /* Borrowed. */
