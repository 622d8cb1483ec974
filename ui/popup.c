/* The stack of open popups, and tooltips. */
#include "ui/internal/window.h"
#include "ui/widgets.h"

enum {
    TOOLTIP_DELAY_MS = 550,
    HINT_PADDING = 6,
    HINT_OFFSET_X = 12,
    HINT_OFFSET_Y = 20
};

UiControl *ui_popup_create(UiControl *owner, int padding, int gap)
{
    return ui_window_create(
        owner->app,
        &(UiWindowDesc){.kind = UI_WINDOW_POPUP, .owner = owner, .padding = padding, .gap = gap});
}

/* Goes to the other side of the anchor when the monitor has no room on the preferred one. */
static void place(UiControl *popup, UiRect anchor, UiPopupSide side)
{
    UiRect work = ui_work_area_near(anchor);
    UiSize size = ui_control_measure(popup);
    UiRect frame = {anchor.x, anchor.y, size.width, size.height};
    if (side == UI_POPUP_BELOW) {
        frame.y += anchor.height;
        if (frame.y + size.height > work.y + work.height && anchor.y - size.height >= work.y)
            frame.y = anchor.y - size.height;
    } else {
        frame.x += anchor.width;
        if (frame.x + size.width > work.x + work.width)
            frame.x = anchor.x - size.width;
    }
    ui_window_set_frame(ui_window_of(popup), ui_rect_keep_inside(frame, work));
}

void ui_popup_show(UiControl *popup, UiRect screen_anchor, UiPopupSide side)
{
    UiApp *app = popup->app;
    UiWindow *window = ui_window_of(popup);
    ui_pointer_cancel(app);
    ui_hint_hide(app);
    ui_popups_close(app, ui_popup_depth(window->desc.owner));
    if (app->popup_count == UI_MAX_POPUPS) {
        ui_control_destroy(popup);
        return;
    }
    app->popups[app->popup_count++] = window;
    place(popup, screen_anchor, side);
    ui_window_show(popup);
}

void ui_popups_close(UiApp *app, int keep_count)
{
    while (app->popup_count > keep_count)
        ui_control_destroy(&app->popups[--app->popup_count]->box.base);
}

int ui_popup_depth(const UiControl *control)
{
    const UiWindow *window = ui_window_of(control);
    int depth = control->app->popup_count;
    while (depth > 0 && control->app->popups[depth - 1] != window)
        depth--;
    return depth;
}

void ui_hint_show(UiControl *owner, const char *text)
{
    UiApp *app = owner->app;
    ui_hint_hide(app);
    if (ui_string_is_empty(text))
        return;
    app->hint = ui_popup_create(owner, HINT_PADDING, 0);
    ui_label_create(app->hint, &(UiLabelDesc){.base.name = "tooltip", .text = text, .wraps = true});
    EnableWindow(ui_window_of(app->hint)->handle, FALSE);
    ui_hint_follow_pointer(app);
    ui_window_show(app->hint);
}

void ui_hint_follow_pointer(UiApp *app)
{
    if (!app->hint)
        return;
    UiPoint at = app->pointer.position;
    int reach = ui_px(app->hint, HINT_OFFSET_Y);
    place(app->hint,
          (UiRect){at.x + ui_px(app->hint, HINT_OFFSET_X), at.y - reach / 2, 1, reach * 3 / 2},
          UI_POPUP_BELOW);
}

void ui_hint_hide(UiApp *app)
{
    ui_control_destroy(app->hint);
}

static void show_tooltip(UiControl *control, void *user)
{
    (void)user;
    const UiApp *app = control->app;
    if (ui_control_is_hovered(control) && !app->pointer.captured && !app->drag.is_active &&
        ui_popup_depth(control) == app->popup_count && !ui_window_of(control)->blocker)
        ui_hint_show(control, control->tooltip);
}

void ui_tooltip_cancel(UiControl *control)
{
    ui_timer_stop(control, show_tooltip);
}

void ui_tooltip_restart(UiControl *control)
{
    if (control->app->drag.is_active || control->app->pointer.captured)
        return;
    ui_hint_hide(control->app);
    if (ui_string_is_empty(control->tooltip))
        ui_tooltip_cancel(control);
    else
        ui_timer_start(control, TOOLTIP_DELAY_MS, show_tooltip, NULL);
}
