#include "ui/internal/window.h"

#include <dwmapi.h>
#include <stdlib.h>
#include <string.h>

/* Windows 10 and later; mingw's headers do not name it yet. */
enum {
    DARK_TITLE_BAR_ATTRIBUTE = 20
};

static const struct {
    DWORD style, extended_style;
} styles[] = {
    [UI_WINDOW_MAIN] = {WS_OVERLAPPEDWINDOW, WS_EX_ACCEPTFILES},
    [UI_WINDOW_TOOL] = {WS_CAPTION | WS_SYSMENU | WS_THICKFRAME | WS_MAXIMIZEBOX,
                        WS_EX_ACCEPTFILES},
    [UI_WINDOW_DIALOG] = {WS_POPUP | WS_CAPTION | WS_SYSMENU, WS_EX_DLGMODALFRAME},
    [UI_WINDOW_POPUP] = {WS_POPUP, WS_EX_NOACTIVATE | WS_EX_TOOLWINDOW | WS_EX_TOPMOST},
};

UiWindow *ui_window_of(const UiControl *control)
{
    return ui_control_as(ui_control_window(control), &ui_window_class);
}

UiWindow *ui_window_at(UiApp *app, UiPoint screen)
{
    HWND handle = GetAncestor(WindowFromPoint((POINT){screen.x, screen.y}), GA_ROOT);
    UiWindow *window = app->windows;
    while (window && window->handle != handle)
        window = window->next;
    return window;
}

static void paint_background(UiControl *control, UiPainter *painter)
{
    const UiTheme *theme = ui_theme(control);
    UiWindowKind kind = ((UiWindow *)control)->desc.kind;
    UiRect area = ui_control_area(control);
    if (kind == UI_WINDOW_POPUP) {
        ui_paint_rect(painter, area, theme->popup);
        ui_paint_outline(painter, area, 0, ui_hairline(control),
                         ui_color_mix(theme->border, theme->text_dim, 0.3f));
    } else {
        ui_paint_rect(painter, area, kind == UI_WINDOW_DIALOG ? theme->panel : theme->window);
    }
}

void ui_paint_highlight(const UiControl *control, UiPainter *painter, UiRect area)
{
    UiColor accent = ui_theme(control)->accent;
    int radius = ui_px(control, UI_CORNER_RADIUS);
    ui_paint_rounded(painter, area, radius, ui_color_with_alpha(accent, 0.3f));
    ui_paint_outline(painter, area, radius, ui_px(control, 2), accent);
}

static void paint_highlight(UiControl *control, UiPainter *painter)
{
    ui_paint_highlight(control, painter, ((UiWindow *)control)->highlight);
}

static void probe_highlight(UiControl *control, UiProbe *probe)
{
    ui_probe_item_named(probe, "highlight", ((UiWindow *)control)->highlight, "", 0);
}

static void show_title(UiControl *control)
{
    wchar_t *title = ui_to_wide(control->text);
    SetWindowTextW(((UiWindow *)control)->handle, title);
    free(title);
}

void ui_window_block_others(UiWindow *modal)
{
    UiApp *app = modal->box.base.app;
    ui_pointer_cancel(app);
    ui_popups_close(app, 0);
    ui_hint_hide(app);
    for (UiWindow *other = app->windows; other; other = other->next) {
        if (other != modal && !other->blocker) {
            other->blocker = modal;
            EnableWindow(other->handle, FALSE);
        }
    }
}

void ui_window_unblock_others(UiWindow *modal)
{
    for (UiWindow *other = modal->box.base.app->windows; other; other = other->next) {
        if (other->blocker == modal) {
            other->blocker = NULL;
            EnableWindow(other->handle, TRUE);
        }
    }
}

static void close_handle(UiControl *control)
{
    UiWindow *window = (UiWindow *)control;
    UiApp *app = control->app;
    int depth = ui_popup_depth(control);
    if (depth > 0) {
        ui_popups_close(app, depth);
        app->popup_count = depth - 1;
    }
    if (app->hint == control)
        app->hint = NULL;
    UiWindow **link = &app->windows;
    while (*link != window)
        link = &(*link)->next;
    *link = window->next;
    window->is_modal = false;
    ui_window_unblock_others(window);
    SetWindowLongPtrW(window->handle, GWLP_USERDATA, 0);
    DestroyWindow(window->handle);
    window->handle = NULL;
}

static void hide_window(UiControl *control)
{
    if (control->is_destroyed)
        close_handle(control);
}

static void release_window(UiControl *control)
{
    UiWindow *window = (UiWindow *)control;
    ui_window_clear_shortcuts(control);
    free(window->shortcuts);
    ui_surface_release(&window->surface);
}

const UiClass ui_window_class = {
    .size = sizeof(UiWindow),
    .measure = ui_box_measure,
    .layout = ui_box_layout,
    .paint = paint_background,
    .paint_over_children = paint_highlight,
    .text_set = show_title,
    .hide = hide_window,
    .probe = probe_highlight,
    .release = release_window,
};

UiControl *ui_window_create(UiApp *app, const UiWindowDesc *desc)
{
    UiWindow *window = ui_control_create(app, NULL, &ui_window_class, &desc->base);
    const UiWindow *owner = desc->owner ? ui_window_of(desc->owner) : NULL;
    window->desc = *desc;
    window->box.padding = desc->padding;
    window->box.gap = desc->gap;

    /* Starting where its owner is gives it the DPI of that monitor. */
    UiRect near_owner = owner ? ui_window_frame(owner) : (UiRect){0, 0, 640, 480};
    window->handle = CreateWindowExW(
        styles[desc->kind].extended_style, UI_WINDOW_CLASS, L"",
        styles[desc->kind].style | WS_CLIPCHILDREN, near_owner.x, near_owner.y, near_owner.width,
        near_owner.height, owner ? owner->handle : NULL, NULL, GetModuleHandleW(NULL), NULL);
    window->dpi = ui_dpi_of_window(window->handle);
    SetWindowLongPtrW(window->handle, GWLP_USERDATA, (LONG_PTR)window);
    window->next = app->windows;
    app->windows = window;
    ui_control_set_text(&window->box.base, desc->title);
    ui_window_apply_theme(window);
    return &window->box.base;
}

void ui_window_apply_theme(UiWindow *window)
{
    UiControl *root = &window->box.base;
    BOOL is_dark = ui_theme(root)->is_dark;
    if (window->desc.kind != UI_WINDOW_POPUP)
        DwmSetWindowAttribute(window->handle, DARK_TITLE_BAR_ATTRIBUTE, &is_dark, sizeof is_dark);
    for (UiControl *control = root; control; control = ui_control_walk(control, root))
        ui_control_redraw(control);
}

void ui_window_set_highlight(UiWindow *window, UiRect area)
{
    if (memcmp(&area, &window->highlight, sizeof area) == 0)
        return;
    ui_window_invalidate(window, window->highlight);
    ui_window_invalidate(window, area);
    window->highlight = area;
}

void ui_window_show(UiControl *control)
{
    UiWindow *window = ui_window_of(control);
    if (!window->is_placed)
        ui_window_place_initially(window);
    int command = window->starts_maximized ? SW_SHOWMAXIMIZED : SW_SHOW;
    window->starts_maximized = false;
    ui_control_request_layout(control);
    ShowWindow(window->handle, window->desc.kind == UI_WINDOW_POPUP ? SW_SHOWNA : command);
}

int ui_window_run_modal(UiControl *control)
{
    UiWindow *window = ui_window_of(control);
    UiApp *app = control->app;
    window->is_modal = true;
    window->modal_result = -1;
    ui_window_show(control);
    ui_window_block_others(window);
    app->event_depth++; /* Keeps `window` allocated, even if a handler destroys it. */
    while (window->is_modal && !app->has_quit)
        ui_app_run_once(app);
    app->event_depth--;
    /* First, or Windows would activate another program when this window goes. */
    ui_window_unblock_others(window);
    ShowWindow(window->handle, SW_HIDE);
    return window->modal_result;
}

bool ui_window_is_under_modal(const UiControl *control)
{
    return ui_window_of(control)->blocker != NULL;
}

void ui_window_end_modal(UiControl *any_control_in_it, int result)
{
    UiWindow *window = ui_window_of(any_control_in_it);
    window->modal_result = result;
    window->is_modal = false;
}

void ui_window_request_close(UiWindow *window)
{
    UiControl *control = &window->box.base;
    if (window->desc.on_close)
        window->desc.on_close(control, window->desc.user);
    else if (window->is_modal)
        ui_window_end_modal(control, -1);
    else if (window->desc.kind == UI_WINDOW_MAIN)
        ui_app_quit(control->app, 0);
    else
        ui_control_destroy(control);
}
