/* The words that every part of the library shares.
 *
 * Text is UTF-8 and is copied by whoever receives it. Sizes that a program chooses ("points") are
 * pixels at 96 DPI; rectangles, mouse positions and painting are in real pixels, and ui_px
 * converts.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct UiApp UiApp;
typedef struct UiPainter UiPainter;
typedef struct UiProbe UiProbe;

/* Any window, container or control. Its parent owns it. */
typedef struct UiControl UiControl;

typedef struct UiPoint {
    int x, y;
} UiPoint;

typedef struct UiSize {
    int width, height;
} UiSize;

typedef struct UiRect {
    int x, y, width, height;
} UiRect;

/* 0xAARRGGBB, sRGB. Where a colour is optional, 0 means the theme's. */
typedef uint32_t UiColor;

typedef void UiNotifyFn(UiControl *sender, void *user);
typedef void UiCommandFn(const char *command, void *user);
typedef void UiIndexFn(UiControl *sender, int index, void *user);

/* The steps of an edit that is previewed while the mouse is held. */
typedef enum UiPhase {
    UI_PHASE_SET, /* A whole edit at once, with no other phase around it. */
    UI_PHASE_BEGIN,
    UI_PHASE_PREVIEW,
    UI_PHASE_COMMIT,
    UI_PHASE_CANCEL,
} UiPhase;

bool ui_rect_contains(UiRect rect, int x, int y);
bool ui_rect_is_empty(UiRect rect);
UiRect ui_rect_intersect(UiRect a, UiRect b);
UiRect ui_rect_union(UiRect a, UiRect b);
UiRect ui_rect_inset(UiRect rect, int x, int y);

/* Each removes a strip from one side of `rect` and returns the strip. */
UiRect ui_rect_cut_left(UiRect *rect, int width);
UiRect ui_rect_cut_right(UiRect *rect, int width);
UiRect ui_rect_cut_top(UiRect *rect, int height);
UiRect ui_rect_cut_bottom(UiRect *rect, int height);

UiColor ui_color_from_floats(float red, float green, float blue);
UiColor ui_color_with_alpha(UiColor color, float alpha);
UiColor ui_color_mix(UiColor from, UiColor to, float amount);
