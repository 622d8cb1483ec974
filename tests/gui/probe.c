/* Asks a program built on ui/ what it shows, for harness.py. For each line on standard input it
 * prints one line for each control and item on screen, and then a line with a full stop. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <windows.h>

enum {
    WM_DESCRIBE = WM_APP + 1,
    PATIENCE_MS = 20000,
    CHECK_PERIOD_MS = 100
};

static LRESULT CALLBACK receive(HWND handle, UINT id, WPARAM wparam, LPARAM lparam)
{
    if (id != WM_COPYDATA)
        return DefWindowProcW(handle, id, wparam, lparam);
    fputs(((const COPYDATASTRUCT *)lparam)->lpData, stdout);
    SetWindowLongPtrW(handle, GWLP_USERDATA, TRUE);
    return TRUE;
}

static void describe(HWND receiver, HWND app)
{
    SetWindowLongPtrW(receiver, GWLP_USERDATA, FALSE);
    PostMessageW(app, WM_DESCRIBE, (WPARAM)receiver, 0);
    ULONGLONG deadline = GetTickCount64() + PATIENCE_MS;
    while (!GetWindowLongPtrW(receiver, GWLP_USERDATA) && IsWindow(app) &&
           GetTickCount64() < deadline) {
        MsgWaitForMultipleObjects(0, NULL, FALSE, CHECK_PERIOD_MS, QS_ALLINPUT);
        MSG message;
        while (PeekMessageW(&message, NULL, 0, 0, PM_REMOVE))
            DispatchMessageW(&message);
    }
}

int wmain(void)
{
    SetProcessDPIAware();
    _setmode(_fileno(stdout), _O_BINARY);
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = receive, .lpszClassName = L"UiProbe"});
    HWND receiver = CreateWindowW(L"UiProbe", L"", 0, 0, 0, 0, 0, HWND_MESSAGE, NULL, NULL, NULL);
    char request[16];
    while (fgets(request, sizeof request, stdin)) {
        for (HWND app = FindWindowExW(HWND_MESSAGE, NULL, L"UiApp", NULL); app;
             app = FindWindowExW(HWND_MESSAGE, app, L"UiApp", NULL))
            describe(receiver, app);
        fputs(".\n", stdout);
        fflush(stdout);
    }
    return 0;
}
