#include "ui/theme.h"

#include "ui/internal/window.h"

const UiTheme ui_theme_dark = {
    .is_dark = true,
    .window = 0xFF17191D,
    .panel = 0xFF272A30,
    .well = 0xFF1D1F24,
    .popup = 0xFF32363E,
    .button = 0xFF3B4049,
    .header = 0xFF31353D,
    .hover = 0x16FFFFFF,
    .border = 0xFF4A505C,
    .text = 0xFFDFE2E7,
    .text_dim = 0xFF9EA5B1,
    .text_disabled = 0xFF737B88,
    .accent = 0xFF4C93F0,
    .text_on_accent = 0xFFFFFFFF,
    .selection = 0xFF2F4E78,
    .error = 0xFFF4776E,
    .warning = 0xFFEBB94F,
    .success = 0xFF6CCB87,
    .axis = {0xFFF0716F, 0xFF8BCF5C, 0xFF62A5F7},
};

const UiTheme ui_theme_light = {
    .window = 0xFFD9DCE1,
    .panel = 0xFFF1F2F5,
    .well = 0xFFFFFFFF,
    .popup = 0xFFFBFBFC,
    .button = 0xFFDDE0E6,
    .header = 0xFFE3E5EA,
    .hover = 0x12000000,
    .border = 0xFFBFC4CD,
    .text = 0xFF20242B,
    .text_dim = 0xFF5B6370,
    .text_disabled = 0xFF9BA1AC,
    .accent = 0xFF2570D4,
    .text_on_accent = 0xFFFFFFFF,
    .selection = 0xFFC3DAF8,
    .error = 0xFFC5322A,
    .warning = 0xFF9A6A00,
    .success = 0xFF23823F,
    .axis = {0xFFCF3A38, 0xFF3F8D16, 0xFF2570D4},
};

void ui_app_set_theme(UiApp *app, const UiTheme *theme)
{
    app->theme = theme;
    for (UiWindow *window = app->windows; window; window = window->next)
        ui_window_apply_theme(window);
}

const UiTheme *ui_theme(const UiControl *control)
{
    return control->app->theme;
}

void ui_paint_field(const UiControl *control, UiPainter *painter, UiRect area, bool is_hovered,
                    bool has_focus)
{
    const UiTheme *theme = ui_theme(control);
    int radius = ui_px(control, UI_CORNER_RADIUS);
    UiColor edge = ui_color_with_alpha(theme->border, is_hovered ? 1.0f : 0.45f);
    ui_paint_rounded(painter, area, radius, theme->well);
    ui_paint_outline(painter, area, radius, ui_hairline(control), has_focus ? theme->accent : edge);
}

void ui_paint_button_face(const UiControl *control, UiPainter *painter, UiRect area,
                          bool is_hovered)
{
    int radius = ui_px(control, UI_CORNER_RADIUS);
    ui_paint_rounded(painter, area, radius, ui_theme(control)->button);
    if (is_hovered)
        ui_paint_rounded(painter, area, radius, ui_theme(control)->hover);
}

void ui_paint_check(const UiControl *control, UiPainter *painter, UiRect area, const char *mark,
                    bool is_hovered)
{
    const UiTheme *theme = ui_theme(control);
    int size = ui_px(control, UI_ICON_SIZE), radius = ui_px(control, 3);
    UiRect box = {area.x, area.y + (area.height - size) / 2, size, size};
    ui_paint_rounded(painter, box, radius, mark ? theme->accent : theme->well);
    if (mark)
        ui_paint_icon(painter, box, mark, ui_px(control, 14), theme->text_on_accent);
    if (!mark || is_hovered)
        ui_paint_outline(painter, box, radius, ui_hairline(control),
                         is_hovered ? theme->text_dim : theme->text_disabled);
}

void ui_paint_empty_text(const UiControl *control, UiPainter *painter, const char *text)
{
    UiRect area = ui_rect_inset(ui_control_area(control), ui_px(control, 16), 0);
    ui_rect_cut_top(&area, ui_min(ui_px(control, 28), area.height / 4));
    ui_paint_text(painter, area, text,
                  (UiTextStyle){.color = ui_theme(control)->text_dim,
                                .align = UI_ALIGN_CENTER,
                                .wraps = true});
}
