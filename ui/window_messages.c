/* The window procedure: a table from message to handler. */
#include "ui/internal/window.h"

enum {
    MIN_WINDOW_WIDTH = 220,
    MIN_WINDOW_HEIGHT = 140
};

static void dismiss_transients(UiApp *app)
{
    ui_pointer_cancel(app);
    ui_popups_close(app, 0);
    ui_hint_hide(app);
}

static bool on_paint(UiWindow *window, UiMessage *message)
{
    (void)message;
    ui_window_paint(window);
    return true;
}

static bool on_erase(UiWindow *window, UiMessage *message)
{
    (void)window;
    message->result = TRUE;
    return true;
}

static bool on_size(UiWindow *window, UiMessage *message)
{
    (void)message;
    ui_control_request_layout(&window->box.base);
    return true;
}

static bool on_frame_click(UiWindow *window, UiMessage *message)
{
    (void)message;
    dismiss_transients(window->box.base.app);
    return false;
}

static bool on_close(UiWindow *window, UiMessage *message)
{
    (void)message;
    UiControl *focus = window->focus;
    dismiss_transients(window->box.base.app);
    if (focus && focus->kind->commit)
        focus->kind->commit(focus);
    if (!window->blocker)
        ui_window_request_close(window);
    return true;
}

static bool on_activate(UiWindow *window, UiMessage *message)
{
    UiControl *control = &window->box.base;
    bool is_active = LOWORD(message->wparam) != WA_INACTIVE;
    if (is_active == window->is_active)
        return false;
    window->is_active = is_active;
    if (!is_active)
        dismiss_transients(control->app);
    if (window->focus)
        ui_focus_notify(window->focus, is_active);
    if (window->desc.on_activate)
        window->desc.on_activate(control, is_active, window->desc.user);
    return false;
}

static bool on_mouse_activate(UiWindow *window, UiMessage *message)
{
    message->result = MA_NOACTIVATE;
    return window->desc.kind == UI_WINDOW_POPUP;
}

/* Alt alone would start the system's menu loop, but it is a modifier of mouse gestures here. */
static bool on_system_command(UiWindow *window, UiMessage *message)
{
    (void)window;
    return (message->wparam & 0xFFF0) == SC_KEYMENU && message->lparam != ' ';
}

static bool on_dpi_changed(UiWindow *window, UiMessage *message)
{
    const RECT *frame = (const RECT *)message->lparam;
    window->dpi = LOWORD(message->wparam);
    if (window->desc.kind != UI_WINDOW_POPUP)
        ui_window_set_frame(window, (UiRect){frame->left, frame->top, frame->right - frame->left,
                                             frame->bottom - frame->top});
    ui_control_request_layout(&window->box.base);
    return true;
}

static bool on_size_limits(UiWindow *window, UiMessage *message)
{
    if (window->desc.kind != UI_WINDOW_TOOL)
        return false;
    const UiControl *control = &window->box.base;
    ((MINMAXINFO *)message->lparam)->ptMinTrackSize =
        (POINT){ui_px(control, MIN_WINDOW_WIDTH), ui_px(control, MIN_WINDOW_HEIGHT)};
    return true;
}

static const struct {
    UINT first, last;
    UiMessageFn *handle;
} handlers[] = {
    {WM_PAINT, WM_PAINT, on_paint},
    {WM_ERASEBKGND, WM_ERASEBKGND, on_erase},
    {WM_SIZE, WM_SIZE, on_size},
    {WM_CLOSE, WM_CLOSE, on_close},
    {WM_ACTIVATE, WM_ACTIVATE, on_activate},
    {WM_MOUSEACTIVATE, WM_MOUSEACTIVATE, on_mouse_activate},
    {WM_NCLBUTTONDOWN, WM_NCLBUTTONDOWN, on_frame_click},
    {WM_SYSCOMMAND, WM_SYSCOMMAND, on_system_command},
    {WM_DPICHANGED, WM_DPICHANGED, on_dpi_changed},
    {WM_GETMINMAXINFO, WM_GETMINMAXINFO, on_size_limits},
    {WM_MOUSEMOVE, WM_MOUSEWHEEL, ui_on_mouse},
    {WM_INPUT, WM_INPUT, ui_on_raw_input},
    {WM_MOUSELEAVE, WM_MOUSELEAVE, ui_on_mouse_leave},
    {WM_SETCURSOR, WM_SETCURSOR, ui_on_set_cursor},
    {WM_CAPTURECHANGED, WM_CAPTURECHANGED, ui_on_capture_changed},
    {WM_KEYDOWN, WM_KEYUP, ui_on_key},
    {WM_SYSKEYDOWN, WM_SYSKEYUP, ui_on_key},
    {WM_CHAR, WM_CHAR, ui_on_character},
    {WM_DROPFILES, WM_DROPFILES, ui_on_drop_files},
};

LRESULT CALLBACK ui_window_procedure(HWND handle, UINT id, WPARAM wparam, LPARAM lparam)
{
    UiWindow *window = (UiWindow *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    for (size_t i = 0; window && i < UI_COUNT(handlers); i++) {
        if (id < handlers[i].first || id > handlers[i].last)
            continue;
        UiMessage message = {id, wparam, lparam, 0};
        if (handlers[i].handle(window, &message))
            return message.result;
        break;
    }
    return DefWindowProcW(handle, id, wparam, lparam);
}
