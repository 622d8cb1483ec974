/* Turns mouse messages into events for the control under the pointer, or the one being dragged. */
#include "ui/internal/window.h"

#include <stdlib.h>
#include <windowsx.h>

enum {
    DRAG_THRESHOLD = 4
};

static const struct {
    UiMouseAction action;
    UiMouseButton button;
    bool is_double_click;
} meanings[] = {
    [WM_MOUSEMOVE - WM_MOUSEFIRST] = {UI_MOUSE_MOVE, UI_BUTTON_NONE, false},
    [WM_LBUTTONDOWN - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_LEFT, false},
    [WM_LBUTTONUP - WM_MOUSEFIRST] = {UI_MOUSE_UP, UI_BUTTON_LEFT, false},
    [WM_LBUTTONDBLCLK - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_LEFT, true},
    [WM_RBUTTONDOWN - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_RIGHT, false},
    [WM_RBUTTONUP - WM_MOUSEFIRST] = {UI_MOUSE_UP, UI_BUTTON_RIGHT, false},
    [WM_RBUTTONDBLCLK - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_RIGHT, true},
    [WM_MBUTTONDOWN - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_MIDDLE, false},
    [WM_MBUTTONUP - WM_MOUSEFIRST] = {UI_MOUSE_UP, UI_BUTTON_MIDDLE, false},
    [WM_MBUTTONDBLCLK - WM_MOUSEFIRST] = {UI_MOUSE_DOWN, UI_BUTTON_MIDDLE, true},
    [WM_MOUSEWHEEL - WM_MOUSEFIRST] = {UI_MOUSE_WHEEL, UI_BUTTON_NONE, false},
};

static bool deliver(UiControl *control, UiMouseEvent event)
{
    if (!ui_control_takes_input(control))
        return false;
    UiPointer *pointer = &control->app->pointer;
    UiRect area = ui_control_to_screen(control, (UiRect){0});
    event.x = pointer->position.x - area.x;
    event.y = pointer->position.y - area.y;
    if (pointer->is_on_scroll_bar && event.action != UI_MOUSE_WHEEL &&
        event.action != UI_MOUSE_LEAVE) {
        ui_scroll_bar_mouse(control, &event, &pointer->scroll_grip);
        return true;
    }
    if (control->events.on_mouse && control->events.on_mouse(control, &event, control->user))
        return true;
    return !control->is_destroyed && control->kind->mouse && control->kind->mouse(control, &event);
}

static UiControl *control_under_pointer(UiWindow *window)
{
    UiControl *root = &window->box.base;
    UiPoint position = root->app->pointer.position;
    ui_window_layout(window);
    UiRect client = ui_control_to_screen(root, (UiRect){0});
    return ui_control_at(root, position.x - client.x, position.y - client.y);
}

static void set_hovered(UiApp *app, UiControl *control)
{
    UiPointer *pointer = &app->pointer;
    UiControl *previous = pointer->hovered;
    bool is_on_bar = false;
    if (control) {
        UiRect area = ui_control_to_screen(control, (UiRect){0});
        is_on_bar = ui_scroll_bar_contains(control, pointer->position.x - area.x,
                                           pointer->position.y - area.y);
    }
    if (control == previous && is_on_bar == pointer->is_on_scroll_bar)
        return;
    if (is_on_bar != pointer->is_on_scroll_bar)
        ui_control_redraw(is_on_bar || !previous ? control : previous);
    pointer->hovered = control;
    pointer->is_on_scroll_bar = is_on_bar;
    ui_hint_hide(app);
    if (previous)
        deliver(previous, (UiMouseEvent){.action = UI_MOUSE_LEAVE});
    if (control)
        ui_tooltip_restart(control);
}

static void release_capture(UiApp *app)
{
    UiPointer *pointer = &app->pointer;
    pointer->captured = NULL; /* First, so that WM_CAPTURECHANGED cancels nothing. */
    ReleaseCapture();
    if (pointer->locked && !pointer->is_held)
        ui_control_lock_pointer(pointer->locked, false);
}

void ui_pointer_cancel(UiApp *app)
{
    UiControl *captured = app->pointer.captured;
    if (app->drag.is_active)
        ui_drag_end(app, false);
    if (app->pointer.is_held)
        ui_control_hold_pointer(app->pointer.locked, false);
    if (captured || app->pointer.locked)
        release_capture(app);
    if (captured)
        deliver(captured, (UiMouseEvent){.action = UI_MOUSE_CANCEL});
}

void ui_pointer_forget(UiControl *control)
{
    UiApp *app = control->app;
    ui_control_hold_pointer(control, false);
    if (app->pointer.captured == control || app->pointer.locked == control)
        release_capture(app);
    if (app->pointer.hovered == control) {
        app->pointer.hovered = NULL;
        app->pointer.is_on_scroll_bar = false;
    }
    if (app->drag.target == control)
        app->drag.target = NULL;
    if (app->drag.source == control)
        ui_drag_end(app, false);
}

/* Warping only at the edge, not on each move, keeps moves that are already queued valid. */
static void recentre_locked_pointer(UiPointer *pointer)
{
    UiRect area = ui_control_to_screen(pointer->locked, ui_control_area(pointer->locked));
    UiRect middle = ui_rect_inset(area, area.width / 8, area.height / 8);
    if (ui_rect_contains(middle, pointer->position.x, pointer->position.y))
        return;
    pointer->position = (UiPoint){area.x + area.width / 2, area.y + area.height / 2};
    SetCursorPos(pointer->position.x, pointer->position.y);
}

static void on_move(UiWindow *window, UiMouseEvent event)
{
    UiApp *app = window->box.base.app;
    UiPointer *pointer = &app->pointer;
    if (pointer->tracked != window->handle) {
        pointer->tracked = window->handle;
        TrackMouseEvent(&(TRACKMOUSEEVENT){sizeof(TRACKMOUSEEVENT), TME_LEAVE, window->handle, 0});
    }
    if (pointer->captured) {
        int distance = abs(pointer->position.x - pointer->pressed_at.x) +
                       abs(pointer->position.y - pointer->pressed_at.y);
        pointer->is_dragging |= distance >= ui_px(pointer->captured, DRAG_THRESHOLD);
        event.is_dragging = pointer->is_dragging;
    } else if (!pointer->locked) {
        set_hovered(app, control_under_pointer(window));
    }
    UiControl *target = pointer->captured ? pointer->captured : pointer->hovered;
    if (pointer->locked)
        target = pointer->locked;
    if (target && !pointer->has_raw_moves)
        deliver(target, event);
    if (pointer->locked)
        recentre_locked_pointer(pointer);
    if (!app->drag.is_active)
        ui_pointer_show_cursor(app);
}

static void on_down(UiWindow *window, UiMouseEvent event)
{
    UiApp *app = window->box.base.app;
    UiPointer *pointer = &app->pointer;
    ui_hint_hide(app);
    if (app->popup_count > 0 && ui_popup_depth(&window->box.base) == 0) {
        ui_popups_close(app, 0);
        return;
    }
    if (!pointer->captured) {
        UiControl *control = control_under_pointer(window);
        if (control && control->kind->focuses_on_click && !control->is_disabled)
            ui_control_focus(control);
        else if (control && window->focus && window->focus->kind->commit)
            window->focus->kind->commit(window->focus);
        if (!control || control->is_destroyed)
            return;
        set_hovered(app, control);
        ui_tooltip_cancel(control);
        SetCapture(window->handle);
        pointer->captured = control;
        pointer->pressed_at = pointer->position;
        pointer->is_dragging = false;
    }
    deliver(pointer->captured, event);
}

static void on_up(UiWindow *window, UiMouseEvent event)
{
    UiApp *app = window->box.base.app;
    UiControl *target = app->pointer.captured;
    /* A menu opens on a press, and the same press may be released over one of its items. */
    if (!target && window->desc.kind == UI_WINDOW_POPUP)
        target = control_under_pointer(window);
    event.is_dragging = app->pointer.captured && app->pointer.is_dragging;
    if (app->pointer.captured && event.held == 0)
        release_capture(app);
    if (target)
        deliver(target, event);
}

static void on_wheel(UiWindow *window, UiMouseEvent event)
{
    UiApp *app = window->box.base.app;
    UiControl *control = app->pointer.captured;
    window = ui_window_at(app, app->pointer.position);
    if (!control && window && !window->blocker)
        control = control_under_pointer(window);
    if (control && app->popup_count > 0 && ui_popup_depth(control) == 0)
        return;
    if (!app->drag.is_active)
        ui_hint_hide(app);
    while (control && !deliver(control, event) && !ui_scroll_by_wheel(control, event.wheel))
        control = control->parent;
}

static UiMouseEvent read_event(UiWindow *window, const UiMessage *message)
{
    UiPointer *pointer = &window->box.base.app->pointer;
    POINT point = {GET_X_LPARAM(message->lparam), GET_Y_LPARAM(message->lparam)};
    if (message->id != WM_MOUSEWHEEL)
        ClientToScreen(window->handle, &point);
    WORD keys = GET_KEYSTATE_WPARAM(message->wparam);
    UiMouseEvent event = {
        .action = meanings[message->id - WM_MOUSEFIRST].action,
        .button = meanings[message->id - WM_MOUSEFIRST].button,
        .is_double_click = meanings[message->id - WM_MOUSEFIRST].is_double_click,
        .dx = point.x - pointer->position.x,
        .dy = point.y - pointer->position.y,
        .held = (keys & MK_LBUTTON ? UI_BUTTON_LEFT : 0u) |
                (keys & MK_RBUTTON ? UI_BUTTON_RIGHT : 0u) |
                (keys & MK_MBUTTON ? UI_BUTTON_MIDDLE : 0u),
        .modifiers = ui_modifiers(),
    };
    if (event.action == UI_MOUSE_WHEEL)
        event.wheel = (float)GET_WHEEL_DELTA_WPARAM(message->wparam) / WHEEL_DELTA;
    /* After a cancel the button is still down, but no control is being dragged. */
    if (event.action == UI_MOUSE_MOVE && !pointer->captured)
        event.held = 0;
    pointer->position = (UiPoint){point.x, point.y};
    return event;
}

bool ui_on_mouse(UiWindow *window, UiMessage *message)
{
    static void (*const handlers[])(UiWindow *, UiMouseEvent) = {
        [UI_MOUSE_MOVE] = on_move,
        [UI_MOUSE_DOWN] = on_down,
        [UI_MOUSE_UP] = on_up,
        [UI_MOUSE_WHEEL] = on_wheel,
    };
    UiApp *app = window->box.base.app;
    UiMouseEvent event = read_event(window, message);
    if (!app->drag.is_active || event.action == UI_MOUSE_WHEEL)
        handlers[event.action](window, event);
    else if (event.action == UI_MOUSE_MOVE)
        ui_drag_move(app);
    else
        ui_drag_end(app, event.action == UI_MOUSE_UP);
    return true;
}

bool ui_on_mouse_leave(UiWindow *window, UiMessage *message)
{
    (void)message;
    UiApp *app = window->box.base.app;
    UiPointer *pointer = &app->pointer;
    if (pointer->tracked == window->handle)
        pointer->tracked = NULL;
    if (pointer->hovered && ui_window_of(pointer->hovered) == window && !pointer->captured &&
        !app->drag.is_active)
        set_hovered(app, NULL);
    return true;
}

bool ui_on_capture_changed(UiWindow *window, UiMessage *message)
{
    UiApp *app = window->box.base.app;
    if ((HWND)message->lparam != window->handle && (app->pointer.captured || app->drag.is_active))
        ui_pointer_cancel(app);
    return true;
}

void ui_pointer_show_cursor(UiApp *app)
{
    static const LPCWSTR shapes[] = {
        [UI_CURSOR_ARROW] = IDC_ARROW,     [UI_CURSOR_TEXT] = IDC_IBEAM,
        [UI_CURSOR_HAND] = IDC_HAND,       [UI_CURSOR_RESIZE_X] = IDC_SIZEWE,
        [UI_CURSOR_RESIZE_Y] = IDC_SIZENS, [UI_CURSOR_MOVE] = IDC_SIZEALL,
        [UI_CURSOR_CROSS] = IDC_CROSS,     [UI_CURSOR_REFUSE] = IDC_NO,
    };
    const UiPointer *pointer = &app->pointer;
    UiCursor cursor = UI_CURSOR_ARROW;
    if (app->drag.is_active)
        cursor = app->drag.target ? UI_CURSOR_ARROW : UI_CURSOR_REFUSE;
    else if (pointer->hovered && !pointer->is_on_scroll_bar && !pointer->hovered->is_disabled)
        cursor = pointer->hovered->cursor;
    HCURSOR shape = pointer->locked ? NULL : LoadCursorW(NULL, shapes[cursor]);
    if (shape != GetCursor())
        SetCursor(shape);
}

bool ui_on_set_cursor(UiWindow *window, UiMessage *message)
{
    if (LOWORD(message->lparam) != HTCLIENT)
        return false;
    ui_pointer_show_cursor(window->box.base.app);
    message->result = TRUE;
    return true;
}

void ui_control_set_cursor(UiControl *control, UiCursor cursor)
{
    control->cursor = cursor;
}

void ui_control_lock_pointer(UiControl *control, bool is_locked)
{
    UiPointer *pointer = &control->app->pointer;
    if (is_locked == (pointer->locked == control))
        return;
    pointer->locked = is_locked ? control : NULL;
    if (is_locked) {
        UiRect area = ui_control_to_screen(control, ui_control_area(control));
        pointer->locked_at = pointer->position;
        if (!pointer->captured)
            ClipCursor(&(RECT){area.x, area.y, area.x + area.width, area.y + area.height});
    } else {
        ClipCursor(NULL);
        pointer->position = pointer->locked_at;
        SetCursorPos(pointer->position.x, pointer->position.y);
    }
    ui_pointer_show_cursor(control->app);
}

static void listen_to_mouse(HWND window)
{
    RAWINPUTDEVICE mouse = {.usUsagePage = 1, .usUsage = 2, .hwndTarget = window};
    mouse.dwFlags = window ? 0 : RIDEV_REMOVE;
    RegisterRawInputDevices(&mouse, 1, sizeof mouse);
}

void ui_control_hold_pointer(UiControl *control, bool is_held)
{
    UiPointer *pointer = &control->app->pointer;
    if (is_held == (pointer->is_held && pointer->locked == control) ||
        (is_held && pointer->captured))
        return;
    pointer->is_held = is_held;
    pointer->has_raw_moves = false;
    listen_to_mouse(is_held ? ui_window_of(control)->handle : NULL);
    POINT position;
    if (is_held && GetCursorPos(&position))
        pointer->position = (UiPoint){position.x, position.y};
    ui_control_lock_pointer(control, is_held);
    if (is_held)
        recentre_locked_pointer(pointer);
}

/* A tablet or a remote desktop gives positions instead, and then the ordinary moves serve. */
bool ui_on_raw_input(UiWindow *window, UiMessage *message)
{
    UiPointer *pointer = &window->box.base.app->pointer;
    RAWINPUT input;
    UINT size = sizeof input;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the message carries a handle.
    HRAWINPUT handle = (HRAWINPUT)message->lparam;
    if (!pointer->is_held ||
        GetRawInputData(handle, RID_INPUT, &input, &size, sizeof input.header) == (UINT)-1)
        return false;
    const RAWMOUSE *mouse = &input.data.mouse;
    if (input.header.dwType == RIM_TYPEMOUSE && !(mouse->usFlags & MOUSE_MOVE_ABSOLUTE) &&
        (mouse->lLastX || mouse->lLastY)) {
        pointer->has_raw_moves = true;
        deliver(pointer->locked,
                (UiMouseEvent){UI_MOUSE_MOVE, .dx = mouse->lLastX, .dy = mouse->lLastY});
    }
    return false; /* The system frees the data. */
}
