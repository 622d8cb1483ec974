#include "ui/gamepad.h"

#include <windows.h>
#include <xinput.h>

/* Asking about an empty slot is slow, so they are tried one at a time, and not in every frame. */
enum {
    SEARCH_MILLISECONDS = 250
};

typedef DWORD WINAPI GetStateFn(DWORD slot, XINPUT_STATE *state);

/* Which library there is depends on the version of Windows. It stays loaded. */
static void find_library(UiGamepad *pad)
{
    static const wchar_t *const names[] = {L"xinput1_4.dll", L"xinput9_1_0.dll"};
    for (size_t i = 0; i < ARRAYSIZE(names) && !pad->get_state; i++) {
        HMODULE library = LoadLibraryExW(names[i], NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
        if (library)
            pad->get_state = (void (*)(void))GetProcAddress(library, "XInputGetState");
    }
}

static float stick_axis(SHORT value)
{
    return value < -32767 ? -1.0F : (float)value / 32767;
}

void ui_gamepad_poll(UiGamepad *pad)
{
    if (!pad->is_connected && GetTickCount64() < pad->next_search)
        return;
    find_library(pad);
    XINPUT_STATE state = {0};
    pad->is_connected =
        pad->get_state && ((GetStateFn *)pad->get_state)(pad->slot, &state) == ERROR_SUCCESS;
    if (!pad->is_connected) {
        state = (XINPUT_STATE){0};
        pad->slot = (pad->slot + 1) % XUSER_MAX_COUNT;
        pad->next_search = GetTickCount64() + SEARCH_MILLISECONDS;
    }
    pad->buttons = state.Gamepad.wButtons;
    pad->sticks[0][0] = stick_axis(state.Gamepad.sThumbLX);
    pad->sticks[0][1] = stick_axis(state.Gamepad.sThumbLY);
    pad->sticks[1][0] = stick_axis(state.Gamepad.sThumbRX);
    pad->sticks[1][1] = stick_axis(state.Gamepad.sThumbRY);
    pad->triggers[0] = (float)state.Gamepad.bLeftTrigger / 255;
    pad->triggers[1] = (float)state.Gamepad.bRightTrigger / 255;
}
