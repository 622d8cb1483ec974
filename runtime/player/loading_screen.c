#include "runtime/player/loading_screen.h"

#include "core/memory.h"
#include "core/path.h"
#include "ui/painter.h"
#include "ui/theme.h"

/* Points. */
enum {
    BAR_WIDTH = 360,
    BAR_HEIGHT = 6,
    TITLE_HEIGHT = 56,
    FILE_HEIGHT = 40,
};

static void paint(UiControl *canvas, UiPainter *painter, void *user)
{
    const SkLoadingScreen *screen = user;
    const UiTheme *theme = ui_theme(canvas);
    UiRect area = ui_control_area(canvas);
    ui_paint_rect(painter, area, theme->well);

    ui_rect_cut_top(&area, area.height / 2 - ui_px(canvas, TITLE_HEIGHT));
    UiRect title = ui_rect_cut_top(&area, ui_px(canvas, TITLE_HEIGHT));
    UiRect bar = ui_rect_cut_top(&area, ui_px(canvas, BAR_HEIGHT));
    UiRect file = ui_rect_cut_top(&area, ui_px(canvas, FILE_HEIGHT));
    ui_paint_text(
        painter, title, screen->title,
        (UiTextStyle){.color = theme->text, .font = UI_FONT_TITLE, .align = UI_ALIGN_CENTER});
    ui_paint_text(painter, file, screen->file ? screen->file : "Loading…",
                  (UiTextStyle){.color = theme->text_dim, .align = UI_ALIGN_CENTER});

    bar = ui_rect_inset(bar, (bar.width - ui_px(canvas, BAR_WIDTH)) / 2, 0);
    ui_paint_rounded(painter, bar, bar.height / 2, theme->button);
    bar.width = bar.height + (int)((float)(bar.width - bar.height) * screen->fraction);
    ui_paint_rounded(painter, bar, bar.height / 2, theme->accent);
}

void sk_loading_screen_init(SkLoadingScreen *screen, UiControl *window, const char *title)
{
    UiCanvasDesc canvas = {
        .base = {.name = "loading", .stretch = 1}, .on_paint = paint, .user = screen};
    *screen = (SkLoadingScreen){.title = title};
    screen->canvas = ui_canvas_create(window, &canvas);
}

void sk_loading_screen_release(SkLoadingScreen *screen)
{
    free(screen->file);
    screen->file = NULL;
}

void sk_loading_screen_show(SkLoadingScreen *screen, SkAssetProgress progress)
{
    free(screen->file);
    screen->file = progress.file ? sk_strdup(sk_path_name(progress.file)) : NULL;
    screen->fraction = progress.fraction;
    ui_control_redraw(screen->canvas);
}
