/* Anti-aliased drawing, in pixels from the top left corner of the control being painted. */
#pragma once

#include "ui/types.h"

typedef enum UiFont {
    UI_FONT_NORMAL,
    UI_FONT_BOLD,
    UI_FONT_SMALL,
    UI_FONT_MONO,
    UI_FONT_TITLE,
    UI_FONT_COUNT,
} UiFont;

typedef enum UiAlign {
    UI_ALIGN_LEFT,
    UI_ALIGN_CENTER,
    UI_ALIGN_RIGHT
} UiAlign;

/* Text is one line, centred vertically and cut with an ellipsis, unless it wraps. */
typedef struct UiTextStyle {
    UiColor color;
    UiFont font;
    UiAlign align;
    bool wraps;
    bool has_mnemonic; /* "&File" underlines the F. */
} UiTextStyle;

UiRect ui_paint_clip(const UiPainter *painter); /* What needs painting; skip the rest. */
/* Narrows the clip and returns the one before, for ui_paint_restore_clip. */
UiRect ui_paint_narrow_clip(UiPainter *painter, UiRect area);
void ui_paint_restore_clip(UiPainter *painter, UiRect clip);

void ui_paint_rect(UiPainter *painter, UiRect area, UiColor color);
void ui_paint_rounded(UiPainter *painter, UiRect area, int radius, UiColor color);
void ui_paint_outline(UiPainter *painter, UiRect area, int radius, int thickness, UiColor color);
void ui_paint_line(UiPainter *painter, float x0, float y0, float x1, float y1, float thickness,
                   UiColor color);
void ui_paint_disc(UiPainter *painter, float x, float y, float radius, UiColor color);
void ui_paint_text(UiPainter *painter, UiRect area, const char *text, UiTextStyle style);
/* Centred in `area` and `size` pixels square. See ui/icons.h for the names. */
void ui_paint_icon(UiPainter *painter, UiRect area, const char *icon, int size, UiColor color);
/* Scales RGBA bytes (top row first, straight alpha) to fill `area`. */
void ui_paint_image(UiPainter *painter, UiRect area, const uint8_t *rgba, UiSize size);

int ui_text_width(const UiControl *control, UiFont font, const char *text);
int ui_text_height(const UiControl *control, UiFont font); /* Of one line. */
UiSize ui_text_wrapped_size(const UiControl *control, UiFont font, const char *text, int width);
