/* A bar for each part of a step and for drawing, and under them the game's counts. */
#include "editor/panels/debug/parts.h"

#include <stdio.h>

/* Points. */
enum {
    PADDING = 8,
    ROW_HEIGHT = 24,
    NAME_WIDTH = 92,
    FIGURE_WIDTH = 56,
    BAR_HEIGHT = 10,
};

static UiRect row_area(const UiControl *canvas, size_t row)
{
    int padding = ui_px(canvas, PADDING);
    int height = ui_px(canvas, ROW_HEIGHT);
    return (UiRect){padding, padding / 2 + (int)row * height - ui_control_scroll(canvas),
                    ui_control_content_area(canvas).width - 2 * padding, height};
}

/* Returns the room that is left for a bar. */
static UiRect paint_cells(const UiControl *canvas, UiPainter *painter, size_t row,
                          const char *const cells[3], UiColor color)
{
    UiRect area = row_area(canvas, row);
    int width = ui_px(canvas, FIGURE_WIDTH);
    ui_paint_text(painter, ui_rect_cut_right(&area, width), cells[2],
                  (UiTextStyle){.color = ui_theme(canvas)->text_dim, .align = UI_ALIGN_RIGHT});
    ui_paint_text(painter, ui_rect_cut_right(&area, width), cells[1],
                  (UiTextStyle){.color = color, .align = UI_ALIGN_RIGHT});
    ui_paint_text(painter, ui_rect_cut_left(&area, ui_px(canvas, NAME_WIDTH)), cells[0],
                  (UiTextStyle){.color = color});
    return ui_rect_inset(area, 0, (area.height - ui_px(canvas, BAR_HEIGHT)) / 2);
}

static void paint_timings(const UiControl *canvas, UiPainter *painter, const EdDebugger *debugger)
{
    const UiTheme *theme = ui_theme(canvas);
    float scale = 1; /* Milliseconds for a whole bar. */
    for (size_t i = 0; i < debugger->timings.count; i++)
        scale = fmaxf(scale, debugger->timings.items[i].mean);
    paint_cells(canvas, painter, 0, (const char *[]){"Milliseconds", "Mean", "Longest"},
                theme->text_dim);
    for (size_t i = 0; i < debugger->timings.count; i++) {
        const EdTiming *timing = &debugger->timings.items[i];
        char mean[32], longest[32];
        (void)snprintf(mean, sizeof mean, "%.2f", timing->mean);
        (void)snprintf(longest, sizeof longest, "%.2f", timing->longest);
        UiRect bar = paint_cells(canvas, painter, 1 + i,
                                 (const char *[]){timing->name, mean, longest}, theme->text);
        ui_paint_rounded(painter, bar, ui_px(canvas, 2), theme->well);
        bar.width = (int)ceilf((float)bar.width * timing->mean / scale);
        bool is_late = timing->mean > 1000 * SK_STEP_SECONDS;
        ui_paint_rounded(painter, bar, ui_px(canvas, 2), is_late ? theme->warning : theme->accent);
    }
}

static void on_paint(UiControl *canvas, UiPainter *painter, void *user)
{
    const EdDebugger *debugger = user;
    const UiTheme *theme = ui_theme(canvas);
    if (debugger->timings.count == 0) {
        ui_paint_text(painter, ui_control_area(canvas), "Times show while a game runs.",
                      (UiTextStyle){.color = theme->text_disabled, .align = UI_ALIGN_CENTER});
        return;
    }
    paint_timings(canvas, painter, debugger);
    for (size_t i = 1; i < debugger->counts.rows.count; i++) {
        const EdOutlineRow *count = &debugger->counts.rows.items[i];
        UiRect area = row_area(canvas, 1 + debugger->timings.count + i);
        ui_paint_text(painter, area, count->name, (UiTextStyle){.color = theme->text_dim});
        ui_paint_text(painter, area, count->text, (UiTextStyle){.align = UI_ALIGN_RIGHT});
    }
}

static void on_probe(UiControl *canvas, UiProbe *probe, void *user)
{
    const EdDebugger *debugger = user;
    for (size_t i = 0; i < debugger->timings.count; i++) {
        char mean[32];
        (void)snprintf(mean, sizeof mean, "%.3f", debugger->timings.items[i].mean);
        ui_probe_item(probe, debugger->timings.items[i].name, row_area(canvas, 1 + i), mean, 0);
    }
}

UiControl *ed_profile_view_create(UiControl *parent, EdDebugger *debugger)
{
    return ui_canvas_create(parent, &(UiCanvasDesc){.base = {"debugger.times", .stretch = 1},
                                                    .on_paint = on_paint,
                                                    .events = {.on_probe = on_probe},
                                                    .user = debugger});
}

void ed_profile_view_refresh(UiControl *canvas, const EdDebugger *debugger)
{
    UiRect end = row_area(canvas, 1 + debugger->timings.count + debugger->counts.rows.count);
    ui_control_set_content_height(canvas, end.y + ui_control_scroll(canvas));
    ui_control_redraw(canvas);
}
