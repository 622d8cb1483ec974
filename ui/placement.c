/* Monitors, DPI and where windows go on them. */
#include "ui/internal/window.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_COORDINATE = 100000,
    PLACEMENT_NUMBERS = 5
};

/* The per-monitor functions came with Windows 10, so they are looked up. */
static void (*find_in_user32(const char *name))(void)
{
    return (void (*)(void))GetProcAddress(GetModuleHandleW(L"user32.dll"), name);
}

void ui_dpi_declare_awareness(void)
{
    typedef BOOL WINAPI SetAwarenessFn(DPI_AWARENESS_CONTEXT);
    SetAwarenessFn *set = (SetAwarenessFn *)find_in_user32("SetProcessDpiAwarenessContext");
    if (!set || !set(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2))
        SetProcessDPIAware(); /* Changes nothing if a manifest has already decided. */
}

int ui_dpi_of_window(HWND handle)
{
    typedef UINT WINAPI GetDpiFn(HWND);
    GetDpiFn *get = (GetDpiFn *)find_in_user32("GetDpiForWindow");
    if (get)
        return ui_max((int)get(handle), UI_POINT_DPI);
    HDC screen = GetDC(NULL);
    int dpi = GetDeviceCaps(screen, LOGPIXELSX);
    ReleaseDC(NULL, screen);
    return dpi;
}

static UiRect from_win32(RECT rect)
{
    return (UiRect){rect.left, rect.top, rect.right - rect.left, rect.bottom - rect.top};
}

static MONITORINFO monitor_near(UiRect area)
{
    RECT rect = {area.x, area.y, area.x + ui_max(area.width, 1), area.y + ui_max(area.height, 1)};
    MONITORINFO monitor = {.cbSize = sizeof monitor};
    GetMonitorInfoW(MonitorFromRect(&rect, MONITOR_DEFAULTTONEAREST), &monitor);
    return monitor;
}

UiRect ui_work_area_near(UiRect area)
{
    return from_win32(monitor_near(area).rcWork);
}

UiRect ui_rect_keep_inside(UiRect rect, UiRect limits)
{
    rect.width = ui_min(rect.width, limits.width);
    rect.height = ui_min(rect.height, limits.height);
    rect.x = ui_clamp(rect.x, limits.x, limits.x + limits.width - rect.width);
    rect.y = ui_clamp(rect.y, limits.y, limits.y + limits.height - rect.height);
    return rect;
}

UiRect ui_window_frame(const UiWindow *window)
{
    RECT frame = {0};
    GetWindowRect(window->handle, &frame);
    return from_win32(frame);
}

void ui_window_set_frame(UiWindow *window, UiRect frame)
{
    window->is_placed = true;
    SetWindowPos(window->handle, NULL, frame.x, frame.y, frame.width, frame.height,
                 SWP_NOZORDER | SWP_NOACTIVATE);
}

/* Where whoever started the process wants its window, if anywhere. */
static bool place_as_started(UiRect *frame)
{
    STARTUPINFOW start = {.cb = sizeof start};
    GetStartupInfoW(&start);
    if (!(start.dwFlags & STARTF_USEPOSITION))
        return false;
    UiRect place = {(int)start.dwX, (int)start.dwY, 1, 1};
    *frame = ui_rect_keep_inside((UiRect){place.x, place.y, frame->width, frame->height},
                                 ui_work_area_near(place));
    return true;
}

static void centre(UiWindow *window, UiSize inside)
{
    RECT client;
    GetClientRect(window->handle, &client);
    UiRect frame = ui_window_frame(window), work = ui_work_area_near(frame);
    UiRect around = window->desc.owner ? ui_window_frame(ui_window_of(window->desc.owner)) : work;
    frame.width += inside.width - client.right;
    frame.height += inside.height - client.bottom;
    frame.x = around.x + (around.width - frame.width) / 2;
    frame.y = around.y + (around.height - frame.height) / 2;
    bool is_placed = !window->desc.owner && !window->is_placed && place_as_started(&frame);
    if (!is_placed && !window->desc.is_pixel_sized)
        frame = ui_rect_keep_inside(frame, work);
    ui_window_set_frame(window, frame);
}

void ui_window_place_initially(UiWindow *window)
{
    UiControl *control = &window->box.base;
    centre(window, window->desc.is_pixel_sized ? (UiSize){control->width, control->height}
                                               : ui_control_measure(control));
}

void ui_window_resize(UiControl *control, int width, int height)
{
    UiWindow *window = ui_window_of(control);
    if (IsZoomed(window->handle))
        ShowWindow(window->handle, SW_RESTORE);
    centre(window, (UiSize){width, height});
}

UiRect ui_window_screen(const UiControl *control)
{
    return from_win32(monitor_near(ui_window_frame(ui_window_of(control))).rcMonitor);
}

void ui_window_set_fullscreen(UiControl *control, bool is_fullscreen)
{
    UiWindow *window = ui_window_of(control);
    if (window->is_fullscreen == is_fullscreen)
        return;
    if (!window->is_placed)
        ui_window_place_initially(window);
    window->is_fullscreen = is_fullscreen;
    LONG_PTR style = GetWindowLongPtrW(window->handle, GWL_STYLE);
    if (is_fullscreen) {
        window->windowed_placement.length = sizeof window->windowed_placement;
        GetWindowPlacement(window->handle, &window->windowed_placement);
        SetWindowLongPtrW(window->handle, GWL_STYLE, style & ~(LONG_PTR)WS_OVERLAPPEDWINDOW);
        ui_window_set_frame(window, from_win32(monitor_near(ui_window_frame(window)).rcMonitor));
    } else {
        SetWindowLongPtrW(window->handle, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
        SetWindowPlacement(window->handle, &window->windowed_placement);
    }
    SetWindowPos(window->handle, NULL, 0, 0, 0, 0,
                 SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
}

void ui_window_save_placement(const UiControl *control, char text[UI_PLACEMENT_SIZE])
{
    const UiWindow *window = ui_window_of(control);
    WINDOWPLACEMENT placement = window->windowed_placement;
    placement.length = sizeof placement;
    if (!window->is_fullscreen)
        GetWindowPlacement(window->handle, &placement);
    /* rcNormalPosition is measured from the work area's corner, not the monitor's. */
    UiRect frame = from_win32(placement.rcNormalPosition);
    MONITORINFO monitor = monitor_near(frame);
    snprintf(text, UI_PLACEMENT_SIZE, "%ld,%ld,%d,%d,%d",
             frame.x + monitor.rcWork.left - monitor.rcMonitor.left,
             frame.y + monitor.rcWork.top - monitor.rcMonitor.top, frame.width, frame.height,
             placement.showCmd == SW_SHOWMAXIMIZED);
}

bool ui_window_restore_placement(UiControl *control, const char *text)
{
    int numbers[PLACEMENT_NUMBERS];
    for (int i = 0; i < PLACEMENT_NUMBERS; i++) {
        char *end;
        long number = strtol(text, &end, 10);
        char separator = i + 1 < PLACEMENT_NUMBERS ? ',' : '\0';
        if (end == text || *end != separator || number < -MAX_COORDINATE || number > MAX_COORDINATE)
            return false;
        numbers[i] = (int)number;
        text = end + 1;
    }
    UiRect frame = {numbers[0], numbers[1], numbers[2], numbers[3]};
    if (ui_rect_is_empty(frame))
        return false;
    UiWindow *window = ui_window_of(control);
    frame = ui_rect_keep_inside(frame, ui_work_area_near(frame));
    ui_window_set_frame(window, frame);
    ui_window_set_frame(window, frame); /* Again: reaching a monitor of another DPI rescaled it. */
    window->starts_maximized = numbers[4] != 0;
    return true;
}
