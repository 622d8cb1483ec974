/* The vertical scroll bar that any control gets when its contents are too tall. */
#include "ui/internal/window.h"

enum {
    BAR_WIDTH = 11,
    MIN_THUMB_LENGTH = 28,
    ROWS_PER_NOTCH = 3
};

static int scroll_range(const UiControl *control)
{
    return ui_max(0, control->content_height - control->bounds.height);
}

static UiRect bar_area(const UiControl *control)
{
    int width = scroll_range(control) > 0 ? ui_px(control, BAR_WIDTH) : 0;
    return (UiRect){control->bounds.width - width, 0, width, control->bounds.height};
}

static UiRect thumb_area(const UiControl *control)
{
    UiRect thumb = bar_area(control);
    int64_t track = thumb.height;
    thumb.height = ui_max((int)(track * track / control->content_height),
                          ui_min(ui_px(control, MIN_THUMB_LENGTH), (int)track / 2));
    thumb.y = (int)((track - thumb.height) * control->scroll / ui_max(1, scroll_range(control)));
    return thumb;
}

void ui_control_set_content_height(UiControl *control, int height)
{
    if (control->content_height == height)
        return;
    control->content_height = height;
    ui_control_set_scroll(control, control->scroll);
    ui_control_redraw(control);
}

int ui_control_scroll(const UiControl *control)
{
    return control->scroll;
}

void ui_control_set_scroll(UiControl *control, int scroll)
{
    scroll = ui_clamp(scroll, 0, scroll_range(control));
    if (scroll == control->scroll)
        return;
    control->scroll = scroll;
    ui_control_redraw(control);
    if (control->first_child)
        ui_control_request_layout(control);
}

void ui_control_scroll_into_view(UiControl *control, int top, int height)
{
    int lowest = top + height - ui_control_area(control).height;
    ui_control_set_scroll(control, ui_min(ui_max(control->scroll, lowest), top));
}

UiRect ui_control_content_area(const UiControl *control)
{
    UiRect area = ui_control_area(control);
    area.width -= bar_area(control).width;
    return area;
}

bool ui_scroll_bar_contains(const UiControl *control, int x, int y)
{
    return ui_rect_contains(bar_area(control), x, y);
}

void ui_scroll_bar_paint(const UiControl *control, UiPainter *painter)
{
    if (scroll_range(control) == 0)
        return;
    bool is_active = ui_control_is_hovered(control) && control->app->pointer.is_on_scroll_bar;
    UiRect thumb = ui_rect_inset(thumb_area(control), ui_px(control, 3), ui_px(control, 2));
    ui_paint_rounded(painter, thumb, thumb.width / 2,
                     ui_color_with_alpha(ui_theme(control)->text_dim, is_active ? 0.9f : 0.45f));
}

void ui_scroll_bar_mouse(UiControl *control, const UiMouseEvent *event, int *grip)
{
    if (!(event->held & UI_BUTTON_LEFT) || scroll_range(control) == 0)
        return;
    UiRect thumb = thumb_area(control);
    if (event->action == UI_MOUSE_DOWN) {
        bool is_on_thumb = ui_rect_contains(thumb, event->x, event->y);
        *grip = is_on_thumb ? event->y - thumb.y : thumb.height / 2;
        if (is_on_thumb)
            return;
    }
    int travel = ui_max(1, control->bounds.height - thumb.height);
    int64_t offset = ui_clamp(event->y - *grip, 0, travel);
    ui_control_set_scroll(control, (int)(offset * scroll_range(control) / travel));
}

bool ui_scroll_by_wheel(UiControl *control, float notches)
{
    if (scroll_range(control) == 0)
        return false;
    int distance = ui_px(control, notches * ROWS_PER_NOTCH * UI_ROW_HEIGHT);
    ui_control_set_scroll(control, control->scroll - distance);
    return true;
}
