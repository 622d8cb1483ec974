/* Pixels that both GDI and our own code draw into, and the fonts and icons drawn there. */
#pragma once

#include "ui/icons.h"
#include "ui/painter.h"

#include <windows.h>

typedef struct UiSurface {
    HDC dc;
    HBITMAP bitmap;
    uint32_t *pixels; /* 0x__RRGGBB, top row first. */
    int width, height;
} UiSurface;

/* Loses the picture if the size changes. False, with no pixels, if GDI refuses. */
bool ui_surface_resize(UiSurface *surface, int width, int height);
void ui_surface_release(UiSurface *surface);

struct UiPainter {
    UiSurface *surface;
    const UiControl *control;
    UiPoint origin; /* Of the control, in the surface. */
    UiRect clip;    /* In the surface, and inside it. */
};

/* Copies rows in the surface's own format; `stride` counts pixels and may be negative. */
void ui_paint_pixels(UiPainter *painter, UiRect area, const uint32_t *top_row, int stride);
void ui_paint_mask(UiPainter *painter, UiRect area, const uint8_t *coverage, UiColor color);
float ui_distance_to_segment(float x, float y, float x0, float y0, float x1, float y1);

typedef struct UiFontSet {
    struct UiFontSet *next;
    int dpi;
    HFONT fonts[UI_FONT_COUNT];
    int heights[UI_FONT_COUNT];
} UiFontSet;

typedef struct UiFonts {
    HDC measuring_dc;
    UiFontSet *sets;
} UiFonts;

void ui_fonts_release(UiFonts *fonts);
int ui_text_prefix_width(const UiControl *control, UiFont font, const char *text, size_t length);
int ui_label_width(const UiControl *control, const char *label); /* Without its mnemonic's "&". */
int ui_label_mnemonic(const char *label);                        /* Its key, or 0. */
char *ui_label_plain(const char *label);                         /* The caller frees it. */

typedef struct UiIconMask {
    struct UiIconMask *next;
    int size;
    uint8_t coverage[];
} UiIconMask;

typedef struct UiIconEntry {
    const UiIcon *icon;
    UiIconMask *masks; /* One for each size drawn so far. */
} UiIconEntry;

typedef struct UiIconCache {
    UiIconEntry *entries; /* Sorted by name. */
    size_t count, capacity;
} UiIconCache;

void ui_icon_cache_release(UiIconCache *cache);
void ui_app_add_standard_icons(UiApp *app);
void ui_icon_rasterize(const UiIcon *icon, int size, uint8_t *coverage);
