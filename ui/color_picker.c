/* A popup with a square of saturation and value, a strip of hues and the colour in hexadecimal. */
#include "ui/picker.h"

#include "ui/internal/window.h"
#include "ui/widgets.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    PADDING = 8,
    WIDTH = 220,
    SQUARE_HEIGHT = 150,
    STRIP_HEIGHT = 16
};

typedef struct Hsv {
    float hue, saturation, value; /* All from 0 to 1. */
} Hsv;

typedef struct ColorPicker {
    UiColorPickerDesc desc;
    UiControl *square, *strip, *swatch, *hex;
    Hsv color, color_at_press;
    bool is_dragging;
} ColorPicker;

static void to_rgb(Hsv color, float rgb[3])
{
    static const float offsets[] = {5.0f, 3.0f, 1.0f};
    for (int i = 0; i < 3; i++) {
        float sector = fmodf(offsets[i] + color.hue * 6.0f, 6.0f);
        rgb[i] =
            color.value * (1.0f - color.saturation * ui_saturate(fminf(sector, 4.0f - sector)));
    }
}

static UiColor to_color(Hsv color)
{
    float rgb[3];
    to_rgb(color, rgb);
    return ui_color_from_floats(rgb[0], rgb[1], rgb[2]);
}

static Hsv from_rgb(const float rgb[3])
{
    int top = rgb[1] > rgb[0] ? 1 : 0;
    top = rgb[2] > rgb[top] ? 2 : top;
    float spread = rgb[top] - fminf(rgb[0], fminf(rgb[1], rgb[2]));
    if (spread <= 0.0f)
        return (Hsv){0.0f, 0.0f, rgb[top]};
    float sector = 2.0f * (float)top + (rgb[(top + 1) % 3] - rgb[(top + 2) % 3]) / spread;
    return (Hsv){fmodf(sector + 6.0f, 6.0f) / 6.0f, spread / rgb[top], rgb[top]};
}

static void show_color(ColorPicker *picker)
{
    char text[16];
    snprintf(text, sizeof text, "#%06X", (unsigned)(to_color(picker->color) & 0xFFFFFF));
    ui_control_set_text(picker->hex, text);
    ui_control_redraw(picker->square->parent);
}

static void report(ColorPicker *picker, UiPhase phase)
{
    float rgb[3];
    to_rgb(picker->color, rgb);
    for (int i = 0; i < 3; i++)
        rgb[i] = roundf(rgb[i] * 1000.0f) / 1000.0f; /* Finer than a byte, and short to write. */
    show_color(picker);
    picker->desc.on_change(phase, rgb, picker->desc.user);
}

static void paint_marker(UiControl *canvas, UiPainter *painter, float x, float y, UiColor color)
{
    float scale = ui_control_scale(canvas);
    ui_paint_disc(painter, x, y, 7.0f * scale, 0x80000000);
    ui_paint_disc(painter, x, y, 6.0f * scale, 0xFFFFFFFF);
    ui_paint_disc(painter, x, y, 4.2f * scale, color);
}

static void paint_square(UiControl *canvas, UiPainter *painter, void *user)
{
    Hsv color = ((ColorPicker *)user)->color;
    UiRect area = ui_control_area(canvas);
    float width = (float)area.width, height = (float)area.height;
    for (int x = 0; x < area.width; x++)
        ui_paint_rect(painter, (UiRect){x, 0, 1, area.height},
                      to_color((Hsv){color.hue, (float)x / width, 1.0f}));
    for (int y = 0; y < area.height; y++)
        ui_paint_rect(painter, (UiRect){0, y, area.width, 1},
                      ui_color_with_alpha(0xFF000000, (float)y / height));
    paint_marker(canvas, painter, color.saturation * width, (1.0f - color.value) * height,
                 to_color(color));
}

static void paint_strip(UiControl *canvas, UiPainter *painter, void *user)
{
    float hue = ((ColorPicker *)user)->color.hue;
    UiRect area = ui_control_area(canvas);
    for (int x = 0; x < area.width; x++)
        ui_paint_rect(painter, (UiRect){x, 0, 1, area.height},
                      to_color((Hsv){(float)x / (float)area.width, 1.0f, 1.0f}));
    paint_marker(canvas, painter, hue * (float)area.width, (float)area.height / 2.0f,
                 to_color((Hsv){hue, 1.0f, 1.0f}));
}

static void paint_swatch(UiControl *canvas, UiPainter *painter, void *user)
{
    const ColorPicker *picker = user;
    const float *first = picker->desc.color;
    UiRect area = ui_control_area(canvas);
    ui_paint_rect(painter, ui_rect_cut_left(&area, area.width / 2),
                  ui_color_from_floats(first[0], first[1], first[2]));
    ui_paint_rect(painter, area, to_color(picker->color));
}

static bool on_mouse(UiControl *canvas, const UiMouseEvent *event, void *user)
{
    ColorPicker *picker = user;
    if (event->action == UI_MOUSE_DOWN && !picker->is_dragging) {
        picker->is_dragging = true;
        picker->color_at_press = picker->color;
        report(picker, UI_PHASE_BEGIN);
    }
    if (!picker->is_dragging)
        return false;
    if (event->action == UI_MOUSE_CANCEL || event->action == UI_MOUSE_UP) {
        picker->is_dragging = false;
        if (event->action == UI_MOUSE_CANCEL)
            picker->color = picker->color_at_press;
        report(picker, event->action == UI_MOUSE_UP ? UI_PHASE_COMMIT : UI_PHASE_CANCEL);
        return true;
    }
    UiRect area = ui_control_area(canvas);
    float across = ui_saturate((float)event->x / (float)area.width);
    if (canvas == picker->strip) {
        picker->color.hue = across;
    } else {
        picker->color.saturation = across;
        picker->color.value = 1.0f - ui_saturate((float)event->y / (float)area.height);
    }
    report(picker, UI_PHASE_PREVIEW);
    return true;
}

static void on_hex_typed(UiControl *edit, void *user)
{
    ColorPicker *picker = user;
    const char *digits = ui_control_text(edit);
    digits += strspn(digits, " #");
    if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
        show_color(picker);
        return;
    }
    unsigned long packed = strtoul(digits, NULL, 16);
    float rgb[3];
    for (int i = 0; i < 3; i++)
        rgb[i] = (float)(packed >> (16 - 8 * i) & 0xFF) / 255.0f;
    picker->color = from_rgb(rgb);
    report(picker, UI_PHASE_SET);
}

static void close_popup(UiControl *edit, void *user)
{
    (void)user;
    ui_control_destroy(ui_control_window(edit));
}

static void destroy(UiControl *popup, void *user)
{
    (void)popup;
    ColorPicker *picker = user;
    if (picker->is_dragging)
        picker->desc.on_change(UI_PHASE_CANCEL, picker->desc.color, picker->desc.user);
    free(picker);
}

void ui_color_picker_show(const UiColorPickerDesc *desc)
{
    ColorPicker *picker = ui_allocate(sizeof *picker);
    picker->desc = *desc;
    picker->color = from_rgb(desc->color);
    UiControl *popup = ui_popup_create(desc->owner, PADDING, PADDING);
    ui_control_listen(popup, &(UiEvents){.on_destroy = destroy}, picker);
    picker->square = ui_canvas_create(
        popup, &(UiCanvasDesc){.base = {"color.square", .width = WIDTH, .height = SQUARE_HEIGHT},
                               .on_paint = paint_square,
                               .events.on_mouse = on_mouse,
                               .user = picker});
    picker->strip =
        ui_canvas_create(popup, &(UiCanvasDesc){.base = {"color.hue", .height = STRIP_HEIGHT},
                                                .on_paint = paint_strip,
                                                .events.on_mouse = on_mouse,
                                                .user = picker});
    UiControl *row = ui_row_create(popup, &(UiBoxDesc){.gap = PADDING});
    picker->swatch =
        ui_canvas_create(row, &(UiCanvasDesc){.on_paint = paint_swatch, .user = picker});
    picker->hex = ui_edit_create(row, &(UiEditDesc){.base = {"color.hex", .width = 96},
                                                    .font = UI_FONT_MONO,
                                                    .on_commit = on_hex_typed,
                                                    .on_enter = close_popup,
                                                    .user = picker});
    show_color(picker);
    ui_edit_select_all(picker->hex);
    ui_control_focus(picker->hex);
    UiRect anchor = desc->anchor;
    anchor.x += anchor.width - ui_control_measure(popup).width;
    ui_popup_show(popup, ui_control_to_screen(desc->owner, anchor), UI_POPUP_BELOW);
}
