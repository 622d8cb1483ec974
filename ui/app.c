#include "ui/app.h"

#include "ui/internal/window.h"

#include <commctrl.h>
#include <stdlib.h>

enum {
    WM_RUN_TASK = WM_APP,
    /* From tests/gui/probe.c; wparam is the window that wants the description. */
    WM_DESCRIBE = WM_APP + 1,
    /* Even a window that repaints without end lets animations and the idle task have a turn. */
    MAX_PAINTS_PER_TURN = 8,
};

static void CALLBACK answer_probe(HWND handle, UINT id, UINT_PTR asker, DWORD time)
{
    (void)id, (void)time;
    KillTimer(handle, asker);
    UiApp *app = (UiApp *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    UiBuffer description = {0};
    ui_buffer_append(&description, "");
    for (UiWindow *window = app->windows; window; window = window->next) {
        if (IsWindowVisible(window->handle))
            ui_probe_describe(&window->box.base, &description);
    }
    COPYDATASTRUCT data = {.cbData = (DWORD)description.length + 1, .lpData = description.text};
    SendMessageTimeoutW((HWND)asker, WM_COPYDATA, 0, (LPARAM)&data, SMTO_BLOCK, 5000, NULL);
    ui_buffer_release(&description);
}

static LRESULT CALLBACK app_procedure(HWND handle, UINT id, WPARAM wparam, LPARAM lparam)
{
    UiApp *app = (UiApp *)GetWindowLongPtrW(handle, GWLP_USERDATA);
    if (id == WM_RUN_TASK)
        ((UiTaskFn *)wparam)((void *)lparam);
    else if (id == WM_TIMER)
        ui_timers_fire(app, wparam);
    else if (id == WM_DESCRIBE) /* A timer waits behind input and painting, so the answer does. */
        SetTimer(handle, wparam, USER_TIMER_MINIMUM, answer_probe);
    else
        return DefWindowProcW(handle, id, wparam, lparam);
    return 0;
}

static void register_classes(HINSTANCE instance)
{
    RegisterClassW(&(WNDCLASSW){
        .lpfnWndProc = app_procedure, .hInstance = instance, .lpszClassName = UI_APP_CLASS});
    RegisterClassW(&(WNDCLASSW){.style = CS_DBLCLKS,
                                .lpfnWndProc = ui_window_procedure,
                                .hInstance = instance,
                                .hIcon = LoadIconW(instance, MAKEINTRESOURCEW(1)),
                                .lpszClassName = UI_WINDOW_CLASS});
}

UiApp *ui_app_create(void)
{
    HINSTANCE instance = GetModuleHandleW(NULL);
    ui_dpi_declare_awareness();
    InitCommonControlsEx(
        &(INITCOMMONCONTROLSEX){sizeof(INITCOMMONCONTROLSEX), ICC_STANDARD_CLASSES});
    register_classes(instance);

    UiApp *app = ui_allocate(sizeof *app);
    app->theme = &ui_theme_dark;
    app->handle =
        CreateWindowW(UI_APP_CLASS, L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, instance, NULL);
    SetWindowLongPtrW(app->handle, GWLP_USERDATA, (LONG_PTR)app);
    ui_app_add_standard_icons(app);
    return app;
}

static void free_destroyed_controls(UiApp *app)
{
    while (app->destroyed) {
        UiControl *control = app->destroyed;
        app->destroyed = control->next_sibling;
        ui_control_free(control);
    }
}

void ui_app_destroy(UiApp *app)
{
    if (!app)
        return;
    while (app->windows)
        ui_control_destroy(&app->windows->box.base);
    free_destroyed_controls(app);
    DestroyWindow(app->handle);
    ui_fonts_release(&app->fonts);
    ui_icon_cache_release(&app->icons);
    free(app->animations);
    free(app->clipboard_text);
    free(app->dialog_text);
    free(app);
}

static void run_idle_task(UiApp *app)
{
    if (!app->is_idle_due || !app->idle_task)
        return;
    app->is_idle_due = false;
    app->idle_task(app->idle_user);
}

static void handle_waiting_messages(UiApp *app)
{
    MSG message;
    int paints = 0;
    while (paints < MAX_PAINTS_PER_TURN && !app->has_quit &&
           PeekMessageW(&message, NULL, 0, 0, PM_REMOVE)) {
        if (message.message == WM_QUIT)
            ui_app_quit(app, (int)message.wParam);
        if (message.message == WM_PAINT) {
            run_idle_task(app);
            paints++;
        } else {
            app->is_idle_due = true;
        }
        TranslateMessage(&message);
        DispatchMessageW(&message);
    }
}

bool ui_app_pump(UiApp *app)
{
    app->event_depth++;
    ui_animations_tick(app);
    handle_waiting_messages(app);
    run_idle_task(app);
    if (--app->event_depth == 0)
        free_destroyed_controls(app);
    return !app->has_quit;
}

bool ui_app_wait(UiApp *app, int milliseconds)
{
    MsgWaitForMultipleObjectsEx(0, NULL, (DWORD)milliseconds, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    app->is_idle_due = true;
    return ui_app_pump(app);
}

void ui_app_run_once(UiApp *app)
{
    MsgWaitForMultipleObjectsEx(0, NULL, ui_animations_wait(app), QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    app->is_idle_due = true; /* Sent messages, such as WM_ACTIVATE, never show in the loop. */
    ui_app_pump(app);
}

int ui_app_run(UiApp *app)
{
    while (!app->has_quit)
        ui_app_run_once(app);
    return app->exit_status;
}

void ui_app_quit(UiApp *app, int status)
{
    app->has_quit = true;
    app->exit_status = status;
}

void ui_app_post(UiApp *app, UiTaskFn *task, void *user)
{
    PostMessageW(app->handle, WM_RUN_TASK, (WPARAM)task, (LPARAM)user);
}

void ui_app_set_idle_task(UiApp *app, UiTaskFn *task, void *user)
{
    app->idle_task = task;
    app->idle_user = user;
    app->is_idle_due = true;
}

bool ui_is_wine(void)
{
    return GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != NULL;
}
